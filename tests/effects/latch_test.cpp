// Bindings that keep the value which each strike was born with.
#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "effects/player/game/instance.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// A bolt that is as thick as the power, and a ring of that radius where it lands.
constexpr const char* kCharged = R"({"duration": 2, "inputs": [{"name": "power", "value": 2}], "layers": [
    {"effect": "bolt", "id": "bolt", "params": {"interval": 0.5, "life": 0.8},
     "bind": {"thickness": {"input": "power", "latch": true}}},
    {"effect": "shape", "id": "ring", "on": {"layer": "bolt"}, "end": 0.8,
     "bind": {"transform.scale": {"input": "power", "latch": true,
                                  "curve": [{"at": 0, "value": [0, 0]}, {"at": 100, "value": [100, 100]}]}}}]})";

Instance chargedInstance(PlayMode mode, const std::vector<Override>& changes = {}) {
    return {std::make_shared<Prototype>(sceneFrom(kCharged, changes)), mode, 0};
}

void setPower(Instance& instance, double power) {
    instance.set("inputs.power", Numbers{{power}, 1});
}

void fireWith(Instance& instance, double power) {
    setPower(instance, power);
    instance.strike(glm::vec2(100, 100), {500, 300});
    setPower(instance, 1);
}

using Sizes = std::vector<long>;

/// Of each strike, oldest first.
Sizes thicknessesIn(const Frame& frame, std::size_t layer = 0) {
    Sizes sizes;
    std::optional<std::uint32_t> strike;
    for (const Stroke& stroke : layerIn(frame, layer).list.strokes()) {
        if (std::exchange(strike, stroke.id) != stroke.id)
            sizes.push_back(std::lround(stroke.look.thickness));
    }
    return sizes;
}

/// As multiples of a ring that is not scaled.
Sizes ringScalesIn(const Frame& frame) {
    Player plain(oneLayer("shape"));
    const float width = plain.frame().layers[0].list.sprites().front().size.x;
    Sizes sizes;
    for (const Sprite& sprite : layerIn(frame, 1).list.sprites())
        sizes.push_back(std::lround(sprite.size.x / width));
    return sizes;
}

TEST_CASE("a strike and its impact keep the power that they were fired with, even within one frame") {
    const double warmUp = GENERATE(0.0, 0.3);
    const bool drawnFirst = GENERATE(false, true);
    const char* trail = GENERATE("0", "0.1");
    Instance instance = chargedInstance(PlayMode::Manual, {{"layers.bolt.trail", trail}});
    instance.advance(warmUp);
    if (drawnFirst) instance.geometry();
    fireWith(instance, 9);
    fireWith(instance, 5);
    for (int frame = 0; frame < 20; ++frame) {
        instance.advance(secondsAt(1));
        const Frame& shown = instance.geometry();
        REQUIRE(thicknessesIn(shown) == Sizes{9, 5});
        REQUIRE(ringScalesIn(shown) == Sizes{9, 5});
        setPower(instance, 1 + frame % 3);
    }
}

TEST_CASE("without a latch they follow the power") {
    Instance instance = chargedInstance(
        PlayMode::Manual,
        {{"layers.bolt.bind.thickness.latch", "false"}, {"layers.ring.bind.transform.scale.latch", "false"}});
    fireWith(instance, 9);
    instance.advance(0.1);
    CHECK(thicknessesIn(instance.geometry()) == Sizes{1});
    CHECK(ringScalesIn(instance.geometry()) == Sizes{1});
}

TEST_CASE("a strike that was fired before anything was set keeps the preset's value") {
    Instance instance = chargedInstance(PlayMode::Manual);
    instance.strike(glm::vec2(100, 100), {500, 300});
    setPower(instance, 7);
    instance.advance(0.1);
    CHECK(thicknessesIn(instance.geometry()) == Sizes{2});
    CHECK(std::get<double>(instance.get("layers.bolt.params.thickness").value) == 7);
}

TEST_CASE("scheduled strikes keep what was set, or keyed, at their birth") {
    Instance instance = chargedInstance(PlayMode::Endless);
    instance.advance(0.25);
    setPower(instance, 6);
    instance.advance(0.3);
    setPower(instance, 3);
    CHECK(thicknessesIn(instance.geometry()) == Sizes{2, 6});
    CHECK(ringScalesIn(instance.geometry()) == Sizes{2, 6});

    // In a loop, the last strike carries its value over the seam.
    Instance keyed = chargedInstance(
        PlayMode::Loop, {{"keys.inputs.power", R"([{"time": 0, "value": 2}, {"time": 2, "value": 10}])"}});
    keyed.seek(2.1);
    CHECK(thicknessesIn(keyed.geometry()) == Sizes{8, 2});
    CHECK(ringScalesIn(keyed.geometry()) == Sizes{8, 2});
}

