#include "app/editor/shell/window.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <map>
#include <span>
#include <stdexcept>
#include <thread>
#include <utility>

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "app/editor/shell/window_size.hpp"
#include "app/editor/widgets/theme.hpp"
#include "app/platform/system.hpp"
#include "gfx/base/files.hpp"
#include "gfx/gl/context.hpp"

namespace arclight::editor {
namespace {

[[noreturn]] void failToOpen(std::string_view what) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    const std::string message =
        fmt::format("{} ({}).\nRendering needs no window:\n    arclight render default -o lightning.png",
                    what, detail != nullptr ? detail : "no reason given");
    glfwTerminate();
    throw std::runtime_error(message);
}

bool onWayland() {
#if GLFW_VERSION_MAJOR * 100 + GLFW_VERSION_MINOR >= 304
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    // Until 3.4, a build of GLFW serves one window system.
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

/// Null if that fails.
GLFWwindow* openWindowOn(GLFWmonitor* monitor) {
    glm::ivec2 corner(0);
    glm::ivec2 workArea(1280, 720);
    float scale = 1;
    if (monitor != nullptr) {
        glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &workArea.x, &workArea.y);
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
    }
    const glm::ivec2 size = firstWindowSize(workArea, scale, onWayland());
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(size.x, size.y, "Arclight", nullptr, nullptr);
    if (window == nullptr) return nullptr;
    // Left to itself, Windows would let a large window hang over the screen's edge.
    corner += (workArea - size) / 2;
    if (!onWayland()) glfwSetWindowPos(window, corner.x, corner.y);
    glfwShowWindow(window);
    int titleBar = 0;
    glfwGetWindowFrameSize(window, nullptr, &titleBar, nullptr, nullptr);
    if (size.y + 2 * titleBar > workArea.y) glfwMaximizeWindow(window);
    return window;
}

std::string keyName(int key, int scancode) {
    static const std::map<int, std::string> kNames{
        {GLFW_KEY_SPACE, "Space"}, {GLFW_KEY_LEFT, "Left"},  {GLFW_KEY_RIGHT, "Right"},
        {GLFW_KEY_HOME, "Home"},   {GLFW_KEY_END, "End"},    {GLFW_KEY_DELETE, "Delete"},
        {GLFW_KEY_ESCAPE, "Esc"},  {GLFW_KEY_F1, "F1"},      {GLFW_KEY_F2, "F2"},
        {GLFW_KEY_F5, "F5"},       {GLFW_KEY_F6, "F6"},      {GLFW_KEY_UP, "Up"},
        {GLFW_KEY_DOWN, "Down"},   {GLFW_KEY_ENTER, "Enter"}};
    if (key == GLFW_KEY_BACKSPACE) return "Delete";  // That is the key which a Mac calls so.
    if (const auto found = kNames.find(key); found != kNames.end()) return found->second;
    // By the letter on the key, as layouts move them; by its place, if the layout has no Latin letters.
    const char* printed = glfwGetKeyName(key, scancode);
    if (printed != nullptr && printed[0] >= 'a' && printed[0] <= 'z') key = printed[0] - 'a' + 'A';
    return key >= '0' && key <= 'Z' ? std::string(1, static_cast<char>(key)) : "";
}

}  // namespace

