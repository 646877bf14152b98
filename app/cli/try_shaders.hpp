#pragma once

#include <string>

#include "effects/scene/scene.hpp"

namespace arclight::cli {

struct WebTrial {
    enum class Outcome { Passed, Failed, Untried };

    Outcome outcome = Outcome::Passed;
    std::string reason;  ///< Why it has not passed.
};

/// Compiles the user's shaders as OpenGL ES 3.0, whose language is WebGL 2's. It makes a context of its own,
/// so no other may exist.
WebTrial tryShadersForWeb(const Scene& scene);

/// If the scene takes long to prepare, this first compiles the user's shaders in it. Throws InputError for
/// one that does not compile. No other context may be current.
void tryShadersBeforeSlowWork(const Scene& scene);

}  // namespace arclight::cli
