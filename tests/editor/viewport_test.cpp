#include <glm/geometric.hpp>

#include "effects/kit/camera.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

TEST_CASE("a Ctrl+click strikes at the pointer, and in play mode a flare follows it") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.waitForLight({0.75f, 0.125f}, false);
    editor.xdotool({"keydown", "ctrl"});
    editor.click("Canvas", {0.76f, 0.119f});
    editor.xdotool({"keyup", "ctrl"});
    editor.waitForLight({0.75f, 0.125f});

    editor.clickEach({"Add", "Flare"});
    editor.click("Play mode");
    editor.pointAt({"Canvas", {0.2f, 0.8f}});
    editor.waitForLight({0.2f, 0.8f});
}

TEST_CASE("the GPU's time in each pass is shown on request") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    editor.press("t");
    CHECK(editor.find("Tone map time").size().x > 0);
    editor.press("t");
    editor.waitUntilGone("Tone map time");
}

TEST_CASE("handles sit under the pointer at any display scale, zoom and pan") {
    const float scale = GENERATE(1.25f, 2.0f);
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json", scale);
    editor.click("Pause");
    CHECK(editor.find("sway").size().y == Approx(22 * scale).margin(1.5));

    const Rect fitted = editor.find("Canvas");
    editor.pointAt({"handle to"});
    editor.xdotool({"click", "4"});
    REQUIRE(eventually([&] { return editor.find("Canvas").size().x > fitted.size().x; }));
    const Rect zoomed = editor.find("Canvas");
    editor.drag({"Canvas"}, {"Canvas", {0.55f, 0.5f}}, "2");
    CHECK(editor.find("Canvas").min.x > zoomed.min.x);

    editor.drag({"handle to"}, {"Canvas", {0.6f, 0.3f}});
    const Rect handle = editor.find("handle to");
    CHECK(glm::distance(glm::vec2(handle.min + handle.max) / 2.0f, glm::vec2(editor.find("Pointer").min)) <
          3);
    CHECK(glm::distance(std::get<glm::vec2>(valueIn(editor.saved("a.json").layers.at(0), "to")), {768, 216}) <
          4);
    editor.click("Fit");
    CHECK(eventually([&] { return editor.find("Canvas") == fitted; }));
}

TEST_CASE("obstacles and paths are drawn with the pointer") {
    const Folder folder;
    folder.write("a.json",
                 R"({"duration": 0.3, "layers": [{"effect": "discharge", "params": {"cell": 12}}]})");
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.click("Draw");
    editor.drag({"Canvas", {0.25f, 0.4f}}, {"Canvas", {0.75f, 0.5f}});
    editor.clickEach({"Add", "Along a path"});
    editor.drag({"Canvas", {0.1f, 0.8f}}, {"Canvas", {0.9f, 0.2f}});
    editor.find("Idle");
    const Scene scene = editor.saved("a.json");
    CHECK(glm::distance(std::get<glm::vec2>(valueIn(scene.layers.at(0), "shapes.0.from")), {320, 288}) < 4);
    CHECK(glm::distance(std::get<glm::vec2>(valueIn(scene.layers.at(0), "shapes.0.to")), {960, 360}) < 4);
    CHECK(glm::distance(polylinesAt(scene, 0, 1).at(0).start(), {128, 576}) < 4);
    CHECK(glm::distance(polylinesAt(scene, 0, 1).at(0).end(), {1152, 144}) < 4);
}

TEST_CASE("an arc's camera orbits, and its ends are dragged in space") {
    const Folder folder;
    folder.write("a.json", R"({"duration": 0.2, "layers": [{"effect": "arc"}]})");
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.drag({"Canvas", {0.3f, 0.2f}}, {"Canvas", {0.45f, 0.3f}});
    editor.drag({"handle from"}, {"Canvas", {0.25f, 0.75f}});
    const Layer layer = editor.saved("a.json").layers.at(0);
    CHECK(std::get<double>(valueIn(layer, "yaw")) > 20);
    CHECK(std::get<double>(valueIn(layer, "pitch")) > 5);
    const auto shown =
        Camera(orbitIn(layer.params, layer.effect->rowWith(Role::Camera).value_or(0)), kDefaultCanvas)
            .project(std::get<glm::vec3>(valueIn(layer, "from")));
    CHECK(glm::distance(shown.value_or(glm::vec2(0)), {320, 540}) < 6);
}

TEST_CASE("the viewport shows buffers, backdrops and pixel art") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.click("Buffer");
    editor.click("Trail buffers");
    editor.waitForLight({0.5f, 0.5f}, false);
    editor.click("Buffer");
    editor.click("Final picture");
    editor.waitForLight({0.5f, 0.5f});

    saveImage(folder / "blue.png", Image({2, 2}, {0, 0, 255, 255}));
    editor.click("Backdrop");
    editor.click("Over image…");
    editor.type("blue.png");
    editor.click("Choose");
    editor.waitForLight({0.5f, 0.1f});

    editor.click("Scene");
    editor.click("Light");
    editor.click("pixel_size", {0.99f, 0.5f});
    const auto showsBlocks = [&] {
        const Image shot = editor.screenshot("Canvas");
        int steps = 0;
        for (int y = shot.size.y / 2 - 16; y < shot.size.y / 2 + 16; ++y) {
            if (shot.at(200, y) != shot.at(200, y + 1)) ++steps;
        }
        return steps > 0 && steps <= 5;
    };
    CHECK(eventually(showsBlocks));
}

TEST_CASE("the window survives being hidden and shrunk to 1x1, with no GL error") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    EditorDriver editor(folder, "a.json");
    const Rect canvas = editor.find("Canvas");
    const auto onWindow = [&](Command action) {
        action.insert(action.begin(), {"search", "--name", "Arclight"});
        editor.xdotool(action);
    };
    onWindow({"windowunmap", "--sync"});
    for (const int side : {1, 40, 300}) {
        onWindow({"windowsize", std::to_string(side), std::to_string(side), "windowmap"});
        REQUIRE(eventually([&] { return editor.find("Window").size().x == side; }));
    }
    onWindow({"windowsize", "1280", "720"});
    REQUIRE(eventually([&] { return editor.find("Canvas") == canvas; }));
    editor.waitForLight({0.5f, 0.5f});

    editor.pointAt({"Canvas"});
    editor.xdotool({"key", "ctrl+q"});
    const Outcome outcome = editor.process().wait();
    CHECK(outcome.status == 0);
    CAPTURE(outcome.err);
    CHECK(outcome.err.empty());
}

}  // namespace
}  // namespace arclight::test
