#pragma once

#include "effects/scene/preset/read_value.hpp"
#include "gfx/frame/shader.hpp"

namespace arclight {

/// One entry of an ISF header's INPUTS.
struct IsfInput {
    Shader::Input input;
    std::optional<ParamInfo> row;  ///< The input as a parameter. An audio input has none.
};

IsfInput readIsfInput(const Node& node, std::vector<Note>& warnings);

/// Reads a name. Throws InputError unless it is a valid GLSL identifier.
std::string readIsfName(const Node& node);

}  // namespace arclight
