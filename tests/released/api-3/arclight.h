/* Arclight: plays presets of lightning, flare and 2D light inside a game. The guide is docs/library.md.
 *
 * Words. A preset is an effect as the artist saved it: layers on a canvas. An instance is one playing copy of
 * a preset. A renderer draws instances with OpenGL, and a mesh turns them into triangles for any other
 * renderer. The world is your game's own coordinate system.
 *
 * Errors. A call that fails returns a status other than ARCLIGHT_OK, leaves its objects as they were, and
 * sets any object that it was to make to NULL. Nothing throws, aborts or prints.
 *
 * Ownership. What a call makes, you destroy, in any order; destroying NULL does nothing. Text and arrays
 * that you pass in are copied. Those that you get back are Arclight's; each call says how long they last.
 *
 * Threads. A preset and its instances share data: use them from one thread at a time. The exception is
 * that different instances may be advanced, placed, asked for events or cues, and added to different meshes
 * side by side. Different presets and meshes are independent. A call that takes a renderer needs the GL
 * context that the renderer was made in to be current, and no other call needs GL at all. All renderers share
 * one table of GL functions: do not create a renderer while another is in use on a second thread, and do not
 * use desktop GL and ES side by side.
 *
 * GL state. Whatever state the context is in, you get the same picture, and find the state as you left it.
 * The exceptions are what GL gives no way to read or to put back:
 * - End conditional rendering before a call, and any query that should not count our draws. End transform
 *   feedback too, on a driver that cannot pause it.
 * - Subroutine uniforms are lost, and a program that was deleted while in use is gone afterwards.
 * - In a compatibility profile, leave pixel transfer and colour clamping at their defaults.
 * - Leave vendors' extensions off, such as conservative rasterisation and window rectangles.
 *
 * Units. Times are in seconds, up to 10 million, and effects change in ticks of 1/60 s. Lengths are in the
 * pixels of a preset's canvas, with y down, unless they are said to be in the world. Text is UTF-8.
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
typedef struct arclight_mesh arclight_mesh;

typedef enum arclight_status {
    ARCLIGHT_OK = 0,
    ARCLIGHT_BAD_CALL = 1,  /* A null pointer, an unknown flag, or a transform that cannot be inverted. */
    ARCLIGHT_BAD_INPUT = 2, /* A preset, file, path or value is wrong, or passes a limit. */
    ARCLIGHT_NO_MEMORY = 3,
    ARCLIGHT_FAILED = 4 /* Anything else, such as a driver that is too old. */
} arclight_status;

/* Why this thread's last failed call failed. The text lasts until another call fails on this thread. */
ARCLIGHT_API const char* arclight_error(void);

ARCLIGHT_API const char* arclight_version(void);

/* Takes (x, y) to (a x + c y + tx, b x + d y + ty). */
typedef struct arclight_transform {
    float a, b, c, d, tx, ty;
} arclight_transform;

/* ---- Presets ---- */

/* Your callback to find a file by the name that a preset gives it. It returns 0 if there is no such file, and
 * must not call Arclight. The bytes must last until the callback is called again or Arclight's call returns.
 * It is called while the preset loads, and later by arclight_instance_create and the arclight_set
 * functions. */
typedef int (*arclight_file_reader)(void* user, const char* name, const void** bytes, size_t* size);

/* `source` is a JSON file on disk, or the name of a built-in preset. With no `reader`, the files that the
 * preset names are read relative to its folder. */
ARCLIGHT_API arclight_status arclight_preset_open(const char* source, arclight_file_reader reader, void* user,
                                                  arclight_preset** preset);

/* Loads a preset from JSON in memory. With no `reader`, files are read from the working folder. */
ARCLIGHT_API arclight_status arclight_preset_parse(const char* json, size_t size, arclight_file_reader reader,
                                                   void* user, arclight_preset** preset);

ARCLIGHT_API void arclight_preset_destroy(arclight_preset* preset);

typedef struct arclight_info {
    int width, height; /* The size of the canvas. */
    double duration;
    const char* warnings; /* One line each, as for an unknown key. The text lasts as long as the preset. */
} arclight_info;

