#include "effects/kit/lightning/look.hpp"

#include "gfx/draw/line_sprites.hpp"
#include "gfx/draw/ribbon.hpp"

namespace arclight {

Params<Look> lookParams() {
    return group(
        "Look",
        number("thickness", &Look::thickness, "Width of the core").unit("px").range(0, 256).slider(0.25, 12),
        color("color", &Look::color, "Colour of the light; a bright core burns to white"),
        number("intensity", &Look::intensity, "Brightness at birth")
            .range(0, 100)
            .slider(0, 5)
            .role(Role::Brightness),
        number("glow", &Look::glow, "Strength of the halo; 0 leaves a bare core").range(0, 16).slider(0, 3),
        number("glow_size", &Look::glowSize, "Width of a ribbon's halo; 1 is 16 times the thickness")
            .range(0.1, 16)
            .slider(0.25, 4)
            .when("stroke", {"ribbon"})
            .unless("glow", 0.0),
        choice("stroke", &Look::stroke, {"ribbon", "sprites"},
               "Joined strips, or the classic three sprites a segment"),
        file("middle_image", &Look::middleImage, FileType::Image,
             "For sprites: the line's cross-section, running left to right with an 8 px core")
            .when("stroke", {"sprites"}),
        file("cap_image", &Look::capImage, FileType::Image, "For sprites: the line's left end")
            .when("stroke", {"sprites"}));
}

float LoadedPen::reach(const Look& look, float widening) const {
    StrokeLook widest = look.faded(1);
    widest.thickness *= widening;
    // A sprite stroke's light is cast as a ribbon's.
    const float ribbon = ribbonReach(widest, widest.thickness);
    return kind_ == StrokeKind::Sprites ? std::max(ribbon, lineSpriteReach(pen(), widest.thickness)) : ribbon;
}

void LoadedPen::addNeeds(const Look& look, DrawNeeds& out) const {
    out.art.insert(out.art.end(), {middle_, cap_});
    if (kind_ == StrokeKind::Sprites) out.lineGlow = std::max(out.lineGlow.value_or(0), look.glow);
}

}  // namespace arclight
