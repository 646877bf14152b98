// What a frame asks of the CPU and the driver, which is what limits a desktop GPU.

#include <glad/gl.h>

#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "tests/bench/loads.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/report.hpp"

namespace arclight::bench {
namespace {

void GLAD_API_PTR skipElements(GLenum /*mode*/, GLsizei /*count*/, GLenum /*type*/, const void* /*indices*/) {
}
void GLAD_API_PTR skipArrays(GLenum /*mode*/, GLint /*first*/, GLsizei /*count*/) {}
void GLAD_API_PTR skipClear(GLbitfield /*mask*/) {}

/// A software renderer does a GPU's work inside these three calls. While this lives they do nothing, and the
/// CPU's share is left.
struct WithoutGpu {
    PFNGLDRAWELEMENTSPROC elements = std::exchange(glDrawElements, skipElements);
    PFNGLDRAWARRAYSPROC arrays = std::exchange(glDrawArrays, skipArrays);
    PFNGLCLEARPROC clear = std::exchange(glClear, skipClear);

    ~WithoutGpu() {
        glDrawElements = elements;
        glDrawArrays = arrays;
        glClear = clear;
    }
};

constexpr int kCpuFrames = 120;

void measure(const std::string& load, Renderer& renderer, const std::function<void()>& frame,
             Report& report) {
    double calls = 0;
    double kilobytes = 0;
    const auto play = [&] {
        calls = kilobytes = 0;
        for (int i = 0; i < kCpuFrames; ++i) {
            frame();
            calls +=
                static_cast<double>(renderer.stats().drawCalls + renderer.stats().screenPasses) / kCpuFrames;
            kilobytes += static_cast<double>(renderer.stats().bytesUploaded) / 1024 / kCpuFrames;
        }
    };
    const double time = race({onCpu(play)}, 15).front() / kCpuFrames;
    report.note(fmt::format("{}: {:.0f} draw calls, {:.0f} KiB uploaded", load, calls, kilobytes),
                {"CPU", time});
}

void raceStandardLoad(Renderer& renderer, Report& report) {
    Surface surface(kDefaultCanvas, kDefaultCanvas);
    Frame frame{.layers = {{}}};
    DrawList& list = frame.layers.front().list;
    const auto frames = [&](bool drawn) {
        return onCpu([&, drawn] {
            for (int i = 0; i < kCpuFrames; ++i) {
                list.clear();
                addStandardBolts(kStandardBolts, {}, list, i);  // Other shapes, so that no branch is learnt.
                if (drawn) std::ignore = renderer.render(frame, surface);
            }
        });
    };
    const std::vector<double> times = race({frames(true), frames(false)}, 15);
    const auto segments = static_cast<double>(list.segmentsMade());
    const char* load = "The standard load, made anew";
    report.note(load, {"CPU", times[0] / kCpuFrames}, {"generating it", times[1] / kCpuFrames});
    report.note(
        load, {"uploads", static_cast<double>(renderer.stats().bytesUploaded) / segments, "bytes a segment"});
    report.note(load, {"a 60 Hz frame holds", segments * kCpuFrames * 1000 / 60 / times[0], "segments"});
}

}  // namespace

Contender onCpu(std::function<void()> work) {
    return [timed = onGpu(std::move(work))] {
        const WithoutGpu skipped;
        return timed();
    };
}

void measureCpuCost(Report& report) {
    Renderer renderer;
    for (const char* name : {"default", "classic-text", "thunderstorm"}) {
        Show show(openBuiltInPreset(name).scene, renderer);
        measure(fmt::format("`{}`", name), renderer, [&] { show.drawNext(); }, report);
    }
    raceStandardLoad(renderer, report);
}

}  // namespace arclight::bench
