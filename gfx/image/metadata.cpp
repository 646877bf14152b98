#include "gfx/image/metadata.hpp"

#include <cmath>
#include <map>

#include "gfx/base/error.hpp"
#include "gfx/image/byte_reader.hpp"
#include "gfx/image/codec.hpp"
#include "gfx/image/jpeg_segments.hpp"
#include "gfx/image/picture_libraries.hpp"

namespace arclight {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kExifMark = "Exif\0\0"sv;

/// A list of tags in a TIFF file, or in Exif, which is laid out as one.
class TagDirectory {
public:
    explicit TagDirectory(std::string_view file) : file_{file, file.starts_with("II")} {
        if (file_.number(2, 2) == 42) start_ = file_.number(4);
    }

    [[nodiscard]] bool exists() const { return start_ != 0; }

    /// The one that the tag points to.
    [[nodiscard]] TagDirectory child(std::uint32_t tag) const {
        TagDirectory child = *this;
        child.start_ = number(tag);
        return child;
    }

    /// From the tag's type on. Empty if there is no such tag.
    [[nodiscard]] ByteReader entry(std::uint32_t tag) const {
        for (std::uint64_t i = 0; exists() && i < file_.number(start_, 2); ++i) {
            const std::uint64_t place = start_ + 2 + 12 * i;
            if (file_.number(place, 2) == tag) return {file_.part(place + 2, 10), file_.lowestFirst};
        }
        return {};
    }

