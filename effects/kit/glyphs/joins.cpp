#include "effects/kit/glyphs/joins.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include <glm/common.hpp>

#include "effects/kit/time/work_budget.hpp"
#include "gfx/base/rect.hpp"

namespace arclight {
namespace {

const TextureData::Mask& maskOf(const Glyph& glyph) {
    return std::get<TextureData::Mask>(glyph.coverage->texels());
}

/// Its place on a grid of texels that the whole text shares.
Rect texelsOf(const Glyph& glyph) {
    const glm::ivec2 corner(glm::round(glyph.corner * float{kTexelsPerEm}));
    return {corner, corner + maskOf(glyph).size};
}

/// Visits each texel of `glyph` that `area` holds, with its place in `area` and its ink.
template <class Visit>
void forEachTexelIn(const Rect& area, const Glyph& glyph, WorkBudget& work, Visit visit) {
    const Rect own = texelsOf(glyph);
    const Rect shared{glm::max(area.min, own.min), glm::min(area.max, own.max)};
    if (shared.empty()) return;
    work.spend(shared.size().x, shared.size().y);
    const TextureData::Mask& mask = maskOf(glyph);
    for (int y = shared.min.y; y < shared.max.y; ++y) {
        for (int x = shared.min.x; x < shared.max.x; ++x)
            visit(glm::ivec2(x, y) - area.min, mask.at(glm::ivec2(x, y) - own.min));
    }
}

bool touch(const Glyph& a, const Glyph& b, WorkBudget& work) {
    // Letters that only abut are a texel apart.
    bool touching = false;
    for (const int shift : {-1, 0, 1}) {
        const Rect own = texelsOf(a);
        forEachTexelIn(
            {own.min + glm::ivec2(shift, 0), own.max + glm::ivec2(shift, 0)}, b, work,
            [&](glm::ivec2 texel, float ink) { touching |= ink >= 0.5f && maskOf(a).at(texel) >= 0.5f; });
    }
    return touching;
}

Glyph merged(std::span<const Glyph> parts, WorkBudget& work) {
    Rect area;
    for (const Glyph& part : parts) area = area.unitedWith(texelsOf(part));
    work.spend(area.size().x, area.size().y);
    TextureData::Mask mask(area.size());
    for (const Glyph& part : parts) {
        forEachTexelIn(area, part, work, [&](glm::ivec2 texel, float ink) {
            mask.at(texel) = std::min(mask.at(texel) + ink, 1.0f);
        });
    }
    return {TextureData::fromMask(std::move(mask)), glm::vec2(area.min) / float{kTexelsPerEm},
            glm::vec2(area.size()) / float{kTexelsPerEm}};
}

}  // namespace

std::vector<Glyph> mergeTouching(std::span<const Glyph> glyphs) {
    WorkBudget work;
    std::vector<std::size_t> groupOf(glyphs.size());  // The index of its group's first glyph.
    std::iota(groupOf.begin(), groupOf.end(), std::size_t{0});
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        for (std::size_t earlier = 0; earlier < i; ++earlier) {
            if (groupOf[earlier] == groupOf[i] || !touch(glyphs[earlier], glyphs[i], work)) continue;
            const auto [first, later] = std::minmax({groupOf[earlier], groupOf[i]});
            std::ranges::replace(groupOf, later, first);
        }
    }
    std::map<std::size_t, std::vector<Glyph>> groups;
    for (std::size_t i = 0; i < glyphs.size(); ++i) groups[groupOf[i]].push_back(glyphs[i]);

    std::vector<Glyph> shapes;
    shapes.reserve(groups.size());
    for (const auto& [first, parts] : groups)
        shapes.push_back(parts.size() == 1 ? parts.front() : merged(parts, work));
    return shapes;
}

void removeOverlaps(std::span<Glyph> glyphs) {
    constexpr std::size_t kLookBack = 4;  // Past a letter's marks.
    WorkBudget work;
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        Glyph& glyph = glyphs[i];
        for (const Glyph& earlier : glyphs.subspan(i - std::min(i, kLookBack), std::min(i, kLookBack))) {
            if (!glyph.cursive || !touch(earlier, glyph, work)) continue;
            TextureData::Mask mask = maskOf(glyph);
            forEachTexelIn(texelsOf(glyph), earlier, work, [&](glm::ivec2 texel, float ink) {
                mask.at(texel) = std::min(mask.at(texel), 1 - ink);
            });
            glyph.coverage = TextureData::fromMask(std::move(mask));
            // The two now share an edge, which must lie in the same place for both.
            glyph.corner =
                earlier.corner + glm::vec2(texelsOf(glyph).min - texelsOf(earlier).min) / float{kTexelsPerEm};
        }
    }
}

}  // namespace arclight
