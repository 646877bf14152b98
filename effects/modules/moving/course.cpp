#include "effects/modules/moving/course.hpp"

#include "gfx/base/plane_math.hpp"
#include "gfx/base/tick.hpp"

namespace arclight {

Params<Drive> motionParams() noexcept {
    return group("Motion", point("from", &Drive::from, "Where it sets off").main(),
                 offset("velocity", &Drive::velocity, "Its speed and direction").main().unit("px/s"),
                 number("steering", &Drive::steering, "Turns it steadily, clockwise")
                     .unit("°/s")
                     .range(-7200, 7200)
                     .slider(-720, 720),
                 number("wander", &Drive::wander, "Turns it at random, at up to this rate")
                     .unit("°/s")
                     .range(0, 7200)
                     .slider(0, 1500),
                 choice("edge", &Drive::edge, {"leave", "stop", "wrap", "bounce"},
                        "What it does at the canvas's edge"));
}

Chord Head::step(const Drive& motion, float drift, glm::vec2 canvas) {
    constexpr auto kTick = static_cast<float>(secondsAt(1));
    if (stopped_) return {position_, position_};
    const glm::vec2 way = rotated(motion.velocity, turned_) * mirror_ / static_cast<float>(kTicksPerSecond);
    turned_ = std::remainder(turned_ + toRadians(motion.steering + motion.wander * drift) * kTick, 2 * kPi);

    Chord chord{position_, position_ + way};
    glm::vec2 wrapping(0);
    for (int axis = 0; axis < 2; ++axis) {
        // Only on its way out, so that it may start outside and fly in.
        const float wall = way[axis] > 0 ? canvas[axis] : 0;
        if (motion.edge == Edge::Leave || (chord.to[axis] - wall) * way[axis] <= 0) continue;
        if (motion.edge == Edge::Wrap) {
            wrapping[axis] = canvas[axis] * std::floor(chord.to[axis] / canvas[axis]);
            continue;
        }
        chord.to = chord.from + way * std::max((wall - chord.from[axis]) / way[axis], 0.0f);
        stopped_ = motion.edge == Edge::Stop;
        mirror_[axis] = -mirror_[axis];
    }
    position_ = chord.to - wrapping;
    return chord;
}

}  // namespace arclight
