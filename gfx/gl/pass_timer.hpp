#pragma once

#include <array>
#include <vector>

#include "gfx/gl/handle.hpp"

namespace arclight::gl {

enum class Pass { LightField, Sprites, Strokes, Trails, Bloom, Compose };

/// In the order of Pass's values.
constexpr std::array kPassNames{"Light field", "Sprites", "Strokes", "Trails", "Bloom", "Tone map"};

/// Measures the GPU's time in each pass by timer queries. It never waits for the GPU: while one
/// frame's answers are on their way, further frames go unmeasured. It asks for elapsed times, as macOS has no
/// timestamps.
class PassTimer {
public:
    using Milliseconds = std::array<double, kPassNames.size()>;

    void beginFrame();

    /// Charges `pass` with the time since the last call.
    void finished(Pass pass);

    void endFrame();
    /// Of the newest frame whose answers have come, by pass.
    const Milliseconds& times();

private:
    void startQuery();

    std::vector<Handle> queries_;  ///< One for each of `passes_`, and one for what came after the last.
    std::vector<Pass> passes_;
    bool measuring_ = false;
    Milliseconds times_{};
};

}  // namespace arclight::gl
