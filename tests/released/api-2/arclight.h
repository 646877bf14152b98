/* Arclight: plays presets of lightning, flare and 2D light inside a game. The guide is docs/library.md.
 *
 * Errors. A call that fails returns a status other than ARCLIGHT_OK, leaves its objects as they were, and
 * sets any object that it was to make to NULL. Nothing throws, aborts or prints.
 *
 * Ownership. What a call makes, you destroy, in any order; destroying NULL does nothing. Text and arrays
 * that you pass in are copied. Those that you get back are ours, and each call says how long they last.
 *
 * Threads. A preset and its instances share data: use them from one thread at a time. Different presets are
 * independent. A call that takes a renderer needs the GL context that the renderer was made in to be current,
 * and no other call needs GL at all. All renderers share one table of GL functions: make none while another
 * is in use on a second thread, and do not use desktop GL and ES side by side.
 *
 * GL state. Whatever state the context is in, you get the same picture, and find the state as you left it.
 * The exceptions are what GL gives no way to read or to put back:
 * - End conditional rendering before a call, and any query that should not count our draws. End transform
 *   feedback too, on a driver that cannot pause it.
 * - Subroutine uniforms are lost, and a program that was deleted while in use is gone afterwards.
 * - In a compatibility profile, leave pixel transfer and colour clamping at their defaults.
 * - Leave vendors' extensions off, such as conservative rasterisation and window rectangles.
 *
 * Units. Seconds, up to 10 million, and the pixels of a preset's canvas with y down. Text is UTF-8.
 */
#ifndef ARCLIGHT_H
#define ARCLIGHT_H

#include <stddef.h>

#if defined(_WIN32) && defined(ARCLIGHT_BUILDING)
#define ARCLIGHT_API __declspec(dllexport)
#elif defined(__GNUC__)
#define ARCLIGHT_API __attribute__((visibility("default")))
#else
#define ARCLIGHT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct arclight_preset arclight_preset;
typedef struct arclight_instance arclight_instance;
typedef struct arclight_renderer arclight_renderer;
typedef struct arclight_handle arclight_handle;

typedef enum arclight_status {
    ARCLIGHT_OK = 0,
    ARCLIGHT_BAD_CALL = 1,  /* A null pointer, an unknown flag, or a transform that cannot be undone. */
    ARCLIGHT_BAD_INPUT = 2, /* A preset, file, path or value is wrong, or passes a limit. */
    ARCLIGHT_NO_MEMORY = 3,
    ARCLIGHT_FAILED = 4 /* Anything else, such as a driver that is too old. */
} arclight_status;

/* Why this thread's last failed call failed. It lasts until the next one. */
ARCLIGHT_API const char* arclight_error(void);

ARCLIGHT_API const char* arclight_version(void);

/* Takes (x, y) to (a x + c y + tx, b x + d y + ty). */
typedef struct arclight_transform {
    float a, b, c, d, tx, ty;
} arclight_transform;

/* ---- Presets ---- */

/* Finds a file by the name that a preset gives it. It returns 0 if there is none, and must not call Arclight.
 * The bytes must last until it is called again or our call returns. It is called while the preset loads, and
 * later by arclight_instance_create and the arclight_set functions. */
typedef int (*arclight_file_reader)(void* user, const char* name, const void** bytes, size_t* size);

/* `source` is a JSON file on disk, or the name of a built-in preset. With no `reader`, the files that it
 * names are read from beside it. */
ARCLIGHT_API arclight_status arclight_preset_open(const char* source, arclight_file_reader reader, void* user,
                                                  arclight_preset** preset);

/* From JSON in memory. With no `reader`, files are read from the working folder. */
ARCLIGHT_API arclight_status arclight_preset_parse(const char* json, size_t size, arclight_file_reader reader,
                                                   void* user, arclight_preset** preset);

ARCLIGHT_API void arclight_preset_destroy(arclight_preset* preset);

typedef struct arclight_info {
    int width, height; /* Of the canvas. */
    double duration;
    const char* warnings; /* A line each, such as for unknown keys. It lasts as long as the preset. */
} arclight_info;

ARCLIGHT_API arclight_status arclight_preset_info(const arclight_preset* preset, arclight_info* info);

/* Takes in an artist's change. With no `json`, it reads the `source` that it was opened from again. Its
 * instances play on, with their time, their strikes and all that has been set and is still there. If it
 * fails, the old preset stays. Text and arrays that the preset has given out do not last past a reload. */
ARCLIGHT_API arclight_status arclight_preset_reload(arclight_preset* preset, const char* json, size_t size);

