#pragma once

#include <array>

#include "effects/kit/params/params.hpp"
#include "effects/kit/random.hpp"

namespace arclight {

/// What acts on a particle in flight: dv/dt = gravity - drag * v + pull * (pullTo - position).
struct Forces {
    glm::vec2 gravity{0, 500};
    float drag = 2;
    float pull = 0;
    glm::vec2 pullTo = kDefaultCanvas / 2.0f;
    float turbulence = 0;
    float turbulenceRate = 3;

    bool floor = false;
    float floorY = 560;
    float floorDepth = 0;
    float bounce = 0.4f;
    float friction = 0.3f;
};

Params<Forces> forceParams() noexcept;

struct Body {
    glm::vec2 position;
    glm::vec2 velocity;
};

/// The forces' equation, solved for the ages of one batch, which are within a tick of each other.
///
/// It is linear, so a particle moves by one factor times its first velocity, and another times the force at
/// its birthplace. The batch shares those factors, which leaves each particle a few multiplications.
class Flight {
public:
    /// `age` is the youngest's, in seconds.
    Flight(const Forces& forces, double age);

    /// In free flight. `lead` is how much older it is, from 0 to 1 ticks.
    [[nodiscard]] Body of(const Body& birth, float lead) const {
        const glm::vec2 factors =
            ((factors_[3] * lead + factors_[2]) * lead + factors_[1]) * lead + factors_[0];
        const glm::vec2 force = forces_.gravity + forces_.pull * (forces_.pullTo - birth.position);
        return {
            birth.position + birth.velocity * factors.x + force * factors.y,
            birth.velocity * (1 - forces_.drag * factors.x - forces_.pull * factors.y) + force * factors.x};
    }

    /// Takes a body in free flight to where the floor and turbulence have put it. `random` is its own.
    [[nodiscard]] Body disturbed(const Body& birth, const Body& free, float age, const Random& random) const;

private:
    [[nodiscard]] Body onFloor(const Body& birth, const Body& free, float age, float floor) const;
    /// What turbulence adds.
    [[nodiscard]] Body strayOf(const Random& random, float age) const;

    const Forces& forces_;
    std::array<glm::vec2, 4> factors_{};  ///< Both, as a cubic in the lead.
};

}  // namespace arclight
