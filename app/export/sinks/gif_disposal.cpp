#include "app/export/sinks/gif_disposal.hpp"

#include <fstream>

namespace arclight {

void clearEveryGifFrame(const std::filesystem::path& file) {
    constexpr int kExtension = 0x21;
    constexpr int kGraphicControl = 0xf9;
    constexpr int kImage = 0x2c;
    constexpr char kRestoreWithTransparency = 0b1001;
    constexpr char kIndexThatFfmpegReserves = '\xff';

    std::fstream gif(file, std::ios::in | std::ios::out | std::ios::binary);
    gif.exceptions(std::ios::failbit | std::ios::badbit);
    const auto skip = [&](int count) { gif.seekg(count, std::ios::cur); };
    const auto paletteBytes = [](int flags) { return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0; };

    skip(10);
    skip(2 + paletteBytes(gif.get()));
    for (int block = gif.get(); block == kExtension || block == kImage; block = gif.get()) {
        if (block == kImage) {
            skip(8);
            skip(1 + paletteBytes(gif.get()));
        } else if (gif.get() == kGraphicControl) {
            const std::streamoff start = gif.tellg();
            skip(1);
            const bool namesTransparentIndex = (gif.get() & 1) != 0;
            gif.seekp(start + 1).put(kRestoreWithTransparency);
            if (!namesTransparentIndex) gif.seekp(start + 4).put(kIndexThatFfmpegReserves);
            gif.seekg(start);
        }
        for (int length = gif.get(); length > 0; length = gif.get()) gif.ignore(length);
    }
}

}  // namespace arclight
