#pragma once

#include <vector>

#include "gfx/base/bounds.hpp"
#include "gfx/frame/draw_list.hpp"
#include "gfx/tessellate/texels.hpp"

namespace arclight {

/// Tessellates strokes as flat paint, with sharp corners and pointed ends. Paint cannot dim, so a dimmer
/// stroke is drawn thinner.
class ToonStrokes {
public:
    /// A layer's outlines all lie beneath its fills, so that strokes which cross merge into one shape.
    enum class Coat { Outline, Fill, Core };

    /// Appends two texels for each node, which shaders/geometry/toon.vert widens:
    ///     Its position, and the vector to one side that gives both its legs a radius of 1.
    ///     Its colour and opacity, in 16 bits each; the radius of its solid part; and 1 if it is the last.
    /// `pixelSize` is the size of one output pixel, in canvas pixels. Returns the bounds of the paint.
    Bounds append(const DrawList& list, const Stroke& stroke, Coat coat, float pixelSize, Texels& out);

    /// One node of those, unpacked for a renderer that widens it on the CPU.
    struct Corner {
        glm::vec2 position;
        glm::vec2 mitre;
        glm::vec4 paint;  ///< Premultiplied.
        float radius;
    };
    static Corner cornerAt(const Texels& texels, std::size_t index);

private:
    struct Node {
        glm::vec2 position;
        float radius;
        float distance;  ///< From the stroke's start.
    };

    void follow(std::span<const StrokePoint> points, const StrokeLook& look, Coat coat);

    std::vector<Node> nodes_;
};

/// How far a toon stroke's paint reaches from its points. `widest` is the greatest width of any point.
float toonReach(const StrokeLook& look, float widest);

}  // namespace arclight
