#pragma once

#include "effects/scene/preset/read_value.hpp"
#include "gfx/frame/shader.hpp"

namespace arclight {

/// One entry of a header's INPUTS.
struct IsfInput {
    Shader::Input input;
    std::optional<ParamInfo> row;  ///< Sound has none.
};

IsfInput readIsfInput(const Node& node, std::vector<Note>& warnings);

/// Throws InputError unless GLSL allows it as a name.
std::string readIsfName(const Node& node);

}  // namespace arclight
