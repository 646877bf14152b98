#include "app/host/desktop_host.hpp"
#include "effects/player/registry.hpp"
#include "effects/player/survey.hpp"
#include "tests/support/any_value.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

TEST_CASE("time is whole ticks, and a stall is one bounded catch-up") {
    CHECK(tickAt(0.7) == 42);
    CHECK(tickAt(0.0166) == 0);
    Player player(oneLayer("bolt"));
    player.advance(10);
    CHECK(player.tick() == 15);
    player.frame();
    player.advance(-1);
    CHECK(player.tick() == 15);
}

TEST_CASE("random streams are fixed by their keys") {
    // SplitMix64's first output from state 0. If it changes, so does every saved look.
    CHECK(Random(0).bits() == 0xe220a8397b1dcdaf);
    CHECK(Random(1).fork("a").bits() != Random(1).fork("b").bits());
    CHECK(Random(1).fork(2).bits() != Random(2).fork(1).bits());
}

TEST_CASE("a scene takes clicks only if one would fire something") {
    const auto takesClicks = [](const Scene& scene) {
        Player player(scene);
        return Survey(player).takesClicks();
    };
    for (const char* effect : {"bolt", "branch", "smooth", "arc", "path"}) {
        CHECK(takesClicks(oneLayer(effect)));
        CHECK_FALSE(takesClicks(oneLayer(effect, R"("steady": true)")));
    }
    for (const char* effect : {"text", "moving", "flare"}) CHECK_FALSE(takesClicks(oneLayer(effect)));
    CHECK_FALSE(takesClicks(oneLayer("bolt", "", R"("enabled": false)")));
    CHECK(takesClicks(oneLayer("bolt", "", R"("start": 5, "end": 5.1)")));
    CHECK(takesClicks(oneLayer("particles", R"("count": 5)")));
    CHECK_FALSE(takesClicks(oneLayer("particles", R"("count": 0, "rate": 50)")));
}

TEST_CASE("a click strikes at the pointer, and is still there after a seek") {
    Player player(oneLayer("branch", R"("interval": 0)"));
    player.seek(100);
    player.click({300, 200});
    CHECK(polylinesAt(player, 100).empty());
    const Polyline trunk = polylinesAt(player, 101).at(0);
    CHECK(trunk.end() == glm::vec2(300, 200));
    CHECK(polylinesAt(player, 500).empty());
    CHECK(polylinesAt(player, 105).at(0).sameShapeAs(trunk));
}

TEST_CASE("the input log is bounded") {
    InputLog log;
    for (Tick tick = 0; tick < 100'000; ++tick) log.add({.tick = tick});
    CHECK(log.clicksIn({0, 0}).empty());
    CHECK(log.clicksIn({99'999, 99'999}).size() == 1);
}

TEST_CASE("keyframes ease, and their end values hold") {
    const Scene scene = oneLayer("bolt", R"("life": 10, "interval": 0)", R"("keys": {"thickness": [
        {"time": 1, "value": 2}, {"time": 2, "value": 6}, {"time": 3, "value": 10, "ease": "smooth"},
        {"time": 4, "value": 1, "ease": "step"}], "opacity": [{"time": 0, "value": 1}, {"time": 1, "value": 0}]})");
    const auto [tick, width] =
        GENERATE(table<Tick, double>({{0, 2}, {75, 3}, {135, 6.625}, {239, 10}, {240, 1}, {500, 1}}));
    CHECK(polylinesAt(scene, tick).at(0).look.thickness == Approx(width));
    Player player(scene);
    player.seek(15);
    CHECK(player.frame().layers[0].opacity == Approx(0.75));
}

