#pragma once

#include "effects/modules/ribbon/sweep.hpp"

namespace arclight {

/// Remembers the blades that a sweep has sampled, as the next frame asks for nearly all of them again.
class BladeCache {
public:
    /// Forgets what has changed since the last call, and what is more than `life` ticks old.
    void update(const EvalContext& now, double life);

    /// Gives `work(time)`, which is called only if it must be.
    template <class Work>
    Blade at(const Time& time, Work work) {
        // Any other time is one frame's own, and will not come again.
        const double parts = time.fraction * Sweep::kPartsOfTick;
        if (parts != std::floor(parts) || entries_.size() == kMostEntries) return work(time);
        const Entry* found = seek(time);
        if (found != nullptr) return found->blade;
        return entries_.insert(entries_.begin() + next_, {time.exact(), time.repeat, work(time)})->blade;
    }

private:
    static constexpr std::size_t kMostEntries = 256;

    struct Entry {
        double time = 0;
        Tick repeat = 0;  ///< A loop's seam is both the end of one repeat and the start of the next.
        Blade blade;
    };

    /// Moves `next_` to where that time's entry belongs, and returns the entry if it is there.
    const Entry* seek(const Time& time);

    std::vector<Entry> entries_;  ///< In order of time.
    std::ptrdiff_t next_ = 0;
    std::uint64_t revision_ = 0;
    LayerContext layer_;
};

}  // namespace arclight
