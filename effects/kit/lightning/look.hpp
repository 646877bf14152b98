#pragma once

#include "effects/kit/params/params.hpp"
#include "gfx/frame/draw_list.hpp"

namespace arclight {

/// How lightning is stroked.
struct Look {
    float thickness = 2;
    Color color{0.9f, 0.8f, 1};
    float intensity = 1;
    float glow = 1;
    float glowSize = 1;
    StrokeKind stroke = StrokeKind::Ribbon;
    std::string middleImage;
    std::string capImage;

    std::optional<Color> coreColor;
    float outline = 2;
    Color outlineColor{0.06f, 0.04f, 0.16f};
    float dissolve = 0;
    std::optional<Color> faintColor;
    float softEdge = 0;
    float beading = 0;
    float cooling = 0;
    float beadSize = 14;
    float burn = 0;
    Recession recession;
    Curve colorAlong;
    Curve widthAlong;
    Curve colorOverLife;
    Curve widthOverLife;

    /// The look of a stroke whose strike has faded to `fade` times its full brightness.
    [[nodiscard]] StrokeLook faded(float fade) const {
        return {.color = color,
                .brightness = intensity * fade,
                .thickness = thickness,
                .glow = glow,
                .glowSize = glowSize,
                .coreColor = coreColor,
                .outline = outline,
                .outlineColor = outlineColor,
                .softEdge = softEdge,
                .recession = recession};
    }
};

Params<Look> lookParams() noexcept;

}  // namespace arclight
