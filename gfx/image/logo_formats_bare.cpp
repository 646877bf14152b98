#include "gfx/image/logo_formats.hpp"
#include "gfx/image/metadata.hpp"

namespace arclight {

Image decodeWebp(std::string_view /*file*/, const SizeCheck& /*check*/) {
    refuseInLibrary("WebP");
}

AnyImage decodeTiff(std::string_view /*file*/, const SizeCheck& /*check*/,
                    const ColorConversion& /*fromInks*/) {
    refuseInLibrary("TIFF");
}

Image decodeJpegInks(std::string_view /*file*/, glm::ivec2 /*size*/) {
    refuseInLibrary("CMYK JPEG of this kind");
}

Metadata readWebpMetadata(std::string_view /*file*/) {
    return {};
}

Metadata readTiffMetadata(std::string_view /*file*/) {
    return {};
}

Metadata readExrMetadata(std::string_view /*file*/) {
    return {};
}

PreparedSvg prepareSvg(std::string_view /*file*/, const std::filesystem::path& /*place*/) {
    refuseInLibrary("SVG");
}

std::vector<std::filesystem::path> filesLinkedFrom(const std::filesystem::path& /*picture*/) {
    return {};
}

DeepImage decodeExr(std::string_view /*file*/, bool /*data*/, const SizeCheck& /*check*/) {
    refuseInLibrary("EXR");
}

glm::ivec2 svgSize(std::string_view /*file*/) {
    refuseInLibrary("SVG");
}

Image rasteriseSvg(std::string_view /*file*/, glm::ivec2 /*size*/) {
    refuseInLibrary("SVG");
}

bool readsSvg() {
    return false;
}

}  // namespace arclight