ARCLIGHT_API arclight_status arclight_preset_info(const arclight_preset* preset, arclight_info* info);

/* Replaces the preset with `json` or, if that is NULL, reads its `source` again. Its instances play on, and
 * keep their time, their strikes and every value that you have set which the new preset still has. If the
 * call fails, the old preset stays. Text and arrays that the preset has given out do not last past a
 * reload. */
ARCLIGHT_API arclight_status arclight_preset_reload(arclight_preset* preset, const char* json, size_t size);

typedef struct arclight_about {
    const char* category;
    const char* description;
    double poster; /* The best time at which to take a still. */
} arclight_about;

ARCLIGHT_API arclight_status arclight_preset_about(const arclight_preset* preset, arclight_about* about);

enum {
    ARCLIGHT_NUMBER = 0,
    ARCLIGHT_INTEGER = 1,
    ARCLIGHT_SWITCH = 2, /* 0 or 1. */
    ARCLIGHT_CHOICE = 3, /* The number is the option's index, and the text is its name. */
    ARCLIGHT_POINT = 4,  /* Two coordinates, or three. */
    ARCLIGHT_COLOR = 5,  /* sRGB from 0 to 1. A shader's colour has alpha too. */
    ARCLIGHT_TEXT = 6    /* Also a file's name. */
};

typedef struct arclight_value {
    int type;
    int count; /* How many of `numbers` are used: 0 for text, and for a point or colour that is left empty. */
    double numbers[4];
    const char* text; /* Empty if the value has no text. */
} arclight_value;

/* A named value that the artist has made for the game to set. */
typedef struct arclight_input {
    const char* name;
    const char* path;              /* The path to give to arclight_set: "inputs.NAME". */
    arclight_value value;          /* As the artist left it: a number, a point or a colour. */
    double min, max;               /* The limits on each of the value's numbers. */
    double slider_min, slider_max; /* A range for a slider, given even if there are no limits. */
} arclight_input;

ARCLIGHT_API arclight_status arclight_preset_inputs(const arclight_preset* preset,
                                                    const arclight_input** inputs, size_t* count);

typedef struct arclight_layer {
    const char* id;
    const char* name; /* As the editor shows it. */
    const char* effect;
    int parent;  /* The index of its group, or -1. */
    int trigger; /* The index of the layer whose strikes trigger it, or -1. */
    int enabled;
} arclight_layer;

/* Lists the layers. The `layer` of an event or a polyline is an index into this array. Find a layer by its
 * id, as a built-in preset's indexes may change between releases. */
ARCLIGHT_API arclight_status arclight_preset_layers(const arclight_preset* preset,
                                                    const arclight_layer** layers, size_t* count);

/* Lists the names of the skins, for arclight_set_skin. */
ARCLIGHT_API arclight_status arclight_preset_skins(const arclight_preset* preset, const char* const** names,
                                                   size_t* count);

/* How many of the preset's layers and filters run a shader that is not built in, in the skin that has most.
 * A shader is a program, and can stall a GPU. No shader is compiled before its preset is prepared or drawn,
 * so a game that takes presets from players can refuse any for which this is not 0. */
ARCLIGHT_API size_t arclight_preset_shaders(const arclight_preset* preset);

/* ---- Instances ---- */

enum {
    ARCLIGHT_ENDLESS = 0, /* Plays on, as `arclight render` does. */
    ARCLIGHT_LOOP = 1,    /* Repeats the preset's duration seamlessly, as `--loop` does. */
    ARCLIGHT_ONCE = 2,    /* Stops by itself after the duration. */
    ARCLIGHT_MANUAL = 3   /* Layers that can be fired wait for arclight_strike. The others play on. */
};

/* Makes an instance at time 0, in one of the modes above. It shares all that the preset has prepared.
 * `variant` picks its random shapes: 0 gives the shapes that the editor shows. */
