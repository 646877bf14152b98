// Groups, links, triggers and inputs, as the editor keeps and changes them.
#include <glm/geometric.hpp>

#include "app/document/edits/layer_edits.hpp"
#include "app/document/edits/link_edits.hpp"
#include "app/document/edits/tree_edits.hpp"
#include "effects/scene/scene_graph.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/any_scene.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr const char* kRig = R"({"inputs": [{"name": "aim", "value": [900, 100]}], "layers": [
    {"effect": "path", "id": "main", "bind": {"points.3.position": {"input": "aim"}}},
    {"effect": "group", "id": "hit", "on": {"layer": "main"}},
    {"effect": "bolt", "id": "a", "parent": "hit", "bind": {"to": {"link": "layers.0.params.points.2"}}},
    {"effect": "bolt", "id": "b", "parent": "hit", "seed_from": "a", "bind": {"to": {"link": "layers.2.params.to"}}}]})";

TEST_CASE("a duplicated group's layers name each other, and those outside it as before") {
    Scene scene = sceneFrom(kRig);
    CHECK(duplicateLayers(scene, {"hit"}) == LayerIds{"group-1"});
    const std::span copies = std::span(scene.layers).subspan(2, 3);
    CHECK(copies[0].on.layer == "main");
    CHECK((copies[2].settings.parent == copies[0].id && copies[2].settings.seedFrom == copies[1].id));
    CHECK(copies[2].bindings.at(0).link == "layers." + copies[1].id + ".params.to");
    CHECK(scene.layers[6].bindings.at(0).link == "layers.a.params.to");
}

TEST_CASE("links follow a list's items and a renamed input, and let go of what is deleted") {
    Scene scene = sceneFrom(kRig);
    unlinkListItem(scene, 0, "points", 0);
    removeListItem(scene.layers[0], "points", 0);
    CHECK(scene.layers[2].bindings.at(0).link == "layers.main.params.points.1.position");
    renameInput(scene, 0, "target");
    CHECK(scene.layers[0].bindings.at(0) == Binding{"points.2.position", "target"});
    removeLayers(scene, {"a"});
    ungroup(scene, "hit");
    CHECK((scene.layers[1].bindings.empty() && scene.layers[1].settings == LayerSettings{}));
}

TEST_CASE("adding, moving, pasting and deleting layers leaves any scene valid") {
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Scene scene = anyScene(random);
        addLayersOf(scene, anyScene(random));
        CHECK(scene.inputs.size() == 2);
        for (int round = 0; round < 4; ++round) {
            const auto any = [&] { return scene.layers[random.index(scene.layers.size())].id; };
            pasteLayers(scene, layersAsJson(scene, {any()}));
            const LayerIds copies = duplicateLayers(scene, {any()});
            restack(scene, any(), true);
            removeLayers(scene, round % 2 == 0 ? copies : LayerIds{any()});
            CHECK_NOTHROW(requireValid(scene));
        }
    }
}

TEST_CASE("in the editor a layer is grouped, triggered, bound and wiggled, and its handles follow") {
    const Folder folder;
    folder.write("a.json", R"({"layers": [{"effect": "bolt", "id": "a", "params": {"to": [740, 360]}},
        {"effect": "bolt", "id": "b", "on": {"layer": "a"}},
        {"effect": "group", "id": "g", "transform": {"rotation": 90}}]})");
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.click("Layer");
    editor.click("parent");
    editor.click("g");
    editor.drag({"handle to"}, {"Canvas", {0.5f, 0.25f}});
    const Layer moved = editor.saved("a.json").layers.at(0);
    CHECK(moved.settings.parent == "g");
    CHECK(glm::distance(std::get<glm::vec2>(valueIn(moved, "to")), {460, 360}) < 5);

    editor.click("layer g");
    editor.click("key transform.rotation");
    editor.click("on.layer");
    editor.click("b");
    editor.find("Message");  // That would be a loop.
    editor.click("layer a");
    editor.clickEach({"Effect", "link sway", "Wiggle", "link to", "Make it an input"});
    editor.drag({"handle inputs.to"}, {"Canvas", {0.25f, 0.5f}});
    editor.click("key inputs.to");

    const Scene scene = editor.saved("a.json");
    CHECK(glm::distance(polylinesAt(scene, 0).at(0).end(), {320, 360}) < 5);
    CHECK((scene.tracks.at(0).path == "inputs.to" && scene.layers[0].wiggles.at(0).path == "sway"));
    CHECK((scene.layers[2].on.layer.empty() && scene.layers[2].tracks.at(0).path == "transform.rotation"));
    CHECK(scene.layers[1].on.layer == "a");

    editor.clickEach({"layer b", "link thickness", "menu Link to", "menu a", "Sway", "bound thickness"});
    editor.find("sought sway");
    editor.find("bound to");
    CHECK(editor.saved("a.json").layers[1].bindings.at(0).link == "layers.a.params.sway");
}

}  // namespace
}  // namespace arclight::test