typedef struct arclight_about {
    const char* category;
    const char* description;
    double poster; /* The telling moment, for a still. */
} arclight_about;

ARCLIGHT_API arclight_status arclight_preset_about(const arclight_preset* preset, arclight_about* about);

enum {
    ARCLIGHT_NUMBER = 0,
    ARCLIGHT_INTEGER = 1,
    ARCLIGHT_SWITCH = 2, /* 0 or 1. */
    ARCLIGHT_CHOICE = 3, /* Its index, with its name for text. */
    ARCLIGHT_POINT = 4,  /* Two coordinates, or three. */
    ARCLIGHT_COLOR = 5,  /* sRGB from 0 to 1. A shader's has alpha too. */
    ARCLIGHT_TEXT = 6    /* Also a file's name. */
};

typedef struct arclight_value {
    int type;
    int count; /* Of its numbers. Text has none, and nor has a point or colour that is left empty. */
    double numbers[4];
    const char* text; /* Empty if it has none. */
} arclight_value;

/* A knob that the artist has given the game. */
typedef struct arclight_input {
    const char* name;
    const char* path;
    arclight_value value;          /* As the artist left it: a number, a point or a colour. */
    double min, max;               /* Of each of its numbers. */
    double slider_min, slider_max; /* A range for a control, also where there are no limits. */
} arclight_input;

ARCLIGHT_API arclight_status arclight_preset_inputs(const arclight_preset* preset,
                                                    const arclight_input** inputs, size_t* count);

typedef struct arclight_layer {
    const char* id;
    const char* name; /* As the editor shows it. */
    const char* effect;
    int parent;  /* Its group, or -1. */
    int trigger; /* The layer whose strikes it waits for, or -1. */
    int enabled;
} arclight_layer;

/* In the order that events and polylines number them. */
ARCLIGHT_API arclight_status arclight_preset_layers(const arclight_preset* preset,
                                                    const arclight_layer** layers, size_t* count);

/* How many of its layers and filters run a shader that is not built in. A shader is a program, and can stall
 * a GPU. None is compiled before its preset is prepared or drawn, so a game that takes presets from players
 * can refuse those for which this is not 0. */
ARCLIGHT_API size_t arclight_preset_shaders(const arclight_preset* preset);

/* ---- Instances ---- */

enum {
    ARCLIGHT_ENDLESS = 0, /* Plays on, as `arclight render` does. */
    ARCLIGHT_LOOP = 1,    /* Repeats the preset's duration seamlessly, as `--loop` does. */
    ARCLIGHT_ONCE = 2,    /* Stops by itself after the duration. */
    ARCLIGHT_MANUAL = 3   /* Layers that can be fired wait for arclight_strike. The others play on. */
};

/* It starts at time 0, and shares all that the preset has prepared. `variant` picks its random shapes: 0
 * gives those that the editor shows. */
ARCLIGHT_API arclight_status arclight_instance_create(arclight_preset* preset, int mode, unsigned variant,
                                                      arclight_instance** instance);

ARCLIGHT_API void arclight_instance_destroy(arclight_instance* instance);

/* From its canvas to your world; at first they are the same. All that it shows moves with it. */
ARCLIGHT_API arclight_status arclight_place(arclight_instance* instance, const arclight_transform* placement);

/* Paths and values are those of `--set`, as in "inputs.color" and "#f80". An input's point is on the canvas,
 * and a layer's in its own coordinates. Most values that can take keyframes are cheap to set on every frame,
 * and apply from now on. Setting any other prepares its layer again, and holds for all time. */
ARCLIGHT_API arclight_status arclight_set(arclight_instance* instance, const char* path, const char* value);
ARCLIGHT_API arclight_status arclight_set_number(arclight_instance* instance, const char* path, double value);
ARCLIGHT_API arclight_status arclight_set_point(arclight_instance* instance, const char* path, float x,
                                                float y);

/* Gives a value back to the artist: to its binding, its keyframes or the preset. It applies as setting it
 * does. */
ARCLIGHT_API arclight_status arclight_unset(arclight_instance* instance, const char* path);

/* As it is now, with its keyframes, binding and wiggle. Lists and ramps are read by their parts, or not at
 * all. The text lasts until you ask this instance for another value. */
ARCLIGHT_API arclight_status arclight_get(arclight_instance* instance, const char* path,
                                          arclight_value* value);

/* Looks a path up once, so that setting it parses nothing. It serves all the preset's instances, also after a
 * reload, and shares their thread. */
ARCLIGHT_API arclight_status arclight_handle_create(const arclight_preset* preset, const char* path,
                                                    arclight_handle** handle);

