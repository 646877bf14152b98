#include <array>
#include <cstdlib>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "app/platform/offscreen_context.hpp"

namespace arclight {
namespace {

template <class Function>
Function eglExtension(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

/// A display for each real GPU, unless the user has asked Mesa for its software renderer.
std::vector<EGLDisplay> gpuDisplays() {
    const auto queryDevices = eglExtension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto describe = eglExtension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (queryDevices != nullptr && describe != nullptr && std::getenv("LIBGL_ALWAYS_SOFTWARE") == nullptr)
        queryDevices(devices.size(), devices.data(), &count);

    std::vector<EGLDisplay> displays;
    for (EGLDeviceEXT device : std::span(devices).first(static_cast<std::size_t>(count))) {
        const char* extensions = describe(device, EGL_EXTENSIONS);
        if (extensions == nullptr ||
            std::string_view(extensions).find("_device_software") == std::string_view::npos)
            displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
    }
    return displays;
}

/// Null if the display does not offer it.
EGLContext currentContextOn(EGLDisplay display, gl::Flavour flavour) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return nullptr;
    const bool desktop = flavour == gl::Flavour::Desktop;
    eglBindAPI(desktop ? EGL_OPENGL_API : EGL_OPENGL_ES_API);
    const auto create = [&](EGLint atReset) {
        constexpr std::array<EGLint, 3> kEmbedded{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
        const std::array<EGLint, 9> coreProfile{EGL_CONTEXT_MAJOR_VERSION,
                                                3,
                                                EGL_CONTEXT_MINOR_VERSION,
                                                3,
                                                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
                                                atReset,
                                                EGL_NONE};
        return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                desktop ? coreProfile.data() : kEmbedded.data());
    };
    // A driver that cannot tell of a reset refuses the first.
    EGLContext context = create(EGL_LOSE_CONTEXT_ON_RESET);
    if (context == nullptr) context = create(EGL_NO_RESET_NOTIFICATION);
    if (context != nullptr && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE)
        return context;
    eglTerminate(display);
    return nullptr;
}

}  // namespace

OffscreenContext::OffscreenContext(gl::Flavour flavour) {
    for (EGLDisplay display : gpuDisplays()) {
        if (handle_ == nullptr) handle_ = currentContextOn(display, flavour);
    }
    if (handle_ == nullptr)
        handle_ =
            currentContextOn(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr), flavour);
    if (handle_ == nullptr) {
        throw std::runtime_error(
            "no EGL driver offers OpenGL 3.3; install Mesa (on Debian: libegl-mesa0 and libgl1-mesa-dri)");
    }
    gl::loadFunctions(lookUp);
}

OffscreenContext::Function OffscreenContext::lookUp(const char* name) {
    return eglGetProcAddress(name);
}

OffscreenContext::~OffscreenContext() {
    EGLDisplay display = eglGetCurrentDisplay();
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, handle_);
    eglTerminate(display);
}

}  // namespace arclight
