#pragma once

#include <span>

#include "effects/kit/glyphs/typeset.hpp"
#include "effects/kit/random.hpp"

// Finds points inside the glyphs of shaped text.
namespace arclight {

/// A point inside a glyph.
struct InkPoint {
    glm::vec2 position{0};  ///< In ems.
    float order = 0;        ///< The point's place in reading order, from 0 to 1.
    std::uint32_t key = 0;  ///< The key of the point's random stream.
    std::size_t glyph = 0;
};

/// Whether the glyph is filled at `position`, which is in ems.
bool isInked(const Glyph& glyph, glm::vec2 position);

/// Whether a filled `position` lies within about `distance` of the glyph's edge. Both are in ems.
bool isNearEdge(const Glyph& glyph, glm::vec2 position, float distance);

/// Samples the glyphs' filled area on a jittered grid of `step` ems, in reading order.
/// Throws InputError if that takes too many cells.
std::vector<InkPoint> sampleInk(std::span<const Glyph> glyphs, float step, const Random& random);

}  // namespace arclight
