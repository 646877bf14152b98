#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

struct GLFWwindow;

namespace arclight::editor {

/// What the user did that ImGui does not deal with.
struct WindowEvents {
    std::vector<std::string> chords;  ///< Such as "Ctrl+Shift+S". On macOS, Cmd counts as Ctrl.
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

    /// Asks for enough frames for ImGui to settle: to open a popup, say, and then size it.
    void wake();

    /// Whether there has been no event, and no call to `wake`, for that long.
    [[nodiscard]] bool settled() const { return framesOwed_ == 0; }

    [[nodiscard]] bool minimised() const;

    WindowEvents beginFrame();
    void endFrame();

    void setTitle(const std::string& title);

private:
    /// Notes that there was an event.
    static Window& touch(GLFWwindow* window);
    static void onKey(GLFWwindow* window, int key, int scancode, int action, int modifiers);
    static void onDrop(GLFWwindow* window, int count, const char** paths);

    void followDisplayScale();

    GLFWwindow* window_ = nullptr;
    WindowEvents events_;
    std::vector<int> pressedKeys_;  ///< Since the last frame.
    std::vector<int>
        releasedKeys_;  ///< Those of them that ImGui was shown as down, though they were up again.
    std::string title_;
    float scale_ = 0;
    int framesOwed_ = 1;
    std::chrono::microseconds framePeriod_{0};  ///< 0 where the swap keeps the pace.
    std::chrono::steady_clock::time_point lastSwap_;
};

}  // namespace arclight::editor
