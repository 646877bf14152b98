#pragma once

#include "effects/kit/params/curve.hpp"
#include "effects/kit/params/schema.hpp"

namespace arclight::editor {

// The controls that edit a single value, or a key's ease.

/// A colour control sets this in each frame in which its picker is open, as ImGui offers no way to ask.
inline bool pickingColor = false;

/// The control for one value that is not a list, as wide as ImGui's next item.
void editValue(const ParamInfo& param, Value& value);

/// The items of a menu that picks a key's ease. Returns whether one was picked or changed.
bool editEase(Key& key);

}  // namespace arclight::editor
