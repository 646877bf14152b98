#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arclight {

/// The records that a picture's file holds besides its pixels, still undecoded.
struct Metadata {
    std::string exif;     ///< From its "Exif" mark on.
    std::string profile;  ///< ICC.
    std::optional<std::string>
        otherColorSpace;  ///< Names a record other than a profile that says "not sRGB".
    double pixelAspect = 1;
    bool animated = false;
    std::size_t orientation = 0;  ///< As Exif numbers it, for a format that has the tag itself.
};

// Each gives what it could read before any damage.
Metadata readPngMetadata(std::string_view file);
Metadata readJpegMetadata(std::string_view file);
Metadata readWebpMetadata(std::string_view file);
Metadata readTiffMetadata(std::string_view file);
Metadata readExrMetadata(std::string_view file);

/// Some programs write the mark into a chunk, and some do not.
std::string withExifMark(std::string_view chunk);

}  // namespace arclight
