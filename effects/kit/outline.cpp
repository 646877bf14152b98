#include "effects/kit/outline.hpp"

#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

/// The side of a solid texel that faces a clear one.
struct Edge {
    glm::ivec2 solid;
    glm::ivec2 outward;

    bool operator==(const Edge&) const = default;
};

}  // namespace

std::vector<Contour> outlinesOf(const TextureData& art, const Rect& part) {
    Grid<std::uint8_t> topTraced(part.size());
    const auto alpha = [&](glm::ivec2 texel) {
        return topTraced.contains(texel) ? art.alphaAt(part.min + texel) : 0;
    };
    const auto isSolid = [&](glm::ivec2 texel) { return alpha(texel) >= 0.5f; };
    const auto after = [&](const Edge& edge) -> Edge {
        const glm::ivec2 ahead(-edge.outward.y, edge.outward.x);
        if (isSolid(edge.solid + ahead + edge.outward)) return {edge.solid + ahead + edge.outward, -ahead};
        if (isSolid(edge.solid + ahead)) return {edge.solid + ahead, edge.outward};
        return {edge.solid, ahead};
    };

    // Every contour passes over the top of some texel, so only those need be tried.
    constexpr glm::ivec2 kUp(0, -1);
    std::vector<Contour> contours;
    for (int y = 0; y < part.size().y; ++y) {
        for (int x = 0; x < part.size().x; ++x) {
            const Edge first{{x, y}, kUp};
            if (topTraced.at(x, y) != 0 || !isSolid(first.solid) || isSolid(first.solid + kUp)) continue;
            Contour& contour = contours.emplace_back();
            for (Edge edge = first; contour.empty() || edge != first; edge = after(edge)) {
                if (edge.outward == kUp) topTraced.at(edge.solid) = 1;
                const float inside = alpha(edge.solid);
                const float crossing = (inside - 0.5f) / (inside - alpha(edge.solid + edge.outward));
                contour.push_back(glm::vec2(edge.solid) + 0.5f + glm::vec2(edge.outward) * crossing);
            }
        }
    }
    return contours;
}

float areaInside(std::span<const glm::vec2> contour) {
    float twice = 0;
    for (std::size_t i = 2; i < contour.size(); ++i)
        twice += glm::dot(perpendicular(contour[i - 1] - contour[0]), contour[i] - contour[0]);
    return twice / 2;
}

}  // namespace arclight
