#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/doctor/signature.hpp"
#include "effects/scene/preset/preset.hpp"
#include "gfx/render/renderer.hpp"

namespace arclight::doctor {

/// A built-in preset that the doctor draws.
struct Trial {
    const char* preset;
    const char* covers;  ///< What it is there to test, which tells a reader where to look if it is wrong.
    std::vector<Override> changes;  ///< They reach passes that no built-in preset uses as it is.
    View view = View::Picture;

    [[nodiscard]] Scene scene() const;
};

/// Between them, these use every pass that draws a preset.
std::vector<Trial> trials();

/// The mean cost of a frame as a preset plays.
struct Timing {
    glm::ivec2 size{0};
    int frames = 0;
    double frame = 0;  ///< The milliseconds from asking for a frame until the driver has drawn it.
    gl::PassTimer::Milliseconds stages{};
};

struct Finding {
    Trial trial;
    std::optional<Mismatch> mismatch;  ///< Absent if nothing could be drawn.
    std::optional<Timing> timing;
    std::string
        failure;  ///< Why the trial stopped, such as a shader that did not build. Empty if it ran through.

    [[nodiscard]] bool right() const { return failure.empty() && mismatch && mismatch->tolerable(); }
};

/// Draws the scene at its poster, at the size that is compared, and returns that picture's signature.
Image drawSignature(const Scene& scene, Renderer& renderer, View view = View::Picture);

/// Compares the preset's picture with what is expected, and times it. It reports a failure, and throws none.
Finding runTrial(const Trial& trial, Renderer& renderer);

}  // namespace arclight::doctor
