#pragma once

#include "effects/player/preparation.hpp"
#include "effects/player/resolve/layer_params.hpp"
#include "effects/player/resolve/placements.hpp"

namespace arclight {

/// Tells whatever keeps results from past ticks, such as living particles, when those have gone out of date.
/// Its ticks are real.
class Past {
public:
    /// Notes that something from that tick has been kept.
    void keep(Tick tick) { keptUntil_ = std::max(keptUntil_, tick); }
    /// Notes that what happens from that tick on has changed.
    void changeFrom(Tick tick) {
        if (tick > keptUntil_) return;
        keptUntil_ = kAlways;
        ++revision_;
    }
    /// Whether the past has changed since the last call with this `seen`, which starts at 0.
    bool changedSince(std::uint64_t& seen) const { return std::exchange(seen, revision_) != revision_; }

private:
    std::uint64_t revision_ = 1;
    Tick keptUntil_ = kAlways;
};

/// The state that the three steps of a frame (resolve, events and draw) share. The Player owns it.
struct PlayingScene {
    Resolver resolver;
    std::vector<Preparation> effects;  ///< By layer.
    Preparation own;                   ///< The scene's own filters.
    InputLog input;
    Placements placements;
    Past past;

    [[nodiscard]] const Layer& layer(std::size_t index) const { return resolver.graph().scene.layers[index]; }
    [[nodiscard]] const LayerNode& node(std::size_t index) const {
        return resolver.graph().tree.nodes[index];
    }
    /// Whether a clock of that pace shows the time between its ticks.
    [[nodiscard]] bool isSmooth(const Pace& pace) const {
        return resolver.graph().scene.settings.smoothTime || !pace.isWhole();
    }
    /// The real time that the scene's own values show at a real time.
    [[nodiscard]] Time stepped(const Time& time) const {
        const Pace pace = clocks().paceOf(std::nullopt, kOnlyPlay);
        if (isSmooth(pace)) return time;
        Time own = pace.toOwn(time);
        own.fraction = 0;
        return pace.toReal(own);
    }
    [[nodiscard]] const Clocks& clocks() const { return resolver.clocks(); }
};

/// One layer in one play. It makes the contexts that the layer's effect is called with. The layer must have a
/// prepared effect. Unless it is said to be real, a tick here is on the layer's own clock.
class LayerInPlay final : private Motion {
public:
    LayerInPlay(PlayingScene& scene, std::size_t layer, const Play& itsPlay, WorkBudget& budget)
        : index(layer),
          // A layer that waits for no trigger is the same whichever play asks about it.
          play(scene.node(layer).roots.empty() ? kOnlyPlay : itsPlay),
          context(scene.clocks().contextOf(layer, play)),
          effect(*scene.effects[layer].effect()),
          work(budget),
          scene_(scene),
          params_(scene.resolver, layer, play, work,
                  scene.effects[layer].busy() ? LayerParams::Use::Frozen : LayerParams::Use::Playing) {}

    [[nodiscard]] bool triggered() const { return context.play != 0; }

    /// A triggered play is part of the strike that started it. So it sees no clicks, and a stop lets it
    /// finish.
    [[nodiscard]] LayerInput input() const {
        return triggered() ? LayerInput() : LayerInput(scene_.input, context.pace);
    }

    /// The time that the layer shows at a real one, after its `fps` and `smooth_time`.
    [[nodiscard]] Time shownAt(const Time& real) const;
    /// Notes that something from that tick has been kept. See Past.
    void keep(Tick tick) { scene_.past.keep(context.pace.realTick(tick)); }
    /// The tick from which neither its values nor its transform change, unless a game changes them.
    [[nodiscard]] Tick sweepsUntil() const;

    [[nodiscard]] Tick step(Tick tick) const { return scene_.clocks().step(index, play, tick); }
    /// Whether `tick` is between the layer's start and end.
    [[nodiscard]] bool runs(Tick tick) const { return scene_.clocks().shows(index, play, tick); }
    /// Whether the layer runs, or a click has woken it. A woken layer shows clicked strikes outside its
    /// times.
    [[nodiscard]] bool shows(Tick tick) const {
        return runs(tick) || input().hasWoken(context.identity, tick);
    }
    [[nodiscard]] Query queryAt(const Time& time) const { return params_.queryAt(time); }

    EvalContext at(const Time& time) {
        return {time, context, params_, input(), work, scene_.resolver.toCanvas(index, queryAt(time)), this};
    }
    [[nodiscard]] LayerParams& params() { return params_; }
    EvalContext at(Tick tick) { return at(context.timeAt(tick)); }

    // Latches.

    /// Whether each of its strikes may have values of its own.
    [[nodiscard]] bool latches() const { return params_.latches(); }
    /// While the result lasts, the layer's latched values are those of that strike.
    [[nodiscard]] LatchScope latchTo(std::optional<Birth> birth) { return {params_, birth}; }

    /// Converts the events to the layer's coordinates, and calls `visit` with them and the context to draw
    /// them in. If the layer latches, there is one call with no events, and then one for each strike.
    template <class Visit>
    void forEachStrike(std::span<Event> events, EvalContext& now, Visit visit) {
        const auto localised = [&](std::span<Event> some, const EvalContext& then) {
            for (Event& event : some) localise(event, then);
            return std::span<const Event>(some);
        };
        visit(localised(latches() ? events.first(0) : events, now), now);
        for (auto first = events.begin(); latches() && first != events.end();) {
            const Birth birth = first->birth();
            const auto end =
                std::find_if(first, events.end(), [&](const Event& event) { return event.birth() != birth; });
            const LatchScope scope = latchTo(birth);
            EvalContext own = at(now.time);
            own.intoTrail = now.intoTrail;
            own.onlyFlashes = true;
            own.named = now.named;
            visit(localised({std::exchange(first, end), end}, own), own);
        }
    }

    // Spaces.

    [[nodiscard]] Space space() const { return scene_.layer(index).space(); }
    /// Converts a click's ends to the layer's coordinates. In the world's space they stay where the game has
    /// aimed them, even if it moves the instance before the strike shows.
    void localise(Event& event, const EvalContext& now) const {
        if (event.cause == Cause::Click && space() == Space::World) followWorld(event, now.time.tick);
        event.localise(now.toCanvas);
    }
    /// From the layer's coordinates to its space, if it has that transform on that tick.
    [[nodiscard]] Transform toSpace(const Transform& toCanvas, Tick tick) const;
    /// How the canvas moves through its space during a tick, as EvalContext::drift does for a layer.
    [[nodiscard]] Transform travelIn(Tick tick) const;
    /// How its space lies on the canvas at `now`. Nothing if its space is the canvas.
    [[nodiscard]] std::optional<SpaceView> viewAt(const EvalContext& now) const;

    const std::size_t index;
    const Play& play;
    const LayerContext context;
    PreparedEffect& effect;
    WorkBudget& work;
    /// The placement of the canvas that a sweep in the world is brought to, if that is not the current one.
    std::optional<Transform> sweptOnto;

private:
    Transform restingAt(const Time& then) override;
    Transform carried(const Time& then, const Time& now) override;
    [[nodiscard]] bool carriedAlikeSince(double time) const override;
    [[nodiscard]] std::uint64_t revision() const override { return scene_.resolver.version(); }
    [[nodiscard]] double realTime(Tick tick) const { return context.pace.toReal({tick}).exact(); }
    void followWorld(Event& event, Tick tick) const;

    PlayingScene& scene_;
    LayerParams params_;
};

}  // namespace arclight
