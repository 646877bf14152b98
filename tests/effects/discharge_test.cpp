#include <fmt/format.h>

#include "effects/modules/discharge/breakdown.hpp"
#include "gfx/base/plane_math.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// The tick of a return stroke, at the default leader time.
constexpr Tick kReturnStroke = 12;

/// The slope of log mass against log radius, from 4 cells to half the cluster's radius.
double dimensionOf(std::span<const Site> sites) {
    std::vector<double> radii;
    for (const Site& site : sites)
        radii.push_back(glm::distance(glm::vec2(site.cell), glm::vec2(sites.front().cell)));
    std::ranges::sort(radii);
    constexpr int kSamples = 16;
    glm::dvec2 sum(0);
    glm::dvec2 products(0);
    for (int i = 0; i < kSamples; ++i) {
        const double radius = 4 * std::pow(radii.back() / 8, i / (kSamples - 1.0));
        const glm::dvec2 point(std::log(radius),
                               std::log(std::ranges::upper_bound(radii, radius) - radii.begin()));
        sum += point;
        products += point * point.x;
    }
    const glm::dvec2 moments = products - sum * sum.x / double{kSamples};
    return moments.y / moments.x;
}

double meanDimension(float eta, std::size_t siteCount) {
    constexpr int kRadius = 220;
    constexpr int kSeeds = 20;
    Grid<Cell> cells(glm::ivec2(2 * kRadius + 1));
    for (int y = 0; y < cells.size.y; ++y) {
        for (int x = 0; x < cells.size.x; ++x)
            cells.at(x, y) = std::hypot(x - kRadius, y - kRadius) >= kRadius ? Cell::Target : Cell::Open;
    }
    double sum = 0;
    for (int seed = 0; seed < kSeeds; ++seed) {
        Breakdown growth(cells, glm::ivec2(kRadius), eta, Random(1).fork(seed));
        while (growth.sites().size() < siteCount && cells.at(growth.sites().back().cell) != Cell::Target)
            growth.grow();
        sum += dimensionOf(growth.sites());
    }
    return sum / kSeeds;
}

TEST_CASE("radial growth has the published dimension, which falls as eta rises") {
    const std::array found{meanDimension(1, 2000), meanDimension(2, 600), meanDimension(3, 600),
                           meanDimension(4, 600)};
    CAPTURE(found[0], found[1], found[2], found[3]);
    CHECK(found[0] == Approx(1.7).margin(0.1));
    CHECK(std::ranges::is_sorted(found, std::greater()));
    CHECK(found[3] < 1.2);
}

TEST_CASE("a seed grows the same bush as it always has") {
    // It is dense enough that most steps look only at the bonds near the last one.
    Grid<Cell> cells({200, 200});
    for (int i = 0; i < 200; ++i)
        cells.at(i, 0) = cells.at(i, 199) = cells.at(0, i) = cells.at(199, i) = Cell::Target;
    Breakdown growth(cells, {100, 100}, 1, Random(3));
    while (growth.sites().size() < 1500) growth.grow();
    CHECK(growth.sites().back().cell == glm::ivec2(141, 71));
    CHECK(growth.work() == 121419519);
}

TEST_CASE("no channel crosses an obstacle, and it finds the gap in a wall") {
    const auto inside = [](glm::vec2 p) {
        return (std::abs(p.y - 400) < 2 && (p.x < 960 || p.x > 1010)) || glm::distance(p, {640, 200}) < 80;
    };
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const std::vector<Polyline> limbs =
            polylinesAt(oneLayer("discharge", R"("cell": 10, "variants": 1, "shortest_branch": 1,
            "target": "points", "targets": [[300, 650]], "shapes": [{"shape": "ellipse", "from": [560, 120], "to": [720, 280]},
            {"shape": "wall", "from": [-9, 400], "to": [960, 400], "thickness": 4},
            {"shape": "wall", "from": [1010, 400], "to": [1290, 400], "thickness": 4}])",
                                 "", {{"seed", std::to_string(seed)}}),
                        kReturnStroke);
        REQUIRE(limbs.at(0).start() == glm::vec2(640, 0));
        REQUIRE(limbs.at(0).end() == glm::vec2(300, 650));
        int crossings = 0;
        for (const Polyline& limb : limbs) {
            for (std::size_t i = 1; i < limb.points.size(); ++i) {
                for (int k = 0; k < 32; ++k)
                    crossings +=
                        inside(
                            between(limb.points[i - 1], limb.points[i], static_cast<float>(k) / 32).position)
                            ? 1
                            : 0;
            }
        }
        REQUIRE(crossings == 0);
    }
}

TEST_CASE("an image that shuts the target off gives a warning, and a leader that never flashes") {
    const Folder folder;
    Image barrier({64, 36});
    for (int x = 0; x < 64; ++x) barrier.at(x, 20).a = 255;
    saveImage(folder / "barrier.png", barrier);
    const std::string target = GENERATE("points", "ground");
    Player player(oneLayer(
        "discharge", R"("cell": 10)", "",
        {{"layers.0.params.target", target}, {"layers.0.params.obstacles", folder / "barrier.png"}}));
    CHECK_THAT(player.warnings().at(0).message, mentions("cannot be reached"));
    const std::vector<Polyline> limbs = polylinesAt(player, kReturnStroke);
    REQUIRE(!limbs.empty());
    for (const Polyline& limb : limbs) {
        CHECK(limb.look.brightness < 0.5f);
        CHECK(std::ranges::all_of(limb.points,
                                  [](const StrokePoint& point) { return point.position.y < 400; }));
    }
}

