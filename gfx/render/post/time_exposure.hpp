#pragma once

#include "gfx/render/renderer.hpp"

namespace arclight {

/// Gathers several frames into one picture, as a camera does while its shutter is open. Light is summed
/// before it blooms and is tone-mapped, so a fast spark leaves a bright streak. Art is summed on its stored
/// values, so its smear is the same paint at a lower opacity.
class TimeExposure {
public:
    /// Both must outlive it. With Blend::Max for `gathering`, each pixel keeps its brightest light instead of
    /// the mean, as when photographs of a storm are stacked.
    TimeExposure(Renderer& renderer, Output& output, Blend gathering = Blend::Sum)
        : renderer_(renderer), output_(output), gathering_(gathering) {}

    /// Adds a frame. The weights of all frames must add up to 1. Returns what Renderer::render would.
    [[nodiscard]] bool add(const Frame& frame, float weight);

    /// Makes the output's picture from the frames that have been added.
    void develop();

private:
    void addTo(Lease& sum, const gl::Target& source, float weight, Blend blend = Blend::Sum);
    /// An HDR output's pictures are linear, so they can be summed whole, each with its own bloom.
    [[nodiscard]] bool sumsPictures() const { return output_.settings_.hdr && gathering_ == Blend::Sum; }

    Renderer& renderer_;
    Output& output_;
    Blend gathering_;
    Frame settings_;  ///< Those of the last frame, with no layers.
    Lease light_;
    Lease art_;  ///< Or the sum of whole pictures.
};

}  // namespace arclight
