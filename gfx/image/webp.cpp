#include <cstring>
#include <memory>

#include <webp/demux.h>

#include "gfx/base/error.hpp"
#include "gfx/image/metadata.hpp"
#include "gfx/image/picture_libraries.hpp"

namespace arclight {
namespace {

constexpr const char* kDamagedWebp = "the WebP file is damaged, or cut short";

WebPData asWebp(std::string_view file) {
    return {reinterpret_cast<const std::uint8_t*>(file.data()), file.size()};
}

}  // namespace

Image decodeWebp(std::string_view file, const SizeCheck& check) {
    const WebPData data = asWebp(file);
    glm::ivec2 size(0);
    if (WebPGetInfo(data.bytes, data.size, &size.x, &size.y) == 0) throw InputError(kDamagedWebp);
    check(size);

    // To this decoder, a still is an animation of one frame.
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    std::uint8_t* pixels = nullptr;
    if (int time = 0; !decoder || WebPAnimDecoderGetNext(decoder.get(), &pixels, &time) == 0)
        throw InputError(kDamagedWebp);
    Image image(size);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels, image.pixels.size() * sizeof(Rgba8));
    return image;
}

Metadata readWebpMetadata(std::string_view file) {
    const WebPData data = asWebp(file);
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> chunks(WebPDemux(&data), WebPDemuxDelete);
    if (!chunks) return {};
    const auto chunk = [&](const char* name) {
        WebPChunkIterator found{};
        if (WebPDemuxGetChunk(chunks.get(), name, 1, &found) == 0) return std::string();
        return std::string(reinterpret_cast<const char*>(found.chunk.bytes), found.chunk.size);
    };
    return {.exif = chunk("EXIF"),
            .profile = chunk("ICCP"),
            .animated = WebPDemuxGetI(chunks.get(), WEBP_FF_FRAME_COUNT) > 1};
}

}  // namespace arclight
