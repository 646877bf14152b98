#pragma once

#include "effects/player/framing.hpp"
#include "effects/player/player.hpp"
#include "gfx/base/rect.hpp"

namespace arclight {

// What an export works out before it renders: its frame times, its crop and its memory needs.

/// Maps an export's frames to the ticks that they show.
class FrameClock {
public:
    /// With `animated`, there are as many frames as fill the scene's duration. Otherwise there is one, which
    /// shows the scene's poster time if the export's own time is 0.
    FrameClock(const Scene& scene, double fps, bool animated);

    [[nodiscard]] std::int64_t count() const { return count_; }
    [[nodiscard]] double fps() const { return fps_; }
    [[nodiscard]] const Playback& playback() const { return playback_; }
    /// The ticks from the start of the first frame to the end of the last.
    [[nodiscard]] TickRange ticks() const { return {tickOf(0), tickOf(count_)}; }
    /// Stops the player at the end of the frames. Then changes the number of frames, so that the last is the
    /// first in which everything has faded. Does nothing for a still.
    void playOnce(Player& player);

    void seek(Player& player, std::int64_t frame) const;
    /// Seeks to a moment within the frame. `part` is from 0 to 1, and stops just short of the next frame.
    /// It then goes on by `later` ticks.
    void seekWithin(Player& player, std::int64_t frame, double part, Tick later) const;
    /// The ticks since the frame before, in which a flash may have come and gone. A blurred frame has shown
    /// `blurred` of that time already.
    [[nodiscard]] Tick shutterOf(std::int64_t frame, double blurred = 0) const;

private:
    [[nodiscard]] Tick tickOf(std::int64_t frame) const;
    /// The frame's time. In a loop, it counts from the loop's start.
    [[nodiscard]] double secondsOf(std::int64_t frame) const;

    double start_;
    double fps_;
    bool animated_;
    std::int64_t count_;
    Playback playback_;
};

/// The crop, in the pixels of exportSize. Throws InputError if it leaves nothing.
Rect cropArea(const Scene& scene);

/// Throws InputError if the scene's trails could not all be drawn at once within the memory budget.
void requireMemory(const Scene& scene, const OutputSettings& outputSettings);
/// Warnings from loading the palette's picture.
std::vector<std::string> paletteNotices(const Scene& scene);

}  // namespace arclight
