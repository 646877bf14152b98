// Every path that the parameter tables name, by every way in.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/host/desktop_host.hpp"
#include "effects/api/boundary.hpp"
#include "effects/kit/json/names.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/preset/outline.hpp"
#include "tests/api/game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// A modest value that is not `old`.
Value otherThan(const Value& old, const ParamInfo& param) {
    const auto other = [&](auto first, auto second) {
        return Value(first) == old ? Value(second) : Value(first);
    };
    const double number = std::lerp(param.slider.min, param.slider.max, 0.375);
    switch (param.kind) {
        case Kind::Number: return other(number, param.slider.max);
        case Kind::Integer:
            return other(std::int64_t{std::llround(number)}, std::int64_t{std::llround(number) + 1});
        case Kind::Switch: return other(true, false);
        case Kind::Choice: return other(std::int64_t{0}, std::int64_t{1});
        case Kind::Point2: return glm::vec2(71, 53);
        case Kind::Point3:
        case Kind::Color: return glm::vec3(0.25f, 0.5f, 0.75f);
        case Kind::Ramp: return Curve{{0.25, 0.5}, {1, 0.0, Ease::In}};
        case Kind::Gradient: return Curve{{0.25, glm::vec3(1, 0, 0)}};
        case Kind::File:
            if (param.fileType == FileType::Shader) return std::string("builtin:shaders/portal.fs");
            return std::string(param.fileType == FileType::Font ? "builtin:fonts/sans.ttf"
                                                                : "builtin:art/menu.png");
        default: return std::string("a");
    }
}

/// One layer of the effect, with two items in each list and quick to prepare.
Scene sceneToWalk(const Effect& effect) {
    Scene scene = sceneFrom(
        presetOf(effect.info.name, effect.info.name == "discharge" ? R"("cell": 20, "variants": 1)" : ""));
    for (std::size_t i = 0; i < effect.schema.size(); ++i) {
        Value& value = scene.layers[0].params.values[i];
        if (effect.schema[i].kind == Kind::List)
            value = List(2, defaultRecord(effect.schema[i].item, {320, 180}));
        if (effect.schema[i].kind == Kind::File) value = std::string();
    }
    return scene;
}

/// Writes the value into the preset's JSON as a user would, with every item's field named.
std::string typedInto(const Scene& scene, const std::vector<std::string>& steps, const OrderedJson& value) {
    OrderedJson root = outlineOf(scene).whole();
    OrderedJson* node = &root;
    for (const std::string& step : steps) {
        const std::optional<double> index = parseNumber(step);
        if (!index && !node->is_object()) *node = OrderedJson::object();
        node = index ? &node->at(static_cast<std::size_t>(*index)) : &(*node)[step];
    }
    *node = value;
    return root.dump();
}

/// `steps` are the keys and indexes that lead to the value in a file.
void checkArrives(const Scene& before, const std::vector<std::string>& steps, const OrderedJson& value,
                  const Scene& expected) {
    Override change{.value = value.is_string() ? value.get<std::string>() : value.dump()};
    for (const std::string& step : steps) change.path = childPath(change.path, step);
    CAPTURE(before.layers[0].effect->info.name, change.path, change.value);
    const std::string text = outlineOf(before).whole().dump();
    const std::string wanted = freshText(expected);
    REQUIRE(wanted != freshText(before));
    CHECK(freshText(readPreset(typedInto(before, steps, value), desktopHost()).scene) == wanted);
    CHECK(freshText(readPreset(text, desktopHost(), {&change, 1}).scene) == wanted);

    const InstancePtr instance = play(text);
    if (before.layers[0].effect->info.name == "footage" && steps.back() == "file") {
        CHECK(arclight_set(instance.get(), change.path.c_str(), change.value.c_str()) != ARCLIGHT_OK);
        CHECK_THAT(arclight_error(), mentions("plays no footage"));
        return;
    }
    ok(arclight_set(instance.get(), change.path.c_str(), change.value.c_str()));
    CHECK(freshText(instance->playing.liveScene()) == freshText(withoutGuides(expected)));
}

