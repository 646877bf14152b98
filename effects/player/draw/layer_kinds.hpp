#pragma once

#include "effects/player/draw/frame_draft.hpp"
#include "effects/player/draw/layer_player.hpp"
#include "effects/player/draw/trail_bounds.hpp"

// The ways to draw a layer, one for each of the kinds in effects/kit/effect.hpp. A group draws nothing.
namespace arclight {

class PlainPlayer final : public LayerPlayer {
public:
    using LayerPlayer::LayerPlayer;

private:
    void drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, float weight,
                  LayerFrame& out) override;
    bool lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, Tick last) override;

    ShaderCall generator_;
};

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

    /// For particles to be born on: the strokes that show then or, in a trail, those that are new.
    NamedStrokes strokesAt(const FrameRequest& request, const Play& within);
    /// For something to follow: the strokes that show then, or else the last that there were.
    NamedStrokes strokesFor(const FrameRequest& request, const Play& within);

private:
    void drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, float weight,
                  LayerFrame& out) override;
    bool lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request, Tick last) override;

    /// In ticks.
    [[nodiscard]] double halfLife() const;
    [[nodiscard]] Tick trailLife(Tick shutter) const;
    /// The strikes that glow then. They are valid until the next call.
    std::span<const Flash> flashesAt(LayerInPlay& playing, const EvalContext& now, Tick shutter,
                                     const VisibleArea* visible);
    void emitBornAt(LayerInPlay& playing, Tick tick, DrawList& out, const VisibleArea* visible = nullptr);
    void emitTrailStrikes(LayerInPlay& playing, const Moment& moment, const VisibleArea* visible,
                          DrawList& out);
    bool trailShows(LayerInPlay& playing, Tick tick, const VisibleArea& visible);
    bool trailGlows(LayerInPlay& playing, const Moment& moment);

    std::uint64_t revision_ = newTrailRevision();
    WorkBudget* trailWork_ = nullptr;  ///< The budget of the frame that last had its trail.
    std::optional<Tick>
        knownBirth_;  ///< When one strike of its trail was born. It spares looking for another.
    TrailBounds trailBounds_;
    std::vector<Flash> flashes_;
};

}  // namespace arclight
