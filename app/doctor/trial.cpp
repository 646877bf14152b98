#include "app/doctor/trial.hpp"

#include <glad/gl.h>

#include <chrono>

#include "app/host/desktop_host.hpp"
#include "effects/display/display.hpp"
#include "effects/player/framing.hpp"
#include "effects/player/player.hpp"
#include "gfx/gl/context.hpp"

namespace arclight::doctor {
namespace {

constexpr int kComparedHeight = 180;
constexpr int kTimedHeight = 720;

/// Plays a scene from its poster on, with its own export settings but at a given height.
class Showing {
public:
    Showing(const Scene& scene, int height, Renderer& renderer, View view)
        : renderer_(renderer), view_(view), player_(scene), next_(tickAt(scene.settings.poster)) {
        requireDrawable(player_);
        OutputSettings settings = outputSettingsOf(scene);
        settings.size = scene.settings.canvas * height / scene.settings.canvas.y;
        gl::forgetErrors();
        display_.fit(scene.settings.canvas, settings);
    }

    /// Returns once the driver has drawn it. Throws if the driver fails.
    const gl::Target& drawNextTick(gl::PassTimer* timer = nullptr) {
        player_.seek(next_++);
        display_.draw(renderer_, player_.frame(), {.view = view_, .timer = timer});
        glFinish();
        gl::requireSuccess();
        return display_.output()->picture();
    }

private:
    Renderer& renderer_;
    View view_;
    Player player_;
    Display display_;
    Tick next_;
};

Timing timeFrames(const Scene& scene, int height, Renderer& renderer, View view) {
    constexpr int kMostFrames = 10;
    constexpr double kMostMilliseconds = 250;
    Showing showing(scene, height, renderer, view);
    // The first frame makes the targets and fills the trails, so it is not counted.
    Timing timing{.size = showing.drawNextTick().size()};
    gl::PassTimer timer;
    for (; timing.frames < kMostFrames && timing.frame < kMostMilliseconds; ++timing.frames) {
        const auto start = std::chrono::steady_clock::now();
        showing.drawNextTick(&timer);
        timing.frame +=
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
        const gl::PassTimer::Milliseconds& stages = timer.times();
        for (std::size_t i = 0; i < stages.size(); ++i) timing.stages[i] += stages[i];
    }
    timing.frame /= timing.frames;
    for (double& stage : timing.stages) stage /= timing.frames;
    return timing;
}

}  // namespace

Scene Trial::scene() const {
    return openBuiltInPreset(preset, changes).scene;
}

// Pixel art is left out, as its thresholds turn a driver's rounding into whole pixels.
std::vector<Trial> trials() {
    return {{"default", "ribbons, haze and bloom"},
            {"classic-text", "sprites and trails"},
            {"toon-zap", "paint and shapes", {{"layers.sidekick.opacity", "0.9"}}},
            {"lantern", "pictures, dots and subtraction", {{"layers.0.params.lights.9.mode", "subtract"}}},
            {"thunderstorm", "the light field and deep clouds"},
            {"sky", "water, and remote lightning"},
            {"image", "a flat sky"},
            {"sandbox",
             "a flash on a picture",
             {{"layers", R"([{"effect": "image", "params": {"file": "builtin:art/sky.png"}},
                             {"effect": "sky", "params": {"clouds": "picture"}}, {"effect": "bolt"}])"}}},
            {"shader", "shaders and filters"},
            {"shield", "shapes, paths and an edge fade"},
            {"electro-cannon",
             "flares and a filter's margin",
             {{"filters", R"([{"file": "builtin:filters/chromatic-fringe.fs"}])"}}},
            {"sword-slash", "a swept ribbon and a mask", {{"layers.shade.mask.layer", "arc"}}},
            {"thunder-strike", "a mesh", {}, View::MeshWithGlare}};
}

Image drawSignature(const Scene& scene, Renderer& renderer, View view) {
    return signatureOf(Showing(scene, kComparedHeight, renderer, view).drawNextTick().read());
}

Finding runTrial(const Trial& trial, Renderer& renderer) {
    // A driver that needs longer than this for a small frame would need seconds for a large one.
    constexpr double kSlowMilliseconds = 50;
    Finding finding{trial};
    try {
        const Scene scene = trial.scene();
        finding.mismatch =
            mismatchOf(drawSignature(scene, renderer, trial.view), expectedSignature(trial.preset));
        finding.timing = timeFrames(scene, kComparedHeight, renderer, trial.view);
        if (finding.timing->frame < kSlowMilliseconds)
            finding.timing = timeFrames(scene, kTimedHeight, renderer, trial.view);
    } catch (const std::exception& error) {
        finding.failure = error.what();
    }
    return finding;
}

}  // namespace arclight::doctor
