#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "effects/kit/params/params.hpp"
#include "effects/kit/random.hpp"
#include "gfx/base/lanes.hpp"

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
    /// For the ages within one tick: the coefficients of the two factors, and of the part of its first
    /// velocity that a particle still has.
    using Cubic = std::array<glm::vec4, 4>;
    /// Worked out ahead, for a layer's usual drag and pull.
    struct Table {
        Table(const Forces& forces, float life);

        float drag;
        float pull;
        std::vector<Cubic> ticks;
    };

    /// The table is used if it is for these forces.
    Flight(const Forces& forces, const Table& table);

    /// A particle's Body after `ticks` of free flight, with no floor or turbulence.
    Lanes after(const Body& start, float ticks) {
        const auto whole = static_cast<std::uint32_t>(ticks);
        const float part = ticks - static_cast<float>(whole);
        const Cubic& cubic = whole < known_.size() ? known_[whole] : workOut(whole);
        const auto term = [&](std::size_t power) { return std::bit_cast<Lanes>(cubic[power]); };
        const Lanes factors = ((term(3) * part + term(2)) * part + term(1)) * part + term(0);
        // The low lanes make the position, and the high ones the velocity.
        const auto first = std::bit_cast<Lanes>(start);
        const Lanes force = gravity_ + pull_ * (pullTo_ - shuffled<0, 1, 0, 1>(first));
        return first * Lanes{1, 1, 0, 0} + shuffled<2, 3, 2, 3>(first) * shuffled<0, 0, 2, 2>(factors) +
               force * shuffled<1, 1, 0, 0>(factors);
    }

private:
    static Lanes twice(glm::vec2 pair) { return lanesOf(pair, pair); }
    const Cubic& workOut(std::uint32_t tick);

    Forces forces_;
    // These are spread over the lanes once, and not for each particle.
    Lanes gravity_ = twice(forces_.gravity);
    Lanes pull_ = twice(glm::vec2(forces_.pull));
    Lanes pullTo_ = twice(forces_.pullTo);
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

    /// What to add to its Body. `random` must be the stream that it was made with.
    Lanes at(float age, const Forces& forces, const Random& random) {
        // The velocity is measured over this time.
        constexpr float kMoment = 0.01f;
        const float turns = age * forces.turbulenceRate;
        // The axes turn at different moments, so that it curls.
        const auto halves = static_cast<std::int32_t>(2 * (phase_ + turns));
        if (halves != halves_) moveTo(halves, random);

        // The four lanes are x and y now, and x and y a moment later.
        const float later = kMoment * forces.turbulenceRate;
        const Lanes each = turns + Lanes{0, 0, later, later};
        const Lanes place = each - origins_;
        const Lanes first = min(place, Lanes{1, 1, 1, 1});
        const Lanes second = place - first;
        const Lanes wave = knot_ + firstStep_ * first * first * (3.0f - 2.0f * first) +
                           secondStep_ * second * second * (3.0f - 2.0f * second);
        // It eases in from its birthplace.
        const Lanes offset = forces.turbulence * each * each / (1.0f + each * each) * wave;
        return (offset - shuffled<0, 1, 0, 1>(offset) * Lanes{0, 0, 1, 1}) *
               Lanes{1, 1, 1 / kMoment, 1 / kMoment};
    }

private:
    void moveTo(std::int32_t halves, const Random& random);

    Lanes knot_{};       ///< The last random value.
    Lanes firstStep_{};  ///< From that value to the next.
    Lanes secondStep_{};
    Lanes origins_{};  ///< The number of turns at which each lane passed that value.
    float phase_;
    std::int32_t halves_ = -1;  ///< How many half turns it has made, counting its phase.
};

}  // namespace arclight
