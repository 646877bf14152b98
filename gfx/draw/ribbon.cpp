#include "gfx/draw/ribbon.hpp"

#include <algorithm>
#include <bit>

#include "gfx/draw/plane_math.hpp"

namespace arclight {
namespace {

/// How far a soft edge reaches past the core, in canvas pixels.
constexpr float kShoulder = 2.2f;

struct Band {
    float radius;  ///< In core widths.
    float linearGain;
    float classicGain;
};

// Widest first. In classic colour the gains sum to 1, so a core's centre has the stroke's brightness.
constexpr Band kOuterHalo{8, 0.11f, 0.17f};
constexpr Band kInnerHalo{2.8f, 0.5f, 0.2f};
constexpr Band kCore{0.9f, 5.5f, 0.63f};

/// Distance between a halo's nodes, in radii.
constexpr float kHaloStep = 0.9f;

/// Cosine of the sharpest turn that one mitre takes. Sharper ones get two, which cuts off the spike.
constexpr float kSharpTurn = 0.5f;

/// Longer halos get fewer nodes for their length.
constexpr float kMostHaloSteps = 1U << 17U;

// A node's flags. The first two together make it the gap between two strips.
constexpr std::uint32_t kTurningIn = 1U << 15U;
constexpr std::uint32_t kTurningOut = 1U << 31U;
constexpr std::uint32_t kFromEnd = 1U << 15U;
/// A strip's flag.
constexpr std::uint32_t kHalo = 1U << 15U;

/// A float of 15 bits, from 2^-22 to nearly 2^10.
std::uint32_t packed(float value) {
    constexpr std::uint32_t kBias = 105U << 23U;
    value = value > 0x1p-22f ? value : 0x1p-22f;
    value = value < 1023 ? value : 1023;
    return (std::bit_cast<std::uint32_t>(value) - kBias + (1U << 12U)) >> 13U;
}

std::uint32_t bitsOf(float value) {
    return std::bit_cast<std::uint32_t>(value);
}

glm::vec4 asVector(const StrokePoint& point) {
    return {point.position, point.width, point.brightness};
}

template <class T>
T* refilled(Pool<T>& pool, std::size_t count) {
    pool.clear();
    return pool.extend(count).data();
}

}  // namespace

float ribbonReach(const StrokeLook& look, float widest) {
    const float halo =
        look.glow > 0 ? kOuterHalo.radius * look.glowSize * std::sqrt(widest * look.thickness) : 0;
    const float shoulder = look.softEdge > 0 && look.thickness > 0 ? kShoulder * widest / look.thickness : 0;
    // A mitre or a cap's corner stands furthest out.
    return std::numbers::sqrt2_v<float> * std::max(halo, kCore.radius * widest + shoulder);
}

void Ribbons::clear() {
    nodes_.clear();
    strips_.clear();
}

bool Ribbons::full() const {
    // A node has 16 bits for its strip, and the smallest texture that ES promises holds 2 million nodes.
    return strips_.size() / 2 + kMostPoints + 2 >= 1U << 16U || nodes_.size() >= 1U << 20U;
}

void Ribbons::append(const StrokeLook& look, std::span<const StrokePoint> points,
                     const RibbonOptions& options) {
    if (measure(points) <= 0 || look.thickness <= 0) return;
    const bool adding = options.blend == Blend::Add;
    const bool linear = options.tinting.mode == ColorMode::Linear;
    const auto lightOf = [&](Color color) {
        return asLight(color, options.tinting.mode) * look.brightness * options.tinting.opacity;
    };

    // Under max the strips do not sum, so each one carries the gain of those beneath it.
    float beneath = 0;
    const auto gainOf = [&](const Band& band, float strength) {
        const float gain = beneath + strength * (linear ? band.linearGain : band.classicGain);
        if (!adding) beneath = gain;
        return gain;
    };

    if (look.glow > 0) {
        const glm::vec3 glare = deepened(lightOf(look.color));
        for (const Band& band : {kOuterHalo, kInnerHalo}) {
            const float radius = band.radius * look.thickness * look.glowSize;
            addStrip(followSmoothly(points, kHaloStep * std::max(radius, options.filterRadius())),
                     {glare * gainOf(band, look.glow), look.thickness, radius, true, look.along});
        }
    }

    if (!options.withCore) return;
    Style core{lightOf(look.coreColor.value_or(look.color)) * gainOf(kCore, 1), look.thickness,
               kCore.radius * look.thickness, false, look.along};
    const std::span line = followExactly(points, options.pixelSize / 2);
    // A trail dims what it has drawn, so the shoulder must be in proportion to any such weight.
    const float peak = std::max({core.light.r, core.light.g, core.light.b}) /
                       std::max(look.weight * options.tinting.opacity, 1e-20f);
    if (look.softEdge > 0 && peak > 1 && adding) {
        // Tone mapping would turn the core's own falloff into a step. This one never passes full exposure.
        const float shoulder = look.softEdge * std::min(0.25f * (peak - 1), 1.0f);
        addStrip(line, {core.light * (shoulder / peak), look.thickness, core.radius + kShoulder, false,
                        look.along});
    }
    if (adding) return addStrip(line, core);
    // Folds cannot cancel under max, but there overlap is free: round-ended pieces join exactly.
    const auto legs = static_cast<float>(line.size() - 1);
    for (std::size_t i = 1; i < line.size(); ++i) {
        core.along = look.part(static_cast<float>(i - 1) / legs, static_cast<float>(i) / legs).along;
        addStrip(line.subspan(i - 1, 2), core);
    }
}

float Ribbons::measure(std::span<const StrokePoint> points) {
    float* const distances = refilled(distances_, points.size());
    const StrokePoint* const point = points.data();
#pragma omp simd
    for (std::size_t i = 1; i < points.size(); ++i) {
        const float x = point[i].position.x - point[i - 1].position.x;
        const float y = point[i].position.y - point[i - 1].position.y;
        distances[i] = std::sqrt(x * x + y * y);
    }
    float total = distances[0] = 0;
    for (std::size_t i = 1; i < points.size(); ++i) distances[i] = total += distances[i];
    return total;
}

std::span<const StrokePoint> Ribbons::followExactly(std::span<const StrokePoint> points, float minimumStep) {
    const std::span distances = distances_.items();
    StrokePoint* const line = refilled(line_, points.size());
    line[0] = points.front();
    std::size_t count = 1;
    // Which points stay is as good as random. In whole numbers that takes no branch, and waits on little.
    constexpr std::int64_t kUnitsPerStep = 1024;
    const float toUnits = std::min(kUnitsPerStep / minimumStep, 1e18f / distances.back());
    const float lastAllowed = distances.back() - minimumStep;
    std::int64_t next = kUnitsPerStep;
    for (std::size_t i = 1; i + 1 < points.size() && distances[i] <= lastAllowed; ++i) {
        const auto here = static_cast<std::int64_t>(distances[i] * toUnits);
        const std::int64_t stays = here >= next ? 1 : 0;
        line[count] = points[i];
        count += static_cast<std::size_t>(stays);
        next += (here + kUnitsPerStep - next) & -stays;
    }
    line[count] = points.back();
    return {line, count + 1};
}

std::span<const StrokePoint> Ribbons::followSmoothly(std::span<const StrokePoint> points, float step) {
    // Resample at half the step, then tent-average every other sample. The ends stay where they are.
    const std::span distances = distances_.items();
    const auto steps = static_cast<std::size_t>(std::min(std::ceil(distances.back() / step), kMostHaloSteps));
    const std::size_t count = 2 * steps + 1;
    const float stride = distances.back() / static_cast<float>(count - 1);

    // Each leg marks the first sample that can lie on it. That spares a search, whose branches would all
    // miss.
    std::uint32_t* const marks = refilled(marks_, count + 2);
    std::fill_n(marks, count + 2, 0);
    const float perStride = 1 / std::max(stride, 1e-30f);
    for (std::uint32_t i = 1; i + 1 < points.size(); ++i)
        marks[static_cast<std::int32_t>(distances[i] * perStride) + 1] = i;

    glm::vec4* const samples = refilled(samples_, count);
    std::uint32_t leg = 0;
    for (std::int32_t i = 0; i < static_cast<std::int32_t>(count); ++i) {
        leg = std::max(leg, marks[i]);
        const float t =
            (static_cast<float>(i) * stride - distances[leg]) / (distances[leg + 1] - distances[leg] + 1e-6f);
        const glm::vec4 from = asVector(points[leg]);
        samples[i] = from + (asVector(points[leg + 1]) - from) * (t < 1 ? t : 1);
    }

    StrokePoint* const line = refilled(line_, steps + 1);
    for (std::size_t i = 1; i < steps; ++i) {
        const glm::vec4* const near = samples + 2 * i;
        const glm::vec4 mean =
            (near[-2] + near[2] + 2.0f * (near[-1] + near[1]) + 3.0f * near[0]) * (1.0f / 9);
        line[i] = {glm::vec2(mean), near->z, near->w};
    }
    line[0] = points.front();
    line[steps] = points.back();
    return line_.items();
}

void Ribbons::addStrip(std::span<const StrokePoint> line, const Style& style) {
    const std::size_t count = line.size();
    const std::size_t legs = count - 1;
    float* const xs = refilled(columns_, 4 * count);
    float* const ys = xs + count;
    float* const lengths = ys + count;
    float* const distances = lengths + count;
    std::uint32_t* const looks = refilled(marks_, 2 * count);
    std::uint32_t* const places = looks + count;

    const StrokePoint* const point = line.data();
    const float perThickness = 1 / style.thickness;
#pragma omp simd
    for (std::size_t i = 0; i < count; ++i) {
        xs[i] = point[i].position.x;
        ys[i] = point[i].position.y;
        looks[i] = packed(point[i].width * perThickness) | packed(point[i].brightness) << 16U;
    }
#pragma omp simd
    for (std::size_t i = 0; i < legs; ++i)
        lengths[i] =
            std::sqrt((xs[i + 1] - xs[i]) * (xs[i + 1] - xs[i]) + (ys[i + 1] - ys[i]) * (ys[i + 1] - ys[i]));
#pragma omp simd
    for (std::size_t i = 1; i < legs; ++i) {
        const float turn =
            (xs[i] - xs[i - 1]) * (xs[i + 1] - xs[i]) + (ys[i] - ys[i - 1]) * (ys[i + 1] - ys[i]);
        looks[i] |= turn < kSharpTurn * lengths[i - 1] * lengths[i] ? kTurningIn : 0;
    }

    float length = 0;
    for (std::size_t i = 0; i < legs; length += lengths[i++]) distances[i] = length;
    const auto strip = static_cast<std::uint32_t>(strips_.size() / 2) << 16U;
    const float perLength = 1 / std::max(length, 1e-6f);
#pragma omp simd
    for (std::size_t i = 0; i < legs; ++i) {
        // Counted from the nearer end, which is where it has to be exact.
        const float along = distances[i] * perLength;
        places[i] = packed(along > 0.5f ? 1 - along : along) | (along > 0.5f ? kFromEnd : 0) | strip;
    }
    places[legs] = kFromEnd | strip;

    strips_.push({bitsOf(style.light.r), bitsOf(style.light.g), bitsOf(style.light.b), bitsOf(length)});
    const glm::uvec2 along(glm::clamp(style.along, 0.0f, 1.0f) * 32767.0f);
    strips_.push(
        {bitsOf(style.radius), along.x | along.y << 16U | (style.halo ? kHalo : 0), looks[0], looks[legs]});
    if (strip > 0) nodes_.push({0, 0, kTurningIn | kTurningOut, 0});

    // Each node is written twice, and the second stays only at a sharp turn.
    const std::span room = nodes_.extend(2 * count);
    glm::uvec4* next = room.data();
    for (std::size_t i = 0; i < count; ++i) {
        const glm::uvec4 node(bitsOf(xs[i]), bitsOf(ys[i]), looks[i], places[i]);
        next[0] = node;
        next[1] = node ^ glm::uvec4(0, 0, kTurningIn | kTurningOut, 0);
        next += 1 + (node.z >> 15U & 1U);
    }
    nodes_.shrinkTo(nodes_.size() - room.size() + static_cast<std::size_t>(next - room.data()));
}

}  // namespace arclight
