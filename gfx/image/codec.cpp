#include "gfx/image/codec.hpp"

#include <climits>
#include <cstring>
#include <memory>
#include <new>

#include <fmt/core.h>

#include "gfx/draw/error.hpp"
#include "gfx/draw/limits.hpp"

// Static, so that a game which links its own stb does not clash with ours.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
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

template <class Pixel, class Load>
Grid<Pixel> decode(std::string_view bytes, Load load) {
    readImageHeader(bytes);
    stbi__g_failure_reason = nullptr;
    glm::ivec2 size(0);
    const std::unique_ptr<void, decltype(&stbi_image_free)> pixels(
        load(dataOf(bytes), lengthOf(bytes), &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!pixels || size.x == 0 || size.y == 0) {
        const std::string_view reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "";
        if (reason.find("supported") != std::string_view::npos)
            throw InputError(fmt::format("{}; save it as a PNG", reason));
        throw InputError(
            fmt::format("it is damaged, or not a PNG, JPEG, BMP, TGA or GIF image ({})", reason));
    }
    Grid<Pixel> image(size);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Pixel));
    return image;
}

}  // namespace

ImageHeader readImageHeader(std::string_view bytes) {
    constexpr std::size_t kTgaDescriptor = 17;
    constexpr int kTgaRightToLeft = 0x10;
    glm::ivec2 size(0);
    if (stbi_info_from_memory(dataOf(bytes), lengthOf(bytes), &size.x, &size.y, nullptr) == 0) return {};
    size.y = size.y == INT_MIN ? INT_MAX : std::abs(size.y);  // A BMP's is negative if its top row is first.
    if (size.x < 0 || size.x > limits::kImageSide || size.y > limits::kImageSide) {
        throw InputError(
            fmt::format("the image is {}x{}; the limit is {} px a side", size.x, size.y, limits::kImageSide));
    }
    stbi__context reader = readerOf(bytes);
    const bool tga = bytes.size() > kTgaDescriptor && stbi__tga_test(&reader) != 0;
    return {size, stbi_is_16_bit_from_memory(dataOf(bytes), lengthOf(bytes)) != 0,
            tga && (bytes[kTgaDescriptor] & kTgaRightToLeft) != 0};
}

// stb's public call would decode every frame, and a small file can hold gigabytes of them.
bool isAnimatedGif(std::string_view bytes) {
    stbi__context reader = readerOf(bytes);
    if (stbi__gif_test(&reader) == 0) return false;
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
    return decode<Rgba8>(bytes, stbi_load_from_memory);
}

DeepImage decodeDeepImage(std::string_view bytes) {
    return decode<Rgba16>(bytes, stbi_load_16_from_memory);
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
