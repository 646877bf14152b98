#pragma once

#include <limits>

#include <glm/vec2.hpp>

#include "effects/kit/input_log.hpp"
#include "effects/kit/random.hpp"
#include "effects/kit/surroundings.hpp"
#include "effects/kit/work_budget.hpp"

namespace arclight {

/// A stretch of time that repeats for ever, in both directions.
struct Loop {
    Tick start = 0;
    Tick length = 0;  ///< 0 is no loop.

    explicit operator bool() const { return length > 0; }
    [[nodiscard]] Tick end() const { return start + length; }

    /// The tick of the scene that shows at `tick`.
    [[nodiscard]] Tick wrap(Tick tick) const {
        return *this ? start + ((tick - start) % length + length) % length : tick;
    }

    /// The nearest rate, per second, that fits a whole number of cycles. It never stops a motion.
    [[nodiscard]] double fit(double rate) const {
        if (!*this || rate == 0) return rate;
        const double cycles = std::max(std::round(std::abs(rate) * secondsAt(length)), 1.0);
        return std::copysign(cycles, rate) / secondsAt(length);
    }

    bool operator==(const Loop&) const = default;
};

/// What stays the same for a layer through all of time.
struct LayerContext {
    glm::vec2 canvas{0};
    Random random;  ///< Keyed by the scene's seed and the layer's id.
    Tick start = 0;
    Tick end = std::numeric_limits<Tick>::max();
    Loop loop;

    [[nodiscard]] bool spans(Tick tick) const { return loop.wrap(tick) >= start && loop.wrap(tick) < end; }

    /// From 0 to 1: how far `tick` is through a cycle that repeats `rate` times a second, or near that in a
    /// loop.
    [[nodiscard]] float phase(Tick tick, double rate) const {
        const double cycles = secondsAt(loop.wrap(tick)) * loop.fit(rate);
        return static_cast<float>(cycles - std::floor(cycles));
    }

    /// Smooth noise in -1..1 that turns about `rate` times a second, and closes in a loop.
    [[nodiscard]] float noise(const Random& curve, Tick tick, double rate) const {
        return curve.wave(secondsAt(loop.wrap(tick)) * loop.fit(rate),
                          std::llround(loop.fit(rate) * secondsAt(loop.length)));
    }
};

class ParamOverrides;

/// Which of its strikes an effect is asked for.
enum class Strikes {
    Living,   ///< All that still glow, faded by age.
    Newborn,  ///< Those born on this tick, for a trail to keep.
    None,     ///< A trail has them; only what is redrawn every frame is wanted.
};

/// A strike that no frame has shown yet keeps at least this much of its peak, however soon it dies.
constexpr float kFlashFloor = 0.5f;

/// All that an effect may depend on, besides its parameters.
struct EvalContext {
    Tick tick;  ///< As played: it counts on through the repeats of a loop.
    Strikes strikes;
    const LayerContext& stage;
    const InputLog& input;
    WorkBudget& work;
    Tick shutter = 1;                          ///< Ticks since the frame before.
    Surroundings* surroundings = nullptr;      ///< Only for an effect that `follows`.
    const ParamOverrides* steering = nullptr;  ///< Already applied to the parameters that an effect is given.
    bool impactsOnly = false;                  ///< A game is listening, so geometry may be left out.

    [[nodiscard]] bool mayStrikeOn(Tick birth) const { return stage.spans(birth) && birth < input.stoppedAt; }
};

}  // namespace arclight
