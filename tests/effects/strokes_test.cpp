#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

Scene flashOf(const std::string& effect, const std::string& params) {
    return oneLayer(
        effect,
        fmt::format(R"("interval": 0, "life": 0.3, {} {})",
                    effect == "discharge" ? R"("cell": 12, "variants": 1, "leader_time": 0,)" : "", params));
}

TEST_CASE("a stroke overshoots, its branches die, and later strokes use the trunk alone") {
    const std::string effect = GENERATE("branch", "discharge");
    CAPTURE(effect);
    const Scene plain = flashOf(effect, R"("strokes": 1)");
    const Scene real = flashOf(effect, R"("strokes": 1, "overshoot": 2, "branch_life": 0.1)");
    CHECK(polylinesAt(real, 0)[0].look.brightness == Approx(3 * polylinesAt(plain, 0)[0].look.brightness));
    CHECK(polylinesAt(real, 3)[0].look.brightness == polylinesAt(plain, 3)[0].look.brightness);
    CHECK(polylinesAt(real, 5).size() > 3);
    CHECK(polylinesAt(real, 6).size() == 1);

    Player player(flashOf(effect, R"("strokes": 6, "stroke_gap": 0.3, "branch_life": 0.1)"));
    std::vector<StrikeEvent> strokes;
    player.addStrikes({0, 600}, strokes);
    REQUIRE(strokes.size() >= 3);
    const Polyline trunk = polylinesAt(player, 0)[0];
    for (const StrikeEvent& stroke : std::span(strokes).subspan(1)) {
        const float before = polylinesAt(player, stroke.tick - 1).empty()
                                 ? 0
                                 : polylinesAt(player, stroke.tick - 1)[0].look.brightness;
        const std::vector<Polyline> lines = polylinesAt(player, stroke.tick);
        REQUIRE(lines.size() == 1);
        CHECK((lines[0].sameShapeAs(trunk) && lines[0].look.brightness > before));
    }
}

TEST_CASE("a channel cools into beads, and beading is there from the start") {
    const auto contrastAt = [](const std::string& params, Tick tick) {
        const auto [dimmest, brightest] = std::ranges::minmax(
            polylinesAt(flashOf("branch", params), tick)[0].points, {}, &StrokePoint::brightness);
        return brightest.brightness / dimmest.brightness;
    };
    CHECK(contrastAt(R"("cooling": 1)", 0) == 1);
    CHECK(contrastAt(R"("cooling": 1)", 12) > 20);
    CHECK(contrastAt(R"("beading": 0.5)", 0) > 2);
}

TEST_CASE("sweep leans branches forward, and stubs can be left out") {
    const std::string effect = GENERATE("branch", "discharge");
    CAPTURE(effect);
    const auto meanLean = [&](const char* sweep) {
        const std::vector<Polyline> lines = polylinesAt(
            flashOf(effect, fmt::format(R"({} "sweep": {})",
                                        effect == "branch" ? R"("depth": 3, "angle": 50,)" : "", sweep)),
            0);
        float sum = 0;
        for (const Polyline& line : lines)
            sum += glm::dot(glm::normalize(line.end() - line.start()),
                            glm::normalize(lines[0].end() - lines[0].start()));
        return sum / static_cast<float>(lines.size());
    };
    CHECK(meanLean("0.8") > meanLean("0") + 0.1f);

    const std::vector<Polyline> lines =
        polylinesAt(flashOf("branch", R"("depth": 3, "branch_skew": 0.5, "shortest_branch": 60)"), 0);
    CHECK(lines.size() > 2);
    for (const Polyline& line : lines) CHECK(glm::distance(line.start(), line.end()) >= 59.99f);
}

}  // namespace
}  // namespace arclight::test
