#include <array>

#include "effects/kit/camera.hpp"
#include "effects/kit/lightning/striker.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

constexpr int kMostSegments = 512;

enum class Shape { Beam, Burst };

struct ArcStrikes {
    Look look{.thickness = 3, .color = {0.55f, 0.75f, 1}};
    Rhythm rhythm{.interval = 0.5};
    Fade fade{.life = 0.3, .attack = 0.04};
};

struct ArcParams {
    Shape shape = Shape::Beam;
    glm::vec3 from{-450, 0, 0};
    glm::vec3 to{450, 0, 0};
    int strands = 1;
    glm::vec3 center{0};
    float radius = 280;
    int arcs = 14;
    int segments = 40;
    float sway = 9;
    float bow = 0.08f;
    float writhe = 3;
    float taper = 0;
    Orbit orbit;
    ArcStrikes strike;
};

Params<ArcParams> arcParams() noexcept {
    using A = ArcParams;
    const Params<Fade> envelope =
        group("Timing",
              number("attack", &Fade::attack, "How long an arc takes to reach its full brightness")
                  .unit("s")
                  .range(0, 60)
                  .slider(0, 0.5)
                  .when("trail", {0.0}),
              number("release", &Fade::life, "How long an arc takes to die from its full brightness")
                  .unit("s")
                  .range(0.001, 60)
                  .slider(0.02, 2)
                  .when("trail", {0.0}),
              number("fade_power", &Fade::power,
                     "How an arc dies: 0 holds its brightness, 1 is even, and more drops early")
                  .range(0, 16)
                  .slider(0, 6)
                  .when("trail", {0.0}));
    return params(
        group(
            "Shape",
            choice("shape", &A::shape, {"beam", "burst"},
                   "From one point to another, or outwards from a centre")
                .main(),
            integer("segments", &A::segments, "Pieces in each arc").range(1, kMostSegments).slider(2, 128),
            number("sway", &A::sway, "How far each joint jumps, afresh every tick")
                .main()
                .unit("px")
                .range(0, 4096)
                .slider(0, 80),
            number("bow", &A::bow, "Slow bends, in proportion to an arc's length").range(0, 2).slider(0, 0.5),
            number("writhe", &A::writhe, "Bends that pass a point each second")
                .unit("/s")
                .range(0, 60)
                .slider(0, 12)
                .fixed(),
            number("taper", &A::taper, "The part of its width that an arc loses by its end").range(0, 1)),
        group("Beam", point("from", &A::from, "Where a beam starts").main().when("shape", {"beam"}),
              point("to", &A::to, "Where a strike ends").main().when("shape", {"beam"}),
              integer("strands", &A::strands, "Arcs in a beam")
                  .main()
                  .range(1, 256)
                  .slider(1, 12)
                  .when("shape", {"beam"})),
        group("Burst", point("center", &A::center, "Where a burst starts").main().when("shape", {"burst"}),
              number("radius", &A::radius, "How far a burst's longest arcs reach")
                  .main()
                  .unit("px")
                  .range(0, 8192)
                  .slider(0, 800)
                  .when("shape", {"burst"}),
              integer("arcs", &A::arcs, "Arcs in a burst")
                  .main()
                  .range(1, 256)
                  .slider(1, 64)
                  .when("shape", {"burst"})),
        part(&A::orbit, orbitParams()),
        part(&A::strike,
             params(part(&ArcStrikes::look, lookParams()), part(&ArcStrikes::rhythm, rhythmParams()),
                    part(&ArcStrikes::fade, envelope))));
}

/// The `index`th of `count` directions that spiral evenly over a sphere, each nudged at random.
glm::vec3 burstDirection(int index, int count, Random& random) {
    const float height = (static_cast<float>(index) + random.unit()) / static_cast<float>(count) * 2 - 1;
    const glm::vec2 around = heading(static_cast<float>(index) * kGoldenAngle + random.signedUnit());
    const float width = std::sqrt(std::max(1 - height * height, 0.0f));
    return {around.x * width, height, around.y * width};
}

/// Random knots for three axes at once.
struct SpaceKnots {
    SpaceKnots(const Random& random, int first, std::int64_t period)
        : x(random.fork(first), period),
          y(random.fork(first + 1), period),
          z(random.fork(first + 2), period) {}

    glm::vec3 operator[](std::int64_t index) const { return {x[index], y[index], z[index]}; }

    RandomKnots x, y, z;
};

/// The bends writhe slowly through a strike's life, while the joints shiver.
void bend(std::span<glm::vec3> joints, const ArcParams& p, const Random& random, const Strike& strike) {
    // In a loop, both curves of the bends repeat with it.
    const double rate = strike.loop.fit(p.writhe);
    const std::int64_t period = std::llround(rate * secondsAt(strike.loop.length));
    const auto cells = static_cast<double>(period);
    const double start =
        period == 0 ? -strike.seconds * p.writhe : cells - std::fmod(strike.seconds * rate, cells);
    const double kinkRate = period == 0 ? 3.1 : 3;
    KnotCurve<SpaceKnots> waves(random, 0, period);
    KnotCurve<SpaceKnots> kinks(random, 3, 3 * period);
    Random shiver = random.fork("shiver").fork(strike.age);

    const glm::vec3 from = joints.front();
    const glm::vec3 span = joints.back() - from;
    const glm::vec3 forward = span / std::max(glm::length(span), 1e-6f);
    const float deepest = 2 * p.bow * glm::length(span);
    const float sway = p.sway;
    const float step = 1 / static_cast<float>(joints.size() - 1);
    for (int i = 1; i + 1 < std::ssize(joints); ++i) {
        const float along = static_cast<float>(i) * step;
        const double drift = start + along * 4;
        const glm::vec3 slow = waves.wave(drift) + 0.35f * kinks.zigzag(drift * kinkRate);
        const glm::vec3 aside =
            deepest * std::sqrt(along * (1 - along)) * slow +
            sway * glm::vec3{shiver.signedUnit(), shiver.signedUnit(), shiver.signedUnit()};
        // A joint that moved along the arc could pass its neighbour and tie a knot.
        joints[static_cast<std::size_t>(i)] =
            from + span * along + aside - forward * glm::dot(aside, forward);
    }
}

