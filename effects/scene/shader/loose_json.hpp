#pragma once

#include <string>
#include <string_view>

namespace arclight {

/// Mends what other hosts let pass in a shader's header: a comma before a closing bracket, a tab or a line
/// break in text, and numbers as GLSL spells them. Each value stays on the line on which it starts.
std::string strictJsonFrom(std::string_view loose);

}  // namespace arclight
