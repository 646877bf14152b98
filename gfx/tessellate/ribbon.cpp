#include "gfx/tessellate/ribbon.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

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

/// Cosine of the sharpest turn that one mitre takes. Sharper ones get two, which cuts off the spike.
constexpr float kSharpTurn = 0.5f;

/// In a thin stroke, these are in RibbonOptions::blurredStep. A band that is narrower than the first is
/// merged with the core. A halo that is narrower than the second has no room to show a crease, and is one
/// plain strip.
constexpr float kMergedRadius = 1.25f;
constexpr float kPlainHaloRadius = 5;

/// A strip's flag.
constexpr std::uint32_t kHalo = 1U << 15U;

/// Both as bfloat16: a float's upper half, rounded.
std::uint32_t packed(float low, float high) {
    return (bitsOf(low) + 0x8000U) >> 16U | ((bitsOf(high) + 0x8000U) & 0xffff0000U);
}

float distanceOf(const glm::uvec4& point) {
    return floatOf(point.w);
}

glm::vec2 positionOf(const glm::uvec4& point) {
    return {floatOf(point.x), floatOf(point.y)};
}

/// The light of a core's shoulder, as a part of the core's own.
float shoulderOf(const StrokeLook& look, glm::vec3 core, const Tinting& tinting) {
    if (look.softEdge <= 0) return 0;
    // A trail dims what it has drawn, so the shoulder must be in proportion to any such weight.
    const float peak = std::max({core.r, core.g, core.b}) / std::max(look.weight * tinting.opacity, 1e-20f);
    // Tone mapping would turn the core's own falloff into a step. This one never passes full exposure.
    return peak > 1 ? look.softEdge * std::min(0.25f * (peak - 1), 1.0f) / peak : 0;
}

/// Replaces the distances along a line by those along its own legs, and returns its length.
float remeasure(std::span<glm::uvec4> line) {
    float length = 0;
    line.front().w = bitsOf(0);
    for (std::size_t i = 1; i < line.size(); ++i) {
        length += glm::distance(positionOf(line[i - 1]), positionOf(line[i]));
        line[i].w = bitsOf(length);
    }
    return length;
}

template <class T>
std::span<T> refilled(Pool<T>& pool, std::size_t count) {
    pool.clear();
    return pool.extend(count);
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
    return strips_.size() + kMostPoints + 2 * Halo::kMostPieces + 2 >= (1U << 16U) - 1 ||
           nodes_.size() >= 1U << 20U;
}

Ribbons::Strip Ribbons::stripAt(std::size_t index) const {
    const glm::uvec4 strip = strips()[index];
    const glm::uvec4 gap = nodes()[strip.x];
    return {nodes().subspan(strip.x + 1, gap.w & 0xffffU),
            glm::uintBitsToFloat(glm::uvec3(gap)),
            floatOf(strip.y),
            floatOf(strip.z),
            glm::vec2(glm::uvec2(strip.w & (kHalo - 1), strip.w >> 16U)) / 32767.0f,
            (strip.w & kHalo) != 0};
}

void Ribbons::append(const StrokeLook& look, std::span<const StrokePoint> points,
                     const RibbonOptions& options) {
    if (look.thickness <= 0) return;
    const bool adding = options.blend == Blend::Add;
    const std::span distances = measure(points);
    if (!(distances.back() > 0)) return;
    if (adding && options.withCore && kCore.radius * look.thickness < options.blurredStep())
        return appendThin(look, points, options);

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
            halo_.trace(points, distances,
                        {radius, look.thickness, options.filterRadius(), options.pixelSize, adding});
            addHalo(look, {.light = glare * gainOf(band, look.glow), .radius = radius, .halo = true});
        }
    }

    if (!options.withCore) return;
    Line line = thinOut(points, look.thickness, options.pixelSize / 2);
    if (adding) line = withTurnsSplit(line);
    Style core{lightOf(look.coreColor.value_or(look.color)) * gainOf(kCore, 1), kCore.radius * look.thickness,
               look.along};
    if (const float shoulder = shoulderOf(look, core.light, options.tinting); shoulder > 0 && adding)
        addStrip(line, {core.light * shoulder, core.radius + kShoulder, look.along});
    if (adding) return addStrip(line, core);
    // Folds cannot cancel under max, but there overlap is free: round-ended pieces join exactly.
    const auto legs = static_cast<float>(line.size() - 1);
    for (std::size_t i = 1; i < line.size(); ++i) {
        core.along = look.part(static_cast<float>(i - 1) / legs, static_cast<float>(i) / legs).along;
        addStrip(line.subspan(i - 1, 2), core);
    }
}

