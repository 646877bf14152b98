#pragma once

#include <set>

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
    std::set<std::string> solos;  ///< Layer ids.

    /// Passes edits to the player, and moves time on by `seconds` if playing.
    void sync(const Scene& scene, std::size_t selected, double seconds);

    /// Where the playhead is. In a seamless loop the player's own tick counts on.
    [[nodiscard]] Tick tick() const;

    /// Pauses there.
    void goTo(Tick tick);
    void togglePlaying();
    void setInteractive(bool on);
    void restart();
    void reloadFiles();

    /// A layer as the editor's controls take it. One that is triggered is taken in its first play.
    struct Seat {
        Tick origin = 0;  ///< What its keys count from.
        Transform toCanvas;
        Transform parentToCanvas;
    };
    Seat seatOf(const std::string& id);

    /// Changes whenever what is played does.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    [[nodiscard]] Tick endTick() const { return std::max<Tick>(tickAt(shown_.settings.duration), 1); }

    Scene shown_;
    std::map<std::string, Play> firstPlays_;  ///< By id, as they are found.
    Playback playback_;
    std::uint64_t revision_ = 0;
    bool stale_ = true;
};

}  // namespace arclight::editor
