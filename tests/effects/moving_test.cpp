#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

void checkJoined(const std::vector<Polyline>& pieces) {
    REQUIRE(pieces.size() > 10);
    for (std::size_t i = 1; i < pieces.size(); ++i) REQUIRE(pieces[i].start() == pieces[i - 1].end());
}

TEST_CASE("each tick adds a piece at the velocity, and it fades in place") {
    const Scene scene = oneLayer("moving");
    const auto pieces = polylinesAt(scene, 9);
    REQUIRE(pieces.size() == 10);
    CHECK(pieces.front().start() == glm::vec2(100, 360));
    CHECK(pieces.back().end() == glm::vec2(600, 360));
    const Polyline newborn = polylinesAt(scene, 0).at(0);
    CHECK(pieces.front().sameShapeAs(newborn));
    CHECK(pieces.front().look.brightness < newborn.look.brightness);
}

TEST_CASE("each piece starts exactly where the last ended, after a seek and with a keyframed velocity") {
    const Scene scene = oneLayer(
        "moving", R"("edge": "bounce", "steering": 100, "wander": 500)",
        R"("keys": {"velocity": [{"time": 0, "value": [3000, 0]}, {"time": 9, "value": [-500, 2000], "ease": "smooth"}]})");
    Player played(scene);
    for (Tick tick = 20; tick <= 400; tick += 20) checkJoined(polylinesAt(played, tick));
    const auto sought = polylinesAt(scene, 400);
    CHECK(sought.back().sameShapeAs(polylinesAt(played, 400).back()));
    checkJoined(polylinesAt(scene, 200'000));
}

TEST_CASE("a keyframed velocity is integrated") {
    const Scene scene =
        oneLayer("moving", "",
                 R"("keys": {"velocity": [{"time": 0, "value": [0, 0]}, {"time": 1, "value": [1200, 0]}]})");
    CHECK(polylinesAt(scene, 60).back().start().x == Approx(100 + 600).margin(11));
}

TEST_CASE("it stops, wraps or bounces at the edge, and steers") {
    const auto lastPiece = [](std::string_view params) {
        return polylinesAt(oneLayer("moving", params), 29).back();
    };
    CHECK(lastPiece(R"("edge": "leave")").end().x == 1600);
    CHECK(lastPiece(R"("edge": "stop")").end().x == Approx(1280));
    CHECK(lastPiece(R"("edge": "wrap")").end().x == 320);
    CHECK(lastPiece(R"("edge": "bounce")").end().x == Approx(980));
    CHECK(glm::distance(lastPiece(R"("steering": 720)").end(), {100, 360}) < 0.1f);
    CHECK(lastPiece(R"("interval": 0.4)").end().x == 400);
}

TEST_CASE("it chases the pointer without breaking") {
    Player player(oneLayer("moving", R"("edge": "bounce")"));
    player.seek(10);
    player.movePointer(glm::vec2(300, 100));
    const auto pieces = polylinesAt(player, 33);
    checkJoined(pieces);
    CHECK(glm::distance(pieces.back().end(), {300, 100}) < 15);
}

}  // namespace
}  // namespace arclight::test
