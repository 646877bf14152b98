#include "app/export/history_replay.hpp"

#include <algorithm>

#include "effects/player/survey.hpp"

namespace arclight {

bool HistoryReplay::catchUp(Player& player, Output& output, const std::function<void()>& draw,
                            Bounds bounds) {
    if (!Survey(player).hasHistory()) {
        drawn_.reset();
        return true;
    }
    const Tick now = player.tick();
    const float fraction = player.fraction();
    if (!drawn_ || *drawn_ > now || now - *drawn_ - 1 > bounds.memory) {
        // A loop plays one round unseen, so that what fades within it carries over the seam.
        const Playback& playback = player.playback();
        const Tick first = playback.loop ? playback.loop.start - playback.loop.length : -playback.preroll;
        output.forgetHistory();
        drawn_ = now - std::clamp<Tick>(now - first, 0, bounds.memory) - 1;
    }

    for (Tick left = bounds.batch; *drawn_ + 1 < now && left > 0; --left) {
        player.seek(++*drawn_);
        try {
            draw();
        } catch (...) {
            player.seek(now, fraction);
            throw;
        }
    }
    player.seek(now, fraction);
    if (*drawn_ + 1 < now) return false;
    drawn_ = now;
    return true;
}

}  // namespace arclight
