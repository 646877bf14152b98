#pragma once

#include <memory>
#include <vector>

#include "gfx/frame/trail_data.hpp"

namespace arclight {

/// Light that the air scatters over one scale.
struct Glow {
    float strength = 0;
    float reach = 1;  ///< In canvas pixels.
    Color color{1};

    bool operator==(const Glow&) const = default;
};

/// Makes bloom and glows uneven, as wet air does.
struct Haze {
    float amount = 0;
    float size = 260;  ///< Of one patch, in canvas pixels.
    float rise = 1;    ///< How many times denser it is at the top than at the bottom.

    bool operator==(const Haze&) const = default;
};

/// How light becomes a picture.
struct Post {
    ColorMode color = ColorMode::Linear;
    float exposure = 1;
    float bloom = 0.5f;
    float bloomSize = 1;
    bool dither = true;
    Glow inner{0, 6, {0.92f, 0.88f, 1}};
    Glow middle{0, 32, {0.68f, 0.68f, 1}};
    Glow outer{0, 160, {0.36f, 0.48f, 1}};
    Haze haze;

    bool operator==(const Post&) const = default;
};

/// What one layer draws, on the canvas.
struct LayerFrame {
    DrawList list;
    std::size_t index = 0;  ///< In its scene's list.
    StrokeBlend blend = StrokeBlend::Add;
    float opacity = 1;
    float castLight = 0;              ///< How strongly its strokes shine into the light field.
    std::optional<TrailState> trail;  ///< Set if it also has strikes that fade in a trail buffer.
    TrailBirths births;               ///< The strikes that this buffer has yet to draw.
    std::vector<ShaderCall> filters;  ///< They run in order on its picture, and that of its children.
    /// Fades what its filters give. It is a factor of its own `opacity` and of its children's, which they are
    /// drawn without.
    float filterOpacity = 1;
    std::size_t children = 0;  ///< How many of the layers after it are in it. Counts only with filters.
};

/// The finished picture, or one of the buffers that it is made from.
enum class View { Picture, Light, Trails, LightMask, Bloom };

/// Everything the renderer needs to draw one tick. It is plain data, and any thread can build one. It only
/// borrows its art and shaders, so use `snapshotOf` to keep one.
struct Frame {
    Tick tick = 0;
    glm::vec2 canvas{1280, 720};
    Post post;
    bool tiles = false;               ///< Bloom that leaves by one side comes back in at the other.
    std::vector<LayerFrame> layers;   ///< Back to front.
    std::vector<ShaderCall> filters;  ///< They run on all of it, and on a game's frame beneath it.
    std::vector<std::shared_ptr<const void>> owned;  ///< The art and shaders of a snapshot.
};

/// A copy that shares the ownership of the frame's art and shaders. It can be drawn later, on any thread,
/// whatever has become of the player that made it.
Frame snapshotOf(const Frame& frame);

}  // namespace arclight
