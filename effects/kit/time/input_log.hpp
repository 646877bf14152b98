#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "effects/kit/time/time.hpp"

namespace arclight {

/// What the user or a game did while playing, by tick. It is bounded, and never saved.
class InputLog {
public:
    struct Click {
        Tick tick = 0;
        glm::vec2 position{0};
        std::uint64_t number = 0;            ///< Counts up, so that every click strikes a new bolt.
        std::optional<glm::vec2> from;       ///< A game may say where the strike starts too.
        std::optional<std::uint64_t> layer;  ///< And the `identity` of the one layer that it is for.
        bool wakes = false;  ///< That layer takes it although it has not started yet, or has ended.
    };

    /// Of each kind; the oldest are forgotten first.
    static constexpr std::size_t kCapacity = 16384;

    /// No strike is born from this tick on.
    Tick stoppedAt = std::numeric_limits<Tick>::max();

    /// Entries must come in order of time. The log gives each click its number.
    void add(Click click);

    /// No position means that the pointer has let go.
    void movePointer(Tick tick, std::optional<glm::vec2> position);

    /// Returns whether there was anything to forget.
    bool forgetAfter(Tick tick);

    [[nodiscard]] std::span<const Click> clicksIn(TickRange range) const;
    /// Whether a click has woken the layer with that `identity` by then.
    [[nodiscard]] bool hasWoken(std::uint64_t layer, Tick tick) const;
    [[nodiscard]] std::optional<glm::vec2> pointerAt(Tick tick) const;

    /// Multiplies what would never fade by itself: 1 until a stop, and 0 soon after.
    [[nodiscard]] float presenceAt(Tick tick) const;

private:
    struct Move {
        Tick tick = 0;
        std::optional<glm::vec2> position;
    };

    std::vector<Click> clicks_;
    std::vector<Click> wakings_;  ///< The first for each layer.
    std::vector<Move> moves_;
    std::uint64_t clickCount_ = 0;
};

}  // namespace arclight
