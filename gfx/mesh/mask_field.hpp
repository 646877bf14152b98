#pragma once

#include <deque>
#include <map>

#include "gfx/frame/frame.hpp"
#include "gfx/mesh/figure_shading.hpp"

namespace arclight {

/// A mask of shapes and pictures that can be read at any point, with no GL. It gives what
/// shaders/post/copy_masked.frag does.
class MaskField {
public:
    struct Reading {
        float value = 0;
        /// Within this distance the mask is level, or at least changes evenly.
        float reach = 0;
    };

    /// Starts a mask that is blank. `setting` is that of the layer that will be masked.
    void begin(const LayerMask& mask, const MeshSetting& setting);
    /// Adds a run of the mask's sprites, at the setting's opacity. The list must last until the next `begin`.
    void add(const DrawList& list, const DrawSprites& draw, SpriteMedium medium, const MeshSetting& setting);

    [[nodiscard]] Reading at(glm::vec2 point) const;

private:
    /// For each texel of a picture, how many texels away its opacity or its brightness next changes.
    using Clearances = Grid<std::uint8_t>;

    struct Picture {
        Transform fromList;  ///< To the texels of its cell.
        const TextureData* art;
        glm::ivec2 corner;  ///< Of its cell.
        const Clearances* clearances;
    };
    struct Shape {
        FigureShading shading;
        FigureOutline outline;
        Transform fromList;
        bool level;  ///< It has one colour all through.
    };
    /// One sprite of the mask.
    struct Part {
        SpriteMedium medium;
        glm::vec4 color;  ///< As a vertex has it.
        float shortest;   ///< The least length, in the list, of one unit in `fromList`.
        std::optional<Picture> picture;
        const Shape* shape;
    };
    struct Known {
        std::weak_ptr<const TextureData> art;
        Clearances clearances;
    };

    const Clearances& clearancesOf(const TextureData& art, const Rect& cell);
    /// Both return the premultiplied colour, and bring `reach` down to what they allow, in their own units.
    static glm::vec4 read(const Picture& picture, glm::vec2 point, float& reach);
    static glm::vec4 read(const Shape& shape, glm::vec2 point, float& reach);

    LayerMask mask_;
    ColorMode mode_ = ColorMode::Linear;
    Bounds view_;
    float finest_ = 1;
    std::vector<Part> parts_;
    std::deque<Shape> shapes_;
    std::map<std::tuple<const TextureData*, int, int, int, int, MaskMode>, Known> known_;
};

}  // namespace arclight
