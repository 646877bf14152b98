// The tree, the gizmo's arithmetic and edits to many keys, with no window.
#include "app/document/edits/curve_edits.hpp"
#include "app/document/edits/key_edits.hpp"
#include "app/document/edits/layer_edits.hpp"
#include "app/document/edits/link_edits.hpp"
#include "app/document/edits/transform_edits.hpp"
#include "app/document/edits/tree_edits.hpp"
#include "app/document/picking.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr const char* kTree = R"({"layers": [
    {"effect": "bolt", "id": "a", "name": "Main Beam", "params": {"from": [100, 100], "to": [300, 100], "sway": 0}},
    {"effect": "group", "id": "g", "transform": {"rotation": 90, "scale": [2, 2], "offset": [10, 0]}},
    {"effect": "bolt", "id": "b", "parent": "g", "params": {"from": [600, 300], "to": [700, 400]}},
    {"effect": "bolt", "id": "c", "on": {"layer": "a"}, "bind": {"sway": {"link": "layers.0.params.sway"}}}]})";

std::string treeTextOf(const Scene& scene, const LayerIds& folded = {}, std::string_view search = {}) {
    std::string text;
    for (const TreeRow& row : listLayers(scene, folded, search))
        text += std::string(static_cast<std::size_t>(row.depth), '>') + scene.layers[row.layer].id + " ";
    return text;
}

bool endsAt(const Scene& scene, const std::string& id, glm::vec2 from, glm::vec2 to, Tick tick = 0) {
    const Polyline line = polylinesAt(scene, tick, scene.indexOf(id).value_or(0)).at(0);
    return glm::distance(line.start(), from) < 0.5f && glm::distance(line.end(), to) < 0.5f;
}

TEST_CASE("the tree lists front first, folds, and finds layers inside folded groups") {
    const Scene scene = sceneFrom(kTree);
    CHECK(treeTextOf(scene) == "c g >b a ");
    CHECK(treeTextOf(scene, {"g"}) == "c g a ");
    CHECK(treeTextOf(scene, {"g"}, "BOLT") == "c g >b a ");
    CHECK(treeTextOf(scene, {}, "beam main") == "a ");
}

TEST_CASE("layers keep their place on the canvas as they are dropped, grouped and ungrouped") {
    Scene scene = sceneFrom(kTree);
    const Polyline inner = polylinesAt(scene, 0, 2).at(0);
    dropLayers(scene, {"a"}, "g", Drop::Inside);
    CHECK(treeTextOf(scene) == "c g >a >b ");
    dropLayers(scene, {"b"}, "c", Drop::Inside);
    CHECK(treeTextOf(scene) == "group-1 >b >c g >a ");
    CHECK_THROWS_AS(dropLayers(scene, {"g"}, "a", Drop::InFront), InputError);
    ungroup(scene, "g");
    dropLayers(scene, {"a"}, "group-1", Drop::InFront);
    CHECK(treeTextOf(scene) == "a group-1 >b >c ");
    CHECK(endsAt(scene, "a", {100, 100}, {300, 100}));
    CHECK(endsAt(scene, "b", inner.start(), inner.end()));
    CHECK(findLayer(scene, "c")->bindings.at(0).link == "layers.a.params.sway");
}

TEST_CASE("what was in a triggered group still plays at the strike") {
    Scene scene = sceneFrom(R"({"layers": [{"effect": "bolt", "id": "a"},
        {"effect": "group", "id": "g", "on": {"layer": "a"}, "start": 0.1, "transform": {"rotation": 40, "offset": [9, 5], "pivot": [50, 60]}},
        {"effect": "bolt", "id": "b", "parent": "g", "transform": {"offset": [30, 0]}}]})");
    const Polyline before = polylinesAt(scene, 6, 2).at(0);
    ungroup(scene, "g");
    CHECK(endsAt(scene, "b", before.start(), before.end(), 6));
}

