#pragma once

#include "effects/player/draw/frame_draft.hpp"
#include "effects/player/draw/layer_player.hpp"
#include "effects/player/draw/trail_bounds.hpp"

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

    ShaderCall generator_;
};

/// Draws each living batch of particles, with the values and the transform of its birth.
class EmitterPlayer final : public LayerPlayer {
public:
    using LayerPlayer::LayerPlayer;

private:
    void drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, float weight,
                  LayerFrame& out) override;
    bool lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, Tick last) override;
};

/// Draws strikes as they fade, or gives them to a trail. Other layers may ask it for its strokes.
class LightningPlayer final : public LayerPlayer, public TrailSource {
public:
    using LayerPlayer::LayerPlayer;

    LightningPlayer* asLightning() override { return this; }
    void emitBornAt(Tick tick, DrawList& out) override;

    /// Tells trail buffers that what they hold is out of date.
    void invalidateTrail();

    /// The strokes for particles to be born on: those that show at the requested tick or, if the layer has a
    /// trail, those born on that tick.
    NamedStrokes strokesAt(const FrameRequest& request, const Play& within);
    /// The strokes for an effect such as a flare to follow: those that show at the requested tick, or else
    /// the most recent ones.
    NamedStrokes strokesFor(const FrameRequest& request, const Play& within);

private:
    void drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, float weight,
                  LayerFrame& out) override;
    bool lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, Tick last) override;

    /// In ticks.
    [[nodiscard]] double halfLife() const;
    [[nodiscard]] Tick trailLife(Tick shutter) const;
    /// The flashes that glow at `now`. They are valid until the next call.
    std::span<const Flash> flashesAt(LayerInPlay& playing, const EvalContext& now, Tick shutter,
                                     const VisibleArea* visible);
    void emitBornAt(LayerInPlay& playing, Tick tick, DrawList& out, const VisibleArea* visible = nullptr);
    void emitTrailStrikes(LayerInPlay& playing, const Moment& moment, const VisibleArea* visible,
                          DrawList& out);
    bool trailShows(LayerInPlay& playing, Tick tick, const VisibleArea& visible);
    bool trailGlows(LayerInPlay& playing, const Moment& moment);

    std::uint64_t revision_ = newTrailRevision();
    WorkBudget* trailWork_ = nullptr;  ///< The budget of the last frame that used this layer's trail buffer.
    /// The birth tick of one strike in the trail. While that strike glows, `trailGlows` need not search.
    std::optional<Tick> knownBirth_;
    TrailBounds trailBounds_;
    std::vector<Flash> flashes_;
};

}  // namespace arclight
