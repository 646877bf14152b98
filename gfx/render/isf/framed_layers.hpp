#pragma once

#include "gfx/frame/frame.hpp"

namespace arclight {

/// A filter that reads past the picture's edges needs the layers beneath it drawn with a margin. But a layer
/// that is made to fill the frame, such as a backdrop, would leave the margin empty, and a blur or a shake
/// would bring that gap into view. So all layers up to the last such layer are drawn without a margin, and
/// their edge pixels are repeated into it. Returns how many layers that is.
///
/// `owner` is the first layer if the filter belongs to that layer, and otherwise null. The count never
/// separates another layer that is drawn apart from its children.
std::size_t framedCount(std::span<const LayerFrame> layers, const LayerFrame* owner, glm::vec2 canvas);

}  // namespace arclight
