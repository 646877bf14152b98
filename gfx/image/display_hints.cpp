#include "gfx/image/display_hints.hpp"

#include <algorithm>
#include <array>

#include "gfx/image/byte_reader.hpp"
#include "gfx/image/metadata.hpp"

namespace arclight {
namespace {

Orientation orientationOf(std::size_t tag) {
    // By the tag's value, from 1.
    constexpr std::array<Orientation, 8> kOrientations{{{false, false, false},
                                                        {false, true, false},
                                                        {false, true, true},
                                                        {false, false, true},
                                                        {true, false, false},
                                                        {true, true, false},
                                                        {true, true, true},
                                                        {true, false, true}}};
    return tag >= 1 && tag <= kOrientations.size() ? kOrientations[tag - 1] : Orientation{};
}

/// Most profiles are some program's sRGB. Converting by those would only add rounding.
bool changesColors(const ColorConversion& convert, bool grey) {
    constexpr int kLevels = 6;
    std::vector<Rgba16> probes;
    for (int i = 0; i < kLevels * kLevels * kLevels; ++i) {
        const glm::ivec3 level = grey ? glm::ivec3(i) : glm::ivec3(i, i / kLevels, i / kLevels / kLevels);
        probes.emplace_back(level % kLevels * (65535 / (kLevels - 1)), 65535);
    }
    std::vector<Rgba16> converted = probes;
    convert(converted);
    return !std::ranges::equal(probes, converted, [](glm::ivec4 before, glm::ivec4 after) {
        const glm::ivec4 change = glm::abs(after - before);
        return std::max({change.r, change.g, change.b}) < 3 * 257;
    });
}

/// Empty if the profile is of no use. One for other channels was left behind by a conversion, and browsers
/// pass over it too.
ColorConversion readProfile(const Metadata& metadata, const PictureLibraries* libraries,
                            DisplayHints& hints) {
    const ByteReader header{metadata.profile};
    const std::string_view kind = header.part(16, 4);
    const bool fits = metadata.channels == Channels::Inks
                          ? kind == "CMYK"
                          : kind == "RGB " || (kind == "GRAY" && metadata.channels == Channels::Grey);
    const bool whole = header.part(36, 4) == "acsp" && header.number(0) <= metadata.profile.size();
    if (metadata.profile.empty() || (whole && !fits)) return {};

    const std::optional<RgbSpace> space = whole ? spaceOfProfile(metadata.profile) : std::nullopt;
    hints.beyondLibrary |= whole && !space;
    if (whole && libraries == nullptr) {
        if (!space) refuseInLibrary("colour profile of this kind");
        return conversionFrom(*space);
    }
    ColorConversion conversion = whole ? libraries->conversionFromProfile(metadata.profile) : nullptr;
    if (!conversion)
        hints.warnings.emplace_back(
            "its colour profile is damaged, so its colours may be off; save it in sRGB");
    return conversion;
}

void readColors(const Metadata& metadata, const PictureLibraries* libraries, DisplayHints& hints) {
    ColorConversion conversion = metadata.cicp.empty() ? readProfile(metadata, libraries, hints)
                                                       : conversionFrom(spaceOfCicp(metadata.cicp));
    if (metadata.channels == Channels::Inks) {
        if (conversion) hints.fromInks = conversion;
        return;
    }
    if (!conversion && metadata.space) conversion = conversionFrom(*metadata.space);
    if (conversion && changesColors(conversion, metadata.channels == Channels::Grey))
        hints.toSrgb = conversion;
}

void readAspect(const Metadata& metadata, DisplayHints& hints) {
    // No real pixel is further from square than this, so such a record is a slip.
    constexpr double kMostStretch = 4;
    const double stretch = std::max(metadata.pixelAspect, 1 / metadata.pixelAspect);
    if (stretch <= 1.01 || stretch > kMostStretch) return;
    if (metadata.aspectInDoubt) {
        hints.warnings.emplace_back(
            "its pixels are marked as not square, in a way that programs read as either wide or tall; save "
            "it with square ones");
    } else {
        hints.pixelAspect = metadata.pixelAspect;
    }
}

}  // namespace

DisplayHints readDisplayHints(std::string_view file, bool data, const PictureLibraries* libraries) {
    const Metadata metadata = readMetadata(file, libraries);
    DisplayHints hints{orientationOf(metadata.orientation)};
    if (metadata.channels == Channels::Inks) {
        hints.fromInks = fromPlainInks;
        hints.beyondLibrary = !metadata.adobeMarker;  // Without that, stb takes them for YCbCr.
    }
    if (!data) {
        readColors(metadata, libraries, hints);
        readAspect(metadata, hints);
    }
    if (metadata.animated) hints.warnings.emplace_back("it is animated, and only its first frame is used");
    return hints;
}

}  // namespace arclight
