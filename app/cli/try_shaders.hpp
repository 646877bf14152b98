#pragma once

#include <string>

#include "effects/scene/scene.hpp"

namespace arclight::cli {

// Compiles a scene's own shaders as a check, before the scene is rendered or sent to the web.

/// The result of tryShadersForWeb.
struct WebTrial {
    enum class Outcome { Passed, Failed, Untried };

    Outcome outcome = Outcome::Passed;
    std::string reason;  ///< Why the shaders failed, or were not tried.
};

/// Compiles the user's shaders as OpenGL ES 3.0, which has the same shading language as WebGL 2. This makes
/// its own GL context, so no other may exist.
WebTrial tryShadersForWeb(const Scene& scene);

/// Compiles the user's shaders if the scene is slow to prepare, so that errors show early. Throws InputError
/// for a shader that does not compile. No other GL context may be current.
void tryShadersBeforeSlowWork(const Scene& scene);

}  // namespace arclight::cli
