#pragma once

#include "effects/player/draw/frame_builder.hpp"

namespace arclight {

/// Plays a scene. The editor, the exporter and the library all draw what this gives, so they cannot disagree.
/// It owns no GL.
///
///     Player player(scene);
///     player.advance(seconds);
///     display.draw(renderer, player.frame(), {});
///
/// Each call has a WorkBudget of its own, and throws InputError past that or any other limit. For questions
/// about the scene as a whole, see Survey.
class Player {
public:
    /// After a stall, time moves on by no more than this many seconds.
    static constexpr double kLongestStep = 0.25;

    /// Throws InputError if SceneGraph refuses the scene.
    explicit Player(const Scene& scene, const Playback& playback = {},
                    Preparing preparing = Preparing::AtOnce);
    /// Makes another player of the same scene, at time 0. It shares all that `model` has prepared. A
    /// `variant` other than 0 gives different random shapes.
    Player(const Player& model, std::uint32_t variant);
    /// Becomes such a player again, in the memory that it has. Its scene must still be the model's.
    void restart(const Player& model, std::uint32_t variant);
    /// Becomes a snapshot of `original`, in the memory that it has. It then plays on exactly as that would.
    /// Both must have the same SceneGraph.
    void copyFrom(const Player& original);
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    // The scene. An edit applies to all time, including the past.

    /// Replaces the scene. Only the layers that the change affects are prepared again. Throws as the
    /// constructor does, and then changes nothing.
    void setScene(const Scene& scene, const Playback& playback = {});
    [[nodiscard]] const SceneGraph& graph() const { return scene_.resolver.graph(); }
    [[nodiscard]] const Playback& playback() const { return scene_.clocks().playback(); }
    /// Layers that cannot be drawn are left out of frames, and listed here.
    [[nodiscard]] std::vector<LayerFault> faults() const;
    [[nodiscard]] std::vector<Note> warnings() const;

    /// Makes the next setScene read every file again.
    void forgetFiles() { filesForgotten_ = true; }
    /// See Assets::provide.
    void provide(const std::string& name, FileType type, const TextureDataPtr& art) {
        assets_.provide(name, type, art);
    }

    // Work in the background, under Preparing::InBackground.

    /// Whether a layer is still being prepared. Until it is ready, its previous version is drawn.
    [[nodiscard]] bool busy() const;
    /// Whether the last frame lacks something that is still being read, such as a frame of a video.
    [[nodiscard]] bool awaiting() const;
    /// Takes any results that have become ready in the background. Returns whether there were any.
    bool collect();

    // Time.

    void advance(double seconds);
    void seek(Tick tick, float fraction = 0);
    [[nodiscard]] Tick tick() const { return tickAt(seconds_); }
    [[nodiscard]] float fraction() const { return fractionAt(seconds_); }

    // Input, which applies from a given tick on.

    /// These two apply from the next tick, and replace whatever was logged after it.
    void click(glm::vec2 position);
    void movePointer(std::optional<glm::vec2> position);
    /// Logs a click for all layers or, with `within`, for that layer and the layers inside it. Returns
    /// whether any of those layers can be fired, which needs events and no trigger.
    bool strike(InputLog::Click click, std::optional<std::size_t> within = std::nullopt);
    /// No strike is born from that tick on.
    void stopAt(Tick tick);
    [[nodiscard]] Tick stoppedAt() const { return scene_.input.stoppedAt; }
    /// Overrides a value, as ParamOverrides::set does. If a layer's prepared row is bound to the value, that
    /// layer is prepared again. If preparing fails, it throws InputError and changes nothing.
    void steer(const Property& property, const std::optional<Value>& value, Tick tick, Tick openTick);
    /// Forgets all clicks and any stop, and makes the newest overrides and placement hold for all time.
    void forgetInput();

    // Where a game has put the canvas, for the layers whose space is the world. See Placements.

    void place(const Transform& placement) { followPlacements(scene_.placements.place(placement)); }
    /// Tells it that the last seek was a step of the game.
    void travel();
    /// Call it before a frame is built. Once a frame is `shown`, the way there no longer changes.
    void arrive(bool shown) {
        followPlacements(shown ? scene_.placements.show() : scene_.placements.catchUp());
    }

    /// The scene with the newest overrides written into it, for the addresses that `picks` accepts.
    [[nodiscard]] Scene liveScene(const AddressFilter& picks) const;
    /// Replaces the scene, and drops the overrides that `picks` accepts. Throws InputError, and changes
    /// nothing, if a layer could then not be drawn.
    void amend(const Scene& scene, const Playback& playback, const AddressFilter& picks);
    /// Takes over the time, the input and the overrides of a player of another version of the scene.
    void continueFrom(const Player& before);

    // What happens now. `shutter` is the ticks since the frame before: a flash that came and went in them
    // still shows.

    /// Builds the frame. Lightning and particles that cannot touch `visible` are not generated.
    FrameDraft& frame(Tick shutter = 1, const VisibleArea* visible = nullptr) {
        return frameInto(frame_, shutter, visible);
    }
    /// The same, in the caller's memory. Many players can then take turns with one frame. For `picks`, see
    /// FrameBuilder::Options.
    FrameDraft& frameInto(FrameDraft& out, Tick shutter, const VisibleArea* visible,
                          std::span<const std::size_t> picks = {}) {
        return frames_.build(now(), {.shutter = shutter, .visible = visible, .picks = picks}, out);
    }
    /// A frame with the trails' living strikes as ordinary strokes, for a game that draws the geometry
    /// itself.
    const Frame& geometry() { return frames_.build(now(), {.useTrails = false}, frame_); }
    /// Whether nothing shows, and nothing that has begun is still to show.
    bool dark(Tick shutter) { return frames_.dark(now(), shutter); }
    /// Appends the strikes that first show in the range, on the canvas and oldest first. `plays` adds the
    /// plays that begin in it.
    void addStrikes(TickRange range, std::vector<StrikeEvent>& out, bool plays = false);
    /// Like `addStrikes`, with the plays and the markers too.
    void addCues(TickRange range, std::vector<StrikeEvent>& out);
    /// Whether a marker falls in the range.
    bool hasMarkers(TickRange range);
    /// The property's current value. A triggered layer is taken to have fired at time 0.
    Value valueOf(const Property& property);

private:
    friend class Survey;

    [[nodiscard]] Time now() const {
        return {tick(), tick() - playback().loop.wrap(tick()), fraction(), OverrideView::Live};
    }
    Preparation prepare(std::size_t layer, Preparation* before = nullptr);
    void refuseRunawayTriggers();
    void forgetInputAfter(Tick tick);
    /// For how many ticks after a birth in that layer something may still show that depends on its place.
    Tick memoryOf(std::size_t layer);
    void followPlacements(bool changed) {
        if (changed) scene_.past.changeFrom(kAlways);
    }
    [[nodiscard]] double exactTick() const { return static_cast<double>(tick()) + fraction(); }

    Preparing preparing_;
    std::uint32_t variant_ = 0;
    Assets assets_;
    PlayingScene scene_;
    EventFinder finder_{scene_};
    FrameBuilder frames_{scene_, finder_};
    FrameDraft frame_;
    bool filesForgotten_ = false;
    double seconds_ = 0;
};

/// Throws the player's first fault, if it has any, as an InputError.
void requireDrawable(const Player& player);

}  // namespace arclight
