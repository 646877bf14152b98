#include "app/doctor/driver.hpp"

#include <glad/gl.h>

#include <set>

namespace arclight::doctor {
namespace {

std::string textOf(const GLubyte* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

int askInteger(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

std::map<std::string, bool> optionalExtensions() {
    std::set<std::string> offered;
    for (int i = askInteger(GL_NUM_EXTENSIONS); i-- > 0;)
        offered.insert(textOf(glGetStringi(GL_EXTENSIONS, static_cast<GLuint>(i))));
    std::map<std::string, bool> extensions;
    for (const char* name : {"GL_ARB_clip_control", "GL_ARB_draw_buffers_blend", "GL_ARB_robustness",
                             "GL_ARB_transform_feedback2", "GL_ARB_viewport_array", "GL_KHR_debug"})
        extensions[name] = offered.contains(name);
    return extensions;
}

}  // namespace

Driver describeDriver() {
    return {.vendor = textOf(glGetString(GL_VENDOR)),
            .renderer = textOf(glGetString(GL_RENDERER)),
            .version = textOf(glGetString(GL_VERSION)),
            .glsl = textOf(glGetString(GL_SHADING_LANGUAGE_VERSION)),
            .limits = {{"GL_MAX_DRAW_BUFFERS", askInteger(GL_MAX_DRAW_BUFFERS)},
                       {"GL_MAX_FRAGMENT_UNIFORM_COMPONENTS", askInteger(GL_MAX_FRAGMENT_UNIFORM_COMPONENTS)},
                       {"GL_MAX_TEXTURE_IMAGE_UNITS", askInteger(GL_MAX_TEXTURE_IMAGE_UNITS)},
                       {"GL_MAX_TEXTURE_SIZE", askInteger(GL_MAX_TEXTURE_SIZE)},
                       {"GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS", askInteger(GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS)},
                       {"GL_SUBPIXEL_BITS", askInteger(GL_SUBPIXEL_BITS)}},
            .extensions = optionalExtensions()};
}

}  // namespace arclight::doctor
