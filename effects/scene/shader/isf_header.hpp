#pragma once

#include "effects/scene/shader/shader_file.hpp"

namespace arclight {

/// Fills in both from the JSON at the top of the program's fragment source, in version 1 or 2 of the format.
/// Throws InputError, with the file, the line and the cause.
void readIsfHeader(Shader& program, ShaderFile& file);

}  // namespace arclight
