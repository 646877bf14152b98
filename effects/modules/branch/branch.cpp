#include <array>

#include "effects/kit/lightning/strikes.hpp"
#include "gfx/draw/plane_math.hpp"

namespace arclight {
namespace {

constexpr int kMostBranches = 32;

struct BranchParams {
    StrikeParams strike;
    int branchesMin = 3;
    int branchesMax = 6;
    float angle = 30;
    float angleJitter = 0;
    int depth = 1;
    float length = 1;
    float lengthJitter = 0;
    float width = 0.6f;
    float brightness = 0.55f;
};

Params<BranchParams> branchParams() {
    using B = BranchParams;
    return params(
        part(&B::strike, strikeParams()),
        group(
            "Branches",
            integer("branches_min", &B::branchesMin, "Fewest branches on the trunk")
                .range(0, kMostBranches)
                .slider(0, 16)
                .unless("depth", std::int64_t{0}),
            integer("branches_max", &B::branchesMax, "Most branches on the trunk")
                .range(0, kMostBranches)
                .slider(0, 16)
                .unless("depth", std::int64_t{0}),
            number("angle", &B::angle, "How far a branch turns from its parent")
                .unit("°")
                .range(-180, 180)
                .slider(0, 90)
                .unless("depth", std::int64_t{0}),
            number("angle_jitter", &B::angleJitter, "Varies that angle by up to this part of it")
                .range(0, 1)
                .unless("depth", std::int64_t{0}),
            integer("depth", &B::depth, "Generations of branches; shorter ones have fewer of their own")
                .range(0, 5),
            number("branch_length", &B::length, "A branch's length, as a part of what is left of its parent")
                .range(0, 1)
                .unless("depth", std::int64_t{0}),
            number("branch_length_jitter", &B::lengthJitter, "Shortens each branch by up to this part")
                .label("Length jitter")
                .range(0, 1)
                .unless("depth", std::int64_t{0}),
            number("branch_width", &B::width, "A branch's width at its root, as a part of its parent's")
                .range(0, 1)
                .unless("depth", std::int64_t{0}),
            number("branch_brightness", &B::brightness, "The same for its brightness")
                .range(0, 1)
                .unless("depth", std::int64_t{0})));
}

/// One channel of the tree, before it is drawn.
struct Limb {
    Chord chord;
    Random random;
    float width = 1;       ///< At its root, relative to the trunk.
    float brightness = 1;  ///< Likewise.
    float reach = 1;       ///< Length, relative to the trunk.
    float root = 0;        ///< How far the strike has come when it starts, in lengths of the trunk.
    int generation = 0;
};

/// Branches thin out and die away towards their tips.
void taper(std::span<StrokePoint> points, const Limb& limb) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float left = 1 - static_cast<float>(i) / static_cast<float>(points.size() - 1);
        points[i].width *= limb.width * (0.3f + 0.7f * left);
        points[i].brightness *= limb.brightness * left * (2 - left);
    }
}

std::size_t branchCount(const BranchParams& p, const Limb& limb, Random& random) {
    if (limb.generation >= p.depth) return 0;
    const auto [fewest, most] = std::minmax(p.branchesMin, p.branchesMax);
    const auto count =
        static_cast<std::size_t>(fewest) + random.index(static_cast<std::size_t>(most - fewest) + 1);
    return static_cast<std::size_t>(std::lround(static_cast<float>(count) * std::sqrt(limb.reach)));
}

void addLimb(const BranchParams& p, const Strike& strike, const Limb& limb, DrawList& out) {
    const StrokeLook& look = strike.look;
    const Trace& trace = p.strike.trace;
    const std::span<StrokePoint> points =
        limb.generation == 0
            ? p.strike.addTrunk(limb.chord, strike, out)
            : addChannel(limb.chord, p.strike.shape, look.part(limb.root, limb.root + limb.reach),
                         limb.random, out, strike.poseAt(trace.writhe));
    if (limb.generation > 0) taper(points, limb);

    Random random = limb.random.fork("branches");
    const std::size_t count = branchCount(p, limb, random);
    float side = random.unit() < 0.5f ? -1.0f : 1.0f;
    std::array<float, kMostBranches> fractions{};
    for (std::size_t i = 0; i < count; ++i) fractions[i] = random.unit();
    std::ranges::sort(std::span(fractions).first(count));

    // All the roots are found first, as adding a stroke moves the parent's points.
    std::array<Limb, kMostBranches> branches;
    for (std::size_t i = 0; i < count; ++i, side = -side) {
        Random own = limb.random.fork(i);
        const StrokePoint root = pointAt(points, limb.chord, fractions[i]);
        const float vigour = 1 - p.lengthJitter * own.unit();
        const float share = (1 - fractions[i]) * p.length * vigour;
        const float turn = side * toRadians(p.angle) * (1 + p.angleJitter * own.signedUnit());
        branches[i] = {
            .chord = {root.position, root.position + rotated(limb.chord.to - limb.chord.from, turn) * share},
            .random = own,
            .width = look.thickness > 0 ? root.width / look.thickness * p.width : 0,
            .brightness = root.brightness * p.brightness * std::sqrt(vigour),
            .reach = limb.reach * share,
            .root = limb.root + limb.reach * fractions[i],
            .generation = limb.generation + 1};
    }
    if (trace.start > 0 || trace.end < 1) {
        const auto onLimb = [&](float fraction) {
            return (fraction - limb.root) / std::max(limb.reach, 1e-6f);
        };
        trimChannel(points, limb.chord, onLimb(trace.start), onLimb(trace.end), out);
    }
    for (const Limb& branch : std::span(branches).first(count)) addLimb(p, strike, branch, out);
}

Bounds boundBranch(const BranchParams& p, Striker& striker, const Event& event, const EvalContext& now) {
    const Chord chord = p.strike.chordOf(event);
    Bounds bounds = boundBolt(p, striker, event, now);
    float length = glm::distance(chord.from, chord.to);
    for (int generation = 0; generation < p.depth; ++generation) {
        length *= p.length;
        bounds = bounds.grown(length + strayOf(p.strike.shape, length));
        bounds.glow *= swellOf(p.strike.shape);
    }
    return bounds;
}

void drawBranch(const BranchParams& p, Striker& striker, const EvalContext& now, DrawList& out) {
    striker.forEachStrike(p.strike.look, now, out, [&](const Strike& strike) {
        addLimb(p, strike, {.chord = p.strike.chordOf(strike.event), .random = strike.event.seed}, out);
    });
}

}  // namespace

Effect branchEffect() {
    return defineEffect(
        {.name = "branch", .summary = "A bolt that forks into tapering branches", .lightning = true},
        branchParams(), Striker::module(drawBranch, locateStrike<BranchParams>, boundBranch));
}

}  // namespace arclight
