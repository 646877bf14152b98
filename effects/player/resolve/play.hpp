#pragma once

#include <array>
#include <optional>
#include <span>

#include <glm/vec2.hpp>

#include "effects/kit/random.hpp"
#include "effects/kit/time/time.hpp"
#include "gfx/base/limits.hpp"

namespace arclight {

/// One strike's effect on one triggered layer.
struct Firing {
    std::size_t layer = 0;
    Tick tick = 0;           ///< Where that layer's times count from, after its delay.
    glm::vec2 point{0};      ///< On the canvas.
    std::uint64_t seed = 0;  ///< The same in every repeat of a loop.
    std::uint64_t id = 0;    ///< Tells it from every other.
};

/// One playing of a layer: a firing of each triggered layer that it waits for. Most layers wait for none, and
/// have just the empty play.
class Play {
public:
    [[nodiscard]] Play with(const Firing& firing) const {
        Play longer = *this;
        longer.firings_.at(longer.count_++) = firing;
        longer.id_ = Random(id_).fork(firing.layer).fork(firing.id).bits();
        return longer;
    }

    /// Null if it has none of that layer.
    [[nodiscard]] const Firing* firingOf(std::optional<std::size_t> layer) const {
        for (const Firing& firing : std::span(firings_).first(count_)) {
            if (firing.layer == layer) return &firing;
        }
        return nullptr;
    }

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] std::uint64_t id() const { return id_; }

private:
    std::array<Firing, limits::kTriggerLevels> firings_;
    std::size_t count_ = 0;
    std::uint64_t id_ = 0;
};

/// The play of every layer that waits for no trigger. One that does is then taken to have fired at time 0.
inline const Play kOnlyPlay;

}  // namespace arclight