TEST_CASE("in a trail a strike keeps its birth parameters and ignores life") {
    const Scene scene = oneLayer("bolt", R"("life": 0.1, "interval": 0)", R"("trail": 0.5,
        "keys": {"to": [{"time": 0, "value": [900, 0]}, {"time": 1, "value": [0, 900]}]})");
    const Polyline bolt = polylinesAt(scene, 60).at(0);
    CHECK(bolt.end() == glm::vec2(900, 0));
    CHECK(bolt.look.brightness == Approx(0.25));
    CHECK(polylinesAt(scene, 359).size() == 1);
    CHECK(polylinesAt(scene, 360).empty());
}

TEST_CASE("past four million segments a tick the scene is refused") {
    Player player(
        oneLayer("bolt", R"("from": [-32000, 0], "to": [32000, 0], "spacing": 0.25, "interval": 0.001)"));
    CHECK_THROWS_WITH(player.frame(), mentions("4 million segments"));
}

TEST_CASE("any values inside the limits give finite geometry and survive a save") {
    for (const Effect& effect : registeredEffects()) {
        const std::uint32_t tries = effect.info.slow ? 15 : 60;
        std::uint32_t drawn = 0;
        for (std::uint32_t seed = 0; seed < tries; ++seed) {
            CAPTURE(effect.info.name, seed);
            Random random = Random(seed).fork(streamKeyOf(effect.info.name));
            const Scene scene{
                .settings = {.seed = seed}, .layers = {anyLayer(effect, random)}, .host = {desktopHost()}};
            REQUIRE((readPreset(writePreset(scene), desktopHost()).scene == scene));

            Player player(scene);
            player.click({0, 0});
            player.movePointer(glm::vec2(640, 360));
            player.seek(static_cast<Tick>(random.index(8)));
            try {
                for (const LayerFault& fault : player.faults()) throw InputError(fault.cause);
                const Frame& frame = player.geometry();
                REQUIRE(isFinite(frame));
                ++drawn;
            } catch (const InputError& refusal) {
                REQUIRE_THAT(refusal.what(), mentions("limit"));
            }
        }
        CHECK(drawn > tries * 2 / 3);
    }
}

void checkDeclarations(const Schema& schema) {
    for (const ParamInfo& param : schema) {
        CAPTURE(param.key);
        CHECK_FALSE(param.help.empty());
        CHECK(std::ranges::count(schema, param.key, &ParamInfo::key) == 1);
        CHECK((param.limits.min <= param.slider.min && param.slider.max <= param.limits.max));
        checkDeclarations(param.item);
    }
}

TEST_CASE("every effect declares its parameters ifValid") {
    for (const Effect& effect : registeredEffects()) {
        checkDeclarations(effect.schema);
        // A track is found by its key alone.
        for (const ParamInfo& setting : layerTable().schema()) {
            CHECK(std::ranges::count(effect.schema, setting.key, &ParamInfo::key) == 0);
        }
    }
}

TEST_CASE("work that draws nothing counts towards the limits too") {
    Player sparks(oneLayer("text", R"("grid": 2, "chance": 1, "candidates": 1000, "max_distance": 0)",
                           R"("trail": 5)"));
    sparks.seek(tickAt(60));
    CHECK_THROWS_WITH(sparks.geometry(), mentions("steps of work"));

    Player trimmed(
        oneLayer("branch", R"("depth": 5, "branches_min": 32, "branches_max": 32, "draw_end": 0)"));
    CHECK_THROWS_WITH(trimmed.frame(), mentions("4 million segments"));
}

TEST_CASE("a strike that is held through a loop is drawn once") {
    const auto strikesIn = [](const char* params) {
        Player player(oneLayer("bolt", params), {.loop = {0, 60}});
        return polylinesAt(player, 10).size();
    };
    CHECK(strikesIn(R"("interval": 0, "life": 60, "fade_power": 0)") == 1);
    CHECK(strikesIn(R"("interval": 0.5, "life": 60)") == 2);
    CHECK(strikesIn(R"("interval": 0, "life": 1.5)") == 2);  // This one fades on into the next round.
}

}  // namespace
}  // namespace arclight::test
