#include "gfx/image/picture.hpp"

#include <algorithm>
#include <variant>

#include <fmt/format.h>

#include "gfx/base/error.hpp"
#include "gfx/base/limits.hpp"
#include "gfx/base/mipmap.hpp"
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

void convertColors(DeepImage& image, const ColorConversion& convert) {
    convert(image.pixels);
}

void convertColors(Image& image, const ColorConversion& convert) {
    static constexpr unsigned kWidening = 257;
    std::vector<Rgba16> row(static_cast<std::size_t>(image.size.x));
    for (int y = 0; y < image.size.y; ++y) {
        const std::span pixels(&image.at(0, y), row.size());
        std::ranges::transform(pixels, row.begin(),
                               [](glm::uvec4 pixel) { return Rgba16(pixel * kWidening); });
        convert(row);
        std::ranges::transform(row, pixels.begin(),
                               [](glm::uvec4 pixel) { return Rgba8((pixel + kWidening / 2) / kWidening); });
    }
}

/// Makes its pixels square by adding rows or columns.
template <class Pixel>
void makeSquare(Grid<Pixel>& image, double pixelAspect, const SizeCheck& check) {
    const int axis = pixelAspect > 1 ? 0 : 1;
    const double stretch = std::max(pixelAspect, 1 / pixelAspect);
    glm::ivec2 size = image.size;
    size[axis] = static_cast<int>(std::lround(size[axis] * stretch));
    check(size);
    Grid<Pixel> square(size);
    for (glm::ivec2 to(0); to.y < size.y; ++to.y) {
        for (to.x = 0; to.x < size.x; ++to.x) {
            const double place = glm::clamp((to[axis] + 0.5) / stretch - 0.5, 0.0, image.size[axis] - 1.0);
            const auto pixelAt = [&](double along) {
                glm::ivec2 from = to;
                from[axis] = static_cast<int>(along);
                const glm::dvec4 pixel = image.at(from);
                return glm::dvec4(glm::dvec3(pixel) * pixel.a, pixel.a);
            };
            const glm::dvec4 mixed = glm::mix(pixelAt(place), pixelAt(std::ceil(place)), glm::fract(place));
            if (mixed.a > 0) square.at(to) = glm::dvec4(glm::dvec3(mixed) / mixed.a, mixed.a) + 0.5;
        }
    }
    image = std::move(square);
}

Image fromJpegInks(Image image, const ColorConversion& fromInks) {
    convertColors(image, fromInks);
    for (Rgba8& pixel : image.pixels) pixel.a = 255;
    return image;
}

void requireRoom(glm::ivec2 size, std::size_t pixelBytes, std::uint64_t mostBytes) {
    requireModestSize(size);
    if (static_cast<std::uint64_t>(size.x) * static_cast<std::uint64_t>(size.y) * pixelBytes <= mostBytes)
        return;
    throw InputError(fmt::format("with it, the preset's pictures pass the limit of {} GiB once decoded",
                                 limits::kPictureBytes >> 30U));
}

template <class Pixel>
TextureDataPtr artFrom(Grid<Pixel> image, bool data) {
    return data ? std::make_shared<TextureData>(std::move(image)) : TextureData::fromImage(std::move(image));
}

Picture pictureFromSvg(PreparedSvg svg, bool data, std::uint64_t mostBytes,
                       const PictureLibraries* libraries) {
    const glm::ivec2 size = libraries->svgSize(svg.drawable);
    requireRoom(size, sizeof(Rgba8), mostBytes);
    const auto redraw = [text = std::move(svg.drawable), data, libraries](glm::ivec2 wanted) {
        return artFrom(libraries->rasteriseSvg(text, wanted), data);
    };
    return {std::make_shared<TextureData>(redraw(size)->texels(), redraw), std::move(svg.warnings)};
}

