#pragma once

#include "effects/player/draw/frame_draft.hpp"
#include "effects/player/draw/layer_player.hpp"
#include "effects/player/draw/living_strikes.hpp"
#include "effects/player/draw/recent_bounds.hpp"

// The ways to draw a layer, one for each of the kinds in effects/kit/effect.hpp. A group draws nothing.
namespace arclight {

/// Draws an effect that has no events, with one call for each play.
class PlainPlayer final : public LayerPlayer {
public:
    using LayerPlayer::LayerPlayer;

private:
    void drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, float weight,
                  LayerFrame& out) override;
    bool lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, Tick last) override;
};

/// Draws the way that a layer has come. Nothing is kept, as a game's newest step bends the one before it.
class SweepPlayer final : public LayerPlayer {
public:
    using LayerPlayer::LayerPlayer;

private:
    void drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, float weight,
                  LayerFrame& out) override;
    bool lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, Tick last) override;
};

/// Keeps a Flock for each play, and adds each batch of particles to it with the values and the transform of
/// its birth.
class EmitterPlayer final : public LayerPlayer {
public:
    using LayerPlayer::LayerPlayer;

    void copyFrom(const LayerPlayer& original) override;

private:
    void drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, float weight,
                  LayerFrame& out) override;
    bool lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, Tick last) override;

    /// What is kept for one play.
    struct Kept {
        std::unique_ptr<Flock> flock;
        std::uint64_t play = 0;
        Tick used = 0;             ///< The tick of the last frame that asked for it.
        std::optional<Time> time;  ///< The flock has all the batches up to then.
        RecentBounds bounds;       ///< In the layer's space.

        void forget() {
            time.reset();
            bounds = {};
        }
    };

    Kept& keptFor(const LayerInPlay& playing, Tick tick);
    /// Calls `visit` with each batch that first shows in the range, and the context of its birth.
    template <class Visit>
    void forEachBatch(LayerInPlay& playing, const EvalContext& now, TickRange range, Visit visit);
    Bounds boundsOf(Kept& kept, LayerInPlay& playing, const EvalContext& now, const FrameRequest& request);
    Flock& flockAt(Kept& kept, LayerInPlay& playing, const EvalContext& now, const FrameRequest& request);

    std::vector<Kept> kept_;
    std::size_t next_ = 0;    ///< Plays come in the same order on each frame, so a search starts here.
    std::uint64_t seen_ = 0;  ///< See Past.
};

/// Draws strikes as they fade, or gives them to a trail. Other layers may ask it for its strokes.
class LightningPlayer final : public LayerPlayer, public TrailSource {
public:
    using LayerPlayer::LayerPlayer;

    LightningPlayer* asLightning() override { return this; }
    void emitBornAt(Tick tick, DrawList& out) override;
    void emitLiving(const TrailState& state, float step, DrawList& out) override;

    /// Tells trail buffers that what they hold is out of date.
    void invalidateTrail();

    /// The strokes for particles to be born on: those that show at the requested tick or, if the layer has a
    /// trail, those born on that tick.
    NamedStrokes strokesAt(const FrameRequest& request, const Play& within);
    /// Bounds around those strokes, found without making them.
    Bounds boundsAt(const FrameRequest& request, const Play& within);
    /// The strokes for an effect such as a flare to follow: those that show at the requested tick, or else
    /// the most recent ones. Of a trail, it gives only the brightest.
    NamedStrokes strokesFor(const FrameRequest& request, const Play& within);

private:
    void drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, float weight,
                  LayerFrame& out) override;
    bool lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, Tick last) override;

    /// How strikes are looked at.
    struct Sight {
        const VisibleArea* visible;
        const SpaceView* view;  ///< If null, they are on the canvas as it was at their birth.
    };

    /// In ticks.
    [[nodiscard]] double halfLife() const;
    [[nodiscard]] Tick trailLife(Tick shutter) const;
    /// Calls `visit` with a context that has the flashes which glow at `now`, and with the transform that
    /// they are seen through. It may do so several times: see LayerInPlay::forEachStrike.
    template <class Visit>
    void forGlowing(LayerInPlay& playing, EvalContext& now, Tick shutter, const Sight& sight, Visit visit);
    void emitBornAt(LayerInPlay& playing, Tick tick, DrawList& out, const Sight& sight = {});
    /// The same strikes, which are kept for two ticks, as the trail, its flares and its particles all ask for
    /// them.
    const DrawList& bornAt(LayerInPlay& playing, Tick tick);
    Bounds boundsAt(LayerInPlay& playing, Tick tick);
    /// Keeps what a frame has drawn, if particles will ask for just the same.
    void keepShown(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                   const DrawList& list);
    /// Drops what has been kept, if the past has changed.
    void followPast();
    /// Appends the strikes of the tick that is the brightest in a trail.
    void emitBrightest(LayerInPlay& playing, const TrailState& state, DrawList& out);
    /// The last tick after `after`, and up to `tick`, on which a strike was born.
    std::optional<Tick> lastBirth(LayerInPlay& playing, Tick after, Tick tick);
    void emitTrailStrikes(LayerInPlay& playing, const Moment& moment, const Sight& sight, DrawList& out);
    bool trailShows(LayerInPlay& playing, Tick tick, const VisibleArea& visible);

    std::uint64_t revision_ = newTrailRevision();
    WorkBudget* trailWork_ = nullptr;  ///< The budget of the last frame that used this layer's trail buffer.
    RecentBounds trailBounds_;

    /// Something that has been worked out for one tick of one play.
    template <class T>
    struct Memo {
        std::optional<std::pair<std::uint64_t, Tick>> playAndTick;
        T value;
    };
    /// The result of a search through the ticks after `since` and up to `until`, which the next search can go
    /// on from.
    struct Search {
        Tick until = kAlways;
        std::optional<Tick> found;
        float brightness = 0;  ///< Of what was found, at its birth.
        Tick since = kAlways;
    };
    struct Shown {
        DrawList list;
        std::uint64_t version = 0;  ///< See Resolver::version.
    };
    // What is kept from the past.
    std::uint64_t seen_ = 0;
    std::array<Memo<DrawList>, 2> born_;  ///< For an even tick and an odd one.
    std::array<Memo<Bounds>, 2> bounds_;
    std::array<Memo<Shown>, 2> shown_;
    bool followed_ = false;  ///< Set once particles have asked for its strokes.
    Search brightest_;
    Search lastBirth_;
    LivingStrikes living_;
};

}  // namespace arclight
