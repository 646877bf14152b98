#include <sstream>

#include <fmt/format.h>

#include "app/export/flash/flash_scan.hpp"
#include "app/host/desktop_host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

struct Strobe {
    Rgba8 dark{0, 0, 0, 255};
    Rgba8 bright{255};
    Tick halfPeriod = 5;
    Rect area{{0, 0}, {60, 30}};
    FlashKind kind = FlashKind::General;
};

/// Two still seconds, two of strobing, and two still.
std::vector<FlashFailure> measure(const Strobe& strobe) {
    FlashMeter meter(strobe.kind, {60, 30});
    for (Tick tick = 0; tick < 360; ++tick) {
        Image picture({60, 30}, strobe.dark);
        const bool on = tick >= 120 && tick < 240 && (tick - 120) / strobe.halfPeriod % 2 == 0;
        for (int y = strobe.area.min.y; on && y < strobe.area.max.y; ++y) {
            for (int x = strobe.area.min.x; x < strobe.area.max.x; ++x) picture.at(x, y) = strobe.bright;
        }
        meter.add(tick, picture);
    }
    return meter.failures();
}

TEST_CASE("more than three flashes a second fail, and the time is reported") {
    CHECK(measure({}) == std::vector<FlashFailure>{{FlashKind::General, 120, 235}});
    CHECK(measure({.halfPeriod = 10}).empty());
    CHECK(measure({.halfPeriod = 8}).size() == 1);
}

TEST_CASE("two bursts that are over a second apart are two failures, and one of six changes is none") {
    FlashMeter meter(FlashKind::General, {6, 6});
    const std::vector<Tick> changes{1,   2,   3,   4,   5,   6,   7,   100, 101, 102,
                                    103, 104, 105, 200, 210, 220, 230, 240, 250, 259};
    for (Tick tick = 0; tick < 400; ++tick) {
        const bool on = (std::ranges::upper_bound(changes, tick) - changes.begin()) % 2 == 1;
        meter.add(tick, Image({6, 6}, Rgba8(on ? 255 : 0)));
    }
    CHECK(meter.failures() ==
          std::vector<FlashFailure>{{FlashKind::General, 1, 7}, {FlashKind::General, 200, 259}});
}

TEST_CASE("a flash needs a change of 0.10 from below 0.80") {
    CHECK(measure({.bright = {88, 88, 88, 255}}).empty());
    CHECK(measure({.bright = {90, 90, 90, 255}}).size() == 1);
    CHECK(measure({.dark = {232, 232, 232, 255}}).empty());
    CHECK(measure({.dark = {230, 230, 230, 255}}).size() == 1);
}

TEST_CASE("a flash needs over a quarter of a window, wherever that is") {
    CHECK(measure({.area = {{15, 8}, {25, 13}}}).empty());
    CHECK(measure({.area = {{15, 8}, {26, 13}}}).size() == 1);
    CHECK(measure({.area = {{49, 25}, {60, 30}}}).size() == 1);
    CHECK(measure({.area = {{0, 8}, {60, 10}}}).empty());
}

TEST_CASE("saturated red fails though it is dim") {
    const Rgba8 red(120, 0, 0, 255);
    CHECK(measure({.bright = red}).empty());
    CHECK(measure({.bright = red, .kind = FlashKind::Red}).size() == 1);
    CHECK(measure({.bright = {255, 150, 0, 255}, .kind = FlashKind::Red}).empty());
}

TEST_CASE("check reports flashes, and fails on them only when strict") {
    const Exporter out(
        R"({"effect": "bolt", "start": 0.5, "params": {"thickness": 60, "interval": 0.15, "life": 0.05}})");
    const Outcome lenient = arclight({"check", "preset.json"}, out.folder);
    CHECK(lenient.status == 0);
    CHECK_THAT(lenient.out, mentions("FAILS") && mentions("0.50 s to") && mentions("no certification"));
    CHECK(arclight({"check", "preset.json", "--strict"}, out.folder).status == 1);
    CHECK(arclight({"check", "preset.json", "--strict", "--set", "layers.0.params.interval=0.5"}, out.folder)
              .status == 0);
}

