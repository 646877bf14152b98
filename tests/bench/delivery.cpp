// `render --all` against the same exports made one by one, through the program itself.

#include <array>

#include <fmt/format.h>

#include "app/platform/ffmpeg_command.hpp"
#include "app/platform/subprocess.hpp"
#include "gfx/base/files.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/report.hpp"

namespace arclight::bench {
namespace {

void renderSkinned(const std::string& preset, const Arguments& flags) {
    constexpr const char* kArclight = ARCLIGHT_PEER_DIR "/arclight";
    const Arguments command{kArclight, "render", preset, "--set",
                            R"(skins={"a": {}, "b": {"hue": 120}, "c": {"hue": 240}})"};
    Subprocess process(command + flags, Subprocess::Pipe::FromOutput);
    for (std::array<char, 4096> names{}; process.read(names.data(), names.size()) > 0;) continue;
    if (!process.finish()) throw std::runtime_error(process.messages());
}

void raceDeliveryOf(Report& report, const std::string& preset, int side) {
    const std::string folder = toText(report.folder() / "delivery");
    const std::string outputs = fmt::format(
        R"(outputs=[{{"file": "{{skin}}-large.png", "sheet": true, "alpha": "straight", "size": [{0}, {0}]}},
                    {{"file": "{{skin}}-small.png", "sheet": true, "alpha": "straight", "size": [{1}, {1}]}},
                    {{"file": "{{skin}}.gif", "size": [{0}, {0}]}}])",
        side, side / 2);
    const auto together = [&] { renderSkinned(preset, {"--set", outputs, "--all", "-o", folder}); };
    const auto oneByOne = [&] {
        const std::string large = fmt::format("{0}x{0}", side);
        const std::string small = fmt::format("{0}x{0}", side / 2);
        const Arguments sheet{"--sheet", "--alpha", "straight"};
        for (const char* skin : {"a", "b", "c"}) {
            const Arguments own{"--set", "export={}", "--skin", skin, "-o"};
            renderSkinned(preset, own + Arguments{folder + "/{skin}-large.png", "--size", large} + sheet);
            renderSkinned(preset, own + Arguments{folder + "/{skin}-small.png", "--size", small} + sheet);
            renderSkinned(preset, own + Arguments{folder + "/{skin}.gif", "--size", large});
        }
    };
    const std::vector<double> times =
        race({[&] { return millisecondsOf(together); }, [&] { return millisecondsOf(oneByOne); }}, 3);
    report.compare(fmt::format("Nine exports of `{}` at {} px", preset, side), {"one by one", times[1]},
                   {"with `--all`", times[0]}, Bound::AtLeast, 1);
}

}  // namespace

void raceDeliveries(Report& report) {
    raceDeliveryOf(report, "thunder-strike", 256);
    raceDeliveryOf(report, "toon-zap", 64);
    raceDeliveryOf(report, "fire-wheel", 512);
}

}  // namespace arclight::bench
