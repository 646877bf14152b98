#include "effects/modules/particles/forces.hpp"

#include <algorithm>
#include <complex>
#include <utility>

#include "gfx/base/tick.hpp"

namespace arclight {
namespace {

/// (e^z - 1) / z, which has to stay exact near 0.
template <class Number>
Number meanGrowth(Number z) {
    if (std::abs(z) > 1e-2) return (std::exp(z) - 1.0) / z;
    return 1.0 + z * (1.0 / 2 + z * (1.0 / 6 + z * (1.0 / 24 + z / 120.0)));
}

/// How far a unit of first velocity, and a unit of force, have moved a particle by `age`.
glm::dvec2 responseOf(const Forces& forces, double age) {
    // The two roots of r² + drag r + pull are kept a hair apart, which spares the cases where they meet.
    const double square = double{forces.drag} * forces.drag - 4.0 * forces.pull;
    const std::complex<double> gap =
        std::sqrt(std::complex<double>(std::abs(square) < 1e-10 ? 1e-10 : square));
    const std::complex<double> first = (gap - double{forces.drag}) / 2.0 * age;
    const std::complex<double> second = first - gap * age;
    return {((std::exp(first) - std::exp(second)) / gap).real(),
            (age * (meanGrowth(first) - meanGrowth(second)) / gap).real()};
}

/// Hermite's cubic through the responses at the tick's two ends.
Flight::Cubic cubicOf(const Forces& forces, Tick tick) {
    const auto slopeOf = [&](glm::dvec2 at) {
        return glm::dvec2(1 - forces.drag * at.x - forces.pull * at.y, at.x) / kTicksPerSecond;
    };
    const glm::dvec2 young = responseOf(forces, secondsAt(tick));
    const glm::dvec2 old = responseOf(forces, secondsAt(tick + 1));
    const auto term = [&](glm::dvec2 factors, double constant = 0) {
        return glm::vec4(factors, constant - forces.drag * factors.x - forces.pull * factors.y, 0);
    };
    return {term(young, 1), term(slopeOf(young)),
            term(3.0 * (old - young) - 2.0 * slopeOf(young) - slopeOf(old)),
            term(2.0 * (young - old) + slopeOf(young) + slopeOf(old))};
}

/// Under gravity and drag alone.
Body fallen(const Body& body, const Forces& forces, float seconds) {
    const double z = -double{forces.drag} * seconds;
    const double growth = meanGrowth(z);
    const auto coasted = static_cast<float>(seconds * growth);
    const auto pushed = static_cast<float>(seconds * seconds * (z < -1e-4 ? (growth - 1) / z : 0.5));
    return {body.position + body.velocity * coasted + forces.gravity * pushed,
            body.velocity * (1 - forces.drag * coasted) + forces.gravity * coasted};
}

/// When, within `seconds`, it first reaches the floor.
std::optional<float> landingOf(const Body& body, const Forces& forces, float floor, float seconds) {
    // Against a gravity that lifts it, it is deepest where it turns back.
    const float sinking = body.velocity.y;
    if (forces.gravity.y < 0) {
        const float coast = std::max(sinking, 0.0f) / -forces.gravity.y;
        seconds =
            std::min(seconds, forces.drag > 1e-3f ? std::log1p(forces.drag * coast) / forces.drag : coast);
    }
    if (fallen(body, forces, seconds).position.y <= floor) return std::nullopt;

    // Newton's method, with a halving wherever its step would leave the bracket.
    float early = 0;
    float late = seconds;
    for (int step = 0; step < 32; ++step) {
        const Body then = fallen(body, forces, seconds);
        const float depth = then.position.y - floor;
        if (std::abs(depth) < 2e-3f && then.velocity.y > 0) break;
        (depth > 0 ? late : early) = seconds;
        const float guess = then.velocity.y > 0 ? seconds - depth / then.velocity.y : early;
        seconds = guess > early && guess < late ? guess : (early + late) / 2;
    }
    return seconds;
}

}  // namespace

Params<Forces> forceParams() noexcept {
    using F = Forces;
    return params(
        group("Forces",
              offset("gravity", &F::gravity, "A steady acceleration, such as weight or wind").unit("px/s²"),
              number("drag", &F::drag, "The air's brake: dv/dt = gravity − drag · v")
                  .unit("/s")
                  .range(0, 60)
                  .slider(0, 10),
              number("pull", &F::pull, "A spring towards a point: acceleration for each pixel of distance")
                  .unit("/s²")
                  .range(0, 1000)
                  .slider(0, 60),
              point("pull_to", &F::pullTo, "The point that particles are pulled towards").unless("pull", 0.0),
              number("turbulence", &F::turbulence, "How far each particle strays from its course")
                  .unit("px")
                  .range(0, 4096)
                  .slider(0, 120),
              number("turbulence_rate", &F::turbulenceRate, "How often a straying particle turns")
                  .unit("/s")
                  .range(0, 60)
                  .slider(0, 12)
                  .unless("turbulence", 0.0)),
        group(
            "Floor",
            toggle("floor", &F::floor, "They bounce on a level floor; under a pull they slide along it"),
            when(
                "floor", {true},
                params(
                    number("floor_y", &F::floorY,
                           "Where the floor lies; particles that are born below it fall free")
                        .unit("px")
                        .slider(0, 720),
                    number("floor_depth", &F::floorDepth,
                           "Each particle lands up to this far below the floor, as on ground seen from above")
                        .unit("px")
                        .range(0, 4096)
                        .slider(0, 120),
                    number("bounce", &F::bounce,
                           "The part of its fall's speed that a particle keeps as it bounces")
                        .range(0, 1),
                    number("friction", &F::friction, "The part of its sideways speed that each bounce takes")
                        .range(0, 1)))));
}

Flight::Table::Table(const Forces& forces, float life) : drag(forces.drag), pull(forces.pull) {
    for (Tick tick = 0; tick <= tickAt(life) + 1; ++tick) ticks.push_back(cubicOf(forces, tick));
}

Flight::Flight(const Forces& forces, const Table& table) : forces_(forces) {
    if (table.drag == forces.drag && table.pull == forces.pull) known_ = table.ticks;
}

const Flight::Cubic& Flight::workOut(std::uint32_t tick) {
    if (std::exchange(lastTick_, tick) != tick) last_ = cubicOf(forces_, tick);
    return last_;
}

Bounces::Bounces(const Body& birth, float life, const Forces& forces, const Random& random)
    : floor_(forces.floorY + random.fork("floor").unit() * forces.floorDepth) {
    if (birth.position.y > floor_) floor_ = std::numeric_limits<float>::infinity();
    // Under a pull it slides along the floor instead.
    if (birth.position.y <= floor_ && forces.pull == 0) findLanding(birth, life, forces);
}

void Bounces::findLanding(const Body& start, float life, const Forces& forces) {
    landing_ =
        since_ +
        landingOf(start, forces, floor_, life - since_).value_or(std::numeric_limits<float>::infinity());
}

void Bounces::bounce(Body& start, float life, const Forces& forces) {
    constexpr int kMostBounces = 32;
    constexpr float kSlowestBounce = 5;
    const Body landed = fallen(start, forces, landing_ - since_);
    start = {{landed.position.x, floor_}, landed.velocity * glm::vec2(1 - forces.friction, -forces.bounce)};
    since_ = std::exchange(landing_, std::numeric_limits<float>::infinity());
    resting_ = ++count_ == kMostBounces || (start.velocity.y > -kSlowestBounce && forces.gravity.y > 0);
    if (!resting_) findLanding(start, life, forces);
}

void Stray::moveTo(std::int32_t halves, const Random& random) {
    for (std::int32_t axis = 0; axis < 2; ++axis) {
        const std::int32_t cell = (halves + axis) / 2;
        if (halves_ >= 0 && cell == (halves_ + axis) / 2) continue;
        const RandomKnots curve(random.fork(axis));
        const std::array values{curve[cell], curve[cell + 1], curve[cell + 2]};
        for (const std::int32_t lane : {axis, axis + 2}) {
            knot_[lane] = values[0];
            firstStep_[lane] = values[1] - values[0];
            secondStep_[lane] = values[2] - values[1];
            origins_[lane] = static_cast<float>(cell) - phase_ - 0.5f * static_cast<float>(axis);
        }
    }
    halves_ = halves;
}

}  // namespace arclight
