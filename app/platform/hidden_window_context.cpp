#include <stdexcept>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "app/platform/offscreen_context.hpp"
#include "app/platform/system.hpp"

namespace arclight {

OffscreenContext::OffscreenContext(gl::Flavour flavour) {
    prepareWindowSystem();
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    glfwInitHint(GLFW_COCOA_MENUBAR, GLFW_FALSE);
    glfwInit();
    glfwDefaultWindowHints();  // A failed try for OpenGL ES leaves its own.
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_LOSE_CONTEXT_ON_RESET);
    if (flavour == gl::Flavour::Embedded) {
        glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 0);
    }
    GLFWwindow* window = glfwCreateWindow(1, 1, "Arclight", nullptr, nullptr);
    if (window == nullptr) throw std::runtime_error("the graphics driver does not offer OpenGL 3.3");
    handle_ = window;
    glfwMakeContextCurrent(window);
    gl::loadFunctions(lookUp);
}

OffscreenContext::Function OffscreenContext::lookUp(const char* name) {
    return glfwGetProcAddress(name);
}

OffscreenContext::~OffscreenContext() {
    glfwDestroyWindow(static_cast<GLFWwindow*>(handle_));
    glfwTerminate();
}

}  // namespace arclight
