#include "app/host/desktop_host.hpp"
#include "effects/player/game/instance.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

TEST_CASE("setting and unsetting a plain value neither writes nor parses the preset's JSON") {
    // No scene with this key survives being written and parsed, as the last check shows.
    Scene scene = openBuiltInPreset("thunder-strike").scene;
    scene.unknown.push_back({"tripwire", "{"});
    Instance instance(std::make_shared<Prototype>(scene), PlayMode::Once, 0);
    const auto [path, value] =
        GENERATE(table<std::string, GivenValue>({{"layers.0.enabled", "false"},
                                                 {"layers.0.enabled", Numbers{{0}, 1}},
                                                 {"layers.0.opacity", Numbers{{0.25}, 1}},
                                                 {"layers.0.transform.offset.y", "12"},
                                                 {"layers.0.start", "0.05"},
                                                 {"post.color", "classic"},
                                                 {"export.fps", Numbers{{24}, 1}},
                                                 {"seed", Numbers{{77}, 1}}}));
    CAPTURE(path);
    const Value before = instance.get(path).value;
    instance.set(path, value);
    CHECK(instance.get(path).value != before);
    instance.unset(path);
    CHECK(instance.get(path).value == before);
    CHECK_THROWS(instance.set("layers.0.keys.opacity", "[]"));
}

TEST_CASE("every value has one address, which its path leads to and which spells that path") {
    for (const std::string& name : builtInPresetNames()) {
        Scene scene = openBuiltInPreset(name).scene;
        for (std::size_t i = 0; i < scene.layers.size(); ++i) {
            Layer layer = scene.layers[i];
            forEachValue(layer, [&](const std::string& track, const ParamInfo& row, const Value& value) {
                CAPTURE(name, layer.id, track);
                const Path path = parsePath(scene, fullPath(layer.id, track));
                const Property property = path.property.value_or(Property{});
                REQUIRE((property.info.key == row.key && property.value == value));
                REQUIRE(path.text == fullPath(std::to_string(i), track));
                REQUIRE(isWithin(path.text, rowPath(scene, path.address)));
            });
        }
    }
}

TEST_CASE("numbers that do not suit a value are refused with the reason") {
    Instance instance(std::make_shared<Prototype>(oneLayer("bolt")), PlayMode::Endless, 0);
    const auto set = [&](const char* path, Numbers numbers) { instance.set(path, numbers); };
    CHECK_THROWS_WITH(set("layers.0.opacity", {{2}, 1}), mentions("out of range"));
    CHECK_THROWS_WITH(set("layers.0.opacity", {{std::nan("")}, 1}), mentions("expected a number"));
    CHECK_THROWS_WITH(set("layers.0.params.to", {{1}, 1}), mentions("two numbers"));
    CHECK_THROWS_WITH(set("canvas", {{10.5, 10}, 2}), mentions("whole number"));
    CHECK_THROWS_WITH(set("layers.0.blend", {{7}, 1}), mentions("one of add"));
    CHECK_THROWS_WITH(set("layers.0.sway", {{7}, 1}), mentions("did you mean \"layers.0.params.sway\""));
    set("layers.0.params.color", {{255, 0, 51}, 3});
    CHECK(instance.get("layers.0.params.color").value == Value(Color(1, 0, 0.2f)));
}

}  // namespace
}  // namespace arclight::test
