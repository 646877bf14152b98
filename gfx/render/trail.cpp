#include "gfx/render/trail.hpp"

#include <cmath>
#include <utility>

namespace arclight {
namespace {

/// The smallest normal half float. Below it halving is no longer exact.
constexpr float kFlushBelow = 1.0f / (1U << 14U);

/// A rebuild draws what it has gathered at this many segments, which bounds its memory.
constexpr std::size_t kSegmentsPerDraw = 100'000;
constexpr std::size_t kPendingBudget = kSegmentsPerDraw + limits::kSegmentsPerTick;

}  // namespace

bool Trail::update(const TrailState& state, const TrailBirths& births, const TargetDesc& picture,
                   const StrokeOptions& options, Toolkit& tools) {
    halfLife_ = state.halfLife;
    fade_ = state.fade;
    view_ = -state.shift * glm::vec2(picture.size) / options.canvas;
    const bool resized = picture != TargetDesc{pixels_, format_};
    pixels_ = picture.size;
    format_ = picture.format;
    if (resized || !held().leadsTo(state)) restart(state.tick, tools);
    if (!advance(state, births, options, tools)) return false;
    if (!missesLight()) return true;
    scrolls_ = true;
    restart(state.tick, tools);
    return advance(state, births, options, tools);
}

bool Trail::missesLight() const {
    const Rect seen = reach_.within(Rect::around(view_ - origin_, view_ - origin_ + glm::vec2(pixels_)));
    return !seen.empty() && seen.within(buffer_->whole()) != seen;
}

void Trail::restart(Tick tick, Toolkit& tools) {
    const glm::ivec2 slack = scrolls_ ? pixels_ / 4 + 2 : glm::ivec2(0);
    // Most of it goes on the side that the view has been moving towards.
    const glm::vec2 centred = origin_ + glm::vec2(buffer_ ? buffer_->size() - pixels_ : glm::ivec2(0)) / 2.0f;
    const glm::vec2 heading = glm::clamp(view_ - centred, -1.0f, 1.0f);
    origin_ = view_ - glm::round(glm::vec2(slack) * (0.5f - 0.375f * heading));
    buffer_.reset();
    buffer_ = tools.targets.acquire({pixels_ + slack, format_});
    reach_ = {};
    tick_ = lastBirth_ = tick - trailMemory(halfLife_);
}

bool Trail::advance(const TrailState& state, const TrailBirths& births, const StrokeOptions& options,
                    Toolkit& tools) {
    revision_ = 0;  // It stays so if a pass throws, and then the next update starts afresh.
    const double epoch = std::floor(static_cast<double>(state.tick) / halfLife_);
    const double halvings = epoch - std::exchange(epoch_, epoch);
    if (!buffer_->blank()) multiply(static_cast<float>(std::exp2(-halvings)), tools);

    const glm::vec2 pixelSize = options.canvas / glm::vec2(pixels_);
    StrokeOptions onBuffer = options;
    if (buffer_->size() != pixels_) onBuffer.canvas = glm::vec2(buffer_->size()) * pixelSize;
    const auto drawPending = [&] {
        if (origin_ != glm::vec2(0)) pending_.moveStrokes(0, {.origin = -origin_ * pixelSize}, 1);
        tools.fill.spend(pending_, onBuffer.canvas);
        reach_ = reach_.unitedWith(tools.painter.paint(pending_, *buffer_, onBuffer));
        pending_.clear(kPendingBudget);
    };
    pending_.clear(kPendingBudget);
    while (tick_ >= births.after && tick_ < std::min(state.tick, births.last())) {
        ++tick_;
        if (diedOutBy(tick_)) {
            pending_.clear(kPendingBudget);
            tools.device.clear(*buffer_);
            reach_ = {};
        }
        // What has tapered away must not come back with the next strike.
        const float tapered = taper();
        if (tapered < 1 && !pending_.strokes().empty()) drawPending();

        const std::size_t first = pending_.strokes().size();
        pending_.copyStrokes(births.list, births.bornAt(tick_));
        pending_.weighStrokes(first, weightAt(tick_));
        if (pending_.strokes().size() > first) {
            multiply(tapered, tools);
            lastBirth_ = tick_;
        }
        if (pending_.segmentsMade() >= kSegmentsPerDraw) drawPending();
    }
    drawPending();
    revision_ = state.revision;
    return tick_ == state.tick;
}

void Trail::addTo(gl::Target& target, float gain, gl::Device& device) const {
    copyLight(device, *buffer_, target, {.gain = light().gain * gain, .offset = view_ - origin_});
}

float Trail::weightAt(Tick birth) const {
    return static_cast<float>(std::exp2(static_cast<double>(birth) / halfLife_ - epoch_));
}

bool Trail::diedOutBy(Tick tick) const {
    return static_cast<double>(tick - lastBirth_) >= kTrailHalfLives * halfLife_ - kTickSlack;
}

void Trail::multiply(float gain, Toolkit& tools) {
    if (gain == 1 || buffer_->blank()) return;
    Lease scaled = tools.targets.acquire({buffer_->size(), format_});
    copyLight(tools.device, *buffer_, *scaled, {.gain = gain, .flushBelow = kFlushBelow});
    buffer_ = std::move(scaled);
}

}  // namespace arclight
