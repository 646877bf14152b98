#pragma once

#include "effects/api/godot/native/binding.hpp"

namespace arclight::godot {

/// ArclightNativeMesh, which builds one instance's triangles, and lays them out as Godot's surfaces need.
Class meshClass();

}  // namespace arclight::godot
