#pragma once

#include "gfx/mesh/mask_field.hpp"

namespace arclight {

/// Multiplies triangles by a mask, so that any renderer can draw the result with no further texture.
///
/// A triangle that the mask's edge runs through is halved, again and again, until each piece is so small that
/// the mask changes evenly over it. Whether a side is cut depends on its two ends alone. So the triangles on
/// either side of it agree, and no crack opens.
class MaskCutter {
public:
    /// Adds the finished mesh `whole` to the setting's mesh, through the mask.
    void cut(const Mesh& whole, const MaskField& mask, const MeshSetting& setting);

private:
    /// A vertex before it is masked, and what is known of it.
    struct Corner {
        MeshVertex vertex;
        glm::vec2 point;  ///< Where it lies in the list.
        MaskField::Reading mask;
        std::uint32_t index;  ///< Of its masked copy, or kUnwritten until a triangle uses that.
    };
    static constexpr std::uint32_t kUnwritten = UINT32_MAX;

    [[nodiscard]] Corner cornerOf(const MeshVertex& vertex, glm::vec2 point) const;
    void addTriangle(Corner& a, Corner& b, Corner& c);

    Pool<Corner> corners_;
    const MaskField* mask_ = nullptr;
    Mesh* out_ = nullptr;
};

}  // namespace arclight
