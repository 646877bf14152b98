// The linker puts these in place of glad's loaders, which are large and look up far more functions than we
// call.
#include <glad/gl.h>

#include <string>
#include <type_traits>

#include <emscripten.h>

// Emscripten has each function under a second name, which glad has not taken.
#define ARCLIGHT_GL(function) extern "C" std::remove_pointer_t<decltype(function)> emscripten_##function;
ARCLIGHT_GL(glClipControlEXT)
#include "gl_functions.inc"
#undef ARCLIGHT_GL

// clang-format off
EM_JS(int, nameOfBound, (unsigned binding), { return Module["nameOfBound"](binding); })
// clang-format on

namespace {

/// WebGL's objects have no names, and Emscripten knows only ours. So the TypeScript lends one to each of the
/// page's objects that is bound, by which it can be bound again.
void getInteger(GLenum name, GLint* value) {
    *value = nameOfBound(name);
    if (*value < 0) emscripten_glGetIntegerv(name, value);
}

}  // namespace

extern "C" int __wrap_arclight_gladLoadGLUserPtr(void* /*loader*/, void* /*own*/) {
    return 0;
}

extern "C" int __wrap_arclight_gladLoadGLES2UserPtr(void* /*loader*/, void* /*own*/) {
#define ARCLIGHT_GL(function) function = emscripten_##function;
    ARCLIGHT_GL(glClipControlEXT)
#include "gl_functions.inc"
    glGetIntegerv = getInteger;

    const auto* listed = reinterpret_cast<const char*>(glGetString(GL_EXTENSIONS));
    if (listed == nullptr) return 0;
    const std::string names = std::string(listed) + ' ';
    const auto has = [&](const char* name) { return names.find(name) != std::string::npos ? 1 : 0; };
    // OES_draw_buffers_indexed is left off, as WebGL's has no glIsEnabledi.
    GLAD_GL_EXT_clip_control = has("GL_EXT_clip_control ");
    GLAD_GL_EXT_color_buffer_float = has("GL_EXT_color_buffer_float ");
    GLAD_GL_EXT_color_buffer_half_float = has("GL_EXT_color_buffer_half_float ");
    GLAD_GL_EXT_float_blend = has("GL_EXT_float_blend ");
    GLAD_GL_OES_texture_float_linear = has("GL_OES_texture_float_linear ");
    GLAD_GL_ES_VERSION_3_0 = 1;
    return GLAD_MAKE_VERSION(3, 0);
}