void Ribbons::appendThin(const StrokeLook& look, std::span<const StrokePoint> points,
                         const RibbonOptions& options) {
    const float step = options.blurredStep();
    const bool linear = options.tinting.mode == ColorMode::Linear;
    const float gain = look.brightness * options.tinting.opacity;
    const auto gainOf = [&](const Band& band) { return linear ? band.linearGain : band.classicGain; };
    const glm::vec3 own = asLight(look.color, options.tinting.mode) * gain;
    const glm::vec3 core =
        (look.coreColor ? asLight(*look.coreColor, options.tinting.mode) * gain : own) * gainOf(kCore);

    // A band's light for each pixel of length is its peak times its radius. The strip that stands for several
    // has the sum of their light, and the mean of their radii by that light.
    glm::vec3 light(0);
    float radii = 0;
    const auto merge = [&](glm::vec3 peak, float radius) {
        light += peak * radius;
        radii += (peak.r + peak.g + peak.b) * radius * radius;
    };
    std::array<Style, 2> halos{};
    std::size_t haloCount = 0;
    for (const Band& band : {kInnerHalo, kOuterHalo}) {
        if (look.glow <= 0) break;
        const Style halo{deepened(own) * (gainOf(band) * look.glow),
                         band.radius * look.thickness * look.glowSize, look.along, true};
        halo.radius < kMergedRadius* step ? merge(halo.light, halo.radius)
                                          : static_cast<void>(halos[haloCount++] = halo);
    }

    // A core gives light for its whole length, so one that has been straightened must be brighter.
    const std::span line = thinOut(points, look.thickness, step);
    const float folding = distances_.items().back() / std::max(remeasure(line), 1e-3f * step);
    const float radius = kCore.radius * look.thickness;
    merge(core * folding, radius);
    if (const float shoulder = shoulderOf(look, core, options.tinting); shoulder > 0) {
        const Style style{core * (shoulder * folding), radius + kShoulder, look.along};
        style.radius < kMergedRadius* step ? merge(style.light, style.radius) : addStrip(line, style);
    }
    if (const float total = light.r + light.g + light.b; total > 0)
        addStrip(line, {light * (total / radii), radii / total, look.along});

    // The narrower comes first, so `line` is not used after addHalo has overwritten it.
    for (const Style& halo : std::span(halos).first(haloCount)) {
        if (halo.radius < kPlainHaloRadius * step) {
            const std::span coarse = refilled(split_, line.size());
            const auto stride = static_cast<std::size_t>(std::lround(halo.radius / step));
            std::size_t count = 0;
            for (std::size_t i = 0; i == 0 || i + stride / 2 + 1 < line.size(); i += stride)
                coarse[count++] = line[i];
            coarse[count++] = line.back();
            remeasure(coarse.first(count));
            addStrip(coarse.first(count), halo);
        } else {
            halo_.trace(points, distances_.items(),
                        {halo.radius, look.thickness, options.filterRadius(), options.pixelSize});
            addHalo(look, halo);
        }
    }
}

