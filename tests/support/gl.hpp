#pragma once

#include "effects/player/player.hpp"
#include "gfx/gl/renderer.hpp"

namespace arclight::test {

/// Makes a real context current, once. From then on any GL debug error fails the running test.
void requireGl();

/// Plays a scene onto a surface.
class Rig {
public:
    /// The size defaults to the canvas's.
    explicit Rig(const Scene& scene, glm::ivec2 size = {0, 0});

    Player player;
    gl::Surface surface;

    Rig& show(Tick tick);

    [[nodiscard]] Image picture() const { return surface.picture().read(); }
    [[nodiscard]] HdrImage light() const;
    [[nodiscard]] static gl::Stats stats() { return renderer().stats(); }

    /// Shared, so that shaders build once.
    static gl::Renderer& renderer();
};

Image pictureOf(const Scene& scene, Tick tick = 0, glm::ivec2 size = {0, 0});

/// The light, before bloom, of a frame that a test has put together.
HdrImage lightOf(const Frame& frame);

}  // namespace arclight::test
