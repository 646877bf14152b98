// What a frame asks of the CPU and the driver, which is what limits a desktop GPU.

#include <glad/gl.h>

#include <fmt/core.h>

#include "effects/player/presets.hpp"
#include "tests/bench/loads.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/report.hpp"

namespace arclight::bench {
namespace {

void GLAD_API_PTR skipElements(GLenum /*mode*/, GLsizei /*count*/, GLenum /*type*/, const void* /*indices*/) {
}
void GLAD_API_PTR skipArrays(GLenum /*mode*/, GLint /*first*/, GLsizei /*count*/) {}
void GLAD_API_PTR skipClear(GLbitfield /*mask*/) {}

/// A software renderer does a GPU's work inside these three calls. Without them, the CPU's share is left.
void measure(const std::string& load, gl::Renderer& renderer, const std::function<void()>& frame,
             Report& report) {
    constexpr int kFrames = 120;
    const auto elements = std::exchange(glDrawElements, skipElements);
    const auto arrays = std::exchange(glDrawArrays, skipArrays);
    const auto clear = std::exchange(glClear, skipClear);
    double calls = 0;
    double kilobytes = 0;
    const auto play = [&] {
        calls = kilobytes = 0;
        for (int i = 0; i < kFrames; ++i) {
            frame();
            calls +=
                static_cast<double>(renderer.stats().drawCalls + renderer.stats().screenPasses) / kFrames;
            kilobytes += static_cast<double>(renderer.stats().bytesUploaded) / 1024 / kFrames;
        }
    };
    const double time = race({onGpu(play)}, 5).front() / kFrames;
    glDrawElements = elements;
    glDrawArrays = arrays;
    glClear = clear;
    report.note(fmt::format("{}: {:.0f} draw calls, {:.0f} KiB uploaded", load, calls, kilobytes),
                {"CPU", time});
}

}  // namespace

void measureCpuCost(Report& report) {
    gl::Renderer renderer;
    for (const char* name : {"default", "text", "thunderstorm"}) {
        Show show(openBuiltInPreset(name).scene, renderer);
        measure(fmt::format("`{}`", name), renderer, [&] { show.drawNext(); }, report);
    }
    gl::Surface surface(kDefaultCanvas, kDefaultCanvas);
    Frame frame{.layers = {{}}};
    measure(
        "The standard load", renderer,
        [&] {
            frame.layers.front().list.clear();
            addStandardBolts(kStandardBolts, {}, frame.layers.front().list);
            renderer.render(frame, surface);
        },
        report);
}

}  // namespace arclight::bench
