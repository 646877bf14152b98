#pragma once

#include "effects/kit/params/value.hpp"
#include "effects/kit/time/time.hpp"

namespace arclight {

/// The history of the values that a game has given one parameter, each from a given tick on. Past ticks keep
/// their old values, so a trail stays where it was struck.
class ParamOverrides {
public:
    /// When a value is set.
    struct Moment {
        Tick tick = 0;  ///< The picture follows the value from this tick on.
        /// Events and trails follow it from this one, the first that has not been drawn or reported.
        Tick openTick = 0;
        std::uint64_t clicks = 0;  ///< How many clicks came before it. Their latches do not follow it.
        float fraction = 0;        ///< How far `tick` had gone. Only OverrideView::Smooth looks at it.

        [[nodiscard]] double exact() const { return static_cast<double>(tick) + fraction; }
    };

    /// Sets a new value. With no value, the preset's value applies again.
    void set(std::optional<Value> value, const Moment& moment);

    /// Makes the newest value hold for all time.
    void settle();

    /// The override at that time. Null if the preset's value applies. `click` is for OverrideView::Latched.
    [[nodiscard]] const Value* at(const Time& time, std::uint64_t click) const;

    /// The override at that time, on a smooth curve through those that have been set. Nothing unless it lies
    /// between two numbers or points. With a `period`, numbers that are that far apart are the same.
    [[nodiscard]] std::optional<Value> smoothAt(double time, double period) const;

    /// The first tick after `tick` on which the value changes, as OverrideView::Past sees it.
    [[nodiscard]] Tick nextChange(Tick tick) const;

    [[nodiscard]] bool empty() const { return changes_.empty(); }
    /// Whether it gives the same at every tick, and for every click.
    [[nodiscard]] bool steady() const {
        return empty() || (changes_.back().openTick == kAlways && changes_.back().clicks == 0);
    }
    [[nodiscard]] const Value* newest() const { return empty() ? nullptr : changes_.back().held(); }
    /// The `openTick` of the first override, or kNever if there has been none.
    [[nodiscard]] Tick since() const { return since_; }
    /// The greatest number that has ever been set.
    [[nodiscard]] double greatest() const { return greatest_; }

private:
    struct Change : Moment {
        std::optional<Value> value;

        [[nodiscard]] const Value* held() const { return value ? &*value : nullptr; }
    };

    std::vector<Change> changes_;
    Tick since_ = kNever;
    double greatest_ = std::numeric_limits<double>::lowest();
};

}  // namespace arclight
