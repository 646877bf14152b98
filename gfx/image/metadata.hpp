#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gfx/image/color_space.hpp"

namespace arclight {

struct PictureLibraries;

enum class Channels { Rgb, Grey, Inks };

/// The records that a picture's file holds besides its pixels.
struct Metadata {
    std::string exif;
    // The first of these three that is present decides the picture's colour space.
    std::string cicp;
    std::string profile;  ///< ICC.
    std::optional<RgbSpace> space;

    Channels channels = Channels::Rgb;
    /// The JPEG has an Adobe marker, which means that its inks are stored inverted.
    bool adobeMarker = false;
    double pixelAspect = 1;  ///< A pixel's width over its height.
    /// The aspect may be inverted. It comes from two densities with no unit, and ffmpeg writes those in the
    /// opposite order to the standards.
    bool aspectInDoubt = false;
    bool animated = false;
    std::size_t orientation = 0;  ///< As Exif numbers it.
};

/// Reads a file's records up to any damage, and fills in what its Exif data says. A game's library must show
/// a picture as the editor does, so both read the plain formats with this function. Throws InputError for a
/// kind of JPEG that is not supported.
Metadata readMetadata(std::string_view file, const PictureLibraries* libraries);

// Call these three through PictureLibraries.
Metadata readWebpMetadata(std::string_view file);
Metadata readTiffMetadata(std::string_view file);
Metadata readExrMetadata(std::string_view file);

/// Whether a TIFF's first page is known to lack the tag. libtiff cannot say, as it invents some missing tags.
bool lacksTiffTag(std::string_view file, std::uint32_t tag);

}  // namespace arclight
