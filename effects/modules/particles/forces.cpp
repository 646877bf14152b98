#include "effects/modules/particles/forces.hpp"

#include <algorithm>
#include <complex>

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

Flight::Flight(const Forces& forces, double age) : forces_(forces) {
    const auto slopeOf = [&](glm::dvec2 at) {
        return glm::dvec2(1 - forces.drag * at.x - forces.pull * at.y, at.x) / kTicksPerSecond;
    };
    const glm::dvec2 young = responseOf(forces, age);
    const glm::dvec2 old = responseOf(forces, age + secondsAt(1));
    // Hermite's cubic through both.
    factors_ = {young, slopeOf(young), 3.0 * (old - young) - 2.0 * slopeOf(young) - slopeOf(old),
                2.0 * (young - old) + slopeOf(young) + slopeOf(old)};
}

Body Flight::disturbed(const Body& birth, const Body& free, float age, const Random& random) const {
    const float floor = forces_.floorY + random.fork("floor").unit() * forces_.floorDepth;
    const bool lands = forces_.floor && birth.position.y <= floor;
    const Body body = lands ? onFloor(birth, free, age, floor) : free;
    if (forces_.turbulence == 0) return body;

    // The air is still at the floor, so that nothing sinks through it or creeps along it.
    const float airy = lands ? std::clamp((floor - body.position.y) / forces_.turbulence, 0.0f, 1.0f) : 1;
    const Body stray = strayOf(random, age);
    return {body.position + stray.position * airy, body.velocity + stray.velocity * airy};
}

Body Flight::onFloor(const Body& birth, const Body& free, float age, float floor) const {
    if (forces_.pull > 0)
        return free.position.y > floor ? Body{{free.position.x, floor}, {free.velocity.x, 0}} : free;
    if (free.position.y <= floor && forces_.gravity.y >= 0) return free;

    constexpr int kMostBounces = 32;
    constexpr float kSlowestBounce = 5;
    Body body = birth;
    for (int bounce = 0; bounce < kMostBounces; ++bounce) {
        const std::optional<float> landing = landingOf(body, forces_, floor, age);
        if (!landing) return fallen(body, forces_, age);
        body = fallen(body, forces_, *landing);
        body = {{body.position.x, floor}, body.velocity * glm::vec2(1 - forces_.friction, -forces_.bounce)};
        age -= *landing;
        if (body.velocity.y > -kSlowestBounce && forces_.gravity.y > 0) break;
    }
    return {body.position, {0, 0}};
}

Body Flight::strayOf(const Random& random, float age) const {
    constexpr float kMoment = 0.01f;
    const float start = Random(random).unit();
    Body stray{};
    for (int axis = 0; axis < 2; ++axis) {
        RandomCurve noise(random.fork(axis));
        const auto offsetAt = [&](float seconds) {
            const float turns = seconds * forces_.turbulenceRate;
            // It eases in from its birthplace. The axes turn at different moments, so that it curls.
            return forces_.turbulence * turns * turns / (1 + turns * turns) *
                   noise.wave(start + turns + 0.5f * static_cast<float>(axis));
        };
        stray.position[axis] = offsetAt(age);
        stray.velocity[axis] = (offsetAt(age + kMoment) - stray.position[axis]) / kMoment;
    }
    return stray;
}

}  // namespace arclight
