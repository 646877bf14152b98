#pragma once

#include "gfx/frame/frame.hpp"

namespace arclight {

/// How many of the layers must be drawn within the picture's own frame, although a filter over them reads
/// past its edges. They are those up to the last that is made to fill the frame, such as a backdrop. Past the
/// edges it would leave a gap for a blur or a shake to bring into view, so there its edge is repeated.
///
/// `owner` is the first layer, if the filter is that layer's. A layer with filters of its own is never parted
/// from its children.
std::size_t framedCount(std::span<const LayerFrame> layers, const LayerFrame* owner, glm::vec2 canvas);

}  // namespace arclight
