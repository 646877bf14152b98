#pragma once

#include <set>

#include "effects/player/layer_player.hpp"

namespace arclight {

/// Plays a scene, by resolving its values, finding its events and drawing its layers. The editor, the
/// exporter and the library all draw what this emits, so they cannot disagree. It owns no GL.
class Player {
public:
    /// After a stall, time moves on by no more than this many seconds.
    static constexpr double kLongestStep = 0.25;

    /// Throws as SceneGraph does.
    explicit Player(const Scene& scene, const Playback& playback = {},
                    Preparing preparing = Preparing::AtOnce, const Assets::Reader& reader = {});

    /// Another player of the same scene, at its start, which shares all that `model` has prepared.
    /// Each `variant` but 0 strikes with other random shapes.
    Player(const Player& model, std::uint32_t variant);
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    /// An edit, which holds for all time. Only the layers that it affects are prepared again.
    /// Throws as SceneGraph does, and then changes nothing.
    void setScene(const Scene& scene, const Playback& playback = {});
    [[nodiscard]] const SceneGraph& graph() const { return scene_.resolver.graph(); }

    /// Whether a layer is still being prepared in the background. Until then it shows as it last was.
    [[nodiscard]] bool busy() const;

    /// Takes up what has been prepared or read meanwhile. Returns whether there was any.
    bool collect();
    /// Whether the last frame lacks something that is still being read, such as a frame of a video.
    [[nodiscard]] bool awaiting() const;

    /// Makes the next setScene read every file again.
    void forgetFiles();

    void advance(double seconds);
    void seek(Tick tick, float fraction = 0);
    [[nodiscard]] Tick tick() const { return tickAt(seconds_); }
    [[nodiscard]] float fraction() const { return fractionAt(seconds_); }

    // Inputs apply from the next tick on, and replace whatever was logged after it.
    void click(glm::vec2 position);
    void movePointer(std::optional<glm::vec2> position);
    void forgetInput();

    /// What the renderer draws now. Valid until the next call or edit. Throws InputError past a limit.
    /// `shutter` is the ticks since the frame before; a flash that came and went in them is still shown.
    /// Lightning that cannot touch `visible` is not made.
    FrameDraft& frame(Tick shutter = 1, const VisibleArea* visible = nullptr) {
        return emit(true, shutter, visible);
    }

    /// The same with the living strikes of trails written out, for those who draw their own.
    const Frame& geometry() { return emit(false, 1, nullptr); }

    /// Appends the strikes that first show in the range, on the canvas and oldest first. `plays` adds the
    /// plays that begin in it.
    void addStrikes(TickRange range, std::vector<StrikeEvent>& out, bool plays = false);

    /// Whether nothing shows, and nothing that has begun is still to show.
    bool dark(Tick shutter);

    /// Whether a click fires anything. It does not fire text, a steady layer, or particles with no burst.
    bool takesClicks();

    /// All that its frames may ever ask of a renderer.
    DrawNeeds needs();

    /// Of each layer that has any, with the plays that show in the range.
    std::vector<Sound> sounds(TickRange range);
    /// Whether a shader keeps buffers from tick to tick, so that its picture depends on those drawn before.
    [[nodiscard]] bool hasHistory() const;
    /// Layers that cannot be drawn are left out of frames, and listed here.
    [[nodiscard]] std::vector<LayerFault> faults() const;
    [[nodiscard]] std::vector<Note> warnings() const;

    // For a game, which keeps its own record of the ticks that it has seen.

    /// Logs a click for all layers, or for one and those in it. Returns whether any of them has events and
    /// waits for no trigger.
    bool strike(InputLog::Click click, std::optional<std::size_t> within = std::nullopt);
    InputLog& input() { return scene_.input; }
    Assets& assets() { return assets_; }
    [[nodiscard]] const Assets::Reader& reader() const { return reader_; }
    void setManual(bool manual) { scene_.manual = manual; }

    /// Overrides a value as ParamOverrides::set does. A layer that is prepared from it through a binding is
    /// prepared again; if that fails, it throws InputError and changes nothing.
    void steer(const Property& property, const std::optional<Value>& value, Tick tick, Tick openTick);

    /// Its scene, with the newest overrides that `picks` in place of the preset's values.
    [[nodiscard]] Scene liveScene(const AddressFilter& picks) const;
    /// An edit that takes the place of those overrides. Throws InputError, and changes nothing, if a layer
    /// could then not be drawn.
    void amend(const Scene& scene, const Playback& playback, const AddressFilter& picks);

    /// Takes up where a player of another version of the scene is: its time, its input and its overrides.
    void continueFrom(const Player& before);

    /// As it is now. A triggered layer is taken to have fired at time 0.
    Value valueOf(const Property& property);

    /// After a change to the past of its overrides, call invalidateTrails.
    Resolver& resolver() { return scene_.resolver; }
    void invalidateTrails();

    // For the editor.

    /// If there are any, only the layers with these ids and those inside them are drawn.
    std::set<std::string> solos;

    /// The layer's earliest, if it has one that starts by `last`.
    std::optional<Play> firstPlay(std::size_t layer, Tick last);

private:
    FrameDraft& emit(bool useTrails, Tick shutter, const VisibleArea* visible);
    [[nodiscard]] Time now() const;
    FrameRequest requestFor(std::size_t layer, Tick shutter);
    [[nodiscard]] std::size_t childCount(std::size_t place) const;
    /// The layer at that place in the frame if it has filters, or else its innermost group that has. May be
    /// null.
    [[nodiscard]] const LayerFrame* filteredAround(std::size_t place) const;
    [[nodiscard]] bool hidden(std::size_t layer) const;
    Preparation prepare(std::size_t layer, Preparation* before = nullptr);
    void refuseRunawayTriggers();
    void forgetInputAfter(Tick tick);

    Preparing preparing_;
    std::uint32_t variant_ = 0;
    Assets::Reader reader_;
    Assets assets_;
    PlayingScene scene_;
    Preparation own_;  ///< The scene's filters.
    EventFinder finder_{scene_};
    std::vector<std::unique_ptr<LayerPlayer>> layers_;
    bool filesForgotten_ = false;
    std::vector<Sprite> occluders_;
    FrameDraft frame_;
    double seconds_ = 0;
};

/// Throws the first of its faults as an InputError.
void requireDrawable(const Player& player);

}  // namespace arclight
