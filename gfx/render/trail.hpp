#pragma once

#include "gfx/render/toolkit.hpp"

namespace arclight {

/// Caches the fading sum of one layer's strikes, so that each is drawn once however long it glows.
///
/// Multiplying floats by a decay on every tick drifts or stalls, depending on how the driver rounds. Halving
/// is exact, so the buffer decays only by halving, once per half-life (an epoch). The rest of the decay is a
/// gain, applied when a strike is drawn and when the buffer is read.
///
/// Under a scrolling view the buffer stays where it is, and is read with an offset. It is rebuilt only when
/// light that fell outside it comes into view. The new buffer has spare room in the direction of travel.
class Trail {
public:
    /// Advances the buffer to `state`. `picture` gives the size and format to draw for. Returns false if
    /// `births` lacks strikes that are needed, and `held()` then says how far the buffer has got.
    bool update(const TrailState& state, const TrailBirths& births, const TargetDesc& picture,
                const StrokeOptions& options, Toolkit& tools);

    [[nodiscard]] HeldTrail held() const { return {revision_, tick_}; }

    /// The buffer, with the gain that turns it into the layer's light at full opacity.
    [[nodiscard]] gl::Light light() const { return {buffer_.get(), fade_ * taper() / weightAt(tick_)}; }

    /// Whether the buffer lines up with the picture, pixel for pixel.
    [[nodiscard]] bool aligned() const { return view_ == origin_ && buffer_->size() == pixels_; }

    void addTo(gl::Target& target, float gain, gl::Device& device) const;

private:
    void restart(Tick tick, Toolkit& tools);
    bool advance(const TrailState& state, const TrailBirths& births, const StrokeOptions& options,
                 Toolkit& tools);
    [[nodiscard]] bool missesLight() const;
    [[nodiscard]] float weightAt(Tick birth) const;
    [[nodiscard]] bool diedOutBy(Tick tick) const;
    [[nodiscard]] float taper() const {
        return trailTaper(static_cast<double>(tick_ - lastBirth_), halfLife_);
    }
    void multiply(float gain, Toolkit& tools);

    Lease buffer_;
    gl::Format format_ = gl::Format::Rgba16F;
    DrawList pending_;
    std::uint64_t revision_ = 0;
    double halfLife_ = 1;
    double epoch_ = 0;
    Tick tick_ = 0;
    Tick lastBirth_ = 0;
    float fade_ = 1;

    // These are in the picture's pixels. `view_` is the picture's corner and `origin_` is the buffer's, both
    // measured from the corner of the trail's own canvas.
    glm::ivec2 pixels_{0};
    glm::vec2 view_{0};
    glm::vec2 origin_{0};
    Rect reach_;  ///< The box around all that has been drawn, measured from the buffer's corner.
    bool scrolls_ = false;
};

}  // namespace arclight
