#include "gfx/image/picture_libraries.hpp"

namespace arclight {
namespace {

Metadata readAnyMetadata(std::string_view file) {
    if (formatOf(file) == PictureFormat::WebP) return readWebpMetadata(file);
    return formatOf(file) == PictureFormat::Tiff ? readTiffMetadata(file) : readExrMetadata(file);
}

AnyImage decodeAny(std::string_view file, bool data, const SizeCheck& check,
                   const ColorConversion& fromInks) {
    if (formatOf(file) == PictureFormat::WebP) return decodeWebp(file, check);
    return formatOf(file) == PictureFormat::Tiff ? decodeTiff(file, check, fromInks)
                                                 : decodeExr(file, data, check);
}

}  // namespace

const PictureLibraries* pictureLibraries() {
    static constexpr PictureLibraries kLibraries{readAnyMetadata,
                                                 decodeAny,
                                                 decodeJpegInks,
                                                 conversionFromProfile,
#ifdef ARCLIGHT_SVG
                                                 prepareSvg,
                                                 filesLinkedFrom,
                                                 svgSize,
                                                 rasteriseSvg
#endif
    };
    return &kLibraries;
}

}  // namespace arclight