ARCLIGHT_API arclight_status arclight_instance_create(arclight_preset* preset, int mode, unsigned variant,
                                                      arclight_instance** instance);

/* Makes a snapshot of the instance, with its time, its placement, its strikes and all that has been set. The
 * copy plays on exactly as the original would, and neither affects the other. Use it for rollback. */
ARCLIGHT_API arclight_status arclight_instance_clone(arclight_instance* instance, arclight_instance** copy);

ARCLIGHT_API void arclight_instance_destroy(arclight_instance* instance);

/* Sets the transform from the instance's canvas to your world, which is the identity at first. All that the
 * instance shows moves with it, except what has been born in layers whose `space` is "world". */
ARCLIGHT_API arclight_status arclight_place(arclight_instance* instance, const arclight_transform* placement);

/* These set a value. Paths and values are those of `--set`, as in "inputs.color" and "#f80". An input's point
 * is on the canvas, and a layer's point is in that layer's own coordinates. Most values that can take
 * keyframes are cheap to set on every frame, and apply from now on. Setting any other value repeats its
 * layer's loading work, and applies to past times too. */
ARCLIGHT_API arclight_status arclight_set(arclight_instance* instance, const char* path, const char* value);
ARCLIGHT_API arclight_status arclight_set_number(arclight_instance* instance, const char* path, double value);
ARCLIGHT_API arclight_status arclight_set_point(arclight_instance* instance, const char* path, float x,
                                                float y);

/* Undoes arclight_set, so that the value follows its binding, its keyframes or the preset again. It takes
 * effect, and costs, as setting that value does. */
ARCLIGHT_API arclight_status arclight_unset(arclight_instance* instance, const char* path);

/* Plays on in one of the preset's skins, or with NULL or "" in none. Values that you have set still win. The
 * first use of a skin prepares it, as loading a preset does, and all instances then share that. */
ARCLIGHT_API arclight_status arclight_set_skin(arclight_instance* instance, const char* name);

/* Reads a value as it is now, with its keyframes, binding and wiggle applied. A whole list or ramp cannot be
 * read; name one field of a list's item instead. The text lasts until you ask this instance for another
 * value. */
ARCLIGHT_API arclight_status arclight_get(arclight_instance* instance, const char* path,
                                          arclight_value* value);

/* Looks a path up once, so that setting its value parses nothing. The handle works for all the preset's
 * instances, even after a reload. Like them, it must be used from one thread at a time. */
ARCLIGHT_API arclight_status arclight_handle_create(const arclight_preset* preset, const char* path,
                                                    arclight_handle** handle);

ARCLIGHT_API void arclight_handle_destroy(arclight_handle* handle);

/* `count` must match the value: for example, 1 for a number and 3 for an RGB colour. */
ARCLIGHT_API arclight_status arclight_set_by_handle(arclight_instance* instance, arclight_handle* handle,
                                                    const double* numbers, size_t count);

/* Fires a strike between two points of the world, from each bolt, branch, smooth, arc, discharge and path
 * layer that waits for no trigger. Layers before their start or past their end fire only if no other layer
 * does. The strike lands on the current tick, or on the next if the current tick has been drawn, or its
 * events or polylines read. An instance keeps at least its newest 8,192 fired strikes. */
ARCLIGHT_API arclight_status arclight_strike(arclight_instance* instance, float from_x, float from_y,
                                             float to_x, float to_y);

/* As arclight_strike, but only for the layer with the id `layer` or, if that is a group, the layers in it. */
ARCLIGHT_API arclight_status arclight_strike_layer(arclight_instance* instance, const char* layer,
                                                   float from_x, float from_y, float to_x, float to_y);

/* Strikes a point of the world, as Ctrl+click does in the editor. Each layer strikes from its own start
 * point. */
ARCLIGHT_API arclight_status arclight_strike_at(arclight_instance* instance, float x, float y);

ARCLIGHT_API arclight_status arclight_advance(arclight_instance* instance, double seconds);

/* Starts afresh at that time, with no stop and no fired strikes. Values keep what they were last set to. */
ARCLIGHT_API arclight_status arclight_seek(arclight_instance* instance, double seconds);

