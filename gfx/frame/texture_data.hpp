#pragma once

#include <functional>
#include <memory>
#include <span>
#include <variant>

#include "gfx/base/image.hpp"
#include "gfx/base/rect.hpp"

namespace arclight {

class TextureData;
using TextureDataPtr = std::shared_ptr<const TextureData>;

/// An immutable picture for sprites to show. The renderer keeps its texture for as long as it lives.
class TextureData : public std::enable_shared_from_this<TextureData> {
public:
    /// A white shape, stored as one opacity per texel. Floats keep a bright, soft shape from banding.
    using Mask = Grid<float>;
    using Texels = std::variant<Image, DeepImage, Mask>;

    /// Takes an image with straight alpha, and premultiplies it.
    static TextureDataPtr fromImage(Image image);
    static TextureDataPtr fromImage(DeepImage image);
    static TextureDataPtr fromMask(Mask mask);

    /// For art that Arclight paints itself. Any colours must be premultiplied already.
    static TextureDataPtr fromGenerated(Texels texels);

    /// For a premultiplied copy of a texture that a game goes on drawing on. Any part of it may come to have
    /// content.
    static TextureDataPtr fromSnapshot(Image image);

    /// Gives the same picture at that size, or at a larger one.
    using Redraw = std::function<TextureDataPtr(glm::ivec2 size)>;

    explicit TextureData(Texels texels, Redraw redraw = {});

    /// Whether Arclight has painted it, as it has every mask. Meshes keep such art in one atlas.
    [[nodiscard]] bool generated() const { return generated_; }
    /// Whether this is vector art, such as an SVG, which is redrawn at the size that it is shown. Its stored
    /// texels only set its natural size.
    [[nodiscard]] bool scalable() const { return redraw_ != nullptr; }
    /// The picture's size times `scale`, to the nearest texel, and scaled down to fit limits::kCanvasSide.
    [[nodiscard]] glm::ivec2 sizeAt(float scale) const;
    /// Redraws vector art for `scale`. Any other picture returns itself.
    [[nodiscard]] TextureDataPtr shownAt(float scale) const;

    [[nodiscard]] glm::ivec2 size() const;
    /// The least rectangle that holds all the texels that are not clear.
    [[nodiscard]] const Rect& content() const { return content_; }
    [[nodiscard]] std::size_t byteCount() const {
        return std::visit([](const auto& grid) { return std::span(grid.pixels).size_bytes(); }, texels_);
    }
    /// Each channel runs from 0 to 1.
    [[nodiscard]] glm::vec4 texelAt(glm::ivec2 texel) const;
    [[nodiscard]] float alphaAt(glm::ivec2 texel) const { return texelAt(texel).a; }

    /// Colours are premultiplied by alpha, so that filtering leaves no dark fringe. Data such as normals is
    /// not premultiplied.
    [[nodiscard]] const Texels& texels() const { return texels_; }

private:
    Texels texels_;
    Redraw redraw_;
    Rect content_;
    bool generated_ = false;
};

/// The opacity of a round spot that fades to its rim. `point` lies in the square from (-1, -1) to (1, 1).
float softDot(glm::vec2 point);

/// softDot as art. Sprites with this art come in great numbers, so each is drawn as one triangle and reads no
/// texture.
const TextureDataPtr& softDotArt();
/// One white texel, for what has no art of its own.
const TextureDataPtr& whiteArt();

/// Samples `shape` at texel centres, over the square from (-1, -1) to (1, 1).
TextureData::Mask paintMask(glm::ivec2 size, const std::function<float(glm::vec2)>& shape);

}  // namespace arclight
