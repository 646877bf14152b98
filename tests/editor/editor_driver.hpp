#pragma once

#include <memory>
#include <optional>

#include "effects/scene/scene.hpp"
#include "gfx/base/image.hpp"
#include "gfx/base/rect.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {

/// A place in a widget, from (0, 0) to (1, 1).
struct Place {
    std::string widget;
    glm::vec2 spot{0.5f};
};

/// A bolt that is straight, and stays.
constexpr const char* kStillBolt = R"({"duration": 0.5, "layers": [{"effect": "bolt", "id": "a",
    "params": {"interval": 0, "life": 60, "fade_power": 0, "sway": 0, "thickness": 8}}]})";

/// One of a layer's values, by its path.
Value valueIn(Layer layer, const std::string& path);

/// The real editor on a private Xvfb display, worked by xdotool. Every step waits for its result.
class EditorDriver {
public:
    /// The screen is 1280x720 times `scale`, and says that it has that scale.
    EditorDriver(const Folder& folder, const std::string& preset, float scale = 1,
                 Command program = {ARCLIGHT_PROGRAM});

    /// Holds the editor's config folder, `arclight`, and a folder `shaders` that it watches.
    Folder scratch;

    /// Starts a new editor in place of the last. With "" it is given no file.
    void start(const std::string& preset);
    Process& process() { return *editor_; }

    /// Wine counts the pointer from below a title bar, which Xvfb does not draw.
    void allowForTitleBar();

    /// Waits for the widget to be on screen.
    Rect find(const std::string& widget) const;
    /// All that are on screen now.
    [[nodiscard]] std::vector<std::pair<std::string, Rect>> widgets() const;
    [[nodiscard]] std::optional<Rect> lookUp(const std::string& widget) const;
    void waitUntilGone(const std::string& widget) const;

    void pointAt(const Place& place) const;
    void pointAt(glm::ivec2 point) const;
    void click(const std::string& widget, glm::vec2 spot = glm::vec2(0.5f), const char* button = "1") const;
    void drag(const Place& from, const Place& to, const char* button = "1") const;
    void clickEach(std::initializer_list<const char*> names) const;
    void type(const std::string& text) const;
    void xdotool(Command arguments) const;

    /// Returns once the editor has acted on them.
    void press(const std::string& keys) const;

    [[nodiscard]] Image screenshot(const std::string& widget) const;

    /// Waits for the picture to be bright, or dark, at a place on the canvas.
    void waitForLight(glm::vec2 spot, bool lit = true) const;

    /// Saves, and returns the scene that the file then holds.
    Scene saved(const std::string& name) const;

private:
    [[nodiscard]] Environment display() const;
    void waitFor(const std::function<bool()>& condition) const;

    const Folder& folder_;
    Command program_;
    Process server_;
    std::string display_;
    std::unique_ptr<Process> editor_;
    int titleBar_ = 0;
};

}  // namespace arclight::test