Window::Window() {
    prepareWindowSystem();
    if (glfwInit() == GLFW_FALSE) failToOpen("there is no display to open the editor on");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_LOSE_CONTEXT_ON_RESET);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "arclight");  // Leads the desktop to our icon.
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "arclight");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "arclight");
#endif
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    window_ = openWindowOn(glfwGetPrimaryMonitor());
    if (window_ == nullptr) failToOpen("the display cannot open an OpenGL 3.3 window");
    glfwMakeContextCurrent(window_);
    // On Wayland a swap that waits for the display never returns while the window is hidden, which would
    // stall an export. So there we keep the pace ourselves; its compositor never tears.
    glfwSwapInterval(onWayland() ? 0 : 1);
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor(); onWayland()) {
        const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
        framePeriod_ =
            std::chrono::microseconds(1'000'000 / std::max(mode != nullptr ? mode->refreshRate : 0, 60));
    }
    gl::loadFunctions(glfwGetProcAddress);
    glfwSetWindowUserPointer(window_, this);
    glfwSetKeyCallback(window_, onKey);
    glfwSetMouseButtonCallback(window_, onButton);
    glfwSetDropCallback(window_, onDrop);
    const auto onAnything = [](GLFWwindow* window, auto...) { touch(window); };
    glfwSetCharCallback(window_, onAnything);
    glfwSetCursorEnterCallback(window_, onAnything);
    glfwSetCursorPosCallback(window_, onAnything);
    glfwSetScrollCallback(window_, onAnything);
    glfwSetFramebufferSizeCallback(window_, onAnything);
    glfwSetWindowCloseCallback(window_, onAnything);
    glfwSetWindowContentScaleCallback(window_, onAnything);
    glfwSetWindowRefreshCallback(window_, onAnything);

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigWindowsMoveFromTitleBarOnly = true;
    ImGui::GetIO().ConfigDragClickToInputText = true;
    ImGui_ImplGlfw_InitForOpenGL(window_, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

Window& Window::touch(GLFWwindow* window) {
    Window& self = *static_cast<Window*>(glfwGetWindowUserPointer(window));
    self.wake();
    self.lastTouch_ = std::chrono::steady_clock::now();
    return self;
}

bool Window::inUse() const {
    return std::chrono::steady_clock::now() - lastTouch_ < std::chrono::milliseconds(250);
}

void Window::wake() {
    constexpr int kSettlingFrames = 5;
    framesOwed_ = std::max(framesOwed_, kSettlingFrames);
}

void Window::onKey(GLFWwindow* window, int key, int scancode, int action, int modifiers) {
    // Newer versions of ImGui queue keys, and take one in each frame.
    Window& self = touch(window);
    ++self.framesOwed_;
    if (action == GLFW_RELEASE || (action == GLFW_REPEAT && (key < GLFW_KEY_RIGHT || key > GLFW_KEY_UP)))
        return;
    self.pressedKeys_.push_back(key);
    const bool control = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
    const std::string name = keyName(key, scancode);
    if (name.empty() || (modifiers & GLFW_MOD_ALT) != 0) return;
    self.events_.chords.push_back(fmt::format("{}{}{}", control ? "Ctrl+" : "",
                                              (modifiers & GLFW_MOD_SHIFT) != 0 ? "Shift+" : "", name));
}

void Window::onButton(GLFWwindow* window, int button, int action, int /*modifiers*/) {
    Window& self = touch(window);
    ++self.framesOwed_;
    if (button == GLFW_MOUSE_BUTTON_LEFT) self.leftButton_.push_back(action == GLFW_PRESS);
}

void Window::onDrop(GLFWwindow* window, int count, const char** paths) {
    for (const char* path : std::span(paths, static_cast<std::size_t>(count))) {
        touch(window).events_.drops.push_back(toPath(path));
    }
}

void Window::waitForInput(double seconds) {
    glfwWaitEventsTimeout(seconds);
}

bool Window::minimised() const {
    return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE;
}

void Window::followDisplayScale() {
    float scale = 1;
    int width = 0;
    int pixels = 0;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    glfwGetWindowSize(window_, &width, nullptr);
    glfwGetFramebufferSize(window_, &pixels, nullptr);
    if (scale == scale_) return;
    applyTheme(scale, width > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(width) : 1);
    // The back end then uploads the new font.
    if (std::exchange(scale_, scale) > 0) ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

/// Before 1.87, ImGui misses a key or a second click that goes down and up within one slow frame.
void Window::keepBriefInput() {
#if IMGUI_VERSION_NUM < 18700
    const std::span down(ImGui::GetIO().KeysDown);
    std::erase_if(pressedKeys_, [&](int key) {
        // A modifier that we held would stick: their backend reads it on the next key event only.
        return key < 0 || key >= GLFW_KEY_LEFT_SHIFT ||
               std::exchange(down[static_cast<std::size_t>(key)], true);
    });
    for (const int key : std::exchange(releasedKeys_, pressedKeys_)) {
        if (std::ranges::count(pressedKeys_, key) == 0)
            down[static_cast<std::size_t>(key)] = glfwGetKey(window_, key) == GLFW_PRESS;
    }
    if (!leftButton_.empty()) ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] = leftButton_.front();
#endif
    if (!leftButton_.empty()) leftButton_.pop_front();
    pressedKeys_.clear();
}

WindowEvents Window::beginFrame() {
    frameStart_ = std::chrono::steady_clock::now();
    framesOwed_ = std::max(framesOwed_ - 1, 0);
    glfwPollEvents();
    events_.closing = glfwWindowShouldClose(window_) == GLFW_TRUE;
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
    followDisplayScale();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    keepBriefInput();
    ImGui::NewFrame();
    return std::exchange(events_, {});
}

void Window::endFrame() {
    ImGui::Render();
    // Nothing would show, and many drivers hold a hidden window's swap for as long as a second.
    if (minimised()) return;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(0.045f, 0.045f, 0.058f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
    std::this_thread::sleep_until(lastSwap_ + framePeriod_);
    lastSwap_ = std::max(lastSwap_ + framePeriod_, std::chrono::steady_clock::now() - framePeriod_);

    // ImGui sees a double-click's presses two frames apart, so slow frames must not use up its time.
    const std::chrono::duration<float> frame = std::chrono::steady_clock::now() - frameStart_;
    ImGui::GetIO().MouseDoubleClickTime = std::max(0.3f, 3 * frame.count());
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

}  // namespace arclight::editor
