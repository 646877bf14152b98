#include <array>

#include <glm/common.hpp>

#include "effects/kit/lightning/channel_kinds.hpp"
#include "effects/kit/scratch.hpp"
#include "gfx/base/plane_math.hpp"

// The two sliders work at different scales, which is what keeps them apart. Sway moves the middles of long
// legs, whose few corners add little turning. Jaggedness moves those of short legs, which cannot get far from
// the line.
namespace arclight {
namespace {

/// Enough for the longest chord at the finest spacing.
constexpr std::size_t kMostLevels = 24;

/// How one level moves the points that it adds. All but `wander` are parts of the leg that is split.
struct Level {
    float wander = 0;    ///< Across the chord, in pixels.
    float kink = 0;      ///< Across the leg.
    float depth = 0;     ///< Across the leg, towards the camera.
    float slide = 0;     ///< Along the leg.
    float zigzag = 0;    ///< Across the leg, and always to one side.
    float rounding = 0;  ///< Towards the smooth curve through its neighbours.
};

/// The sway, held back where a channel is too short to wander so far.
float wanderOf(const ChannelShape& shape, float length) {
    const float steepness = 2.5f * shape.sway / std::max(length, 1e-6f);
    const float squared = steepness * steepness;
    return shape.sway / std::sqrt(std::sqrt(1 + squared * squared));
}

/// Shares the sway and the jaggedness out among the levels.
class Spectrum {
public:
    Spectrum(const ChannelShape& shape, float length)
        : shape_(shape),
          length_(std::max(length, 1e-6f)),
          levels_(std::clamp(std::log2(length_ / shape.spacing) - 0.4f, 1.0f, float{kMostLevels})) {
        const float wander = wanderOf(shape, length_);
        // A channel that keeps near its chord has no room for long kinks.
        longestKink_ = 22 + 0.08f * std::min(wander, 100.0f);
        // Most of the wander is in bends several sways long, so a small sway gives many and a large one few.
        const float usualBend = 5 * wander + 100;
        // The smoother the channel, the longer its shortest bend.
        const float shortestBend = std::min(length_ / 2, 44 / (0.15f + shape.jaggedness));
        // Levels that are left out still take their share, so the shape does not depend on where it stops.
        float sum = 0;
        for (std::size_t level = 0; level < kMostLevels && legAt(level) > shortestBend / 4; ++level) {
            const float size = legAt(level) / usualBend;
            const float rising = std::sqrt(size * std::sqrt(size));
            const float shortness = shortestBend / legAt(level);
            wanders_[level] =
                rising / ((1 + rising * std::sqrt(size)) * (1 + shortness * shortness * shortness));
            sum += wanders_[level] * wanders_[level];
        }
        // On average, its furthest point then lies about one sway from the chord.
        scale_ = 1.05f * wander / std::sqrt(std::max(sum, 1e-30f));
    }

    [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(std::ceil(levels_)); }

    [[nodiscard]] Level at(std::size_t level) const {
        const float leg = legAt(level);
        const float shown = shownAt(level);
        const float irregular = shown * (1 - shape_.zigzag);
        const float rough = shape_.jaggedness * (1.1f - 0.25f * shape_.jaggedness) * leg / (leg + 3);
        const float longness = leg / longestKink_;
        const float shortLeg = 1 / std::sqrt(1 + longness * longness * longness);
        return {.wander = scale_ * wanders_[level] * shown,
                .kink = rough * shortLeg * irregular,
                .depth = 0.7f * std::sqrt(rough / (1 + leg / 45)) * irregular,
                .slide = 0.2f * std::min(4 * shape_.jaggedness, 1.0f) * std::max(shortLeg, 0.7f) * irregular,
                .zigzag = (0.1f + 0.5f * shape_.jaggedness) * shape_.zigzag * (shown - shownAt(level + 1)),
                .rounding = std::max(1 - 5 * shape_.jaggedness, 0.1f) * irregular / 16};
    }

private:
    [[nodiscard]] float legAt(std::size_t level) const { return length_ / static_cast<float>(1U << level); }

    /// The finest level fades in, so that no corner pops up as a chord grows.
    [[nodiscard]] float shownAt(std::size_t level) const {
        return std::clamp(5 * (levels_ - static_cast<float>(level)), 0.0f, 1.0f);
    }