ARCLIGHT_API double arclight_time(const arclight_instance* instance);

/* Stops new strikes from beginning. Strikes that have begun play out, and all else fades in a quarter of a
 * second. */
ARCLIGHT_API arclight_status arclight_stop(arclight_instance* instance);

/* Not 0 once an instance that is stopped, or manual, has nothing left to show. */
ARCLIGHT_API int arclight_faded(arclight_instance* instance);

/* When and where lightning struck. */
typedef struct arclight_event {
    double time;
    float from_x, from_y, to_x, to_y; /* In the world. */
    float strength;                   /* Its intensity times its layer's opacity. */
    int layer;                        /* An index into the array from arclight_preset_layers. */
} arclight_event;

/* The strikes since the last call, oldest first, going back at most a minute. The array lasts until you ask
 * this instance for its events again. */
ARCLIGHT_API arclight_status arclight_events(arclight_instance* instance, const arclight_event** events,
                                             size_t* count);

enum {
    ARCLIGHT_STRIKE = 0,   /* A strike's first flash. */
    ARCLIGHT_RESTRIKE = 1, /* A later flash of a branch or a discharge, down the same channel. */
    ARCLIGHT_HOP = 2,      /* One piece of a chain, or of moving lightning. */
    /* A triggered layer begins a run, or "play". Both ends are where it lands, and the strength is 1. */
    ARCLIGHT_PLAY = 3,
    /* A moment that the artist has named. A marker of the scene itself has a `layer` of -1. Both ends are the
     * pivot of its layer or its scene, and the strength is 1. */
    ARCLIGHT_MARKER = 4
};

/* An event with its kind, which is one of the five above. */
typedef struct arclight_cue {
    arclight_event event;
    int kind;
    unsigned id; /* Identifies a strike within its layer. Its restrikes and polylines have the same id. */
} arclight_cue;

/* As arclight_events, but with each event's kind, and with markers and the plays of triggered layers. Use
 * only one of the two calls: each takes all that has happened since either was called. */
ARCLIGHT_API arclight_status arclight_cues(arclight_instance* instance, const arclight_cue** cues,
                                           size_t* count);

/* The name of a marker that this instance has cued, or "" for any other cue. The text lasts until the
 * instance is next set, reloaded or destroyed. */
ARCLIGHT_API const char* arclight_cue_name(arclight_instance* instance, const arclight_cue* cue);

typedef struct arclight_box {
    float left, top, right, bottom;
} arclight_box;

/* The box in the world around all that the instance draws now, with halos but before bloom and filters. It is
 * all 0 if nothing is drawn. The call costs as much as arclight_polylines. */
ARCLIGHT_API arclight_status arclight_bounds(arclight_instance* instance, arclight_box* box);

typedef struct arclight_point {
    float x, y;       /* In the world. */
    float width;      /* The width of the bright core, without its glow. */
    float brightness; /* Includes intensity, fade and opacity, so it may pass 1. */
} arclight_point;

typedef struct arclight_polyline {
    const arclight_point* points;
    size_t count;
    float color[3]; /* sRGB, from 0 to 1. */
    int layer;
    unsigned strike; /* Shared, within a layer, by a trunk and its branches, for as long as they show. */
} arclight_polyline;

/* The lightning that shows now, for games that draw their own lines. The arrays last until you ask this
 * instance for its polylines again. */
ARCLIGHT_API arclight_status arclight_polylines(arclight_instance* instance, const arclight_polyline** lines,
                                                size_t* count);

/* ---- Meshes, for any renderer. The guide is docs/meshes.md. ----
 *
 * On each frame, begin a mesh, add instances from back to front, and read it. Draw its ranges in order with
 * the shader in share/arclight/shaders, a premultiplied blend (one, one minus source alpha) and no culling.
 * Users' shaders, filters, the sky and lanterns' light are left out; `arclight check` names those layers. */

ARCLIGHT_API arclight_status arclight_mesh_create(arclight_mesh** mesh);

