#include "gfx/image/exr.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>
#include <optional>
#include <span>

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>
#include <tinyexr.h>

#include "gfx/base/error.hpp"
#include "gfx/base/limits.hpp"
#include "gfx/image/exr_attributes.hpp"
#include "gfx/image/metadata.hpp"
#include "gfx/image/picture_libraries.hpp"
#include "gfx/image/primaries.hpp"

namespace arclight {
namespace {

constexpr std::size_t kVersionBytes = 8;

[[noreturn]] void refuseDamagedExr() {
    throw InputError("the EXR file is damaged, or cut short");
}

[[noreturn]] void refuseExrWith(std::string_view feature) {
    throw InputError(fmt::format(
        "an EXR with {} is not supported; save it as one RGB or RGBA layer with ZIP compression", feature));
}

/// The attributes of a file's first header. They are looked at before tinyexr is, which ends the program at
/// some that are wrong, and names none that it lacks.
class ExrAttributes {
public:
    explicit ExrAttributes(std::string_view file) {
        if (file.size() <= kVersionBytes) return;
        const char* start = file.data();
        flags_ = static_cast<unsigned char>(file[5]);
        for (file.remove_prefix(kVersionBytes); !file.starts_with('\0');) {
            const std::string_view name = file.substr(0, file.find('\0'));
            const std::size_t typeEnd = file.find('\0', name.size() + 1);
            if (typeEnd == std::string_view::npos || file.size() < typeEnd + 5) return;
            std::uint32_t size = 0;
            std::memcpy(&size, &file[typeEnd + 1], sizeof size);
            file.remove_prefix(typeEnd + 5);
            if (size > file.size() || !values_.emplace(name, file.substr(0, size)).second) return;
            file.remove_prefix(size);
        }
        header_ = {start, file.data() + 1};
    }

    /// The file up to the end of its first header. Empty if that is damaged.
    [[nodiscard]] std::string_view header() const { return header_; }

    /// Empty if there is none.
    [[nodiscard]] std::string_view text(std::string_view name) const {
        const auto found = values_.find(name);
        return found != values_.end() ? found->second : "";
    }

    template <class T>
    [[nodiscard]] std::optional<T> value(std::string_view name) const {
        T read{};
        if (text(name).size() != sizeof read) return std::nullopt;
        std::memcpy(static_cast<void*>(&read), text(name).data(), sizeof read);
        return read;
    }

    /// Names what tinyexr cannot read. Empty if there is nothing.
    [[nodiscard]] std::string_view unsupported() const {
        const int compression = value<std::uint8_t>("compression").value_or(0);
        if (header_.empty()) return "";
        if ((flags_ & kDeep) != 0) return "deep pixels";
        if ((flags_ & kMultipart) != 0) return "several parts";
        return compression > TINYEXR_COMPRESSIONTYPE_PIZ ? "DWA, B44, PXR24 or HTJ2K compression" : "";
    }

    [[nodiscard]] bool whole() const {
        const bool tiled = (flags_ & kTiled) != 0;
        return !header_.empty() && text("compression").size() == 1 && (!tiled || text("tiles").size() == 9) &&
               (!values_.contains("type") || text("type") == (tiled ? "tiledimage" : "scanlineimage"));
    }

private:
    static constexpr unsigned kTiled = 0x02;
    static constexpr unsigned kDeep = 0x08;
    static constexpr unsigned kMultipart = 0x10;

    std::map<std::string_view, std::string_view> values_;
    unsigned flags_ = 0;
    std::string_view header_;
};

/// What tinyexr has read of a file.
struct ExrParts {
    ExrParts() {
        InitEXRHeader(&header);
        InitEXRImage(&image);
    }
    ExrParts(const ExrParts&) = delete;
    ExrParts& operator=(const ExrParts&) = delete;
    ~ExrParts() {
        FreeEXRImage(&image);
        FreeEXRHeader(&header);
    }