    const ChannelShape& shape_;
    float length_;
    float levels_;
    std::array<float, kMostLevels> wanders_{};
    float scale_;
    float longestKink_;
};

/// A curve's arrays. A loop that goes through the vectors themselves would not vectorise.
struct Axes {
    float* x;
    float* y;
    float* z;
};

/// One coordinate of a place on the leg that starts at `start`.
float placeOnLeg(const float* start, float along, float rounding) {
    return start[0] + along * (start[1] - start[0]) + rounding * (start[0] + start[1] - start[-1] - start[2]);
}

/// Points with an array for each axis, so that loops over them vectorise. x runs along the chord, y across
/// it, and z towards the camera. The first and the last are only neighbours for the ends.
struct Curve3 {
    std::vector<float> x, y, z;

    Axes axes() { return {x.data(), y.data(), z.data()}; }
    [[nodiscard]] glm::vec3 at(std::size_t i) const { return {x[i], y[i], z[i]}; }
    void set(std::size_t i, glm::vec3 point) {
        x[i] = point.x;
        y[i] = point.y;
        z[i] = point.z;
    }

    /// Carries a curve of that many legs on past both ends: straight, or into the next tile.
    void extend(std::size_t legs, bool periodic) {
        const glm::vec3 first = at(2) - at(1);
        const glm::vec3 last = at(legs + 1) - at(legs);
        set(0, at(1) - (periodic ? last : first));
        set(legs + 2, at(legs + 1) + (periodic ? first : last));
    }
};

/// Builds one channel, in memory that is kept for the next.
class Subdivision {
public:
    Axes run(const ChannelPlan& plan, const Spectrum& spectrum, float length) {
        const std::size_t legs = std::size_t{1} << spectrum.count();
        if (bits_.size() < legs + 3) {
            bits_.resize(legs + 3);
            for (std::vector<float>* values : {&curve_.x, &curve_.y, &curve_.z, &finer_.x, &finer_.y,
                                               &finer_.z, &turns_, &tilts_, &wanders_, &slides_})
                values->resize(legs + 3);
        }
        // Coarse levels draw first, so their numbers do not depend on how many levels follow.
        const glm::vec2 weights = plan.pose.weights();
        draw(plan.streamOf(plan.pose.current), legs, 0, weights.x);
        if (weights.y > 0) draw(plan.streamOf(plan.pose.next), legs, 1, weights.y);

        curve_.set(1, glm::vec3(0));
        curve_.set(2, {length, 0, 0});
        for (std::size_t level = 0; level < spectrum.count(); ++level) {
            curve_.extend(std::size_t{1} << level, plan.shape.periodic);
            split(std::size_t{1} << level, spectrum.at(level));
        }
        curve_.extend(legs, plan.shape.periodic);
        return curve_.axes();
    }

private:
    /// Gives each point four numbers from -1 to 1, mixed with `kept` of those that it has.
    void draw(Random random, std::size_t count, float kept, float weight) {
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint64_t bits = random.bits();
            bits_[i] = {static_cast<std::int32_t>(bits), static_cast<std::int32_t>(bits >> 32U)};
        }
        const auto mix = [=](float old, std::int32_t bits) {
            return kept * old + weight * 0x1p-31f * static_cast<float>(bits);
        };
        const Bits* const bits = bits_.data();
        float* const turns = turns_.data();
        float* const tilts = tilts_.data();
        float* const wanders = wanders_.data();
        float* const slides = slides_.data();
#pragma omp simd
        for (std::size_t i = 0; i < count; ++i) {
            turns[i] = mix(turns[i], bits[i].low);
            tilts[i] = mix(tilts[i], bits[i].low << 16);
            wanders[i] = mix(wanders[i], bits[i].high);
            slides[i] = mix(slides[i], bits[i].high << 16);
        }
    }

