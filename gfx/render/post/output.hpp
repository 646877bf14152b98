#pragma once

#include "gfx/frame/output_settings.hpp"
#include "gfx/render/surface.hpp"
#include "gfx/render/toolkit.hpp"

namespace arclight {

/// A surface, and the finished picture that is made from it by applying the OutputSettings.
class Output {
public:
    Output(glm::vec2 canvas, OutputSettings settings);

    [[nodiscard]] bool fits(glm::vec2 canvas, const OutputSettings& settings) const {
        return canvas == canvas_ && settings == settings_;
    }

    /// The finished picture, in 8 bits, or in half floats for HDR.
    [[nodiscard]] const gl::Target& picture() const { return finished_ ? *finished_ : surface_.picture(); }

    std::span<const HeldTrail> heldTrails() { return surface_.heldTrails(); }
    void forgetHistory() { surface_.forgetHistory(); }

private:
    friend class Renderer;
    friend class TimeExposure;

    /// Makes the picture from what the surface holds.
    void finish(bool dither, Toolkit& tools);
    /// `frame` is the part of the picture that is kept.
    void reduceToPixelArt(const gl::Target& samples, const Rect& frame, gl::Target& result,
                          Toolkit& tools) const;

    glm::vec2 canvas_;
    OutputSettings settings_;
    Surface surface_;
    std::optional<gl::Target> finished_;  ///< Absent when the surface's own picture will do.
    TextureDataPtr palette_;
};

}  // namespace arclight
