#pragma once

#include "gfx/frame/draw_needs.hpp"
#include "gfx/gl/game/game_frame.hpp"
#include "gfx/gl/game/game_textures.hpp"
#include "gfx/gl/game/mesh_painter.hpp"
#include "gfx/gl/pass_timer.hpp"
#include "gfx/render/post/output.hpp"

namespace arclight {

/// Composites frames. One renderer serves any number of surfaces, which share its shaders and textures.
///
/// Each way to render returns whether the picture is finished. It is not if a trail buffer needed strikes
/// that the frame did not bring. Ask the surface for its `heldTrails`, and render again with those births.
class Renderer {
public:
    Renderer() = default;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Draws the layers in order, then blooms and tone-maps their light into the surface's picture.
    [[nodiscard]] bool render(const Frame& frame, Surface& surface, View view = View::Picture,
                              gl::PassTimer* timer = nullptr);
    [[nodiscard]] bool render(const Frame& frame, Output& output, View view = View::Picture,
                              gl::PassTimer* timer = nullptr);

    /// The same over a game's frame, by way of a surface as large as its viewport.
    [[nodiscard]] bool renderOver(const Frame& frame, Surface& surface, const gl::GameFrame& game);

    /// Draws a mesh straight into a game's bound framebuffer and viewport. See gl::MeshState for the two
    /// flags.
    void renderDirect(const Mesh& mesh, const gl::MeshPainter::Options& options, bool restores,
                      bool scissored);
    /// Shows a mesh as a game's plain 8-bit frame would. Its vertices must be on the output's canvas.
    void render(const Mesh& mesh, Output& output);

    /// Draws the light field alone, as the frame's first radiance layer takes it. Throws InputError if there
    /// is none. A `field` that is smaller than the surface gets its middle.
    [[nodiscard]] bool renderField(const Frame& frame, Surface& surface, bool topRowFirst, gl::Target& field);

    /// See GameTextures.
    TextureDataPtr adopt(const gl::GameTexture& texture) { return gameTextures_.adopt(texture); }

    /// Builds every shader and uploads all the art that drawing those over a game's frame can need.
    void prepare(const DrawNeeds& needs, ColorMode mode);

    /// Throws InputError, with the file and line, if a user's shader does not build.
    void build(const Shader& shader) { tools_.shaders.build(shader); }
    /// Throws with the driver's log, and keeps the old shaders, if any does not build.
    void reloadShaders(const gl::ShaderFiles& files) { tools_.device.programs.rebuildFrom(files); }

    /// From now on, each program is built once for both. They must be in one GL context.
    void shareProgramsOf(const Renderer& other) { tools_.device.programs = other.tools_.device.programs; }
    /// Of the last frame.
    [[nodiscard]] const gl::Stats& stats() const { return tools_.device.stats; }

private:
    friend class TimeExposure;

    /// Runs the passes of `work` as one frame.
    template <class Work>
    bool asFrame(gl::PassTimer* timer, Work work);
    bool compose(const Frame& frame, Surface& surface, View view);
    bool drawLayers(const Frame& frame, Surface& surface, View view);
    /// Blooms and tone-maps the light, and lays it over the art, in the surface's picture. `art` may be null.
    void develop(const Frame& frame, const gl::Light& light, const gl::Target* art, Surface& surface,
                 View view);
    bool composeOver(const Frame& frame, Surface& surface, const gl::GameFrame& game);

    Toolkit tools_;
    gl::GameTextures gameTextures_{tools_.device};
    gl::GameFrameCopier gameCopier_;
    gl::MeshPainter meshPainter_{tools_.device};
};

template <class Work>
bool Renderer::asFrame(gl::PassTimer* timer, Work work) {
    tools_.device.stats = {};
    tools_.fill = {};
    tools_.targets.beginFrame();
    tools_.device.textures.collect();
    tools_.shaders.collect();
    gameTextures_.refresh();
    const bool finished = tools_.device.recorded(timer, work);
    gl::Device::end();
    return finished;
}

}  // namespace arclight
