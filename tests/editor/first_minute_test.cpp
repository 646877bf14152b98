#include <fmt/format.h>

#include "app/document/library.hpp"
#include "app/host/desktop_host.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

bool hasWidgetStarting(const EditorDriver& editor, std::string_view start) {
    return std::ranges::any_of(editor.widgets(),
                               [&](const auto& widget) { return widget.first.starts_with(start); });
}

void grab(const EditorDriver& editor, const Place& place) {
    editor.pointAt(place);
    editor.xdotool({"mousedown", "1"});
    editor.find("Held");
}

void letGo(const EditorDriver& editor) {
    editor.xdotool({"mouseup", "1"});
    editor.waitUntilGone("Held");
}

TEST_CASE("start, drag Sway, drag Jaggedness, flip and save") {
    const Folder folder;
    const EditorDriver editor(folder, "");
    CHECK_FALSE(hasWidgetStarting(editor, "handle"));
    CHECK(editor.find("sway").max.y < editor.find("jaggedness").min.y);
    CHECK(editor.find("jaggedness").max.y < editor.find("from").min.y);

    for (const char* key : {"sway", "jaggedness"}) {
        CAPTURE(key);
        grab(editor, {key, {0.2f, 0.5f}});
        // Time stands still while it is held, so only the drag can change the picture.
        editor.pointAt({key, {0.21f, 0.5f}});
        // The screen may lag the pointer by two frames. Moves across the slider wait for those, and change
        // nothing.
        const glm::ivec2 held = editor.find("Pointer").min;
        for (const int down : {1, 2, 0}) editor.pointAt(held + glm::ivec2(0, down));
        const Image before = editor.screenshot("Canvas");
        CHECK(differenceOf(editor.screenshot("Canvas"), before).most == 0);
        // The driver moves twice, and waits for the frame that has seen each move.
        editor.pointAt({key, {0.75f, 0.5f}});
        CHECK(differenceOf(editor.screenshot("Canvas"), before).most > 100);
        CHECK(hasWidgetStarting(editor, fmt::format(R"(Changed "{}")", key)));
        letGo(editor);
        const Image released = editor.screenshot("Canvas");
        CHECK(eventually([&] { return differenceOf(editor.screenshot("Canvas"), released).most > 100; }));
    }

    editor.press("a");
    CHECK(eventually([&] { return hasWidgetStarting(editor, R"(Changed "jaggedness": 0.45)"); }));
    editor.press("a");
    editor.press("ctrl+s");
    editor.click("Save here");
    const Layer layer = editor.saved("sandbox.json").layers.at(0);
    CHECK(std::get<double>(valueIn(layer, "sway")) == Approx(182).margin(8));
    CHECK(std::get<double>(valueIn(layer, "jaggedness")) == Approx(0.75).margin(0.03));
    CHECK(std::ranges::count(folder.read("sandbox.json"), '\n') < 40);

    // What is copied can be pasted as layers.
    editor.click("Copy JSON");
    editor.press("ctrl+v");
    CHECK(editor.saved("sandbox.json").layers.size() == 2);
}

TEST_CASE("each sample is one click from the first screen, even after an edit") {
    const Folder folder;
    const EditorDriver editor(folder, "");
    editor.click("Pause");
    editor.click("sway");
    for (const Sample& sample : std::span(kSamples).subspan(1)) {
        editor.click(std::string("try ") + sample.label);
        editor.find("layer " + openBuiltInPreset(sample.preset).scene.layers.front().id);
    }
    for (std::size_t i = 1; i < kSamples.size(); ++i) editor.press("ctrl+z");
    editor.find("layer bolt");
    editor.find("reset sway");
}

TEST_CASE("while a control is held its layer is lit, and the playhead then comes back") {
    const Folder folder;
    folder.write("a.json", R"({"duration": 4, "layers": [{"effect": "bolt", "id": "a",
        "params": {"interval": 0, "life": 0.1, "sway": 0, "thickness": 8}}]})");
    const EditorDriver editor(folder, "a.json");
    editor.press("h");
    editor.press("End");
    editor.waitForLight({0.3f, 0.5f}, false);
    grab(editor, {"thickness", {0.9f, 0.5f}});
    editor.waitForLight({0.3f, 0.5f});
    letGo(editor);
    editor.waitForLight({0.3f, 0.5f}, false);
}

TEST_CASE("the list of layers shows what each costs in a game, and follows edits") {
    const Folder folder;
    const EditorDriver editor(folder, "chain-hit");
    editor.click("Pause");
    CHECK_FALSE(editor.lookUp("cost chain"));
    editor.press("shift+t");
    editor.find("cost chain");
    editor.click("hide sparks");
    editor.waitUntilGone("cost sparks");
    editor.find("cost embers");
}

TEST_CASE("the viewport can show an effect as a mesh will") {
    const Folder folder;
    folder.write("a.json", R"({"post": {"bloom": 0}, "layers": [
        {"effect": "shape", "params": {"shape": "disc", "position": [320, 360], "radius": 100}},
        {"effect": "shader", "params": {"file": "builtin:shaders/portal.fs", "values": {"centre": [860, 360], "radius": 100, "intensity": 8}}}]})");
    const EditorDriver editor(folder, "a.json");
    const auto isLit = [&](int from, int to) {
        const Image shot = editor.screenshot("Canvas");
        return sumOf(part(shot, {shot.size.x * from / 100, shot.size.y * 45 / 100},
                          {shot.size.x * (to - from) / 100, 4})) > 1000;
    };
    CHECK(eventually([&] { return isLit(20, 30) && isLit(72, 78); }));
    editor.clickEach({"Buffer", "As a mesh"});
    CHECK(eventually([&] { return isLit(20, 30) && !isLit(72, 78); }));
}

TEST_CASE("choosing the other channel converts sway and jaggedness") {
    const Folder folder;
    folder.write("a.json", R"({"layers": [{"effect": "bolt"}]})");
    const EditorDriver editor(folder, "a.json");
    editor.clickEach({"Pause", "Shape", "channel", "natural"});
    const Layer layer = editor.saved("a.json").layers.at(0);
    CHECK(std::get<double>(valueIn(layer, "sway")) == Approx(21).margin(2));
    CHECK(std::get<double>(valueIn(layer, "jaggedness")) == Approx(0.48).margin(0.05));
}

}  // namespace
}  // namespace arclight::test
