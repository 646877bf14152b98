// Effects in a 3D world, which is in metres with y up. A bolt strikes behind a gate, its ring and its scorch
// lie on the floor, and a beam joins two posts. The game's own depth test hides what is behind stone.
#include <math.h>
#include <string.h>

#include "backend.h"
#include "spellbook.h"

// Each has its lowest corner and its highest.
static const float boxes[][2][4] = {
    {{-20, -1, -20}, {20, 0, 20}},
    {{-5.4f, 0, 3.4f}, {-5, 0.9f, 3.8f}},
    {{-6.4f, 0, -3.4f}, {-6, 1.9f, -3}},
#ifndef NO_WALL
    {{-3.2f, 0, 0.8f}, {-1.4f, 2.4f, 1.3f}},
    {{1.8f, 0, 0.8f}, {6.4f, 2.4f, 1.3f}},
    {{-3.2f, 2.4f, 0.8f}, {6.4f, 3.2f, 1.3f}},
#endif
};

// The push constants of stone.vert.
typedef struct Stone {
    float to_clip[16], box[2][4], lamp[4];
} Stone;

static arclight_preset* thunder;
static arclight_instance *strike, *beam;
static arclight_mesh* mesh;
static VkPipelineLayout stone_layout;
static VkPipeline stone_pipeline;
static double struck = -100;

static arclight_eye eye_at(double time) {
    const float turn = 0.35f * (float)sin(0.4 * time) - 0.1f, pitch = 0.17f;
    const float s = sinf(turn), c = cosf(turn), down = sinf(pitch), level = cosf(pitch);
    return (arclight_eye){.position = {11.5f * s - 0.8f, 4.4f, 11.5f * c},
                          .right = {c, 0, -s},
                          .up = {-s * down, level, -c * down},
                          .forward = {-s * level, -down, -c * level},
                          .field = 0.75f,
                          .height = HEIGHT};
}

// A perspective view with no far plane, in Vulkan's clip space.
static void project(const arclight_eye* eye, float* to_clip) {
    const float zoom = 1 / tanf(eye->field / 2), nearest = 0.5f;
    memset(to_clip, 0, 16 * sizeof(float));
    for (int axis = 0; axis < 3; ++axis) {
        const float column[4] = {eye->right[axis] * zoom * HEIGHT / WIDTH, -eye->up[axis] * zoom,
                                 eye->forward[axis], eye->forward[axis]};
        for (int row = 0; row < 4; ++row) {
            to_clip[4 * axis + row] = column[row];
            to_clip[12 + row] -= column[row] * eye->position[axis];
        }
    }
    to_clip[14] -= nearest;
}

static void add_layer(const char* id, const arclight_stance* stance) {
    const arclight_layer* layers;
    size_t count;
    check(arclight_preset_layers(thunder, &layers, &count));
    int index = 0;
    while (index < (int)count && strcmp(layers[index].id, id) != 0) ++index;
    check(arclight_mesh_add_3d(mesh, strike, &index, 1, stance));
}

// The artist has squashed some layers, so that in 2D they seem to lie on the ground. This undoes that, and
// lifts them clear of the floor's own depth.
static arclight_stance lying(arclight_stance stance, float squash) {
    stance.kind = ARCLIGHT_FLAT;
    stance.position[1] += 0.01f;
    stance.scale[1] /= squash;
    memcpy(stance.up, (float[]){0, 0, -1}, sizeof stance.up);
    memcpy(stance.right, (float[]){1, 0, 0}, sizeof stance.right);
    return stance;
}

