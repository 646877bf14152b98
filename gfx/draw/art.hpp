#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "gfx/draw/image.hpp"

namespace arclight {

class Art;
using ArtPtr = std::shared_ptr<const Art>;

/// An immutable picture for sprites to show. The renderer keeps its texture for as long as it lives.
class Art : public std::enable_shared_from_this<Art> {
public:
    /// Opacities of white, in floats so that a bright, soft shape does not band.
    using Mask = Grid<float>;
    using Texels = std::variant<Image, DeepImage, Mask>;

    /// From an image with straight alpha.
    static ArtPtr fromImage(Image image);
    static ArtPtr fromImage(DeepImage image);
    static ArtPtr fromMask(Mask mask);

    explicit Art(Texels texels) : texels_(std::move(texels)) {}

    [[nodiscard]] glm::ivec2 size() const;
    /// From 0 to 1.
    [[nodiscard]] glm::vec4 texelAt(glm::ivec2 texel) const;
    [[nodiscard]] float alphaAt(glm::ivec2 texel) const { return texelAt(texel).a; }

    /// Premultiplied by alpha, so that filtering leaves no dark fringe. Data, such as normals, is not.
    [[nodiscard]] const Texels& texels() const { return texels_; }

private:
    Texels texels_;
};

/// Samples `shape` at texel centres, over the square from (-1, -1) to (1, 1).
Art::Mask paintMask(glm::ivec2 size, const std::function<float(glm::vec2)>& shape);

}  // namespace arclight
