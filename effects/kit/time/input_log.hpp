#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "effects/kit/time/time.hpp"
#include "gfx/base/transform.hpp"

namespace arclight {

/// What the user or a game did while playing, by tick. It is bounded, and never saved.
class InputLog {
public:
    /// A click in the editor, or a strike that the game fired.
    struct Click {
        Tick tick = 0;
        glm::vec2 position{0};
        std::uint64_t number = 0;            ///< Counts up, so that every click strikes a new bolt.
        std::optional<glm::vec2> from;       ///< Where the strike starts, if the game says so.
        std::optional<std::uint64_t> layer;  ///< The `identity` of the only layer that it is for, if any.
        bool wakes = false;   ///< That layer answers it even before its start or after its end.
        Transform placement;  ///< Where the canvas was in a game's world, when the strike was fired.
    };

    /// The most clicks, and the most pointer moves, that are kept. The oldest are forgotten first.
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
    /// Null if no click fired that strike, or if the click has been forgotten.
    [[nodiscard]] const Click* clickOf(const Birth& birth) const;
    /// The number that the next click will get.
    [[nodiscard]] std::uint64_t clickCount() const { return clickCount_; }
    /// Whether the layer with that `identity` has had a click that `wakes` it, on or before `tick`.
    [[nodiscard]] bool hasWoken(std::uint64_t layer, Tick tick) const;
    [[nodiscard]] std::optional<glm::vec2> pointerAt(Tick tick) const;

    /// An opacity for things that never fade by themselves. It is 1 until a stop, and falls to 0 soon after.
    [[nodiscard]] float presenceAt(Tick tick) const;

private:
    struct Move {
        Tick tick = 0;
        std::optional<glm::vec2> position;
    };

    std::vector<Click> clicks_;
    std::vector<Click> wakings_;  ///< The first waking click of each layer.
    std::vector<Move> moves_;
    std::uint64_t clickCount_ = 0;
};

}  // namespace arclight
