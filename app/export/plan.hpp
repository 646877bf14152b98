#pragma once

#include "effects/player/framing.hpp"
#include "effects/player/player.hpp"
#include "gfx/base/rect.hpp"

namespace arclight {

/// The ticks that an export's frames show.
class FrameClock {
public:
    /// One frame, or with `animated` as many as fill the scene's duration. A still that has no time of its
    /// own is the poster.
    FrameClock(const Scene& scene, double fps, bool animated);

    [[nodiscard]] std::int64_t count() const { return count_; }
    [[nodiscard]] double fps() const { return fps_; }
    [[nodiscard]] const Playback& playback() const { return playback_; }
    /// From its first frame to the end of its last.
    [[nodiscard]] TickRange ticks() const { return {tickOf(0), tickOf(count_)}; }
    /// Stops the player where the frames now end, and ends them on the first in which all has faded.
    void playOnce(Player& player);

    void seek(Player& player, std::int64_t frame) const;
    [[nodiscard]] Tick shutterOf(std::int64_t frame) const;

private:
    [[nodiscard]] Tick tickOf(std::int64_t frame) const;
    /// Since the loop's start, if there is a loop.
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
/// What the user should know about the palette's picture.
std::vector<std::string> paletteNotices(const Scene& scene);

}  // namespace arclight