/// The SVG that the file is, or was packed from. Nothing if its pixels are to be used.
std::optional<PreparedSvg> svgIn(std::string_view file, const PictureLibraries* libraries,
                                 const std::filesystem::path& place, std::vector<std::string>& warnings) {
    const bool readsSvg = libraries != nullptr && libraries->prepareSvg != nullptr;
    if (formatOf(file) == PictureFormat::Svg) {
        if (libraries == nullptr) refuseInLibrary("SVG");
        if (readsSvg) return libraries->prepareSvg(file, place);
        throw InputError("this build of Arclight reads no SVG; save the picture as a PNG");
    }
    const std::string_view chunk = ownChunkOf(file);
    if (chunk.empty() || !readsSvg) return std::nullopt;
    try {
        return libraries->prepareSvg(chunk.substr(1), {});
    } catch (const InputError& error) {
        // Release 0.2.0 packed SVGs that it could not draw whole.
        warnings.push_back(
            fmt::format("it is drawn as it was packed, with parts missing, as {}", error.what()));
        return std::nullopt;
    }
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

ShownPicture decodePicture(std::string_view file, bool data, std::uint64_t mostBytes,
                           const PictureLibraries* libraries) {
    const PictureFormat format = formatOf(file);
    const ImageHeader header = format == PictureFormat::Plain ? readImageHeader(file) : ImageHeader{};
    const bool mayBeDeep = format == PictureFormat::Plain ? header.deep : format != PictureFormat::WebP;
    const SizeCheck check = [&](glm::ivec2 size) {
        requireRoom(size, mayBeDeep ? sizeof(Rgba16) : sizeof(Rgba8), mostBytes);
    };
    check(header.size);

    DisplayHints hints = readDisplayHints(file, data, libraries);
    hints.orientation.flippedX |= header.rightToLeft;
    ShownPicture shown{.warnings = hints.warnings};
    if (format != PictureFormat::Plain) {
        if (libraries == nullptr)
            refuseInLibrary(format == PictureFormat::WebP   ? "WebP"
                            : format == PictureFormat::Tiff ? "TIFF"
                                                            : "EXR");
        shown.pixels = libraries->decode(file, data, check, hints.fromInks);
    } else if (hints.fromInks && hints.beyondLibrary) {
        if (libraries == nullptr) refuseInLibrary("CMYK JPEG of this kind");
        shown.pixels = fromJpegInks(libraries->decodeJpegInks(file, header.size), hints.fromInks);
    } else if (header.deep) {
        shown.pixels = decodeDeepImage(file);
    } else {
        shown.pixels = decodeImage(file);
    }
    std::visit(
        [&](auto& image) {
            if (hints.toSrgb) convertColors(image, hints.toSrgb);
            if (hints.pixelAspect != 1) makeSquare(image, hints.pixelAspect, check);
            image = turnedUpright(std::move(image), hints.orientation);
        },
        shown.pixels);
    return shown;
}

Picture loadPicture(std::string_view file, bool data, std::uint64_t mostBytes,
                    const PictureLibraries* libraries, const std::filesystem::path& place) {
    std::vector<std::string> warnings;
    if (std::optional<PreparedSvg> svg = svgIn(file, libraries, place, warnings))
        return pictureFromSvg(std::move(*svg), data, mostBytes, libraries);

    ShownPicture shown = decodePicture(file, data, mostBytes, libraries);
    warnings.insert(warnings.end(), shown.warnings.begin(), shown.warnings.end());
    const TextureDataPtr art =
        std::visit([&](auto& image) { return artFrom(std::move(image), data); }, shown.pixels);
    const std::string_view chunk = ownChunkOf(file);
    return {chunk.empty() ? art : artFromEnlarged(art, chunk.front()), std::move(warnings)};
}

bool needsConverting(std::string_view file, bool data, const PictureLibraries* libraries) try {
    return formatOf(file) != PictureFormat::Plain || readDisplayHints(file, data, libraries).beyondLibrary;
} catch (const InputError&) {
    return false;  // This program cannot read it either, and says so where it is drawn.
}

std::string convertForLibrary(std::string_view file, bool data, int side, const PictureLibraries* libraries,
                              const std::filesystem::path& place) {
    std::vector<std::string> warnings;
    const std::optional<PreparedSvg> svg = svgIn(file, libraries, place, warnings);
    if (!svg && !needsConverting(file, data, libraries)) return std::string(file);
    if (!svg)
        return std::visit([](const auto& image) { return encodePng(image); },
                          decodePicture(file, data, limits::kPictureBytes, libraries).pixels);

    glm::ivec2 size = libraries->svgSize(svg->drawable);
    requireModestSize(size);
    char doublings = 0;
    for (; std::max(size.x, size.y) < std::min(side, limits::kCanvasSide / 2); size *= 2) ++doublings;
    return withOwnChunk(encodePng(libraries->rasteriseSvg(svg->drawable, size)), doublings + svg->portable);
}

}  // namespace arclight
