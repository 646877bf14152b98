// Crowds of real presets through the C API, raced against release 0.2.0. crowd/main.cpp plays each.

#include <cmath>
#include <sstream>

#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "app/platform/subprocess.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/report.hpp"

namespace arclight::bench {
namespace {

using Words = std::vector<std::string>;

constexpr std::array kHorde{"thunder-strike", "electro-cannon", "chain-hit",     "charge-orb",
                            "fire-wheel",     "shield",         "shock-grenade", "toon-zap"};

enum class Release { Old, New };

/// For one frame.
struct CrowdCost {
    double milliseconds = 0;
    double draws = 0;
    double framebuffers = 0;
    double uploads = 0;
    double kibibytes = 0;
    double queries = 0;
    double meshing = 0;  ///< The milliseconds that went on building meshes.
    double calls = 0;
};

CrowdCost playCrowd(Release release, const Words& presets, const Words& options) {
    constexpr const char* kProgram = ARCLIGHT_PEER_DIR "/crowd";
    // tests/bench/run builds the old library there.
    constexpr const char* kOldLibrary = ARCLIGHT_PEER_DIR "/release-0.2.0/build";
    Words command{"env", "GALLIUM_NOOP=1", "LIBGL_ALWAYS_SOFTWARE=1",
                  fmt::format("LD_LIBRARY_PATH={}", release == Release::Old ? kOldLibrary : ""), kProgram};
    command.insert(command.end(), presets.begin(), presets.end());
    command.insert(command.end(), options.begin(), options.end());
    Subprocess process(command, Subprocess::Pipe::FromOutput);
    std::string line(200, 0);
    line.resize(process.read(line.data(), line.size()));
    if (!process.finish()) throw std::runtime_error(process.messages());

    CrowdCost cost;
    std::istringstream words(line);
    std::string unit;
    for (double* each : {&cost.milliseconds, &cost.draws, &cost.framebuffers, &cost.uploads, &cost.kibibytes,
                         &cost.queries, &cost.meshing, &cost.calls})
        words >> *each >> unit;
    return cost;
}

/// Both releases play the file that 0.2.0 saved, so that neither gains from a changed preset.
std::string releasedFile(const std::string& name) {
    return fmt::format(ARCLIGHT_SOURCE_DIR "/tests/released/0.2.0/{}.json", name);
}

Words releasedHorde() {
    Words horde;
    std::ranges::transform(kHorde, std::back_inserter(horde), releasedFile);
    return horde;
}

void raceHorde(Report& report) {
    const Words horde = releasedHorde();
    const auto raced = [&](const char* load, const Words& options, double least) {
        std::array<CrowdCost, 2> costs;
        const std::vector<double> times =
            race({[&] { return (costs[0] = playCrowd(Release::Old, horde, options)).milliseconds; },
                  [&] { return (costs[1] = playCrowd(Release::New, horde, options)).milliseconds; }},
                 3);
        report.compare(load, {"0.2.0", times[0]}, {"now", times[1]}, Bound::AtLeast, least);
        return costs;
    };
    const auto [old, now] = raced("The horde", {"--frames", "90"}, 15);
    report.compare("The horde's changes of framebuffer", {"now", now.framebuffers, ""}, {"allowed", 30, ""},
                   Bound::AtMost, 1);
    report.note("The horde's changes of framebuffer", {"0.2.0", old.framebuffers, ""},
                {"now", now.framebuffers, ""});
    report.note("The horde's draws", {"0.2.0", old.draws, ""}, {"now", now.draws, ""});
    report.note("The horde's uploads", {"0.2.0", old.kibibytes, "KiB"}, {"now", now.kibibytes, "KiB"});
    raced("The horde, off screen", {"--away", "--frames", "90"}, 50);
    raced("The horde, each 20 px wide", {"--width", "20", "--frames", "90"}, 5);
}

/// These are today's spells, as those of 0.2.0 have shaders that a mesh would leave out.
void raceMeshes(Report& report) {
    const Words horde(kHorde.begin(), kHorde.end());
    const auto playing = [&](const Words& options, double CrowdCost::* figure = &CrowdCost::milliseconds) {
        return [=] { return playCrowd(Release::New, horde, options).*figure; };
    };
    const std::vector<double> times =
        race({playing({}), playing({"--meshes", "1"}), playing({"--meshes", "1", "--glare", "1"}),
              playing({"--flags", "32"}), playing({"--meshes", "1"}, &CrowdCost::meshing),
              playing({"--meshes", "2"}, &CrowdCost::meshing)},
             5);
    report.compare("The horde as a mesh", {"built", times[1]}, {"its ordinary draw", times[0]}, Bound::AtMost,
                   1.5);
    report.note("The horde as a mesh", {"with glare", times[2]}, {"without", times[1]});
    report.note("The horde as a mesh", {"with `ARCLIGHT_DIRECT`", times[3]}, {"only built", times[1]});
    report.compare("Building that mesh", {"one thread", times[4]}, {"two", times[5]}, Bound::AtLeast, 1.6);
    const CrowdCost direct = playCrowd(Release::New, horde, {"--flags", "32", "--frames", "20"});
    report.compare("Its draws and changes of framebuffer", {"now", direct.draws + direct.framebuffers, ""},
                   {"allowed", 2, ""}, Bound::AtMost, 1);
    report.note("Its uploads", {"now", direct.kibibytes, "KiB"});

    const CrowdCost before = playCrowd(Release::Old, releasedHorde(), {"--count", "20", "--sorted"});
    const CrowdCost sorted = playCrowd(Release::New, horde, {"--count", "20", "--sorted", "--flags", "32"});
    report.compare("GL calls for twenty effects among sprites", {"0.2.0", before.calls, ""},
                   {"direct", sorted.calls, ""}, Bound::AtLeast, 10);
}

void raceEveryPreset(Report& report) {
    const Words options{"--count", "20", "--frames", "20"};
    std::vector<Figure> costs;
    std::array<double, 2> totals{};
    std::vector<double> gains;
    for (const std::string& name : builtInPresetNames()) {
        const bool released = std::filesystem::exists(releasedFile(name));
        const Words preset{released ? releasedFile(name) : name};
        const double now = playCrowd(Release::New, preset, options).milliseconds;
        costs.push_back({fmt::format("`{}`", name), now * 1000 / 20, "µs an instance"});
        if (!released || std::ranges::count(kHorde, name) > 0) continue;
        const double old = playCrowd(Release::Old, preset, options).milliseconds;
        totals = {totals[0] + old, totals[1] + now};
        gains.push_back(old / now);
    }
    report.compare("Crowds of all the other presets, summed", {"0.2.0", totals[0]}, {"now", totals[1]},
                   Bound::AtLeast, 5);
    std::ranges::sort(gains);
    report.note("Their gains", {"the median", gains[gains.size() / 2], "times"});
    report.note("Their gains", {"the least", gains.front(), "times"});
    std::ranges::sort(costs, std::greater(), &Figure::value);
    for (const Figure& cost : std::span(costs).first(8)) report.note("The dearest in a crowd", cost);
    report.note("The median in a crowd", costs[costs.size() / 2]);
}

void weighNewerSpells(Report& report) {
    const auto costOf = [](const std::string& name) {
        constexpr int kCount = 50;
        const Words options{"--count", std::to_string(kCount), "--frames", "120"};
        const auto play = [&] { return playCrowd(Release::New, {name}, options).milliseconds; };
        return Figure{fmt::format("`{}`", name), race({play}, 3)[0] * 1000 / kCount, "µs"};
    };
    std::vector<Figure> horde;
    std::ranges::transform(kHorde, std::back_inserter(horde), costOf);
    std::ranges::sort(horde, {}, &Figure::value);
    const Figure median{"the horde's median", (horde[3].value + horde[4].value) / 2, "µs"};
    for (const char* name : {"sword-slash", "aura", "homing-spark", "fireball"})
        report.compare("An instance in a crowd", costOf(name), median, Bound::AtMost, 2);
}

void countPasses(Report& report) {
    for (const auto& [name, most] :
         {std::pair("plasma-globe", 14), {"night-strike", 20}, {"thunderstorm", 55}}) {
        const CrowdCost old = playCrowd(Release::Old, {releasedFile(name)}, {"--poster"});
        const CrowdCost now = playCrowd(Release::New, {releasedFile(name)}, {"--poster"});
        report.compare(
            fmt::format("`{}`'s changes of framebuffer, which were {:.0f}", name, old.framebuffers),
            {"now", now.framebuffers, ""}, {"allowed", static_cast<double>(most), ""}, Bound::AtMost, 1);
    }
    report.compare(
        "`night-strike`'s changes of framebuffer",
        {"with deep clouds", playCrowd(Release::New, {"night-strike"}, {"--poster"}).framebuffers, ""},
        {"with flat ones", playCrowd(Release::New, {releasedFile("night-strike")}, {"--poster"}).framebuffers,
         ""},
        Bound::AtMost, 1);
    const CrowdCost bare = playCrowd(Release::New, {"default"}, {"--poster", "--flags", "64"});
    report.compare("Queries with `ARCLIGHT_NO_RESTORE`", {"now", bare.queries, ""}, {"allowed", 6, ""},
                   Bound::AtMost, 1);
}

}  // namespace

void raceCrowds(Report& report) {
    raceHorde(report);
    raceMeshes(report);
    raceEveryPreset(report);
    weighNewerSpells(report);
    countPasses(report);
}

}  // namespace arclight::bench