TEST_CASE("a latched life, strength and burst belong to their strike") {
    const Scene scene = sceneFrom(R"({"inputs": [{"name": "power", "value": 1}], "layers": [
        {"effect": "bolt", "bind": {"life": {"input": "power", "latch": true}, "intensity": {"input": "power", "latch": true}}},
        {"effect": "particles", "params": {"life": 9, "life_jitter": 0}, "bind": {"count": {"input": "power", "latch": true}}}]})");
    Instance instance(std::make_shared<Prototype>(scene), PlayMode::Manual, 0);
    fireWith(instance, 4);
    CHECK(instance.takeStrikes().front().impact.strength == 4);
    instance.advance(3);
    CHECK(thicknessesIn(instance.geometry()).size() == 1);
    CHECK(layerIn(instance.geometry(), 1).list.sprites().size() == 4);
    instance.advance(1.1);
    CHECK(thicknessesIn(instance.geometry()).empty());
}

TEST_CASE("a play within a play keeps the value of the first strike, through a reload too") {
    Scene scene = sceneFrom(R"({"inputs": [{"name": "power", "value": 1}], "layers": [
        {"effect": "bolt", "id": "a"},
        {"effect": "bolt", "id": "b", "on": {"layer": "a", "delay": 0.2}, "params": {"interval": 0}},
        {"effect": "bolt", "on": {"layer": "b", "delay": 0.2}, "params": {"interval": 0},
         "bind": {"thickness": {"input": "power", "latch": true}}}]})");
    const auto prototype = std::make_shared<Prototype>(scene);
    Instance instance(prototype, PlayMode::Manual, 0);
    fireWith(instance, 8);
    instance.advance(0.45);
    CHECK(thicknessesIn(instance.geometry(), 2) == Sizes{8});
    scene.settings.seed = 2;
    prototype->successor = std::make_shared<Prototype>(scene);
    instance.followReloads();
    CHECK(thicknessesIn(instance.geometry(), 2) == Sizes{8});
}

TEST_CASE("a latch on a value that never changes draws the same, with a text's fill drawn once") {
    const std::string effect = GENERATE("bolt", "branch", "arc", "path", "moving", "text");
    const auto sceneWith = [&](bool latch) {
        return sceneFrom(fmt::format(
            R"({{"inputs": [{{"name": "power", "value": 3}}], "layers": [{{"effect": "{}", "trail": 0,
            "params": {{{}}}, "bind": {{"thickness": {{"input": "power", "latch": {}}}}}}}]}})",
            effect, effect == "text" ? R"("text": "A", "fill": 1)" : "", latch));
    };
    Player latched(sceneWith(true));
    Player plain(sceneWith(false));
    const std::vector<Polyline> lines = polylinesAt(plain, 8);
    REQUIRE(!lines.empty());
    CHECK(std::ranges::equal(polylinesAt(latched, 8), lines, &Polyline::sameShapeAs));
    CHECK(latched.frame().layers[0].list.sprites().size() == plain.frame().layers[0].list.sprites().size());
}

TEST_CASE("a latch is saved, and warns where it can do nothing") {
    const Scene scene = sceneFrom(kCharged);
    CHECK(sceneFrom(freshText(scene)).layers[0].bindings.at(0).latch);
    CHECK(Player(scene).warnings().empty());
    CHECK_THROWS_AS(sceneFrom(kCharged, {{"layers.bolt.bind.thickness.latch", "often"}}), InputError);

    const auto warningsWith = [](const std::vector<Override>& changes) {
        std::vector<std::string> paths;
        for (const Note& note : Player(sceneFrom(kCharged, changes)).warnings()) paths.push_back(note.path);
        return paths;
    };
    using Paths = std::vector<std::string>;
    const std::string latched = R"({"input": "power", "latch": true})";
    CHECK(warningsWith({{"layers.ring.on.layer", ""}}) == Paths{"layers.1.bind.transform.scale"});
    CHECK(warningsWith({{"layers.bolt.params.steady", "true"}}) == Paths{"layers.0.bind.thickness"});
    CHECK(warningsWith({{"layers.bolt.bind.interval", latched}}) == Paths{"layers.0.bind.interval"});
    CHECK(warningsWith({{"layers.bolt.bind.opacity", latched}}) == Paths{"layers.0.bind.opacity"});
    CHECK(warningsWith({{"bind.post.bloom", latched}}) == Paths{"bind.post.bloom"});
    CHECK(warningsWith({{"layers.ring.bind.opacity", latched}}).empty());
}

TEST_CASE("resetting the power leaves a thunder strike in flight as it is") {
    const auto prototype = std::make_shared<Prototype>(openBuiltInPreset("thunder-strike").scene);
    Instance reset(prototype, PlayMode::Manual, 0);
    Instance held(prototype, PlayMode::Manual, 0);
    for (Instance* instance : {&reset, &held}) {
        instance->advance(1);
        setPower(*instance, 1);
        instance->strike(glm::vec2(256, 0), {256, 400});
    }
    setPower(reset, 0);
    for (Instance* instance : {&reset, &held}) instance->advance(0.1);
    CHECK(thicknessesIn(reset.geometry(), 7) == thicknessesIn(held.geometry(), 7));
    CHECK((reset.bounds().low == held.bounds().low && reset.bounds().high == held.bounds().high));
    CHECK(!held.bounds().empty());
}

}  // namespace
}  // namespace arclight::test