ARCLIGHT_API void arclight_mesh_destroy(arclight_mesh* mesh);

/* As arclight_renderer_set_quality, for the instances that are added from now on. */
ARCLIGHT_API arclight_status arclight_mesh_set_quality(arclight_mesh* mesh, float quality);

/* Gives the instances that are added from now on a stand-in for their bloom and glows, for a game that has no
 * bloom. 1 is about as strong as the preset asks for. It is 0 at first, and at most 100. */
ARCLIGHT_API arclight_status arclight_mesh_set_glare(arclight_mesh* mesh, float strength);

/* Lays the preset's art out in textures, so that no frame stalls for it. Call it while you load. */
ARCLIGHT_API arclight_status arclight_mesh_prepare(arclight_mesh* mesh, const arclight_preset* preset);

/* Empties the mesh, for a 2D view. `camera` maps the world to the pixels of a viewport of that size, and NULL
 * is the identity. It decides only what is in view and how fine it must be: vertices are in the world, with a
 * z of 0. */
ARCLIGHT_API arclight_status arclight_mesh_begin(arclight_mesh* mesh, const arclight_transform* camera,
                                                 int width, int height);

/* Adds what the instance shows now, over all that has been added. `layers` are `count` indexes into the array
 * from arclight_preset_layers, and a group stands for all that is in it. NULL and 0 add all layers. An
 * instance may be added several times in a frame, such as once behind a character and once in front. */
ARCLIGHT_API arclight_status arclight_mesh_add(arclight_mesh* mesh, arclight_instance* instance,
                                               const int* layers, size_t count);

/* Your 3D camera. The world may have either handedness, and any axis may point up. */
typedef struct arclight_eye {
    float position[3];
    float right[3], up[3], forward[3]; /* The directions to the screen's right, to its top, and into it. */
    int orthographic;
    float field; /* The view from top to bottom: an angle in radians or, if orthographic, a length. */
    int height;  /* Of the viewport, in pixels. */
} arclight_eye;

/* Empties the mesh, for a 3D view. Nothing is culled. */
ARCLIGHT_API arclight_status arclight_mesh_begin_3d(arclight_mesh* mesh, const arclight_eye* eye);

enum {
    ARCLIGHT_FACING = 0,  /* Parallel to the screen. */
    ARCLIGHT_UPRIGHT = 1, /* Its top points along `up`, and it turns about that to face the eye. */
    ARCLIGHT_FLAT = 2, /* Fixed, as on the ground: its top points along `up`, and its right along `right`. */
    ARCLIGHT_BEAM = 3  /* Its `tip` lands on `end`, and it turns about that line to face the eye. */
};

/* How a canvas stands in a 3D world. `pivot` and `tip` are on the canvas, after any arclight_place. */
typedef struct arclight_stance {
    int kind;
    float pivot[2]; /* The point that lands on `position`. */
    float position[3];
    /* The length in the world of a canvas pixel, across and down. A beam uses only the second, for its width,
     * and with 0 keeps its proportions. */
    float scale[2];
    float up[3], right[3];
    float tip[2], end[3];
} arclight_stance;

/* As arclight_mesh_add, for a mesh that was begun with arclight_mesh_begin_3d. Test depth, and do not write
 * it. */
ARCLIGHT_API arclight_status arclight_mesh_add_3d(arclight_mesh* mesh, arclight_instance* instance,
                                                  const int* layers, size_t count,
                                                  const arclight_stance* stance);

/* The shader's four inputs, in the order of their locations. Only `position` need concern you. */
typedef struct arclight_vertex {
    float position[3];
    float kind;
    float coords[4];
    float color[4]; /* It may pass 1, and its alpha may be negative. */
} arclight_vertex;

/* One draw call. A new range begins only where a user's picture needs another texture. */
typedef struct arclight_range {
    unsigned first_index, index_count;
    unsigned texture; /* An index into `textures`. */
} arclight_range;

