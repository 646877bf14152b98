#pragma once

#include <optional>

#include "gfx/gl/light_field.hpp"

namespace arclight::gl {

/// The largest rectangle of the canvas's shape that fits, centred, in `size`.
Rect letterbox(glm::vec2 canvas, glm::ivec2 size);

/// Throws InputError if a picture of `size`, with that many trails, would pass the budget for its buffers.
void requireTargetMemory(glm::ivec2 size, std::size_t trails);

/// What a surface's picture holds.
enum class Encoding {
    Display,   ///< 8 bits, dithered, on black.
    Precise,   ///< The same values in half floats, with the art's coverage as alpha.
    Radiance,  ///< Likewise, but linear and not tone-mapped.
};

/// One picture of a fixed size, and the buffers behind it. Keep it between frames: it caches trails.
class Surface {
public:
    /// With `supersample` it has that many samples each way for each pixel of `size`.
    Surface(glm::vec2 canvas, glm::ivec2 size, Encoding encoding = Encoding::Display, int supersample = 1);

    /// The last frame rendered.
    [[nodiscard]] const Target& picture() const { return picture_; }

    /// Its light before bloom and tone mapping, without any letterbox.
    [[nodiscard]] Light light() const { return soleTrail_.value_or(Light{&light_}); }

    /// Null unless a layer of the last frame was lit by it.
    [[nodiscard]] const LightField* field() const { return field_.get(); }

    /// Besides the light field's.
    [[nodiscard]] std::size_t targetCount() const;

private:
    friend class Renderer;

    [[nodiscard]] bool hasArt() const { return art_ && !art_->blank(); }

    // Made on first use.
    Target& art();
    Trail& trail(std::size_t layer);

    Encoding encoding_;
    int supersample_;
    Rect content_;
    Target picture_;
    Target light_;
    Target scratch_;  ///< Light masks, isolated strikes and the spare half of every trail, in turn.
    std::optional<Target> art_;
    std::vector<std::optional<Trail>> trails_;  ///< By layer.
    std::optional<Light> soleTrail_;  ///< When one trail is all the light, it is read where it lies.
    Bloom bloom_;
    std::unique_ptr<LightField> field_;
};

}  // namespace arclight::gl
