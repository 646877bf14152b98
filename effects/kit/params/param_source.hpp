#pragma once

#include <optional>
#include <span>

#include "effects/kit/params/schema.hpp"
#include "effects/kit/time/time.hpp"

namespace arclight {

/// Selects an effect's rows: all of them, those marked `prepared`, or those marked `integrated`.
enum class Rows { All, Prepared, Integrated };

/// Gives one layer's parameters at any time. The player implements it; effects read it through a Timeline.
class ParamSource {
public:
    /// Tells an Integrator which of its checkpoints are still valid.
    struct History {
        std::uint64_t epoch = 0;     ///< Changes whenever a past value changes.
        Tick plannedUntil = kNever;  ///< Before this tick, the integrated rows are as they were in `prepare`.
        Tick fixedUntil = kAlways;   ///< Before this tick, no value can change any more.
    };

    virtual ~ParamSource() = default;

    /// The addresses of the values that may differ from those in the layer's `params`.
    [[nodiscard]] virtual std::span<const ParamAddress> varying() const = 0;

    /// The value of `varying()[index]` at that time.
    virtual const Value& valueAt(std::size_t index, const Time& time) = 0;

    /// An upper bound on `varying()[index]` over all time. Nothing if that value is not a number.
    [[nodiscard]] virtual std::optional<double> greatest(std::size_t index) const = 0;

    /// The tick from which the preset changes none of these rows. It may be kAlways or kNever.
    [[nodiscard]] virtual Tick settledAt(Rows rows) const = 0;

    /// The first later tick at which one of these rows may have another value.
    [[nodiscard]] virtual Tick steadyUntil(Rows rows, const Time& time) const = 0;

    [[nodiscard]] virtual History history() const = 0;

    /// Names the strike whose values latched bindings give from now on, and returns the one that it replaces.
    /// With none, they follow their sources. Use a LatchScope.
    virtual std::optional<Birth> latchTo(std::optional<Birth> birth) = 0;
};

/// While it lasts, latched bindings give the values that one strike was born with.
class LatchScope {
public:
    LatchScope(ParamSource& params, std::optional<Birth> birth)
        : params_(params), outer_(params.latchTo(birth)) {}
    LatchScope(const LatchScope&) = delete;
    LatchScope& operator=(const LatchScope&) = delete;
    ~LatchScope() { params_.latchTo(outer_); }

private:
    ParamSource& params_;
    std::optional<Birth> outer_;
};

}  // namespace arclight
