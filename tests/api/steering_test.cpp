// What a game changes while an instance plays, and what it hears of it.
#include <map>
#include <set>

#include <glm/geometric.hpp>

#include "tests/api/game.hpp"
#include "tests/support/catch.hpp"

namespace arclight::test {
namespace {

void stepOn(const InstancePtr& instance, int ticks = 1) {
    ok(arclight_advance(instance.get(), ticks / 60.0));
}

/// By strike.
std::map<unsigned, Line> trunksOf(const InstancePtr& instance) {
    const arclight_polyline* lines = nullptr;
    std::size_t count = 0;
    ok(arclight_polylines(instance.get(), &lines, &count));
    const std::vector<Line> points = linesOf(instance);
    ok(arclight_polylines(instance.get(), &lines, &count));
    std::map<unsigned, Line> trunks;
    for (std::size_t i = 0; i < count; ++i) trunks.try_emplace(lines[i].strike, points[i]);
    return trunks;
}

TEST_CASE("ramping the interval leaves the past alone, and each strike keeps one id") {
    const bool throughInput = GENERATE(false, true);
    const int mode = GENERATE(as<int>(), ARCLIGHT_ENDLESS, ARCLIGHT_LOOP);
    const InstancePtr instance =
        play(presetOf("bolt", R"("interval": 1, "life": 0.4)",
                      throughInput ? R"("bind": {"interval": {"input": "gap"}})" : "",
                      R"("duration": 1, "inputs": [{"name": "gap", "value": 1}])"),
             mode);
    std::map<unsigned, Line> seen;
    std::size_t reported = 0;
    for (int tick = 0; tick < 240; ++tick, stepOn(instance)) {
        ok(arclight_set_number(instance.get(), throughInput ? "inputs.gap" : "layers.0.params.interval",
                               1 - tick / 260.0));
        reported += eventsOf(instance).size();
        for (const auto& [id, line] : trunksOf(instance))
            REQUIRE((seen.try_emplace(id, line).first->second == line));
        REQUIRE(seen.size() == reported);
    }
    CHECK(reported > 6);
}

TEST_CASE("a key on the jitter strikes no bolt twice") {
    const InstancePtr instance = play(presetOf(
        "bolt", R"("interval": 0.2, "to_spread": 100)",
        R"("keys": {"interval_jitter": [{"time": 0, "value": 0}, {"time": 0.21, "value": 0}, {"time": 0.3, "value": 1},
            {"time": 1, "value": 0}, {"time": 1.3, "value": 1}, {"time": 2, "value": 0}, {"time": 3, "value": 1}]})"));
    stepOn(instance, 239);
    std::set<float> ends;
    for (const arclight_event& event : eventsOf(instance)) CHECK(ends.insert(event.to_x).second);
    CHECK(ends.size() == 20);
}

TEST_CASE("a manual instance fades with its attached flare, and not before a triggered layer has played") {
    const std::string bolt = R"({"layers": [{"effect": "bolt", "id": "a", "params": {"life": 0.2}}, )";
    const auto ticksToFade = [&](const std::string& follower) {
        const InstancePtr instance = play(bolt + follower + "]}", ARCLIGHT_MANUAL);
        CHECK(arclight_faded(instance.get()) == 1);
        ok(arclight_strike(instance.get(), 0, 0, 300, 300));
        int ticks = 0;
        for (; arclight_faded(instance.get()) == 0 && ticks < 999; ++ticks) stepOn(instance);
        return ticks;
    };
    CHECK(ticksToFade(R"({"effect": "flare", "params": {"attach": "a"}})") == 12);
    CHECK(ticksToFade(R"({"effect": "flare", "on": {"layer": "a", "delay": 1}, "end": 0.5})") == 90);
    CHECK(
        ticksToFade(
            R"({"effect": "bolt", "on": {"layer": "a", "delay": 1}, "params": {"interval": 0, "life": 0.1}})") ==
        66);
}

TEST_CASE("a game steers moving lightning from where it has got to") {
    const InstancePtr instance = play(presetOf("moving", R"("from": [0, 0], "velocity": [60, 0])"));
    stepOn(instance, 99);
    CHECK(eventsOf(instance).back().to_x == Approx(100));
    ok(arclight_set_point(instance.get(), "layers.0.params.velocity", 0, 120));
    stepOn(instance, 50);
    const arclight_event head = eventsOf(instance).back();
    CHECK(glm::distance(glm::vec2(head.to_x, head.to_y), {100, 100}) < 0.01f);
}

TEST_CASE("a fired strike lands where it was aimed, and fires a triggered layer only through its own") {
    const InstancePtr instance =
        play(R"({"layers": [{"effect": "bolt", "id": "a", "transform": {"rotation": 70, "scale": [2, 1]}},
        {"effect": "bolt", "on": {"layer": "a"}, "params": {"from": [640, 360], "interval": 0}}]})",
             ARCLIGHT_MANUAL);
    ok(arclight_strike(instance.get(), 10, 20, 300, 400));
    const std::vector<arclight_event> events = eventsOf(instance);
    REQUIRE(events.size() == 2);
    CHECK(glm::distance(glm::vec2(events[1].from_x, events[1].from_y), {300, 400}) < 0.01f);
    CHECK(glm::distance(linesOf(instance).at(0).front(), {10, 20}) < 0.01f);
}

TEST_CASE("a game's value wins over a binding, and an input regrows the discharge that is bound to it") {
    const InstancePtr instance = play(R"({"inputs": [{"name": "at", "value": [100, 0]}], "layers": [
        {"effect": "discharge", "params": {"cell": 30, "leader_time": 0, "variants": 1}, "bind": {"from": {"input": "at"}}},
        {"effect": "bolt", "bind": {"from": {"input": "at"}, "to": {"input": "at"}}}]})");
    stepOn(instance);
    ok(arclight_set_point(instance.get(), "layers.1.params.to", 5, 6));
    ok(arclight_set_point(instance.get(), "inputs.at", 800, 0));
    ok(arclight_set(instance.get(), "layers.1.params.stroke", "sprites"));  // An edit keeps them.
    const std::vector<Line> lines = linesOf(instance);
    CHECK(lines.front().front() == glm::vec2(800, 0));
    CHECK((lines.back().front() == glm::vec2(800, 0) && lines.back().back() == glm::vec2(5, 6)));
    CHECK(arclight_set(instance.get(), "inputs.at", "red") == ARCLIGHT_BAD_INPUT);
    CHECK(arclight_set(instance.get(), "layers.1.parent", "nobody") == ARCLIGHT_BAD_INPUT);
    CHECK((linesOf(instance) == lines));
}

}  // namespace
}  // namespace arclight::test
