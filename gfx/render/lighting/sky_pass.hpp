#pragma once

#include "gfx/frame/frame.hpp"
#include "gfx/render/toolkit.hpp"

namespace arclight {

/// Draws a sky, lit by all the light that the layers have drawn. The clouds are cached while they stand
/// still.
class SkyPass {
public:
    /// The light's alpha says where the sky shows.
    void draw(const Sky& sky, const Frame& frame, gl::Target& light, Toolkit& tools);

private:
    void paintClouds(const Sky::Clouds& clouds, glm::vec2 canvas, glm::ivec2 size, Toolkit& tools);

    Lease clouds_;
    Sky::Clouds painted_;
    glm::vec2 canvas_{0};
    std::uint64_t shaderVersion_ = 0;
};

}  // namespace arclight
