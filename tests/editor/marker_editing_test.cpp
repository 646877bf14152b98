// Markers on the timeline, and the controls for latches and spaces.
#include "app/document/edits/marker_edits.hpp"
#include "effects/scene/preset/preset.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

TEST_CASE("edited markers stay in order, and keep their comments") {
    Scene scene = sceneFrom(R"({"version": 3, "markers": [
  {"name": "b", "time": 0.505}, // The thud.
  {"time": 0.1, "name": "a"}
], "layers": []})");
    renameMarker(scene, {"", 0}, "");
    CHECK(moveMarker(scene, {"", 1}, 30) == MarkerRef{"", 1});
    CHECK(writePreset(scene) == scene.source.value->text);

    CHECK(moveMarker(scene, {"", 0}, 60) == MarkerRef{"", 1});
    CHECK(addMarker(scene, "", -5) == MarkerRef{"", 0});
    CHECK(!addMarker(scene, "missing", 0));
    const std::string text = writePreset(scene);
    CHECK_THAT(text, mentions(R"({"name": "b", "time": 0.505}, // The thud.)"));
    CHECK_THAT(text, mentions(R"({"time": 1, "name": "a"})"));
    CHECK(sceneFrom(text).markers == scene.markers);
}

TEST_CASE("in the editor a marker is added, named, dragged and deleted, with undo") {
    const Folder folder;
    folder.write(
        "a.json",
        R"({"duration": 2, "layers": [{"effect": "bolt", "id": "a", "start": 0.5, "params": {"interval": 0}}]})");
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.click("Ruler", {0.5f, 0.5f});
    editor.clickEach({"Add a marker", "On the selected layer"});
    editor.type("thud");
    editor.press("Return");
    editor.find("marker thud");
    editor.waitUntilGone("Marker name");
    CHECK(editor.saved("a.json").layers[0].markers == std::vector<Marker>{{0.5, "thud"}});

    editor.drag({"marker thud"}, {"Markers", {0.75f, 0.5f}});
    CHECK(editor.saved("a.json").layers[0].markers == std::vector<Marker>{{1, "thud"}});
    editor.press("ctrl+z");
    CHECK(editor.saved("a.json").layers[0].markers == std::vector<Marker>{{0.5, "thud"}});

    editor.pointAt({"Markers", {0.1f, 0.5f}});
    // With no pause, both clicks fall within one frame, as a user's do while frames are slow.
    editor.xdotool({"mousedown", "1", "mouseup", "1", "mousedown", "1", "mouseup", "1"});
    editor.type("wind-up");
    editor.press("Return");
    editor.waitUntilGone("Marker name");
    editor.clickEach({"marker thud", "Delete marker"});
    editor.waitUntilGone("marker thud");
    const Scene scene = editor.saved("a.json");
    CHECK(scene.markers == std::vector<Marker>{{0.2, "wind-up"}});
    CHECK(scene.layers[0].markers.empty());
    editor.press("ctrl+z");
    editor.find("marker thud");
}

TEST_CASE("in the editor a binding is latched") {
    const Folder folder;
    folder.write("a.json", R"({"inputs": [{"name": "power", "value": 3}],
        "layers": [{"effect": "bolt", "bind": {"thickness": {"input": "power"}}}]})");
    const EditorDriver editor(folder, "a.json");
    editor.clickEach({"Pause", "Links", "latch"});
    CHECK(editor.saved("a.json").layers[0].bindings.at(0).latch);
}

}  // namespace
}  // namespace arclight::test
