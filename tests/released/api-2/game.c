/* A game as it was written for release 0.2.0, whose header is beside it. It uses what that release added, and
 * exits with 0 if all is as the header says. */
#include "arclight.h"

/* It needs that header. */
#include "../game_frame.h"

static const char JSON[] =
    "{\"version\": 2, \"canvas\": [320, 180], \"poster\": 0.25, \"post\": {\"haze_rise\": 2},"
    " \"inputs\": [{\"name\": \"aim\", \"value\": [1, 2]}, {\"name\": \"power\", \"value\": 3, \"max\": 9}],"
    " \"layers\": [{\"effect\": \"group\", \"id\": \"all\"},"
    " {\"effect\": \"bolt\", \"id\": \"zap\", \"parent\": \"all\", \"params\": {\"sway\": 0},"
    "  \"bind\": {\"thickness\": {\"input\": \"power\"}}},"
    " {\"effect\": \"shape\", \"id\": \"hit\", \"on\": {\"layer\": \"zap\"}, \"end\": 0.5}]}";

/* A later item of an array, and a guard after a struct, tell that the struct is still as long. */
static void askAbout(const arclight_preset* preset) {
    struct {
        arclight_post post;
        int after;
    } guarded = {{0}, 7};
    arclight_about about;
    const arclight_input* inputs;
    const arclight_layer* layers;
    size_t count;
    REQUIRE(!arclight_preset_about(preset, &about) && about.poster == 0.25 &&
            !arclight_preset_shaders(preset));
    REQUIRE(!arclight_preset_inputs(preset, &inputs, &count) && count == 2 && inputs[1].max == 9);
    REQUIRE(inputs[0].value.type == ARCLIGHT_POINT && strcmp(inputs[1].path, "inputs.power") == 0);
    REQUIRE(!arclight_preset_layers(preset, &layers, &count) && count == 3);
    REQUIRE(layers[1].parent == 0 && layers[2].trigger == 1);
    REQUIRE(!arclight_preset_post(preset, &guarded.post) && guarded.after == 7);
    REQUIRE(guarded.post.haze_rise == 2 && guarded.post.pixel == 1);
}

int main(void) {
    const double power = 8;
    arclight_preset* preset;
    arclight_instance* spell;
    arclight_renderer* renderer;
    arclight_handle* handle;
    arclight_value value;
    arclight_box box;
    const arclight_cue* cues;
    size_t count;
    unsigned char pixel[4];

    makeFrame();
    REQUIRE(!arclight_preset_parse(JSON, strlen(JSON), NULL, NULL, &preset));
    askAbout(preset);
    REQUIRE(!arclight_instance_create(preset, ARCLIGHT_MANUAL, 0, &spell));
    REQUIRE(!arclight_handle_create(preset, "inputs.power", &handle) &&
            !arclight_set_by_handle(spell, handle, &power, 1));
    REQUIRE(!arclight_preset_reload(preset, JSON, strlen(JSON)));
    REQUIRE(!arclight_get(spell, "layers.zap.params.thickness", &value) && value.numbers[0] == 8);

    REQUIRE(!arclight_strike_layer(spell, "all", 20, 90, 300, 90) && !arclight_advance(spell, 0.02));
    REQUIRE(!arclight_cues(spell, &cues, &count) && count == 2);
    REQUIRE(cues[0].kind == ARCLIGHT_STRIKE && cues[1].kind == ARCLIGHT_PLAY && cues[1].event.layer == 2);
    REQUIRE(!arclight_bounds(spell, &box) && box.left < 20 && box.right > 300);

    REQUIRE(!arclight_renderer_create(findFunction, &renderer) &&
            !arclight_renderer_prepare(renderer, preset));
    REQUIRE(!arclight_renderer_set_margin(renderer, 16) &&
            !arclight_draw(renderer, &spell, 1, NULL, ARCLIGHT_TRANSPARENT));
    glReadPixels(WIDTH / 2, HEIGHT / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    REQUIRE(pixel[0] > 200 && pixel[3] > 200);
    arclight_renderer_destroy(renderer);
    arclight_handle_destroy(handle);
    arclight_preset_destroy(preset);
    arclight_instance_destroy(spell);
    return 0;
}
