#pragma once

#include "gfx/draw/frame.hpp"
#include "gfx/gl/stroke_painter.hpp"

namespace arclight::gl {

/// Caches the fading sum of one layer's strikes, so that each is drawn once however long it glows.
///
/// Multiplying half floats by a decay every tick drifts, or stalls, by how the driver rounds. Halving
/// is exact, so the buffer is only ever halved, once per half-life (an epoch). The rest of the decay is
/// a gain, applied when a strike is drawn and when the buffer is read.
class Trail {
public:
    /// What a trail borrows while it updates. `spare` is the other half of its ping-pong pair.
    struct Tools {
        StrokePainter& painter;
        ScreenPass& screen;
        Target& spare;
    };

    explicit Trail(glm::ivec2 size) : buffer_(size) {}

    /// Brings the buffer to `tick`, rebuilding it after an edit or a seek.
    void update(TrailFeed& feed, Tick tick, const StrokeOptions& options, const Tools& tools);

    [[nodiscard]] const Target& buffer() const { return buffer_; }

    /// The buffer times this is the layer's light.
    [[nodiscard]] float gain() const { return taper() / weightAt(tick_); }

private:
    [[nodiscard]] float weightAt(Tick birth) const;
    [[nodiscard]] bool diedOutBy(Tick tick) const;
    [[nodiscard]] float taper() const {
        return trailTaper(static_cast<double>(tick_ - lastBirth_), halfLife_);
    }
    void multiply(float gain, const Tools& tools);
    void halveUntil(double epoch, const Tools& tools);

    Target buffer_;
    DrawList pending_;
    std::uint64_t revision_ = 0;
    double halfLife_ = 1;
    double epoch_ = 0;
    Tick tick_ = 0;
    Tick lastBirth_ = 0;
};

}  // namespace arclight::gl
