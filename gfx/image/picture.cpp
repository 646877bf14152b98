#include "gfx/image/picture.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "gfx/draw/error.hpp"
#include "gfx/draw/limits.hpp"
#include "gfx/image/codec.hpp"
#include "gfx/image/display_hints.hpp"

namespace arclight {
namespace {

template <class Pixel>
Grid<Pixel> turnedUpright(Grid<Pixel> stored, Orientation orientation) {
    if (orientation == Orientation{}) return stored;
    Grid<Pixel> upright(orientation.transposed ? glm::ivec2(stored.size.y, stored.size.x) : stored.size);
    for (int y = 0; y < upright.size.y; ++y) {
        for (int x = 0; x < upright.size.x; ++x) {
            const int across = orientation.flippedX ? upright.size.x - 1 - x : x;
            const int down = orientation.flippedY ? upright.size.y - 1 - y : y;
            upright.at(x, y) = orientation.transposed ? stored.at(down, across) : stored.at(across, down);
        }
    }
    return upright;
}

void convertColors(DeepImage& image, const DisplayHints& hints) {
    hints.toSrgb(image.pixels);
}

void convertColors(Image& image, const DisplayHints& hints) {
    static constexpr unsigned kWidening = 257;
    std::vector<Rgba16> row(static_cast<std::size_t>(image.size.x));
    for (int y = 0; y < image.size.y; ++y) {
        const std::span pixels(&image.at(0, y), row.size());
        std::ranges::transform(pixels, row.begin(),
                               [](glm::uvec4 pixel) { return Rgba16(pixel * kWidening); });
        hints.toSrgb(row);
        std::ranges::transform(row, pixels.begin(),
                               [](glm::uvec4 pixel) { return Rgba8((pixel + kWidening / 2) / kWidening); });
    }
}

template <class Pixel>
TextureDataPtr artFrom(Grid<Pixel> stored, const DisplayHints& hints, bool data) {
    Grid<Pixel> image = turnedUpright(std::move(stored), hints.orientation);
    if (data) return std::make_shared<TextureData>(std::move(image));
    if (hints.toSrgb) convertColors(image, hints);
    return TextureData::fromImage(std::move(image));
}

}  // namespace

Picture loadPicture(std::string_view file, bool data, std::uint64_t mostBytes) {
    const ImageHeader header = readImageHeader(file);
    const std::uint64_t pixels =
        static_cast<std::uint64_t>(header.size.x) * static_cast<std::uint64_t>(header.size.y);
    if (pixels * (header.deep ? sizeof(Rgba16) : sizeof(Rgba8)) > mostBytes) {
        throw InputError(fmt::format("with it, the preset's pictures pass the limit of {} GiB once decoded",
                                     limits::kPictureBytes >> 30U));
    }
    DisplayHints hints = readDisplayHints(file);
    hints.orientation.flippedX |= header.rightToLeft;

    Picture picture{
        header.deep ? artFrom(decodeDeepImage(file), hints, data) : artFrom(decodeImage(file), hints, data),
        hints.ignored};
    if (!data) std::ranges::copy(hints.ignoredColor, std::back_inserter(picture.warnings));
    if (isAnimatedGif(file))
        picture.warnings.emplace_back("it is animated, and only its first frame is used");
    return picture;
}

}  // namespace arclight
