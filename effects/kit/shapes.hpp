#pragma once

#include "effects/kit/params/params.hpp"
#include "gfx/frame/draw_list.hpp"

namespace arclight {

enum class ShapeKind { Box, Ellipse, Wall };

/// A box, ellipse or wall that the artist draws with one drag. It blocks light or lightning.
struct SolidShape {
    ShapeKind kind = ShapeKind::Box;
    glm::vec2 from{580, 320};
    glm::vec2 to{700, 400};
    float thickness = 12;

    [[nodiscard]] Sprite sprite() const;

    bool operator==(const SolidShape&) const = default;
};

const ParamTable<SolidShape>& shapeTable() noexcept;
Params<SolidShape> shapeParams() noexcept;

template <class Owner>
Param<Owner> shapes(std::vector<SolidShape> Owner::* member, const char* help) {
    return list("shapes", member, shapeParams(), help).sketched(Sketch::Shapes);
}

/// Appends sprites for the picture, if there is one, stretched over the canvas, and then for the shapes.
void appendSolids(const TextureData* picture, std::span<const SolidShape> shapes, glm::vec2 canvas,
                  std::vector<Sprite>& out);

}  // namespace arclight
