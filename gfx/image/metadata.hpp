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
    // Of these three, the first that it has decides its colours.
    std::string cicp;
    std::string profile;  ///< ICC.
    std::optional<RgbSpace> space;

    Channels channels = Channels::Rgb;
    bool adobeMarker = false;  ///< In a JPEG, where it means that inks are stored inverted.
    double pixelAspect = 1;    ///< A pixel's width over its height.
    /// The aspect comes from two numbers with no unit, which ffmpeg writes the other way round from the
    /// standards.
    bool aspectInDoubt = false;
    bool animated = false;
    std::size_t orientation = 0;  ///< As Exif numbers it.
};

/// Gives what it could read before any damage, with what the Exif says filled in. A game's library must show
/// a picture as the editor does, so both read the plain formats here. Throws InputError for a kind of JPEG
/// that is not supported.
Metadata readMetadata(std::string_view file, const PictureLibraries* libraries);

// These are reached through PictureLibraries.
Metadata readWebpMetadata(std::string_view file);
Metadata readTiffMetadata(std::string_view file);
Metadata readExrMetadata(std::string_view file);

/// Whether its first page is known to lack the tag. libtiff makes some up.
bool lacksTiffTag(std::string_view file, std::uint32_t tag);

}  // namespace arclight
