#pragma once

#include "gfx/gl/context.hpp"

namespace arclight {

/// A current OpenGL 3.3 context that needs no display: on Linux by EGL, on a real GPU if there is one;
/// elsewhere in a hidden window.
class OffscreenContext {
public:
    /// Throws if the system has no driver for it. The embedded flavour is OpenGL ES 3.0.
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
