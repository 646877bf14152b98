#pragma once

#include <chrono>
#include <deque>
#include <filesystem>
#include <string>
#include <vector>

struct GLFWwindow;

namespace arclight::editor {

/// The user's input in one frame that ImGui does not handle.
struct WindowEvents {
    std::vector<std::string> chords;  ///< Key presses, such as "Ctrl+Shift+S". On macOS, Cmd counts as Ctrl.
    std::vector<std::filesystem::path> drops;
    bool closing = false;
};

/// The GLFW window, its GL context and Dear ImGui.
class Window {
public:
    Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Sleeps until the user does something, or the time is up.
    static void waitForInput(double seconds);

    /// Asks for a few more frames, so that ImGui can settle. For example, a popup is opened in one frame and
    /// sized in a later one.
    void wake();

    /// Whether all the frames asked for by events and by `wake` have been drawn.
    [[nodiscard]] bool settled() const { return framesOwed_ == 0; }

    /// Whether the user has done anything within the last moment, and so may be about to do more.
    [[nodiscard]] bool inUse() const;
    [[nodiscard]] bool minimised() const;

    WindowEvents beginFrame();
    void endFrame();

    void setTitle(const std::string& title);

private:
    /// Wakes the Window that owns `window`, and returns it.
    static Window& touch(GLFWwindow* window);
    static void onKey(GLFWwindow* window, int key, int scancode, int action, int modifiers);
    static void onButton(GLFWwindow* window, int button, int action, int modifiers);
    static void onDrop(GLFWwindow* window, int count, const char** paths);

    void followDisplayScale();
    void keepBriefInput();

    GLFWwindow* window_ = nullptr;
    WindowEvents events_;
    std::vector<int> pressedKeys_;  ///< The keys pressed since the last frame.
    /// The keys that were reported to ImGui as down in the last frame, although already released.
    std::vector<int> releasedKeys_;
    std::deque<bool> leftButton_;  ///< Its presses and releases that ImGui has yet to see, in order.
    std::string title_;
    float scale_ = 0;
    int framesOwed_ = 1;
    std::chrono::microseconds framePeriod_{0};  ///< The time between frames, or 0 if vsync sets the pace.
    std::chrono::steady_clock::time_point frameStart_;
    std::chrono::steady_clock::time_point lastTouch_;
    std::chrono::steady_clock::time_point lastSwap_;
};

}  // namespace arclight::editor
