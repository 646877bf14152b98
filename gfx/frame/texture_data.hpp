#pragma once

#include <functional>
#include <memory>
#include <span>
#include <variant>

#include "gfx/base/image.hpp"

namespace arclight {

class TextureData;
using TextureDataPtr = std::shared_ptr<const TextureData>;

/// An immutable picture for sprites to show. The renderer keeps its texture for as long as it lives.
class TextureData : public std::enable_shared_from_this<TextureData> {
public:
    /// Opacities of white, in floats so that a bright, soft shape does not band.
    using Mask = Grid<float>;
    using Texels = std::variant<Image, DeepImage, Mask>;

    /// From an image with straight alpha.
    static TextureDataPtr fromImage(Image image);
    static TextureDataPtr fromImage(DeepImage image);
    static TextureDataPtr fromMask(Mask mask);

    /// Gives the same picture at that size, or at a larger one.
    using Redraw = std::function<TextureDataPtr(glm::ivec2 size)>;

    explicit TextureData(Texels texels, Redraw redraw = {})
        : texels_(std::move(texels)), redraw_(std::move(redraw)) {}

    /// It is a drawing, whose own texels only give it its size.
    [[nodiscard]] bool scalable() const { return redraw_ != nullptr; }
    /// How many texels it needs, when each of its own is shown `scale` pixels wide.
    [[nodiscard]] glm::ivec2 sizeAt(float scale) const;
    /// A drawing made anew for that scale. Any other picture gives itself.
    [[nodiscard]] TextureDataPtr shownAt(float scale) const;

    [[nodiscard]] glm::ivec2 size() const;
    [[nodiscard]] std::size_t byteCount() const {
        return std::visit([](const auto& grid) { return std::span(grid.pixels).size_bytes(); }, texels_);
    }
    /// From 0 to 1.
    [[nodiscard]] glm::vec4 texelAt(glm::ivec2 texel) const;
    [[nodiscard]] float alphaAt(glm::ivec2 texel) const { return texelAt(texel).a; }

    /// Premultiplied by alpha, so that filtering leaves no dark fringe. Data, such as normals, is not.
    [[nodiscard]] const Texels& texels() const { return texels_; }

private:
    Texels texels_;
    Redraw redraw_;
};

/// A round spot that fades to its rim, from the point's place in the square from (-1, -1) to (1, 1).
float softDot(glm::vec2 point);

/// That spot as art. Its sprites take one triangle each and read no texture, as they come in great numbers.
const TextureDataPtr& softDotArt();

/// Samples `shape` at texel centres, over the square from (-1, -1) to (1, 1).
TextureData::Mask paintMask(glm::ivec2 size, const std::function<float(glm::vec2)>& shape);

}  // namespace arclight
