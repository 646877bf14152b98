#include <fmt/format.h>
#include <glm/glm.hpp>

#include "tests/api/game.hpp"
#include "tests/support/catch.hpp"

namespace arclight::test {
namespace {

std::string skinnedBolt(const char* skins) {
    return presetOf("bolt", R"("interval": 0.1, "life": 0.3)", R"("bind": {"color": {"input": "color"}})",
                    fmt::format(R"("inputs": [{{"name": "color", "value": "#00f"}}], "skins": {})", skins));
}

glm::vec3 colorOf(const InstancePtr& instance) {
    const arclight_polyline* lines = nullptr;
    std::size_t count = 0;
    ok(arclight_polylines(instance.get(), &lines, &count));
    REQUIRE(count > 0);
    return {lines->color[0], lines->color[1], lines->color[2]};
}

TEST_CASE("a game lists the skins, and an instance changes skin as it plays") {
    const PresetPtr preset = load(skinnedBolt(
        R"({"red": {"inputs.color": "#f00"}, "green": {"hue": -120}, "old": {"layers.x.hue": 1}})"));
    const char* const* names = nullptr;
    std::size_t count = 0;
    ok(arclight_preset_skins(preset.get(), &names, &count));
    CHECK(std::vector<std::string>(names, names + count) == std::vector<std::string>{"green", "old", "red"});

    const InstancePtr plain = play(preset, ARCLIGHT_ENDLESS, 4);
    const InstancePtr skinned = play(preset, ARCLIGHT_ENDLESS, 4);
    for (const auto& [skin, color] : {std::pair<const char*, glm::vec3>("red", {1, 0, 0}),
                                      {"green", {0, 1, 0}},
                                      {nullptr, {0, 0, 1}},
                                      {"red", {1, 0, 0}}}) {
        for (const InstancePtr* each : {&plain, &skinned}) {
            ok(arclight_strike(each->get(), 5, 5, 90, 70));
            ok(arclight_advance(each->get(), 0.07));
        }
        ok(arclight_set_skin(skinned.get(), skin));
        CHECK(colorOf(skinned) == color);
        CHECK(colorOf(plain) == glm::vec3(0, 0, 1));
        CHECK(linesOf(skinned) == linesOf(plain));
    }

    for (const char* wrong : {"rde", "old"})
        CHECK(arclight_set_skin(skinned.get(), wrong) == ARCLIGHT_BAD_INPUT);
    CHECK_THAT(arclight_error(), mentions("skins.old"));
    CHECK(colorOf(skinned) == glm::vec3(1, 0, 0));

    ok(arclight_set(skinned.get(), "inputs.color", "#ff0"));
    ok(arclight_set_skin(skinned.get(), ""));
    ok(arclight_set_skin(skinned.get(), "red"));
    CHECK(colorOf(skinned) == glm::vec3(1, 1, 0));
    ok(arclight_unset(skinned.get(), "inputs.color"));
    CHECK(colorOf(skinned) == glm::vec3(1, 0, 0));
}

TEST_CASE("a skin outlasts a clone, a reload and its preset") {
    PresetPtr preset = load(skinnedBolt(R"({"a": {"inputs.color": "#f00"}})"));
    const InstancePtr original = play(preset);
    ok(arclight_set_skin(original.get(), "a"));
    arclight_instance* made = nullptr;
    ok(arclight_instance_clone(original.get(), &made));
    const InstancePtr copy(made, arclight_instance_destroy);
    for (const auto& [skins, color] :
         {std::pair("{}", glm::vec3(0, 0, 1)), {R"({"a": {"inputs.color": "#0f0"}})", {0, 1, 0}}}) {
        const std::string json = skinnedBolt(skins);
        ok(arclight_preset_reload(preset.get(), json.data(), json.size()));
        CHECK(colorOf(copy) == color);
    }
    preset.reset();
    CHECK(colorOf(original) == glm::vec3(0, 1, 0));
}

TEST_CASE("a shader that only a skin brings in is counted") {
    CHECK(arclight_preset_shaders(load(skinnedBolt(R"({"a": {"hue": 3}})")).get()) == 0);
    CHECK(arclight_preset_shaders(
              load(skinnedBolt(R"({"a": {"filters": [{"file": "theirs.fs"}]}})")).get()) == 1);
}

}  // namespace
}  // namespace arclight::test
