#include <algorithm>
#include <array>
#include <memory>
#include <sstream>

#include <fmt/format.h>
#include <tiffio.h>
#include <tiffio.hxx>

#include "gfx/base/error.hpp"
#include "gfx/base/limits.hpp"
#include "gfx/image/metadata.hpp"
#include "gfx/image/picture_libraries.hpp"

namespace arclight {
namespace {

constexpr const char* kDamagedTiff = "the TIFF file is damaged, or cut short";

[[noreturn]] void refuseTiffKind(std::string_view reason) {
    throw InputError(fmt::format("this kind of TIFF is not supported ({}); save it as a PNG", reason));
}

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

    [[nodiscard]] std::size_t shortField(ttag_t tag, std::uint16_t absent) const {
        return field(tag, absent);
    }

    /// How many of a pixel's samples are its grey, its RGB or its inks. 0 for a palette and other colour
    /// spaces.
    [[nodiscard]] std::size_t colorSamples() const {
        switch (shortField(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_PALETTE)) {
            case PHOTOMETRIC_MINISWHITE:
            case PHOTOMETRIC_MINISBLACK: return 1;
            case PHOTOMETRIC_RGB: return 3;
            case PHOTOMETRIC_SEPARATED: return shortField(TIFFTAG_INKSET, INKSET_CMYK) == INKSET_CMYK ? 4 : 0;
            default: return 0;
        }
    }

