#include <array>
#include <memory>
#include <sstream>

#include <fmt/format.h>
#include <tiffio.h>
#include <tiffio.hxx>

#include "gfx/draw/error.hpp"
#include "gfx/image/logo_formats.hpp"
#include "gfx/image/metadata.hpp"

namespace arclight {
namespace {

struct TiffFile {
    explicit TiffFile(std::string_view file) : stream(std::string(file)) {
        // libtiff would print its complaints.
        TIFFSetErrorHandler(nullptr);
        TIFFSetWarningHandler(nullptr);
        tiff.reset(TIFFStreamOpen("picture", &stream));
    }

    template <class T>
    [[nodiscard]] T field(ttag_t tag, T absent) const {
        TIFFGetField(tiff.get(), tag, &absent);
        return absent;
    }

    std::istringstream stream;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff{nullptr, TIFFClose};
};

}  // namespace

Image decodeTiff(std::string_view file, const SizeCheck& check) {
    constexpr const char* kDamaged = "the TIFF file is damaged, or cut short";
    const TiffFile opened(file);
    if (!opened.tiff) throw InputError(kDamaged);
    const glm::uvec2 size(opened.field(TIFFTAG_IMAGEWIDTH, 0U), opened.field(TIFFTAG_IMAGELENGTH, 0U));
    check(size);
    if (std::array<char, 1024> reason{}; TIFFRGBAImageOK(opened.tiff.get(), reason.data()) == 0)
        throw InputError(
            fmt::format("this kind of TIFF is not supported ({}); save it as a PNG", reason.data()));

    // Asked for the file's own orientation, libtiff turns nothing.
    Grid<std::uint32_t> abgr{glm::ivec2(size)};
    const int orientation = opened.field<std::uint16_t>(TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
    if (abgr.pixels.empty() ||
        TIFFReadRGBAImageOriented(opened.tiff.get(), size.x, size.y, abgr.pixels.data(), orientation, 1) == 0)
        throw InputError(kDamaged);

    // libtiff premultiplies colour, but leaves grey as it is stored.
    std::uint16_t extras = 0;
    std::uint16_t* kinds = nullptr;
    TIFFGetField(opened.tiff.get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds);
    const bool straight = extras > 0 && kinds[0] == EXTRASAMPLE_UNASSALPHA &&
                          opened.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1) == 2;
    Image image(abgr.size);
    for (std::size_t i = 0; const std::uint32_t packed : abgr.pixels) {
        const glm::uvec4 pixel = glm::uvec4(packed, packed >> 8U, packed >> 16U, packed >> 24U) & 255U;
        image.pixels[i++] = straight ? Rgba8(pixel) : straightened(pixel);
    }
    return image;
}

Metadata readTiffMetadata(std::string_view file) {
    const TiffFile opened(file);
    if (!opened.tiff) return {};
    Metadata found{.orientation = opened.field<std::uint16_t>(TIFFTAG_ORIENTATION, 0)};
    const char* profile = nullptr;
    if (std::uint32_t size = 0; TIFFGetField(opened.tiff.get(), TIFFTAG_ICCPROFILE, &size, &profile) != 0)
        found.profile.assign(profile, size);
    const glm::vec2 density(opened.field(TIFFTAG_XRESOLUTION, 1.0f), opened.field(TIFFTAG_YRESOLUTION, 1.0f));
    if (density.x > 0 && density.y > 0) found.pixelAspect = density.y / density.x;
    return found;
}

}  // namespace arclight
