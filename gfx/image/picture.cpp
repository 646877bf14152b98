#include "gfx/image/picture.hpp"

#include <algorithm>
#include <variant>

#include <fmt/format.h>

#include "gfx/draw/error.hpp"
#include "gfx/draw/limits.hpp"
#include "gfx/draw/mipmap.hpp"
#include "gfx/image/codec.hpp"
#include "gfx/image/display_hints.hpp"
#include "gfx/image/logo_formats.hpp"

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

/// A file's pixels as they are meant to be seen, with straight alpha.
struct Shown {
    std::variant<Image, DeepImage> pixels;
    std::vector<std::string> warnings;
};

void requireRoom(glm::ivec2 size, std::size_t pixelBytes, std::uint64_t mostBytes) {
    requireModestSize(size);
    if (static_cast<std::uint64_t>(size.x) * static_cast<std::uint64_t>(size.y) * pixelBytes <= mostBytes)
        return;
    throw InputError(fmt::format("with it, the preset's pictures pass the limit of {} GiB once decoded",
                                 limits::kPictureBytes >> 30U));
}

Shown shownFrom(std::string_view file, bool data, std::uint64_t mostBytes) {
    const PictureFormat format = formatOf(file);
    const ImageHeader header = format == PictureFormat::Plain ? readImageHeader(file) : ImageHeader{};
    const auto check = [&](glm::ivec2 size) {
        requireRoom(size, header.deep || format == PictureFormat::Exr ? sizeof(Rgba16) : sizeof(Rgba8),
                    mostBytes);
    };
    check(header.size);

    DisplayHints hints = readDisplayHints(file);
    hints.orientation.flippedX |= header.rightToLeft;
    Shown shown{.warnings = hints.ignored};
    if (format == PictureFormat::Exr) {
        shown.pixels = decodeExr(file, data, check);
    } else if (header.deep) {
        shown.pixels = decodeDeepImage(file);
    } else {
        shown.pixels = format == PictureFormat::WebP   ? decodeWebp(file, check)
                       : format == PictureFormat::Tiff ? decodeTiff(file, check)
                                                       : decodeImage(file);
    }
    std::visit(
        [&](auto& image) {
            image = turnedUpright(std::move(image), hints.orientation);
            if (!data && hints.toSrgb) convertColors(image, hints);
        },
        shown.pixels);

    if (!data) std::ranges::copy(hints.ignoredColor, std::back_inserter(shown.warnings));
    if (isAnimatedGif(file)) shown.warnings.emplace_back("it is animated, and only its first frame is used");
    return shown;
}

template <class Pixel>
TextureDataPtr artFrom(Grid<Pixel> image, bool data) {
    return data ? std::make_shared<TextureData>(std::move(image)) : TextureData::fromImage(std::move(image));
}

TextureDataPtr artFromSvg(std::string_view file, bool data, std::uint64_t mostBytes) {
    const glm::ivec2 size = svgSize(file);
    requireRoom(size, sizeof(Rgba8), mostBytes);
    const auto redraw = [svg = std::string(file), data](glm::ivec2 wanted) {
        return artFrom(rasteriseSvg(svg, wanted), data);
    };
    return std::make_shared<TextureData>(redraw(size)->texels(), redraw);
}

/// A packed SVG is a PNG of it, whose own chunk says how often its size was doubled, and then holds the
/// source.
TextureDataPtr artFromEnlarged(const TextureDataPtr& large, char doublings) {
    const auto* texels = std::get_if<Image>(&large->texels());
    if (texels == nullptr) return large;
    Image small = *texels;
    for (int i = 0; i < doublings; ++i) small = halved(small);
    return std::make_shared<TextureData>(std::move(small), [large](glm::ivec2) { return large; });
}

}  // namespace

Picture loadPicture(std::string_view file, bool data, std::uint64_t mostBytes) {
    const std::string_view chunk = ownChunkOf(file);
    if (!chunk.empty() && readsSvg()) return {artFromSvg(chunk.substr(1), data, mostBytes)};
    if (formatOf(file) == PictureFormat::Svg) return {artFromSvg(file, data, mostBytes)};

    Shown shown = shownFrom(file, data, mostBytes);
    const TextureDataPtr art =
        std::visit([&](auto& image) { return artFrom(std::move(image), data); }, shown.pixels);
    return {chunk.empty() ? art : artFromEnlarged(art, chunk.front()), std::move(shown.warnings)};
}

bool needsConverting(std::string_view file, bool data) {
    if (formatOf(file) != PictureFormat::Plain) return true;
    const DisplayHints hints = readDisplayHints(file);
    return hints.orientation != Orientation{} || (hints.toSrgb && !data);
}

std::string convertForLibrary(std::string_view file, bool data, int side) {
    if (formatOf(file) != PictureFormat::Svg)
        return std::visit([](const auto& image) { return encodePng(image); },
                          shownFrom(file, data, limits::kPictureBytes).pixels);

    glm::ivec2 size = svgSize(file);
    requireModestSize(size);
    char doublings = 0;
    for (; std::max(size.x, size.y) < std::min(side, limits::kCanvasSide / 2); size *= 2) ++doublings;
    return withOwnChunk(encodePng(rasteriseSvg(file, size)), doublings + std::string(file));
}

}  // namespace arclight
