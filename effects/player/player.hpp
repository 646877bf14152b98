#pragma once

#include "effects/player/layer_player.hpp"

namespace arclight {

/// How a scene is played, beyond what it says itself.
struct Playback {
    Loop loop;
    Tick preroll = 0;  ///< Layers that start at 0 start this much earlier.

    bool operator==(const Playback&) const = default;
};

/// Plays a scene. The editor, the exporter and the library all draw what this emits, so they cannot disagree.
/// It owns no GL.
class Player {
public:
    /// After a stall, time moves on by no more than this many seconds.
    static constexpr double kLongestStep = 0.25;

    explicit Player(const Scene& scene, const Playback& playback = {},
                    Preparing preparing = Preparing::AtOnce, const Assets::Reader& reader = {})
        : preparing_(preparing), reader_(reader), assets_({}, reader) {
        setScene(scene, playback);
    }

    /// Another player of the same scene, at its start, which shares all that `model` has prepared.
    /// Each `variant` but 0 strikes with other random shapes.
    Player(const Player& model, std::uint32_t variant);
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    /// An edit, which holds for all time. Only the layers that changed are prepared again.
    void setScene(const Scene& scene, const Playback& playback = {});

    /// Whether a layer is still being prepared in the background. Until then it shows as it last was.
    [[nodiscard]] bool busy() const;

    /// Takes up what has been prepared meanwhile. Returns whether there was any.
    bool collect();

    /// Makes the next setScene read every file again.
    void forgetFiles();

    void advance(double seconds);
    void seek(Tick tick) {
        seconds_ = secondsAt(tick);
        work_ = {};
    }
    [[nodiscard]] Tick tick() const { return tickAt(seconds_); }

    // Inputs apply from the next tick on, and replace whatever was logged after it.
    void click(glm::vec2 position);
    void movePointer(std::optional<glm::vec2> position);
    void forgetInput();

    // For a game, which keeps its own record of the ticks that it has seen.
    InputLog& input() { return input_; }
    Assets& assets() { return assets_; }
    [[nodiscard]] std::span<const std::unique_ptr<LayerPlayer>> layers() { return layers_; }

    /// What the renderer draws now. Valid until the next call or edit. Throws InputError past a limit.
    /// `shutter` is the ticks since the frame before; a flash that came and went in them is still shown.
    const Frame& frame(Tick shutter = 1) { return emit(true, shutter); }

    /// The same with the living strikes of trails written out, for those who draw their own.
    const Frame& geometry() { return emit(false, 1); }

    /// Layers that cannot be drawn are left out of frames, and listed here.
    [[nodiscard]] std::vector<LayerFault> faults() const;
    [[nodiscard]] std::vector<Note> warnings() const;

private:
    const Frame& emit(bool useTrails, Tick shutter);
    NamedStrokes namedBy(const Layer& layer, Tick shutter);
    void forgetInputAfter(Tick tick);

    Preparing preparing_;
    std::uint32_t variant_ = 0;
    Assets::Reader reader_;
    Assets assets_;
    std::vector<Note> brokenReferences_;
    std::filesystem::path folder_;
    SceneSettings settings_;
    Playback playback_;
    InputLog input_;
    WorkBudget work_;
    std::vector<std::unique_ptr<LayerPlayer>> layers_;
    std::vector<Sprite> occluders_;
    Frame frame_;
    double seconds_ = 0;
};

/// Throws the first of its faults as an InputError.
void requireDrawable(const Player& player);

}  // namespace arclight
