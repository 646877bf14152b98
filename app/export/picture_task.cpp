#include <future>

#include <fmt/format.h>

#include "app/export/export_task.hpp"
#include "app/export/format_rules.hpp"
#include "app/export/frame_renderer.hpp"
#include "app/export/outline_meter.hpp"
#include "app/export/pixels.hpp"
#include "app/export/sinks/sink.hpp"
#include "effects/player/survey.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

/// While one frame renders, the frame before it is read back and the frame before that is encoded.
class PictureTask final : public ExportTask {
public:
    explicit PictureTask(const ExportOrder& order)
        : destination_(order.file),
          scene_(adapted(order.scene, destination_, notices)),
          outline_(scene_),
          clock_(scene_, scene_.exporting.fps, isAnimated(scene_, destination_)),
          outputSettings_(outputSettingsFor(scene_, destination_)),
          player_(scene_, clock_.playback()) {
        requireDrawable(player_);
        for (const Note& note : player_.warnings()) notices.emplace_back(note.text());
        for (const std::string& notice : paletteNotices(scene_)) notices.emplace_back(notice);
    }

    ~PictureTask() override {
        if (sink_) sink_->abort();
        if (worker_.valid()) worker_.wait();
    }

    void begin(Staging& staging) override {
        staging_ = &staging;
        beginTake();
    }

    bool draw(Renderer& renderer) override {
        if (!gpu_) gpu_ = std::make_unique<Gpu>();
        switch (phase_) {
            case Phase::Measuring: measureNext(renderer); break;
            case Phase::Rendering: renderNext(renderer); break;
            case Phase::Encoding: beginNextTake(); break;
        }
        if (phase_ == Phase::Encoding && take_ + 1 >= takeCount()) gpu_.reset();
        return gpu_ != nullptr;
    }

    bool finish(std::chrono::milliseconds patience) override {
        if (!closeSink(patience)) return false;
        if (std::optional<Notice> box = outline_.notice()) notices.push_back(std::move(*box));
        return true;
    }

    [[nodiscard]] float progress() const override {
        const auto total = static_cast<float>(clock_.count() * takeCount() * (scene_.exporting.fit ? 2 : 1));
        return std::min(static_cast<float>(framesDrawn_) / total, 1.0f);
    }

private:
    enum class Phase { Measuring, Rendering, Encoding };

    struct Gpu {
        FrameRenderer frames;
        std::array<gl::Readback, 2> readbacks;
    };

    static constexpr std::chrono::milliseconds kBrief{20};

    /// There is one take for each seed.
    [[nodiscard]] std::int64_t takeCount() const {
        return std::max<std::int64_t>(std::ssize(scene_.exporting.seeds), 1);
    }

    void beginTake() {
        if (scene_.exporting.playOnce) {
            clock_ = FrameClock(scene_, scene_.exporting.fps, isAnimated(scene_, destination_));
            clock_.playOnce(player_);
        }
        frame_ = 0;
        area_ = cropArea(scene_);
        content_ = {};
        if (gpu_) gpu_->frames.restart();
        phase_ = Phase::Measuring;
        if (!scene_.exporting.fit) openSink();
    }

    void beginNextTake() {
        if (!closeSink(kBrief)) return;
        scene_.settings.seed = scene_.exporting.seeds[static_cast<std::size_t>(++take_)].seed;
        player_.setScene(scene_, clock_.playback());
        beginTake();
    }

    void openSink() {
        if (std::optional<Notice> padded = paddingNotice(scene_, destination_, area_.size()))
            notices.push_back(std::move(*padded));
        const SinkSetup setup{
            scene_,
            clock_,
            takeCount() > 1 ? destination_.forSeed(scene_.settings.seed) : destination_,
            area_.size(),
            area_.min,
            *staging_,
            destination_.isVideo() ? Survey(player_).sounds(clock_.ticks()) : std::vector<Sound>()};
        if (const auto next = setup.destination.file(clock_.count());
            destination_.isSequence() && std::filesystem::exists(next)) {
            notices.emplace_back(
                fmt::format("frames from \"{}\" on are left from a longer export", toText(next)));
        }
        if (scene_.exporting.sheet) {
            sink_ = makeSheetSink(setup);
        } else if (destination_.format() == FileFormat::Gif) {
            sink_ = makeGifSink(setup);
        } else {
            sink_ = destination_.isVideo() ? makeVideoSink(setup) : makeImageSink(setup);
        }
        frame_ = framesStarted_ = 0;
        if (gpu_) gpu_->frames.restart();
        phase_ = Phase::Rendering;
    }