    /// Doubles the curve's legs.
    void split(std::size_t legs, const Level level) {
        const Axes from = curve_.axes();
        const Axes to = finer_.axes();
        const float* const turns = &turns_[legs - 1];
        const float* const tilts = &tilts_[legs - 1];
        const float* const wanders = &wanders_[legs - 1];
        const float* const slides = &slides_[legs - 1];
#pragma omp simd
        for (std::size_t i = 1; i <= legs; ++i) {
            // A cube is mostly small and sometimes large, which gives smooth runs between sharp kinks.
            const float kink = level.kink * glm::min(turns[i] * turns[i], 1.0f) * turns[i] + level.zigzag;
            const float depth = level.depth * tilts[i] * std::abs(tilts[i]);
            const float wander = level.wander * wanders[i] * (2 - std::abs(wanders[i]));
            const float along = 0.5f + level.slide * slides[i];
            const float legX = from.x[i + 1] - from.x[i];
            const float legY = from.y[i + 1] - from.y[i];
            const float legZ = from.z[i + 1] - from.z[i];
            to.x[2 * i - 1] = from.x[i];
            to.y[2 * i - 1] = from.y[i];
            to.z[2 * i - 1] = from.z[i];
            // A leg that points at the camera is short in the picture, while its kink is as large as ever.
            // That is what makes hooks and loops.
            to.x[2 * i] = placeOnLeg(from.x + i, along, level.rounding) - kink * legY - depth * legZ;
            to.y[2 * i] = placeOnLeg(from.y + i, along, level.rounding) + kink * (legX + legZ) + wander;
            to.z[2 * i] = placeOnLeg(from.z + i, along, level.rounding) + depth * legX;
        }
        finer_.set(2 * legs + 1, curve_.at(legs + 1));
        std::swap(curve_, finer_);
    }

    struct Bits {
        std::int32_t low;
        std::int32_t high;
    };

    Curve3 curve_;
    Curve3 finer_;
    std::vector<Bits> bits_;
    std::vector<float> turns_, tilts_, wanders_, slides_;
};

}  // namespace

float naturalStrayOf(const ChannelShape& shape, float length) {
    const float kinks = shape.jaggedness * std::min(length / 2, 70.0f);
    return 2.5f * wanderOf(shape, length) + kinks + shape.zigzag * std::min(length, 2 * shape.spacing);
}

ChannelCorners addNaturalCorners(const ChannelPlan& plan, std::vector<float>& fractions, DrawList& out) {
    const float length = glm::distance(plan.chord.from, plan.chord.to);
    const Spectrum spectrum(plan.shape, length);
    const std::size_t legs = std::size_t{1} << spectrum.count();
    // A tile ends half way along a leg, so that its slope goes on. The curve's first point is then a corner
    // too.
    const std::size_t first = plan.shape.periodic ? 1 : 2;
    const std::size_t count = legs + 1 - first;
    const std::span<StrokePoint> points = out.addStroke(plan.look, count + 2);
    const Scratch<Subdivision> subdivision;
    const Axes curve = (*subdivision).run(plan, spectrum, length);

    const glm::vec2 along = directionOf(plan.chord.to - plan.chord.from);
    const glm::vec2 start = plan.chord.from - along * (plan.shape.periodic ? curve.x[0] / 2 : 0);
    const float stray = naturalStrayOf(plan.shape, length);
    const float thickness = plan.look.thickness;
    const float step = 1 / static_cast<float>(legs);
    fractions.resize(count);
    float* const shares = fractions.data();
    StrokePoint* const corners = &points[1];
#pragma omp simd
    for (std::size_t corner = 0; corner < count; ++corner) {
        const std::size_t i = first + corner;
        // Hardly any point would pass the stray, but culling counts on none doing so.
        const float x = glm::clamp(curve.x[i], -stray, length + stray);
        const float y = glm::clamp(curve.y[i], -stray, stray);
        const float wayX = curve.x[i + 1] - curve.x[i - 1];
        const float wayY = curve.y[i + 1] - curve.y[i - 1];
        const float wayZ = curve.z[i + 1] - curve.z[i - 1];
        // Where it points at the camera, more of it lies behind each pixel.
        const float facing = wayZ * wayZ / (wayX * wayX + wayY * wayY + wayZ * wayZ + 1e-12f);
        const float knot = facing * facing;
        StrokePoint& point = corners[corner];
        point.position.x = start.x + along.x * x - along.y * y;
        point.position.y = start.y + along.y * x + along.x * y;
        point.width = thickness * (1 + (kWidestKnot - 1) * knot);
        point.brightness = 1 + 1.5f * knot;
        shares[corner] = step * static_cast<float>(static_cast<std::int32_t>(i) - 1);
    }
    return {points};
}

}  // namespace arclight
