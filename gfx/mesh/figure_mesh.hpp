#pragma once

#include "gfx/mesh/figure_shading.hpp"

namespace arclight {

/// Adds shapes to a mesh. Our own renderer shades a Figure pixel by pixel, from more values than a vertex can
/// hold. Here the same shading is worked out on a grid of spokes and rings, with a ring wherever it changes.
/// Only erosion is too fine for that, and is left to the mesh's shader.
class FigureMesher {
public:
    void add(const Sprite& sprite, const Figure& figure, SpriteMedium medium, const MeshSetting& setting);

private:
    using Coat = FigureShading::Coat;

    void findRings(const FigureShading& shading, bool ramped);
    void addCoat(const FigureShading& shading, Coat coat, const MeshSetting& setting);
    void addTo(Glare& glare, const FigureShading& shading, std::span<const MeshVertex> vertices) const;

    FigureOutline outline_;
    std::vector<float> rings_;       ///< Their distances outside the outline, from the innermost.
    std::size_t innerRings_ = 0;     ///< How many more lie evenly between the centre and the first of those.
    std::vector<glm::vec2> points_;  ///< By vertex, in the figure's own coordinates.
};

}  // namespace arclight