    /// 0 if there is no such tag.
    [[nodiscard]] std::uint32_t number(std::uint32_t tag) const {
        constexpr std::uint32_t kShort = 3;
        const ByteReader found = entry(tag);
        return found.number(6, found.number(0, 2) == kShort ? 2 : 4);
    }

private:
    ByteReader file_;
    std::uint64_t start_ = 0;
};

void readExif(Metadata& found) {
    enum Tag : std::uint32_t {
        Index = 1,
        Orientation = 0x112,
        Camera = 0x8769,
        ColorSpace = 0xa001,
        Interoperability = 0xa005
    };
    // Some programs write a JPEG's mark into a chunk too.
    const TagDirectory tags(
        std::string_view(found.exif).substr(found.exif.starts_with(kExifMark) ? kExifMark.size() : 0));
    if (found.orientation == 0) found.orientation = tags.number(Orientation);

    // Cameras mark Adobe RGB in these ways, with no profile. An editor that converts to sRGB, which is 1, may
    // leave the index.
    const TagDirectory camera = tags.child(Camera);
    const std::uint32_t space = camera.number(ColorSpace);
    if (!found.space &&
        (space == 2 || (space != 1 && camera.child(Interoperability).entry(Index).part(6, 3) == "R03")))
        found.space.emplace(
            Primaries{kSrgbPrimaries[0], glm::vec2(0.21f, 0.71f), kSrgbPrimaries[2], kSrgbPrimaries[3]},
            gammaCurve(563.0 / 256));
}

void setDensities(Metadata& found, std::uint32_t across, std::uint32_t down, bool haveUnit) {
    if (across > 0 && down > 0) found.pixelAspect = 1.0 * down / across;
    found.aspectInDoubt = !haveUnit;
}

RgbSpace spaceOfPngChunks(const ByteReader& gamma, const ByteReader& corners) {
    constexpr double kUnit = 100000;
    const auto point = [&](std::uint64_t place) {
        return glm::vec2(corners.number(place) / kUnit, corners.number(place + 4) / kUnit);
    };
    Primaries primaries{point(8), point(16), point(24), point(0)};
    if (!spansColors(primaries)) primaries = kSrgbPrimaries;

    // With sRGB's primaries, a gamma of 2.2 is how programs write sRGB.
    const glm::dvec2 off =
        glm::abs(primaries[0] - kSrgbPrimaries[0]) + glm::abs(primaries[1] - kSrgbPrimaries[1]);
    const double exponent = gamma.number(0) / kUnit;
    const bool plain = exponent == 0 || (std::abs(exponent * 2.2 - 1) < 0.02 && off.x + off.y < 0.02);
    return RgbSpace(primaries, plain ? srgbCurve : gammaCurve(1 / exponent));
}

Metadata readPngMetadata(const ByteReader& file) {
    constexpr std::size_t kMostProfileBytes = std::size_t{64} << 20U;
    // The first of each name. Exif may come after the pixels.
    std::map<std::string_view, ByteReader> chunks;
    for (std::uint64_t place = 8; place < file.bytes.size() && file.part(place + 4, 4) != "IEND";
         place += std::uint64_t{12} + file.number(place)) {
        const std::string_view name = file.part(place + 4, 4);
        if ("IHDR eXIf cICP iCCP sRGB gAMA cHRM pHYs acTL"sv.find(name) != std::string_view::npos)
            chunks.try_emplace(name, ByteReader{file.part(place + 8, file.number(place))});
    }

    Metadata found{.exif = std::string(chunks["eXIf"].bytes),
                   .channels = (chunks["IHDR"].number(9, 1) & 2U) != 0 ? Channels::Rgb : Channels::Grey,
                   .animated = chunks["acTL"].number(0) > 1};
    if (const std::string_view codes = chunks["cICP"].bytes; codes.size() == 4 && !codes.starts_with("\2\2"))
        found.cicp = codes;
    if (const ByteReader named = chunks["iCCP"]; !named.bytes.empty()) {
        // One that does not inflate is kept as it is, and is then found to be damaged.
        found.profile = inflated(named.part(named.bytes.find('\0') + 2), kMostProfileBytes)
                            .value_or(std::string(named.bytes));
    }
    if (chunks.contains("sRGB")) {
        found.space.emplace();
    } else if (chunks.contains("gAMA") || chunks.contains("cHRM")) {
        found.space = spaceOfPngChunks(chunks["gAMA"], chunks["cHRM"]);
    }
    setDensities(found, chunks["pHYs"].number(0), chunks["pHYs"].number(4), chunks["pHYs"].number(8, 1) != 0);
    return found;
}

void readJpegFrame(std::uint32_t marker, const ByteReader& frame, Metadata& found) {
    if (marker > 0xc2)
        throw InputError(
            "a JPEG that is lossless, hierarchical or arithmetic-coded is not supported; save it as a PNG");
    const std::uint32_t count = frame.number(5, 1);
    found.channels = count == 1 ? Channels::Grey : count == 4 ? Channels::Inks : Channels::Rgb;
}

Metadata readJpegMetadata(const ByteReader& file) {
    using enum JpegSegment::Marker;
    Metadata found;
    std::map<std::uint32_t, std::string_view> profileParts;
    for (const auto& [marker, segment] : jpegSegmentsOf(file, Scan)) {
        if (marker >> 4U == 0xc && marker != HuffmanTables && marker != Conditioning)
            readJpegFrame(marker, segment, found);
        if (marker == Jfif && segment.bytes.starts_with("JFIF"))
            setDensities(found, segment.number(8, 2), segment.number(10, 2), segment.number(7, 1) != 0);
        if (marker == Exif && segment.bytes.starts_with(kExifMark) && found.exif.empty())
            found.exif = segment.bytes;
        if (marker == Icc && segment.bytes.starts_with("ICC_PROFILE"))
            profileParts[segment.number(12, 1)] = segment.part(14);
        found.adobeMarker |= marker == Adobe && segment.bytes.starts_with("Adobe");
    }
    for (const auto& [number, part] : profileParts) found.profile += part;
    return found;
}

/// Only version 5 of its header, which is the longest, can point to a profile.
Metadata readBmpMetadata(const ByteReader& header) {
    if (header.number(0) < 124 || header.part(56, 4) != "DEBM") return {};
    return {.profile = std::string(header.part(header.number(112), header.number(116)))};
}

/// The profile is in an extension, as blocks that each start with their length.
Metadata readGifMetadata(const ByteReader& file) {
    constexpr std::string_view kMark = "!\xff\x0bICCRGBG1012";
    Metadata found{.animated = isAnimatedGif(file.bytes)};
    const std::size_t start = file.bytes.find(kMark);
    if (start == std::string_view::npos) return found;
    for (std::uint64_t place = start + kMark.size(); file.number(place, 1) != 0;
         place += 1 + file.number(place, 1))
        found.profile += file.part(place + 1, file.number(place, 1));
    return found;
}

Metadata recordsOf(std::string_view file, const PictureLibraries* libraries) {
    if (file.starts_with("\x89PNG")) return readPngMetadata({file});
    if (file.starts_with("\xff\xd8")) return readJpegMetadata({file});
    if (file.starts_with("BM")) return readBmpMetadata({ByteReader{file}.part(14), true});
    if (file.starts_with("GIF8")) return readGifMetadata({file});
    const bool other = formatOf(file) != PictureFormat::Plain && formatOf(file) != PictureFormat::Svg;
    return other && libraries != nullptr ? libraries->readMetadata(file) : Metadata{};
}

}  // namespace

Metadata readMetadata(std::string_view file, const PictureLibraries* libraries) {
    Metadata found = recordsOf(file, libraries);
    readExif(found);
    return found;
}

bool lacksTiffTag(std::string_view file, std::uint32_t tag) {
    const TagDirectory tags(file);
    return tags.exists() && tags.entry(tag).bytes.empty();
}

}  // namespace arclight
