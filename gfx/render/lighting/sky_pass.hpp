#pragma once

#include "gfx/frame/frame.hpp"
#include "gfx/render/toolkit.hpp"

namespace arclight {

/// Lights a sky by all that has been drawn. It keeps the clouds for as long as they stand still.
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
