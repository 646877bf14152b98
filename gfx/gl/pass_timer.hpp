#pragma once

#include <array>
#include <vector>

#include "gfx/gl/handle.hpp"

namespace arclight::gl {

enum class Stage { LightField, Sprites, Strokes, Trails, Bloom, Compose };

/// In the order of Stage's values.
constexpr std::array kStageNames{"Light field", "Sprites", "Strokes", "Trails", "Bloom", "Tone map"};

/// Measures the GPU's time in each stage with timer queries. It never waits for the GPU: while one frame's
/// results are pending, further frames go unmeasured. It queries elapsed times, as macOS has no timestamps.
class PassTimer {
public:
    using Milliseconds = std::array<double, kStageNames.size()>;

    void beginFrame();

    /// Charges `stage` with the time since the last call.
    void finished(Stage stage);

    void endFrame();
    /// The time in each stage, for the newest frame whose results have arrived.
    const Milliseconds& times();

private:
    void startQuery();

    std::vector<Handle> queries_;  ///< One for each of `stages_`, and one for what came after the last.
    std::vector<Stage> stages_;
    bool measuring_ = false;
    Milliseconds times_{};
};

}  // namespace arclight::gl
