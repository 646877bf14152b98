// TinyEXR can write these files too, but only through zlib at a fixed level, which takes several times as
// long.
#include "gfx/image/exr_writer.hpp"

#include <algorithm>

#include <glm/gtc/packing.hpp>

#include "gfx/image/deflater.hpp"
#include "gfx/image/exr_attributes.hpp"

namespace arclight {
namespace {

/// At this level, files are a few percent larger than zlib makes them, and at worst nearly a tenth.
constexpr int kExrLevel = 4;
constexpr int kRowsInBlock = 16;

std::string exrHeader(glm::ivec2 size) {
    constexpr int kMagic = 20000630;
    constexpr int kVersion = 2;
    constexpr int kHalfFloat = 1;
    constexpr char kZip = 3;

    std::string channels;
    for (const char name : {'A', 'B', 'G', 'R'})
        channels += std::string{name, '\0'} + storedNumbers(kHalfFloat, 0, 1, 1);
    const std::string window = storedNumbers(0, 0, size.x - 1, size.y - 1);
    return storedNumbers(kMagic, kVersion) + exrAttribute("channels", "chlist", channels + '\0') +
           exrAttribute("compression", "compression", storedNumbers(kZip)) +
           exrAttribute("dataWindow", "box2i", window) + exrAttribute("displayWindow", "box2i", window) +
           defaultExrAttributes() + exrAttribute("software", "string", kOwnExrSoftware) + '\0';
}

/// The block of rows that starts at `top`. Each row keeps its channels apart, in the order of their names.
std::vector<std::uint16_t> halvesOf(const HdrImage& image, int top) {
    const int bottom = std::min(top + kRowsInBlock, image.size.y);
    std::vector<std::uint16_t> halves(4 * static_cast<std::size_t>(image.size.x * (bottom - top)));
    auto next = halves.begin();
    for (int y = top; y < bottom; ++y) {
        for (int channel = 3; channel >= 0; --channel) {
            for (int x = 0; x < image.size.x; ++x) *next++ = glm::packHalf1x16(image.at(x, y)[channel]);
        }
    }
    return halves;
}

/// What ZIP compression deflates: all the low bytes and then all the high ones, each as its step from the
/// last.
std::vector<std::uint8_t> stepsOf(std::span<const std::uint16_t> halves) {
    constexpr std::uint8_t kNoStep = 128;
    std::vector<std::uint8_t> steps(2 * halves.size());
    auto next = steps.begin();
    std::uint8_t last = kNoStep;
    for (const unsigned shift : {0U, 8U}) {
        for (const std::uint16_t half : halves) {
            const auto byte = static_cast<std::uint8_t>(half >> shift);
            *next++ = static_cast<std::uint8_t>(byte - last + kNoStep);
            last = byte;
        }
    }
    return steps;
}

}  // namespace

std::string encodeExr(const HdrImage& image) {
    std::string file = exrHeader(image.size);
    // A table of where each block starts follows the header.
    std::size_t entry = file.size();
    const auto blocks = static_cast<std::size_t>((image.size.y + kRowsInBlock - 1) / kRowsInBlock);
    file.append(blocks * sizeof(std::uint64_t), '\0');

    Deflater deflater(kExrLevel);
    for (int top = 0; top < image.size.y; top += kRowsInBlock) {
        const std::vector<std::uint16_t> halves = halvesOf(image, top);
        const std::string_view plain(reinterpret_cast<const char*>(halves.data()), 2 * halves.size());
        const std::string packed = deflater.compress(stepsOf(halves));
        // A reader takes a block for a plain one unless it is shorter than that.
        const std::string_view block = packed.size() < plain.size() ? packed : plain;
        entry += storedNumbers(std::uint64_t{file.size()}).copy(&file[entry], sizeof(std::uint64_t));
        (file += storedNumbers(top, static_cast<int>(block.size()))) += block;
    }
    return file;
}

}  // namespace arclight