TEST_CASE("a new id, a paste and a deletion keep links and triggers right") {
    Scene scene = sceneFrom(kTree);
    changeLayerId(scene, 0, "beam");
    CHECK_THROWS_AS(changeLayerId(scene, 0, "b"), InputError);
    CHECK_THROWS_AS(changeLayerId(scene, 0, "2"), InputError);
    const std::vector<Layer> copies = copyLayers(scene, {"c"});
    const Layer pasted = *findLayer(scene, pasteCopies(scene, copies).at(0));
    CHECK((pasted.on.layer == "beam" && pasted.bindings.at(0).link == "layers.beam.params.sway"));

    removeLayers(scene, {"beam", "g"});
    const Layer orphan = *findLayer(scene, pasteCopies(scene, copies).at(0));
    CHECK((orphan.on.layer.empty() && orphan.bindings.empty() && !scene.indexOf("b")));
}

TEST_CASE("a gesture moves, turns and scales what is seen, inside any group") {
    Scene scene = sceneFrom(kTree);
    scene.layers[1].transform.scale.y *= GENERATE(1.0f, -1.0f);
    const Polyline before = polylinesAt(scene, 0, 2).at(0);
    const LayerSpace space{{}, restingTransform(scene, "b"), restingTransform(scene, "g")};
    applyGesture(scene.layers[2], space, 0, {before.start(), {20, 30}, 90, {2, 2}});
    const glm::vec2 start = before.start() + glm::vec2(20, 30);
    CHECK(endsAt(scene, "b", start, start + 2.0f * perpendicular(before.end() - before.start())));
}

TEST_CASE("a move keys only the offset") {
    Layer layer = oneLayer("bolt").layers[0];
    toggleKey(layer, "transform.offset", 0);
    toggleKey(layer, "transform.rotation", 0);
    applyGesture(layer, {}, 30, {.shift = {5, 6}});
    CHECK(layer.tracks.at(0).keys.at(1) == Key{0.5, glm::vec2(5, 6)});
    CHECK(layer.tracks.at(1).keys.size() == 1);
}

TEST_CASE("a layer with one keyed point is moved by it, and turns and grows in place") {
    Scene scene = oneLayer(
        "shape", "",
        R"("keys": {"position": [{"time": 0, "value": [100, 50]}, {"time": 1, "value": [900, 50]}]})");
    Layer& layer = scene.layers[0];
    applyGesture(layer, {}, 60, {.shift = {0, 200}});
    CHECK((layer.tracks.at(0).keys.at(1).value == Value(glm::vec2(900, 250)) &&
           layer.transform.offset == glm::vec2(0)));
    applyGesture(layer, {}, 30, {anchorOf(scene, layer, 30), {0, 0}, 90, {2, 2}});
    Player player(scene);
    for (const auto& [tick, place] : {std::pair(0, glm::vec2(100, 50)), {60, {900, 250}}}) {
        player.seek(tick);
        CHECK(glm::distance(player.geometry().layers[0].list.sprites().front().position, place) < 0.1f);
    }
    CHECK(layer.transform.scale == glm::vec2(2));
}

TEST_CASE("an input moves with the layers that it drives, if all of them move") {
    Scene scene = sceneFrom(R"({"inputs": [{"name": "aim", "value": [10, 0]}], "layers": [
        {"effect": "bolt", "id": "a", "bind": {"to": {"input": "aim"}}}, {"effect": "shape", "id": "b", "bind": {"position": {"input": "aim"}}}]})");
    const Transform motion = Gesture{{0, 0}, {1, 2}, 90, {3, 1}}.matrix({1, 0});
    carryInputs(scene, {"a"}, motion, 0);
    CHECK(scene.inputs[0].value == Value(glm::vec2(10, 0)));
    carryInputs(scene, {"a", "b"}, motion, 0);
    CHECK(scene.inputs[0].value == Value(glm::vec2(1, 32)));
}

TEST_CASE("easing a first key eases the move that starts there") {
    Scene scene =
        oneLayer("bolt", "", R"("keys": {"sway": [{"time": 0, "value": 0}, {"time": 1, "value": 80}]})");
    easeKeys(scene, {{{"bolt-1", "sway"}, 0}}, {.ease = Ease::Out});
    CHECK(scene.layers[0].tracks[0].valueAt(30) == Value(70.0));
}

