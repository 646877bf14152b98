#pragma once

#include <span>

#include "effects/kit/glyphs/typeset.hpp"
#include "effects/kit/random.hpp"

namespace arclight {

/// A point inside a glyph.
struct InkPoint {
    glm::vec2 position{0};  ///< In ems.
    float order = 0;        ///< From 0 to 1, as the text is read.
    std::uint32_t key = 0;  ///< For its random stream.
    std::size_t glyph = 0;
};

/// `position` is in ems.
bool isInked(const Glyph& glyph, glm::vec2 position);

/// Of a place that is inked. All is in ems.
bool isNearEdge(const Glyph& glyph, glm::vec2 position, float distance);

/// Samples the glyphs' filled area on a jittered grid of `step` ems, in reading order.
/// Throws InputError if that takes too many cells.
std::vector<InkPoint> sampleInk(std::span<const Glyph> glyphs, float step, const Random& random);

}  // namespace arclight