std::span<const float> Ribbons::measure(std::span<const StrokePoint> points) {
    float* const distances = refilled(distances_, points.size()).data();
    const StrokePoint* const point = points.data();
    distances[0] = 0;
#pragma omp simd
    for (std::size_t i = 1; i < points.size(); ++i) {
        const float x = point[i].position.x - point[i - 1].position.x;
        const float y = point[i].position.y - point[i - 1].position.y;
        distances[i] = std::sqrt(x * x + y * y);
    }
    std::partial_sum(distances, distances + points.size(), distances);
    return distances_.items();
}

void Ribbons::addHalo(const StrokeLook& look, Style style) {
    const std::span<const Halo::Node> nodes = halo_.nodes();
    const std::span line = refilled(line_, nodes.size());
    std::ranges::transform(nodes, line.begin(), [perThickness = 1 / look.thickness](const Halo::Node& node) {
        return glm::uvec4(bitsOf(node.position.x), bitsOf(node.position.y),
                          packed(node.width * perThickness, node.brightness), bitsOf(node.distance));
    });
    for (const Halo::Piece& piece : halo_.pieces()) {
        style.along = {look.alongAt(piece.part.x), look.alongAt(piece.part.y)};
        addStrip(line.subspan(piece.first, piece.count), style);
    }
}

std::span<glm::uvec4> Ribbons::thinOut(std::span<const StrokePoint> points, float thickness,
                                       float minimumStep) {
    const std::span<const float> distances = distances_.items();
    const std::span line = refilled(line_, points.size());
    const auto pointAt = [&, perThickness = 1 / thickness](std::size_t i) {
        return glm::uvec4(bitsOf(points[i].position.x), bitsOf(points[i].position.y),
                          packed(points[i].width * perThickness, points[i].brightness), bitsOf(distances[i]));
    };
    std::size_t count = 0;
    float next = 0;
    // Both ends always stay, in place of any point that is too near them.
    for (std::size_t i = 0;
         i == 0 || (i + 1 < points.size() && distances[i] <= distances.back() - minimumStep); ++i) {
        if (distances[i] < next) continue;
        line[count++] = pointAt(i);
        next = distances[i] + minimumStep;
    }
    line[count++] = pointAt(points.size() - 1);
    return line.first(count);
}

Ribbons::Line Ribbons::withTurnsSplit(Line line) {
    const std::span split = refilled(split_, 2 * line.size());
    std::size_t count = 0;
    split[count++] = line.front();
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const glm::vec2 in = positionOf(line[i]) - positionOf(line[i - 1]);
        const glm::vec2 out = positionOf(line[i + 1]) - positionOf(line[i]);
        const float dot = glm::dot(in, out);
        // It is written twice, and the second stays only at a sharp turn. A branch would be guessed wrong too
        // often.
        split[count] = split[count + 1] = line[i];
        count +=
            dot * std::abs(dot) < kSharpTurn * kSharpTurn * glm::dot(in, in) * glm::dot(out, out) ? 2 : 1;
    }
    split[count++] = line.back();
    return split.first(count);
}

void Ribbons::addStrip(Line line, const Style& style) {
    const float start = distanceOf(line.front());
    const float length = distanceOf(line.back()) - start;
    const auto index = static_cast<std::uint32_t>(strips_.size()) << 16U;
    if (nodes_.size() == 0) nodes_.push(glm::uvec4(kGap));
    nodes_.items().back() = {glm::floatBitsToUint(style.light), kGap | line.size()};
    const glm::uvec2 along(glm::clamp(style.along, 0.0f, 1.0f) * 32767.0f);
    strips_.push({nodes_.size() - 1, bitsOf(length), bitsOf(style.radius),
                  along.x | along.y << 16U | (style.halo ? kHalo : 0)});

    const float scale = 65535 / std::max(length, 1e-6f);
    std::ranges::transform(line, nodes_.extend(line.size()).begin(), [&](glm::uvec4 point) {
        const float part = std::min((distanceOf(point) - start) * scale + 0.5f, 65535.0f);
        point.w = index | static_cast<std::uint32_t>(part);
        return point;
    });
    nodes_.push(glm::uvec4(kGap));
}

}  // namespace arclight
