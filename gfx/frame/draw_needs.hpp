#pragma once

#include <optional>

#include "gfx/frame/shader.hpp"
#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// What a scene may ever ask of a renderer, so that it can be made ready beforehand.
struct DrawNeeds {
    std::vector<TextureDataPtr> art;  ///< Nulls are passed over.
    std::vector<const Shader*> shaders;
    std::optional<float> lineGlow;  ///< The greatest of any sprite stroke.
    bool lightField = false;
    bool sky = false;
    bool particles = false;
    bool figures = false;
    bool toon = false;
    bool gradients = false;  ///< Along ribbons.
};

}  // namespace arclight
