#include "effects/modules/text/ink.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "gfx/base/bounds.hpp"
#include "gfx/base/plane_math.hpp"
#include "gfx/base/sort.hpp"

namespace arclight {
namespace {

constexpr double kMostCells = 1e6;

}  // namespace

bool isInked(const Glyph& glyph, glm::vec2 position) {
    const glm::vec2 spot = (position - glyph.corner) / glyph.size;
    const auto& mask = std::get<TextureData::Mask>(glyph.coverage->texels());
    const glm::ivec2 texel =
        glm::clamp(glm::ivec2(spot * glm::vec2(mask.size)), glm::ivec2(0), mask.size - 1);
    return mask.at(texel.x, texel.y) >= 0.5f;
}

bool isNearEdge(const Glyph& glyph, glm::vec2 position, float distance) {
    constexpr int kWays = 12;
    const Bounds box{glyph.corner, glyph.corner + glyph.size};
    for (int i = 0; i < kWays; ++i) {
        const glm::vec2 beside = position + heading(2 * kPi * static_cast<float>(i) / kWays) * distance;
        if (beside != glm::clamp(beside, box.low, box.high) || !isInked(glyph, beside)) return true;
    }
    return false;
}

std::vector<InkPoint> sampleInk(std::span<const Glyph> glyphs, float step, const Random& random) {
    double cells = 0;
    for (const Glyph& glyph : glyphs) cells += glyph.size.x * glyph.size.y / (step * step);
    if (cells > kMostCells) {
        throw InputError(fmt::format(
            "the text passes the limit of {:.0f} grid cells; raise grid or lower size", kMostCells));
    }

    std::vector<InkPoint> points;
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        const Glyph& glyph = glyphs[i];
        const glm::ivec2 grid(glm::ceil(glyph.size / step));
        for (int cell = 0; cell < grid.x * grid.y; ++cell) {
            const glm::ivec2 corner(cell % grid.x, cell / grid.x);
            Random stream = random.fork(i).fork(corner.x).fork(corner.y);
            const glm::vec2 inside = (glm::vec2(corner) + glm::vec2{stream.unit(), stream.unit()}) * step;
            const glm::vec2 spot = inside / glyph.size;
            if (!isInked(glyph, glyph.corner + inside)) continue;
            const float read = static_cast<float>(i) + (glyph.rightToLeft ? 1 - spot.x : spot.x);
            points.push_back({glyph.corner + inside, read / static_cast<float>(glyphs.size()),
                              static_cast<std::uint32_t>(stream.bits()), i});
        }
    }
    sortBy(points, &InkPoint::order);
    return points;
}

}  // namespace arclight
