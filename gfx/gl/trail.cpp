#include "gfx/gl/trail.hpp"

#include <cmath>
#include <utility>

namespace arclight::gl {
namespace {

/// The smallest normal half float. Below it halving is no longer exact.
constexpr float kFlushBelow = 1.0f / (1U << 14U);

/// A rebuild draws what it has gathered at this many segments, which bounds its memory.
constexpr std::size_t kSegmentsPerDraw = 100'000;
constexpr std::size_t kPendingBudget = kSegmentsPerDraw + limits::kSegmentsPerTick;

}  // namespace

void Trail::update(TrailFeed& feed, Tick tick, const StrokeOptions& options, const Tools& tools) {
    halfLife_ = feed.halfLife();
    const auto memory = static_cast<Tick>(std::ceil(kTrailRebuildHalfLives * halfLife_));
    if (revision_ != feed.revision() || tick < tick_ || tick - tick_ > memory) {
        buffer_.clear();
        tick_ = lastBirth_ = tick - memory;
    }
    revision_ = 0;  // Stays so if the feed throws, and then the next update starts afresh.
    halveUntil(std::floor(static_cast<double>(tick) / halfLife_), tools);

    const auto drawPending = [&] {
        tools.painter.paint(pending_, buffer_, tools.spare, options);
        pending_.clear(kPendingBudget);
    };
    pending_.clear(kPendingBudget);
    while (tick_ < tick) {
        ++tick_;
        if (diedOutBy(tick_)) {
            pending_.clear(kPendingBudget);
            buffer_.clear();
        }
        // What has tapered away must not come back with the next strike.
        const float tapered = taper();
        if (tapered < 1 && !pending_.strokes().empty()) drawPending();

        const std::size_t first = pending_.strokes().size();
        feed.emitBornAt(tick_, pending_);
        pending_.weighStrokes(first, weightAt(tick_));
        if (pending_.strokes().size() > first) {
            multiply(tapered, tools);
            lastBirth_ = tick_;
        }
        if (pending_.segmentsMade() >= kSegmentsPerDraw) drawPending();
    }
    drawPending();
    revision_ = feed.revision();
}

float Trail::weightAt(Tick birth) const {
    return static_cast<float>(std::exp2(static_cast<double>(birth) / halfLife_ - epoch_));
}

bool Trail::diedOutBy(Tick tick) const {
    return static_cast<double>(tick - lastBirth_) >= kTrailHalfLives * halfLife_ - kTickSlack;
}

void Trail::multiply(float gain, const Tools& tools) {
    if (gain == 1 || buffer_.blank()) return;
    tools.spare.clear();
    tools.screen.copyLight(buffer_, tools.spare, {.gain = gain, .flushBelow = kFlushBelow});
    std::swap(buffer_, tools.spare);
}

void Trail::halveUntil(double epoch, const Tools& tools) {
    const double halvings = epoch - std::exchange(epoch_, epoch);
    if (!buffer_.blank()) multiply(static_cast<float>(std::exp2(-halvings)), tools);
}

}  // namespace arclight::gl
