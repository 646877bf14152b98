#include <glm/geometric.hpp>

#include "app/host/desktop_host.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

double numberIn(const Scene& scene, const std::string& path) {
    return std::get<double>(valueIn(scene.layers.at(0), path));
}

TEST_CASE("dragging the sway slider reshapes the bolt, saves, and is one step to undo") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.find("Idle");
    const Image before = editor.screenshot("Canvas");

    editor.drag({"sway", {0.3f, 0.5f}}, {"sway", {0.75f, 0.5f}});
    CHECK(eventually([&] { return differenceOf(editor.screenshot("Canvas"), before).most > 100; }));
    CHECK(numberIn(editor.saved("a.json"), "sway") == Approx(90).margin(6));
    editor.press("ctrl+z");
    CHECK(numberIn(editor.saved("a.json"), "sway") == 0);
    editor.click("reset sway");
    CHECK(numberIn(editor.saved("a.json"), "sway") == 80);
}

TEST_CASE("a typed value may pass the slider's range, and a decimal comma is refused") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.xdotool({"keydown", "ctrl"});
    editor.click("sway");
    editor.xdotool({"keyup", "ctrl"});
    editor.type("1001/2");
    editor.press("Return");
    editor.waitUntilGone("Set");
    CHECK(numberIn(editor.saved("a.json"), "sway") == 500.5);

    editor.xdotool({"keydown", "ctrl"});
    editor.click("sway");
    editor.xdotool({"keyup", "ctrl"});
    editor.type("0,5");
    editor.click("Set");
    editor.find("Not a number");
    editor.press("Escape");
    editor.waitUntilGone("Set");
    CHECK(numberIn(editor.saved("a.json"), "sway") == 500.5);
}

TEST_CASE("from the gallery to an exported loop, by way of a handle and two keyframes") {
    const Folder folder;
    const EditorDriver editor(folder, "default");
    editor.click("Pause");
    editor.click("Gallery");
    editor.clickEach({"category Basics", "bolt"});
    editor.find("layer bolt-1");

    editor.drag({"handle to"}, {"Canvas", {0.75f, 0.25f}});
    editor.click("key sway");
    editor.click("Ruler");
    editor.click("sway", {0.8f, 0.5f});
    editor.press("ctrl+z");
    editor.press("ctrl+s");
    editor.click("Save here");
    CHECK(openPreset(folder / "bolt.json").scene.layers[0].tracks.at(0).keys.size() == 1);
    editor.press("ctrl+shift+z");

    const Layer layer = editor.saved("bolt.json").layers.at(0);
    CHECK(glm::distance(std::get<glm::vec2>(valueIn(layer, "to")), {960, 180}) < 5);
    const std::vector<Key>& keys = layer.tracks.at(0).keys;
    REQUIRE(keys.size() == 2);
    CHECK((keys[0].at == 0 && keys[0].value == valueIn(openBuiltInPreset("bolt").scene.layers[0], "sway") &&
           keys[1].at == 1));
    CHECK(std::get<double>(keys[1].value) == Approx(102).margin(6));

    editor.click("Export…");
    editor.click("loop");
    editor.click("fps", {0.01f, 0.5f});
    editor.click("Export to file…");
    editor.click("Save here");
    editor.find("Exported");
    editor.press("ctrl+s");
    const Folder other;
    REQUIRE(arclight({"render", folder / "bolt.json", "--sheet", "-o", "bolt-sheet.png"}, other).status == 0);
    CHECK(differenceOf(loadImage(folder / "bolt-sheet.png"), loadImage(other / "bolt-sheet.png")).most <= 1);
    CHECK_THAT(folder.read("bolt-sheet.json"), mentions(R"("loop": true)"));
}

TEST_CASE("stopping an export leaves nothing behind") {
    const Folder folder;
    folder.write("a.json",
                 R"({"duration": 3000, "export": {"size": [160, 90]}, "layers": [{"effect": "bolt"}]})");
    const EditorDriver editor(folder, "a.json");
    editor.click("Export…");
    editor.click("Format");
    editor.click("PNG sequence");
    editor.click("Export to file…");
    editor.click("Save here");
    REQUIRE(eventually([&] { return folder.names().size() > 3; }));
    editor.click("Stop");
    editor.find("Export failed");
    CHECK(folder.names().size() == 1);
}

TEST_CASE("keyframes and layer times are edited on the timeline, which marks flashes") {
    const Folder folder;
    folder.write(
        "a.json",
        R"({"layers": [{"effect": "bolt", "id": "a", "params": {"thickness": 60, "interval": 0.15, "life": 0.05},
        "keys": {"sway": [{"time": 0, "value": 1}, {"time": 1, "value": 2}]}}]})");
    const EditorDriver editor(folder, "a.json");
    editor.clickEach({"Pause", "Snap"});
    editor.find("Flash failure");

    editor.drag({"track sway"}, {"track sway", {0.75f, 0.5f}});
    editor.click("track sway", {0.75f, 0.5f}, "3");
    editor.click("Smooth");
    editor.drag({"bar a", {0.002f, 0.5f}}, {"Ruler", {0.25f, 0.5f}});
    editor.drag({"bar a", {0.998f, 0.5f}}, {"Ruler", {0.4f, 0.5f}});
    const Layer layer = editor.saved("a.json").layers.at(0);
    CHECK((layer.tracks.at(0).keys.at(1).at == 1.5 && layer.tracks[0].keys[1].ease == Ease::Smooth));
    CHECK((layer.settings.start == 0.5 && layer.settings.end == 0.8));
    editor.find("Idle");
    editor.waitUntilGone("Flash failure");

    editor.click("track sway", {0.75f, 0.5f});
    editor.press("Delete");
    CHECK(editor.saved("a.json").layers.at(0).tracks.at(0).keys.size() == 1);

    // This is the key that a Mac calls delete.
    editor.click("layer a");
    editor.press("BackSpace");
    CHECK(editor.saved("a.json").layers.empty());
}

TEST_CASE("layers are added, copied, renamed, reordered, hidden, soloed and deleted") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.press("ctrl+c");
    editor.clickEach({"Add", "menu An effect at its defaults", "flare"});
    editor.click("solo flare-1");
    editor.waitForLight({0.8f, 0.5f}, false);
    editor.click("solo flare-1");
    editor.waitForLight({0.8f, 0.5f});

    editor.clickEach({"Elements", "remove elements.0"});
    editor.press("F2");
    editor.type("Sun ##%s");
    editor.click("hide a");
    editor.drag({"layer flare-1"}, {"layer a", {0.5f, 0.9f}});
    editor.press("ctrl+v");
    editor.click("Duplicate");
    editor.click("layer bolt-1");
    editor.click("Delete");

    const Scene scene = editor.saved("a.json");
    REQUIRE(scene.layers.size() == 3);
    CHECK(scene.layers[0].settings.name == "Sun ##%s");
    CHECK(valueIn(scene.layers[0], "elements.0.offset") == Value(0.5));
    CHECK((scene.layers[1].id == "a" && !scene.layers[1].settings.enabled));
    CHECK((scene.layers[2].id == "bolt-2" && scene.layers[2].params == scene.layers[1].params));
}

TEST_CASE("a click adopts a variation") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.click("Variations");
    editor.click("take 5");
    CHECK(editor.saved("a.json").layers.at(0).settings.variation == 5);
    editor.click("Variations");
    editor.click("By nudging");
    editor.click("take 9");
    CHECK(numberIn(editor.saved("a.json"), "thickness") != 8);
}

}  // namespace
}  // namespace arclight::test
