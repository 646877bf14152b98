#pragma once

#include <string>
#include <string_view>

#include "gfx/frame/shader.hpp"

namespace arclight::gl {

// ISF's GLSL is version 1.20 with declarations left out. These turn it into today's, line for line, with no
// version line.
std::string vertexGlsl(const Shader& shader);
std::string fragmentGlsl(const Shader& shader);

/// What an input or a buffer is called there. It differs if newer GLSL or WebGL has taken the word.
std::string glslName(std::string_view name);

}  // namespace arclight::gl
