#pragma once

#include "effects/player/player.hpp"
#include "gfx/gl/context.hpp"
#include "gfx/render/renderer.hpp"

namespace arclight::test {

/// Makes a real context current, once. From then on any GL debug error fails the running test.
/// The first call picks the flavour.
void requireGl(gl::Flavour flavour = gl::Flavour::Desktop);

HdrImage readHdr(const gl::Target& target);

/// Plays a scene onto a surface.
class Rig {
public:
    /// The size defaults to the canvas's.
    explicit Rig(const Scene& scene, glm::ivec2 size = {0, 0});

    Player player;
    Surface surface;

    Rig& show(Tick tick);

    [[nodiscard]] Image picture() const { return surface.picture().read(); }
    [[nodiscard]] HdrImage light() const;
    [[nodiscard]] static gl::Stats stats() { return renderer().stats(); }

    /// Shared, so that shaders build once.
    static Renderer& renderer();
};

/// Renders all of a player's frame, trails included.
template <class Picture>
void renderWhole(FrameDraft& draft, Picture& picture, View view = View::Picture,
                 gl::PassTimer* timer = nullptr) {
    draft.renderOn(picture,
                   [&](const Frame& frame) { return Rig::renderer().render(frame, picture, view, timer); });
}

Image pictureOf(const Scene& scene, Tick tick = 0, glm::ivec2 size = {0, 0});

/// The light, before bloom, of a frame that a test has put together.
HdrImage lightOf(const Frame& frame);

}  // namespace arclight::test
