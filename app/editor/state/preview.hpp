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

    /// Whether a drag snaps now. Ctrl turns `snapping` round.
    [[nodiscard]] bool snaps() const;

    /// Passes edits to the player, and moves time on by `seconds` if playing.
    void sync(const Scene& scene, const LayerIds& selection, double seconds);

    /// Where the playhead is. In a seamless loop the player's own tick counts on.
    [[nodiscard]] Tick tick() const;

    /// Pauses there.
    void goTo(Tick tick);
    void togglePlaying();
    void setInteractive(bool on);
    void restart();
    void reloadFiles();

    /// Goes to a moment at which a new layer can be seen, unless this is one.
    void reveal(const std::string& id);

    /// While a control of that layer is held, time stands still at a moment when the layer is lit. The id ""
    /// is the whole scene.
    void hold(const std::string& id);
    /// Playback goes on from that moment. A paused picture goes back to its playhead.
    void release();

    /// An id that is not there gives the scene's own.
    LayerSpace spaceOf(const std::string& id);
    /// The playhead, as the keys of that layer or of the scene count it.
    Tick keyTick(const std::string& id) { return std::max<Tick>(tick() - spaceOf(id).origin, 0); }
    OriginOf origins() {
        return [this](const std::string& id) { return spaceOf(id).origin; };
    }

    [[nodiscard]] Tick endTick() const { return std::max<Tick>(tickAt(shown_.settings.duration), 1); }
    /// The work area, or all of the duration.
    [[nodiscard]] TickRange playedRange() const;

    /// Changes whenever what is played does.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    struct Hold {
        std::string layer;
        Tick playhead = 0;
        double litness = 0;  ///< As it was last seen.
    };

    void keepLit(Hold& hold);

    Scene shown_;
    std::optional<Hold> hold_;
    std::map<std::string, Play> firstPlays_;  ///< By id, as they are found.
    Playback playback_;
    std::uint64_t revision_ = 0;
    bool stale_ = true;
};

}  // namespace arclight::editor
