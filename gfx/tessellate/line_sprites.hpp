#pragma once

#include <map>

#include "gfx/frame/draw_list.hpp"
#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// The classic glowing line: per segment, a stretched middle and two half-disc caps.
class LineSprites {
public:
    void append(const Pen& pen, const StrokeLook& look, std::span<const StrokePoint> points,
                std::vector<Sprite>& out);

    struct LineArt {
        TextureDataPtr middle;
        TextureDataPtr cap;
    };

    /// The built-in art, painted once for each 1/32 step of `glow`. Hollow art leaves room for a core of
    /// another colour.
    const LineArt& builtInArt(float glow, bool hollow = false);
    static constexpr float kGlowSteps = 32;

private:
    std::map<std::pair<int, bool>, LineArt> arts_;  ///< By step of glow, and whether it is hollow.
};

/// How far a line's sprites reach from its points. `widest` is the greatest width of any point.
float lineSpriteReach(const Pen& pen, float widest);

}  // namespace arclight
