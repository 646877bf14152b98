// The player's own work, with no GL: ten times the layers or plays, seeking, and steering.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/host/desktop_host.hpp"
#include "effects/player/game/instance.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/report.hpp"

namespace arclight::bench {
namespace {

constexpr int kRounds = 21;

Scene sceneOfLayers(const std::string& layers) {
    const std::string text =
        fmt::format(R"({{"inputs": [{{"name": "aim", "value": [900, 400]}}], "layers": [{}]}})", layers);
    return readPreset(text, desktopHost()).scene;
}

/// In each of `count` wiggling groups, a bolt to an input and one that is linked to it.
Scene linkedGroups(int count) {
    std::vector<std::string> layers(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < layers.size(); ++i) {
        layers[i] = fmt::format(
            R"({{"effect": "group", "id": "g{0}", "wiggle": {{"transform.rotation": {{"amount": 20}}}}}},
            {{"effect": "bolt", "id": "b{0}", "parent": "g{0}", "bind": {{"to": {{"input": "aim"}}}}}},
            {{"effect": "bolt", "bind": {{"to": {{"link": "layers.b{0}.params.from"}}}}}})",
            i);
    }
    return sceneOfLayers(fmt::format("{}", fmt::join(layers, ",")));
}

/// About `count` plays of a bolt and a flare live at once.
Scene livingPlays(int count) {
    return sceneOfLayers(fmt::format(
        R"({{"effect": "bolt", "id": "main", "params": {{"life": 0.01, "to_spread": 200, "interval": {}}},
            "wiggle": {{"interval": {{"amount": 0.0001}}}}}},
        {{"effect": "group", "id": "hit", "on": {{"layer": "main"}}, "end": 1}}, {{"effect": "flare", "parent": "hit"}},
        {{"effect": "bolt", "parent": "hit", "params": {{"from": [640, 360], "to": [700, 300], "interval": 0, "life": 1}}}})",
        1.0 / count));
}

/// The mean of a second's frames.
Contender playing(Player& player) {
    return [&player] {
        return millisecondsOf([&] {
                   for (Tick tick = 600; tick < 660; ++tick) {
                       player.seek(tick);
                       player.frame();
                   }
               }) /
               60;
    };
}

void raceTenfoldScene(const char* load, Scene (*sceneOf)(int), int count, Report& report) {
    Player many(sceneOf(10 * count));
    Player few(sceneOf(count));
    const std::vector<double> times = race({playing(many), playing(few)}, kRounds);
    report.compare(load, {"10×", times[0]}, {"1×", times[1]}, Bound::AtMost, 11);
}

/// Each seek is a new player's, to the same sixteen places among the plan's checkpoints.
void raceFarSeeks(Report& report) {
    const Player model(livingPlays(20));
    const auto seekingTo = [&](double seconds) -> Contender {
        return [&model, seconds] {
            double total = 0;
            for (Tick later = 0; later < 512; later += 32) {
                Player player(model, 0);
                player.seek(tickAt(seconds) + later);
                total += millisecondsOf([&] { player.frame(); });
            }
            return total / 16;
        };
    };
    const std::vector<double> times = race({seekingTo(3000), seekingTo(30)}, kRounds);
    report.compare("Seeking among plays", {"to 3000 s", times[0]}, {"to 30 s", times[1]}, Bound::AtMost, 1.2);
}

void raceSteering(Report& report) {
    const auto steering = [](const char* effect, const char* path) -> Contender {
        const Scene scene = sceneOfLayers(fmt::format(R"({{"effect": "{}"}})", effect));
        const auto instance =
            std::make_shared<Instance>(std::make_shared<Prototype>(scene), PlayMode::Endless, 0);
        return [instance, path] {
            return millisecondsOf([&] {
                       for (int i = 0; i < 100; ++i) {
                           instance->set(path, fmt::format("{}, 50", i));
                           instance->advance(secondsAt(1));
                           instance->takeStrikes();
                       }
                   }) /
                   100;
        };
    };
    const std::vector<double> times = race(
        {steering("moving", "layers.0.params.velocity"), steering("bolt", "layers.0.params.to")}, kRounds);
    report.compare("Setting a value on each tick", {"a velocity", times[0]}, {"a bolt's end", times[1]},
                   Bound::AtMost, 2);
}

/// The yardstick is the least that an edit which went through JSON would cost.
void raceTurningOff(const char* preset, Report& report) {
    const Scene scene = openBuiltInPreset(preset).scene;
    const auto prototype = std::make_shared<Prototype>(scene);
    const Contender turningOff = [&] {
        Instance instance(prototype, PlayMode::Endless, 0);
        return millisecondsOf([&] { instance.set("layers.1.enabled", "false"); });
    };
    const Override change{"layers.1.enabled", "false"};
    const Contender rereading = [&] { return millisecondsOf([&] { overridden(scene, {&change, 1}); }); };
    const std::vector<double> times = race({turningOff, rereading}, 31);
    report.compare(fmt::format("Turning a layer of `{}` off", preset), {"in an instance", times[0]},
                   {"reading it again", times[1]}, Bound::AtMost, 0.2);
}

}  // namespace

void raceSceneModel(Report& report) {
    raceTenfoldScene("24 grouped and linked layers", linkedGroups, 8, report);
    raceTenfoldScene("20 triggered plays", livingPlays, 20, report);
    raceFarSeeks(report);
    raceSteering(report);
    for (const char* preset : {"thunder-strike", "electro-cannon", "village-storm"})
        raceTurningOff(preset, report);
}

}  // namespace arclight::bench
