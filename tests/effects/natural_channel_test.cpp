#include <fmt/format.h>

#include "effects/kit/lightning/channel.hpp"
#include "effects/player/registry.hpp"
#include "gfx/base/plane_math.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/channels.hpp"

namespace arclight::test {
namespace {

Scene naturalLayer(std::string_view effect, std::string_view params,
                   const std::vector<Override>& changes = {}) {
    return oneLayer(effect, fmt::format(R"("channel": "natural", {})", params), "", changes);
}

ChannelMeasures measureNatural(double sway, double jaggedness) {
    return measureBolts(naturalLayer(
        "bolt", fmt::format(R"({}, "sway": {}, "jaggedness": {})", kLevelChord, sway, jaggedness)));
}

float furthestApart(const Polyline& a, const Polyline& b) {
    REQUIRE(a.points.size() == b.points.size());
    float most = 0;
    for (std::size_t i = 0; i < a.points.size(); ++i)
        most = std::max(most, glm::distance(a.points[i].position, b.points[i].position));
    return most;
}

TEST_CASE("natural sway sets the offset and leaves the turning alone") {
    const double sway = GENERATE(20, 30, 60, 120);
    const double jaggedness = GENERATE(0.25, 0.5, 0.75);
    const ChannelMeasures narrow = measureNatural(sway, jaggedness);
    const ChannelMeasures wide = measureNatural(2 * sway, jaggedness);
    CAPTURE(sway, jaggedness);
    CHECK(wide.offset / narrow.offset == Approx(2).margin(0.3));
    CHECK(wide.turn / narrow.turn == Approx(1).margin(0.15));
}

TEST_CASE("natural jaggedness sets the turning and leaves the offset alone") {
    const double sway = GENERATE(20, 60, 120, 240);
    const ChannelMeasures calm = measureNatural(sway, 0.25);
    const ChannelMeasures rough = measureNatural(sway, 0.75);
    CAPTURE(sway);
    CHECK(rough.turn / calm.turn >= 1.8);
    CHECK(rough.offset / calm.offset == Approx(1).margin(0.2));
    CHECK(measureNatural(sway, 0).turn < calm.turn / 4);
}

TEST_CASE("a small change to either slider or to an end moves a natural bolt a little") {
    for (int step = 0; step < 60; ++step) {
        const auto at = [&](double sway, double jaggedness, double end) {
            const Chord chord{{0, 0}, {end, 0}};
            DrawList list;
            const ChannelStroke channel = addChannel(chord,
                                                     {.kind = ChannelKind::Natural,
                                                      .sway = static_cast<float>(sway),
                                                      .jaggedness = static_cast<float>(jaggedness)},
                                                     {}, Random(5), list);
            Polyline sampled;
            for (int i = 0; i <= 1024; ++i)
                sampled.points.push_back(channel.pointAt(static_cast<float>(i) / 1024));
            return sampled;
        };
        const double part = step / 60.0;
        CAPTURE(part);
        CHECK(furthestApart(at(240 * part, 0.5, 1000), at(240 * part + 2, 0.5, 1000)) < 6);
        CHECK(furthestApart(at(60, part, 1000), at(60, part + 0.005, 1000)) < 6);
        // The count of corners doubles on the way.
        CHECK(furthestApart(at(60, 0.5, 640 + step), at(60, 0.5, 641 + step)) < 2);
    }
}

TEST_CASE("a wider spacing gives the same natural bolt with fewer points") {
    const Polyline fine = polylinesAt(naturalLayer("bolt", R"("spacing": 2)"), 0).at(0);
    const Polyline coarse = polylinesAt(naturalLayer("bolt", R"("spacing": 32)"), 0).at(0);
    REQUIRE(fine.points.size() - 1 == 16 * (coarse.points.size() - 1));
    for (std::size_t i = 0; i < coarse.points.size(); ++i)
        CHECK(coarse.points[i].position == fine.points[16 * i].position);
}

TEST_CASE("a natural bolt now and then hooks back, and is wider and brighter where it faces the camera") {
    int hooks = 0;
    int knots = 0;
    int points = 0;
    for (int seed = 0; seed < 20; ++seed) {
        const Polyline bolt =
            polylinesAt(naturalLayer("bolt", kLevelChord, {{"seed", std::to_string(seed)}}), 0).at(0);
        for (std::size_t i = 1; i < bolt.points.size(); ++i, ++points) {
            hooks += bolt.points[i].position.x < bolt.points[i - 1].position.x ? 1 : 0;
            knots +=
                bolt.points[i].brightness > 1.5f && bolt.points[i].width > 1.2f * bolt.look.thickness ? 1 : 0;
        }
    }
    CHECK((hooks > 20 && hooks < points / 10));
    CHECK((knots > 20 && knots < points / 10));
}

TEST_CASE("natural branches differ from each other in roughness") {
    const std::vector<Polyline> limbs = polylinesAt(
        naturalLayer("branch", R"("branches_min": 24, "branches_max": 24, "to": [4000, 360])"), 0);
    std::vector<double> turns;
    for (const Polyline& limb : limbs) {
        if (limb.points.size() > 200) turns.push_back(measure(limb).turn);
    }
    REQUIRE(turns.size() > 10);
    CHECK(std::ranges::max(turns) > 1.6 * std::ranges::min(turns));
}

TEST_CASE("a natural bolt draws on smoothly, even through its hooks") {
    const auto drawn = [](double end) {
        return polylinesAt(naturalLayer("bolt", fmt::format(R"("jaggedness": 1, "draw_end": {})", end)), 0)
            .at(0);
    };
    const float whole = lengthOf(drawn(1).points);
    float last = 0;
    for (int step = 1; step <= 200; ++step) {
        const float length = lengthOf(drawn(step / 200.0).points);
        CHECK((length > last && length < last + whole / 30));
        last = length;
    }
}

TEST_CASE("a periodic natural bolt tiles, and one that writhes closes its loop") {
    const Scene scene =
        naturalLayer("bolt", R"("periodic": true, "steady": true, "writhe": 2, "crackle": 1)");
    Player player(scene, {.loop = {0, 120}});
    const Polyline bolt = polylinesAt(player, 17).at(0);
    const std::vector<StrokePoint>& p = bolt.points;
    CHECK(p.front().position.x == Approx(100).margin(0.01));
    CHECK(glm::distance(p.back().position - p.front().position, {1080, 0}) < 0.01f);
    CHECK(p.front().width == p.back().width);
    CHECK(glm::distance(directionOf(p[1].position - p[0].position),
                        directionOf(p.back().position - p[p.size() - 2].position)) < 0.01f);
    CHECK(furthestApart(bolt, polylinesAt(player, 137).at(0)) < 0.01f);
    CHECK(furthestApart(bolt, polylinesAt(player, 18).at(0)) < 15);
    CHECK(furthestApart(bolt, polylinesAt(player, 47).at(0)) > 20);
}

TEST_CASE("with zigzag, a natural bolt's corners take turns") {
    const std::vector<StrokePoint> p =
        polylinesAt(naturalLayer("bolt", R"("zigzag": 1, "spacing": 60, "sway": 10)"), 0).at(0).points;
    const auto turnAt = [&](std::size_t i) {
        return glm::dot(perpendicular(p[i].position - p[i - 1].position), p[i + 1].position - p[i].position);
    };
    REQUIRE(p.size() > 10);
    for (std::size_t i = 2; i + 1 < p.size(); ++i) CHECK(turnAt(i) * turnAt(i - 1) < 0);
}

TEST_CASE("a natural bolt with no length, or a huge one, is finite") {
    const char* params =
        GENERATE(R"("from": [5, 5], "to": [5, 5])", R"("from": [5, 5], "to": [5.001, 5], "periodic": true)",
                 R"("to": [30000, 0], "sway": 4096, "jaggedness": 1, "spacing": 0.25)",
                 R"("sway": 0, "jaggedness": 0, "spacing": 1024)");
    Player player(naturalLayer("bolt", params));
    CHECK(isFinite(player.geometry()));
    CHECK(polylinesAt(player, 0).size() == 1);
}

TEST_CASE("each effect with sway and jaggedness has both channels, and each channel its own defaults") {
    int count = 0;
    for (const Effect& effect : registeredEffects()) {
        const auto jaggedness = findRow(effect.schema, "jaggedness");
        if (!jaggedness) continue;
        ++count;
        const std::string& name = effect.info.name;
        CAPTURE(name);
        CHECK((effect.schema[*jaggedness - 1].key == "sway" && effect.schema[*jaggedness - 1].main &&
               effect.schema[*jaggedness].main));
        const Scene natural = oneLayer(name, R"("channel": "natural")");
        CHECK(std::get<double>(natural.layers[0].params.values[*jaggedness]) == 0.45);
        CHECK((oneLayer(name, "", "", {{"layers.0.params.channel", "natural"}}) == natural));
        CHECK_FALSE(polylinesAt(natural, 10).at(0).sameShapeAs(polylinesAt(oneLayer(name), 10).at(0)));
        // What the file gives stays, though it is the other channel's default.
        CHECK((oneLayer(name, R"("sway": 80)", "", {{"layers.0.params.channel", "natural"}}) ==
               naturalLayer(name, R"("sway": 80)")));
    }
    CHECK(count == 6);
}

}  // namespace
}  // namespace arclight::test