ARCLIGHT_API void arclight_handle_destroy(arclight_handle* handle);

/* `count` must be that of the value's numbers. */
ARCLIGHT_API arclight_status arclight_set_by_handle(arclight_instance* instance, arclight_handle* handle,
                                                    const double* numbers, size_t count);

/* Fires each bolt, branch, smooth, arc, discharge and path layer that waits for no trigger, between two
 * points of the world. It lands
 * on this tick of 1/60 s, or on the next if this one has been drawn or read. An instance keeps at least its
 * newest 8,192. */
ARCLIGHT_API arclight_status arclight_strike(arclight_instance* instance, float from_x, float from_y,
                                             float to_x, float to_y);

/* The same for the layer with that id alone, or for those in that group. */
ARCLIGHT_API arclight_status arclight_strike_layer(arclight_instance* instance, const char* layer,
                                                   float from_x, float from_y, float to_x, float to_y);

/* As a click does in the editor: each layer strikes there, from its own start. */
ARCLIGHT_API arclight_status arclight_strike_at(arclight_instance* instance, float x, float y);

ARCLIGHT_API arclight_status arclight_advance(arclight_instance* instance, double seconds);

/* Starts afresh at that time, with no stop and no fired strikes. Values keep what they were last set to. */
ARCLIGHT_API arclight_status arclight_seek(arclight_instance* instance, double seconds);

ARCLIGHT_API double arclight_time(const arclight_instance* instance);

/* No more strikes begin. Those that have begun play out, and all else fades in a quarter of a second. */
ARCLIGHT_API arclight_status arclight_stop(arclight_instance* instance);

/* Not 0 once an instance that is stopped, or manual, has nothing left to show. */
ARCLIGHT_API int arclight_faded(arclight_instance* instance);

typedef struct arclight_event {
    double time;
    float from_x, from_y, to_x, to_y; /* In the world. */
    float strength;                   /* Its intensity times its layer's opacity. */
    int layer;                        /* From 0, in the preset's order. */
} arclight_event;

/* The strikes since the last call, up to a minute's, oldest first. The array lasts until you ask this
 * instance for its events again. */
ARCLIGHT_API arclight_status arclight_events(arclight_instance* instance, const arclight_event** events,
                                             size_t* count);

enum {
    ARCLIGHT_STRIKE = 0,   /* A first stroke. */
    ARCLIGHT_RESTRIKE = 1, /* A later one down the same channel. */
    ARCLIGHT_HOP = 2,      /* One piece of a chain, or of moving lightning. */
    ARCLIGHT_PLAY = 3 /* A triggered layer begins. Both ends are where it lands, and its strength is 1. */
};

typedef struct arclight_cue {
    arclight_event event;
    int kind;
    unsigned id; /* Within its layer. A strike shares it with its restrikes, and with its polylines. */
} arclight_cue;

/* As arclight_events, with their kinds, and with the plays of triggered layers. Use one or the other: each
 * takes all that has happened since either was called. */
ARCLIGHT_API arclight_status arclight_cues(arclight_instance* instance, const arclight_cue** cues,
                                           size_t* count);

typedef struct arclight_box {
    float left, top, right, bottom;
} arclight_box;

/* In the world, around all that it draws now, with halos but before bloom and filters. All 0 if that is
 * nothing. It costs as much as arclight_polylines. */
ARCLIGHT_API arclight_status arclight_bounds(arclight_instance* instance, arclight_box* box);

typedef struct arclight_point {
    float x, y;       /* In the world. */
    float width;      /* Of the core. */
    float brightness; /* With intensity, fade and opacity in it, so it may pass 1. */
} arclight_point;

typedef struct arclight_polyline {
    const arclight_point* points;
    size_t count;
    float color[3]; /* sRGB, from 0 to 1. */
    int layer;
    unsigned strike; /* Shared, within a layer, by a trunk and its branches, for as long as they show. */
} arclight_polyline;

/* The lightning that shows now, for those who draw their own. The arrays last until you ask this instance
 * for its polylines again. */
ARCLIGHT_API arclight_status arclight_polylines(arclight_instance* instance, const arclight_polyline** lines,
                                                size_t* count);

/* ---- Drawing, with OpenGL 3.3 or OpenGL ES 3.0 ---- */

/* SDL_GL_GetProcAddress is one; cast glfwGetProcAddress or eglGetProcAddress. */
typedef void* (*arclight_gl_loader)(const char* name);

