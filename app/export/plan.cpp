#include "app/export/plan.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include "effects/scene/palette_file.hpp"
#include "gfx/render/surface.hpp"

namespace arclight {
namespace {

bool showsAnything(const Frame& frame) {
    return std::ranges::any_of(frame.layers, [](const LayerFrame& layer) {
        const auto lit = [](const Stroke& stroke) { return stroke.look.brightness > 0; };
        const auto seen = [](const Sprite& sprite) { return sprite.opacity > 0; };
        return layer.seen && layer.opacity > 0 &&
               (!layer.list.swaths().empty() || std::ranges::any_of(layer.list.strokes(), lit) ||
                std::ranges::any_of(layer.list.sprites(), seen));
    });
}

}  // namespace

FrameClock::FrameClock(const Scene& scene, double fps, bool animated)
    : start_(scene.exporting.time),
      fps_(fps),
      animated_(animated),
      count_(std::max<std::int64_t>(std::llround(scene.settings.duration * fps), 1)),
      playback_{.preroll = scene.exporting.loop ? 0 : tickAt(scene.exporting.preroll)} {
    if (scene.exporting.loop) {
        playback_.loop = {
            tickAt(start_),
            std::max<Tick>(std::llround(static_cast<double>(count_) / fps * kTicksPerSecond), 1)};
    }
    if (animated) return;
    count_ = 1;
    if (start_ == 0) start_ = scene.settings.poster;
}

void FrameClock::playOnce(Player& player) {
    if (!animated_) return;
    player.stopAt(tickOf(count_));
    std::int64_t last = count_;
    for (seek(player, last); !player.dark(shutterOf(last)); seek(player, ++last)) {
        if (secondsOf(last - count_) - start_ > limits::kSeconds)
            throw InputError(
                fmt::format("export.play_once: it has not faded within the limit of {} s", limits::kSeconds));
    }
    // It may have been dark for a while already.
    for (; last > 0; --last) {
        seek(player, last - 1);
        if (showsAnything(player.frame(shutterOf(last - 1))) || showsAnything(player.geometry())) break;
    }
    count_ = last + 1;
}

void FrameClock::seek(Player& player, std::int64_t frame) const {
    player.seek(tickOf(frame), fractionAt(secondsOf(frame)));
}

void FrameClock::seekWithin(Player& player, std::int64_t frame, double part, Tick later) const {
    const double length = animated_ ? secondsOf(frame + 1) - secondsOf(frame) : 1 / fps_;
    const double seconds = secondsOf(frame) + std::min(part * length, length - secondsAt(1) / 100);
    player.seek(playback_.loop.start + tickAt(seconds) + later, fractionAt(seconds));
}

double FrameClock::secondsOf(std::int64_t frame) const {
    const Loop& loop = playback_.loop;
    if (!loop) return start_ + static_cast<double>(frame) / fps_;
    if (!animated_) return start_ - secondsAt(loop.start);
    // Not every count of frames is whole ticks, so a loop spreads its frames over its own length.
    return secondsAt(loop.length * frame) / static_cast<double>(count_);
}

Tick FrameClock::tickOf(std::int64_t frame) const {
    return playback_.loop.start + tickAt(secondsOf(frame));
}

Tick FrameClock::shutterOf(std::int64_t frame, double blurred) const {
    if (!animated_ || (frame == 0 && !playback_.loop)) return 1;
    const auto unseen = static_cast<double>(tickOf(frame) - tickOf(frame - 1)) * (1 - blurred);
    return std::max<Tick>(std::llround(std::ceil(unseen)), 1);
}

Rect cropArea(const Scene& scene) {
    const ExportSettings& settings = scene.exporting;
    const glm::ivec2 size = exportSize(scene);
    if (settings.crop == glm::ivec2(0) && settings.cropAt == glm::ivec2(0)) return {{0, 0}, size};

    const glm::vec2 canvas = scene.settings.canvas;
    const float scale =
        std::min(static_cast<float>(size.x) / canvas.x, static_cast<float>(size.y) / canvas.y);
    const auto inPixels = [&](glm::vec2 point) {
        return glm::ivec2(
            glm::round((glm::min(point, canvas) - canvas / 2.0f) * scale + glm::vec2(size) / 2.0f));
    };
    const glm::ivec2 corner =
        settings.crop == glm::ivec2(0) ? scene.settings.canvas : settings.cropAt + settings.crop;
    const Rect area{inPixels(settings.cropAt), inPixels(corner)};
    if (area.empty()) throw InputError("export.crop: it keeps nothing of the canvas");
    return area;
}

void requireMemory(const Scene& scene, const OutputSettings& outputSettings) {
    const auto trails = std::ranges::count_if(
        scene.layers, [](const Layer& layer) { return layer.settings.enabled && layer.trailed(); });
    requireTargetMemory(
        letterbox(scene.settings.canvas, outputSettings.size).size() * outputSettings.supersample,
        static_cast<std::size_t>(trails));
}

std::vector<std::string> paletteNotices(const Scene& scene) {
    Assets assets = scene.assets();
    if (!namesTextPalette(scene.exporting.paletteImage)) assets.image(scene.exporting.paletteImage);
    return assets.takeWarnings();
}

}  // namespace arclight
