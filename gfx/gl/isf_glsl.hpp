#pragma once

#include <string>
#include <string_view>

#include "gfx/frame/shader.hpp"

namespace arclight::gl {

// ISF shaders are written in GLSL 1.20, and do not declare their inputs. These functions add the declarations
// and translate the text to modern GLSL, keeping its line numbers. The caller adds #version.
std::string vertexGlsl(const Shader& shader);
std::string fragmentGlsl(const Shader& shader);

/// The name of an input or buffer in the translated GLSL. It differs from `name` if newer GLSL or WebGL
/// reserves that name.
std::string glslName(std::string_view name);

}  // namespace arclight::gl
