/* A game as it was written for the first release, whose header is beside it. It exits with 0 if all is as
 * that says. */
#include "arclight.h"

/* It needs that header. */
#include "../game_frame.h"

int main(void) {
    static const char JSON[] =
        "{\"version\": 1, \"canvas\": [320, 180], \"layers\": [{\"effect\": \"bolt\"}, {\"effect\": "
        "\"bolt\"}]}";
    const arclight_transform down = {1, 0, 0, 1, 0, 10};
    struct {
        arclight_info info;
        int after;
    } guarded = {{0}, 7};
    arclight_preset *preset, *builtIn;
    arclight_instance* bolt;
    arclight_renderer* renderer;
    const arclight_event* events;
    const arclight_polyline* lines;
    size_t count;
    unsigned char pixel[4];

    makeFrame();
    REQUIRE(!arclight_preset_open("text", NULL, NULL, &builtIn));
    REQUIRE(!arclight_preset_parse(JSON, strlen(JSON), NULL, NULL, &preset));
    REQUIRE(!arclight_preset_info(preset, &guarded.info) && guarded.info.height == HEIGHT &&
            guarded.after == 7);
    REQUIRE(!arclight_instance_create(preset, ARCLIGHT_MANUAL, 0, &bolt) && !arclight_place(bolt, &down));
    REQUIRE(!arclight_set_number(bolt, "layers.0.params.sway", 0) &&
            !arclight_set(bolt, "layers.0.params.color", "#f00"));
    REQUIRE(arclight_set(bolt, "layers.0.params.sway", "wide") == ARCLIGHT_BAD_INPUT);
    REQUIRE(!arclight_strike(bolt, 20, 90, 300, 90) && !arclight_advance(bolt, 0.02));

    /* The second of each tells that its struct is still as long. */
    REQUIRE(!arclight_events(bolt, &events, &count) && count == 2 && events[1].layer == 1 &&
            events[1].to_x == 300);
    REQUIRE(!arclight_polylines(bolt, &lines, &count) && count == 2 && lines[1].layer == 1);
    REQUIRE(lines[0].color[1] == 0 && lines[0].points[1].y == 90);

    /* It has always drawn whatever the scissor. */
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    REQUIRE(!arclight_renderer_create(findFunction, &renderer) &&
            !arclight_draw(renderer, &bolt, 1, NULL, 0));
    glReadPixels(WIDTH / 2, HEIGHT / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    REQUIRE(pixel[0] > 200);
    REQUIRE(!arclight_stop(bolt) && !arclight_advance(bolt, 2) && arclight_faded(bolt) &&
            arclight_time(bolt) > 2);
    arclight_renderer_destroy(renderer);
    arclight_preset_destroy(preset);
    arclight_preset_destroy(builtIn);
    arclight_instance_destroy(bolt);
    return 0;
}