static void add_effects(const arclight_eye* eye) {
    const arclight_stance upright = {.kind = ARCLIGHT_UPRIGHT,
                                     .pivot = {256, 400},
                                     .position = {0, 0, -1.2f},
                                     .scale = {0.017f, 0.017f},
                                     .up = {0, 1, 0}};
    const arclight_stance flat = lying(upright, 0.32f), wind_up = lying(upright, 0.5f),
                          flash = lying(upright, 0.7f);
    const arclight_stance between_posts = {.kind = ARCLIGHT_BEAM,
                                           .pivot = {0, 128},
                                           .tip = {512, 128},
                                           .position = {-5.2f, 1, 3.6f},
                                           .end = {-6.2f, 2, -3.2f},
                                           .scale = {0, 0.006f}};
    check(arclight_mesh_begin_3d(mesh, eye));
    check(arclight_mesh_set_glare(mesh, 1));
    add_layer("scorch", &flat);
    add_layer("ring", &flat);
    add_layer("wind-up", &wind_up);
    add_layer("flash", &flash);
    add_layer("smoke", &upright);
    add_layer("sparks", &upright);
    add_layer("strike", &upright);
    // Glare is a wide sheet, which would show a hard edge where it cuts the posts.
    check(arclight_mesh_set_glare(mesh, 0));
    check(arclight_mesh_add_3d(mesh, beam, NULL, 0, &between_posts));
}

// A mesh casts no light, so the game flashes a lamp of its own on each strike.
static float lamp_strength(void) {
    const arclight_cue* cues;
    size_t count;
    check(arclight_cues(strike, &cues, &count));
    for (size_t i = 0; i < count; ++i)
        if (cues[i].kind == ARCLIGHT_STRIKE) struck = cues[i].event.time;
    return (float)(5 * exp(6 * (struck - arclight_time(strike))));
}

static void frame(double seconds) {
    check(arclight_advance(strike, seconds));
    check(arclight_advance(beam, seconds));
    const arclight_eye eye = eye_at(arclight_time(strike));
    arclight_triangles triangles;
    add_effects(&eye);
    check(arclight_mesh_read(mesh, &triangles));

    Settings settings = {.encoding = 1};
    Stone stone = {.lamp = {0, 1.5f, -1.2f, lamp_strength()}};
    project(&eye, settings.to_clip);
    project(&eye, stone.to_clip);
    gpu_begin_frame();
    backend_upload(&triangles, &settings);
    gpu_begin_pass(0.002f, 0.003f, 0.008f);
    vkCmdBindPipeline(gpu.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, stone_pipeline);
    for (size_t i = 0; i < SDL_arraysize(boxes); ++i) {
        memcpy(stone.box, boxes[i], sizeof stone.box);
        vkCmdPushConstants(gpu.commands, stone_layout, VK_SHADER_STAGE_ALL_GRAPHICS, 0, sizeof stone, &stone);
        vkCmdDraw(gpu.commands, 36, 1, 0, 0);
    }
    backend_draw(&triangles);
    gpu_end_frame();
}

int main(int argc, char** argv) {
    gpu_open("Courtyard", VK_FORMAT_B8G8R8A8_SRGB, VK_SAMPLE_COUNT_4_BIT);
    backend_open();
    const VkPushConstantRange constants = {VK_SHADER_STAGE_ALL_GRAPHICS, 0, sizeof(Stone)};
    const VkPipelineLayoutCreateInfo layout = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                               .pushConstantRangeCount = 1,
                                               .pPushConstantRanges = &constants};
    gpu_check(vkCreatePipelineLayout(gpu.device, &layout, NULL, &stone_layout));
    stone_pipeline = gpu_pipeline("stone", stone_layout, (VkPipelineVertexInputStateCreateInfo){0},
                                  (VkPipelineColorBlendAttachmentState){0}, true);

    arclight_preset* ray;
    check(arclight_preset_open("thunder-strike", NULL, NULL, &thunder));
    check(arclight_preset_open("beam", NULL, NULL, &ray));
    check(arclight_instance_create(thunder, ARCLIGHT_LOOP, 0, &strike));
    check(arclight_instance_create(ray, ARCLIGHT_LOOP, 0, &beam));
    check(arclight_set(beam, "inputs.color", "#ff7a30"));
    check(arclight_mesh_create(&mesh));
    check(arclight_mesh_prepare(mesh, thunder));
    check(arclight_mesh_prepare(mesh, ray));

    gpu_play(argc, argv, frame);

    arclight_mesh_destroy(mesh);
    arclight_instance_destroy(beam);
    arclight_instance_destroy(strike);
    arclight_preset_destroy(ray);
    arclight_preset_destroy(thunder);
    vkDestroyPipeline(gpu.device, stone_pipeline, NULL);
    vkDestroyPipelineLayout(gpu.device, stone_layout, NULL);
    backend_close();
    gpu_close();
    return 0;
}
