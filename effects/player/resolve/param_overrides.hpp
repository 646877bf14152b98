#pragma once

#include "effects/kit/params/value.hpp"
#include "effects/kit/time/time.hpp"

namespace arclight {

/// The values that a game has given one parameter while it played, each from a tick on. The past keeps its
/// own, so a trail stays where it was struck.
class ParamOverrides {
public:
    /// What shows follows from `tick` on, and events and trails from `openTick`, the first not yet seen.
    /// With no value, the preset has it back.
    void set(std::optional<Value> value, Tick tick, Tick openTick);

    /// Makes the newest value hold for all time.
    void settle();

    /// Null while the value is the preset's.
    [[nodiscard]] const Value* at(const Time& time) const;

    /// The first tick after `tick` from which the past has another value.
    [[nodiscard]] Tick nextChange(Tick tick) const;

    [[nodiscard]] bool empty() const { return changes_.empty(); }
    [[nodiscard]] const Value* newest() const { return empty() ? nullptr : changes_.back().held(); }
    /// When the first was set.
    [[nodiscard]] Tick since() const { return since_; }
    /// Of all the numbers that have been set.
    [[nodiscard]] double greatest() const { return greatest_; }

private:
    struct Change {
        Tick tick = 0;
        Tick openTick = 0;
        std::optional<Value> value;

        [[nodiscard]] const Value* held() const { return value ? &*value : nullptr; }
    };

    std::vector<Change> changes_;
    Tick since_ = kNever;
    double greatest_ = std::numeric_limits<double>::lowest();
};

}  // namespace arclight