TEST_CASE("it reaches every point when asked to, or a ring") {
    const std::vector<Polyline> limbs =
        polylinesAt(oneLayer("discharge", R"("cell": 10, "target": "points", "reach_all": true,
        "targets": [[200, 600], [1100, 500]])"),
                    kReturnStroke);
    for (const glm::vec2 target : {glm::vec2(200, 600), {1100, 500}}) {
        CHECK(std::ranges::any_of(limbs, [&](const Polyline& limb) {
            return std::ranges::count(limb.points, target, &StrokePoint::position) > 0;
        }));
    }
    const Polyline trunk =
        polylinesAt(oneLayer("discharge", R"("from": [640, 360], "target": "ring", "radius": 200)"),
                    kReturnStroke)
            .at(0);
    CHECK(glm::distance(trunk.start(), trunk.end()) == Approx(200).margin(10));
}

TEST_CASE("branches thin with their current, and the grid does not show") {
    Player player(oneLayer("discharge", R"("variants": 12, "interval": 2, "eta": 1.3, "cell": 8)"));
    std::array<double, 2>
        byHeading{};  // Near one of the grid's eight directions, and as near to halfway between.
    for (Tick strike = 0; strike < 12; ++strike) {
        const std::vector<Polyline> limbs = polylinesAt(player, strike * 120 + kReturnStroke);
        for (const Polyline& limb : std::span(limbs).subspan(1)) {
            CHECK(std::ranges::is_sorted(limb.points, std::greater(), &StrokePoint::width));
            CHECK(limb.points.front().width < limbs.front().points.back().width);
            for (std::size_t i = 1; i < limb.points.size(); ++i) {
                const glm::vec2 step = limb.points[i].position - limb.points[i - 1].position;
                ++byHeading.at(std::cos(8 * std::atan2(step.y, step.x)) > 0 ? 0 : 1);
            }
        }
    }
    CHECK(byHeading[0] / byHeading[1] == Approx(1).margin(0.1));
}

TEST_CASE("a faint leader grows, and restrikes follow on the main channel as in measured flashes") {
    Player player(
        oneLayer("discharge", R"("cell": 20, "variants": 3, "interval": 2, "life": 0.01, "intensity": 1)"));
    const auto pointsAt = [&](Tick tick) {
        std::size_t count = 0;
        for (const Polyline& limb : polylinesAt(player, tick)) count += limb.points.size();
        return count;
    };
    CHECK(pointsAt(2) < pointsAt(9));
    CHECK(polylinesAt(player, 9).at(0).look.brightness < 0.2f);
    CHECK(
        polylinesAt(player, kReturnStroke).at(0).sameShapeAs(polylinesAt(player, 360 + kReturnStroke).at(0)));
    CHECK(!polylinesAt(player, kReturnStroke)
               .at(0)
               .sameShapeAs(polylinesAt(player, 120 + kReturnStroke).at(0)));

    constexpr int kFlashes = 500;
    double restrikes = 0;
    double ticks = 0;
    double strength = 0;
    for (Tick flash = 0; flash < kFlashes; ++flash) {
        Tick last = 0;
        for (Tick age = 1; age < 60; ++age) {
            const std::vector<Polyline> limbs = polylinesAt(player, flash * 120 + kReturnStroke + age);
            if (limbs.empty()) continue;
            REQUIRE(limbs.size() == 1);
            ++restrikes;
            strength += limbs.front().look.brightness;
            last = age;
        }
        ticks += static_cast<double>(last);
    }
    CHECK(1 + restrikes / kFlashes == Approx(3.7).epsilon(0.05));
    CHECK(ticks / restrikes / kTicksPerSecond == Approx(0.062).epsilon(0.05));
    CHECK(strength / restrikes == Approx(0.5).epsilon(0.05));
}

TEST_CASE("growth in the background shows the old shape meanwhile, and ends in the same one") {
    const auto sceneFrom = [](int x) {
        return oneLayer("discharge", fmt::format(R"("from": [{}, 0], "cell": 3, "variants": 2)", x));
    };
    Player player(sceneFrom(201), {}, Preparing::InBackground);
    REQUIRE(eventually([&] { return player.collect() || !player.busy(); }));
    player.setScene(sceneFrom(901));
    REQUIRE(player.busy());
    CHECK(polylinesAt(player, kReturnStroke).at(0).start().x == 201);
    REQUIRE(eventually([&] { return player.collect(); }));
    CHECK(polylinesAt(player, kReturnStroke)
              .at(0)
              .sameShapeAs(polylinesAt(sceneFrom(901), kReturnStroke).at(0)));
}

TEST_CASE("each strike of a discharge follows its keyframes") {
    Player player(
        oneLayer("discharge", R"("cell": 20, "interval": 1)",
                 R"("keys": {"from": [{"time": 0, "value": [100, 0]}, {"time": 2, "value": [900, 0]}]})"));
    for (const Tick second : {0, 1, 2})
        CHECK(polylinesAt(player, second * 60 + kReturnStroke).at(0).start().x == Approx(100 + 400 * second));
}

}  // namespace
}  // namespace arclight::test
