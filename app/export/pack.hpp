#pragma once

#include <set>
#include <string>

#include "effects/scene/scene.hpp"

namespace arclight {

struct PackedScene {
    Scene scene;
    /// The files on disk that went into it. A preset from someone else may name any, so show these to the
    /// user.
    std::set<std::filesystem::path> taken;
};

/// A scene that needs no other file, and whose pictures a game's library reads. Throws InputError for
/// footage, for a file that is not of the kind that its key names, or for too much.
PackedScene packPreset(Scene scene);

/// The same for the core library: text is baked, and built-in art goes in too. Guide layers are left as they
/// are in a game, turned off.
PackedScene packForCore(Scene scene);

/// What the core library would refuse in it, each in a few words.
std::vector<std::string> whatCoreLacks(const Scene& scene);

}  // namespace arclight
