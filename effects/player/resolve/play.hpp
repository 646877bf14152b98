#pragma once

#include <array>
#include <optional>
#include <span>

#include <glm/vec2.hpp>

#include "effects/kit/random.hpp"
#include "effects/kit/time/time.hpp"
#include "gfx/base/limits.hpp"

namespace arclight {

/// The moment and the place at which one strike starts one triggered layer.
struct Firing {
    std::size_t layer = 0;
    /// The real time that the layer's times count from, with the trigger's delay. The play's own clock starts
    /// at the same `tick`.
    Tick tick = 0;
    float fraction = 0;
    glm::vec2 point{0};      ///< On the canvas.
    std::uint64_t seed = 0;  ///< The same in every repeat of a loop.
    std::uint64_t id = 0;    ///< Unique to this firing.
    Birth birth;  ///< In real time. It is that of its strike or, if a trigger began that too, of the first in
                  ///< the chain.
};

/// A triggered layer runs once for each strike, and one run is a play. With nested triggers, a play is
/// identified by the firing at each level. Most layers wait for no trigger, and have just the empty play.
class Play {
public:
    [[nodiscard]] Play with(const Firing& firing) const {
        Play longer = *this;
        longer.firings_.at(longer.count_++) = firing;
        longer.id_ = Random(id_).fork(firing.layer).fork(firing.id).bits();
        return longer;
    }

    /// The firing of that layer, or null if this play has none.
    [[nodiscard]] const Firing* firingOf(std::optional<std::size_t> layer) const {
        for (const Firing& firing : std::span(firings_).first(count_)) {
            if (firing.layer == layer) return &firing;
        }
        return nullptr;
    }

    /// The firing of the layer that waits for no other triggered layer. Null in the empty play.
    [[nodiscard]] const Firing* outermost() const { return empty() ? nullptr : firings_.data(); }

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] std::uint64_t id() const { return id_; }

private:
    std::array<Firing, limits::kTriggerLevels> firings_;
    std::size_t count_ = 0;
    std::uint64_t id_ = 0;
};

/// The empty play, which every layer without a trigger has. If it is used for a triggered layer, that layer
/// is taken to have fired at time 0.
inline const Play kOnlyPlay;

}  // namespace arclight
