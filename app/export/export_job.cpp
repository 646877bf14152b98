#include "app/export/export_job.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include "app/export/pixels.hpp"
#include "app/export/sources.hpp"
#include "effects/kit/files.hpp"

namespace arclight {
namespace {

constexpr double kFastestGif = 50;

bool isAnimated(const Scene& scene, const Destination& destination) {
    return scene.exporting.sheet || destination.isSequence() || destination.isVideo();
}

void refuseMismatches(const ExportSettings& settings, const Destination& destination) {
    if (settings.sheet && (destination.format() != FileFormat::Png || destination.isSequence())) {
        throw InputError("a sheet is written to one .png name, with no %d in it; otherwise turn sheet off");
    }
    if (destination.isVideo() && destination.isSequence())
        throw InputError("only PNG and EXR names take a %d frame number");
    if (settings.loop && settings.playOnce)
        throw InputError("an animation cannot both loop and play once; turn one off");
    if (settings.sheet && settings.columns > 0 && (settings.trim || settings.powerOfTwo)) {
        throw InputError(fmt::format("columns makes an even grid, which {} would break; turn one off",
                                     settings.trim ? "trim" : "power_of_two"));
    }
    if (settings.godot != GodotVersion::None && !settings.sheet)
        throw InputError("a Godot resource needs a sheet");
    if (destination.format() == FileFormat::Mp4 && settings.alpha != AlphaMode::Opaque) {
        throw InputError("MP4 has no alpha; WebM, MOV, GIF, PNG and EXR have");
    }
}

/// Whether it makes a texture for a game, whose edges would show as a box.
bool mindsEdges(const ExportSettings& settings) {
    return settings.edgeFade == 0 && (settings.sheet || settings.alpha != AlphaMode::Opaque);
}

/// The crop without any letterbox.
Rect framedArea(const Scene& scene) {
    return cropArea(scene).within(letterbox(scene.settings.canvas, exportSize(scene)));
}

/// The scene with the settings that its format can keep.
Scene adapted(const Scene& original, const Destination& destination, std::vector<std::string>& notices) {
    Scene scene = withoutGuides(original);
    ExportSettings& settings = scene.exporting;
    refuseMismatches(settings, destination);
    if (destination.format() == FileFormat::Gif && settings.fps > kFastestGif) {
        settings.fps = kFastestGif;
        notices.emplace_back("the GIF runs at 50 fps, as browsers slow down faster ones");
    }
    if (destination.format() == FileFormat::Gif && settings.alpha != AlphaMode::Opaque &&
        !std::exchange(settings.hardEdges, true)) {
        notices.emplace_back("GIF has no partial alpha, so it gets hard edges");
    }
    if (destination.format() == FileFormat::Exr && settings.alpha == AlphaMode::Straight) {
        settings.alpha = AlphaMode::Premultiplied;
        notices.emplace_back("the EXR is premultiplied, as OpenEXR defines its colour to be");
    }
    if ((destination.format() == FileFormat::WebM || destination.format() == FileFormat::Mov) &&
        settings.alpha == AlphaMode::Premultiplied) {
        notices.emplace_back(
            "players read a video's alpha as straight, so premultiplied glow will look too dark; use "
            "straight alpha");
    }
    if (settings.playOnce) settings.repeat = false;
    if (settings.tile == Tiling::X) {
        const glm::ivec2 size = exportSize(scene);
        if (cropArea(scene).size().x != size.x || letterbox(scene.settings.canvas, size).size().x != size.x)
            notices.emplace_back(
                "a tile is the canvas's whole width, so with this crop or size its sides do not meet");
    }

    // Twice the same seed would be twice the same file.
    std::ranges::sort(settings.seeds, {}, &ExportSettings::Seed::seed);
    settings.seeds.erase(std::unique(settings.seeds.begin(), settings.seeds.end()), settings.seeds.end());
    if (!settings.seeds.empty()) scene.settings.seed = settings.seeds.front().seed;
    return scene;
}

}  // namespace

ExportJob::ExportJob(const Scene& scene, const std::filesystem::path& output, std::filesystem::path source)
    : destination_(output),
      output_(output),
      source_(std::move(source)),
      scene_(adapted(scene, destination_, notices_)),
      clock_(scene_, scene_.exporting.fps, isAnimated(scene_, destination_)),
      outputSettings_(outputSettingsOf(scene_)),
      player_(scene_, clock_.playback()),
      area_(cropArea(scene_)) {
    requireDrawable(player_);
    if (std::max(outputSettings_.size.x, outputSettings_.size.y) * outputSettings_.supersample >
        limits::kCanvasSide) {
        throw InputError(
            fmt::format("supersampled, the picture passes the limit of {} px a side", limits::kCanvasSide));
    }
    requireMemory(scene_, outputSettings_);
    if (destination_.format() == FileFormat::Exr) {
        if (outputSettings_.isPixelArt())
            notices_.emplace_back("EXR keeps the light as it is, with no palette, cut-off or hard edges");
        outputSettings_ = {outputSettings_.size, outputSettings_.supersample, outputSettings_.alpha,
                           outputSettings_.edgeFade, true};
    }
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
    if (gpu_) gpu_->history.reset();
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
    const SinkSetup setup{scene_,
                          clock_,
                          severalSeeds ? destination_.forSeed(scene_.settings.seed) : destination_,
                          size,
                          area_.min,
                          *staging_,
                          player_.sounds()};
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
    if (gpu_) gpu_->history.reset();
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
    const glm::vec2 canvas = scene_.settings.canvas;
    auto& held = gpu_->output;
    const bool fits = held && held->fits(canvas, outputSettings);
    Output& output = held && fits ? *held : held.emplace(canvas, outputSettings);
    if (!fits) gpu_->history.reset();

    const auto draw = [&](Tick shutter) {
        const Frame& drawn = player_.frame(shutter);
        gpu_->renderer.render(scene_.exporting.tile == Tiling::X ? tiler_.tiled(drawn) : drawn, output);
    };
    clock_.seek(player_, frame);
    if (!gpu_->history.catchUp(player_, output, [&] { draw(1); }, {.batch = 4})) return nullptr;
    // With history every tick is drawn, so a flash that a longer shutter held would count twice.
    draw(player_.hasHistory() ? 1 : clock_.shutterOf(frame));
    ++framesDrawn_;
    return &output.picture();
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
    sink_->add(cutOut(picture, area_, pixelSize));
}

void ExportJob::finishTake() {
    if (!workerIsFree()) return;
    std::ranges::move(sink_->notices, std::back_inserter(notices_));
    sink_.reset();
    if (++take_ >= scene_.exporting.seeds.size()) {
        constexpr int kFaintestEdge = 3;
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
    const Sources sources(scene_, source_);
    for (const StagedFile& file : staging_->files()) sources.protect(file.destination);
    // The name of a sequence is no file's.
    sources.protect(output_);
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