TEST_CASE("a click picks a bolt through a large shape, and nothing that is locked") {
    Scene scene = sceneFrom(R"({"layers": [{"effect": "bolt", "id": "a", "params": {"sway": 0}},
        {"effect": "group", "id": "g"}, {"effect": "shape", "id": "disc", "parent": "g", "params": {"shape": "disc"}}]})");
    Player player(scene);
    const auto pick = [&](glm::vec2 point) {
        return pickLayer(scene, player.geometry(), point, 8).value_or("none");
    };
    CHECK(pick({640, 364}) == "a");
    CHECK(pick({640, 420}) == "disc");
    CHECK(pick({640, 700}) == "none");
    scene.layers[1].settings.locked = true;
    CHECK(pick({640, 420}) == "none");
}

TEST_CASE("keys of layers with different origins stretch, land on others, and paste") {
    Scene scene = sceneFrom(R"({"layers": [
        {"effect": "bolt", "id": "a", "keys": {"sway": [{"time": 0, "value": 1}, {"time": 1, "value": 2, "ease": "out"}, {"time": 2, "value": 3}]}},
        {"effect": "bolt", "id": "b", "keys": {"glow": [{"time": 0.25, "value": 1}]}}]})");
    const auto clockOf = [](const std::string& id) { return KeyClock{.origin = id == "b" ? 15 : 0}; };
    const ValueRef sway{"a", "sway"};
    const KeySet moved = retimeKeys(scene, {{sway, 0}, {sway, 60}, {{"b", "glow"}, 15}}, {0, 120}, clockOf);
    CHECK(moved == KeySet{{sway, 0}, {sway, 120}, {{"b", "glow"}, 45}});
    CHECK(scene.layers[0].tracks[0].keys == Curve{{0, 1.0}, {2, 2.0, Ease::Out}});

    pasteKeys(scene, copyKeys(scene, {{sway, 0}, {sway, 120}}, clockOf), 45, "b", clockOf);
    CHECK(scene.layers[1].tracks.at(1) == Track{"sway", {{0.5, 1.0}, {2.5, 2.0, Ease::Out}}});
    removeKeys(scene, moved);
    CHECK((scene.layers[0].tracks.empty() && scene.layers[1].tracks.size() == 1));
}

TEST_CASE("keys that move in among others stay in order, and those that are deleted leave the rest") {
    Scene scene = sceneFrom(R"({"layers": [{"effect": "bolt", "id": "a"}]})");
    scene.layers[0].tracks = {{"sway", {{0, 0.0}, {1, 1.0}, {2, 2.0}, {3, 3.0}, {4, 4.0}}}};
    const ValueRef sway{"a", "sway"};
    retimeKeys(scene, {{sway, 0}, {sway, 60}, {sway, 240}}, {150, 270},
               [](const std::string&) { return KeyClock{}; });
    CHECK(scene.layers[0].tracks[0].keys == Curve{{2, 2.0}, {2.5, 0.0}, {3, 1.0}, {4.5, 4.0}});
    removeKeys(scene, {{sway, 120}, {sway, 180}, {sway, 999}});
    CHECK(scene.layers[0].tracks[0].keys == Curve{{2.5, 0.0}, {4.5, 4.0}});
}

TEST_CASE("each ease's handles draw the same curve") {
    for (const Ease ease : {Ease::Linear, Ease::Smooth, Ease::In, Ease::Out}) {
        const Curve named{{0, 0.0}, {1, 1.0, ease}};
        const Curve handled{{0, 0.0}, {1, 1.0, Ease::Bezier, handlesOf(named[1]).value_or(glm::vec4(0))}};
        for (const double at : {0.1, 0.4, 0.85})
            CHECK(std::get<double>(sample(handled, at)) ==
                  Approx(std::get<double>(sample(named, at))).margin(1e-5));
    }
}

}  // namespace
}  // namespace arclight::test