    EXRHeader header{};
    EXRImage image{};
};

glm::ivec2 sizeOfWindow(const EXRBox2i& window) {
    const glm::dvec2 size =
        glm::dvec2(window.max_x, window.max_y) - glm::dvec2(window.min_x, window.min_y) + 1.0;
    if (std::min(size.x, size.y) < 1) refuseDamagedExr();
    return glm::min(size, 1e9);
}

/// Where red, green, blue and alpha are among the channels. -1 for one that is absent.
glm::ivec4 colorChannels(std::span<const EXRChannelInfo> channels) {
    const auto place = [&](const std::string& name) {
        const auto found = std::ranges::find_if(channels, [&](const auto& one) { return one.name == name; });
        return found != channels.end() ? static_cast<int>(found - channels.begin()) : -1;
    };
    const auto layer = [&](const std::string& prefix) {
        return glm::ivec4(place(prefix + 'R'), place(prefix + 'G'), place(prefix + 'B'), place(prefix + 'A'));
    };
    if (const glm::ivec4 plain = layer(""); glm::ivec3(plain) != glm::ivec3(-1)) return plain;
    if (place("Y") >= 0 && place("RY") < 0) return {glm::ivec3(place("Y")), place("A")};
    if (channels.size() == 1) return {0, 0, 0, -1};
    // Blender's finished picture is the pass of that name, among others.
    for (const std::string_view ending : {".Combined.R", ".R"}) {
        for (const EXRChannelInfo& channel : channels) {
            const std::string name = channel.name;
            if (name.ends_with(ending)) return layer(name.substr(0, name.size() - 1));
        }
    }
    refuseExrWith("no red, green or blue channel");
}

/// The display window, which is the picture. The data window may lie within it, or reach past it.
HdrImage shownWindow(const ExrParts& exr, glm::ivec4 channels) {
    const EXRHeader& header = exr.header;
    HdrImage shown(sizeOfWindow(header.display_window), glm::vec4(0, 0, 0, channels.a < 0 ? 1 : 0));
    const glm::dvec2 shift = glm::dvec2(header.data_window.min_x, header.data_window.min_y) -
                             glm::dvec2(header.display_window.min_x, header.display_window.min_y);
    const auto copy = [&](unsigned char** planes, glm::dvec2 corner, glm::ivec2 size, int stride) {
        const glm::ivec2 start = glm::clamp(corner + shift, -1e9, 1e9);
        for (int y = std::max(0, -start.y); y < std::min(size.y, shown.size.y - start.y); ++y) {
            for (int x = std::max(0, -start.x); x < std::min(size.x, shown.size.x - start.x); ++x) {
                for (int i = 0; i < 4; ++i) {
                    if (channels[i] < 0) continue;
                    const float value = reinterpret_cast<const float*>(planes[channels[i]])[y * stride + x];
                    shown.at(start.x + x, start.y + y)[i] =
                        std::isnan(value) ? 0 : std::clamp(value, -1e6f, 1e6f);
                }
            }
        }
    };
    if (header.tiled == 0)
        copy(exr.image.images, {0, 0}, {exr.image.width, exr.image.height}, exr.image.width);
    const glm::dvec2 tileSize(header.tile_size_x, header.tile_size_y);
    for (const EXRTile& tile : std::span(exr.image.tiles, static_cast<std::size_t>(exr.image.num_tiles)))
        copy(tile.images, glm::dvec2(tile.offset_x, tile.offset_y) * tileSize, {tile.width, tile.height},
             header.tile_size_x);
    return shown;
}

/// ffmpeg often leaves `pixelAspectRatio` out, and tinyexr refuses such a header. So it is given the defaults
/// first, which the file's own attributes then replace.
void parseExrHeader(std::string text, EXRHeader& header) {
    const std::string defaults = defaultExrAttributes();
    const auto* bytes = reinterpret_cast<const unsigned char*>(text.insert(kVersionBytes, defaults).data());
    EXRVersion version{};
    if (ParseEXRVersionFromMemory(&version, bytes, text.size()) != TINYEXR_SUCCESS ||
        ParseEXRHeaderFromMemory(&header, &version, bytes, text.size(), nullptr) != TINYEXR_SUCCESS)
        refuseDamagedExr();
    header.header_len -= static_cast<unsigned>(defaults.size());
}

HdrImage readExrPixels(std::string_view file, const ExrAttributes& attributes, const SizeCheck& check) {
    ExrParts exr;
    EXRHeader& header = exr.header;
    parseExrHeader(std::string(attributes.header()), header);
    check(sizeOfWindow(header.display_window));
    glm::ivec2 stored = sizeOfWindow(header.data_window);
    check(stored);
    if (header.tiled != 0) {
        const glm::ivec2 tile(header.tile_size_x, header.tile_size_y);
        if (std::min(tile.x, tile.y) < 1 || header.tile_level_mode > TINYEXR_TILE_RIPMAP_LEVELS)
            refuseDamagedExr();
        check(tile);
        stored = (stored + tile - 1) / tile * tile;
    }
    // All channels are decoded, whichever are shown.
    if (1.0 * stored.x * stored.y * header.num_channels * sizeof(float) > limits::kPictureBytes)
        refuseExrWith(fmt::format("over {} GiB in its channels", limits::kPictureBytes >> 30U));

    const std::span all(header.channels, static_cast<std::size_t>(header.num_channels));
    for (int* requested = header.requested_pixel_types; const EXRChannelInfo& channel : all) {
        if (channel.pixel_type < 0 || channel.pixel_type > TINYEXR_PIXELTYPE_FLOAT) refuseDamagedExr();
        if (channel.x_sampling != 1 || channel.y_sampling != 1) refuseExrWith("subsampled colour");
        *requested++ =
            channel.pixel_type == TINYEXR_PIXELTYPE_UINT ? TINYEXR_PIXELTYPE_UINT : TINYEXR_PIXELTYPE_FLOAT;
    }
    const glm::ivec4 channels = colorChannels(all);
    for (int i = 0; i < 4; ++i) {
        if (channels[i] >= 0 && header.pixel_types[channels[i]] == TINYEXR_PIXELTYPE_UINT)
            refuseExrWith("whole numbers for colours");
    }
    // Each row says where it belongs, but tinyexr would turn over a file that starts with its last.
    header.line_order = 0;
    exr.image.num_channels = header.num_channels;  // Without this, tinyexr leaks a damaged file's channels.
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    if (LoadEXRImageFromMemory(&exr.image, &header, bytes, file.size(), nullptr) != TINYEXR_SUCCESS) {
        InitEXRImage(&exr.image);  // tinyexr has freed its pixels, but left the pointers to them.
        refuseDamagedExr();
    }
    return shownWindow(exr, channels);
}

/// From premultiplied linear light to straight sRGB. A colour is what it would be if it covered its pixel.
/// Light beyond that, as of a glow or a flame, covers nothing, so it gets the least alpha that can hold it.
glm::vec4 asStraightSrgb(glm::vec3 light, float alpha, bool allGlow) {
    if (alpha > 0 && alpha < 1 && !allGlow) {
        const glm::vec3 covered = glm::clamp(light, 0.0f, alpha);
        light += glm::convertSRGBToLinear(glm::convertLinearToSRGB(covered / alpha) * alpha) - covered;
    }
    const glm::vec3 shown = glm::convertLinearToSRGB(light);
    alpha = std::max({alpha, shown.r, shown.g, shown.b});
    return alpha > 0 ? glm::vec4(shown / alpha, alpha) : glm::vec4(0);
}

}  // namespace

DeepImage decodeExr(std::string_view file, bool data, const SizeCheck& check) {
    const ExrAttributes attributes(file);
    if (!attributes.unsupported().empty()) refuseExrWith(attributes.unsupported());
    if (!attributes.whole()) refuseDamagedExr();
    const HdrImage stored = readExrPixels(file, attributes, check);

    const auto primaries = attributes.value<Primaries>("chromaticities");
    const glm::mat3 toSrgb = primaries ? matrixToSrgb(*primaries) : glm::mat3(1);
    // An export's colour is its picture over black, and its alpha has been raised to hold the glow.
    const bool own = attributes.text("software") == kOwnExrSoftware;
    DeepImage image(stored.size);
    std::ranges::transform(stored.pixels, image.pixels.begin(), [&](glm::vec4 pixel) {
        if (!data) pixel = asStraightSrgb(toSrgb * glm::vec3(pixel), pixel.a, own);
        return Rgba16(glm::clamp(pixel, 0.0f, 1.0f) * 65535.0f + 0.5f);
    });
    return image;
}

bool isUnsupportedExr(std::string_view file) {
    return formatOf(file) == PictureFormat::Exr && !ExrAttributes(file).unsupported().empty();
}

Metadata readExrMetadata(std::string_view file) {
    const float aspect = ExrAttributes(file).value<float>("pixelAspectRatio").value_or(1);
    return {.pixelAspect = std::isfinite(aspect) && aspect > 0 ? aspect : 1};
}

}  // namespace arclight