    /// Returns false if the sink is still at work.
    bool closeSink(std::chrono::milliseconds patience) {
        if (!workerIsFree(patience)) return false;
        notices.insert(notices.end(), sink_->notices.begin(), sink_->notices.end());
        sink_.reset();
        return true;
    }

    /// Returns null if the frame is not finished; call again for the same frame.
    const gl::Target* render(Renderer& renderer, const OutputSettings& outputSettings) {
        const gl::Target* drawn = gpu_->frames.render(renderer, player_, clock_, frame_, outputSettings);
        if (drawn != nullptr) ++framesDrawn_;
        return drawn;
    }

    void measureNext(Renderer& renderer) {
        OutputSettings shown = outputSettings_;
        shown.hdr = false;
        shown.alpha = AlphaMode::Premultiplied;
        const gl::Target* drawn = render(renderer, shown);
        if (drawn == nullptr) return;
        const Image picture = cutOut(drawn->read(), area_, scene_.exporting.pixelSize);
        content_ = content_.unitedWith(contentOf(picture, shown.alpha));
        if (++frame_ < clock_.count()) return;

        if (content_.empty()) {
            notices.emplace_back("no frame shows anything to fit to");
        } else {
            area_ = {area_.min + content_.min, area_.min + content_.max};
        }
        openSink();
    }

    void renderNext(Renderer& renderer) {
        const auto readbackOf = [&](std::int64_t frame) -> gl::Readback& {
            return gpu_->readbacks[static_cast<std::size_t>(frame % 2)];
        };
        if (frame_ == framesStarted_ && frame_ < clock_.count()) {
            const gl::Target* drawn = render(renderer, outputSettings_);
            if (drawn == nullptr) return;
            readbackOf(frame_).start(*drawn, outputSettings_.hdr);
            ++framesStarted_;
        }
        if (!workerIsFree(kBrief)) return;
        if (frame_ > 0) {
            worker_ = std::async(std::launch::async, [this, pixels = readbackOf(frame_ - 1).collect(),
                                                      last = frame_ == clock_.count()]() mutable {
                std::visit([this](auto& picture) { this->deliver(picture); }, pixels);
                if (last) sink_->finish();
            });
        }
        if (frame_++ == clock_.count()) phase_ = Phase::Encoding;
    }

    /// Crops a frame and passes it to the sink. Runs on the worker thread.
    template <class Pixel>
    void deliver(Grid<Pixel>& picture) {
        const int pixelSize = scene_.exporting.pixelSize;
        if constexpr (std::is_same_v<Pixel, Rgba8>) {
            outline_.add(picture);
            // Blocks, palettes and cleaned pixels are shown unfiltered.
            const bool filtered = pixelSize == 1 && outputSettings_.palette.empty() &&
                                  !outputSettings_.cleansPixels && destination_.format() != FileFormat::Gif;
            if (outputSettings_.alpha == AlphaMode::Straight && filtered) bleedColor(picture);
        }
        const bool whole = pixelSize == 1 && area_ == Rect{{0, 0}, picture.size};
        sink_->add(whole ? std::move(picture) : cutOut(picture, area_, pixelSize));
    }

    /// Rethrows anything that the worker threw.
    bool workerIsFree(std::chrono::milliseconds patience) {
        if (!worker_.valid()) return true;
        if (worker_.wait_for(patience) != std::future_status::ready) return false;
        worker_.get();
        return true;
    }

    Destination destination_;
    Scene scene_;
    OutlineMeter outline_;
    FrameClock clock_;
    OutputSettings outputSettings_;
    Player player_;
    Rect area_;
    Rect content_;

    Phase phase_ = Phase::Rendering;
    std::int64_t take_ = 0;
    std::int64_t frame_ = 0;
    std::int64_t framesStarted_ = 0;  ///< Ahead of `frame_` while a frame waits for the worker.
    std::int64_t framesDrawn_ = 0;    ///< The total over all phases and takes.
    std::unique_ptr<Gpu> gpu_;
    Staging* staging_ = nullptr;
    std::unique_ptr<Sink> sink_;
    std::future<void> worker_;
};

}  // namespace

std::unique_ptr<ExportTask> makePictureTask(const ExportOrder& order) {
    return std::make_unique<PictureTask>(order);
}

}  // namespace arclight
