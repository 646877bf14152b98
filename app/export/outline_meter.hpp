#pragma once

#include "app/export/notice.hpp"
#include "gfx/base/image.hpp"
#include "gfx/base/rect.hpp"

namespace arclight {

/// Judges whether a game would show the outline of an export's frames, as a box around the effect. It looks
/// only at sheets and at pictures with alpha, as the others are meant to be seen whole.
class OutlineMeter {
public:
    explicit OutlineMeter(const Scene& scene);

    /// Takes a frame as it was drawn, before any crop.
    void add(const Image& picture);

    /// Nothing unless some frame's outline can be seen.
    [[nodiscard]] std::optional<Notice> notice() const;

private:
    /// How far the pixel takes a dark or a light ground from its own colour, whichever is more. The unit is
    /// CIE 1976 ΔE, in which an eye just sees about 2.
    [[nodiscard]] float contrastOf(Rgba8 pixel) const;
    /// The highest alpha on the frame's outermost pixels, or the highest channel in an opaque picture. It is
    /// nothing if they are all 255, as that is a backdrop.
    [[nodiscard]] std::optional<int> cutIn(const Image& picture) const;
    /// The contrast that the picture keeps up along a stretch of the frame's outline, just inside it.
    [[nodiscard]] float softEdgeIn(const Image& picture, EdgeShape shape) const;

    ExportSettings settings_;
    float fittingFade_;
    Rect frame_;  ///< In the picture's pixels, of which pixel art has one for each block.
    int cut_ = 0;
    float softEdge_ = 0;
};

}  // namespace arclight
