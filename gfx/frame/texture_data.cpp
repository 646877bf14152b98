#include "gfx/frame/texture_data.hpp"

#include <limits>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "gfx/base/limits.hpp"

namespace arclight {

namespace {

template <class Pixel>
TextureDataPtr premultiplied(Grid<Pixel> image) {
    constexpr unsigned kFull = std::numeric_limits<typename Pixel::value_type>::max();
    for (Pixel& pixel : image.pixels) {
        const glm::uvec4 straight(pixel);
        pixel = Pixel(glm::uvec4((glm::uvec3(straight) * straight.a + kFull / 2) / kFull, straight.a));
    }
    return std::make_shared<TextureData>(std::move(image));
}

template <class Pixel>
Rect boundsOfContent(const Grid<Pixel>& image) {
    Rect content;
    for (int y = 0; y < image.size.y; ++y) {
        int left = 0;
        int right = image.size.x;
        while (left < right && image.at(left, y) == Pixel(0)) ++left;
        while (left < right && image.at(right - 1, y) == Pixel(0)) --right;
        content = content.unitedWith({{left, y}, {right, y + 1}});
    }
    return content;
}

}  // namespace

TextureData::TextureData(Texels texels, Redraw redraw)
    : texels_(std::move(texels)),
      redraw_(std::move(redraw)),
      content_(std::visit([](const auto& grid) { return boundsOfContent(grid); }, texels_)) {}

TextureDataPtr TextureData::fromImage(Image image) {
    return premultiplied(std::move(image));
}

TextureDataPtr TextureData::fromImage(DeepImage image) {
    return premultiplied(std::move(image));
}

TextureDataPtr TextureData::fromMask(Mask mask) {
    return fromGenerated(std::move(mask));
}

TextureDataPtr TextureData::fromGenerated(Texels texels) {
    const auto art = std::make_shared<TextureData>(std::move(texels));
    art->generated_ = true;
    return art;
}

TextureDataPtr TextureData::fromSnapshot(Image image) {
    const auto art = std::make_shared<TextureData>(std::move(image));
    art->content_ = {{0, 0}, art->size()};
    return art;
}

glm::ivec2 TextureData::size() const {
    return std::visit([](const auto& grid) { return grid.size; }, texels_);
}

glm::ivec2 TextureData::sizeAt(float scale) const {
    const glm::vec2 own = size();
    return glm::max(glm::round(own * std::min(scale, limits::kCanvasSide / std::max(own.x, own.y))), 1.0f);
}

TextureDataPtr TextureData::shownAt(float scale) const {
    return scalable() ? redraw_(sizeAt(scale)) : shared_from_this();
}

glm::vec4 TextureData::texelAt(glm::ivec2 texel) const {
    if (const auto* mask = std::get_if<Mask>(&texels_)) return glm::vec4(mask->at(texel));
    if (const auto* deep = std::get_if<DeepImage>(&texels_)) return glm::vec4(deep->at(texel)) / 65535.0f;
    return glm::vec4(std::get<Image>(texels_).at(texel)) / 255.0f;
}

float softDot(glm::vec2 point) {
    const float inside = std::max(1 - glm::dot(point, point), 0.0f);
    return inside * std::sqrt(inside);
}

const TextureDataPtr& softDotArt() {
    static const TextureDataPtr kArt = TextureData::fromMask(paintMask({64, 64}, softDot));
    return kArt;
}

const TextureDataPtr& whiteArt() {
    static const TextureDataPtr kArt = TextureData::fromGenerated(Image({1, 1}, Rgba8(255)));
    return kArt;
}

TextureData::Mask paintMask(glm::ivec2 size, const std::function<float(glm::vec2)>& shape) {
    TextureData::Mask mask(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            mask.at(x, y) = shape((glm::vec2(x, y) + 0.5f) / glm::vec2(size) * 2.0f - 1.0f);
        }
    }
    return mask;
}

}  // namespace arclight