/* For the current context. On ES it needs EXT_color_buffer_float or EXT_color_buffer_half_float. */
ARCLIGHT_API arclight_status arclight_renderer_create(arclight_gl_loader loader,
                                                      arclight_renderer** renderer);

ARCLIGHT_API void arclight_renderer_destroy(arclight_renderer* renderer);

/* Destroys a renderer whose context has been lost, with no call to GL. Presets and instances hold nothing of
 * GL's, so they play on with a new renderer; only textures must be given again. */
ARCLIGHT_API void arclight_renderer_abandon(arclight_renderer* renderer);

typedef struct arclight_glow {
    float strength, reach, color[3];
} arclight_glow;

/* How light becomes a picture. docs/presets.md explains each, under `post`. */
typedef struct arclight_post {
    int classic; /* Not 0 for "color": "classic". */
    float exposure, bloom, bloom_size;
    int dither;
    arclight_glow inner_glow, middle_glow, outer_glow;
    float haze, haze_size, haze_rise;
    float pixel; /* The length in your world of the pixel that bloom, glows and cast light are measured in. */
} arclight_post;

/* The preset's own, with a `pixel` of 1. With no preset, the defaults. */
ARCLIGHT_API arclight_status arclight_preset_post(const arclight_preset* preset, arclight_post* post);

/* From now on these hold for all that it draws, whichever instance comes first. NULL goes back to the
 * first's. */
ARCLIGHT_API arclight_status arclight_renderer_set_post(arclight_renderer* renderer,
                                                        const arclight_post* post);

/* Lets what is up to that many pixels outside the viewport bloom, shine and cast shadows into it. It is 0 at
 * first, and at most 4,096; the buffers grow to match. */
ARCLIGHT_API arclight_status arclight_renderer_set_margin(arclight_renderer* renderer, int pixels);

/* Builds the preset's shaders and uploads its art, so that no draw of it stalls for them. Call it while you
 * load. Art that you set later is uploaded when it is first drawn. */
ARCLIGHT_API arclight_status arclight_renderer_prepare(arclight_renderer* renderer,
                                                       const arclight_preset* preset);

enum {
    ARCLIGHT_HDR = 1,           /* The framebuffer holds linear light: add to it, with no tone mapping. */
    ARCLIGHT_TOP_ROW_FIRST = 2, /* As in a texture loaded from a file, and unlike a window. */
    ARCLIGHT_PREMULTIPLIED = 4, /* A texture's colours are already multiplied by its alpha. */
    ARCLIGHT_SCISSOR = 8,       /* Stay inside the scissor box, if the scissor test is on. */
    ARCLIGHT_TRANSPARENT =
        16 /* The framebuffer is premultiplied, and light gives it alpha, as in an export. */
};

/* Draws over the viewport of the bound framebuffer. Instances of one preset are batched, layer by layer, and
 * the renderer's `post` settings, or else the first instance's, hold for all. `camera` goes from the world to
 * the viewport's pixels, from its top left; NULL fits the first instance's canvas to it. Flags:
 * ARCLIGHT_TOP_ROW_FIRST, ARCLIGHT_SCISSOR, and ARCLIGHT_HDR or ARCLIGHT_TRANSPARENT. */
ARCLIGHT_API arclight_status arclight_draw(arclight_renderer* renderer, arclight_instance* const* instances,
                                           size_t count, const arclight_transform* camera, unsigned flags);

/* Gives a GL_TEXTURE_2D of yours to the image parameter at `path`. This renderer then draws it as it is at
 * each frame. Give it again if its size changes, and set the parameter to "" before you delete it, as GL
 * reuses names. What needs its pixels on the CPU, such as a discharge's obstacles, has them as they are now.
 * Flags: ARCLIGHT_TOP_ROW_FIRST, ARCLIGHT_PREMULTIPLIED. */
ARCLIGHT_API arclight_status arclight_set_texture(arclight_renderer* renderer, arclight_instance* instance,
                                                  const char* path, unsigned texture, unsigned flags);

/* The light that the instances throw over the viewport, with shadows, as an RGBA16F texture of its size; or 0
 * if it has no pixels. 1 shows art as it was painted. One instance must have a lantern layer lit by radiance.
 * Only what is in the viewport and its margin shines or blocks. The texture lasts until you ask this renderer
 * for another. Flags: ARCLIGHT_TOP_ROW_FIRST. */
ARCLIGHT_API arclight_status arclight_light_field(arclight_renderer* renderer,
                                                  arclight_instance* const* instances, size_t count,
                                                  const arclight_transform* camera, unsigned flags,
                                                  unsigned* texture);

#ifdef __cplusplus
}
#endif

#endif
