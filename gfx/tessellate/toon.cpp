#include "gfx/tessellate/toon.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

// In radii.
constexpr float kLongestMitre = 2.5f;
constexpr float kTipLength = 2.5f;

constexpr float kCoreShare = 0.42f;

float radiusOf(const StrokePoint& point, const StrokeLook& look, ToonStrokes::Coat coat) {
    const float fill =
        point.width / 2 * std::sqrt(std::clamp(point.brightness * look.brightness, 0.0f, 1.0f));
    if (coat != ToonStrokes::Coat::Outline) return coat == ToonStrokes::Coat::Core ? fill * kCoreShare : fill;
    // The outline goes with the last of the fill.
    constexpr float kThinnestOutlined = 0.15f;
    return fill + look.outline * std::min(fill / (kThinnestOutlined * look.thickness), 1.0f);
}

/// Sideways from a corner, as far as gives both legs a radius of 1.
glm::vec2 mitreOf(glm::vec2 arriving, glm::vec2 leaving) {
    const glm::vec2 halfway = directionOf(arriving + leaving, perpendicular(arriving));
    return perpendicular(halfway) / std::max(glm::dot(halfway, arriving), 1 / kLongestMitre);
}

}  // namespace

float toonReach(const StrokeLook& look, float widest) {
    return std::max(kLongestMitre, kTipLength) * (widest / 2 + look.outline);
}

ToonStrokes::Corner ToonStrokes::cornerAt(const Texels& texels, std::size_t index) {
    const glm::vec4 place = glm::uintBitsToFloat(texels.items()[2 * index]);
    const glm::uvec4 look = texels.items()[2 * index + 1];
    const glm::vec4 paint =
        glm::vec4(glm::uvec4(look.x, look.x >> 16U, look.y, look.y >> 16U) & 0xffffU) / 65535.0f;
    return {{place.x, place.y}, {place.z, place.w}, glm::vec4(Color(paint), 1) * paint.a, floatOf(look.z)};
}

void ToonStrokes::follow(std::span<const StrokePoint> points, const StrokeLook& look, Coat coat) {
    // Corners that are closer than the stroke is wide would only make it bristle.
    nodes_.assign(1, {});
    float distance = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const StrokePoint& point = points[i];
        if (i > 0) distance += glm::distance(points[i - 1].position, point.position);
        const float least = 0.75f * point.width + 1e-3f;
        const bool crowded = i > 0 && (glm::distance(nodes_.back().position, point.position) < least ||
                                       glm::distance(points.back().position, point.position) < least / 2);
        if (!crowded || i + 1 == points.size())
            nodes_.push_back({point.position, radiusOf(point, look, coat), distance});
    }
    const auto tipPast = [](const Node& end, const Node& before) {
        return Node{end.position + directionOf(end.position - before.position) * (kTipLength * end.radius), 0,
                    end.distance};
    };
    nodes_.front() = tipPast(nodes_[1], nodes_[2]);
    nodes_.push_back(tipPast(nodes_.back(), nodes_[nodes_.size() - 2]));
}

Bounds ToonStrokes::append(const DrawList& list, const Stroke& stroke, Coat coat, float pixelSize,
                           Texels& out) {
    constexpr float kDimmest = 1e-3f;
    const StrokeLook& look = stroke.look;
    if (look.brightness < kDimmest || look.thickness <= 0) return {};
    if ((coat == Coat::Outline && look.outline <= 0) || (coat == Coat::Core && !look.coreColor)) return {};
    follow(list.points(stroke), look, coat);

    const Color color = coat == Coat::Outline ? look.outlineColor
                        : coat == Coat::Core  ? look.coreColor.value_or(look.color)
                                              : look.color;
    const auto packed = [](float low, float high) {
        const glm::uvec2 both(glm::clamp(glm::vec2(low, high), 0.0f, 1.0f) * 65535.0f + 0.5f);
        return both.x | both.y << 16U;
    };
    const std::span texels = out.extend(2 * nodes_.size());
    Bounds bounds;
    float widest = 0;
    glm::vec2 arriving = directionOf(nodes_[1].position - nodes_[0].position);
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const Node& node = nodes_[i];
        const Node& previous = nodes_[std::max<std::size_t>(i, 1) - 1];
        const Node& next = nodes_[std::min(i + 1, nodes_.size() - 1)];
        const glm::vec2 leaving = directionOf(next.position - node.position, arriving);
        Color paint = color;
        if (coat != Coat::Outline && list.pen.gradient != nullptr)
            paint *= list.pen.tintAt(look.alongAt(node.distance / std::max(nodes_.back().distance, 1e-6f)));
        // A line that is thinner than a pixel gets fainter, but a tip stays solid.
        const float opacity = 2 * std::max({previous.radius, node.radius, next.radius}) / pixelSize;

        texels[2 * i] = texelOf(node.position, mitreOf(std::exchange(arriving, leaving), leaving));
        texels[2 * i + 1] = {packed(paint.r, paint.g), packed(paint.b, opacity),
                             bitsOf(std::max(node.radius - pixelSize / 2, 0.0f)),
                             i + 1 == nodes_.size() ? 1 : 0};
        bounds.add(node.position);
        widest = std::max(widest, node.radius);
    }
    return bounds.grown(kLongestMitre * (widest + pixelSize));
}

}  // namespace arclight
