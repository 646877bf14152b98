// A game's usual states, through the C API.

#include <memory>

#include <arclight.h>

#include "tests/bench/loads.hpp"
#include "tests/bench/race.hpp"
#include "tests/bench/report.hpp"

extern "C" void* eglGetProcAddress(const char* name);

namespace arclight::bench {
namespace {

void require(arclight_status status) {
    if (status != ARCLIGHT_OK) throw std::runtime_error(arclight_error());
}

/// Instances of one preset, six seconds in, over a 1280x720 frame.
class Game {
public:
    /// Each further instance is `apart` in pixels and `later` in seconds.
    Game(const char* name, int count, float apart = 0, double later = 0) {
        require(arclight_renderer_create(eglGetProcAddress, &renderer_));
        require(arclight_preset_open(name, nullptr, nullptr, &preset_));
        for (int i = 0; i < count; ++i) {
            const arclight_transform placement{1, 0, 0, 1, apart * static_cast<float>(i), 0};
            require(arclight_instance_create(preset_, ARCLIGHT_ENDLESS, static_cast<unsigned>(i),
                                             &instances_.emplace_back()));
            require(arclight_place(instances_.back(), &placement));
            require(arclight_advance(instances_.back(), 6 + later * i));
        }
    }
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() {
        std::ranges::for_each(instances_, arclight_instance_destroy);
        arclight_preset_destroy(preset_);
        arclight_renderer_destroy(renderer_);
    }

    /// The mean of 40 frames, for which the camera moves by `scroll` each and then turns back.
    Contender playing(double seconds, float scroll = 0) {
        constexpr int kFrames = 40;
        const Contender frames = onGpu([this, seconds, scroll]() mutable {
            for (int i = 0; i < kFrames; ++i) {
                for (arclight_instance* each : instances_) require(arclight_advance(each, seconds));
                camera_.tx += scroll;
                device_.fillBlack(frame_, 1);
                require(arclight_draw(renderer_, instances_.data(), instances_.size(), &camera_, 0));
            }
            scroll = -scroll;
        });
        return [frames] { return frames() / kFrames; };
    }

private:
    gl::Device device_;
    gl::Target frame_{kDefaultCanvas, gl::Format::Rgba8};
    arclight_renderer* renderer_ = nullptr;
    arclight_preset* preset_ = nullptr;
    std::vector<arclight_instance*> instances_;
    arclight_transform camera_{1, 0, 0, 1, 0, 0};
};

void raceGames(const char* load, const char* name, const Contender& contender, const char* usualName,
               const Contender& usual, Report& report) {
    const std::vector<double> times = race({contender, usual}, 5);
    report.compare(load, {name, times[0]}, {usualName, times[1]}, Bound::AtMost, 2);
}

}  // namespace

void raceGameStates(Report& report) {
    constexpr double kTick = secondsAt(1);
    raceGames("`classic-text`", "scrolling", Game("classic-text", 1).playing(kTick, 7.3f), "still",
              Game("classic-text", 1).playing(kTick), report);
    raceGames("Two of it at 120 Hz", "half a tick apart",
              Game("classic-text", 2, 0, kTick / 2).playing(kTick / 2), "in step",
              Game("classic-text", 2).playing(kTick / 2), report);
    raceGames("`default`", "with 499 off screen", Game("default", 500, 9000).playing(kTick), "alone",
              Game("default", 1).playing(kTick), report);
}

}  // namespace arclight::bench
