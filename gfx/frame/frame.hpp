#pragma once

#include <limits>
#include <memory>
#include <vector>

#include "gfx/frame/trail_data.hpp"

namespace arclight {

/// A coloured blur of the light at one scale, as if the air scattered it.
struct Glow {
    float strength = 0;
    float reach = 1;  ///< In canvas pixels.
    Color color{1};

    bool operator==(const Glow&) const = default;
};

/// Makes bloom and glows uneven, as wet air does.
struct Haze {
    float amount = 0;
    float size = 260;  ///< The size of one patch, in canvas pixels.
    float rise = 1;    ///< The density at the top of the canvas, divided by the density at the bottom.

    bool operator==(const Haze&) const = default;
};

/// The post-processing settings, which turn light into a picture.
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
    float grain = 0;
    int grainSeed = 0;  ///< Not a setting: the player changes it from tick to tick.

    bool operator==(const Post&) const = default;
};

/// Which part of a mask's picture counts.
enum class MaskMode { Alpha, Luma };

/// Multiplies a layer and its children by the picture of another layer and its children.
struct LayerMask {
    std::size_t place = 0;  ///< That layer's index in the frame.
    MaskMode mode = MaskMode::Alpha;
    bool invert = false;
    /// The opacity of the group that holds both. It fades the result, so it is divided out of the mask.
    float sharedOpacity = 1;
    bool flat = false;  ///< Set if the mask is never more than shapes and pictures, which a mesh can cut by.
};

/// How a layer and its children are laid on the rest of a frame.
struct Layering {
    std::size_t children = 0;  ///< How many of the following layers are inside this one.
    bool seen = true;          ///< If not, it is in the frame only to mask or to occlude.
    bool visible = true;       ///< If not, it is not even part of a mask that its group makes.
    bool masks = false;        ///< Set if it is another layer's mask.
    bool isolated = false;
    std::optional<LayerMask> mask;
    /// For a layer that is drawn apart, the opacity with which its picture is laid on the rest. Its own
    /// `opacity` and its children's already include this factor, so the renderer divides it out of those.
    float laterOpacity = 1;
};

/// What one layer draws, on the canvas.
struct LayerFrame : Layering {
    DrawList list;
    std::size_t index = 0;  ///< The layer's index in its scene.
    StrokeBlend blend = StrokeBlend::Add;
    float opacity = 1;
    float castLight = 0;              ///< How strongly its strokes shine into the light field.
    std::optional<TrailState> trail;  ///< Set if the layer has strikes that fade in a trail buffer.
    TrailBirths births;               ///< The strikes that the trail buffer has yet to draw.
    /// Shaders that run in order on the picture of the layer and its children.
    std::vector<ShaderCall> filters;

    /// Whether it and its children are drawn on a picture of their own, which is then laid on the rest.
    [[nodiscard]] bool apart() const { return isolated || mask || !filters.empty(); }
};

/// Calls `visit` with each layer of a mask that has a part in it.
template <class Visit>
void forEachInMask(std::span<const LayerFrame> layers, const LayerMask& mask, Visit visit) {
    for (std::size_t i = mask.place; i <= mask.place + layers[mask.place].children; ++i) {
        if (i == mask.place || layers[i].visible) {
            visit(layers[i]);
        } else {
            i += layers[i].children;
        }
    }
}

/// The finished picture, one of the buffers that it is made from, or the picture that a mesh gives.
enum class View { Picture, Light, Trails, LightMask, Bloom, Mesh, MeshWithGlare };

/// Everything the renderer needs to draw one tick. It is plain data, and any thread can build one. It only
/// borrows its art and shaders, so use `snapshotOf` to keep one.
struct Frame {
    static constexpr float kAllDetail = std::numeric_limits<float>::infinity();

    Tick tick = 0;
    glm::vec2 canvas{1280, 720};
    Post post;
    bool tiles = false;  ///< The picture tiles horizontally, so bloom wraps from one side to the other.
    /// How much detail is drawn for each output pixel. At 1, what the eye cannot see is left out. Less is
    /// coarser.
    float detail = kAllDetail;
    std::vector<LayerFrame> layers;  ///< Back to front.
    /// Shaders that run on the whole picture, including a game's frame beneath it.
    std::vector<ShaderCall> filters;
    std::vector<std::shared_ptr<const void>> owned;  ///< The art and shaders of a snapshot.
};

/// Copies a frame, and shares ownership of its art and shaders. The copy can be drawn later on any thread,
/// even after the player that made it has been destroyed.
Frame snapshotOf(const Frame& frame);

}  // namespace arclight
