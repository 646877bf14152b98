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
 * is in use on a second thread.
 *
 * GL state. Whatever state the context is in, you get the same picture, and find the state as you left it.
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

typedef enum arclight_status {
    ARCLIGHT_OK = 0,
    ARCLIGHT_BAD_CALL = 1,  /* A null pointer, an unknown flag, or a transform that cannot be undone. */
    ARCLIGHT_BAD_INPUT = 2, /* A preset, file, path or value is wrong, or passes a limit. */
    ARCLIGHT_NO_MEMORY = 3,
    ARCLIGHT_FAILED = 4 /* Anything else, such as a driver without OpenGL 3.3. */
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

/* ---- Instances ---- */

enum {
    ARCLIGHT_ENDLESS = 0, /* Plays on, as `arclight render` does. */
    ARCLIGHT_LOOP = 1,    /* Repeats the preset's duration seamlessly, as `--loop` does. */
    ARCLIGHT_ONCE = 2,    /* Stops by itself after the duration. */
    ARCLIGHT_MANUAL = 3   /* Layers that can be fired wait for arclight_strike. The others play on. */
};

/* It starts at time 0, and shares all that the preset has prepared. `take` picks its random shapes: 0 gives
 * those that the editor shows. */
ARCLIGHT_API arclight_status arclight_instance_create(arclight_preset* preset, int mode, unsigned take,
                                                      arclight_instance** instance);

ARCLIGHT_API void arclight_instance_destroy(arclight_instance* instance);

/* From its canvas to your world; at first they are the same. All that it shows moves with it. */
ARCLIGHT_API arclight_status arclight_place(arclight_instance* instance, const arclight_transform* placement);

/* Paths and values are those of `--set`, as in "layers.0.params.color" and "#f80". Points are on the canvas.
 * Most values that can take keyframes are cheap to set on every frame, and apply from now on. Setting any
 * other prepares its layer again, and holds for all time. */
ARCLIGHT_API arclight_status arclight_set(arclight_instance* instance, const char* path, const char* value);
ARCLIGHT_API arclight_status arclight_set_number(arclight_instance* instance, const char* path, double value);
ARCLIGHT_API arclight_status arclight_set_point(arclight_instance* instance, const char* path, float x,
                                                float y);

/* Fires each bolt, branch, smooth, arc, discharge and path layer, between two points of the world. It lands
 * on this tick of 1/60 s, or on the next if this one has been drawn or read. An instance keeps at least its
 * newest 8,192. */
ARCLIGHT_API arclight_status arclight_strike(arclight_instance* instance, float from_x, float from_y,
                                             float to_x, float to_y);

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
    unsigned strike; /* Shared, within a layer, by a trunk and the branches that follow it. */
} arclight_polyline;

/* The lightning that shows now, for those who draw their own. The arrays last until you ask this instance
 * for its polylines again. */
ARCLIGHT_API arclight_status arclight_polylines(arclight_instance* instance, const arclight_polyline** lines,
                                                size_t* count);

/* ---- Drawing, with OpenGL 3.3 or later ---- */

/* SDL_GL_GetProcAddress is one; cast glfwGetProcAddress or eglGetProcAddress. */
typedef void* (*arclight_gl_loader)(const char* name);

ARCLIGHT_API arclight_status arclight_renderer_create(arclight_gl_loader loader,
                                                      arclight_renderer** renderer);

ARCLIGHT_API void arclight_renderer_destroy(arclight_renderer* renderer);

enum {
    ARCLIGHT_HDR = 1,           /* The framebuffer holds linear light: add to it, with no tone mapping. */
    ARCLIGHT_TOP_ROW_FIRST = 2, /* As in a texture loaded from a file, and unlike a window. */
    ARCLIGHT_PREMULTIPLIED = 4  /* A texture's colours are already multiplied by its alpha. */
};

/* Draws over the viewport of the bound framebuffer. Instances of one preset are batched, layer by layer, and
 * the first instance's `post` settings hold for all. `camera` goes from the world to the viewport's pixels,
 * from its top left; NULL fits the first instance's canvas to it. Flags: ARCLIGHT_HDR,
 * ARCLIGHT_TOP_ROW_FIRST. */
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
 * Only what is in the viewport shines or blocks. The texture lasts until you ask this renderer for another.
 * Flags: ARCLIGHT_TOP_ROW_FIRST. */
ARCLIGHT_API arclight_status arclight_light_field(arclight_renderer* renderer,
                                                  arclight_instance* const* instances, size_t count,
                                                  const arclight_transform* camera, unsigned flags,
                                                  unsigned* texture);

#ifdef __cplusplus
}
#endif

#endif
