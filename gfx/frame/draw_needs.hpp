#pragma once

#include <optional>

#include "gfx/frame/shader.hpp"
#include "gfx/frame/sky.hpp"
#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// Everything that a scene may ask of a renderer, so that shaders and textures can be made ready beforehand.
struct DrawNeeds {
    std::vector<TextureDataPtr> art;  ///< May contain nulls.
    std::vector<const Shader*> shaders;
    /// The greatest glow of any sprite stroke. Unset if there are no such strokes.
    std::optional<float> lineGlow;
    bool lightField = false;
    std::vector<Sky> skies;  ///< Only the kinds of their clouds and land count.
    bool grain = false;
    bool particles = false;
    bool flipbooks = false;
    bool figures = false;
    bool swaths = false;
    bool apart = false;  ///< Some layer is masked or isolated.
    bool toon = false;
    bool gradients = false;  ///< Some ribbon has a colour ramp.
};

}  // namespace arclight