/* Read it with linear filtering, clamped, with no mipmaps and no conversion from sRGB. */
typedef struct arclight_texture {
    unsigned id;      /* The same in every mesh, and never used for another texture. */
    unsigned version; /* It rises when art is added, which may change `height`. A newer version does for an
                         older. */
    int width, height;
    const unsigned char* pixels; /* Premultiplied RGBA, 8 bits each, top row first. */
} arclight_texture;

typedef struct arclight_triangles {
    const arclight_vertex* vertices;
    size_t vertex_count;
    const unsigned* indices; /* Three for each triangle, of 32 bits. */
    size_t index_count;
    const arclight_range* ranges;
    size_t range_count;
    const arclight_texture* textures; /* The first is the atlas, which holds all of Arclight's own art. */
    size_t texture_count;
} arclight_triangles;

/* Gives the mesh's own memory, with no copy. It lasts until the next call on this mesh. A mesh holds at most
 * 8 million vertices. */
ARCLIGHT_API arclight_status arclight_mesh_read(arclight_mesh* mesh, arclight_triangles* triangles);

/* ---- Drawing, with OpenGL 3.3 or OpenGL ES 3.0 ---- */

/* Finds a GL function by name. Pass SDL_GL_GetProcAddress, or cast glfwGetProcAddress or
 * eglGetProcAddress. */
typedef void* (*arclight_gl_loader)(const char* name);

/* Makes a renderer for the current GL context. OpenGL ES must have EXT_color_buffer_float or
 * EXT_color_buffer_half_float. */
ARCLIGHT_API arclight_status arclight_renderer_create(arclight_gl_loader loader,
                                                      arclight_renderer** renderer);

ARCLIGHT_API void arclight_renderer_destroy(arclight_renderer* renderer);

/* Destroys a renderer whose context has been lost, with no call to GL. Presets and instances hold no GL
 * objects, so they play on with a new renderer. Call arclight_set_texture again for your own textures. */
ARCLIGHT_API void arclight_renderer_abandon(arclight_renderer* renderer);

typedef struct arclight_glow {
    float strength, reach, color[3];
} arclight_glow;

/* How light becomes a picture. docs/presets.md explains each field, under `post`. */
typedef struct arclight_post {
    int classic; /* Not 0 for "color": "classic". */
    float exposure, bloom, bloom_size;
    int dither;
    arclight_glow inner_glow, middle_glow, outer_glow;
    float haze, haze_size, haze_rise;
    float pixel; /* The length in your world of the pixel that bloom, glows and cast light are measured in. */
} arclight_post;

/* Reads the preset's post settings, with a `pixel` of 1. A NULL preset gives the defaults. */
ARCLIGHT_API arclight_status arclight_preset_post(const arclight_preset* preset, arclight_post* post);

/* Sets the post settings for all that this renderer draws. With NULL, each draw goes back to using those of
 * its first instance. */
ARCLIGHT_API arclight_status arclight_renderer_set_post(arclight_renderer* renderer,
                                                        const arclight_post* post);

/* Lets things up to that many pixels outside the viewport bloom, shine and cast shadows into it. The margin
 * is 0 at first, and at most 4,096; the buffers grow to match. */
ARCLIGHT_API arclight_status arclight_renderer_set_margin(arclight_renderer* renderer, int pixels);

/* Trades detail for speed. At 1, as at first, only what the screen cannot show is left out. Towards 0,
 * strokes get fewer bends, particles of light get fewer and brighter, down to a quarter, and cast light gets
 * coarser. The total light stays the same. Particles fade in and out as it changes, so you may change it on
 * any frame. */
ARCLIGHT_API arclight_status arclight_renderer_set_quality(arclight_renderer* renderer, float quality);

/* As arclight_mesh_set_glare, for draws with ARCLIGHT_DIRECT. */
ARCLIGHT_API arclight_status arclight_renderer_set_glare(arclight_renderer* renderer, float strength);

