// Draws the same instances with the examples' back end for Vulkan and with ARCLIGHT_DIRECT, and compares
// them. The arguments are a picture that `spells` has saved, and its time.
#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>
#include <string.h>

#include "../../docs/examples/vulkan/backend.h"
#include "../../docs/examples/vulkan/spellbook.h"

enum { CROWD = 120 };

typedef struct Scene {
    arclight_instance** instances;
    size_t count;
    float ground[3];
} Scene;

static arclight_renderer* renderer;
static arclight_mesh* mesh;
static arclight_triangles triangles;
static bool srgb;
static int failures;

static void expect(bool holds, const char* claim) {
    if (holds) return;
    printf("Failed: %s\n", claim);
    ++failures;
}

static SDL_Surface* with_vulkan(const Scene* scene) {
    check(arclight_mesh_begin(mesh, NULL, WIDTH, HEIGHT));
    for (size_t i = 0; i < scene->count; ++i) check(arclight_mesh_add(mesh, scene->instances[i], NULL, 0));
    check(arclight_mesh_read(mesh, &triangles));
    const Settings settings = {
        .to_clip = {2.0f / WIDTH, 0, 0, 0, 0, 2.0f / HEIGHT, 0, 0, 0, 0, 0, 0, -1, -1, 0, 1},
        .encoding = srgb ? 1 : 2};
    gpu_begin_frame();
    backend_upload(&triangles, &settings);
    gpu_begin_pass(scene->ground[0], scene->ground[1], scene->ground[2]);
    backend_draw(&triangles);
    gpu_end_frame();
    return gpu_picture();
}

static SDL_Surface* with_gl(const Scene* scene) {
    glRenderbufferStorage(GL_RENDERBUFFER, srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, WIDTH, HEIGHT);
    glViewport(0, 0, WIDTH, HEIGHT);
    glClearColor(scene->ground[0], scene->ground[1], scene->ground[2], 1);
    glClear(GL_COLOR_BUFFER_BIT);
    check(arclight_draw(renderer, scene->instances, scene->count, &(arclight_transform){1, 0, 0, 1, 0, 0},
                        ARCLIGHT_DIRECT | ARCLIGHT_TOP_ROW_FIRST));
    SDL_Surface* picture = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_BGRA, GL_UNSIGNED_BYTE, picture->pixels);
    return picture;
}

// The differences may sum to that share of all that the instances have changed. It frees the picture.
static void compare(const char* name, const Scene* scene, SDL_Surface* picture, double share) {
    SDL_Surface *expected = with_gl(scene),
                *bare = with_gl(&(Scene){NULL, 0, {scene->ground[0], scene->ground[1], scene->ground[2]}});
    const Uint8 *ours = picture->pixels, *theirs = expected->pixels, *ground = bare->pixels;
    double difference = 0, drawn = 0;
    for (int i = 0; i < WIDTH * HEIGHT * 4; ++i) {
        if (i % 4 == 3) continue;
        difference += abs(ours[i] - theirs[i]);
        drawn += abs(theirs[i] - ground[i]);
    }
    const double levels = 3.0 * WIDTH * HEIGHT;
    printf("%s: a mean of %.4f/255 off, where %.2f/255 is drawn\n", name, difference / levels,
           drawn / levels);
    expect((drawn > 0) == (scene->count > 0) && difference <= share * drawn, name);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(expected);
    SDL_FreeSurface(bare);
}

static void draw_both(const char* name, Scene scene) {
    compare(name, &scene, with_vulkan(&scene), 0.002);
}

// On desktop GL the library turns an sRGB target's conversion off. On ES it cannot, just as on Vulkan.
static void open_gl(void) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_CreateContext(SDL_CreateWindow("GL", 0, 0, 16, 16, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN));
    check(arclight_renderer_create(SDL_GL_GetProcAddress, &renderer));
    check(arclight_renderer_set_glare(renderer, 1));
    GLuint framebuffer, pixels;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &pixels);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, pixels);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
}

static void reopen_vulkan(VkFormat format, VkSampleCountFlagBits samples) {
    backend_close();
    gpu_close();
    gpu_open("Vulkan", format, samples);
    backend_open();
    srgb = format == VK_FORMAT_B8G8R8A8_SRGB;
}

static arclight_instance* users_picture(void) {
    const char* json =
        "{\"canvas\": [1280, 720], \"layers\": [{\"effect\": \"image\", \"params\": {\"file\": "
        "\"picture.png\"}}]}";
    arclight_preset* preset;
    arclight_instance* instance;
    check(arclight_preset_parse(json, strlen(json), NULL, NULL, &preset));
    check(arclight_instance_create(preset, ARCLIGHT_ENDLESS, 0, &instance));
    arclight_preset_destroy(preset);
    return instance;
}

