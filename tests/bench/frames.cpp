// Whole frames, with bloom and tone mapping.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/host/desktop_host.hpp"
#include "tests/bench/loads.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/report.hpp"

namespace arclight::bench {
namespace {

/// The mean of the next frames, each waited for. The mean counts the frames on which a bolt is born.
Contender playing(Show& show, int frames) {
    return [frames, next = onGpu([&show] { show.drawNext(); })] {
        double sum = 0;
        for (int i = 0; i < frames; ++i) sum += next();
        return sum / frames;
    };
}

void raceDefaultPreset(Renderer& renderer, Report& report) {
    constexpr int kFrames = 80;  // From one strike to the next.
    gl::Device device;
    gl::Target copy(kDefaultCanvas);
    const gl::Target original(kDefaultCanvas);
    const Contender copyOnce = onGpu(
        [&] { device.run({copy}, programs::CopyPaint{.source = {&original.texture()}, .opacity = 1}); });
    Show show(openBuiltInPreset("default").scene, renderer);
    Show plain(openPreset(ARCLIGHT_SOURCE_DIR "/tests/released/0.1.0/default.json").scene, renderer);
    const std::vector<double> times = race(
        {playing(show, kFrames), [&] { return race({copyOnce}, kFrames).front(); }, playing(plain, kFrames)},
        9);
    report.note("A frame of the default preset", {"frame", times[0]}, {"RGBA16F copy", times[1]});
    report.compare("A frame of the default preset", {"frame", times[0]}, {"that of 0.1.0", times[2]},
                   Bound::AtMost, 1.3);
}

/// Both are played through a whole strike. A wind repaints the clouds on each frame.
void raceStorm(Renderer& renderer, Report& report) {
    constexpr int kFrames = 60;
    const std::string flatFile = ARCLIGHT_SOURCE_DIR "/tests/released/0.2.0/night-strike.json";
    const std::vector<Override> windy{{"layers.sky.params.wind", "20"}};
    Show deep(openBuiltInPreset("night-strike").scene, renderer);
    Show flat(openPreset(flatFile).scene, renderer);
    Show deepInWind(openBuiltInPreset("night-strike", windy).scene, renderer);
    Show flatInWind(openPreset(flatFile, windy).scene, renderer);
    const auto fromStart = [](Show& show, int frames) {
        return [&show, play = playing(show, frames)] {
            show.player.seek(0);
            return play();
        };
    };
    const std::vector<double> times =
        race({fromStart(deep, kFrames), fromStart(flat, kFrames), fromStart(deepInWind, kFrames / 6),
              fromStart(flatInWind, kFrames / 6)},
             5);
    report.compare("A frame of `night-strike`", {"deep clouds", times[0]}, {"that of 0.2.0", times[1]},
                   Bound::AtMost, 1.5);
    report.note("A frame of `night-strike` in a wind", {"deep clouds", times[2]},
                {"that of 0.2.0", times[3]});
}

void raceText(Renderer& renderer, Report& report) {
    Show trailed(openBuiltInPreset("classic-text").scene, renderer);
    Show redrawn(openBuiltInPreset("classic-text", {{{"layers.0.params.stroke", "sprites"}}}).scene,
                 renderer);
    trailed.player.seek(tickAt(6));
    redrawn.player.seek(tickAt(6));
    const Contender redraw =
        onGpu([&] { std::ignore = renderer.render(redrawn.player.geometry(), redrawn.surface); });

    // Each seek starts from the other's end of the timeline, so that neither finds its trail ready.
    Show sought(openBuiltInPreset("classic-text").scene, renderer);
    const std::vector<double> times =
        race({redraw, playing(trailed, 17), onGpu([&] { sought.drawAt(tickAt(60)); }),
              onGpu([&] { sought.drawAt(tickAt(6)); })},
             9);
    report.compare("A frame of lightning text", {"redrawn as sprites", times[0]}, {"trail", times[1]},
                   Bound::AtLeast, 8);
    report.compare("Seeking in it", {"to 60 s", times[2]}, {"to 6 s", times[3]}, Bound::AtMost, 1.2);
    report.compare("Seeking in it", {"to 60 s", times[2]}, {"a played frame", times[1]}, Bound::AtMost, 20);
}

void raceRadiance(Renderer& renderer, Report& report) {
    const auto litBy = [](int count, double flicker) {
        Random random(1);
        std::vector<std::string> lights;
        lights.reserve(static_cast<std::size_t>(count));
        for (int i = 0; i < count; ++i)
            lights.push_back(fmt::format(R"({{"position": [{}, {}], "intensity": {}, "flicker": {}}})",
                                         random.index(1280), random.index(720), 1.0 / count, flicker));
        return sceneOfLayer(
            fmt::format(R"({{"effect": "lantern", "params": {{"lighting": "radiance", "lights": [{}]}}}})",
                        fmt::join(lights, ",")));
    };
    Show many(litBy(1000, 0.5), renderer);
    Show one(litBy(1, 0.5), renderer);
    Show still(litBy(1, 0), renderer);
    const std::vector<double> times = race({playing(many, 1), playing(one, 1), playing(still, 1)}, 9);
    report.compare("A frame lit by radiance", {"unchanged", times[2]}, {"changing", times[1]}, Bound::AtMost,
                   0.1);
    report.compare("A frame lit by radiance", {"1,000 lights", times[0]}, {"one", times[1]}, Bound::AtMost,
                   1.3);
}

}  // namespace

void raceFrames(Report& report) {
    Renderer renderer;
    raceDefaultPreset(renderer, report);
    raceStorm(renderer, report);
    raceText(renderer, report);
    raceRadiance(renderer, report);
}

}  // namespace arclight::bench
