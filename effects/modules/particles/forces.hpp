#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <vector>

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

    bool operator==(const Forces&) const = default;
};

Params<Forces> forceParams() noexcept;

struct Body {
    glm::vec2 position;
    glm::vec2 velocity;
};

/// The closed-form solution of the Forces equation, for one drag and one pull.
///
/// The equation is linear. So a particle's displacement is one factor times its first velocity, plus another
/// factor times the force at its birthplace. The factors depend only on its age, and within one tick each is
/// as good as a cubic. So they come from a table, which leaves only a few multiplications for each particle.
class Flight {
public:
    /// The coefficients of the two factors, for the ages within one tick.
    using Cubic = std::array<glm::vec2, 4>;
    /// Worked out ahead, for a layer's usual drag and pull.
    struct Table {
        Table(const Forces& forces, float life);

        float drag;
        float pull;
        std::vector<Cubic> ticks;
    };

    /// The table is used if it is for these forces.
    Flight(const Forces& forces, const Table& table);

    /// A particle's state after `ticks` of free flight, with no floor or turbulence.
    Body after(const Body& start, float ticks) {
        const auto whole = static_cast<std::uint32_t>(ticks);
        const float part = ticks - static_cast<float>(whole);
        const Cubic& cubic = whole < known_.size() ? known_[whole] : workOut(whole);
        const glm::vec2 factors = ((cubic[3] * part + cubic[2]) * part + cubic[1]) * part + cubic[0];
        const glm::vec2 force = forces_.gravity + forces_.pull * (forces_.pullTo - start.position);
        return {
            start.position + start.velocity * factors.x + force * factors.y,
            start.velocity * (1 - forces_.drag * factors.x - forces_.pull * factors.y) + force * factors.x};
    }

private:
    const Cubic& workOut(std::uint32_t tick);

    Forces forces_;
    std::span<const Cubic> known_;
    std::optional<std::uint32_t> lastTick_;  ///< The tick that `last_` is for.
    Cubic last_{};
};

/// Follows one particle along the floor. Its ages are in seconds, and must not go back.
class Bounces {
public:
    /// `random` is the particle's own stream.
    Bounces(const Body& birth, float life, const Forces& forces, const Random& random);

    /// Moves `start` on to the last bounce before `age`.
    void advance(Body& start, float age, float life, const Forces& forces) {
        while (age > landing_) bounce(start, life, forces);
    }
    [[nodiscard]] float since() const { return since_; }  ///< Its age at that bounce.
    [[nodiscard]] bool resting() const { return resting_; }
    [[nodiscard]] float floor() const { return floor_; }  ///< Infinite if it never lands.

private:
    void bounce(Body& start, float life, const Forces& forces);
    void findLanding(const Body& start, float life, const Forces& forces);

    float floor_;
    float since_ = 0;
    float landing_ = std::numeric_limits<float>::infinity();
    std::uint8_t count_ = 0;
    bool resting_ = false;
};

/// How far turbulence has taken one particle from its course. It keeps the random values that it is between.
class Stray {
public:
    explicit Stray(const Random& random) : phase_(Random(random).unit()) {}

    /// `random` must be the stream that it was made with.
    Body at(float age, const Forces& forces, const Random& random) {
        // The velocity is measured over this time.
        constexpr float kMoment = 0.01f;
        const float turns = age * forces.turbulenceRate;
        // The axes turn at different moments, so that it curls.
        const auto halves = static_cast<std::int32_t>(2 * (phase_ + turns));
        if (halves != halves_) moveTo(halves, random);

        // The four lanes are x and y now, and x and y a moment later.
        const float later = kMoment * forces.turbulenceRate;
        const std::array<float, 4> each{turns, turns, turns + later, turns + later};
        std::array<float, 4> offset;
#pragma omp simd
        for (std::size_t i = 0; i < 4; ++i) {
            const float place = each[i] - origins_[i];
            const float first = place < 1 ? place : 1;
            const float second = place - first;
            const float wave = knots_[0][i] + knots_[1][i] * first * first * (3 - 2 * first) +
                               knots_[2][i] * second * second * (3 - 2 * second);
            // It eases in from its birthplace.
            offset[i] = forces.turbulence * each[i] * each[i] / (1 + each[i] * each[i]) * wave;
        }
        return {{offset[0], offset[1]},
                glm::vec2(offset[2] - offset[0], offset[3] - offset[1]) * (1 / kMoment)};
    }

private:
    void moveTo(std::int32_t halves, const Random& random);

    /// For each lane: the last random value, and the steps to the two after it.
    std::array<std::array<float, 4>, 3> knots_{};
    std::array<float, 4> origins_{};  ///< The number of turns at which each lane passed that value.
    float phase_;
    std::int32_t halves_ = -1;  ///< How many half turns it has made, counting its phase.
};

}  // namespace arclight
