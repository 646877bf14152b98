#pragma once

#include "effects/kit/value.hpp"
#include "gfx/draw/tick.hpp"

namespace arclight {

/// The way to a value in a record: its index, and inside a list then the item's and the field's.
using Address = std::vector<std::size_t>;

/// The values that a game has given one layer's parameters while it played, each from a tick on.
/// The past keeps its own, so a trail stays where it was struck.
class ParamOverrides {
public:
    /// Replaces what was set from `tick` on. What only ticks before `keepFrom` would need is forgotten.
    void set(const Address& address, Tick tick, const Value& value, Tick keepFrom);

    /// Makes each parameter's newest value hold for all time.
    void settle();

    /// Writes the newest values of the parameter at this index, those of its items included.
    void writeNewest(std::size_t param, Record& params) const;

    /// Lets go of them. Returns whether there were any.
    bool release(std::size_t param);

    void applyTo(Record& params, Tick tick) const;

    [[nodiscard]] bool empty() const { return histories_.empty(); }

private:
    struct Change {
        Tick tick = 0;
        Value value;
    };

    struct History {
        Address address;
        std::vector<Change> changes;
    };

    std::vector<History> histories_;
};

}  // namespace arclight
