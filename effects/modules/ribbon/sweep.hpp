#pragma once

#include <functional>
#include <vector>

#include "effects/kit/context.hpp"

namespace arclight {

/// Where a ribbon's line was at one time, on today's canvas.
struct Blade {
    glm::vec2 from{0};
    glm::vec2 to{0};
    float width = 0;     ///< Above 0, the ribbon is a band along the way of `from`.
    float age = 0;       ///< In ticks.
    bool jumps = false;  ///< It did not sweep from the one before it to here.
};

/// Samples the way that a blade has come, closely where it bends and once a tick elsewhere. Reuse one to keep
/// its memory.
class Sweep {
public:
    using BladeAt = std::function<Blade(const Time&)>;
    /// A tick is halved at most this many times.
    static constexpr int kMostHalvings = 7;
    static constexpr double kPartsOfTick = 1 << kMostHalvings;

    /// Returns the blades of the last `life` ticks, oldest first. Straight lines between them stray from the
    /// true way by about `tolerance` at most.
    std::span<Blade> trace(const EvalContext& now, double life, float tolerance, const BladeAt& bladeAt);

    /// Leaves out the blades that lie within `stride` of the one before, where the way runs straight on.
    static std::span<Blade> thinned(std::span<Blade> blades, float stride, float tolerance);

private:
    /// One repeat of a loop, or all of time. Its times are in ticks.
    struct Stretch {
        const EvalContext& now;
        const BladeAt& bladeAt;
        Tick repeat;
        float tolerance;
        float longestStep;

        [[nodiscard]] Blade at(double time) const;
    };

    void addStretch(const Stretch& stretch, double first, double last);
    /// Cuts off all that is older than `life` ticks.
    std::span<Blade> youngerThan(float life);
    /// Adds the blades after the last one, up to `end`. `stride` is how far the blade moves in this tick.
    void refine(const Stretch& stretch, const Blade& end, float stride, int halvings);

    std::vector<Blade> ticks_;
    std::vector<Blade> blades_;
};

}  // namespace arclight
