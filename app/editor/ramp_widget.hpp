#pragma once

#include "effects/kit/schema.hpp"

namespace arclight::editor {

/// Shows a ramp or a gradient. A click opens its keys.
void editRamp(const ParamInfo& param, Curve& curve);

}  // namespace arclight::editor
