#pragma once

#include <optional>

#include <glm/vec2.hpp>

#include "effects/kit/random.hpp"
#include "effects/kit/time/time.hpp"
#include "gfx/base/transform.hpp"

// Events say when an effect flashes or emits, without any geometry. Finding them is separate from drawing
// them.

namespace arclight {

enum class EventKind {
    Strike,    ///< A first stroke.
    Hop,       ///< One piece of lightning that goes from place to place.
    Restrike,  ///< A later stroke down the same channel.
    Leader,    ///< The growth before a first stroke. It is not reported to the game.
    Quiet,     ///< Only drawn, such as a tick's sparks or a batch of particles.
    Steady,    ///< Only drawn: one tick of something that never fades by itself.
};

/// Why an event happened.
enum class Cause {
    Schedule,  ///< The layer's own timing. An instance in manual mode leaves these out.
    Click,     ///< A click, or a strike that the game fired.
    Flow,      ///< Something continuous, such as a stream of particles, that lasts as long as its layer.
};

/// A flash of lightning or a batch of particles, with no geometry. An effect lists its events, and the player
/// takes trails, triggers and the game's events from that one list.
struct Event {
    EventKind kind = EventKind::Strike;
    Cause cause = Cause::Schedule;
    Tick born = 0;            ///< When its strike began.
    Tick tick = born;         ///< When it flashes.
    Tick hold = 0;            ///< If above 0, it shows for that many ticks in place of fading.
    std::int64_t number = 0;  ///< The number of its strike. It is the same in every repeat of a loop.
    std::uint32_t part = 0;   ///< Which hop or restrike it is.
    float strength = 1;
    Random seed;
    std::uint32_t count = 0;  ///< How many particles a batch has.
    float phase = 0;  ///< The fraction of a stream's next particle that had built up before this batch.
    std::optional<glm::vec2> from;  ///< If set, `from` and `to` replace the ends that the parameters give.
    std::optional<glm::vec2> to;
    std::uint32_t id = 0;  ///< The player sets it. A strike's leader and strokes share one.

    /// Converts a click's ends from the canvas to the layer's coordinates. So a clicked strike stays where it
    /// is on the canvas, however its layer moves.
    void localise(const Transform& toCanvas) {
        if (cause != Cause::Click) return;
        if (from) from = fromCanvas(toCanvas, *from);
        if (to) to = fromCanvas(toCanvas, *to);
    }

    [[nodiscard]] Birth birth() const {
        return {born, cause == Cause::Click ? static_cast<std::uint64_t>(number) : Birth::kUnclicked};
    }
    [[nodiscard]] Tick lastTick() const { return tick + std::max<Tick>(hold - 1, 0); }
    [[nodiscard]] bool touches(TickRange range) const {
        return tick <= range.last && lastTick() >= range.first;
    }
};

/// Where an event strikes, and how hard.
struct Impact {
    glm::vec2 from{0};
    glm::vec2 to{0};
    float strength = 1;
    bool arrived = true;  ///< False while a strike that is being drawn on has not yet reached `to`.
};

/// An event that still glows.
struct Flash {
    Event event;
    Tick age = 0;
    float glow = 1;
    float fraction = 0;  ///< The fraction of a tick to add to `age`.
    /// How much of its life has passed, from 0 at birth to 1 at death. Nothing if it is held or in a trail.
    std::optional<float> spent;
};

/// How a flash fades when its layer has no trail.
struct Fade {
    double life = 0.56;
    float power = 2;
    double attack = 0;  ///< The seconds that it takes to rise to full brightness, before `life` begins.

    /// The age at which it is brightest. During the rise, each tick shows the brightness at that tick's end,
    /// so that no strike starts with an empty frame.
    [[nodiscard]] Tick peak() const { return std::max<Tick>(-tickAt(-attack) - 1, 0); }

    /// The greatest age at which it glows.
    [[nodiscard]] Tick oldest() const { return peak() + tickAt(life); }

    [[nodiscard]] float at(Tick age, float fraction = 0) const {
        if (age < peak()) return static_cast<float>(std::min(secondsAt(age + 1, fraction) / attack, 1.0));
        const double spent = secondsAt(age - peak(), fraction) / life;
        return spent < 1 ? std::pow(static_cast<float>(1 - spent), power) : 0;
    }
};

}  // namespace arclight
