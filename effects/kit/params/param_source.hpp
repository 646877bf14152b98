#pragma once

#include <span>

#include "effects/kit/params/schema.hpp"
#include "effects/kit/time/time.hpp"

namespace arclight {

/// Picks among an effect's parameters, by the marks on their rows.
enum class Rows { All, Prepared, Integrated };

/// Gives one layer's parameters at any time. The player implements it; effects read it through a Timeline.
class ParamSource {
public:
    /// What an Integrator may rely on.
    struct History {
        std::uint64_t epoch = 0;     ///< Changes whenever the past does.
        Tick plannedUntil = kNever;  ///< Before this, the integrated rows are as they were in `prepare`.
        Tick fixedUntil = kAlways;   ///< Before this, no value can change any more.
    };

    virtual ~ParamSource() = default;

    /// The values that may differ from those in the layer's `params`.
    [[nodiscard]] virtual std::span<const ParamAddress> varying() const = 0;

    /// Of the one at that index in `varying`.
    virtual const Value& valueAt(std::size_t index, const Time& time) = 0;

    /// At least as much as it ever is. Nothing unless it is a number.
    [[nodiscard]] virtual std::optional<double> greatest(std::size_t index) const = 0;

    /// The preset changes none of these rows from this tick on, which may be kAlways or kNever.
    [[nodiscard]] virtual Tick settledAt(Rows rows) const = 0;

    /// The first later tick at which one of these rows may have another value.
    [[nodiscard]] virtual Tick steadyUntil(Rows rows, const Time& time) const = 0;

    [[nodiscard]] virtual History history() const = 0;
};

}  // namespace arclight
