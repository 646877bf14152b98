#pragma once

#include <set>
#include <string>

#include "effects/scene/scene.hpp"

namespace arclight {

// Packing puts the files that a scene names inside its preset.

/// A scene with its files inside it, and a list of where they came from.
struct PackedScene {
    Scene scene;
    /// The files on disk that were packed. A preset from someone else may name any file, so show these to the
    /// user.
    std::set<std::filesystem::path> taken;
};

/// Makes a scene that needs no other file, with its pictures converted so that a game's library can read
/// them. Throws InputError if the scene has footage, if a file is not of the type that its parameter takes,
/// or if the files are too large.
PackedScene packPreset(Scene scene);

/// Like packPreset, but for the core library: text is baked, and built-in art is packed too. Guide layers are
/// turned off, as they are in a game, and the list of outputs is left out.
PackedScene packForCore(Scene scene);

/// What the scene uses that the core library would refuse, each in a few words, such as "footage".
std::vector<std::string> whatCoreLacks(const Scene& scene);

}  // namespace arclight
