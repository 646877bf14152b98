#include <set>

#include <fmt/format.h>

#include "gfx/base/plane_math.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

float degreesBetween(glm::vec2 a, glm::vec2 b) {
    return std::atan2(glm::dot(perpendicular(a), b), glm::dot(a, b)) * 180 / kPi;
}

TEST_CASE("over 500 seeds a 1000 px bolt has the classic figures") {
    Scene scene = oneLayer("bolt", R"("from": [0, 0], "to": [1000, 0])");
    double squares = 0;
    double inMiddle = 0;
    double length = 0;
    double turn = 0;
    double corners = 0;
    for (scene.settings.seed = 0; scene.settings.seed < 500; ++scene.settings.seed) {
        const Polyline bolt = polylinesAt(scene, 0).at(0);
        REQUIRE(bolt.points.size() == 252);
        REQUIRE(bolt.start() == glm::vec2(0, 0));
        REQUIRE(bolt.end() == glm::vec2(1000, 0));
        for (std::size_t i = 1; i < bolt.points.size(); ++i) {
            const glm::vec2 point = bolt.points[i].position;
            const glm::vec2 step = point - bolt.points[i - 1].position;
            length += glm::length(step);
            if (point.x > 300 && point.x < 900) {
                squares += point.y * point.y;
                ++inMiddle;
            }
            if (i + 1 == bolt.points.size()) continue;
            turn += std::abs(degreesBetween(step, bolt.points[i + 1].position - point));
            ++corners;
        }
    }
    CHECK(std::sqrt(squares / inMiddle) == Approx(10.6).epsilon(0.05));
    CHECK(length / 500 == Approx(1151).epsilon(0.05));
    CHECK(turn / corners == Approx(33).epsilon(0.05));
}

TEST_CASE("a bolt never leaves its sway, however jagged") {
    const Polyline bolt = polylinesAt(oneLayer("bolt", R"("sway": 2, "jaggedness": 1)"), 0).at(0);
    for (const StrokePoint& point : bolt.points) {
        REQUIRE(std::abs(point.position.y - 360) <= 2);
    }
}

TEST_CASE("a bolt of no length, or no sway, is finite and leaves other layers alone") {
    const std::string params = GENERATE(R"("from": [5, 5], "to": [5, 5])", R"("sway": 0)");
    const Scene scene = sceneFrom(fmt::format(
        R"({{"layers": [{{"effect": "branch", "params": {{{}}}}}, {{"effect": "bolt"}}]}})", params));
    CHECK(isFinite(Player(scene).geometry()));
    CHECK(polylinesAt(scene, 0, 1).at(0).sameShapeAs(polylinesAt(oneLayer("bolt"), 0).at(0)));
}

TEST_CASE("moving a slider deforms the bolt and does not pick a new one") {
    const Polyline narrow = polylinesAt(oneLayer("bolt", R"("sway": 40)"), 0).at(0);
    const Polyline wide = polylinesAt(oneLayer("bolt", R"("sway": 80)"), 0).at(0);
    const Polyline longer = polylinesAt(oneLayer("bolt", R"("to": [1185, 360])"), 0).at(0);
    for (std::size_t i = 0; i < wide.points.size(); ++i) {
        REQUIRE(wide.points[i].position.y - 360 ==
                Approx(2 * (narrow.points[i].position.y - 360)).margin(0.01));
        if (i < 200) REQUIRE(glm::distance(wide.points[i].position, longer.points[i].position) < 12);
    }
}

TEST_CASE("brightness follows life and fade power") {
    const Scene scene = oneLayer("bolt", R"("intensity": 0.36, "life": 0.5, "fade_power": 2, "interval": 0)");
    CHECK(polylinesAt(scene, 0).at(0).look.brightness == Approx(0.36));
    CHECK(polylinesAt(scene, 15).at(0).look.brightness == Approx(0.09));
    CHECK(polylinesAt(scene, 30).empty());
}

std::vector<Tick> birthsOf(const Scene& scene, Tick until) {
    Player player(scene);
    std::vector<Tick> births;
    for (Tick tick = 0; tick < until; ++tick)
        births.insert(births.end(), polylinesAt(player, tick).size(), tick);
    return births;
}

TEST_CASE("strikes come at the interval, from the layer's start to its end") {
    CHECK(birthsOf(oneLayer("bolt", R"("life": 0.01, "interval": 0.7)", R"("start": 0.5, "end": 2.5)"),
                   300) == std::vector<Tick>{30, 72, 114});
    const auto jittered =
        birthsOf(oneLayer("bolt", R"("life": 0.01, "interval": 0.5, "interval_jitter": 1)"), 300);
    REQUIRE(jittered.size() == 10);
    for (std::size_t i = 0; i < 10; ++i) CHECK(jittered[i] / 30 == static_cast<Tick>(i));
    CHECK(std::ranges::count_if(jittered, [](Tick tick) { return tick % 30 != 0; }) > 5);
}

TEST_CASE("branches have the stated counts, roots and angles") {
    Scene scene = oneLayer("branch", R"("from": [0, 0], "to": [1000, 0])");
    std::set<std::size_t> counts;
    for (scene.settings.seed = 0; scene.settings.seed < 200; ++scene.settings.seed) {
        const auto lines = polylinesAt(scene, 0);
        counts.insert(lines.size() - 1);
        const auto& trunk = lines[0].points;
        REQUIRE(lines[0].end() == glm::vec2(1000, 0));
        float lastRoot = 0;
        float lastAngle = 0;
        for (const Polyline& branch : std::span(lines).subspan(1)) {
            const glm::vec2 root = branch.start();
            const glm::vec2 chord = branch.end() - root;
            REQUIRE(root.x >= std::exchange(lastRoot, root.x));
            REQUIRE(glm::length(chord) == Approx(1000 - root.x).margin(0.01));

            const auto next =
                std::ranges::find_if(trunk, [&](const StrokePoint& p) { return p.position.x >= root.x; });
            const glm::vec2 along = directionOf(next->position - std::prev(next)->position);
            REQUIRE(std::abs(glm::dot(root - next->position, perpendicular(along))) < 0.01f);

            const float angle = degreesBetween({1, 0}, chord);
            REQUIRE(std::abs(angle) == Approx(30).margin(0.1));
            REQUIRE(angle * std::exchange(lastAngle, angle) <= 0);
        }
    }
    CHECK(counts == std::set<std::size_t>{3, 4, 5, 6});
}

TEST_CASE("deeper branches are thinner and dimmer, and taper") {
    const auto lines = polylinesAt(oneLayer("branch", R"("depth": 2)"), 0);
    REQUIRE(lines.size() > polylinesAt(oneLayer("branch"), 0).size());
    for (std::size_t child = 1; child <= 2; ++child) {
        CHECK(lines[child].points[0].width < lines[child - 1].points[0].width);
        CHECK(lines[child].points[0].brightness < lines[child - 1].points[0].brightness);
        CHECK(lines[child].points.back().width < lines[child].points[0].width / 2);
    }
}

}  // namespace
}  // namespace arclight::test