void checkKeysArrive(Scene scene, const std::string& path, const ParamInfo& param, const Value& old) {
    Scene keyed = scene;
    const Value value = otherThan(old, param);
    keyed.layers[0].tracks = {{path, {{0, old}, {0.5, old}}}};
    const OrderedJson json = valueToJson(param, old);
    checkArrives(scene, {"layers", "0", "keys", path},
                 {{{"time", 0}, {"value", json}}, {{"time", 0.5}, {"value", json}}}, keyed);
    scene = keyed;
    scene.layers[0].tracks[0].keys[1].value = value;
    checkArrives(keyed, {"layers", "0", "keys", path, "1", "value"}, valueToJson(param, value), scene);
}

TEST_CASE("every path of every effect takes its value from a file, from --set and from a game") {
    for (const Effect& effect : registeredEffects()) {
        const Scene scene = sceneToWalk(effect);
        Scene changed = scene;
        forEachLeaf(effect.schema, changed.layers[0].params,
                    [&](const std::string& path, const ParamInfo& param, Value& value) {
                        const Value old = std::exchange(value, otherThan(value, param));
                        checkArrives(scene, split("layers.0.params." + path, "."), valueToJson(param, value),
                                     changed);
                        value = old;
                        if (param.animatable) checkKeysArrive(scene, path, param, old);
                    });
    }
}

template <class Settings>
void checkTableArrives(const std::string& block, const ParamTable<Settings>& table,
                       Settings& (*settingsOf)(Scene&)) {
    const Scene scene = sceneFrom(freshText(sceneToWalk(registeredEffects().front())));
    for (std::size_t i = 0; i < table.schema().size(); ++i) {
        const ParamInfo& param = table.schema()[i];
        if (param.namesLayer) continue;  // Any other text than an id is refused.
        Scene changed = scene;
        Record record = table.pack(settingsOf(changed));
        Value& value = record.values[i];
        value = param.kind == Kind::List ? List(1, defaultRecord(param.item, {})) : otherThan(value, param);
        table.unpack(record, settingsOf(changed));
        checkArrives(scene, split(childPath(block, param.key), "."), valueToJson(param, value), changed);
    }
}

TEST_CASE("so does every path of a scene and of a layer's settings") {
    checkTableArrives<SceneSettings>("", sceneTable(), [](Scene& s) -> auto& { return s.settings; });
    checkTableArrives<Post>("post", postTable(), [](Scene& s) -> auto& { return s.post; });
    checkTableArrives<ExportSettings>("export", exportTable(), [](Scene& s) -> auto& { return s.exporting; });
    checkTableArrives<LayerSettings>("layers.0", layerTable(),
                                     [](Scene& s) -> auto& { return s.layers[0].settings; });
    checkTableArrives<LayerTransform>("layers.0.transform", transformTable(),
                                      [](Scene& s) -> auto& { return s.layers[0].transform; });
    checkTableArrives<Trigger>("layers.0.on", triggerTable(),
                               [](Scene& s) -> auto& { return s.layers[0].on; });

    const Scene scene = sceneFrom(
        R"({"layers": [{"effect": "bolt"}, {"effect": "group", "id": "g"}, {"effect": "bolt", "id": "b"}]})");
    for (const auto& [key, id] : {std::pair("parent", "g"), {"seed_from", "g"}, {"on.layer", "b"}}) {
        Scene changed = scene;
        forEachValue(changed.layers[0],
                     [&, key = key, id = id](const std::string& path, const ParamInfo&, Value& value) {
                         if (path == key) value = std::string(id);
                     });
        checkArrives(scene, split(childPath("layers.0", key), "."), id, changed);
    }
}

}  // namespace
}  // namespace arclight::test
