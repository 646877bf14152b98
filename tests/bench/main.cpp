#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>

#include "app/platform/offscreen_context.hpp"
#include "gfx/gl/context.hpp"
#include "tests/bench/report.hpp"

int main(int argc, char** argv) try {
    using namespace arclight::bench;
    const std::array groups{std::pair("crowds", &raceCrowds),       std::pair("peers", &racePeers),
                            std::pair("particles", &raceParticles), std::pair("generation", &raceGeneration),
                            std::pair("frames", &raceFrames),       std::pair("scaling", &raceScaling),
                            std::pair("game", &raceGameStates),     std::pair("scene", &raceSceneModel),
                            std::pair("cpu", &measureCpuCost),      std::pair("delivery", &raceDeliveries)};
    const std::vector<std::string> chosen(argv + std::min(argc, 2), argv + argc);
    const auto known = [&](const std::string& name) {
        return std::ranges::any_of(groups, [&](const auto& group) { return group.first == name; });
    };
    if (argc < 2 || !std::ranges::all_of(chosen, known))
        throw std::runtime_error(
            "usage: bench FOLDER "
            "[crowds|peers|particles|generation|frames|scaling|game|scene|cpu|delivery]...");
    const arclight::OffscreenContext context;
    Report report(argv[1], arclight::gl::rendererName());
    for (const auto& [name, group] : groups) {
        if (chosen.empty() || std::ranges::count(chosen, name) > 0) group(report);
    }
    report.saveJson();
    if (report.missCount() > 0)
        throw std::runtime_error(fmt::format("targets missed: {}", report.missCount()));
} catch (const std::exception& error) {
    fmt::print(stderr, "bench: {}\n", error.what());
    return 1;
}
