// What all lightning shares: core colour, ramps, steady strikes and the toon stroke.
#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "effects/player/registry.hpp"
#include "gfx/base/plane_math.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// From (20, 50) to (180, 50), for a second.
Scene levelBolt(const std::string& params, const std::string& layer = R"("opacity": 1)") {
    return sceneFrom(fmt::format(
        R"({{"canvas": [200, 100], "post": {{"bloom": 0, "dither": false}}, "layers": [{{"effect": "bolt", {},
        "params": {{"from": [20, 50], "to": [180, 50], "sway": 0, "interval": 0, "life": 1, "fade_power": 0, {}}}}}]}})",
        layer, params));
}

void forEachLightning(const std::function<void(const std::function<Scene(const std::string&)>&)>& check) {
    for (const Effect& effect : registeredEffects()) {
        if (!effect.info.isLightning()) continue;
        CAPTURE(effect.info.name);
        check([&](const std::string& params) {
            return oneLayer(
                effect.info.name,
                params + (effect.info.slow ? R"(, "cell": 40, "variants": 1, "leader_time": 0, "strokes": 1)"
                                           : ""),
                R"("trail": 0)");
        });
    }
}

TEST_CASE("the core takes its own colour, inside a halo of the other") {
    const std::string stroke = GENERATE("ribbon", "sprites");
    const Scene scene = levelBolt(
        fmt::format(R"("stroke": "{}", "thickness": 4, "color": "#00f", "core_color": "#f00")", stroke));
    const HdrImage light = Rig(scene).show(0).light();
    CHECK(light.at(100, 50).r > 2 * light.at(100, 50).b);
    CHECK((light.at(100, 58).r == 0 && light.at(100, 58).b > 0.01f));
    CHECK(Rig(sceneFrom(writePreset(scene), {{"layers.0.params.core_color", ""}}))
              .show(0)
              .light()
              .at(100, 50)
              .r == 0);
}

TEST_CASE(
    "a colour runs along the whole bolt, whatever its stroke, blend or trail, and however little is drawn") {
    const std::string stroke = GENERATE("ribbon", "sprites", "toon");
    const std::string layer = GENERATE(R"("blend": "add")", R"("blend": "max")", R"("trail": 0.2)");
    CAPTURE(stroke, layer);
    const Image picture = pictureOf(levelBolt(
        fmt::format(R"("stroke": "{}", "thickness": 4, "color": "#fff", "intensity": 0.15, "draw_start": 0.25,
        "outline": 0, "color_along": [{{"at": 0, "value": "#f00"}}, {{"at": 0.5, "value": "#00f", "ease": "step"}}])",
                    stroke),
        layer));
    CHECK(picture.at(80, 50).r > 2 * picture.at(80, 50).b + 20);
    CHECK(picture.at(115, 50).b > 2 * picture.at(115, 50).r + 20);
}

TEST_CASE("widths follow their ramps along a bolt and over its life") {
    const Polyline bolt =
        polylinesAt(
            levelBolt(R"("thickness": 4, "width_along": [0, 2], "width_over_life": [1, 0], "draw_end": 0.8)"),
            15)
            .at(0);
    for (const StrokePoint& point : bolt.points)
        CHECK(point.width == Approx(0.75 * 8 * (point.position.x - 20) / 160).margin(1e-3));
}

TEST_CASE("every kind of lightning takes the ramps and dissolves") {
    forEachLightning([](const auto& sceneWith) {
        const auto inkAt = [&](const char* params) {
            double ink = 0;
            for (const Polyline& line : polylinesAt(sceneWith(params), 16))
                ink += lengthOf(line.points) * line.points[0].width * line.look.color.b;
            return ink;
        };
        const double plain = inkAt(R"("dissolve": 0)");
        CHECK(inkAt(R"("width_along": [2], "width_over_life": [3], "color_over_life": [[1, 1, 0.5]])") ==
              Approx(3 * plain));
        CHECK(inkAt(R"("dissolve": 1)") < 0.9 * plain);
        CHECK(inkAt(R"("dissolve": 0.1)") == plain);
    });
}

TEST_CASE("what needs a life warns in a trail, and is left out") {
    const Scene scene = levelBolt(R"("width_over_life": [0, 1], "dissolve": 1)", R"("trail": 0.3)");
    const std::vector<Note> warnings = Player(scene).warnings();
    REQUIRE(warnings.size() == 2);
    CHECK_THAT(warnings[1].text(), mentions("width_over_life needs a trail of 0"));
    CHECK(polylinesAt(scene, 20).at(0).points[3].width == 2);
}

TEST_CASE("every kind of lightning can be steady: it never fades, reports nothing, and ends with a stop") {
    forEachLightning([](const auto& sceneWith) {
        Player player(sceneWith(R"("steady": true)"));
        const float first = polylinesAt(player, 30).at(0).look.brightness;
        CHECK(polylinesAt(player, 500).at(0).look.brightness == first);
        std::vector<StrikeEvent> strikes;
        player.addStrikes({0, 500}, strikes);
        CHECK(strikes.empty());
        player.stopAt(500);
        player.seek(530);
        CHECK(player.dark(1));
    });
}

TEST_CASE("a steady strike writhes on through a loop's seam") {
    for (const auto& [effect, params] : {std::pair("bolt", ""), {"branch", ""}, {"arc", R"(, "sway": 0)"}}) {
        CAPTURE(effect);
        Player player(oneLayer(effect, fmt::format(R"("steady": true, "writhe": 2.3{})", params)),
                      {.loop = {0, 70}});
        const auto stepAt = [&](Tick tick) {
            const Polyline before = polylinesAt(player, tick - 1).at(0);
            const Polyline after = polylinesAt(player, tick).at(0);
            float most = 0;
            for (std::size_t i = 0; i < after.points.size(); ++i)
                most = std::max(most, glm::distance(before.points[i].position, after.points[i].position));
            return most;
        };
        float usual = 0;
        for (Tick tick = 1; tick < 70; ++tick) usual = std::max(usual, stepAt(tick));
        CHECK((stepAt(70) > 0 && stepAt(70) < 1.2f * usual));
    }
}

TEST_CASE("a periodic bolt's ends match in offset, slope and width") {
    float offsets = 0;
    for (int seed = 0; seed < 30; ++seed) {
        const std::vector<StrokePoint> points =
            polylinesAt(oneLayer("bolt", R"("periodic": true, "meander": 0.4, "crackle": 1, "taper": 0.5,
            "writhe": 3, "spacing": 12)",
                                 "", {{"seed", std::to_string(seed)}}),
                        7)
                .at(0)
                .points;
        CHECK(glm::distance(points.back().position - points.front().position, {1080, 0}) < 1e-3f);
        CHECK(points.front().width == points.back().width);
        const glm::vec2 leaving = points[1].position - points[0].position;
        const glm::vec2 arriving = points.back().position - points[points.size() - 2].position;
        CHECK(glm::dot(directionOf(leaving), directionOf(arriving)) > 0.9999f);
        offsets += std::abs(points.front().position.y - 360);
    }
    CHECK(offsets > 30 * 5);  // It is not pinned there, which would show in a row of tiles.
}