typedef struct arclight_cost {
    double cpu_seconds; /* Spent inside the call, the driver's time included. The GPU's is not measured. */
    size_t segments;    /* Of the lightning that was drawn. A trail buffer's older strikes cost nothing. */
    size_t sprites;     /* Particles, shapes, flares and pictures. */
    size_t draws;
    size_t framebuffer_changes;
    size_t bytes_uploaded;
    size_t pixels; /* The area of the boxes around all the draws and clears. */
} arclight_cost;

/* What this renderer's last arclight_draw cost. */
ARCLIGHT_API arclight_status arclight_renderer_cost(const arclight_renderer* renderer, arclight_cost* cost);

/* Builds the preset's shaders and uploads its art, so that no draw of it stalls for them. Call it while you
 * load. Art that you set later is uploaded when it is first drawn. */
ARCLIGHT_API arclight_status arclight_renderer_prepare(arclight_renderer* renderer,
                                                       const arclight_preset* preset);

enum {
    ARCLIGHT_HDR = 1,           /* The framebuffer holds linear light: add to it, with no tone mapping. */
    ARCLIGHT_TOP_ROW_FIRST = 2, /* As in a texture loaded from a file, and unlike a window. */
    ARCLIGHT_PREMULTIPLIED = 4, /* A texture's colours are already multiplied by its alpha. */
    ARCLIGHT_SCISSOR = 8,       /* Stay inside the scissor box, if the scissor test is on. */
    /* The framebuffer is premultiplied, and light gives it alpha, as in an export. */
    ARCLIGHT_TRANSPARENT = 16,
    /* The instances go straight into the framebuffer as one mesh, in the array's order. That is cheap enough
     * to do between any two sprites. There are no buffers, bloom or glows, and nothing else that a mesh
     * leaves out. */
    ARCLIGHT_DIRECT = 32,
    /* You set all your own GL state afterwards, the framebuffer and viewport included. Arclight then asks GL
     * only about the framebuffer and viewport, and puts nothing back. The framebuffer must be complete and
     * have one draw buffer, and transform feedback must be off. */
    ARCLIGHT_NO_RESTORE = 64
};

/* Draws over the viewport of the bound framebuffer. Instances of one preset are batched, layer by layer. All
 * instances use the renderer's post settings or, if it has none, the first instance's. `camera` maps the
 * world to the viewport's pixels, counted from its top left; NULL fits the first instance's canvas to the
 * viewport. Flags: ARCLIGHT_TOP_ROW_FIRST, ARCLIGHT_SCISSOR, ARCLIGHT_DIRECT, ARCLIGHT_NO_RESTORE, and
 * ARCLIGHT_HDR or ARCLIGHT_TRANSPARENT. */
ARCLIGHT_API arclight_status arclight_draw(arclight_renderer* renderer, arclight_instance* const* instances,
                                           size_t count, const arclight_transform* camera, unsigned flags);

/* Gives a GL_TEXTURE_2D of yours to the image parameter at `path`. This renderer then draws the texture's
 * current contents on each frame. Give it again if its size changes, and set the parameter to "" before you
 * delete the texture, as GL reuses names. Anything that needs the pixels on the CPU, such as a discharge's
 * obstacles, gets them as they are at this call. Flags: ARCLIGHT_TOP_ROW_FIRST, ARCLIGHT_PREMULTIPLIED. */
ARCLIGHT_API arclight_status arclight_set_texture(arclight_renderer* renderer, arclight_instance* instance,
                                                  const char* path, unsigned texture, unsigned flags);

/* Renders the light that the instances throw over the viewport, with shadows, into an RGBA16F texture of the
 * viewport's size. `*texture` is 0 if the viewport is empty. A light level of 1 shows art as it was painted.
 * One instance must have a lantern layer lit by radiance. Only what is in the viewport and its margin shines
 * or blocks. The texture lasts until you ask this renderer for another. Flags: ARCLIGHT_TOP_ROW_FIRST. */
ARCLIGHT_API arclight_status arclight_light_field(arclight_renderer* renderer,
                                                  arclight_instance* const* instances, size_t count,
                                                  const arclight_transform* camera, unsigned flags,
                                                  unsigned* texture);

#ifdef __cplusplus
}
#endif

#endif
