#pragma once

#include "effects/kit/edges.hpp"
#include "effects/kit/params/param_source.hpp"
#include "effects/kit/time/events.hpp"
#include "effects/kit/time/layer_input.hpp"
#include "effects/kit/time/work_budget.hpp"
#include "gfx/base/bounds.hpp"
#include "gfx/base/transform.hpp"
#include "gfx/frame/draw_list.hpp"

// The context that the player passes to an effect, along with its parameters.

namespace arclight {

/// A layer's canvas, random streams and clock: what stays the same for as long as it plays.
struct LayerContext {
    glm::vec2 canvas{0};
    Random random;  ///< Keyed by the scene's seed and the layer's id.
    /// Like `random`, but the same in all of a game's instances. It is for what `prepare` works out ahead.
    Random planned;
    Tick origin = 0;  ///< The tick that the layer's keyframes count from.
    Tick start = 0;
    Tick end = kNever;
    Loop loop;
    Pace pace;      ///< Every tick that an effect sees is on its own clock, so only the player needs this.
    float hue = 0;  ///< An effect's rows have been turned by this. It must turn any colour that it makes up.
    std::uint64_t identity = 0;  ///< A hash of the layer's id. It does not depend on the seed.
    std::uint64_t play = 0;      ///< Tells the plays of a triggered layer apart; 0 for any other layer.

    bool operator==(const LayerContext&) const = default;

    /// Whether `tick`, wrapped into any loop, is between the layer's start and end.
    [[nodiscard]] bool spans(Tick tick) const { return loop.wrap(tick) >= start && loop.wrap(tick) < end; }
    [[nodiscard]] Time timeAt(Tick tick) const { return {tick, tick - loop.wrap(tick)}; }

    /// How far ahead `prepare` need look.
    [[nodiscard]] Tick plannedEnd() const {
        return std::min(end, loop ? loop.end() : tickAt(limits::kSeconds));
    }

    /// Calls `visit(span, repeat)` for each part of `range` in which the layer runs. A loop gives one part
    /// for each repeat. `repeat` is as in Time::repeat.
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

    /// How far `time` is through a cycle that repeats `rate` times a second, from 0 to 1. In a loop, the rate
    /// is adjusted so that a whole number of cycles fits.
    [[nodiscard]] float phase(const Time& time, double rate) const {
        const double cycles = secondsAt(loop.wrap(time.tick) - origin, time.fraction) * loop.fit(rate);
        return static_cast<float>(cycles - std::floor(cycles));
    }

    /// Smooth noise in -1..1 that takes a new random value about `rate` times a second. It loops seamlessly.
    [[nodiscard]] float noise(const Random& curve, const Time& time, double rate) const {
        const Tick tick = time.tick - time.repeat - (loop ? 0 : origin);
        return curve.wave(secondsAt(tick, time.fraction) * loop.fit(rate),
                          std::llround(loop.fit(rate) * secondsAt(loop.length)));
    }
};

/// The strokes, on the canvas, of the layer that a parameter names.
struct NamedStrokes {
    /// The strokes that show now or, if all have died, the last ones. May be null.
    const DrawList* list = nullptr;
    float opacity = 0;  ///< 0 once the strokes have died.
    Bounds bounds;      ///< Given in place of `list` to an emitter's `bounds`, and with any edges.
    std::span<const Edges::Measure> measures;  ///< By stroke, if they are the Edges of a picture or a ribbon.
};

/// Tells a sweep where its layer has been. The player implements it.
class Motion {
public:
    /// Where the layer lay `then`, but for the motion of its Space.
    virtual Transform restingAt(const Time& then) = 0;
    /// That motion: it takes what `restingAt` gives for `then` to the canvas as it is `now`.
    virtual Transform carried(const Time& then, const Time& now) = 0;
    /// Whether `carried` is the same for every `then` from that time on, which is in ticks.
    [[nodiscard]] virtual bool carriedAlikeSince(double time) const = 0;
    /// It changes whenever `restingAt`, or a parameter, may have changed for any time.
    [[nodiscard]] virtual std::uint64_t revision() const = 0;

protected:
    ~Motion() = default;
};

/// All that an effect may depend on, besides its parameters.
struct EvalContext {
    Time time;
    const LayerContext& layer;
    ParamSource& params;
    LayerInput input;
    WorkBudget& work;
    Transform toCanvas;        ///< From the layer's coordinates. The player applies it to what is drawn.
    Motion* motion = nullptr;  ///< Null in `prepare`.

    // The remaining fields are set only for `draw`, and for an emitter's batches.
    std::span<const Flash> flashes;  ///< The events to draw, in the order in which `events` listed them.
    /// Set when drawing into a trail. A trail keeps what is drawn, so draw only what is new on this tick.
    bool intoTrail = false;
    /// Set when `draw` is called once for each strike. All else has been drawn by a call with no flashes.
    bool onlyFlashes = false;
    Transform toSpace;  ///< From the layer's coordinates to the Space in which a batch of particles stays.
    /// How the layer moves during this tick: it maps a point of the layer to where the layer's transform has
    /// put that point by the tick's end. An emitter uses it to spread a stream's births along the way.
    Transform drift;
    NamedStrokes named;                  ///< Set if the effect has a row that `namesLayer`.
    const ShaderCall* shader = nullptr;  ///< Set if the effect `runsShader`, and the layer names one.
    std::span<const Sprite> occluders;   ///< In canvas coordinates. Set if the effect `readsOccluders`.

    /// The part of the range in which a strike or a batch can still be born.
    [[nodiscard]] TickRange beforeStop(TickRange range) const {
        return {range.first, std::min(range.last, input.stoppedAt() - 1)};
    }

    /// Removes the clicks up to tick `last` from the front of `clicks`, and visits those that this layer
    /// answers. The `tick` of a click that is visited is on the layer's own clock.
    template <class Visit>
    void takeClicks(std::span<const InputLog::Click>& clicks, Tick last, Visit visit) const {
        for (; !clicks.empty() && input.tickOf(clicks.front()) <= last; clicks = clicks.subspan(1)) {
            InputLog::Click click = clicks.front();
            click.tick = input.tickOf(click);
            if (click.layer.value_or(layer.identity) != layer.identity ||
                (!click.wakes && !layer.spans(click.tick)))
                continue;
            const LatchScope scope(params, Birth{click.tick, click.number});
            visit(click);
        }
    }

    /// The pointer's position, in the layer's own coordinates.
    [[nodiscard]] std::optional<glm::vec2> pointerAt(Tick tick) const {
        const std::optional<glm::vec2> pointer = input.pointerAt(tick);
        return pointer ? std::optional(fromCanvas(toCanvas, *pointer)) : std::nullopt;
    }
};

}  // namespace arclight
