#include <algorithm>
#include <future>
#include <thread>

#include "app/export/sinks/sink.hpp"
#include "gfx/image/exr_writer.hpp"
#include "gfx/image/png_writer.hpp"

namespace arclight {
namespace {

/// One frame for each core, or fewer if they are so large that they would fill the memory.
std::size_t mostFramesAtOnce(const SinkSetup& setup) {
    constexpr std::size_t kMostBytes = std::size_t{256} << 20U;
    const std::size_t frameBytes =
        static_cast<std::size_t>(setup.size.x) * static_cast<std::size_t>(setup.size.y) *
        (setup.destination.format() == FileFormat::Exr ? sizeof(glm::vec4) : sizeof(Rgba8));
    return std::max<std::size_t>(
        std::min<std::size_t>(std::thread::hardware_concurrency(), kMostBytes / frameBytes), 1);
}

/// Encodes several frames side by side, each on a thread of its own.
class ImageSink final : public Sink {
public:
    explicit ImageSink(const SinkSetup& setup)
        : destination_(setup.destination), staging_(setup.staging), mostAtOnce_(mostFramesAtOnce(setup)) {}

    void add(gl::Pixels frame) override {
        const StagedFile& file = staging_.add(destination_.file(count_++));
        writing_.push_back(std::async(std::launch::async, encode, std::move(frame), std::cref(file)));
        waitUntilFewerThan(mostAtOnce_);
    }

    void finish() override { waitUntilFewerThan(1); }

private:
    static void encode(const gl::Pixels& frame, const StagedFile& file) {
        const auto* hdr = std::get_if<HdrImage>(&frame);
        file.write(hdr != nullptr ? encodeExr(*hdr) : encodePngQuickly(std::get<Image>(frame)));
    }

    /// Rethrows the failure of any frame that it waits for.
    void waitUntilFewerThan(std::size_t count) {
        while (writing_.size() >= count) {
            std::future<void> oldest = std::move(writing_.front());
            writing_.pop_front();
            oldest.get();
        }
    }

    Destination destination_;
    Staging& staging_;
    std::size_t mostAtOnce_;
    std::int64_t count_ = 0;
    /// Destroying these waits for their threads, so none writes a file after the staging has removed it.
    std::deque<std::future<void>> writing_;
};

}  // namespace

std::unique_ptr<Sink> makeImageSink(const SinkSetup& setup) {
    return std::make_unique<ImageSink>(setup);
}

}  // namespace arclight
