#pragma once

#include "gfx/render/renderer.hpp"

namespace arclight {

/// Gathers several frames into one picture, as a camera does while its shutter is open. Light is summed
/// before it blooms and is tone-mapped, so a fast spark leaves a bright streak. Art is summed on its stored
/// values, so its smear is the same paint at a lower opacity.
class TimeExposure {
public:
    /// Both must outlive it.
    TimeExposure(Renderer& renderer, Output& output) : renderer_(renderer), output_(output) {}

    /// Adds a frame. The weights of all frames must add up to 1. Returns what Renderer::render would.
    [[nodiscard]] bool add(const Frame& frame, float weight);

    /// Makes the output's picture from the frames that have been added.
    void develop();

private:
    void addTo(Lease& sum, const gl::Target& source, float weight);

    Renderer& renderer_;
    Output& output_;
    Frame settings_;  ///< Those of the last frame, with no layers.
    Lease light_;
    Lease art_;  ///< For an HDR output, this holds the sum of whole pictures, which are linear.
};

}  // namespace arclight
