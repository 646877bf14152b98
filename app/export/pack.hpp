#pragma once

#include <string>

#include "effects/scene/scene.hpp"

namespace arclight {

/// The text of a preset that needs no other file, and whose pictures a game's library reads.
/// Throws InputError for footage, a file that cannot be used, or too much.
std::string packPreset(Scene scene);

/// The same for the core library: text is baked, and built-in art goes in too. Guide layers are left as they
/// are in a game, turned off.
std::string packForCore(Scene scene);

/// What the core library would refuse in it, each in a few words.
std::vector<std::string> whatCoreLacks(const Scene& scene);

}  // namespace arclight
