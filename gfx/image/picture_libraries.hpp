#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "gfx/image/metadata.hpp"

namespace arclight {

// The picture formats that need a library of their own. All the decoders give straight alpha, and throw
// InputError.

enum class PictureFormat { Plain, Svg, WebP, Tiff, Exr };

/// Tells a file's format from its contents. Plain covers all that codec.hpp reads, and anything unknown.
inline PictureFormat formatOf(std::string_view file) {
    using namespace std::string_view_literals;
    if (file.starts_with("RIFF") && file.find("WEBP") == 8) return PictureFormat::WebP;
    if (file.starts_with("v/1\x01")) return PictureFormat::Exr;
    for (const std::string_view mark : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
        if (file.starts_with(mark)) return PictureFormat::Tiff;
    }
    const std::size_t first = file.find_first_not_of("\xef\xbb\xbf \t\r\n");
    const bool markup =
        first != std::string_view::npos && file[first] == '<' && file.find("svg") != std::string_view::npos;
    // A file that starts with gzip's signature, or with a UTF-16 "<", is taken for an SVG too.
    return markup || file.starts_with("\x1f\x8b") || file.starts_with("\xff\xfe<") ||
                   file.starts_with("\xfe\xff\0<"sv)
               ? PictureFormat::Svg
               : PictureFormat::Plain;
}

/// A callback that gets a picture's size before it is decoded, and throws to refuse it.
using SizeCheck = std::function<void(glm::ivec2)>;

using AnyImage = std::variant<Image, DeepImage>;

/// These two decode the file's first frame or page, as it is stored.
Image decodeWebp(std::string_view file, const SizeCheck& check);
AnyImage decodeTiff(std::string_view file, const SizeCheck& check, const ColorConversion& fromInks);
/// Decodes a CMYK JPEG of the given size to its four inks. A value of 0 means no ink.
Image decodeJpegInks(std::string_view file, glm::ivec2 size);
/// Decodes to sRGB, and clips light that is brighter than white. If `data` is set, the values are not
/// converted.
DeepImage decodeExr(std::string_view file, bool data, const SizeCheck& check);

/// An SVG that has been rewritten so that librsvg draws all of it.
struct PreparedSvg {
    /// This is what is packed. It needs no other file, and holds nothing that librsvg would silently skip.
    std::string portable;
    /// The same, corrected for this build's library. It must not be prepared again, as a packed SVG is.
    std::string drawable;
    std::vector<std::string> warnings;
};

/// `place` is the SVG's path, or empty if it has none. Links are followed only to pictures in its folder or
/// below.
PreparedSvg prepareSvg(std::string_view file, const std::filesystem::path& place);
/// The linked pictures that prepareSvg would read. Empty unless `picture` is an SVG.
std::vector<std::filesystem::path> filesLinkedFrom(const std::filesystem::path& picture);

constexpr const char* kSvgHasNoSize = "the SVG has no size; give it a viewBox, or a width and a height";

/// These two take the drawable text of a prepared SVG. Sizes are in pixels, at 96 to the inch.
glm::ivec2 svgSize(std::string_view file);
Image rasteriseSvg(std::string_view file, glm::ivec2 size);

/// The readers above as function pointers, so that the common picture code need not link them. The editor and
/// the commands pass `pictureLibraries()`. A game's library passes null, and refuses a picture that needs one
/// of these readers.
struct PictureLibraries {
    /// The first two handle WebP, TIFF and EXR.
    Metadata (*readMetadata)(std::string_view file);
    AnyImage (*decode)(std::string_view file, bool data, const SizeCheck& check,
                       const ColorConversion& fromInks);
    decltype(&arclight::decodeJpegInks) decodeJpegInks;
    decltype(&arclight::conversionFromProfile) conversionFromProfile;

    // These are null in a build without ARCLIGHT_SVG.
    decltype(&arclight::prepareSvg) prepareSvg;
    decltype(&arclight::filesLinkedFrom) filesLinkedFrom;
    decltype(&arclight::svgSize) svgSize;
    decltype(&arclight::rasteriseSvg) rasteriseSvg;
};

const PictureLibraries* pictureLibraries();

}  // namespace arclight
