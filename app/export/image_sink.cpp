#include <array>
#include <cstdlib>

#include <tinyexr.h>

#include "app/export/sink.hpp"
#include "gfx/image/codec.hpp"

namespace arclight {
namespace {

std::string encodeExr(const HdrImage& image) {
    // The format keeps channels apart, in the order of their names.
    std::array<EXRChannelInfo, 4> channels{{{"A"}, {"B"}, {"G"}, {"R"}}};
    std::array<std::vector<float>, 4> planes;
    std::array<unsigned char*, 4> starts{};
    for (std::size_t i = 0; i < planes.size(); ++i) {
        planes[i].reserve(image.pixels.size());
        for (const glm::vec4& pixel : image.pixels) planes[i].push_back(pixel[3 - static_cast<int>(i)]);
        starts[i] = reinterpret_cast<unsigned char*>(planes[i].data());
    }
    std::array<int, 4> given{};
    std::array<int, 4> stored{};
    given.fill(TINYEXR_PIXELTYPE_FLOAT);
    stored.fill(TINYEXR_PIXELTYPE_HALF);

    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = 4;
    header.channels = channels.data();
    header.pixel_types = given.data();
    header.requested_pixel_types = stored.data();
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
    EXRImage exr;
    InitEXRImage(&exr);
    exr.num_channels = 4;
    exr.images = starts.data();
    exr.width = image.size.x;
    exr.height = image.size.y;

    unsigned char* memory = nullptr;
    const std::size_t size = SaveEXRImageToMemory(&exr, &header, &memory, nullptr);
    const std::unique_ptr<unsigned char, decltype(&std::free)> owner(memory, std::free);
    if (size == 0) throw std::runtime_error("cannot encode the EXR file");
    return {reinterpret_cast<const char*>(memory), size};
}

class ImageSink final : public Sink {
public:
    explicit ImageSink(const SinkSetup& setup) : destination_(setup.destination), staging_(setup.staging) {}

    void add(gl::Pixels frame) override {
        const auto* hdr = std::get_if<HdrImage>(&frame);
        staging_.add(destination_.file(count_++))
            .write(hdr != nullptr ? encodeExr(*hdr) : encodePng(std::get<Image>(frame)));
    }

private:
    Destination destination_;
    Staging& staging_;
    std::int64_t count_ = 0;
};

}  // namespace

std::unique_ptr<Sink> makeImageSink(const SinkSetup& setup) {
    return std::make_unique<ImageSink>(setup);
}

}  // namespace arclight
