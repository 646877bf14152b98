#include "effects/kit/shapes.hpp"

#include <glm/common.hpp>

#include "gfx/base/plane_math.hpp"
#include "gfx/frame/texture_data.hpp"

namespace arclight {

Sprite SolidShape::sprite() const {
    constexpr int kTexels = 512;
    static const TextureDataPtr kDisc =
        TextureData::fromMask(paintMask(glm::ivec2(kTexels), [](glm::vec2 point) {
            return std::clamp((1 - glm::length(point)) * kTexels / 2 + 0.5f, 0.0f, 1.0f);
        }));
    const glm::vec2 centre = (from + to) / 2.0f;
    if (kind == ShapeKind::Wall)
        return {
            .position = centre, .size = {glm::distance(from, to), thickness}, .axis = directionOf(to - from)};
    return {.art = kind == ShapeKind::Ellipse ? kDisc.get() : nullptr,
            .position = centre,
            .size = glm::abs(to - from)};
}

Params<SolidShape> shapeParams() noexcept {
    using S = SolidShape;
    return params(choice("shape", &S::kind, {"box", "ellipse", "wall"}, "What lies between its two points"),
                  point("from", &S::from, "The shape's first corner, or a wall's first end"),
                  point("to", &S::to, "The shape's second corner, or a wall's second end"),
                  number("thickness", &S::thickness, "Thickness of a wall")
                      .unit("px")
                      .range(1, 8192)
                      .slider(2, 100)
                      .when("shape", {"wall"}));
}

const ParamTable<SolidShape>& shapeTable() noexcept {
    static const ParamTable<SolidShape> table(shapeParams());
    return table;
}

void appendSolids(const TextureData* picture, std::span<const SolidShape> shapes, glm::vec2 canvas,
                  std::vector<Sprite>& out) {
    if (picture != nullptr) out.push_back({.art = picture, .position = canvas / 2.0f, .size = canvas});
    for (const SolidShape& shape : shapes) out.push_back(shape.sprite());
}

}  // namespace arclight
