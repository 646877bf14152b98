// A layer, a group or a scene that runs faster or slower.
#include <fmt/format.h>

#include "effects/player/game/instance.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// A disc whose x is the tick that its keys are read at.
constexpr const char* kClockHand = R"("effect": "shape", "params": {"shape": "disc"},
    "keys": {"position": [{"time": 0, "value": [0, 0]}, {"time": 100, "value": [6000, 0]}]})";

/// Nothing if the layer draws no sprite then.
std::optional<float> handAt(const Scene& scene, Tick tick, std::size_t layer = 0,
                            const Playback& playback = {}) {
    Player player(scene, playback);
    player.seek(tick);
    const std::span sprites = layerIn(player.geometry(), layer).list.sprites();
    return sprites.empty() ? std::nullopt : std::optional(sprites.front().position.x);
}

std::vector<Tick> ticksOf(std::span<const StrikeEvent> events) {
    std::vector<Tick> ticks;
    std::ranges::transform(events, std::back_inserter(ticks), &StrikeEvent::tick);
    return ticks;
}

TEST_CASE("a layer's clock runs faster from its start, with its keys and its end") {
    const Scene scene = sceneFrom(
        fmt::format(R"({{"layers": [{{{}, "start": 1, "end": 2, "time_scale": 2}}]}})", kClockHand));
    CHECK(!handAt(scene, 59));
    CHECK(handAt(scene, 60).value_or(0) == Approx(60));
    CHECK(handAt(scene, 89).value_or(0) == Approx(118));
    CHECK(!handAt(scene, 90));
}

TEST_CASE(
    "the scales of a layer, its groups and the scene multiply, and a child starts by its group's clock") {
    const Scene scene = sceneFrom(fmt::format(R"({{"time_scale": 2, "layers": [
        {{"effect": "group", "id": "g", "start": 1, "time_scale": 3}},
        {{{}, "parent": "g", "start": 0.5, "time_scale": 0.25}}]}})",
                                              kClockHand));
    CHECK(!handAt(scene, 34, 1));
    CHECK(handAt(scene, 35, 1).value_or(0) == Approx(30));
    CHECK(handAt(scene, 45, 1).value_or(0) == Approx(45));
}

TEST_CASE("slow motion is smooth, and a link reads its source by the source's clock") {
    const Scene scene = sceneFrom(fmt::format(R"({{"layers": [{{{}, "id": "slow", "time_scale": 0.1}},
        {{"effect": "shape", "time_scale": 4, "bind": {{"position": {{"link": "layers.slow.params.position"}}}}}}]}})",
                                              kClockHand));
    for (const std::size_t layer : {0U, 1U})
        CHECK(handAt(scene, 33, layer).value_or(0) == Approx(3.3).epsilon(1e-4));
}

TEST_CASE("strikes, plays and markers are heard in real time, and each only once") {
    const Scene scene = sceneFrom(R"({"time_scale": 2, "markers": [{"time": 1, "name": "m"}], "layers": [
        {"effect": "bolt", "id": "b", "time_scale": 0.75, "params": {"interval": 0.5}},
        {"effect": "shape", "on": {"layer": "b", "delay": 0.2}, "end": 0.1}]})");
    Player player(scene);
    std::vector<StrikeEvent> cues;
    for (Tick tick = 0; tick < 50; ++tick) player.addCues({tick, tick}, cues);
    CHECK(ticksOf(cues) == std::vector<Tick>{0, 6, 20, 26, 30, 40, 46});
}

TEST_CASE("a game's strike fires once on any clock, also just before a stop, and then fades") {
    const double scale = GENERATE(0.05, 0.4, 1.0, 2.5, 30.0);
    CAPTURE(scale);
    Instance instance(std::make_shared<Prototype>(
                          oneLayer("bolt", R"("life": 0.1)", fmt::format(R"("time_scale": {})", scale))),
                      PlayMode::Manual, 0);
    instance.advance(7 / 60.0);
    instance.strike({{0, 0}}, {300, 40});
    instance.stop();
    std::size_t heard = instance.takeStrikes().size();
    while (!instance.faded()) {
        REQUIRE(instance.seconds() < 5);
        instance.advance(1 / 60.0);
        heard += instance.takeStrikes().size();
    }
    CHECK(heard == 1);
    CHECK(instance.seconds() - 7 / 60.0 == Approx(0.1 / scale).margin(0.04 + 1 / (60 * scale)));
}

TEST_CASE("a burst keeps its particles, its way and its reach at any speed") {
    const auto placesAt = [](double scale, Tick tick) {
        Player player(oneLayer("particles", R"("count": 9, "rate": 200, "floor": true, "turbulence": 20)",
                               fmt::format(R"("time_scale": {})", scale)));
        player.seek(tick);
        std::vector<glm::vec2> places;
        for (const Sprite& sprite : player.geometry().layers[0].list.sprites())
            places.push_back(sprite.position);
        return places;
    };
    REQUIRE(placesAt(1, 40).size() > 50);
    CHECK(placesAt(40, 1) == placesAt(1, 40));
    CHECK(placesAt(0.01, 4000) == placesAt(1, 40));
}

TEST_CASE("a scale of 0, a negative one or too great a product is refused") {
    for (const char* scale : {"0", "-1", "1000"})
        CHECK_THROWS_WITH(oneLayer("bolt", "", fmt::format(R"("time_scale": {})", scale)),
                          mentions("time_scale"));
    CHECK_THROWS_WITH(
        sceneFrom(R"({"time_scale": 50, "layers": [{"effect": "bolt", "id": "b", "time_scale": 3}]})"),
        mentions("\"b\" passes the limit of 100 times"));
}

TEST_CASE("a game may change a time scale, which applies to all time") {
    Instance instance(
        std::make_shared<Prototype>(sceneFrom(fmt::format(R"({{"layers": [{{{}}}]}})", kClockHand))),
        PlayMode::Endless, 0);
    instance.advance(0.5);
    instance.set("time_scale", std::string("3"));
    CHECK(instance.geometry().layers[0].list.sprites().front().position.x == Approx(90));
}

}  // namespace
}  // namespace arclight::test
