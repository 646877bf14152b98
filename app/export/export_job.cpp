#include "app/export/export_job.hpp"

#include <fmt/format.h>

#include "app/export/format_rules.hpp"
#include "app/export/pixels.hpp"
#include "app/export/planned_files.hpp"
#include "app/saving/sources.hpp"
#include "effects/kit/assets/files.hpp"
#include "effects/player/survey.hpp"

namespace arclight {
namespace {

/// The scene as it is exported, once none of the files that this would write is among its sources.
Scene sceneToExport(const Scene& original, const std::filesystem::path& output,
                    const std::filesystem::path& source, std::vector<std::string>& notices) {
    Scene scene = adapted(original, Destination(output), notices);
    cropArea(scene);
    const Sources sources(scene, source);
    for (const std::filesystem::path& file : plannedFiles(scene, output)) sources.protect(file);
    return scene;
}

}  // namespace

ExportJob::ExportJob(const Scene& scene, const std::filesystem::path& output, std::filesystem::path source)
    : destination_(output),
      source_(std::move(source)),
      scene_(sceneToExport(scene, output, source_, notices_)),
      clock_(scene_, scene_.exporting.fps, isAnimated(scene_, destination_)),
      outputSettings_(outputSettingsFor(scene_, destination_)),
      player_(scene_, clock_.playback()),
      area_(cropArea(scene_)) {
    requireDrawable(player_);
    const double seconds = static_cast<double>(clock_.count()) / clock_.fps();
    if (scene_.exporting.loop && isAnimated(scene_, destination_) &&
        std::abs(seconds - scene_.settings.duration) > 1e-6) {
        notices_.push_back(
            fmt::format("the loop snaps to {} whole frames, which last {:.5g} s", clock_.count(), seconds));
    }
    for (const Note& note : player_.warnings()) notices_.push_back(note.text());
    for (const std::string& notice : paletteNotices(scene_)) notices_.push_back(notice);
    staging_ = std::make_unique<Staging>(destination_.file());
    beginTake();
}

ExportJob::~ExportJob() {
    if (sink_) sink_->abort();
    if (worker_.valid()) worker_.wait();
}

void ExportJob::beginTake() {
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

void ExportJob::openSink() {
    const glm::ivec2 size = area_.size();
    if (destination_.format() == FileFormat::Mp4 && size % 2 != glm::ivec2(0)) {
        notices_.push_back(fmt::format("H.264 needs even sides, so {}x{} is padded to {}x{}", size.x, size.y,
                                       size.x + size.x % 2, size.y + size.y % 2));
    }
    const bool severalSeeds = scene_.exporting.seeds.size() > 1;
    const SinkSetup setup{
        scene_,
        clock_,
        severalSeeds ? destination_.forSeed(scene_.settings.seed) : destination_,
        size,
        area_.min,
        *staging_,
        destination_.isVideo() ? Survey(player_).sounds(clock_.ticks()) : std::vector<Sound>()};
    if (const auto next = setup.destination.file(clock_.count());
        destination_.isSequence() && std::filesystem::exists(next)) {
        notices_.push_back(fmt::format("frames from \"{}\" on are left from a longer export", toText(next)));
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

bool ExportJob::step() {
    if (!gpu_) gpu_ = std::make_unique<Gpu>();
    switch (phase_) {
        case Phase::Measuring: measureNext(); break;
        case Phase::Rendering: renderNext(); break;
        case Phase::Finishing: finishTake(); break;
        case Phase::Done: break;
    }
    return phase_ != Phase::Done;
}

const gl::Target* ExportJob::render(std::int64_t frame, const OutputSettings& outputSettings) {
    const gl::Target* drawn = gpu_->frames.render(gpu_->renderer, player_, clock_, frame, outputSettings);
    if (drawn != nullptr) ++framesDrawn_;
    return drawn;
}

void ExportJob::measureNext() {
    OutputSettings shown = outputSettings_;
    shown.hdr = false;
    shown.alpha = AlphaMode::Premultiplied;
    const gl::Target* drawn = render(frame_, shown);
    if (drawn == nullptr) return;
    const Image picture = cutOut(drawn->read(), area_, scene_.exporting.pixelSize);
    content_ = content_.unitedWith(contentOf(picture, shown.alpha));
    if (++frame_ < clock_.count()) return;

    if (content_.empty()) {
        notices_.emplace_back("no frame shows anything to fit to");
    } else {
        area_ = {area_.min + content_.min, area_.min + content_.max};
    }
    openSink();
}

void ExportJob::renderNext() {
    const auto readbackOf = [&](std::int64_t frame) -> gl::Readback& {
        return gpu_->readbacks[static_cast<std::size_t>(frame % 2)];
    };
    if (frame_ == framesStarted_ && frame_ < clock_.count()) {
        const gl::Target* drawn = render(frame_, outputSettings_);
        if (drawn == nullptr) return;
        readbackOf(frame_).start(*drawn, outputSettings_.hdr);
        ++framesStarted_;
    }
    if (!workerIsFree()) return;
    if (frame_ > 0) {
        worker_ = std::async(std::launch::async, [this, pixels = readbackOf(frame_ - 1).collect(),
                                                  last = frame_ == clock_.count()]() mutable {
            std::visit([this](auto& picture) { deliver(picture); }, pixels);
            if (last) sink_->finish();
        });
    }
    if (frame_++ == clock_.count()) phase_ = Phase::Finishing;
}

template <class Pixel>
void ExportJob::deliver(Grid<Pixel>& picture) {
    const int pixelSize = scene_.exporting.pixelSize;
    if constexpr (std::is_same_v<Pixel, Rgba8>) {
        if (mindsEdges(scene_.exporting))
            cutOff_ = std::max(cutOff_, shownAtEdges(picture, framedArea(scene_), scene_.exporting));
        // Blocks and palettes are shown unfiltered.
        const bool filtered =
            pixelSize == 1 && outputSettings_.palette.empty() && destination_.format() != FileFormat::Gif;
        if (outputSettings_.alpha == AlphaMode::Straight && filtered) bleedColor(picture);
    }
    const bool whole = pixelSize == 1 && area_ == Rect{{0, 0}, picture.size};
    sink_->add(whole ? std::move(picture) : cutOut(picture, area_, pixelSize));
}

void ExportJob::finishTake() {
    if (!workerIsFree()) return;
    std::ranges::move(sink_->notices, std::back_inserter(notices_));
    sink_.reset();
    if (++take_ >= scene_.exporting.seeds.size()) {
        if (cutOff_ >= kFaintestEdge)
            notices_.push_back(
                fmt::format("light of up to {}/255 is cut off at the frame's edge; fade it out with "
                            "--edge-fade (export.edge_fade), or enlarge the canvas",
                            cutOff_));
        commit();
        return;
    }
    scene_.settings.seed = scene_.exporting.seeds[take_].seed;
    player_.setScene(scene_, clock_.playback());
    beginTake();
}

void ExportJob::commit() {
    // Only now are all of a sheet's pages known, and a long export leaves time for the folder to change.
    const Sources sources(scene_, source_);
    for (const StagedFile& file : staging_->files()) sources.protect(file.destination);
    for (const std::filesystem::path& file : staging_->removals()) sources.protect(file);
    staging_->commit();
    phase_ = Phase::Done;
}

bool ExportJob::workerIsFree() {
    if (!worker_.valid()) return true;
    if (worker_.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) return false;
    worker_.get();
    return true;
}

float ExportJob::progress() const {
    const auto takes = std::max<std::int64_t>(std::ssize(scene_.exporting.seeds), 1);
    const std::int64_t total = clock_.count() * takes * (scene_.exporting.fit ? 2 : 1);
    return phase_ == Phase::Done
               ? 1
               : static_cast<float>(std::min(framesDrawn_, total)) / static_cast<float>(total + 1);
}

}  // namespace arclight
