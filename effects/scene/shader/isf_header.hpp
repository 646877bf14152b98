#pragma once

#include "effects/scene/shader/shader_file.hpp"

namespace arclight {

/// Reads the ISF header, which is the JSON at the top of `program`'s fragment source, into `program` and
/// `file`. It accepts versions 1 and 2 of the format. Throws InputError, with the file, the line and the
/// cause.
void readIsfHeader(Shader& program, ShaderFile& file);

}  // namespace arclight
