#pragma once

#include "effects/kit/schema.hpp"

namespace arclight::editor {

/// The control for one value that is not a list, as wide as ImGui's next item.
void editValue(const ParamInfo& param, Value& value);

}  // namespace arclight::editor
