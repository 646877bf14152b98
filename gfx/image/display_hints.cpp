#include "gfx/image/display_hints.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <lcms2.h>
#include <libexif/exif-data.h>

#include "gfx/image/logo_formats.hpp"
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

void readExif(Metadata& metadata) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(metadata.exif.data()),
                                static_cast<unsigned>(metadata.exif.size())),
        exif_data_unref);
    if (!exif) return;

    const ExifEntry* tag = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (tag != nullptr && tag->format == EXIF_FORMAT_SHORT && tag->size >= 2) {
        metadata.orientation = exif_get_short(tag->data, exif_data_get_byte_order(exif.get()));
    }
    // Cameras mark Adobe RGB in this way, with no profile.
    tag = exif_content_get_entry(exif->ifd[EXIF_IFD_INTEROPERABILITY], EXIF_TAG_INTEROPERABILITY_INDEX);
    if (tag != nullptr &&
        std::string_view(reinterpret_cast<const char*>(tag->data), tag->size).starts_with("R03"))
        metadata.otherColorSpace = "Adobe RGB tag";
}

/// Most profiles are some program's sRGB. Converting by those would only add rounding.
bool changesColors(const decltype(DisplayHints::toSrgb)& convert, bool grey) {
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

void readProfile(const std::string& bytes, DisplayHints& hints) {
    using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
    const Profile profile(cmsOpenProfileFromMem(bytes.data(), static_cast<cmsUInt32Number>(bytes.size())),
                          cmsCloseProfile);
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    const bool grey = profile && cmsGetColorSpace(profile.get()) == cmsSigGrayData;
    // Grey is read from red, with the other three channels passed over.
    const cmsUInt32Number layout = grey ? TYPE_GRAY_16 | EXTRA_SH(3) : TYPE_RGBA_16;
    cmsHTRANSFORM made = profile ? cmsCreateTransform(profile.get(), layout, srgb.get(), TYPE_RGBA_16,
                                                      INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_NOOPTIMIZE)
                                 : nullptr;
    if (made == nullptr) {
        hints.ignoredColor.emplace_back(
            "its colour profile is damaged, or for print, so its colours may be off; save it in sRGB");
        return;
    }
    hints.toSrgb = [transform = std::shared_ptr<void>(made, cmsDeleteTransform)](std::span<Rgba16> pixels) {
        cmsDoTransform(transform.get(), pixels.data(), pixels.data(),
                       static_cast<cmsUInt32Number>(pixels.size()));
    };
    if (!changesColors(hints.toSrgb, grey)) hints.toSrgb = nullptr;
}

Metadata metadataOf(std::string_view file) {
    if (file.starts_with("\x89PNG")) return readPngMetadata(file);
    if (file.starts_with("\xff\xd8")) return readJpegMetadata(file);
    if (formatOf(file) == PictureFormat::WebP) return readWebpMetadata(file);
    if (formatOf(file) == PictureFormat::Tiff) return readTiffMetadata(file);
    if (formatOf(file) == PictureFormat::Exr) return readExrMetadata(file);
    // No small library reads a BMP's or a GIF's profile, but the profile's own mark gives it away.
    const bool profiled = (file.starts_with("BM") || file.starts_with("GIF8")) &&
                          file.find("mntrRGB XYZ ") != std::string_view::npos;
    return {.otherColorSpace = profiled ? std::optional<std::string>("colour profile") : std::nullopt};
}

}  // namespace

DisplayHints readDisplayHints(std::string_view file) {
    Metadata metadata = metadataOf(file);
    readExif(metadata);
    DisplayHints hints{orientationOf(metadata.orientation)};
    if (!metadata.profile.empty()) {
        readProfile(metadata.profile, hints);
    } else if (metadata.otherColorSpace) {
        hints.ignoredColor.push_back(
            fmt::format("its {} is not applied, so its colours may be off; save it as a PNG in sRGB",
                        *metadata.otherColorSpace));
    }
    if (std::abs(metadata.pixelAspect - 1) > 0.01)
        hints.ignored.emplace_back("its pixels are not meant to be square, but are drawn so");
    if (metadata.animated) hints.ignored.emplace_back("it is animated, and only its first frame is used");
    return hints;
}

}  // namespace arclight
