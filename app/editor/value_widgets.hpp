#pragma once

#include "effects/kit/curve.hpp"
#include "effects/kit/schema.hpp"

namespace arclight::editor {

/// The control for one value that is not a list, as wide as ImGui's next item.
void editValue(const ParamInfo& param, Value& value);

/// The items of a menu that picks a key's ease. Returns whether one was picked or changed.
bool editEase(Key& key);

}  // namespace arclight::editor
