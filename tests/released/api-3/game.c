/* A game as it was written for release 0.3.0, whose header is beside it. It uses what that release added, and
 * exits with 0 if all is as the header says. */
#include "arclight.h"

/* It needs that header. */
#include "../game_frame.h"

static const char JSON[] =
    "{\"version\": 3, \"canvas\": [320, 180], \"markers\": [{\"time\": 0.1, \"name\": \"hit\"}],"
    " \"skins\": {\"red\": {\"layers.zap.params.color\": \"#f00\"}}, \"layers\": [{\"effect\": \"bolt\", "
    "\"id\": \"zap\","
    " \"params\": {\"from\": [20, 90], \"to\": [300, 90], \"sway\": 0, \"interval\": 0, \"life\": 5}}]}";

/* A guard after a struct, and the last item of an array, tell that the struct is still as long. */
static void buildMeshes(arclight_instance* spell) {
    const arclight_eye eye = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 0, 1, HEIGHT};
    const arclight_stance stance = {ARCLIGHT_BEAM, {20, 90},  {0, 0, 10}, {0, 0},
                                    {0, 0, 0},     {0, 0, 0}, {300, 90},  {5, 0, 10}};
    struct {
        arclight_triangles triangles;
        int after;
    } guarded = {{0}, 7};
    const arclight_triangles* read = &guarded.triangles;
    arclight_mesh* mesh;
    const float* last;

    REQUIRE(!arclight_mesh_create(&mesh) && !arclight_mesh_set_quality(mesh, 1) &&
            !arclight_mesh_set_glare(mesh, 0));
    REQUIRE(!arclight_mesh_begin(mesh, NULL, WIDTH, HEIGHT) && !arclight_mesh_add(mesh, spell, NULL, 0));
    REQUIRE(!arclight_mesh_read(mesh, &guarded.triangles) && guarded.after == 7 && read->vertex_count > 3);
    REQUIRE(read->range_count == 1 && read->ranges[0].index_count == read->index_count);
    REQUIRE(read->texture_count == 1 && read->textures[0].width > 0 && read->textures[0].pixels);
    last = read->vertices[read->vertex_count - 1].position;
    REQUIRE(last[1] > 0 && last[1] < HEIGHT && last[2] == 0);

    REQUIRE(!arclight_mesh_begin_3d(mesh, &eye) && !arclight_mesh_add_3d(mesh, spell, NULL, 0, &stance));
    REQUIRE(!arclight_mesh_read(mesh, &guarded.triangles));
    last = read->vertices[read->vertex_count - 1].position;
    REQUIRE(last[0] > -2 && last[0] < 7 && last[2] > 9.9 && last[2] < 10.1);
    arclight_mesh_destroy(mesh);
}

int main(void) {
    struct {
        arclight_cost cost;
        int after;
    } guarded = {{0}, 7};
    arclight_preset* preset;
    arclight_instance *first, *spell;
    arclight_renderer* renderer;
    const char* const* skins;
    const arclight_cue* cues;
    size_t count;
    unsigned char pixel[4];

    makeFrame();
    REQUIRE(!arclight_preset_parse(JSON, strlen(JSON), NULL, NULL, &preset));
    REQUIRE(!arclight_preset_skins(preset, &skins, &count) && count == 1);
    REQUIRE(!arclight_instance_create(preset, ARCLIGHT_ENDLESS, 0, &first) &&
            !arclight_set_skin(first, skins[0]));
    REQUIRE(!arclight_instance_clone(first, &spell) && !arclight_advance(spell, 0.2) &&
            arclight_time(first) == 0);
    REQUIRE(!arclight_cues(spell, &cues, &count) && count == 2 && cues[1].kind == ARCLIGHT_MARKER);
    REQUIRE(cues[1].event.layer == -1 && strcmp(arclight_cue_name(spell, &cues[1]), "hit") == 0);
    buildMeshes(spell);

    REQUIRE(!arclight_renderer_create(findFunction, &renderer) &&
            !arclight_renderer_set_quality(renderer, 0.5f));
    REQUIRE(!arclight_draw(renderer, &spell, 1, NULL, ARCLIGHT_DIRECT));
    REQUIRE(!arclight_renderer_cost(renderer, &guarded.cost) && guarded.cost.draws == 1 &&
            guarded.after == 7);
    glReadPixels(WIDTH / 2, HEIGHT / 2 + 6, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    REQUIRE(pixel[0] > 2 * pixel[2]);
    REQUIRE(!arclight_draw(renderer, &spell, 1, NULL, ARCLIGHT_NO_RESTORE));
    arclight_renderer_destroy(renderer);
    arclight_preset_destroy(preset);
    arclight_instance_destroy(first);
    arclight_instance_destroy(spell);
    return 0;
}
