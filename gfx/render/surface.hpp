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
    Precise,   ///< The same display values in half floats, with the art's coverage as alpha.
    Radiance,  ///< Like Precise, but linear and not tone-mapped.
};

/// The two targets that layers are drawn on. `art` is leased only when it is first needed.
struct Planes {
    Lease light;
    Lease art;
    /// The last sky that a layer drew. It is lit after all the layers have been drawn.
    std::optional<Sky> sky;
};

/// One picture of a fixed size, and the buffers behind it. Keep it between frames: it caches trails, the
/// light field and pictures that stay as they are.
class Surface {
public:
    /// Each pixel of `size` gets `supersample` samples along each axis.
    Surface(glm::vec2 canvas, glm::ivec2 size, Encoding encoding = Encoding::Display, int supersample = 1);

    /// The last frame rendered.
    [[nodiscard]] const gl::Target& picture() const { return picture_; }

    /// The last frame's light, before bloom and tone mapping, and without any letterbox.
    [[nodiscard]] gl::Light light() const { return soleTrail_.value_or(gl::Light{planes_.light.get()}); }

    /// Null unless the light field lit a layer of the last frame.
    [[nodiscard]] const LightField* field() const { return field_.get(); }

    /// What the trail buffers already hold, so that the next frame can leave those births out. The span is
    /// valid until the next call.
    std::span<const HeldTrail> heldTrails();

    /// Empties the persistent buffers of users' shaders.
    void forgetHistory() { history_.forget(); }

    /// Whether the picture is shown without alpha. If so, the scene's filters see empty pixels as opaque
    /// black.
    bool onBlack = true;

private:
    friend class LayerCompositor;
    friend class Renderer;
    friend class TimeExposure;

    [[nodiscard]] bool hasArt() const { return planes_.art && !planes_.art->blank(); }

    Encoding encoding_;
    int supersample_;
    Rect content_;
    gl::Target picture_;
    Planes planes_;  ///< From the renderer's pool, on first use.
    ShaderHistory history_;
    SkyPass sky_;
    std::vector<std::optional<Trail>> trails_;  ///< By layer.
    /// Set when one trail is all the light. Its buffer is then read directly, which saves a copy.
    std::optional<gl::Light> soleTrail_;
    std::vector<HeldTrail> held_;
    std::unique_ptr<LightField> field_;
    /// The fingerprint of the frame that the planes hold, if that frame can be reused.
    std::optional<Fingerprint> stillLayers_;
};

}  // namespace arclight
