#include "tests/editor/editor_driver.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

/// Xvfb prints the number of the display that it took, once that is ready.
std::string displayOf(const Process& server) {
    REQUIRE(eventually([&] { return server.outSoFar().ends_with('\n'); }));
    return fmt::format(":{}", std::stoi(server.outSoFar()));
}

glm::ivec2 pointIn(const Rect& area, glm::vec2 spot) {
    return area.min + glm::ivec2(glm::vec2(area.size()) * spot);
}

}  // namespace

EditorDriver::EditorDriver(const Folder& folder, const std::string& preset, float scale, Command program)
    : folder_(folder),
      program_(std::move(program)),
      server_({"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0",
               fmt::format("{:.0f}x{:.0f}x24", 1280 * scale, 720 * scale)},
              scratch),
      display_(displayOf(server_)) {
    const Command setScale{"xprop",
                           "-root",
                           "-f",
                           "RESOURCE_MANAGER",
                           "8s",
                           "-set",
                           "RESOURCE_MANAGER",
                           fmt::format("Xft.dpi: {:.0f}", 96 * scale)};
    REQUIRE(run(setScale, scratch, display()).status == 0);
    start(preset);
}

void EditorDriver::start(const std::string& preset) {
    editor_.reset();
    std::filesystem::remove(scratch / "widgets");
    Environment environment = display();
    environment.insert({{"XDG_CONFIG_HOME", scratch / ""},
                        {"ARCLIGHT_WIDGET_MAP", scratch / "widgets"},
                        {"ARCLIGHT_SHADERS", scratch / "shaders"},
                        {"MESA_DEBUG", "1"}});  // Prints GL errors.
    editor_ = std::make_unique<Process>(preset.empty() ? program_ : program_ + Command{preset}, folder_,
                                        environment);
    find("Canvas");
}

void EditorDriver::allowForTitleBar() {
    xdotool({"mousemove", "400", "300"});
    REQUIRE(eventually([&] { return find("Pointer").min.x == 400; }));
    titleBar_ = 300 - find("Pointer").min.y;
}

Environment EditorDriver::display() const {
    // With no session type, GLFW 3.4 looks for the user's Wayland desktop first.
    return {{"DISPLAY", display_}, {"WAYLAND_DISPLAY", ""}, {"XDG_SESSION_TYPE", "x11"}};
}

std::vector<std::pair<std::string, Rect>> EditorDriver::widgets() const {
    std::istringstream lines(scratch.read("widgets"));
    std::vector<std::pair<std::string, Rect>> all;
    glm::vec2 low;
    glm::vec2 high;
    for (std::string name; std::getline(lines >> std::ws, name, '\t') >> low.x >> low.y >> high.x >> high.y;)
        all.emplace_back(name, Rect{low, high});
    return all;
}

std::optional<Rect> EditorDriver::lookUp(const std::string& widget) const {
    for (const auto& [name, area] : widgets()) {
        if (name == widget) return area;
    }
    return std::nullopt;
}

void EditorDriver::waitFor(const std::function<bool()>& condition) const {
    const bool cameTrue = eventually(condition);
    CAPTURE(editor_->errSoFar());  // Read after the wait, so that it tells of a crash.
    REQUIRE(cameTrue);
}

Rect EditorDriver::find(const std::string& widget) const {
    CAPTURE(widget);
    std::optional<Rect> found;
    waitFor([&] { return (found = lookUp(widget)).has_value(); });
    return found.value_or(Rect{});
}

void EditorDriver::waitUntilGone(const std::string& widget) const {
    CAPTURE(widget);
    waitFor([&] { return !lookUp(widget); });
}

void EditorDriver::xdotool(Command arguments) const {
    // With newer keyboard tables, xdotool holds Alt for a function key that it is given by name.
    constexpr int kCodeOfF1 = 67;
    for (int number = 1; number <= 10 && arguments.front() == "key"; ++number)
        std::ranges::replace(arguments, fmt::format("F{}", number), std::to_string(kCodeOfF1 + number - 1));
    arguments.insert(arguments.begin(), "xdotool");
    REQUIRE(run(arguments, scratch, display()).status == 0);
}

void EditorDriver::pointAt(glm::ivec2 point) const {
    xdotool({"mousemove", std::to_string(point.x), std::to_string(point.y + titleBar_)});
    waitFor([&] { return find("Pointer").min == point; });
}

void EditorDriver::pointAt(const Place& place) const {
    // A popup moves in its first frames, so aim until the widget stays under the pointer.
    REQUIRE(eventually([&] {
        const Rect area = find(place.widget);
        pointAt(pointIn(area, place.spot) + 1);
        pointAt(pointIn(area, place.spot));
        return find(place.widget) == area;
    }));
}

void EditorDriver::click(const std::string& widget, glm::vec2 spot, const char* button) const {
    drag({widget, spot}, {}, button);
}

void EditorDriver::clickEach(std::initializer_list<const char*> names) const {
    for (const char* name : names) click(name);
}

void EditorDriver::drag(const Place& from, const Place& to, const char* button) const {
    pointAt(from);
    const glm::ivec2 start = find("Pointer").min;
    const glm::ivec2 end = to.widget.empty() ? start : pointIn(find(to.widget), to.spot);
    xdotool({"mousedown", button});
    find("Held");
    for (int step = 1; step <= 3 && end != start; ++step) pointAt(start + (end - start) * step / 3);
    xdotool({"mouseup", button});
    waitUntilGone("Held");
}

void EditorDriver::press(const std::string& keys) const {
    xdotool({"key", keys});
    // Events arrive in order, so once a later move has been seen, so have the keys.
    const glm::ivec2 here = find("Pointer").min;
    pointAt(here + glm::ivec2(here.x % 2 == 0 ? 1 : -1, 0));
}

void EditorDriver::type(const std::string& text) const {
    find("Typing");
    xdotool({"type", text});
    press("Shift_L");
}

Image EditorDriver::screenshot(const std::string& widget) const {
    const Rect area = find(widget);
    const Outcome grabbed =
        run({"ffmpeg", "-y", "-f", "x11grab", "-draw_mouse", "0", "-probesize", "32", "-video_size",
             fmt::format("{}x{}", area.size().x, area.size().y), "-i",
             fmt::format("{}+{},{}", display_, area.min.x, area.min.y), "-frames:v", "1", "shot.png"},
            scratch);
    REQUIRE(grabbed.status == 0);
    return loadImage(scratch / "shot.png");
}

void EditorDriver::waitForLight(glm::vec2 spot, bool lit) const {
    CAPTURE(spot.x, spot.y, lit);
    REQUIRE(eventually([&] {
        const Image shot = screenshot("Canvas");
        const glm::ivec2 pixel = glm::vec2(shot.size) * spot;
        return lit ? shot.at(pixel.x, pixel.y).b > 200 : shot.at(pixel.x, pixel.y).b < 100;
    }));
}

Scene EditorDriver::saved(const std::string& name) const {
    press("ctrl+s");
    return openPreset(folder_ / name).scene;
}

Value valueIn(Layer layer, const std::string& path) {
    Value found;
    forEachValue(layer, [&](const std::string& leaf, const ParamInfo&, const Value& value) {
        if (leaf == path) found = value;
    });
    return found;
}

}  // namespace arclight::test
