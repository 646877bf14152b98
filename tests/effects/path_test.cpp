#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// One strand that keeps exactly to its route.
Scene barePath(std::string_view params, const std::vector<Override>& changes = {}) {
    return oneLayer("path", fmt::format(R"("sway": 0, "strands": 1, "sparks": 0, "spacing": 1, {})", params),
                    "", changes);
}

float distanceTo(const Polyline& line, glm::vec2 place) {
    float least = INFINITY;
    for (const StrokePoint& point : line.points)
        least = std::min(least, glm::distance(point.position, place));
    return least;
}

float furthestMove(const Polyline& before, const Polyline& after) {
    float most = 0;
    for (std::size_t i = 0; i < before.points.size(); ++i)
        most = std::max(most, glm::distance(before.points[i].position, after.points.at(i).position));
    return most;
}

TEST_CASE("a spline passes through its points, and may close") {
    const bool closed = GENERATE(false, true);
    const Polyline line =
        polylinesAt(
            barePath(fmt::format(
                R"("points": [[100, 100], [600, 200], [650, 600], [200, 400]], "closed": {})", closed)),
            0)
            .at(0);
    for (const glm::vec2 point : {glm::vec2(100, 100), {600, 200}, {650, 600}, {200, 400}})
        CHECK(distanceTo(line, point) < 3);
    CHECK(glm::distance(line.end(), closed ? line.start() : glm::vec2(200, 400)) < 0.01f);
    CHECK(distanceTo(line, {625, 400}) > 15);
}

TEST_CASE("a chain hops with a delay, and a click aims its last hop") {
    Player player(
        barePath(R"("route": "chain", "hop_delay": 0.1, "points": [[100, 100], [600, 200], [650, 600]])"));
    CHECK(polylinesAt(player, 5).size() == 1);
    const std::vector<Polyline> hops = polylinesAt(player, 6);
    CHECK(glm::distance(hops.at(0).end(), hops.at(1).start()) < 0.01f);
    CHECK(hops.at(0).look.brightness < hops.at(1).look.brightness);
    player.click({900, 50});
    CHECK(glm::distance(polylinesAt(player, 13).back().end(), {900, 50}) < 0.01f);
}

TEST_CASE("outlines follow an image's alpha and the letters of text, holes included") {
    const Folder folder;
    Image frame({100, 60}, Rgba8(255));
    for (int i = 0; i < 400; ++i) frame.at(40 + i % 20, 20 + i / 20).a = 0;
    saveImage(folder / "frame.png", frame);
    const std::vector<Polyline> lines = polylinesAt(
        barePath(R"("route": "image", "scale": 2)", {{"layers.0.params.image", folder / "frame.png"}}), 0);
    REQUIRE(lines.size() == 2);
    for (const auto& [index, half] : {std::pair(0U, glm::vec2(100, 60)), {1U, glm::vec2(20)}}) {
        for (const StrokePoint& point : lines[index].points) {
            const glm::vec2 outside = glm::abs(point.position - glm::vec2(640, 360)) - half;
            REQUIRE(std::abs(std::max(outside.x, outside.y)) < 1.5f);
        }
    }
    CHECK(polylinesAt(barePath(R"("route": "text", "text": "OB")"), 0).size() == 5);
    CHECK_THAT(Player(barePath(R"("route": "image")")).warnings().at(0).message, mentions("no outline"));
    CHECK_THAT(Player(barePath(R"("points": [[1, 1]])")).warnings().at(0).message, mentions("two points"));
}

TEST_CASE("the part of a path that shows travels at its speed, with strands and sparks") {
    const std::string straight =
        R"("points": [[100, 300], [1100, 300]], "steady": true, "draw_start": 0.1, "draw_end": 0.3, "travel": 600)";
    Player player(barePath(straight));
    CHECK(polylinesAt(player, 0).at(0).start().x == Approx(200).margin(0.1));
    CHECK(polylinesAt(player, 30).at(0).end().x == Approx(700).margin(0.1));
    const Polyline line = polylinesAt(player, 30).at(0);
    CHECK(line.points.front().width < 0.5f * line.points[line.points.size() / 2].width);
    CHECK(polylinesAt(barePath(straight, {{"layers.0.params.strands", "5"}}), 0).size() == 5);
    CHECK(polylinesAt(barePath(straight, {{"layers.0.params.sparks", "4"}}), 0).size() == 9);
}

TEST_CASE("writhing morphs a channel in small steps") {
    const std::string effect = GENERATE("bolt", "branch", "path");
    Player player(oneLayer(effect, R"("writhe": 1, "sway": 80, "life": 9, "interval": 0)"));
    const float overall = furthestMove(polylinesAt(player, 0).at(0), polylinesAt(player, 60).at(0));
    CHECK(overall > 10);
    for (Tick tick = 0; tick < 130; ++tick)
        CHECK(furthestMove(polylinesAt(player, tick).at(0), polylinesAt(player, tick + 1).at(0)) <
              overall / 12);
}

TEST_CASE("bolts taper and draw on, and by default do neither") {
    const std::string effect = GENERATE("bolt", "branch");
    const auto linesOf = [&](const std::string& more, Tick tick = 0) {
        return polylinesAt(oneLayer(effect, R"("from": [100, 360], "to": [1100, 360])" + more), tick);
    };
    const Polyline whole = linesOf("").at(0);
    CHECK(whole.sameShapeAs(linesOf("", 9).at(0)));
    CHECK(whole.points.back().width == whole.points.front().width);
    CHECK(linesOf(R"(, "taper": 0.75)").at(0).points.back().width == Approx(whole.points.back().width / 4));

    const Polyline part = linesOf(R"(, "draw_start": 0.25, "draw_end": 0.5)").at(0);
    CHECK(part.start().x == Approx(350));
    CHECK(part.end().x == Approx(600));
    CHECK(distanceTo(whole, part.points[5].position) == 0);
    CHECK(linesOf(R"(, "draw_end": 0)").empty());
}

TEST_CASE("a travelling stretch does not jump when its route is keyed, and still closes a loop") {
    const Scene scene =
        barePath(R"("steady": true, "travel": 300, "draw_end": 0.1, "closed": true, "route": "spline")",
                 {{"layers.0.keys.points.1.position", R"([{"time": 20, "value": [440, 220]},
                                     {"time": 21, "value": [440, 20]}, {"time": 22, "value": [440, 220]}])"}});
    for (const Loop loop : {Loop{}, Loop{1190, 150}}) {
        Player player(scene, {loop});
        glm::vec2 head = polylinesAt(player, 1180).at(0).end();
        for (Tick tick = 1181; tick < 1360; ++tick) {
            CAPTURE(loop.length, tick);
            const glm::vec2 next = polylinesAt(player, tick).at(0).end();
            REQUIRE(glm::distance(std::exchange(head, next), next) < (loop ? 30 : 12));
        }
    }
}

}  // namespace
}  // namespace arclight::test
