#include "gfx/gl/context.hpp"

#include <glad/gl.h>

#include <stdexcept>

#include <fmt/format.h>

namespace arclight::gl {
namespace {

Features loadedFeatures;
bool wasReset = false;  // The driver says so only until its reset is over.

Features desktopFeatures() {
    if (GLAD_GL_VERSION_3_3 == 0) throw std::runtime_error("the graphics driver does not offer OpenGL 3.3");
    return {.legacy = (stateOf(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_CORE_PROFILE_BIT) == 0,
            .clipControl = GLAD_GL_ARB_clip_control != 0,
            .indexedMasks = true,
            .indexedBlending = GLAD_GL_ARB_draw_buffers_blend != 0,
            .pausableFeedback = GLAD_GL_ARB_transform_feedback2 != 0,
            .viewports = GLAD_GL_ARB_viewport_array != 0 ? stateOf(GL_MAX_VIEWPORTS) : 1};
}

Features embeddedFeatures() {
    if (GLAD_GL_ES_VERSION_3_0 == 0)
        throw std::runtime_error("the graphics driver does not offer OpenGL ES 3.0");
    if (GLAD_GL_EXT_color_buffer_float == 0 && GLAD_GL_EXT_color_buffer_half_float == 0) {
        throw std::runtime_error(
            "the graphics driver cannot draw on float targets, which light needs: it has neither "
            "EXT_color_buffer_float nor EXT_color_buffer_half_float");
    }
    // The same calls under their desktop names.
    glClipControl = glClipControlEXT;
    glEnablei = glEnableiOES;
    glDisablei = glDisableiOES;
    glIsEnabledi = glIsEnablediOES;
    glColorMaski = glColorMaskiOES;
    glBlendFuncSeparateiARB = glBlendFuncSeparateiOES;
    glBlendEquationiARB = glBlendEquationiOES;
    glBlendEquationSeparateiARB = glBlendEquationSeparateiOES;
    // A browser may name an extension whose functions cannot be reached from WebAssembly.
    const bool indexed = GLAD_GL_OES_draw_buffers_indexed != 0 && glIsEnabledi != nullptr;
    return {.flavour = Flavour::Embedded,
            .fullFloats = GLAD_GL_EXT_color_buffer_float != 0 && GLAD_GL_EXT_float_blend != 0 &&
                          GLAD_GL_OES_texture_float_linear != 0,

            .clipControl = GLAD_GL_EXT_clip_control != 0 && glClipControl != nullptr,
            .indexedMasks = indexed,
            .indexedBlending = indexed,
            .pausableFeedback = true};
}

}  // namespace

void loadFunctions(FunctionLoader loader) {
    const auto getString = reinterpret_cast<PFNGLGETSTRINGPROC>(loader("glGetString"));
    const auto* version =
        getString != nullptr ? reinterpret_cast<const char*>(getString(GL_VERSION)) : nullptr;
    if (version == nullptr) throw std::runtime_error("no context of OpenGL 3.3 or OpenGL ES 3.0 is current");

    const bool embedded = std::string_view(version).starts_with("OpenGL ES");
    const auto find = [](void* own, const char* name) { return (*static_cast<FunctionLoader*>(own))(name); };
    if ((embedded ? gladLoadGLES2UserPtr : gladLoadGLUserPtr)(find, &loader) == 0)
        throw std::runtime_error("the functions of OpenGL 3.3 or OpenGL ES 3.0 cannot be loaded");
    loadedFeatures = embedded ? embeddedFeatures() : desktopFeatures();
    wasReset = false;
    loadedFeatures.drawBuffers = stateOf(GL_MAX_DRAW_BUFFERS);
}

int stateOf(unsigned name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

const Features& features() {
    return loadedFeatures;
}

bool contextLost() {
    if (!wasReset && loadedFeatures.desktop() && GLAD_GL_ARB_robustness != 0)
        wasReset = glGetGraphicsResetStatusARB() != GL_NO_ERROR;
    return wasReset;
}

void requireSuccess() {
    const GLenum error = glGetError();
    if (contextLost()) {
        throw std::runtime_error(
            "the graphics driver was reset, so frames were lost; try again, with a smaller size or less "
            "supersampling if it happens again");
    }
    if (error == GL_OUT_OF_MEMORY) throw std::runtime_error("the graphics driver ran out of memory");
    if (error != GL_NO_ERROR)
        throw std::runtime_error(
            fmt::format("the graphics driver failed to draw, with GL error {:#06x}", error));
}

void forgetErrors() {
    // Each call takes one kind of error, and a lost context may give its own for ever.
    constexpr int kKinds = 8;
    for (int i = 0; i < kKinds && glGetError() != GL_NO_ERROR; ++i) continue;
}

std::string rendererName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

}  // namespace arclight::gl
