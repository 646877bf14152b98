#pragma once

#include "effects/player/preparation.hpp"
#include "effects/player/resolver.hpp"
#include "effects/scene/preset/live_change.hpp"

namespace arclight {

/// Where slow effects are prepared. Only the editor may go on without them.
enum class Preparing { AtOnce, InBackground };

/// What a layer is asked to draw.
struct FrameRequest {
    Tick tick = 0;
    Tick shutter = 1;       ///< Ticks since the frame before.
    bool useTrails = true;  ///< Leaves a trail's strikes to its buffer.
    std::size_t segmentBudget = limits::kSegmentsPerTick;
    NamedStrokes named;
    std::span<const Sprite> occluders;
};

/// One layer, prepared. An edit to the layer makes a new one.
class LayerPlayer final : public TrailFeed {
public:
    LayerPlayer(Layer layer, const LayerContext& context, const Assets& assets, const InputLog& input,
                WorkBudget& work, Preparing preparing);

    /// Shares what `model` has prepared.
    LayerPlayer(const LayerPlayer& model, const InputLog& input, WorkBudget& work);

    /// Picks other random shapes for all that was not prepared. Variant 0 changes nothing.
    void vary(std::uint32_t variant);

    /// Goes on from what the layer was before an edit: with its steering, and while busy with its picture.
    void inheritState(LayerPlayer& before);

    /// From `tick` on.
    void steer(const LiveChange& change, Tick tick, Tick openTick);
    void settleSteering() { resolver_.settle(); }

    /// Picks among its parameters, and its opacity, by key.
    using KeyFilter = std::function<bool(std::string_view key)>;

    /// The layer with the newest steered values in place of its own.
    [[nodiscard]] Layer steeredLayer(const KeyFilter& picks) const;
    void releaseSteering(const KeyFilter& picks);

    /// Whether it shows nothing at `tick`, and is not between the flashes of a strike.
    [[nodiscard]] bool darkFrom(Tick tick, Tick shutter);

    [[nodiscard]] bool trailed() const { return layer_.settings.trail > 0 && layer_.effect->info.lightning; }

    /// Of the strikes born on `tick`. Valid until the next call of anything.
    std::span<const Impact> impactsAt(Tick tick);

    /// Takes up a preparation that has finished. Returns whether one had.
    bool collect(std::chrono::milliseconds patience = {});
    [[nodiscard]] bool busy() const { return pending_ != nullptr; }

    void emit(const FrameRequest& request, LayerFrame& out);
    NamedStrokes strokesAt(Tick tick, Tick shutter);

    /// Scheduled strikes are left out.
    bool manual = false;

    /// Tells trail buffers that what they hold is out of date.
    void invalidate();

    [[nodiscard]] const Layer& layer() const { return layer_; }
    [[nodiscard]] const std::optional<LayerFault>& fault() const { return prepared_.fault; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return prepared_.warnings; }

    [[nodiscard]] std::uint64_t revision() const override { return revision_; }
    [[nodiscard]] double halfLife() const override;
    void emitBornAt(Tick tick, DrawList& out) override;

private:
    [[nodiscard]] bool showsAt(Tick tick) const;
    [[nodiscard]] float opacityAt(Tick tick) const;
    Tick tickToShow(Tick tick, Tick shutter);
    EvalContext contextAt(Tick tick);
    void findEvents(const EvalContext& now, TickRange range);
    void draw(EvalContext now, Tick shutter, DrawList& out);
    [[nodiscard]] Tick trailLife(Tick shutter) const;
    void emitTrailStrikes(Tick tick, Tick shutter, DrawList& out);
    bool trailGlowsAt(Tick tick, Tick shutter);

    Layer layer_;
    LayerContext context_;
    Resolver resolver_;
    std::optional<Resolver> stale_;  ///< For the effect from before an edit.
    const InputLog& input_;
    WorkBudget& work_;

    PreparedLayer prepared_;
    std::unique_ptr<BackgroundPreparation> pending_;
    std::vector<Event> events_;
    std::vector<Flash> flashes_;
    std::vector<Impact> impacts_;
    std::optional<float> steeredOpacity_;
    LayerFrame spare_;  ///< For questions about what it draws.
    std::uint64_t revision_ = 0;
    std::optional<Tick> knownBirth_;  ///< Of a strike in its trail, which spares looking for one again.
};

}  // namespace arclight