TEST_CASE("every built-in preset passes, and the editor's first screen for half a minute") {
    for (const std::string& name : builtInPresetNames()) {
        CAPTURE(name);
        requireGl();
        Scene scene = openBuiltInPreset(name).scene;
        if (name == "default") scene.settings.duration = 30;
        FlashScan scan;
        scan.start(scene);
        while (scan.step(Rig::renderer())) {
        }
        CHECK(scan.failures().empty());
    }
}

TEST_CASE("dim red and dim blue in turn fail by their change of colour") {
    const Rgba8 red(0x44, 0, 0, 255);
    CHECK(measure({.dark = {0, 0, 0x44, 255}, .bright = red, .kind = FlashKind::RedHue}).size() == 1);
    CHECK(measure({.dark = {0x44, 0x20, 0, 255}, .bright = red, .kind = FlashKind::RedHue}).empty());
    CHECK(
        measure({.dark = {0, 0, 0x44, 255}, .bright = {0, 0x44, 0, 255}, .kind = FlashKind::RedHue}).empty());
    CHECK(measure({.bright = {2, 0, 0, 255}, .kind = FlashKind::RedHue}).empty());

    std::string keys;
    for (int i = 0; i < 20; ++i)
        keys += (i > 0 ? "," : "") +
                fmt::format(R"({{"time": {}, "value": {}, "ease": "step"}})", i / 10.0, i % 2);
    const Exporter out(R"({"effect": "image", "params": {"file": "red.png"}},
        {"effect": "image", "params": {"file": "blue.png"}, "keys": {"opacity": [)" +
                           keys + "]}}",
                       R"("canvas": [16, 16],)");
    saveImage(out.folder / "red.png", Image({16, 16}, red));
    saveImage(out.folder / "blue.png", Image({16, 16}, {0, 0, 0x44, 255}));
    const Outcome outcome = arclight({"check", "preset.json", "--strict"}, out.folder);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, mentions("red flashes"));
}

TEST_CASE("a preset fails the check if one of its skins does") {
    const Exporter out(
        R"({"effect": "bolt", "params": {"interval": 0.6, "life": 0.05, "thickness": 20}})",
        R"("canvas": [64, 36], "skins": {"calm": {}, "wild": {"layers.0.params.interval": 0.1}},)");
    const Outcome outcome = arclight({"check", "preset.json", "--strict"}, out.folder);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, mentions("FAILS\nIn the skin wild:") && !mentions("calm"));
}

TEST_CASE("check names the layers that flash, and a change with which it passes") {
    const std::string strobe =
        R"("effect": "bolt", "params": {"interval": 0.1, "life": 0.05, "thickness": 20})";
    const std::string calm = R"({"effect": "shape", "params": {"radius": 4}})";
    const auto [layers, named] = GENERATE_COPY(table<std::string, std::string>(
        {{fmt::format(R"({0}, {{"id": "a", {1}}}, {0})", calm, strobe), "a"},
         {fmt::format(R"({{"id": "a", "end": 1.2, {1}}}, {0}, {{"id": "b", "start": 1.3, {1}}})", calm,
                      strobe),
          "a, b"},
         // The trigger is too small to fail by itself.
         {R"({"id": "a", "effect": "bolt", "params": {"interval": 0.1, "life": 0.05, "from": [1, 1], "to": [3, 1], "sway": 0, "thickness": 0.2}},
             {"id": "hit", "effect": "shape", "on": {"layer": "a"}, "end": 0.05, "params": {"shape": "disc", "radius": 60}})",
          "hit"}}));
    const Exporter out(layers, R"("canvas": [64, 36], "duration": 2.6,)");
    const std::string report = arclight({"check", "preset.json"}, out.folder).out;
    CHECK_THAT(report, mentions("The layers that flash: " + named + "\n"));

    Command cured{"check", "preset.json", "--strict"};
    std::istringstream words(report);
    for (std::string word, change; words >> word;) {
        if (word == "--set" && words >> change) cured.insert(cured.end(), {word, change});
    }
    CAPTURE(report);
    CHECK(arclight(cured, out.folder).status == 0);
}

}  // namespace
}  // namespace arclight::test
