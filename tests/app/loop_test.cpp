#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

TEST_CASE("a strike born on the last tick has age 1 in frame 0") {
    Player player(
        oneLayer("bolt", R"("interval": 0)", fmt::format(R"("trail": 0.05, "start": {})", secondsAt(59))),
        {.loop = {0, 60}});
    const auto first = polylinesAt(player, 0);
    REQUIRE(first.size() == 1);
    CHECK(first[0].look.brightness == Approx(std::exp2(-1.0 / 3)));
    CHECK(first[0].sameShapeAs(polylinesAt(player, 59).at(0)));
}

TEST_CASE("a loop holds a whole number of strikes, from any start") {
    const Tick start = GENERATE(0, 17, 48, 600);
    const auto [interval, strikes] =
        GENERATE(table<double, std::size_t>({{0.5, 4}, {0.8, 3}, {0.3, 7}, {9, 1}, {0.01, 200}}));
    const int jitter = GENERATE(0, 1);
    CAPTURE(start, interval, jitter);
    Player player(
        oneLayer("bolt", fmt::format(R"("life": 0.01, "spacing": 99, "interval": {}, "interval_jitter": {})",
                                     interval, jitter)),
        {.loop = {start, 120}});
    std::size_t born = 0;
    for (Tick tick = start; tick < start + 120; ++tick) born += polylinesAt(player, tick).size();
    CHECK(born == strikes);
    CHECK(player.warnings().empty() == (interval == 0.5 || interval == 0.01));
}

TEST_CASE("a loop that starts later keeps strikes at their times, and warns of one that it misses") {
    Player player(oneLayer("bolt", R"("life": 0.01)"), {.loop = {18, 60}});
    CHECK(polylinesAt(player, 60).size() == 1);
    CHECK_THAT(Player(oneLayer("bolt", R"("interval": 0)"), {.loop = {18, 60}}).warnings().at(0).message,
               mentions("before the loop"));
}

TEST_CASE("playing on across the seam of any built-in preset gives frame 0 again") {
    for (const std::string& name : builtInPresetNames()) {
        CAPTURE(name);
        const Scene scene = openBuiltInPreset(name).scene;
        Rig rig(scene, {96, 54});
        rig.player.setScene(scene, {.loop = {0, 50}});
        const Image first = rig.show(0).picture();
        for (Tick tick = 45; tick < 50; ++tick) rig.show(tick);
        CHECK(differenceOf(rig.show(50).picture(), first).most <= 2);
    }
}

TEST_CASE("the step across the seam is like any other") {
    const std::string layer = GENERATE(
        R"({"effect": "text", "params": {"hue_cycle": true, "wave": 1}})",
        R"({"effect": "lantern", "params": {"lights": [{"position": [640, 600], "radius": 500, "flicker": 1}]}})");
    CAPTURE(layer);
    const auto frames = Exporter(layer).sequence({"--loop", "--duration", "0.7"});
    REQUIRE(frames.size() == 21);
    double largest = 0;
    for (std::size_t i = 1; i < frames.size(); ++i)
        largest = std::max(largest, differenceOf(frames[i - 1], frames[i]).mean);
    const double seam = differenceOf(frames.back(), frames.front()).mean;
    CHECK(seam > 0);
    CHECK(seam < 1.25 * largest);
}

TEST_CASE("snapping is noticed, and what cannot close is warned of") {
    const Exporter open(
        R"({"effect": "bolt", "params": {"interval": 0.4}, "keys": {"sway": [{"time": 0, "value": 1}, {"time": 1, "value": 9}]}},
                           {"effect": "moving"})");
    CHECK_THAT(open.render("a_%d.png", {"--loop", "--duration", "1.01", "--fps", "10"}),
               mentions("10 whole frames") && mentions("0.4 s becomes 0.333 s") &&
                   mentions("\"sway\" does not close") && mentions("layers.1: its motion does not close"));
    const Exporter closed(R"({"effect": "moving", "params": {"steering": 720}})");
    CHECK(closed.render("a_%d.png", {"--loop", "--duration", "0.5"}).empty());
}

}  // namespace
}  // namespace arclight::test
