#pragma once

#include <array>
#include <vector>

#include "gfx/gl/handle.hpp"

namespace arclight::gl {

enum class Stage { LightField, Sprites, Strokes, Trails, Bloom, Compose };

/// In the order of Stage's values.
constexpr std::array kStageNames{"Light field", "Sprites", "Strokes", "Trails", "Bloom", "Tone map"};

/// Measures the GPU's time in each stage by timer queries. It never waits for the GPU: while one
/// frame's answers are on their way, further frames go unmeasured. It asks for elapsed times, as macOS has no
/// timestamps.
class PassTimer {
public:
    using Milliseconds = std::array<double, kStageNames.size()>;

    void beginFrame();

    /// Charges `stage` with the time since the last call.
    void finished(Stage stage);

    void endFrame();
    /// Of the newest frame whose answers have come, by stage.
    const Milliseconds& times();

private:
    void startQuery();

    std::vector<Handle> queries_;  ///< One for each of `stages_`, and one for what came after the last.
    std::vector<Stage> stages_;
    bool measuring_ = false;
    Milliseconds times_{};
};

}  // namespace arclight::gl
