#pragma once

#include "effects/player/resolve/resolver.hpp"

namespace arclight {

/// One layer's parameters in one play, as its effect reads them: on its own clock.
class LayerParams final : public ParamSource {
public:
    enum class Use {
        Playing,
        Preparing,  ///< A game's overrides are seen only where a prepared row reads them.
        /// No value varies. The effect was prepared before an edit, so its lists may not match the scene's.
        Frozen,
    };

    LayerParams(Resolver& resolver, std::size_t layer, const Play& play, WorkBudget& work, Use use)
        : resolver_(resolver),
          slots_(resolver.layout_->layers[layer]),
          layer_(layer),
          play_(play),
          pace_(resolver.clocks().paceOf(layer, play)),
          work_(work),
          use_(use) {}

    [[nodiscard]] std::span<const ParamAddress> varying() const override;
    const Value& valueAt(std::size_t index, const Time& time) override;
    [[nodiscard]] std::optional<double> greatest(std::size_t index) const override;
    [[nodiscard]] Tick settledAt(Rows rows) const override;
    [[nodiscard]] Tick steadyUntil(Rows rows, const Time& time) const override;
    /// Like `settledAt`, for any channels.
    [[nodiscard]] Tick settledAt(std::span<const std::size_t> upstream) const;
    [[nodiscard]] History history() const override;
    std::optional<Birth> latchTo(std::optional<Birth> birth) override {
        if (!latches()) return std::nullopt;
        if (birth) realBirth_ = inRealTime(*birth);
        return std::exchange(birth_, birth);
    }

    /// Whether its strikes may each have values of their own. Those of a triggered play all have the play's.
    [[nodiscard]] bool latches() const { return slots_.channels.latches && play_.empty(); }
    [[nodiscard]] Query queryAt(const Time& time) const {
        return {pace_.toReal(time), play_, work_, birth_ ? &realBirth_ : nullptr};
    }
    [[nodiscard]] Birth inRealTime(const Birth& birth) const {
        const Time time = pace_.toReal({birth.tick});
        return {time.tick, birth.click, time.fraction};
    }

private:
    [[nodiscard]] double greatestIn(std::size_t slot) const;

    Resolver& resolver_;
    const Resolver::LayerSlots& slots_;
    std::size_t layer_;
    const Play& play_;
    Pace pace_;
    WorkBudget& work_;
    Use use_;
    std::optional<Birth> birth_;
    Birth realBirth_;
};

}  // namespace arclight
