#pragma once

#include "effects/kit/params/param_source.hpp"
#include "effects/kit/time/events.hpp"
#include "effects/kit/time/input_log.hpp"
#include "effects/kit/time/work_budget.hpp"
#include "gfx/base/transform.hpp"
#include "gfx/frame/draw_list.hpp"

namespace arclight {

/// A layer's canvas, random streams and clock: what stays the same for as long as it plays.
struct LayerContext {
    glm::vec2 canvas{0};
    Random random;    ///< Keyed by the scene's seed and the layer's id.
    Random planned;   ///< The same in all of a game's instances, for what `prepare` works out ahead.
    Tick origin = 0;  ///< What its keyframes count from.
    Tick start = 0;
    Tick end = kNever;
    Loop loop;
    std::uint64_t identity = 0;  ///< A hash of its id, whatever its seed.
    std::uint64_t play = 0;      ///< Tells the plays of a triggered layer apart; 0 for any other layer.

    bool operator==(const LayerContext&) const = default;

    [[nodiscard]] bool spans(Tick tick) const { return loop.wrap(tick) >= start && loop.wrap(tick) < end; }
    [[nodiscard]] Time timeAt(Tick tick) const { return {tick, tick - loop.wrap(tick)}; }

    /// How far ahead `prepare` need look.
    [[nodiscard]] Tick plannedEnd() const {
        return std::min(end, loop ? loop.end() : tickAt(limits::kSeconds));
    }

    /// Visits the parts of `range` that it spans, one for each repeat of a loop, with that repeat.
    template <class Visit>
    void forEachSpan(TickRange range, Visit visit) const {
        while (range.first <= range.last) {
            const Tick repeat = timeAt(range.first).repeat;
            const Tick last = loop ? std::min(range.last, repeat + loop.end() - 1) : range.last;
            const TickRange span{std::max(range.first, start + repeat),
                                 std::min(last - repeat, end - 1) + repeat};
            if (span.first <= span.last) visit(span, repeat);
            range.first = last + 1;
        }
    }

    /// From 0 to 1: how far `tick` is through a cycle that repeats `rate` times a second, or near that in a
    /// loop.
    [[nodiscard]] float phase(Tick tick, double rate) const {
        const double cycles = secondsAt(loop.wrap(tick) - origin) * loop.fit(rate);
        return static_cast<float>(cycles - std::floor(cycles));
    }

    /// Smooth noise in -1..1 that turns about `rate` times a second, and closes in a loop.
    [[nodiscard]] float noise(const Random& curve, const Time& time, double rate) const {
        const Tick tick = time.tick - time.repeat - (loop ? 0 : origin);
        return curve.wave(secondsAt(tick, time.fraction) * loop.fit(rate),
                          std::llround(loop.fit(rate) * secondsAt(loop.length)));
    }
};

/// The strokes, on the canvas, of the layer that a parameter names.
struct NamedStrokes {
    const DrawList* list = nullptr;  ///< Those that show now or, when all have died, its last. May be null.
    float opacity = 0;               ///< 0 when they have died.
};

/// All that an effect may depend on, besides its parameters.
struct EvalContext {
    Time time;
    const LayerContext& layer;
    ParamSource& params;
    const InputLog& input;
    WorkBudget& work;
    Transform toCanvas;  ///< The player applies it to what is drawn.

    // For `draw` alone.
    std::span<const Flash> flashes;  ///< In the order in which they were listed.
    bool intoTrail = false;          ///< What is drawn stays, so only what is new on this tick is wanted.
    float castLight = 0;             ///< Multiplies the `sources` of an emitter. Strokes need none.
    /// For an emitter's stream: takes a point of the layer to where its transform has put it by the tick's
    /// end.
    Transform drift;
    NamedStrokes named;                  ///< For an effect with a row that `namesLayer`.
    const ShaderCall* shader = nullptr;  ///< For an effect that `runsShader`, if it names one.
    std::span<const Sprite> occluders;   ///< On the canvas, for an effect that `readsOccluders`.

    /// Takes the clicks up to `last` off the front of `clicks`, and visits those that this layer answers.
    template <class Visit>
    void takeClicks(std::span<const InputLog::Click>& clicks, Tick last, Visit visit) const {
        for (; !clicks.empty() && clicks.front().tick <= last; clicks = clicks.subspan(1)) {
            const InputLog::Click& click = clicks.front();
            if (click.layer.value_or(layer.identity) == layer.identity &&
                (click.wakes || layer.spans(click.tick)))
                visit(click);
        }
    }

    /// In the layer's own coordinates.
    [[nodiscard]] std::optional<glm::vec2> pointerAt(Tick tick) const {
        const std::optional<glm::vec2> pointer = input.pointerAt(tick);
        return pointer ? std::optional(fromCanvas(toCanvas, *pointer)) : std::nullopt;
    }
};

}  // namespace arclight
