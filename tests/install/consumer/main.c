/* A game with no window, which has its own glad and stb. It exits with 0 if a fired bolt lands. */
#include <arclight.h>
#include <stdio.h>

void* glad_glClear;
int GLAD_GL_VERSION_3_3;
int gladLoadGL(void) {
    return 0;
}
int stbi_load_from_memory(void) {
    return 0;
}

static void* noContext(const char* name) {
    (void)name;
    return NULL;
}

int main(int argc, char** argv) {
    arclight_renderer* renderer;
    arclight_preset* preset;
    arclight_instance* bolt;
    const arclight_polyline* lines;
    size_t count;
    if (arclight_renderer_create(noContext, &renderer) != ARCLIGHT_FAILED ||
        arclight_preset_open(argc > 1 ? argv[1] : "bolt", NULL, NULL, &preset) ||
        arclight_instance_create(preset, ARCLIGHT_MANUAL, 0, &bolt) ||
        arclight_strike(bolt, 1, 2, 300, 400) || arclight_polylines(bolt, &lines, &count)) {
        puts(arclight_error());
        return 1;
    }
    /* The later layers add streamers. */
    while (count > 0 && lines[count - 1].layer > 0) --count;
    return count == 1 && lines->points[lines->count - 1].y == 400 ? 0 : 1;
}