/// Where a beam starts and ends. A burst has both at its centre.
std::pair<glm::vec3, glm::vec3> endsOf(const ArcParams& p, const Camera& camera, const Event& event) {
    const bool beam = p.shape == Shape::Beam;
    const glm::vec3 usual = beam ? p.to : p.center;
    const glm::vec3 aim = event.to ? camera.unproject(*event.to) : usual;
    return {!beam ? aim : event.from ? camera.unproject(*event.from) : p.from, aim};
}

std::optional<Impact> locateArc(const ArcParams& p, Striker& /*striker*/, const Event& event,
                                const EvalContext& now) {
    const Camera camera(p.orbit, now.layer.canvas);
    const auto [start, aim] = endsOf(p, camera, event);
    const auto from = camera.project(start);
    const auto to = camera.project(aim);
    return from && to ? std::optional(Impact{*from, *to, p.strike.look.intensity}) : std::nullopt;
}

Bounds boundArc(const ArcParams& p, Striker& striker, const Event& event, const EvalContext& now) {
    const Camera camera(p.orbit, now.layer.canvas);
    const auto [start, aim] = endsOf(p, camera, event);
    const float reach = p.shape == Shape::Beam ? 0 : p.radius;
    const float stray =
        std::numbers::sqrt3_v<float> * (1.35f * p.bow * (glm::distance(start, aim) + reach) + p.sway);
    Bounds bounds;
    float magnification = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 upper(corner & 1, corner & 2, corner & 4);
        const glm::vec3 point =
            glm::mix(glm::min(start, aim) - reach - stray, glm::max(start, aim) + reach + stray, upper);
        const std::optional<glm::vec2> seen = camera.project(point);
        if (!seen) return Bounds::everywhere();
        bounds.add(*seen);
        magnification = std::max(magnification, camera.magnificationAt(point));
    }
    return bounds.glowing(striker.pen().reach(p.strike.look, magnification));
}

/// How finely one arc is drawn.
struct Detail {
    std::size_t segments;
    float gain = 1;  ///< Makes up for the light of the joints that are left out.
};

/// The joints jump afresh on every tick, so their number can change with the view, and nothing pops.
Detail detailOf(const ArcParams& p, const Camera& camera, glm::vec3 start, glm::vec3 end, float finest) {
    const auto all = static_cast<float>(p.segments);
    const std::optional<glm::vec2> from = finest > 0 ? camera.project(start) : std::nullopt;
    const std::optional<glm::vec2> to = finest > 0 ? camera.project(end) : std::nullopt;
    if (!from || !to) return {static_cast<std::size_t>(p.segments)};

    // The mean length of a leg, whose two ends jump aside by up to the sway.
    const float sway = p.sway * camera.magnificationAt((start + end) / 2.0f);
    const float chord = glm::distance(*from, *to);
    const auto lengthWith = [&](float segments) {
        return std::sqrt(chord * chord + 0.5f * sway * sway * segments * segments);
    };
    constexpr float kFewest = 4;
    const float wanted = std::min(std::max(std::ceil(lengthWith(all) / finest), kFewest), all);
    return {static_cast<std::size_t>(wanted), chord > 0 ? lengthWith(all) / lengthWith(wanted) : 1};
}

void drawArc(const ArcParams& p, Striker& striker, const EvalContext& now, DrawList& out) {
    const Camera camera(p.orbit, now.layer.canvas);
    std::array<glm::vec3, kMostSegments + 1> storage;
    const bool beam = p.shape == Shape::Beam;

    striker.forEachStrike(p.strike.look, now, out, [&](const Strike& strike) {
        const auto [start, aim] = endsOf(p, camera, strike.event);
        for (int i = 0; i < (beam ? p.strands : p.arcs); ++i) {
            now.work.spend(p.segments, WorkBudget::kSegment);  // Those behind the camera count too.
            Random random = strike.event.seed.fork(i);
            const float reach = p.radius * (1 - 0.4f * random.unit());
            const glm::vec3 end = beam ? aim : aim + burstDirection(i, p.arcs, random) * reach;
            const Detail detail = detailOf(p, camera, start, end, out.finestForPen());
            const std::span joints = std::span(storage).first(detail.segments + 1);
            joints.front() = start;
            joints.back() = end;
            bend(joints, p, random, strike);
            const std::size_t first = out.strokes().size();
            camera.addLine(joints, strike.look, p.taper, out);
            out.weighStrokes(first, detail.gain);
        }
    });
}

}  // namespace

Effect arcEffect() {
    return defineEffect({.name = "arc", .summary = "Shivering electricity in 3D", .kind = kinds::Lightning{}},
                        arcParams(), Striker::module(drawArc, locateArc, boundArc));
}

}  // namespace arclight
