#pragma once

#include "effects/kit/time/input_log.hpp"
#include "effects/kit/time/pace.hpp"

namespace arclight {

/// The InputLog as one layer sees it. Every tick here is on that layer's own clock.
class LayerInput {
public:
    /// With no log, nobody has clicked, pointed or stopped anything.
    LayerInput() = default;
    LayerInput(const InputLog& log, const Pace& pace) : log_(&log), pace_(pace) {}

    /// The clicks that fire in the range. Ask `tickOf` when each does.
    [[nodiscard]] std::span<const InputLog::Click> clicksIn(TickRange range) const {
        if (log_ == nullptr) return {};
        return log_->clicksIn(
            {pace_.realTick(range.first - 1) + 1, std::min(pace_.realTick(range.last), log_->stoppedAt - 1)});
    }
    [[nodiscard]] Tick tickOf(const InputLog::Click& click) const { return pace_.firstIn(click.tick); }

    // See InputLog for these.
    [[nodiscard]] Tick stoppedAt() const { return log_ != nullptr ? pace_.firstIn(log_->stoppedAt) : kNever; }
    [[nodiscard]] float presenceAt(Tick tick) const {
        return log_ != nullptr ? log_->presenceAt(pace_.realTick(tick)) : 1;
    }
    [[nodiscard]] std::optional<glm::vec2> pointerAt(Tick tick) const {
        return log_ != nullptr ? log_->pointerAt(pace_.realTick(tick)) : std::nullopt;
    }
    [[nodiscard]] bool hasWoken(std::uint64_t layer, Tick tick) const {
        return log_ != nullptr && log_->hasWoken(layer, pace_.realTick(tick));
    }

private:
    const InputLog* log_ = nullptr;
    Pace pace_;
};

}  // namespace arclight
