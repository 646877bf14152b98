#pragma once

#include <string>
#include <string_view>

namespace arclight {

/// Turns a shader's header into strict JSON. It mends what other ISF programs accept: a comma before a
/// closing bracket, a tab or a line break in a string, and numbers as GLSL spells them. Each value stays on
/// the line on which it starts, so errors give the right line.
std::string strictJsonFrom(std::string_view loose);

}  // namespace arclight
