#pragma once

#include <map>

#include "gfx/draw/draw_list.hpp"
#include "gfx/draw/texture_data.hpp"

namespace arclight {

/// The classic glowing line: per segment, a stretched middle and two half-disc caps.
class LineSprites {
public:
    void append(const Pen& pen, const StrokeLook& look, std::span<const StrokePoint> points,
                std::vector<Sprite>& out);

private:
    struct LineArt {
        TextureDataPtr middle;
        TextureDataPtr cap;
    };

    const LineArt& builtInArt(float glow);

    std::map<int, LineArt> artByGlowStep_;
};

}  // namespace arclight
