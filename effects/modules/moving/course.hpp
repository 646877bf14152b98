#pragma once

#include "effects/kit/lightning/channel.hpp"

namespace arclight {

/// What happens where the head would leave the canvas.
enum class Edge { Leave, Stop, Wrap, Bounce };

/// The parameters that start and steer the head of moving lightning.
struct Drive {
    glm::vec2 from{100, 360};
    glm::vec2 velocity{3000, 0};
    float steering = 0;
    float wander = 0;
    Edge edge = Edge::Leave;
};

Params<Drive> motionParams() noexcept;

/// The head of moving lightning, stepped one tick at a time.
class Head {
public:
    explicit Head(glm::vec2 position = glm::vec2(0)) : position_(position) {}

    /// Advances one tick, and returns the segment travelled. `drift`, from -1 to 1, multiplies
    /// `motion.wander` for this tick.
    Chord step(const Drive& motion, float drift, glm::vec2 canvas);

private:
    glm::vec2 position_;
    glm::vec2 mirror_{1};  ///< Bounces flip these signs and not the velocity, which may be keyframed.
    float turned_ = 0;
    bool stopped_ = false;
};

}  // namespace arclight
