#pragma once

#include "gfx/gl/context.hpp"

namespace arclight {

/// An OpenGL 3.3 context for rendering with no visible window, which is made current when constructed. Linux
/// uses EGL, which needs no display, and prefers a real GPU. Other systems use a hidden window.
class OffscreenContext {
public:
    /// Throws if no driver offers that flavour. The embedded flavour is OpenGL ES 3.0.
    explicit OffscreenContext(gl::Flavour flavour = gl::Flavour::Desktop);
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    ~OffscreenContext();

    using Function = void (*)();
    /// Finds a GL function of the current context.
    static Function lookUp(const char* name);

private:
    void* handle_ = nullptr;
};

}  // namespace arclight