// The picture is a white disc on clear black, so any dark fringe shows on a white ground.
static void expect_no_fringe(arclight_instance* disc) {
    SDL_Surface* picture = with_vulkan(&(Scene){&disc, 1, {1, 1, 1}});
    const Uint8* levels = picture->pixels;
    int darkest = 255;
    for (int i = 0; i < WIDTH * HEIGHT * 4; ++i) darkest = SDL_min(darkest, levels[i]);
    printf("A white disc on white: the darkest level is %d/255\n", darkest);
    expect(triangles.index_count > 0 && darkest >= 254, "the disc has no fringe");
    SDL_FreeSurface(picture);
}

// A multisampled edge is shaded from outside its triangle, which can light a lone pixel. None may be much
// brighter than all of its neighbourhood is with one sample.
static void expect_no_fireflies(const Scene* scene) {
    SDL_Surface *picture = with_vulkan(scene), *plain = with_gl(scene);
    const Uint8 *ours = picture->pixels, *theirs = plain->pixels;
    const int row = 4 * WIDTH;
    int worst = 0;
    for (int i = row + 4; i < row * (HEIGHT - 1) - 4; ++i) {
        int brightest = 0;
        for (int j = 0; j < 9; ++j)
            brightest = SDL_max(brightest, theirs[i + (j / 3 - 1) * row + (j % 3 - 1) * 4]);
        worst = SDL_max(worst, ours[i] - brightest);
    }
    printf("Four samples: a pixel outshines its neighbourhood by at most %d/255\n", worst);
    expect(worst <= 40, "there are no fireflies");
    SDL_FreeSurface(picture);
    SDL_FreeSurface(plain);
}

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    gpu_open("Vulkan", VK_FORMAT_B8G8R8A8_UNORM, VK_SAMPLE_COUNT_1_BIT);
    backend_open();
    open_gl();
    check(arclight_mesh_create(&mesh));
    check(arclight_mesh_set_glare(mesh, 1));

    draw_both("An empty first frame", (Scene){NULL, 0, {0, 0, 0}});
    const arclight_texture first = triangles.textures[0];
    arclight_instance* spells[CROWD];
    for (int i = 0; i < CROWD; ++i) {
        spells[i] = cast_spell(i % SPELLS);
        check(arclight_advance(spells[i], i < SPELLS ? atof(argv[2]) : i / 600.0));
    }
    draw_both("The Spells", (Scene){spells, SPELLS, {0, 0, 0}});
    expect(triangles.range_count == 1, "the Spells are one draw");
    expect(triangles.textures[0].version > first.version && triangles.textures[0].height > first.height,
           "the atlas has grown");
    compare("The example", &(Scene){spells, SPELLS, {0.04f, 0.04f, 0.08f}},
            SDL_ConvertSurfaceFormat(SDL_LoadBMP(argv[1]), SDL_PIXELFORMAT_RGB888, 0), 0.002);
    draw_both("A bright ground", (Scene){spells, SPELLS, {0.8f, 0.8f, 0.8f}});
    draw_both("A crowd", (Scene){spells, CROWD, {0, 0, 0}});
    expect(triangles.vertex_count > 65536, "the crowd is too large for 16-bit indices");
    arclight_instance* mixed[] = {spells[3], users_picture(), spells[4]};
    draw_both("A user's picture", (Scene){mixed, 3, {0.2f, 0.2f, 0.2f}});
    expect(triangles.range_count > 1 && triangles.texture_count == 2, "the picture has a texture of its own");
    expect_no_fringe(mixed[1]);
    draw_both("An empty frame", (Scene){NULL, 0, {0, 0, 0}});

    reopen_vulkan(VK_FORMAT_B8G8R8A8_SRGB, VK_SAMPLE_COUNT_1_BIT);
    draw_both("A target in sRGB", (Scene){spells, SPELLS, {0, 0, 0}});
    expect_no_fringe(mixed[1]);

    // GL's picture has one sample, so edges differ a little.
    reopen_vulkan(VK_FORMAT_B8G8R8A8_UNORM, VK_SAMPLE_COUNT_4_BIT);
    const Scene plain = {spells, SPELLS, {0, 0, 0}};
    compare("Four samples", &plain, with_vulkan(&plain), 0.01);
    expect_no_fireflies(&plain);
    backend_close();
    gpu_close();
    return failures;
}
