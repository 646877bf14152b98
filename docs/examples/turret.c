// A turret whose beam is an artist's preset. The game knows only its inputs and its cues. Open the preset in
// the editor while this runs: each save shows at once.
#include <SDL.h>
#include <SDL_opengl.h>
#include <arclight.h>
#include <sys/stat.h>

enum { WIDTH = 960, HEIGHT = 540 };

typedef struct Game {
    const char* file;
    time_t saved;
    arclight_preset* preset;
    arclight_instance* beam;
    arclight_handle *target, *power;
    double drone[2], health, charge, shake;
} Game;

static void check(arclight_status status) {
    if (status == ARCLIGHT_OK) return;
    SDL_Log("%s", arclight_error());
    exit(1);
}

static time_t savedAt(const char* file) {
    struct stat status;
    return stat(file, &status) == 0 ? status.st_mtime : 0;
}

static void load(Game* game) {
    const arclight_input* inputs;
    size_t count;
    game->saved = savedAt(game->file);
    check(arclight_preset_open(game->file, NULL, NULL, &game->preset));
    check(arclight_preset_inputs(game->preset, &inputs, &count));
    for (size_t i = 0; i < count; ++i) SDL_Log("The artist offers %s", inputs[i].path);
    check(arclight_handle_create(game->preset, "inputs.target", &game->target));
    check(arclight_handle_create(game->preset, "inputs.power", &game->power));
    check(arclight_instance_create(game->preset, ARCLIGHT_ENDLESS, 0, &game->beam));
}

static void followTheArtist(Game* game) {
    if (savedAt(game->file) == game->saved) return;
    game->saved = savedAt(game->file);
    // A broken file leaves the old preset playing.
    SDL_Log("%s",
            arclight_preset_reload(game->preset, NULL, 0) == ARCLIGHT_OK ? "Reloaded" : arclight_error());
}

static void update(Game* game, double seconds) {
    const double time = arclight_time(game->beam);
    game->drone[0] = 680 + 170 * SDL_sin(time * 0.9);
    game->drone[1] = 220 + 130 * SDL_sin(time * 1.7);
    game->charge = SDL_min(game->charge + seconds / 3, 1);
    game->shake *= SDL_exp(-12 * seconds);
    // The artist may take an input away; the game then goes on without it.
    arclight_set_by_handle(game->beam, game->target, game->drone, 2);
    arclight_set_by_handle(game->beam, game->power, &game->charge, 1);
    check(arclight_advance(game->beam, seconds));

    const arclight_cue* cues;
    size_t count;
    check(arclight_cues(game->beam, &cues, &count));
    for (size_t i = 0; i < count; ++i) {
        if (cues[i].kind == ARCLIGHT_STRIKE) game->health -= 0.05 * cues[i].event.strength;
        if (cues[i].kind == ARCLIGHT_PLAY) game->shake = 6 * game->charge;
    }
    if (game->health > 0) return;
    game->health = 1;
    game->charge = 0;
}

static void fill(double x, double y, double width, int height, float red, float green) {
    glScissor((int)x, HEIGHT - (int)y - height, (int)width, height);
    glClearColor(red, green, 0.1f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void draw(const Game* game, arclight_renderer* renderer) {
    const arclight_transform camera = {1, 0, 0,
                                       1, 0, (float)(game->shake * SDL_sin(arclight_time(game->beam) * 90))};
    glEnable(GL_SCISSOR_TEST);
    fill(0, 0, WIDTH, HEIGHT, 0.04f, 0.05f);
    fill(90, 430, 60, 110, 0.2f, 0.2f);
    fill(game->drone[0] - 16, game->drone[1] - 10, 32, 20, 0.5f, 0.3f);
    fill(game->drone[0] - 30, game->drone[1] - 44, 60 * game->health, 5, 0.2f, 0.8f);
    check(arclight_draw(renderer, &game->beam, 1, &camera, 0));
}

int main(int argc, char** argv) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window* window = SDL_CreateWindow(argv[0], SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH,
                                          HEIGHT, SDL_WINDOW_OPENGL);
    if (!SDL_GL_CreateContext(window)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_GL_SetSwapInterval(1);

    Game game = {.file = argc > 1 ? argv[1] : "turret.json", .health = 1};
    arclight_renderer* renderer;
    load(&game);
    check(arclight_renderer_create(SDL_GL_GetProcAddress, &renderer));
    check(arclight_renderer_prepare(renderer, game.preset));
    for (Uint32 last = SDL_GetTicks(); !SDL_QuitRequested();) {
        const Uint32 now = SDL_GetTicks();
        followTheArtist(&game);
        update(&game, SDL_min(now - last, 100) / 1000.0);
        last = now;
        draw(&game, renderer);
        SDL_GL_SwapWindow(window);
    }
    return 0;
}