    std::istringstream stream;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff{nullptr, TIFFClose};
};

struct TiffAlpha {
    std::size_t sample = 0;
    bool premultiplied = false;
};

/// Any other extra channel is a selection or a spot colour, and does not show.
std::optional<TiffAlpha> alphaOf(const TiffFile& opened, std::string_view file) {
    std::uint16_t count = 0;
    std::uint16_t* kinds = nullptr;
    TIFFGetField(opened.tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    const std::size_t samples = opened.shortField(TIFFTAG_SAMPLESPERPIXEL, 1);
    for (std::size_t i = 0; i < count && count < samples; ++i) {
        if (kinds[i] != EXTRASAMPLE_UNSPECIFIED)
            return TiffAlpha{samples - count + i, kinds[i] == EXTRASAMPLE_ASSOCALPHA};
    }
    // OpenCV long wrote alpha with no word of what it is.
    const bool unnamed =
        samples == opened.colorSamples() + 1 && samples > 1 && lacksTiffTag(file, TIFFTAG_EXTRASAMPLES);
    return unnamed ? std::optional(TiffAlpha{samples - 1}) : std::nullopt;
}

/// Reads grey, RGB or CMYK sample by sample. libtiff's own conversion has 8 bits, knows no profile, and
/// mistakes some channels for alpha while it drops others.
template <class Sample>
class SampleReader {
public:
    using Pixel = glm::vec<4, Sample>;

    SampleReader(const TiffFile& opened, glm::uvec2 size, std::optional<TiffAlpha> alpha)
        : tiff_(opened.tiff.get()),
          size_(size),
          alpha_(alpha),
          colors_(opened.colorSamples()),
          tiled_(TIFFIsTiled(tiff_) != 0),
          planar_(opened.shortField(TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) == PLANARCONFIG_SEPARATE),
          negative_(opened.shortField(TIFFTAG_PHOTOMETRIC, 0) == PHOTOMETRIC_MINISWHITE),
          stride_(planar_ ? 1 : opened.shortField(TIFFTAG_SAMPLESPERPIXEL, 1)),
          block_(tiled_
                     ? glm::uvec2(opened.field(TIFFTAG_TILEWIDTH, 0U), opened.field(TIFFTAG_TILELENGTH, 0U))
                     : glm::uvec2(size.x, std::min(opened.field(TIFFTAG_ROWSPERSTRIP, size.y), size.y))) {
        const double bytes = 1.0 * block_.x * block_.y * static_cast<double>(stride_ * sizeof(Sample));
        if (bytes == 0 || bytes > 2.0 * limits::kAssetBytes ||
            std::max(block_.x, block_.y) > limits::kImageSide ||
            opened.shortField(TIFFTAG_SAMPLESPERPIXEL, 1) < colors_)
            throw InputError(kDamagedTiff);
    }

    Grid<Pixel> read(const ColorConversion& fromInks) {
        Grid<Pixel> image{glm::ivec2(size_)};
        for (glm::uvec2 corner(0); corner.y < size_.y; corner.y += block_.y) {
            for (corner.x = 0; corner.x < size_.x; corner.x += block_.x) {
                const glm::uvec2 filled = glm::min(block_, size_ - corner);
                for (std::size_t plane = 0; plane < (planar_ ? colors_ : 1); ++plane)
                    readPlane(corner, filled.y, plane, planes_[plane]);
                if (planar_ && alpha_) readPlane(corner, filled.y, alpha_->sample, planes_[colors_]);
                for (unsigned y = 0; y < filled.y; ++y)
                    convertRow(std::size_t{y} * block_.x, {&image.at(corner + glm::uvec2(0, y)), filled.x},
                               fromInks);
            }
        }
        return image;
    }

private:
    static constexpr unsigned kWidening = sizeof(Sample) == 1 ? 257 : 1;

    void readPlane(glm::uvec2 corner, unsigned rows, std::size_t plane, std::vector<Sample>& into) const {
        into.resize(std::size_t{block_.x} * rows * stride_);
        const auto bytes = static_cast<tmsize_t>(into.size() * sizeof(Sample));
        const auto sample = static_cast<std::uint16_t>(plane);
        const tmsize_t given =
            tiled_
                ? TIFFReadEncodedTile(tiff_, TIFFComputeTile(tiff_, corner.x, corner.y, 0, sample),
                                      into.data(), bytes)
                : TIFFReadEncodedStrip(tiff_, TIFFComputeStrip(tiff_, corner.y, sample), into.data(), bytes);
        if (given != bytes) throw InputError(kDamagedTiff);
    }

    /// In 16 bits. Alpha is the channel after the colours.
    [[nodiscard]] unsigned valueAt(std::size_t pixel, std::size_t channel) const {
        if (channel == colors_ && !alpha_) return 65535;
        const std::size_t sample = channel == colors_ && alpha_ ? alpha_->sample : channel;
        return kWidening * (planar_ ? planes_[channel][pixel] : planes_[0][pixel * stride_ + sample]);
    }

    void convertRow(std::size_t first, std::span<Pixel> into, const ColorConversion& fromInks) {
        row_.resize(into.size());
        for (std::size_t x = 0; x < into.size(); ++x) {
            glm::uvec4 color(0);
            for (int i = 0; i < 4; ++i)
                color[i] = valueAt(first + x, std::min(static_cast<std::size_t>(i), colors_ - 1));
            const unsigned alpha = valueAt(first + x, colors_);
            if (alpha_ && alpha_->premultiplied && alpha > 0)
                color = glm::min((color * 65535U + alpha / 2) / alpha, 65535U);
            row_[x] = negative_ ? 65535U - color : color;
        }
        if (colors_ == 4) fromInks(row_);
        for (std::size_t x = 0; x < into.size(); ++x)
            into[x] =
                (glm::uvec4(glm::uvec3(row_[x]), valueAt(first + x, colors_)) + kWidening / 2) / kWidening;
    }

    TIFF* tiff_;
    glm::uvec2 size_;
    std::optional<TiffAlpha> alpha_;
    std::size_t colors_;
    bool tiled_;
    bool planar_;
    bool negative_;
    std::size_t stride_;  ///< From one pixel to the next, in samples.
    glm::uvec2 block_;    ///< The size of a strip or a tile.
    std::array<std::vector<Sample>, 5> planes_;
    std::vector<Rgba16> row_;
};

/// For palettes, YCbCr, Lab and depths of under 8 bits.
Image readOpaqueTiff(const TiffFile& opened, glm::uvec2 size) {
    if (std::array<char, 1024> reason{}; TIFFRGBAImageOK(opened.tiff.get(), reason.data()) == 0)
        refuseTiffKind(reason.data());
    // Asked for the file's own orientation, libtiff turns nothing.
    Grid<std::uint32_t> abgr{glm::ivec2(size)};
    const int orientation = opened.field<std::uint16_t>(TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
    if (TIFFReadRGBAImageOriented(opened.tiff.get(), size.x, size.y, abgr.pixels.data(), orientation, 1) == 0)
        throw InputError(kDamagedTiff);
    Image image(abgr.size);
    std::ranges::transform(abgr.pixels, image.pixels.begin(), [](std::uint32_t packed) {
        return Rgba8(glm::uvec4(packed, packed >> 8U, packed >> 16U, 255) & 255U);
    });
    return image;
}

}  // namespace

AnyImage decodeTiff(std::string_view file, const SizeCheck& check, const ColorConversion& fromInks) {
    const TiffFile opened(file);
    if (!opened.tiff) throw InputError(kDamagedTiff);
    const glm::uvec2 size(opened.field(TIFFTAG_IMAGEWIDTH, 0U), opened.field(TIFFTAG_IMAGELENGTH, 0U));
    check(size);
    if (size.x == 0 || size.y == 0) throw InputError(kDamagedTiff);
    if (const auto method = opened.field<std::uint16_t>(TIFFTAG_COMPRESSION, COMPRESSION_NONE);
        TIFFIsCODECConfigured(method) == 0)
        refuseTiffKind(fmt::format("its compression is number {}", method));
    const std::size_t format = opened.shortField(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    if (format != SAMPLEFORMAT_UINT && format != SAMPLEFORMAT_VOID)
        refuseTiffKind("its values are floats, or have a sign");

    const std::optional<TiffAlpha> alpha = alphaOf(opened, file);
    const std::size_t bits = opened.colorSamples() > 0 ? opened.shortField(TIFFTAG_BITSPERSAMPLE, 1) : 0;
    if (bits == 8) return SampleReader<std::uint8_t>(opened, size, alpha).read(fromInks);
    if (bits == 16) return SampleReader<std::uint16_t>(opened, size, alpha).read(fromInks);
    if (alpha) refuseTiffKind("it has alpha, and is not grey, RGB or CMYK of 8 or 16 bits");
    return readOpaqueTiff(opened, size);
}

Metadata readTiffMetadata(std::string_view file) {
    const TiffFile opened(file);
    if (!opened.tiff) return {};
    const std::size_t colors = opened.colorSamples();
    Metadata found{.channels = colors == 1   ? Channels::Grey
                               : colors == 4 ? Channels::Inks
                                             : Channels::Rgb,
                   .orientation = opened.shortField(TIFFTAG_ORIENTATION, 0)};
    const char* profile = nullptr;
    if (std::uint32_t size = 0; TIFFGetField(opened.tiff.get(), TIFFTAG_ICCPROFILE, &size, &profile) != 0)
        found.profile.assign(profile, size);
    const glm::vec2 density(opened.field(TIFFTAG_XRESOLUTION, 0.0f), opened.field(TIFFTAG_YRESOLUTION, 0.0f));
    if (density.x > 0 && density.y > 0) found.pixelAspect = density.y / density.x;
    return found;
}

}  // namespace arclight
