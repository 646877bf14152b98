#include "gfx/tessellate/coverage.hpp"

#include <glm/common.hpp>

#include "gfx/base/plane_math.hpp"
#include "gfx/tessellate/line_sprites.hpp"
#include "gfx/tessellate/ribbon.hpp"
#include "gfx/tessellate/toon.hpp"

namespace arclight {
namespace {

/// Of its points, with how far it glows past them.
Bounds boundsOf(const DrawList& list, const Stroke& stroke) {
    Bounds line;
    float widest = 0;
    for (const StrokePoint& point : list.points(stroke)) {
        line.add(point.position);
        widest = std::max(widest, point.width);
    }
    float reach = ribbonReach(stroke.look, widest);
    if (list.pen.kind == StrokeKind::Sprites) reach = lineSpriteReach(list.pen, widest);
    if (list.pen.kind == StrokeKind::Toon) reach = std::max(reach, toonReach(stroke.look, widest));
    return line.glowing(reach);
}

}  // namespace

float coverageAt(const Sprite& sprite, glm::vec2 point) {
    const glm::vec2 offset = point - sprite.position;
    const glm::vec2 local(glm::dot(offset, sprite.across()), glm::dot(offset, perpendicular(sprite.axis)));
    if (2 * std::abs(local.x) >= sprite.size.x || 2 * std::abs(local.y) >= std::abs(sprite.size.y)) return 0;
    if (sprite.art == nullptr) return sprite.opacity;
    const glm::ivec2 size = sprite.art->size();
    const FlipbookCell cell = sprite.cell;
    const glm::ivec2 texel((local / sprite.size + 0.5f + glm::vec2(cell.column, cell.row)) * glm::vec2(size) /
                           glm::vec2(cell.columns, cell.rows));
    return sprite.art->alphaAt(glm::min(texel, size - 1)) * sprite.opacity;
}

glm::vec2 halfExtent(const Sprite& sprite) {
    const Lanes sides = magnitudes(lanesOf(sprite.axis * sprite.size.x, sprite.down() * sprite.size.y));
    return (lowPair(sides) + highPair(sides)) / 2.0f;
}

Bounds boundsOf(const Sprite& sprite) {
    return {sprite.position - halfExtent(sprite), sprite.position + halfExtent(sprite)};
}

Bounds boundsOf(std::span<const SwathRow> rows) {
    Bounds all;
    for (const SwathRow& row : rows) all.add(Bounds::of(row.from, row.to));
    return all;
}

float areaBetween(const SwathRow& one, const SwathRow& next) {
    return std::abs(glm::dot(perpendicular(next.to - one.from), next.from - one.to)) / 2;
}

Bounds boundsOf(const DrawList& list) {
    Bounds all;
    for (const Swath& swath : list.swaths()) all.add(boundsOf(list.rows(swath)));
    for (const Sprite& sprite : list.sprites()) all.add(boundsOf(sprite));
    for (const Stroke& stroke : list.strokes()) {
        const Bounds line = boundsOf(list, stroke);
        all.add(line.glowing(0).grown(line.glow));
    }
    return all;
}

std::pair<Bounds, float> extentOf(std::span<const StrokePoint> points) {
    auto least = std::bit_cast<Lanes>(points.front());
    Lanes most = least;
    for (const StrokePoint& point : points) {
        least = min(std::bit_cast<Lanes>(point), least);
        most = max(std::bit_cast<Lanes>(point), most);
    }
    return {{lowPair(least), lowPair(most)}, std::max(most[2], 0.0f)};
}

double areaCoveredBy(const DrawList& list, glm::vec2 canvas) {
    const auto areaWithin = [&](const Bounds& bounds) {
        const glm::vec2 size = glm::max(
            glm::min(bounds.high + bounds.glow, canvas) - glm::max(bounds.low - bounds.glow, 0.0f), 0.0f);
        return size.x * size.y;
    };
    double area = 0;
    for (const Swath& swath : list.swaths()) {
        const std::span rows = list.rows(swath);
        for (std::size_t i = 1; i < rows.size(); ++i)
            area += std::min(areaWithin(boundsOf(rows.subspan(i - 1, 2))), areaBetween(rows[i - 1], rows[i]));
    }
    for (const Sprite& sprite : list.sprites())
        area += std::min(areaWithin(boundsOf(sprite)), std::abs(sprite.size.x * sprite.size.y));
    for (const Stroke& stroke : list.strokes()) {
        const Bounds line = boundsOf(list, stroke);
        const float width = std::numbers::sqrt2_v<float> * line.glow;
        const float length =
            std::min(lengthOf(list.points(stroke)), static_cast<float>(stroke.count) * glm::length(canvas));
        // Sprites have two caps for each segment, and a ribbon two in all.
        const float ends = list.pen.kind == StrokeKind::Sprites ? static_cast<float>(stroke.count - 1) : 1;
        const float overdraw = ends + length / std::max(width, 1.0f);
        area += std::min((length + ends * width) * width, areaWithin(line) * overdraw);
    }
    return area;
}

}  // namespace arclight
