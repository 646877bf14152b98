// Whole jobs, through the real window.
#include <glm/geometric.hpp>

#include "app/document/edits/value_ref.hpp"
#include "app/host/desktop_host.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// The light in a sheet's first cell, weighed by its alpha.
struct CellLight {
    glm::vec3 color{0};
    glm::vec2 centre{0};  ///< From 0 to 1.
};

CellLight lightIn(const Image& sheet, glm::ivec2 corner, glm::ivec2 size) {
    CellLight light;
    float total = 0;
    for (int i = 0; i < size.x * size.y; ++i) {
        const glm::ivec2 at(i % size.x, i / size.x);
        const glm::vec4 pixel = sheet.at(corner.x + at.x, corner.y + at.y);
        light.color += glm::vec3(pixel) * pixel.a;
        light.centre += glm::vec2(at) / glm::vec2(size) * pixel.g;
        total += pixel.g;
    }
    return {light.color, light.centre / total};
}

TEST_CASE("from an empty scene to a sheet of a bolt whose sparks and ring follow an input") {
    const Folder folder;
    const EditorDriver editor(folder, "bolt");
    editor.click("Pause");
    editor.press("ctrl+n");
    editor.clickEach({"Add", "Bolt", "link to", "Make it an input", "Add", "Sparks", "on.layer", "Bolt",
                      "Add", "Shock ring"});
    editor.click("layer ring", glm::vec2(0.5f), "3");
    editor.clickEach({"menu Play on a strike of", "Bolt"});
    editor.press("ctrl+a");
    editor.click("Group");
    editor.drag({"handle inputs.to"}, {"Canvas", {0.7f, 0.3f}});
    editor.clickEach({"Export…", "Web", "Export to file…", "Save here"});
    editor.find("Exported");
    editor.press("ctrl+s");
    editor.click("Save here");
    editor.waitUntilGone("Save here");

    const Scene scene =
        openPreset(folder / "untitled.json", std::vector<Override>{{"inputs.to", "200,500"}}).scene;
    REQUIRE(scene.layers.size() == 4);
    for (const char* id : {"bolt", "sparks", "ring"})
        CHECK(findLayer(scene, id)->settings.parent == "group-1");
    Player player(scene);
    const auto placeOf = [&](const char* id) {
        return layerIn(player.geometry(), scene.indexOf(id).value_or(0)).list.sprites().front().position;
    };
    CHECK(glm::distance(polylinesAt(player, 31, scene.indexOf("bolt").value_or(0)).back().end(), {200, 500}) <
          1);
    CHECK(glm::distance(placeOf("ring"), {200, 500}) < 1);
    player.seek(1);
    CHECK(glm::distance(placeOf("sparks"), {200, 500}) < 30);

    const Folder other;
    REQUIRE(arclight({"render", folder / "untitled.json", "-o", "untitled-sheet.png"}, other).status == 0);
    CHECK(differenceOf(loadImage(folder / "untitled-sheet.png"), loadImage(other / "untitled-sheet.png"))
              .most <= 1);
}

TEST_CASE("electro-cannon is aimed, recoloured and exported in 7 actions, and again in one") {
    const Folder folder;
    const EditorDriver editor(folder, "electro-cannon");
    editor.drag({"handle inputs.to"}, {"Canvas", {0.3f, 0.2f}});
    editor.click("inputs.color", {0.4f, 0.5f});
    editor.type("ff5010");
    editor.clickEach({"Export…", "Unity", "Export to file…", "Save here"});
    editor.find("Exported");
    const auto firstCell = [&] {
        const Image sheet = loadImage(folder / "electro-cannon-sheet.png");
        return lightIn(sheet, {0, 0}, sheet.size / 8);
    };
    CHECK(firstCell().color.r > 1.3f * firstCell().color.g);
    CHECK(firstCell().centre.x < 0.5f);

    editor.click("Close");
    const std::string before = folder.read("electro-cannon-sheet.json");
    editor.press("ctrl+z");
    editor.press("F5");
    CHECK(eventually([&] { return folder.read("electro-cannon-sheet.json") != before; }));
}

