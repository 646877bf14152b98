#pragma once

#include <string>

#include "effects/scene/scene.hpp"

namespace arclight {

/// The text of a preset that needs no other file, and whose pictures a game's library reads.
/// Throws InputError for footage, a file that cannot be used, or too much.
std::string packPreset(Scene scene);

}  // namespace arclight
