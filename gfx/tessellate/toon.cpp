#include "gfx/tessellate/toon.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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

void ToonStrokes::append(const DrawList& list, const Stroke& stroke, Coat coat, float pixelSize, Mesh& out) {
    constexpr float kDimmest = 1e-3f;
    const StrokeLook& look = stroke.look;
    if (look.brightness < kDimmest || look.thickness <= 0) return;
    if ((coat == Coat::Outline && look.outline <= 0) || (coat == Coat::Core && !look.coreColor)) return;
    follow(list.points(stroke), look, coat);

    // Across the stroke: a fringe that fades in over one pixel, the body, and a fringe that fades out.
    std::array<Vertex, 4> before{};
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        const Node& node = nodes_[i];
        const Node& previous = nodes_[std::max<std::size_t>(i, 1) - 1];
        const Node& next = nodes_[std::min(i + 1, nodes_.size() - 1)];
        const glm::vec2 back = node.position - previous.position;
        const glm::vec2 ahead = next.position - node.position;
        const glm::vec2 leaving = directionOf(ahead, directionOf(back));
        const glm::vec2 mitre = mitreOf(directionOf(back, leaving), leaving);
        const float body = std::max(node.radius - pixelSize / 2, 0.0f);

        const float along = look.alongAt(node.distance / std::max(nodes_.back().distance, 1e-6f));
        const Color fill =
            (coat == Coat::Core ? look.coreColor.value_or(look.color) : look.color) * list.pen.tintAt(along);
        // A line that is thinner than a pixel gets fainter, but a tip stays solid.
        const float thickest = std::max({previous.radius, node.radius, next.radius});
        const glm::vec4 paint = glm::vec4(coat == Coat::Outline ? look.outlineColor : fill, 1) *
                                std::min(2 * thickest / pixelSize, 1.0f);
        const std::array<Vertex, 4> across{{{node.position - mitre * (body + pixelSize), {}, {}},
                                            {node.position - mitre * body, {}, paint},
                                            {node.position + mitre * body, {}, paint},
                                            {node.position + mitre * (body + pixelSize), {}, {}}}};
        for (std::size_t j = 0; i > 0 && j < 3; ++j)
            out.addQuad({before[j], before[j + 1], across[j], across[j + 1]});
        before = across;
    }
}

}  // namespace arclight
