#include "app/export/flash/flash_scan.hpp"

#include <glm/common.hpp>

#include "gfx/gl/context.hpp"

namespace arclight {
namespace {

constexpr float kMeasuredSide = 320;

OutputSettings measuredFinish(const Scene& scene) {
    const glm::vec2 canvas = scene.settings.canvas;
    OutputSettings outputSettings = outputSettingsOf(scene);
    outputSettings.size = glm::clamp(glm::ivec2(canvas * kMeasuredSide / std::max(canvas.x, canvas.y)),
                                     glm::ivec2(1), outputSettings.size);
    outputSettings.supersample = 1;
    outputSettings.alpha = AlphaMode::Opaque;
    return outputSettings;
}

}  // namespace

void FlashScan::start(const Scene& scene, TickRange within) {
    meters_.clear();
    first_ = next_ = end_ = tickAt(scene.exporting.time);
    player_.setScene(withoutGuides(scene), FrameClock(scene, scene.exporting.fps, true).playback());
    requireDrawable(player_);
    display_ = {};
    display_.fit(scene.settings.canvas, measuredFinish(scene));
    for (const FlashKind kind : {FlashKind::General, FlashKind::Red, FlashKind::RedHue})
        meters_.emplace_back(kind, display_.output()->picture().size());
    // A loop plays on, so its seam is measured too.
    end_ += std::max<Tick>(tickAt(scene.settings.duration + (scene.exporting.loop ? 1 : 0)), 1);
    if (within.last < end_) end_ = within.last + 1;
    first_ = next_ = std::clamp(within.first, first_, end_ - 1);
}

bool FlashScan::step(Renderer& renderer) {
    if (next_ == end_) return false;
    player_.seek(next_);
    gl::forgetErrors();
    display_.draw(renderer, player_.frame(), {});
    const Image picture = display_.output()->picture().read();
    gl::requireSuccess();  // Frames that were not drawn would pass.
    for (FlashMeter& meter : meters_) meter.add(next_, picture);
    return ++next_ < end_;
}

std::vector<FlashFailure> FlashScan::failures() const {
    std::vector<FlashFailure> all;
    for (const FlashMeter& meter : meters_) {
        for (FlashFailure failure : meter.failures()) {
            if (failure.kind == FlashKind::RedHue) failure.kind = FlashKind::Red;
            const auto covers = [&](const FlashFailure& known) {
                return known.kind == failure.kind && known.from <= failure.from && known.to >= failure.to;
            };
            if (std::ranges::none_of(all, covers)) all.push_back(failure);
        }
    }
    return all;
}

}  // namespace arclight
