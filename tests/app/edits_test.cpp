#include "app/document/document.hpp"
#include "app/document/layer_edits.hpp"
#include "app/document/value_edits.hpp"
#include "effects/player/registry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

void editAnyValue(Layer& layer, Random& random) {
    std::vector<std::pair<std::string, const ParamInfo*>> targets;
    forEachTrackTarget(layer, [&](const std::string& path, const ParamInfo& param) {
        if (param.animatable) targets.emplace_back(path, &param);
    });
    const auto& [path, param] = targets[random.index(targets.size())];
    Value value = param->defaultValue;
    if (auto* number = std::get_if<double>(&value)) *number = 50 * random.signedUnit();
    if (auto* point = std::get_if<glm::vec2>(&value)) *point *= random.unit();

    const auto anyTick = [&] { return static_cast<Tick>(random.index(4)) * 10; };
    const std::string keyed =
        layer.tracks.empty() ? path : layer.tracks[random.index(layer.tracks.size())].path;
    const Tick tick = anyTick();
    switch (random.index(6)) {
        case 0: toggleKey(layer, path, tick); break;
        case 1: toggleKey(layer, keyed, tick); break;
        case 2: moveKey(layer, keyed, tick, anyTick()); break;
        case 3:
            if (Key* key = findKey(layer, keyed, tick)) key->ease = Ease::Smooth;
            break;
        default: setValue(layer, path, value, tick);
    }
}

void editAnyList(Layer& layer, Random& random) {
    for (std::size_t i = 0; i < layer.params.values.size(); ++i) {
        const auto* items = std::get_if<List>(&layer.params.values[i]);
        if (items == nullptr) continue;
        const std::string& key = layer.effect->schema[i].key;
        if (items->empty() || random.unit() < 0.5f) {
            addListItem(layer, key, kDefaultCanvas);
        } else {
            removeListItem(layer, key, random.index(items->size()));
        }
    }
}

void editAnything(Scene& scene, Random& random) {
    const std::size_t index = random.index(scene.layers.size());
    const std::size_t kind = scene.layers.size() > 6 ? 0 : random.index(24);
    switch (scene.layers.empty() ? 1 : kind) {
        case 0: removeLayer(scene, index); break;
        case 1: addLayer(scene, registeredEffects()[random.index(registeredEffects().size())]); break;
        case 2: duplicateLayer(scene, index); break;
        case 3: pasteLayers(scene, layerAsJson(scene, index)); break;
        case 4: moveLayer(scene, index, random.index(scene.layers.size())); break;
        case 5: scene.layers[index] = nudged(scene.layers[index], 1, random); break;
        case 6: scene.post.bloom = random.unit(); break;
        case 7: scene.exporting.palette.push_back({Color(random.unit())}); break;
        case 8:
        case 9: editAnyList(scene.layers[index], random); break;
        default: editAnyValue(scene.layers[index], random);
    }
}

TEST_CASE("1,000 random edits all undo to the identical JSON, and all redo") {
    Document document = Document::openBuiltIn("night-show");
    Random random(5);
    std::vector<std::string> states{writePreset(document.scene)};
    while (states.size() <= 1000) {
        editAnything(document.scene, random);
        if (!document.commit()) continue;
        states.push_back(writePreset(document.scene));
        if (states.size() % 20 == 0)
            REQUIRE(readPreset(states.back(), registeredEffects()).warnings.size() == 0);
    }
    for (std::size_t i = 1000; i > 0; --i) {
        document.undo();
        REQUIRE((writePreset(document.scene) == states[i - 1]));
    }
    CHECK_FALSE((document.canUndo() || document.modified()));
    for (std::size_t i = 1; i <= 1000; ++i) {
        document.redo();
        REQUIRE((writePreset(document.scene) == states[i]));
    }
    CHECK_FALSE(document.canRedo());
}

TEST_CASE("keyframes stay with their list item") {
    Layer layer = oneLayer("lantern").layers[0];
    toggleKey(layer, "lights.1.color", 0);
    toggleKey(layer, "lights.3.position", 0);
    setValue(layer, "lights.3.position", glm::vec2(1, 2), 30);
    removeListItem(layer, "lights", 1);
    REQUIRE(layer.tracks.size() == 1);
    CHECK(layer.tracks[0].path == "lights.2.position");
    CHECK((layer.tracks[0].valueAt(30) == Value(glm::vec2(1, 2))));
}

TEST_CASE("a bare layer pastes, and a variation picks other shapes for it alone") {
    Scene scene = oneLayer("bolt");
    CHECK(pasteLayers(scene, R"({"effect": "bolt", "id": "bolt-1"})") == 1);
    CHECK_THROWS_AS(pasteLayers(scene, "hello"), InputError);
    Scene varied = scene;
    varied.layers[1].settings.variation = 1;
    CHECK(polylinesAt(varied, 0, 0).at(0).sameShapeAs(polylinesAt(scene, 0, 0).at(0)));
    CHECK_FALSE(polylinesAt(varied, 0, 1).at(0).sameShapeAs(polylinesAt(scene, 0, 1).at(0)));
}

TEST_CASE("a flare that is added with its lightning stays attached to it") {
    Scene scene = sceneFrom(
        R"({"layers": [{"effect": "bolt", "id": "a"}, {"effect": "flare", "params": {"attach": "a"}}]})");
    addLayersOf(scene, scene);
    CHECK(scene.layers.at(2).id != "a");
    Layer flare = scene.layers.at(3);
    std::vector<std::string> attached;
    forEachLayerReference(flare, [&](const std::string& id) {
        if (!id.empty()) attached.push_back(id);
    });
    CHECK(attached == std::vector{scene.layers.at(2).id});
}

}  // namespace
}  // namespace arclight::test