TEST_CASE("what is clicked is selected, and the gizmo moves, turns and scales a selection") {
    const Folder folder;
    folder.write("a.json", R"({"layers": [
        {"effect": "shape", "id": "a", "params": {"shape": "disc", "position": [320, 360], "radius": 40}},
        {"effect": "shape", "id": "b", "params": {"shape": "disc", "position": [960, 360], "radius": 40}}]})");
    const EditorDriver editor(folder, "a.json");
    const auto placeOf = [&](std::size_t layer) {
        Player player(editor.saved("a.json"));
        return layerIn(player.geometry(), layer).list.sprites().front().position;
    };
    editor.clickEach({"Pause", "lock b"});
    editor.drag({"Canvas", {0.75f, 0.5f}}, {"Canvas", {0.75f, 0.9f}});
    editor.click("lock b");
    editor.xdotool({"keydown", "shift"});
    editor.click("Canvas", {0.75f, 0.5f});
    editor.xdotool({"keyup", "shift"});
    editor.click("radius", {0.2f, 0.5f});
    const Scene both = editor.saved("a.json");
    CHECK((valueIn(both.layers[0], "radius") == valueIn(both.layers[1], "radius") &&
           valueIn(both.layers[0], "radius") != Value(40.0)));

    // From the ring's top right to near its bottom right, which snaps to a quarter turn.
    editor.drag({"gizmo Turn"}, {"gizmo Scale", {0.6f, 0.5f}});
    CHECK(glm::distance(placeOf(0), {640, 40}) < 0.5f);
    editor.drag({"gizmo Scale"}, {"gizmo Move", {2.06f, 2.06f}});
    CHECK(glm::distance(placeOf(0), {640, 200}) < 0.5f);
    editor.drag({"gizmo Move"}, {"Canvas", {0.25f, 0.503f}});
    CHECK((glm::distance(placeOf(1), {320, 520}) < 3 && placeOf(1).y == Approx(520).margin(0.2)));
    editor.press("ctrl+z");
    CHECK(glm::distance(placeOf(1), {640, 520}) < 0.5f);
}

TEST_CASE("keys are boxed, stretched, snapped, pasted and curved, and a keyed point shows its path") {
    const Folder folder;
    folder.write("a.json",
                 R"({"duration": 4, "layers": [{"effect": "bolt", "id": "a", "params": {"interval": 3.05},
        "keys": {"to": [{"time": 0.5, "value": [900, 100]}, {"time": 1.5, "value": [1100, 600]}]}}]})");
    const EditorDriver editor(folder, "a.json");
    const auto keys = [&] { return editor.saved("a.json").layers[0].tracks.at(0).keys; };
    editor.click("Pause");
    editor.find("path to");
    editor.drag({"track to", {0.5f, 1.8f}}, {"track to", {0.05f, 0.3f}});
    editor.drag({"Stretch from the end"}, {"Ruler", {0.775f, 0.5f}});
    CHECK((keys().at(0).at == 0.5 && keys().at(1).at == Approx(3.05)));
    editor.press("ctrl+c");
    editor.click("Ruler", {0.25f, 0.5f});
    editor.press("ctrl+v");
    CHECK((keys().size() == 4 && keys().at(1).at == 1));

    editor.clickEach({"Curves", "curve key 2"});
    editor.drag({"curve handle 2.0"}, {"Curve", {0.6f, 0.1f}});
    CHECK(keys().at(2).ease == Ease::Bezier);
    const Rect key = editor.find("curve key 2");
    editor.click("Zoom in");
    editor.click("Zoom out");
    editor.click("Zoom out");
    CHECK(editor.find("curve key 2").min.x < key.min.x - 100);
}

TEST_CASE("playback keeps to the work area") {
    const Folder folder;
    folder.write(
        "a.json",
        R"({"duration": 4, "layers": [{"effect": "shape", "params": {"shape": "disc", "radius": 300}, "start": 1.9, "end": 3.1}]})");
    const EditorDriver editor(folder, "a.json");
    editor.click("Ruler", {0.5f, 0.5f});
    editor.press("b");
    editor.drag({"Work area", {0.99f, 0.5f}}, {"Ruler", {0.6f, 0.5f}});
    editor.clickEach({"Repeat", "Play"});
    editor.find("Idle");
    editor.waitForLight({0.4f, 0.3f});
    editor.press("Home");
    editor.waitForLight({0.4f, 0.3f});
}

TEST_CASE("commands, rows, layers and presets are found by typing") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.press("ctrl+k");
    editor.type("add embers");
    editor.press("Return");
    editor.click("Search values");
    editor.type("floor");
    editor.waitUntilGone("speed");
    CHECK_FALSE(editor.lookUp("floor_y"));
    editor.click("floor", {0.5f, 0.5f});
    editor.find("floor_y");
    editor.clickEach({"Layers menu", "Keep in my layers", "Search layers"});
    editor.type("emb");
    editor.waitUntilGone("layer a");

    editor.clickEach({"Gallery", "category My layers", "add Embers"});
    CHECK(editor.saved("a.json").layers.size() == 3);
    editor.clickEach({"Gallery", "category All", "Search the gallery"});
    editor.type("weapon");
    editor.waitUntilGone("chain-hit");
    const Image poster = editor.screenshot("electro-cannon");
    editor.pointAt({"electro-cannon"});
    const Image hovered = editor.screenshot("electro-cannon");
    CHECK(eventually([&] { return differenceOf(editor.screenshot("electro-cannon"), hovered).most > 100; }));
    editor.pointAt({"category All"});
    CHECK(eventually([&] { return differenceOf(editor.screenshot("electro-cannon"), poster).most < 16; }));
}

}  // namespace
}  // namespace arclight::test
