#pragma once

#include "effects/player/event_finder.hpp"
#include "effects/player/frame_draft.hpp"
#include "effects/player/trail_bounds.hpp"

namespace arclight {

class LayerPlayer;

/// What a layer is asked to draw.
struct FrameRequest {
    Tick tick = 0;
    float fraction = 0;     ///< Of the way to the next tick.
    Tick shutter = 1;       ///< Ticks since the frame before.
    bool useTrails = true;  ///< Leaves a trail's strikes to its buffer.
    std::size_t segmentBudget = limits::kSegmentsPerTick;
    LayerPlayer* named = nullptr;  ///< The layer whose strokes its effect reads.
    std::span<const Sprite> occluders;
    const VisibleArea* visible = nullptr;  ///< If set, strikes that cannot touch it are left out.
    float fadedLater = 1;  ///< The `filterOpacity` of the innermost filters that it is drawn through.
};

/// The third step of a frame: it draws every play of one layer, and puts them on the canvas.
class LayerPlayer final : public TrailSource {
public:
    LayerPlayer(PlayingScene& scene, EventFinder& finder, std::size_t layer)
        : index(layer), scene_(scene), finder_(finder), revision_(newTrailRevision()) {}

    /// An edit may move the layer in its list.
    std::size_t index;

    /// Only the plays that agree with `within` are drawn.
    void emit(const FrameRequest& request, LayerFrame& out, const Play& within = kOnlyPlay);

    /// All plays share one picture, so it is filtered as the newest has it. While none shows, there are no
    /// filters. The picture is faded by the brightest play's opacity.
    void emitFilters(const FrameRequest& request, LayerFrame& out);
    /// Whether it shows nothing then, and nothing that has begun is still to show.
    [[nodiscard]] bool darkFrom(const FrameRequest& request);

    /// Tells trail buffers that what they hold is out of date.
    void invalidate();

    void emitBornAt(Tick tick, DrawList& out) override;

private:
    /// What one play's clock makes of a request.
    struct Shot {
        Tick stepped = 0;
        Tick shutter = 1;
        Time time;  ///< That is drawn, which may be a peak between two frames.
    };

    [[nodiscard]] const Layer& layer() const { return scene_.layer(index); }
    /// In ticks.
    [[nodiscard]] double halfLife() const;
    Shot shotOf(LayerInPlay& playing, const FrameRequest& request);
    [[nodiscard]] float presenceOf(const LayerInPlay& playing, Tick tick) const;
    void emitPlay(LayerInPlay& playing, const FrameRequest& request, LayerFrame& out);
    void emitBatches(LayerInPlay& playing, const Time& time, const FrameRequest& request, float weight,
                     LayerFrame& out);
    void drawOnCanvas(LayerInPlay& playing, const EvalContext& now, Tick shutter, const FrameRequest& request,
                      float weight, DrawList& out);
    void draw(LayerInPlay& playing, EvalContext now, Tick shutter, const VisibleArea* visible, DrawList& out);
    void emitBornAt(LayerInPlay& playing, Tick tick, DrawList& out, const VisibleArea* visible = nullptr);
    bool trailShows(LayerInPlay& playing, Tick tick, const VisibleArea& visible);
    void emitTrailStrikes(LayerInPlay& playing, const Shot& shot, const VisibleArea* visible, DrawList& out);
    [[nodiscard]] Tick trailLife(Tick shutter) const;
    /// For particles to be born on: those that show then or, in a trail, those that are new.
    NamedStrokes strokesAt(Tick tick, const Play& within);
    /// For something to follow: those that show then, or else its last.
    NamedStrokes strokesFor(const FrameRequest& request, const Play& within);
    bool trailGlows(LayerInPlay& playing, const Shot& shot);
    bool lingers(LayerInPlay& playing, const FrameRequest& request);

    PlayingScene& scene_;
    EventFinder& finder_;
    std::uint64_t revision_;
    std::optional<Tick> knownBirth_;  ///< Of a strike in its trail, which spares looking for one again.
    TrailBounds trailBounds_;

    // Only there to spare allocations.
    std::vector<Event> events_;
    std::vector<Flash> flashes_;
    ShaderCall generator_;
    DrawList local_;    ///< In the layer's own coordinates.
    LayerFrame spare_;  ///< For questions about what it draws.
};

}  // namespace arclight
