// Ten times the work, and the most that fits in a frame.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tests/bench/loads.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/report.hpp"
#include "tests/support/heap.hpp"

namespace arclight::bench {
namespace {

Scene boltsTimes(int scale) {
    return sceneOfLayer(
        fmt::format(R"({{"effect": "bolt", "params": {{"from": [340, 360], "to": [940, 360], "to_spread": 300,
        "interval": 0.01, "life": {}}}}})",
                    0.56 * scale));
}

Scene lightsTimes(int scale) {
    Random random(1);
    std::vector<std::string> lights;
    lights.reserve(100 * static_cast<std::size_t>(scale));
    for (int i = 0; i < 100 * scale; ++i)
        lights.push_back(
            fmt::format(R"({{"position": [{}, {}], "radius": 60}})", random.index(1280), random.index(720)));
    return sceneOfLayer(
        fmt::format(R"({{"effect": "lantern", "params": {{"lights": [{}]}}}})", fmt::join(lights, ",")));
}

Scene textTimes(int scale) {
    const std::vector<std::string> lines(static_cast<std::size_t>(scale), "Lightning never strikes twice");
    return sceneOfLayer(
        fmt::format(R"({{"effect": "text", "params": {{"size": 56, "grid": 2, "text": "{}"}}}})",
                    fmt::join(lines, "\\n")));
}

void raceTenfold(const char* load, Scene (*sceneOf)(int), Report& report) {
    std::array<Renderer, 2> renderers;
    std::vector<std::unique_ptr<Show>> shows;
    std::vector<double> kilobytes;
    for (const int scale : {10, 1}) {
        Renderer& renderer = renderers.at(shows.size());
        Show(sceneOf(scale), renderer).drawAt(1);  // The driver's memory for shaders is not the scene's.
        const std::ptrdiff_t before = test::heapUse().liveBytes;
        shows.emplace_back(std::make_unique<Show>(sceneOf(scale), renderer))->drawAt(tickAt(6));
        kilobytes.push_back(static_cast<double>(test::heapUse().liveBytes - before) / 1024);
    }
    const std::vector<double> times =
        race({onGpu([&] { shows[0]->drawNext(); }), onGpu([&] { shows[1]->drawNext(); })}, 11);
    report.compare(load, {"10×", times[0]}, {"1×", times[1]}, Bound::AtMost, 11);
    report.compare(load, {"10×", kilobytes[0], "KiB"}, {"1×", kilobytes[1], "KiB"}, Bound::AtMost, 11);
}

/// New bolts on every frame, with no bloom, since a software renderer has no time left after that.
void findCapacity(Report& report) {
    Renderer renderer;
    Surface surface(kDefaultCanvas, {1920, 1080});
    Frame frame{.post = {.bloom = 0}, .layers = {{}}};
    DrawList& list = frame.layers.front().list;
    std::size_t most = 0;
    for (int bolts = 1; bolts < 20'000; bolts += 1 + bolts / 8) {
        const Contender draw = onGpu([&] {
            list.clear();
            addStandardBolts(bolts, {}, list);
            std::ignore = renderer.render(frame, surface);
        });
        if (race({draw}, 5).front() > 1000.0 / 60) break;
        most = list.segmentsMade();
    }
    report.note("60 fps at 1080p, without bloom", {"up to", static_cast<double>(most), "segments"});
}

}  // namespace

void raceScaling(Report& report) {
    raceTenfold("56 bolts", boltsTimes, report);
    raceTenfold("100 lights", lightsTimes, report);
    raceTenfold("A line of text", textTimes, report);
    findCapacity(report);
}

}  // namespace arclight::bench
