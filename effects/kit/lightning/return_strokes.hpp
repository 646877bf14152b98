#pragma once

#include <span>

#include "effects/kit/params/params.hpp"
#include "effects/kit/time/events.hpp"

namespace arclight {

/// The parameters of a strike that flashes several times. The first stroke lights the whole tree, and the
/// restrikes light only the trunk.
struct ReturnStrokes {
    float count = 1;
    double gap = 0.062;
    float restrikeStrength = 0.5f;
    float overshoot = 0;
    double branchLife = 0;  ///< 0 means that branches last as long as the trunk.

    /// The most ticks from the first stroke to the last.
    [[nodiscard]] Tick longest() const { return tickAt(1.5 * gap * (1.5 * count + 1)); }

    /// Visits the restrikes that follow `event`, which is the first stroke.
    template <class Visit>
    void forEachRestrike(Event event, Visit visit) const {
        Random random = event.seed;
        const float mean = (count - 1) * (0.5f + random.unit());
        const auto restrikes = static_cast<std::uint32_t>(mean + random.unit());
        const Tick first = event.tick;
        double time = 0;
        event.kind = EventKind::Restrike;
        event.hold = 0;
        for (event.part = 1; event.part <= restrikes; ++event.part) {
            time += gap * (0.5 + random.unit());
            event.strength = 0.7f + 0.6f * random.unit();
            event.tick = first + std::llround(time * kTicksPerSecond);
            visit(event);
        }
    }

    [[nodiscard]] float strengthOf(const Event& event) const {
        return event.kind == EventKind::Restrike ? restrikeStrength * event.strength : 1;
    }

    // The brightness of the trunk and of the branches. `flashes` are those of one strike, oldest first.
    [[nodiscard]] float trunkGlow(std::span<const Flash> flashes) const;
    [[nodiscard]] float branchGlow(std::span<const Flash> flashes) const;
};

Params<ReturnStrokes> returnStrokeParams() noexcept;

}  // namespace arclight
