#include "gfx/image/png_writer.hpp"

#include <algorithm>

#include <libdeflate.h>

#include "gfx/image/deflater.hpp"

namespace arclight {
namespace {

/// Above this level, files shrink by a twentieth and take twice as long.
constexpr int kPngLevel = 4;

/// Each row is stored as the steps from one pixel to the next, which PNG calls the filter Sub. For pictures
/// of light, that compresses as well as trying all five filters on each row.
std::vector<std::uint8_t> filteredRows(const Image& image) {
    constexpr std::uint8_t kSub = 1;
    const std::size_t length = static_cast<std::size_t>(image.size.x) * sizeof(Rgba8);
    std::vector<std::uint8_t> rows((1 + length) * static_cast<std::size_t>(image.size.y));
    std::uint8_t* steps = rows.data();
    for (int y = 0; y < image.size.y; ++y, steps += length) {
        const auto* row = reinterpret_cast<const std::uint8_t*>(&image.at(0, y));
        *steps++ = kSub;
        std::copy_n(row, sizeof(Rgba8), steps);
#pragma omp simd
        for (std::size_t i = sizeof(Rgba8); i < length; ++i)
            steps[i] = static_cast<std::uint8_t>(row[i] - row[i - sizeof(Rgba8)]);
    }
    return rows;
}

std::string highByteFirst(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 8U), static_cast<char>(number)};
}

void appendChunk(std::string& file, std::string_view type, std::string_view data) {
    file += highByteFirst(data.size());
    const std::size_t start = file.size();
    file.append(type).append(data);
    file += highByteFirst(libdeflate_crc32(0, &file[start], file.size() - start));
}

}  // namespace

std::string encodePngQuickly(const Image& image) {
    constexpr char kBits = 8;
    constexpr char kRgba = 6;
    std::string file = "\x89PNG\r\n\x1a\n";
    appendChunk(file, "IHDR",
                highByteFirst(static_cast<std::size_t>(image.size.x)) +
                    highByteFirst(static_cast<std::size_t>(image.size.y)) +
                    std::string{kBits, kRgba, 0, 0, 0});
    appendChunk(file, "IDAT", Deflater(kPngLevel).compress(filteredRows(image)));
    appendChunk(file, "IEND", "");
    return file;
}

}  // namespace arclight
