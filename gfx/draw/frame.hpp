#pragma once

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <vector>

#include "gfx/draw/draw_list.hpp"
#include "gfx/draw/tick.hpp"

namespace arclight {

/// Light that the air scatters over one scale.
struct Glow {
    float strength = 0;
    float reach = 1;  ///< In canvas pixels.
    Color color{1};

    bool operator==(const Glow&) const = default;
};

/// Makes bloom and glows uneven, as wet air does.
struct Haze {
    float amount = 0;
    float size = 260;  ///< Of one patch, in canvas pixels.
    float rise = 1;    ///< How many times denser it is at the top than at the bottom.

    bool operator==(const Haze&) const = default;
};

/// How light becomes a picture.
struct Post {
    ColorMode color = ColorMode::Linear;
    float exposure = 1;
    float bloom = 0.5f;
    float bloomSize = 1;
    bool dither = true;
    Glow inner{0, 6, {0.92f, 0.88f, 1}};
    Glow middle{0, 32, {0.68f, 0.68f, 1}};
    Glow outer{0, 160, {0.36f, 0.48f, 1}};
    Haze haze;

    bool operator==(const Post&) const = default;
};

/// A strike in a trail ends after this many half-lives.
constexpr double kTrailHalfLives = 12;

/// Multiplies the weight of a strike that is `age` ticks old. Cut off bare, a bright one would pop, so over
/// its last two half-lives it falls ever faster, to below what any intensity can show.
inline float trailTaper(double age, double halfLife) {
    constexpr double kTaperHalfLives = 2;
    constexpr double kExtraHalvings = 16;
    const double last = std::ceil(kTrailHalfLives * halfLife - kTickSlack) - 1;
    const double part = std::clamp(1 - (last - age) / (kTaperHalfLives * halfLife), 0.0, 1.0);
    return age > 0 ? static_cast<float>(std::exp2(-kExtraHalvings * part * part * part)) : 1;
}

/// A played buffer cannot drop one strike, and a white-hot core is still a few 8-bit steps bright after
/// 12 half-lives. A rebuild looks further back, to give the same picture.
constexpr double kTrailRebuildHalfLives = 18;

/// Supplies a trail buffer with the strikes that it has not drawn yet.
class TrailFeed {
public:
    virtual ~TrailFeed() = default;

    /// Changes whenever earlier answers no longer hold. No two feeds share a value.
    [[nodiscard]] virtual std::uint64_t revision() const = 0;

    /// In ticks.
    [[nodiscard]] virtual double halfLife() const = 0;

    /// Appends the strikes born on `tick`, at full brightness.
    virtual void emitBornAt(Tick tick, DrawList& out) = 0;

protected:
    static std::uint64_t newRevision() {
        static std::atomic<std::uint64_t> latest = 0;
        return ++latest;
    }
};

/// What one layer draws, on the canvas.
struct LayerFrame {
    DrawList list;
    std::size_t index = 0;  ///< In its scene's list.
    StrokeBlend blend = StrokeBlend::Add;
    float opacity = 1;
    float castLight = 0;              ///< How strongly its strokes shine into the light field.
    TrailFeed* trail = nullptr;       ///< When set, it gives strokes besides those of `list`.
    Tick trailLag = 0;                ///< How far the trail's clock is behind the frame's.
    float trailFade = 1;              ///< Its decay since its tick began.
    glm::vec2 trailShift{0};          ///< Moves all that it gives, as a scrolling view does.
    std::vector<ShaderCall> filters;  ///< They run in order on its picture, and that of its children.
    /// Fades what its filters give. It is a factor of its own `opacity` and of its children's, which they are
    /// drawn without.
    float filterOpacity = 1;
    std::size_t children = 0;  ///< How many of the layers after it are in it. Counts only with filters.
};

/// The finished picture, or one of the buffers that it is made from.
enum class View { Picture, Light, Trails, LightMask, Bloom };

/// Everything the renderer needs to draw one tick.
struct Frame {
    Tick tick = 0;
    glm::vec2 canvas{1280, 720};
    Post post;
    bool tiles = false;               ///< Bloom that leaves by one side comes back in at the other.
    std::vector<LayerFrame> layers;   ///< Back to front.
    std::vector<ShaderCall> filters;  ///< They run on all of it, and on a game's frame beneath it.
};

}  // namespace arclight
