#include "gfx/tessellate/ribbon.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

#include "gfx/base/plane_math.hpp"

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

/// A strip's flag.
constexpr std::uint32_t kHalo = 1U << 15U;

std::uint32_t bitsOf(float value) {
    return std::bit_cast<std::uint32_t>(value);
}

/// Both as bfloat16: a float's upper half, rounded.
std::uint32_t packed(float low, float high) {
    return (bitsOf(low) + 0x8000U) >> 16U | ((bitsOf(high) + 0x8000U) & 0xffff0000U);
}

float distanceOf(const glm::uvec4& point) {
    return std::bit_cast<float>(point.w);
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
    points_.clear();
    strips_.clear();
    nodeCount_ = 0;
}

bool Ribbons::full() const {
    // A node has 16 bits for its strip, and the smallest texture that ES promises holds 2 million nodes.
    return stripCount() + kMostPoints + 2 * Halo::kMostPieces + 2 >= 1U << 16U ||
           std::max(nodeCount_, points_.size()) >= 1U << 20U;
}

void Ribbons::append(const StrokeLook& look, std::span<const StrokePoint> points,
                     const RibbonOptions& options) {
    if (look.thickness <= 0) return;
    const bool adding = options.blend == Blend::Add;
    const std::span distances = measure(points);
    if (!(distances.back() > 0)) return;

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
    const Line line = addPoints(thinOut(points, look.thickness, options.pixelSize / 2), adding);
    Style core{lightOf(look.coreColor.value_or(look.color)) * gainOf(kCore, 1), kCore.radius * look.thickness,
               look.along};
    // A trail dims what it has drawn, so the shoulder must be in proportion to any such weight.
    const float peak = std::max({core.light.r, core.light.g, core.light.b}) /
                       std::max(look.weight * options.tinting.opacity, 1e-20f);
    if (look.softEdge > 0 && peak > 1 && adding) {
        // Tone mapping would turn the core's own falloff into a step. This one never passes full exposure.
        const float shoulder = look.softEdge * std::min(0.25f * (peak - 1), 1.0f);
        addStrip(line, {core.light * (shoulder / peak), core.radius + kShoulder, look.along});
    }
    if (adding) return addStrip(line, core);
    // Folds cannot cancel under max, but there overlap is free: round-ended pieces join exactly.
    const auto legs = static_cast<float>(line.size() - 1);
    for (std::size_t i = 1; i < line.size(); ++i) {
        core.along = look.part(static_cast<float>(i - 1) / legs, static_cast<float>(i) / legs).along;
        addStrip(line.subspan(i - 1, 2), core);
    }
}

std::span<const float> Ribbons::measure(std::span<const StrokePoint> points) {
    float* const distances = refilled(distances_, points.size());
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
    const std::span line = points_.extend(nodes.size());
    std::ranges::transform(nodes, line.begin(), [perThickness = 1 / look.thickness](const Halo::Node& node) {
        return glm::uvec4(bitsOf(node.position.x), bitsOf(node.position.y),
                          packed(node.width * perThickness, node.brightness), bitsOf(node.distance));
    });
    for (const Halo::Piece& piece : halo_.pieces()) {
        style.along = {look.alongAt(piece.part.x), look.alongAt(piece.part.y)};
        addStrip(line.subspan(piece.first, piece.count), style);
    }
}

Ribbons::Line Ribbons::thinOut(std::span<const StrokePoint> points, float thickness, float minimumStep) {
    const std::size_t size = points.size();
    const float* const distances = distances_.items().data();
    std::uint32_t* const looks = refilled(looks_, size);
    const StrokePoint* const point = points.data();
    const auto lookOf = [perThickness = 1 / thickness](const StrokePoint& each) {
        return packed(each.width * perThickness, each.brightness);
    };
#pragma omp simd
    for (std::size_t i = 1; i < size; ++i) looks[i] = lookOf(point[i]);

    glm::uvec4* const line = refilled(line_, size);
    line[0] = {bitsOf(point->position.x), bitsOf(point->position.y), lookOf(*point), 0};
    // Which points stay is as good as random. Distances order as their bits do, and those need no branch.
    glm::uvec4* end = line + 1;
    glm::uvec4* written = end;
    float distance = 0;
    std::uint32_t next = bitsOf(minimumStep);
    for (std::size_t i = 1; i < size; ++i) {
        distance = distances[i];
        written = end;
        std::memcpy(&written->x, &point[i].position, sizeof(glm::vec2));
        written->z = looks[i];
        written->w = bitsOf(distance);
        const std::uint32_t stays = bitsOf(distance) >= next ? ~0U : 0;
        end += stays & 1U;
        next = std::max(next, bitsOf(distance + minimumStep) & stays);
    }
    // The last point always stays, in place of any that is too near it.
    while (written > line + 1 && distanceOf(written[-1]) > distance - minimumStep) {
        written[-1] = *written;
        --written;
    }
    return {line, written + 1};
}

Ribbons::Line Ribbons::addPoints(Line line, bool splitsTurns) {
    const std::size_t last = line.size() - 1;
    const glm::uvec4* const point = line.data();
    std::uint32_t* const copies = refilled(looks_, line.size());
    const std::uint32_t whereSharp = splitsTurns ? 2 : 1;
    copies[0] = copies[last] = 1;
#pragma omp simd
    for (std::size_t i = 1; i < last; ++i) {
        const float inX = std::bit_cast<float>(point[i].x) - std::bit_cast<float>(point[i - 1].x);
        const float inY = std::bit_cast<float>(point[i].y) - std::bit_cast<float>(point[i - 1].y);
        const float outX = std::bit_cast<float>(point[i + 1].x) - std::bit_cast<float>(point[i].x);
        const float outY = std::bit_cast<float>(point[i + 1].y) - std::bit_cast<float>(point[i].y);
        const float dot = inX * outX + inY * outY;
        const float squares = (inX * inX + inY * inY) * (outX * outX + outY * outY);
        copies[i] = dot * std::abs(dot) < kSharpTurn * kSharpTurn * squares ? whereSharp : 1;
    }

    // Each point is written twice, and the second stays only at a sharp turn.
    const std::size_t first = points_.size();
    glm::uvec4* const room = points_.extend(2 * line.size()).data();
    glm::uvec4* next = room;
    for (std::size_t i = 0; i <= last; ++i) {
        const glm::uvec4 each = point[i];
        next[0] = each;
        next[1] = each;
        next += copies[i];
    }
    points_.shrinkTo(first + static_cast<std::size_t>(next - room));
    return {room, next};
}

void Ribbons::addStrip(Line line, const Style& style) {
    const float length = distanceOf(line.back()) - distanceOf(line.front());
    const glm::uvec2 along(glm::clamp(style.along, 0.0f, 1.0f) * 32767.0f);
    const std::size_t steps = line.size() - 1;
    if (nodeCount_ > 0) ++nodeCount_;
    const std::span strip = strips_.extend(kStripTexels);
    strip[0] = {bitsOf(style.light.r), bitsOf(style.light.g), bitsOf(style.light.b), bitsOf(length)};
    strip[1] = {bitsOf(style.radius), along.x | along.y << 16U | (style.halo ? kHalo : 0), line.front().z,
                line.back().z};
    strip[2] = glm::uvec4(nodeCount_, steps, line.data() - points().data(), 0);
    nodeCount_ += steps + 1;
}

}  // namespace arclight
