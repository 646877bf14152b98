// Plays the built-in Spells on Vulkan, in one draw call. It links no OpenGL.
#include "backend.h"
#include "spellbook.h"

static arclight_instance* spells[SPELLS];
static arclight_mesh* mesh;

static void frame(double seconds) {
    arclight_triangles triangles;
    check(arclight_mesh_begin(mesh, NULL, WIDTH, HEIGHT));
    for (int i = 0; i < SPELLS; ++i) {
        check(arclight_advance(spells[i], seconds));
        check(arclight_mesh_add(mesh, spells[i], NULL, 0));
    }
    check(arclight_mesh_read(mesh, &triangles));

    // In Vulkan's clip space y runs down, as it does in the world. Other APIs negate the second row.
    const Settings settings = {
        .to_clip = {2.0f / WIDTH, 0, 0, 0, 0, 2.0f / HEIGHT, 0, 0, 0, 0, 0, 0, -1, -1, 0, 1}, .encoding = 2};
    gpu_begin_frame();
    backend_upload(&triangles, &settings);
    gpu_begin_pass(0.04f, 0.04f, 0.08f);
    backend_draw(&triangles);
    gpu_end_frame();
}

int main(int argc, char** argv) {
    gpu_open("Spells", VK_FORMAT_B8G8R8A8_UNORM, VK_SAMPLE_COUNT_1_BIT);
    backend_open();
    check(arclight_mesh_create(&mesh));
    check(arclight_mesh_set_glare(mesh, 1));  // This game has no bloom of its own.
    for (int i = 0; i < SPELLS; ++i) spells[i] = cast_spell(i);

    gpu_play(argc, argv, frame);

    for (int i = 0; i < SPELLS; ++i) arclight_instance_destroy(spells[i]);
    arclight_mesh_destroy(mesh);
    backend_close();
    gpu_close();
    return 0;
}
