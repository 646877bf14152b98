#include "app/document/picking.hpp"

#include "app/document/edits/tree_edits.hpp"

namespace arclight {
namespace {

constexpr float kMissed = std::numeric_limits<float>::infinity();

float distanceToSegment(glm::vec2 point, glm::vec2 a, glm::vec2 b) {
    const float along = glm::dot(point - a, b - a) / std::max(glm::dot(b - a, b - a), 1e-6f);
    return glm::distance(point, glm::mix(a, b, std::clamp(along, 0.0f, 1.0f)));
}

/// The size of the smallest thing in the list that is under the point. A stroke's is how far off it is.
float smallestAt(const DrawList& list, glm::vec2 point, float reach) {
    constexpr float kFaintest = 0.01f;
    float smallest = kMissed;
    for (const Stroke& stroke : list.strokes()) {
        const std::span<const StrokePoint> points = list.points(stroke);
        for (std::size_t i = 1; i < points.size() && stroke.look.brightness > kFaintest; ++i) {
            const float distance = distanceToSegment(point, points[i - 1].position, points[i].position);
            if (distance < reach + points[i].width) smallest = std::min(smallest, distance);
        }
    }
    for (const Swath& swath : list.swaths()) {
        const std::span rows = list.rows(swath);
        for (std::size_t i = 1; i < rows.size(); ++i) {
            const SwathRow& row = rows[i];
            const float gap =
                std::max(glm::distance(rows[i - 1].from, row.from), glm::distance(rows[i - 1].to, row.to));
            if (row.opacity > kFaintest && distanceToSegment(point, row.from, row.to) < reach + gap)
                smallest = std::min(smallest, reach + glm::distance(row.from, row.to));
        }
    }
    for (const Sprite& sprite : list.sprites()) {
        const glm::vec2 offset = point - sprite.position;
        const glm::vec2 local(glm::dot(offset, sprite.across()),
                              glm::dot(offset, perpendicular(sprite.axis)));
        const glm::vec2 outside = glm::abs(local) - glm::abs(sprite.size) / 2.0f;
        if (std::max(outside.x, outside.y) < reach && sprite.opacity * sprite.brightness > kFaintest)
            smallest = std::min(smallest, reach + std::sqrt(std::abs(sprite.size.x * sprite.size.y)));
    }
    return smallest;
}

}  // namespace

std::optional<std::string> pickLayer(const Scene& scene, const Frame& geometry, glm::vec2 point,
                                     float reach) {
    std::optional<std::string> picked;
    float best = kMissed;
    for (const LayerFrame& drawn : geometry.layers) {
        const std::string& id = scene.layers[drawn.index].id;
        if (!drawn.seen || drawn.opacity <= 0 || isLocked(scene, id)) continue;
        const float size = smallestAt(drawn.list, point, reach);
        if (size == kMissed || size > best) continue;
        best = size;
        picked = id;
    }
    return picked;
}

}  // namespace arclight
