#pragma once

#include "effects/player/events/event_finder.hpp"
#include "gfx/frame/frame.hpp"

namespace arclight {

class LightningPlayer;

/// What a layer is asked to draw. Its times are real.
struct FrameRequest {
    WorkBudget& work;
    Tick tick = 0;
    float fraction = 0;  ///< How far time has gone towards the next tick.
    double shutter = 1;  ///< The ticks since the frame before.
    /// If set, a trail's strikes go to its buffer where they can, and not into the list.
    bool useTrails = true;
    std::size_t segmentBudget = limits::kSegmentsPerTick;
    LightningPlayer* named = nullptr;  ///< The layer whose strokes its effect reads.
    std::span<const Sprite> occluders;
    const VisibleArea* visible = nullptr;  ///< If set, what cannot touch this area may be left out.
    /// The opacity that is applied later: the `laterOpacity` of the innermost layer that is drawn apart.
    float fadedLater = 1;
    float pixel = 0;   ///< The size of a screen's pixel on the canvas. At 0, no detail is too fine.
    float detail = 1;  ///< As Frame::detail.

    [[nodiscard]] Time time() const { return {tick, 0, fraction, OverrideView::Live}; }
    /// The ticks that the frame spans.
    [[nodiscard]] TickRange span() const { return {tick + 1 + wholeTicks(-shutter), tick}; }
};

/// The third step of a frame: it draws every play of one layer, and puts them on the canvas. There is a
/// subclass for each kind of effect that draws.
class LayerPlayer {
public:
    LayerPlayer(PlayingScene& scene, EventFinder& finder, std::size_t layer)
        : index(layer), scene_(scene), finder_(finder) {}
    virtual ~LayerPlayer() = default;

    /// The layer's index in the scene. An edit may change it.
    std::size_t index;

    /// Draws the layer into `out`. If `within` has firings, only the plays with those same firings are drawn.
    void emit(const FrameRequest& request, LayerFrame& out, const Play& within = kOnlyPlay);

    /// Fills in the layer's filters. All plays share one picture, so the filters take their values from the
    /// newest play. While no play shows, there are no filters.
    void emitFilters(const FrameRequest& request, LayerFrame& out);
    /// The opacity of its most opaque play, with its groups'. It is 0 while no play shows.
    float greatestOpacity(const FrameRequest& request);

    /// Whether the layer shows nothing at the requested tick, and nothing that has begun is still to show.
    [[nodiscard]] bool darkFrom(const FrameRequest& request);

    /// Takes over whatever is worth keeping from the player of the same layer in a snapshot's original.
    virtual void copyFrom(const LayerPlayer& /*original*/) {}

    /// Null unless this is a lightning layer.
    virtual LightningPlayer* asLightning() { return nullptr; }

protected:
    /// The time at which one play is drawn, by its own clock.
    struct Moment {
        Tick stepped = 0;  ///< The request's tick, held back by any `fps`.
        Tick shutter = 1;
        Time time;  ///< May be earlier than `stepped`, to show a peak that fell between two frames.
    };

    /// Draws one visible play. `weight` is an opacity that must be multiplied into what is drawn.
    virtual void drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                          float weight, LayerFrame& out) = 0;
    /// Whether that play shows now, or has begun something that is still to show by the tick `last`.
    virtual bool lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                         Tick last) = 0;

    [[nodiscard]] const Layer& layer() const { return scene_.layer(index); }
    /// A request, for another layer, of what shows at a time of this play's own.
    [[nodiscard]] static FrameRequest requestAt(const LayerInPlay& playing, const Time& time, Tick shutter);
    /// An opacity for a plain layer, which never fades by itself. See InputLog::presenceAt.
    [[nodiscard]] float presenceOf(const LayerInPlay& playing, const FrameRequest& request) const;
    /// Whether the play draws anything visible for `request`.
    bool playGlows(LayerInPlay& playing, const FrameRequest& request);
    /// Calls the effect's `draw`, and puts the result through the layer's transform.
    void drawOnCanvas(LayerInPlay& playing, const EvalContext& now, const FrameRequest& request, float weight,
                      DrawList& out);

    PlayingScene& scene_;
    EventFinder& finder_;

    /// Somewhere to draw when the result is only inspected. Few layers ever need it.
    LayerFrame& spare() { return spare_ ? *spare_ : *(spare_ = std::make_unique<LayerFrame>()); }

private:
    [[nodiscard]] bool draws() const {
        return scene_.effects[index].effect() != nullptr && !layer().effect->info.isGroup();
    }
    /// Calls `visit(playing, moment)` for each play that shows.
    template <class Visit>
    void forEachShown(const FrameRequest& request, Visit visit);
    Moment momentOf(LayerInPlay& playing, const FrameRequest& request);
    void emitPlay(LayerInPlay& playing, const FrameRequest& request, LayerFrame& out);

    std::unique_ptr<LayerFrame> spare_;
};

/// Whether the list has anything that can be seen.
bool glows(const DrawList& list);

}  // namespace arclight
