#pragma once

#include "gfx/frame/frame.hpp"
#include "gfx/render/toolkit.hpp"

namespace arclight {

/// Caches the fading sum of one layer's strikes, so that each is drawn once however long it glows.
///
/// Multiplying floats by a decay every tick drifts, or stalls, by how the driver rounds. Halving is exact, so
/// the buffer is only ever halved, once per half-life (an epoch). The rest of the decay is a gain, applied
/// when a strike is drawn and when the buffer is read.
///
/// Under a scrolling view the buffer stays where it is, and is read with an offset. Only when light that fell
/// outside it comes into view is it rebuilt, and then with room ahead.
class Trail {
public:
    /// Brings it up to that state, for a picture like `picture`. Returns false if the births do not suffice.
    /// `held` then says where it has got to.
    bool update(const TrailState& state, const TrailBirths& births, const TargetDesc& picture,
                const StrokeOptions& options, Toolkit& tools);

    [[nodiscard]] HeldTrail held() const { return {revision_, tick_}; }

    /// Its buffer, with the gain that makes it the layer's light at full opacity.
    [[nodiscard]] gl::Light light() const { return {buffer_.get(), fade_ * taper() / weightAt(tick_)}; }

    /// Whether that buffer is the picture's, pixel for pixel.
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

    // In the picture's pixels. The two corners count from that of the trail's own canvas.
    glm::ivec2 pixels_{0};
    glm::vec2 view_{0};
    glm::vec2 origin_{0};
    Rect reach_;  ///< Of all that has been drawn, from the buffer's corner.
    bool scrolls_ = false;
};

}  // namespace arclight
