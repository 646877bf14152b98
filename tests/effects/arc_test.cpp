#include <fmt/format.h>

#include "gfx/base/plane_math.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// The light across a line at `centre`, in pixels of its peak.
double widthAcross(const HdrImage& light, glm::vec2 centre, glm::vec2 normal) {
    double sum = 0;
    double peak = 0;
    for (int step = -400; step <= 400; ++step) {
        const glm::ivec2 pixel = centre + normal * (static_cast<float>(step) / 8);
        sum += light.at(pixel.x, pixel.y).b / 8;
        peak = std::max<double>(peak, light.at(pixel.x, pixel.y).b);
    }
    return sum / peak;
}

TEST_CASE("rendered width follows the perspective projection from any angle") {
    const float yaw = GENERATE(0.0f, 35.0f, 70.0f, 140.0f, -100.0f);
    const float pitch = GENERATE(0.0f, 50.0f, -80.0f);
    const std::string stroke = GENERATE("ribbon", "sprites");
    CAPTURE(yaw, pitch, stroke);
    const Scene scene =
        oneLayer("arc",
                 fmt::format(R"("from": [-250, 0, 0], "to": [250, 0, 0], "sway": 0, "bow": 0, "glow": 0,
        "thickness": 20, "yaw": {}, "pitch": {}, "stroke": "{}")",
                             yaw, pitch, stroke),
                 R"("blend": "max")", {{"post.color", "classic"}});
    const HdrImage light = Rig(scene).show(2).light();
    const Polyline line = polylinesAt(scene, 2).at(0);
    const glm::vec2 normal = perpendicular(directionOf(line.end() - line.start()));
    const double focalLength = 360 / std::tan(toRadians(20));
    for (const std::size_t joint : {8U, 20U, 32U}) {
        const double x = -250 + 500 * static_cast<double>(joint) / 40;
        const double depth = 1000 + x * std::sin(toRadians(yaw)) * std::cos(toRadians(pitch));
        // A ribbon's core is a soft bell 1.8 widths across, which holds 0.823 of a width.
        const double expected = 20 * focalLength / depth * (stroke == "ribbon" ? 0.823 : 1);
        CHECK(line.points[joint].width == Approx(20 * focalLength / depth).epsilon(0.001));
        CHECK(widthAcross(light, line.points[joint].position, normal) == Approx(expected).epsilon(0.05));
    }
}

TEST_CASE("the envelope peaks within 50 ms and is gone 300 ms later") {
    Player player(oneLayer("arc", R"("interval": 0)"));
    std::vector<float> brightness;
    for (Tick tick = 0; !polylinesAt(player, tick).empty(); ++tick)
        brightness.push_back(polylinesAt(player, tick)[0].look.brightness);
    const auto peak = std::ranges::max_element(brightness);
    CHECK(*peak == 1);
    CHECK((peak > brightness.begin() && secondsAt(peak - brightness.begin()) <= 0.05));
    CHECK(secondsAt(brightness.end() - peak) == Approx(0.3));
}

TEST_CASE("the shape changes every tick, between fixed ends") {
    Player player(oneLayer("arc", R"("bow": 0)"));
    for (Tick tick = 1; tick < 19; ++tick) {
        const Polyline before = polylinesAt(player, tick - 1).at(0);
        const Polyline after = polylinesAt(player, tick).at(0);
        CHECK_FALSE(after.sameShapeAs(before));
        CHECK((after.start() == before.start() && after.end() == before.end()));
    }
}

TEST_CASE("a burst goes from its centre to points all around, or from a click") {
    Player player(oneLayer("arc", R"("shape": "burst", "arcs": 24, "interval": 0, "yaw": 40, "pitch": 20)"));
    const auto arcs = polylinesAt(player, 0);
    REQUIRE(arcs.size() == 24);
    std::array<int, 4> quadrants{};
    for (const Polyline& arc : arcs) {
        CHECK(arc.start() == glm::vec2(640, 360));
        ++quadrants.at((arc.end().x > 640 ? 1U : 0U) + (arc.end().y > 360 ? 2U : 0U));
    }
    CHECK(std::ranges::min(quadrants) >= 2);
    player.seek(100);
    player.click({200, 100});
    CHECK(glm::distance(polylinesAt(player, 101).at(0).start(), {200, 100}) < 0.01f);
}

TEST_CASE("an arc aimed at the camera, or through it, is finite and drawn") {
    const int nearEnd = GENERATE(-500, -1000, -3000);
    Rig rig(oneLayer("arc", fmt::format(R"("from": [0, 0, 500], "to": [0, 0, {}])", nearEnd)), {320, 180});
    CHECK(sumOf(rig.show(2).light()) > 1);
    CHECK(isFinite(rig.player.geometry()));
    CHECK(isFinite(
        Player(oneLayer("arc",
                        fmt::format(R"("from": [0, 0, 5], "to": [0, 0, {}], "sway": 0, "bow": 0)", nearEnd)))
            .geometry()));
}

}  // namespace
}  // namespace arclight::test
