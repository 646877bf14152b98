#pragma once

#include "effects/kit/assets.hpp"
#include "effects/kit/params.hpp"
#include "gfx/draw/draw_list.hpp"
#include "gfx/draw/draw_needs.hpp"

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

    /// For a strike that has faded to `fade` of its brightness.
    [[nodiscard]] StrokeLook faded(float fade) const {
        return {color, intensity * fade, thickness, glow, glowSize};
    }
};

Params<Look> lookParams();

/// A look's pen, with the user's textures kept alive.
class LoadedPen {
public:
    LoadedPen(const Look& look, Assets& assets)
        : kind_(look.stroke), middle_(assets.image(look.middleImage)), cap_(assets.image(look.capImage)) {}

    [[nodiscard]] Pen pen() const { return {kind_, middle_.get(), cap_.get()}; }

    /// How far its glow reaches from a line that is nowhere more than `widening` times the look's thickness.
    [[nodiscard]] float reach(const Look& look, float widening) const;

    void addNeeds(const Look& look, DrawNeeds& out) const;

private:
    StrokeKind kind_;
    TextureDataPtr middle_;
    TextureDataPtr cap_;
};

}  // namespace arclight
