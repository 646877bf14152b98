#pragma once

#include "gfx/mesh/figure_outline.hpp"
#include "gfx/mesh/sprite_mesh.hpp"

namespace arclight {

/// The formulas of shaders/geometry/figure.frag, for one sprite.
class FigureShading {
public:
    /// An eroded figure keeps its halo, so the two are drawn one after the other.
    enum class Coat { Whole, Halo, Eroded };

    FigureShading(const Sprite& sprite, const Figure& itsFigure, SpriteMedium medium,
                  const MeshSetting& setting);

    [[nodiscard]] bool solid() const { return figure.width < 0; }
    [[nodiscard]] bool hasFlatRamp() const;

    /// `distance` is outside the outline, and `outwards` is as in the shader. The position is left to the
    /// caller.
    [[nodiscard]] MeshVertex vertexAt(float distance, float outwards, const FigureOutline::Spoke& spoke,
                                      Coat coat) const;
    [[nodiscard]] float outwardsAt(glm::vec2 point, float reach) const;

    const Figure& figure;
    const Image& ramp;
    const Transform toList;
    const float pixel;  ///< The size of a screen's pixel in the figure.
    const float blur;
    const float halfWidth;

private:
    glm::vec4 color_;
    ColorMode mode_;
    float glow_;
};

}  // namespace arclight
