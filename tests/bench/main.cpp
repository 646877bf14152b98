#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>

#include "app/platform/offscreen_context.hpp"
#include "gfx/gl/context.hpp"
#include "tests/bench/report.hpp"

int main(int argc, char** argv) try {
    using namespace arclight::bench;
    if (argc < 2)
        throw std::runtime_error(
            "usage: bench FOLDER [peers|particles|generation|frames|scaling|game|scene|cpu]...");
    const std::vector<std::string> chosen(argv + 2, argv + argc);
    const arclight::OffscreenContext context;
    Report report(argv[1], arclight::gl::rendererName());
    for (const auto& [name, group] : {std::pair("peers", &racePeers),
                                      {"particles", &raceParticles},
                                      {"generation", &raceGeneration},
                                      {"frames", &raceFrames},
                                      {"scaling", &raceScaling},
                                      {"game", &raceGameStates},
                                      {"scene", &raceSceneModel},
                                      {"cpu", &measureCpuCost}}) {
        if (chosen.empty() || std::ranges::count(chosen, name) > 0) group(report);
    }
    report.saveJson();
} catch (const std::exception& error) {
    fmt::print(stderr, "bench: {}\n", error.what());
    return 1;
}
