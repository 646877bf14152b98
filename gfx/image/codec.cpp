#include "gfx/image/codec.hpp"

#include <climits>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

#include <fmt/format.h>

#include "gfx/base/error.hpp"
#include "gfx/base/limits.hpp"
#include "gfx/image/jpeg_segments.hpp"

// Static, so that a game which links its own stb does not clash with ours.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
// A damaged JPEG can name a table that it never defines, which Debian 12's stb then reads. Zeros are
// harmless.
#define STBI_MALLOC(size) std::calloc(1, size)
#define STBI_REALLOC std::realloc
#define STBI_FREE std::free
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_ONLY_GIF
#include <stb_image.h>
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <algorithm>
#include <span>

#include <stb_image_write.h>

namespace arclight {

namespace {

const stbi_uc* dataOf(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

int lengthOf(std::string_view bytes) {
    return static_cast<int>(bytes.size());
}

stbi__context readerOf(std::string_view bytes) {
    stbi__context reader;
    stbi__start_mem(&reader, dataOf(bytes), lengthOf(bytes));
    return reader;
}

/// A PNG's signature and header chunk are this long.
constexpr std::size_t kPngHead = 33;
constexpr std::string_view kOwnChunk = "arCl";

std::string bigEndian(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

std::string pngChunk(std::string_view type, std::string_view data) {
    std::string body = std::string(type).append(data);
    return bigEndian(data.size()) + body +
           bigEndian(stbiw__crc32(reinterpret_cast<unsigned char*>(body.data()), lengthOf(body)));
}

/// Throws with the true cause, if it is in none of stb's formats.
void requirePlainFormat(std::string_view bytes) {
    for (const char* mark : {"\x89PNG", "\xff\xd8", "BM", "GIF8"}) {
        if (bytes.starts_with(mark)) return;
    }
    if (stbi__context reader = readerOf(bytes); stbi__tga_test(&reader) != 0) return;
    if (bytes.empty()) throw InputError("it is empty");
    if (bytes.starts_with("version https://git-lfs"))
        throw InputError("it only stands for a file in Git LFS; run `git lfs pull`");
    for (const auto& [mark, format] : {std::pair("ftyphei", "HEIC"),
                                       {"ftypavi", "AVIF"},
                                       {"8BPS", "Photoshop's format"},
                                       {"%PDF", "PDF"},
                                       {"gimp xcf", "GIMP's format"},
                                       {"JXL ", "JPEG XL"},
                                       {"DDS ", "DDS"}}) {
        if (bytes.substr(0, 12).find(mark) != std::string_view::npos)
            throw InputError(fmt::format("{} is not supported; save it as a PNG", format));
    }
    throw InputError("it is not a PNG, JPEG, SVG, WebP, TIFF, EXR, BMP, TGA or GIF image");
}

/// Debian 12's stb writes past the end of a JPEG's Huffman table if that has too many codes.
void requireSoundHuffmanTables(std::string_view jpeg) {
    constexpr std::size_t kTableHead = 17;  // Its number, and how many codes it has of each length.
    constexpr std::size_t kMostCodes = 256;
    for (const auto& [marker, tables] : jpegSegmentsOf({jpeg})) {
        if (marker != JpegSegment::HuffmanTables) continue;
        for (std::size_t place = 0; place < tables.bytes.size();) {
            std::size_t codes = 0;
            for (std::size_t i = 1; i < kTableHead; ++i) codes += tables.number(place + i, 1);
            place += kTableHead + codes;
            if (codes > kMostCodes || place > tables.bytes.size())
                throw InputError("it is damaged, or cut short");
        }
    }
}

/// stb goes on with zeros where a BMP, a TGA or a GIF is cut short, so its reading is watched.
struct WatchedFile {
    std::string_view rest;
    bool overrun = false;

    static WatchedFile& of(void* user) { return *static_cast<WatchedFile*>(user); }

    static int read(void* user, char* into, int most) {
        const auto count = static_cast<int>(of(user).rest.copy(into, static_cast<std::size_t>(most)));
        of(user).overrun |= count == 0 && most > 0;
        skip(user, count);
        return count;
    }

    static void skip(void* user, int count) {
        of(user).rest.remove_prefix(std::min(static_cast<std::size_t>(count), of(user).rest.size()));
    }

    static int hasEnded(void* user) { return of(user).rest.empty() ? 1 : 0; }
};

template <class Pixel, class Load>
Grid<Pixel> decode(std::string_view bytes, Load load) {
    readImageHeader(bytes);
    stbi__g_failure_reason = nullptr;
    glm::ivec2 size(0);
    WatchedFile file{bytes};
    const stbi_io_callbacks calls{WatchedFile::read, WatchedFile::skip, WatchedFile::hasEnded};
    const std::unique_ptr<void, decltype(&stbi_image_free)> pixels(
        load(&calls, &file, &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!pixels || size.x == 0 || size.y == 0) {
        const std::string_view reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "";
        requirePlainFormat(bytes);
        // stb supports every PNG that is whole.
        if (reason.find("supported") != std::string_view::npos && !bytes.starts_with("\x89PNG"))
            throw InputError(fmt::format("{}; save it as a PNG", reason));
        throw InputError(fmt::format("it is damaged, or cut short ({})", reason));
    }
    // A PNG that has been decoded can lack only its last checksum.
    if (file.overrun && !bytes.starts_with("\x89PNG")) throw InputError("it is damaged, or cut short");
    Grid<Pixel> image(size);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Pixel));
    return image;
}

}  // namespace

void requireModestSize(glm::ivec2 size) {
    if (std::min(size.x, size.y) >= 0 && std::max(size.x, size.y) <= limits::kImageSide) return;
    throw InputError(
        fmt::format("the image is {}x{}; the limit is {} px a side", size.x, size.y, limits::kImageSide));
}

ImageHeader readImageHeader(std::string_view bytes) {
    constexpr std::size_t kTgaDescriptor = 17;
    constexpr int kTgaRightToLeft = 0x10;
    if (stbi__context reader = readerOf(bytes); stbi__jpeg_test(&reader) != 0)
        requireSoundHuffmanTables(bytes);
    glm::ivec2 size(0);
    if (stbi_info_from_memory(dataOf(bytes), lengthOf(bytes), &size.x, &size.y, nullptr) == 0) return {};
    size.y = size.y == INT_MIN ? INT_MAX : std::abs(size.y);  // A BMP's is negative if its top row is first.
    requireModestSize(size);

    stbi__context reader = readerOf(bytes);
    const bool tga = bytes.size() > kTgaDescriptor && stbi__tga_test(&reader) != 0;
    return {size, stbi_is_16_bit_from_memory(dataOf(bytes), lengthOf(bytes)) != 0,
            tga && (bytes[kTgaDescriptor] & kTgaRightToLeft) != 0};
}

// stb's public call would decode every frame, and a small file can hold gigabytes of them.
bool isAnimatedGif(std::string_view bytes) {
    stbi__context reader = readerOf(bytes);
    if (stbi__gif_test(&reader) == 0) return false;
    readImageHeader(bytes);
    const auto gif = std::make_unique<stbi__gif>();
    const auto hasFrame = [&] {
        const void* frame = stbi__gif_load_next(&reader, gif.get(), nullptr, 4, nullptr);
        return frame != nullptr && frame != &reader;
    };
    const bool animated = hasFrame() && hasFrame();  // NOLINT(misc-redundant-expression): each reads a frame
    for (stbi_uc* buffer : {gif->out, gif->history, gif->background}) stbi_image_free(buffer);
    return animated;
}

Image decodeImage(std::string_view bytes) {
    return decode<Rgba8>(bytes, stbi_load_from_callbacks);
}

DeepImage decodeDeepImage(std::string_view bytes) {
    return decode<Rgba16>(bytes, stbi_load_16_from_callbacks);
}

std::optional<std::string> inflated(std::string_view bytes, std::size_t mostBytes) {
    for (std::string whole(std::size_t{1} << 14U, '\0');; whole.resize(4 * whole.size())) {
        const int length = stbi_zlib_decode_buffer(
            whole.data(), lengthOf(whole), reinterpret_cast<const char*>(dataOf(bytes)), lengthOf(bytes));
        if (length >= 0) return whole.substr(0, static_cast<std::size_t>(length));
        if (whole.size() > mostBytes / 4) return std::nullopt;
    }
}

std::string withOwnChunk(std::string png, std::string_view data) {
    return png.insert(kPngHead, pngChunk(kOwnChunk, data));
}

std::string_view ownChunkOf(std::string_view file) {
    if (!file.starts_with("\x89PNG") || file.size() < kPngHead + 8 ||
        file.substr(kPngHead + 4, 4) != kOwnChunk)
        return {};
    stbi__context reader = readerOf(file.substr(kPngHead));
    return file.substr(kPngHead + 8, stbi__get32be(&reader));
}

// stb writes 8 bits only.
std::string encodePng(const DeepImage& image) {
    std::string rows;
    for (int y = 0; y < image.size.y; ++y) {
        rows += '\0';
        for (const Rgba16 pixel : std::span(&image.at(0, y), static_cast<std::size_t>(image.size.x))) {
            for (int i = 0; i < 4; ++i) rows += bigEndian(pixel[i]).substr(2);
        }
    }
    if (rows.size() > INT_MAX) throw InputError("it is too large to be saved with 16 bits a channel");
    int length = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> packed(
        stbi_zlib_compress(reinterpret_cast<unsigned char*>(rows.data()), lengthOf(rows), &length, 8),
        std::free);
    if (!packed) throw std::bad_alloc();
    const std::string header = bigEndian(static_cast<std::size_t>(image.size.x)) +
                               bigEndian(static_cast<std::size_t>(image.size.y)) +
                               std::string{16, 6, 0, 0, 0};
    return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", header) +
           pngChunk("IDAT", {reinterpret_cast<const char*>(packed.get()), static_cast<std::size_t>(length)}) +
           pngChunk("IEND", "");
}

std::string encodePng(const Image& image) {
    std::string bytes;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data),
                                                   static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, 4, image.pixels.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return bytes;
}

}  // namespace arclight