TEST_CASE("a zigzag's corners are evenly spaced, on each side in turn") {
    const std::vector<StrokePoint> points =
        polylinesAt(oneLayer("bolt", R"("zigzag": 1, "spacing": 125, "jaggedness": 1)"), 0).at(0).points;
    REQUIRE(points.size() == 11);
    for (std::size_t i = 1; i < 10; ++i) {
        CHECK(points[i].position.x == Approx(100 + 108 * i));
        CHECK((points[i].position.y - 360) * (i % 2 == 1 ? 1.0f : -1.0f) >= 40);
    }
}

TEST_CASE("a toon stroke is flat paint with an outline, which fades as a whole and thins as it dims") {
    const std::string toon =
        R"("stroke": "toon", "thickness": 20, "glow": 0, "color": "#fc2", "outline": 6, "outline_color": "#208")";
    const Image picture = pictureOf(levelBolt(toon + R"(, "core_color": "#fff")"));
    for (const auto& [y, color] : {std::pair(50, Rgba8(255)),
                                   {55, {255, 204, 34, 255}},
                                   {58, {255, 204, 34, 255}},
                                   {61, {34, 0, 136, 255}},
                                   {64, {34, 0, 136, 255}},
                                   {67, {0, 0, 0, 255}}}) {
        CAPTURE(y);
        CHECK(picture.at(100, y) == color);
    }
    CHECK(pictureOf(levelBolt(toon, R"("opacity": 0.5)")).at(100, 55).b == 17);
    const Image dim = pictureOf(levelBolt(toon + R"(, "intensity": 0.25)"));
    CHECK((dim.at(100, 53) == picture.at(100, 55) && dim.at(100, 57) == picture.at(100, 61)));
}

TEST_CASE("a dissolve breaks a stroke into shards, which shrink to nothing") {
    const Scene scene = levelBolt(R"("stroke": "toon", "dissolve": 0.5)");
    CHECK(polylinesAt(scene, 29).size() == 1);
    CHECK(polylinesAt(scene, 34).size() > 6);
    double before = 1e9;
    for (const Tick tick : {29, 36, 43, 50, 59}) {
        double length = 0;
        for (const Polyline& shard : polylinesAt(scene, tick)) length += lengthOf(shard.points);
        CHECK(length <= std::exchange(before, length));
    }
    CHECK(before < 5);
}

TEST_CASE("a ramp is keys, or bare values that are spaced evenly") {
    CHECK((levelBolt(R"("width_along": [1, 0, 2])") ==
           levelBolt(
               R"("width_along": [{"at": 1, "value": 2}, {"at": 0, "value": 1}, {"at": 0.5, "value": 0}])")));
    CHECK_THROWS_WITH(levelBolt(R"("width_along": [{"at": 50, "value": 1}])"),
                      mentions("width_along.0.at: 50 is out of range"));
    CHECK_THROWS_WITH(levelBolt(R"("color_along": [1, 0, 0])"), mentions("color_along.0: expected a colour"));
}

}  // namespace
}  // namespace arclight::test
