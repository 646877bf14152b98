#pragma once

#include <optional>

#include "gfx/render/isf/shader_runner.hpp"
#include "gfx/render/lighting/light_field.hpp"
#include "gfx/render/lighting/sky_pass.hpp"

namespace arclight {

/// The largest rectangle of the canvas's shape that fits, centred, in `size`.
Rect letterbox(glm::vec2 canvas, glm::ivec2 size);

/// Throws InputError if a picture of `size`, with that many trails, would pass the budget for its buffers.
/// Returns the finest format that the budget leaves for the trails.
gl::Format requireTargetMemory(glm::ivec2 size, std::size_t trails);

/// What a surface's picture holds.
enum class Encoding {
    Display,   ///< 8 bits, dithered, on black.
    Precise,   ///< The same values in half floats, with the art's coverage as alpha.
    Radiance,  ///< Likewise, but linear and not tone-mapped.
};

/// What layers are drawn on. The art is leased when the first is drawn.
struct Planes {
    Lease light;
    Lease art;
    std::optional<Sky> sky;  ///< The last that was drawn. It is lit once all else has been.
};

/// One picture of a fixed size, and the buffers behind it. Keep it between frames: it caches trails, the
/// light field and pictures that stay as they are.
class Surface {
public:
    /// With `supersample` it has that many samples each way for each pixel of `size`.
    Surface(glm::vec2 canvas, glm::ivec2 size, Encoding encoding = Encoding::Display, int supersample = 1);

    /// The last frame rendered.
    [[nodiscard]] const gl::Target& picture() const { return picture_; }

    /// Its light before bloom and tone mapping, without any letterbox.
    [[nodiscard]] gl::Light light() const { return soleTrail_.value_or(gl::Light{planes_.light.get()}); }

    /// Null unless a layer of the last frame was lit by it.
    [[nodiscard]] const LightField* field() const { return field_.get(); }

    /// What its trail buffers hold, which is what the next frame need not bring. It is valid until the next
    /// call.
    std::span<const HeldTrail> heldTrails();

    /// Empties the persistent buffers of users' shaders.
    void forgetHistory() { history_.forget(); }

    bool onBlack = true;  ///< It is shown with no alpha, so the scene's filters see black where nothing is.

private:
    friend class LayerCompositor;
    friend class Renderer;

    [[nodiscard]] bool hasArt() const { return planes_.art && !planes_.art->blank(); }

    Encoding encoding_;
    int supersample_;
    Rect content_;
    gl::Target picture_;
    Planes planes_;  ///< From the renderer's pool, on first use.
    ShaderHistory history_;
    SkyPass sky_;
    std::vector<std::optional<Trail>> trails_;  ///< By layer.
    std::optional<gl::Light> soleTrail_;  ///< When one trail is all the light, it is read where it lies.
    std::vector<HeldTrail> held_;
    std::unique_ptr<LightField> field_;
    std::optional<Fingerprint> stillLayers_;  ///< Of what the planes hold, if it has no lightning.
};

}  // namespace arclight
