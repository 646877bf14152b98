#pragma once

#include <functional>
#include <vector>

#include "effects/kit/time/integrator.hpp"
#include "effects/modules/particles/emitter.hpp"

namespace arclight {

/// Says how many particles are born on each tick. The rate is summed in whole numbers, so that the count is
/// exact however it is keyed, and the same after a seek.
class Stream {
public:
    using EmitterAt = std::function<const Emitter&(const Time&)>;

    Stream(const EvalContext& now, const EmitterAt& emitterAt);

    /// Appends the bursts, and the stream's batches, that first show in the range.
    void addBatches(const EvalContext& now, const EmitterAt& emitterAt, TickRange range,
                    std::vector<Event>& out);

private:
    /// The fraction of the next particle that has accumulated, in units of 2^-32.
    Integrator<std::uint32_t> phases_;
};

/// Converts `rate` from particles a second to particles a tick. In a loop, the rate is rounded so that the
/// loop holds a whole number of particles.
inline double particlesPerTick(double rate, const Loop& loop) {
    return loop.fit(rate) / kTicksPerSecond;
}

}  // namespace arclight
