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

/// The closed-form solution of the Forces equation for one batch of particles, whose ages are within a tick
/// of each other.
///
/// The equation is linear. So a particle's displacement is one factor times its initial velocity, plus
/// another factor times the force at its birthplace. The batch shares the two factors, which leaves only a
/// few multiplications for each particle.
class Flight {
public:
    /// `age` is the age of the batch's youngest particle, in seconds.
    Flight(const Forces& forces, double age);

    /// A particle's state in free flight, with no floor or turbulence. `lead` is how much older the particle
    /// is than the youngest, from 0 to 1 tick.
    [[nodiscard]] Body of(const Body& birth, float lead) const {
        const glm::vec2 factors =
            ((factors_[3] * lead + factors_[2]) * lead + factors_[1]) * lead + factors_[0];
        const glm::vec2 force = forces_.gravity + forces_.pull * (forces_.pullTo - birth.position);
        return {
            birth.position + birth.velocity * factors.x + force * factors.y,
            birth.velocity * (1 - forces_.drag * factors.x - forces_.pull * factors.y) + force * factors.x};
    }

    /// Applies the floor and turbulence to `free`, which is the result of `of`. `random` is the particle's
    /// own stream.
    [[nodiscard]] Body disturbed(const Body& birth, const Body& free, float age, const Random& random) const;

private:
    [[nodiscard]] Body onFloor(const Body& birth, const Body& free, float age, float floor) const;
    /// What turbulence adds.
    [[nodiscard]] Body strayOf(const Random& random, float age) const;

    const Forces& forces_;
    std::array<glm::vec2, 4> factors_{};  ///< The two factors, as the coefficients of a cubic in `lead`.
};

}  // namespace arclight
