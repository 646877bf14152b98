#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// A straight, upright, white bolt that stays.
constexpr const char* kPillar =
    R"("from": [640, -100], "to": [640, 820], "sway": 0, "glow": 0, "color": "#ffffff", "steady": true)";

Image pillarWith(std::vector<Override> changes) {
    changes.insert(changes.begin(), {{"post.bloom", "0"}, {"post.dither", "false"}});
    return pictureOf(oneLayer("bolt", kPillar, "", changes), 0, {640, 360});
}

TEST_CASE("each glow has its own reach and colour") {
    CHECK(pillarWith({}).at(330, 180) == Rgba8(0, 0, 0, 255));
    const Image picture = pillarWith({{"post.inner_glow", "1"},
                                      {"post.inner_glow_color", "red"},
                                      {"post.outer_glow", "1"},
                                      {"post.outer_glow_color", "blue"}});
    CHECK(picture.at(324, 180).r > picture.at(324, 180).b);
    CHECK((picture.at(380, 180).r <= 1 && picture.at(380, 180).g == 0 && picture.at(380, 180).b > 20));
    CHECK(pillarWith({{"post.inner_glow", "1"}, {"post.inner_glow_reach", "160"}}).at(380, 180).r > 20);
}

TEST_CASE("haze makes a glow patchy, and stronger towards the top") {
    const auto alongHalo = [](const char* key, const char* value) {
        const Image picture = pillarWith({{"post.middle_glow", "1"}, {key, value}});
        std::vector<int> levels;
        for (int y = 60; y < 300; ++y) levels.push_back(picture.at(335, y).b);
        return levels;
    };
    const auto spreadOf = [](const std::vector<int>& levels) {
        return std::ranges::max(levels) - std::ranges::min(levels);
    };
    CHECK(spreadOf(alongHalo("post.haze", "0")) <= 1);
    CHECK(spreadOf(alongHalo("post.haze", "0.6")) > 15);
    const std::vector<int> rising = alongHalo("post.haze_rise", "8");
    CHECK((std::ranges::is_sorted(rising, std::greater()) && spreadOf(rising) > 25));
}

TEST_CASE("a soft edge takes the step out of a bright core, and leaves it white") {
    const auto steepest = [](const char* soft) {
        const Image picture = pictureOf(oneLayer("bolt", kPillar, "",
                                                 {{"post.bloom", "0"},
                                                  {"layers.0.params.intensity", "8"},
                                                  {"layers.0.params.to.x", "660"},
                                                  {"layers.0.params.soft_edge", soft}}));
        CHECK(picture.at(650, 360).r >= 254);
        int most = 0;
        for (int y = 300; y < 400; ++y) {
            for (int x = 640; x < 660; ++x)
                most = std::max(most, std::abs(picture.at(x, y).r - picture.at(x + 1, y).r));
        }
        return most;
    };
    CHECK(steepest("0") > 230);
    CHECK(steepest("1") < 170);
}

constexpr const char* kStorm =
    R"({"effect": "sky", "params": {"horizon": [640, 600], "ceiling": 400, "hills": 0}})";

Scene stormOver(const std::string& layers, std::vector<Override> changes = {}) {
    changes.push_back({"post.bloom", "0"});
    return sceneFrom(fmt::format(R"({{"layers": [{}{}]}})", kStorm, layers), changes);
}

TEST_CASE("a sky is dark until lightning lights it, which goes into its cloud and behind its land") {
    CHECK(sumOf(pictureOf(stormOver(""), 0, {320, 180})) == 0);

    const std::string bolt = fmt::format(R"(, {{"effect": "bolt", "params": {{{}}}}})", kPillar);
    const Image lit = pictureOf(stormOver(bolt), 0, {640, 360});
    CHECK(lit.at(320, 220).r > 240);
    CHECK(std::abs(lit.at(320, 30).r - lit.at(326, 30).r) < 16);
    CHECK(lit.at(320, 340).r < 20);
    // The cloud is brighter than the air beneath it, and brighter near the bolt.
    CHECK(lit.at(360, 50).b > lit.at(360, 250).b + 20);
    CHECK(lit.at(360, 50).b > lit.at(600, 50).b + 40);
    CHECK(pictureOf(stormOver(bolt, {{"layers.0.params.hiding", "0"}}), 0, {640, 360}).at(320, 340).r > 240);

    // A trail lights it too, and art hides it.
    CHECK(pictureOf(stormOver(R"(, {"effect": "bolt", "trail": 0.3})"), 10, {320, 180}).at(160, 20).b > 10);
    CHECK(
        pictureOf(
            stormOver(
                bolt +
                R"(, {"effect": "shape", "params": {"shape": "disc", "mode": "paint", "color": "#000000", "position": [720, 100], "radius": 40}})"),
            0, {640, 360})
            .at(360, 50)
            .b == 0);
}

TEST_CASE("sheet lightning comes and goes, and a windy sky seeks and loops") {
    const Scene scene = stormOver("", {{"layers.0.params.sheet", "1"}, {"layers.0.params.wind", "40"}});
    Rig rig(scene, {64, 36});
    std::vector<double> sums;
    for (Tick tick = 0; tick < 120; tick += 2) sums.push_back(sumOf(rig.show(tick).light()));
    CHECK(std::ranges::max(sums) > 20 * std::ranges::min(sums) + 1);
    CHECK(rig.show(70).picture() == pictureOf(scene, 70, {64, 36}));

    const Scene steady = stormOver(
        "",
        {{"layers.0.params.ambient", "0.3"}, {"layers.0.params.wind", "200"}, {"layers.0.params.rain", "0"}});
    rig.player.setScene(steady, {.loop = {0, 120}});
    const auto change = [&](Tick from, Tick to) {
        const Image first = rig.show(from).picture();
        return differenceOf(first, rig.show(to).picture()).mean;
    };
    CHECK(change(119, 120) < change(0, 60) / 4);
}

}  // namespace
}  // namespace arclight::test
