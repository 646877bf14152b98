#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "gfx/image/metadata.hpp"

namespace arclight {

// The picture formats that need a library of their own. All give straight alpha, and throw InputError.

enum class PictureFormat { Plain, Svg, WebP, Tiff, Exr };

/// Plain is all that codec.hpp reads, and anything unknown.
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
    // Those are gzip's mark, and UTF-16's.
    return markup || file.starts_with("\x1f\x8b") || file.starts_with("\xff\xfe<") ||
                   file.starts_with("\xfe\xff\0<"sv)
               ? PictureFormat::Svg
               : PictureFormat::Plain;
}

/// Is given a picture's size before it is decoded, and throws to refuse it.
using SizeCheck = std::function<void(glm::ivec2)>;

using AnyImage = std::variant<Image, DeepImage>;

/// Its first frame or page, as it is stored.
Image decodeWebp(std::string_view file, const SizeCheck& check);
AnyImage decodeTiff(std::string_view file, const SizeCheck& check, const ColorConversion& fromInks);
/// The four inks of a CMYK JPEG of that size, with 0 for none.
Image decodeJpegInks(std::string_view file, glm::ivec2 size);
/// In sRGB, where light past white is clipped. The values of `data` are left as they are.
DeepImage decodeExr(std::string_view file, bool data, const SizeCheck& check);

struct PreparedSvg {
    std::string text;  ///< It needs no other file, and holds nothing that librsvg would pass over.
    std::vector<std::string> warnings;
};

/// `place` is its path, or empty if it has none. Links are followed only to pictures in that folder or below.
PreparedSvg prepareSvg(std::string_view file, const std::filesystem::path& place);
/// The pictures that it would follow links to. Empty unless it is an SVG.
std::vector<std::filesystem::path> filesLinkedFrom(const std::filesystem::path& picture);

/// Of a prepared SVG. The size is in pixels, at 96 to the inch.
glm::ivec2 svgSize(std::string_view file);
Image rasteriseSvg(std::string_view file, glm::ivec2 size);

/// Those readers, as the code for any picture is given them. The editor and the commands pass
/// `pictureLibraries`. A game's library passes null, links none of them, and refuses such a picture.
struct PictureLibraries {
    /// For WebP, TIFF and EXR.
    Metadata (*readMetadata)(std::string_view file);
    AnyImage (*decode)(std::string_view file, bool data, const SizeCheck& check,
                       const ColorConversion& fromInks);
    decltype(&arclight::decodeJpegInks) decodeJpegInks;
    decltype(&arclight::conversionFromProfile) conversionFromProfile;

    // These are null in a build that has no librsvg.
    decltype(&arclight::prepareSvg) prepareSvg;
    decltype(&arclight::filesLinkedFrom) filesLinkedFrom;
    decltype(&arclight::svgSize) svgSize;
    decltype(&arclight::rasteriseSvg) rasteriseSvg;
};

const PictureLibraries* pictureLibraries();

}  // namespace arclight
