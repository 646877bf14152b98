#pragma once

#include <set>

#include "app/document/edits/key_edits.hpp"
#include "app/document/edits/transform_edits.hpp"
#include "effects/player/player.hpp"

namespace arclight::editor {

/// The scene as the editor plays it: with solos, a playhead and a speed, none of which is saved.
class Preview {
public:
    Player player{Scene{}, {}, Preparing::InBackground};
    bool playing = true;
    bool repeating = true;
    bool interactive = false;  ///< Play mode: time runs on past the end, and the pointer is followed.
    double speed = 1;
    std::set<std::string> solos;         ///< Layer ids.
    std::optional<TickRange> workArea;   ///< Playback stays within it.
    Bounds view = Bounds::everywhere();  ///< The part of the canvas that is on screen.
    bool snapping = true;

    /// Whether a drag snaps at this moment. Holding Ctrl inverts `snapping`.
    [[nodiscard]] bool snaps() const;

    /// Passes edits to the player, and moves time on by `seconds` if playing.
    void sync(const Scene& scene, const LayerIds& selection, double seconds);

    /// Where the playhead is. In a seamless loop the playhead wraps, while the player's own tick keeps
    /// counting.
    [[nodiscard]] Tick tick() const;

    /// Moves the playhead to `tick`, and pauses.
    void goTo(Tick tick);
    void togglePlaying();
    void setInteractive(bool on);
    void restart();
    void reloadFiles();

    /// Seeks to a moment at which a new layer can be seen: the current tick, or one just after the scene's
    /// start. An emitter or a layer with keyframes prefers the start.
    void reveal(const std::string& id);

    /// Stops time at a moment when the layer is lit, until `release`. Call while one of the layer's controls
    /// is held. The id "" means the whole scene.
    void hold(const std::string& id);
    /// Ends a `hold`. Playback resumes from the held moment, and a paused picture goes back to its playhead.
    void release();

    /// A layer's transforms and clock at the playhead. An unknown id gives those of the scene.
    LayerSpace spaceOf(const std::string& id);
    /// The playhead, on the clock of the layer's keys. The id "" means the scene.
    Tick keyTick(const std::string& id) {
        return std::max<Tick>(spaceOf(id).keys.keyAt(static_cast<double>(tick())), 0);
    }
    ClockOf clocks() {
        return [this](const std::string& id) { return spaceOf(id).keys; };
    }

    [[nodiscard]] Tick endTick() const { return std::max<Tick>(tickAt(shown_.settings.duration), 1); }
    /// The work area, or all of the duration.
    [[nodiscard]] TickRange playedRange() const;

    /// A number that changes whenever the scene being played changes.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    /// The state of a `hold`, including the playhead to go back to.
    struct Hold {
        std::string layer;
        Tick playhead = 0;
        double litness = 0;  ///< The layer's best litness at the held moment.
    };

    void keepLit(Hold& hold);

    Scene shown_;
    std::optional<Hold> hold_;
    std::map<std::string, Play> firstPlays_;  ///< A cache of each layer's first play, keyed by id.
    Playback playback_;
    std::uint64_t revision_ = 0;
    bool stale_ = true;
};

}  // namespace arclight::editor
