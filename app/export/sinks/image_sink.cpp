#include "app/export/sinks/sink.hpp"
#include "gfx/image/codec.hpp"
#include "gfx/image/exr.hpp"

namespace arclight {
namespace {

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
