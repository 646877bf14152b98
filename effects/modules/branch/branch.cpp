#include <array>
#include <numbers>

#include "effects/kit/lightning/return_strokes.hpp"
#include "effects/kit/lightning/strikes.hpp"
#include "gfx/base/plane_math.hpp"
#include "gfx/base/sort.hpp"

namespace arclight {
namespace {

constexpr int kMostBranches = 32;
constexpr int kMostTwigs = 32;
constexpr int kTwigGenerations = 2;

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
    float tip = 0;
    float sweep = 0;
    float follow = 0;
    float evenness = 0;
    float skew = 0;
    float shortest = 0;
    float dimming = 0;
    float lopsided = 0;
    float twigs = 0;
    float twigLength = 60;
    ReturnStrokes strokes;
};

Params<BranchParams> branchParams() noexcept {
    using B = BranchParams;
    return params(
        part(&B::strike, strikeParams()),
        group(
            "Branches",
            integer("branches_min", &B::branchesMin, "Fewest branches on the trunk")
                .range(0, kMostBranches)
                .slider(0, 16)
                .unless("depth", Value(std::int64_t{0})),
            integer("branches_max", &B::branchesMax, "Most branches on the trunk")
                .main()
                .range(0, kMostBranches)
                .slider(0, 16)
                .unless("depth", Value(std::int64_t{0})),
            number("angle", &B::angle, "How far a branch turns from its parent")
                .unit("°")
                .range(-180, 180)
                .slider(0, 90)
                .unless("depth", Value(std::int64_t{0})),
            number("angle_jitter", &B::angleJitter, "Varies each branch's angle by up to this part of it")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            integer("depth", &B::depth, "Generations of branches; shorter ones have fewer of their own")
                .main()
                .range(0, 5),
            number("branch_length", &B::length, "A branch's length, as a part of what is left of its parent")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            number("branch_length_jitter", &B::lengthJitter, "Shortens each branch by up to this part")
                .label("Length jitter")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            number("branch_width", &B::width, "A branch's width at its root, as a part of its parent's")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            number("branch_brightness", &B::brightness,
                   "A branch's brightness at its root, as a part of its parent's")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            number("branch_tip", &B::tip, "A branch's brightness at its tip, as a part of that at its root")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            number("sweep", &B::sweep, "Leans the branches of branches back the way that the trunk goes")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            number("follow", &B::follow,
                   "Measures a fork's angle from the parent's heading there, and not from its chord")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            number("evenness", &B::evenness, "Spaces the forks out along their parent")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            number("branch_skew", &B::skew, "Shortens the branches by ever more, so that only a few are long")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            number("shortest_branch", &B::shortest, "Branches that are shorter than this are left out")
                .unit("px")
                .range(0, 4096)
                .slider(0, 100)
                .unless("depth", Value(std::int64_t{0})),
            number("branch_dimming", &B::dimming, "Dims each branch by chance, until some are barely there")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            number("lopsided", &B::lopsided,
                   "Sends a channel's branches to one side, and not to each in turn")
                .range(0, 1)
                .unless("depth", Value(std::int64_t{0})),
            number("twigs", &B::twigs,
                   "Faint, hair-thin branches in all directions, on each 100 px of channel")
                .range(0, 8)
                .slider(0, 4),
            number("twig_length", &B::twigLength, "The length of the longest twigs")
                .unit("px")
                .range(1, 1024)
                .slider(10, 200)
                .unless("twigs", 0.0)),
        group("Flash", part(&B::strokes, returnStrokeParams())));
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
    int twig = 0;  ///< 1 for a twig, and 2 for a twig's own. Neither has branches.
};

/// A natural branch's sway and jaggedness are up to this many times more or less than its share of the
/// trunk's.
constexpr float kBranchVariety = 1.5f;

ChannelShape varied(ChannelShape shape, float sway, float jaggedness) {
    if (shape.kind == ChannelKind::Classic) return shape;
    shape.sway *= sway;
    shape.jaggedness = std::min(shape.jaggedness * jaggedness, 1.0f);
    return shape;
}

/// Each natural branch has a character of its own, and a short one wanders less.
ChannelShape shapeOf(const ChannelShape& trunk, const Limb& branch) {
    Random random = branch.random.fork("character");
    const float sway = std::lerp(1 / kBranchVariety, kBranchVariety, random.unit());
    const float jaggedness = std::lerp(1 / kBranchVariety, kBranchVariety, random.unit());
    return varied(trunk, sway * std::sqrt(branch.reach), jaggedness);
}

/// Branches thin out and die away towards their tips.
void taper(std::span<StrokePoint> points, const Limb& limb, float tip) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float left = 1 - static_cast<float>(i) / static_cast<float>(points.size() - 1);
        points[i].width *= limb.width * (0.3f + 0.7f * left);
        points[i].brightness *= limb.brightness * std::lerp(left * (2 - left), 1.0f, tip);
    }
}

std::size_t branchCount(const BranchParams& p, const Limb& limb, Random& random) {
    if (limb.generation >= p.depth || limb.twig > 0) return 0;
    const auto [fewest, most] = std::minmax(p.branchesMin, p.branchesMax);
    const auto count =
        static_cast<std::size_t>(fewest) + random.index(static_cast<std::size_t>(most - fewest) + 1);
    return static_cast<std::size_t>(std::lround(static_cast<float>(count) * std::sqrt(limb.reach)));
}

/// What all the limbs of one strike share.
struct Crown {
    const Strike& strike;
    StrokeLook look;    ///< Of the branches, which fade in their own time.
    glm::vec2 heading;  ///< Of the trunk.
};

/// The span, turned a part of the way towards another heading.
glm::vec2 turnedTowards(glm::vec2 span, glm::vec2 heading, float part) {
    if (part == 0) return span;
    return rotated(span, part * std::atan2(glm::dot(perpendicular(span), heading), glm::dot(span, heading)));
}

/// The parent's span, turned as a branch at that fraction of it takes it.
glm::vec2 spanAt(const BranchParams& p, const Crown& crown, const Limb& limb, const ChannelStroke& channel,
                 float fraction) {
    // The eye takes a heading from about this many pixels.
    constexpr float kStretch = 30;
    glm::vec2 span = limb.chord.to - limb.chord.from;
    if (p.follow > 0) {
        const float ahead = fraction + kStretch / std::max(glm::length(span), 1.0f);
        span = turnedTowards(span, channel.pointAt(ahead).position - channel.pointAt(fraction).position,
                             p.follow);
    }
    return turnedTowards(span, crown.heading, limb.generation > 0 ? p.sweep : 0);
}

/// Fills in the twigs of a limb, and returns how many there are.
std::size_t planTwigs(const BranchParams& p, const Crown& crown, const Limb& limb,
                      const ChannelStroke& channel, std::span<Limb> twigs) {
    if (p.twigs <= 0 || limb.twig == kTwigGenerations || crown.look.brightness <= 0) return 0;
    const glm::vec2 span = limb.chord.to - limb.chord.from;
    const float length = std::max(glm::length(span), 1e-3f);
    Random random = limb.random.fork("twigs");
    const std::size_t count =
        std::min(static_cast<std::size_t>(p.twigs * length / 100 + random.unit()), twigs.size());
    for (std::size_t i = 0; i < count; ++i) {
        Random own = random.fork(i);
        const float fraction = own.unit();
        const StrokePoint root = channel.pointAt(fraction);
        // Most are short, and none is longer than what it grows from.
        const float share = std::min(p.twigLength / length, 0.7f) * std::exp2(-2.5f * own.unit());
        const float side = own.unit() < 0.5f ? -1.0f : 1.0f;
        const float turn = side * toRadians(20 + 70 * own.unit());
        twigs[i] = {
            .chord = {root.position, root.position + rotated(span, turn) * share},
            .random = own,
            .width = crown.look.thickness > 0 ? std::min(0.8f * root.width / crown.look.thickness, 0.4f) : 0,
            .brightness = std::min(0.6f * root.brightness, 0.12f) * std::exp2(-2 * own.unit()),
            .reach = limb.reach * share,
            .root = limb.root + limb.reach * fraction,
            .generation = limb.generation + 1,
            .twig = limb.twig + 1};
    }
    return count;
}

void addLimb(const BranchParams& p, const Crown& crown, const Limb& limb, DrawList& out) {
    const Strike& strike = crown.strike;
    const StrokeLook& look = crown.look;
    const Trace& trace = p.strike.trace;
    const ChannelStroke channel = limb.generation == 0
                                      ? p.strike.addTrunk(limb.chord, strike, out)
                                      : addChannel(limb.chord, shapeOf(p.strike.shape, limb),
                                                   look.part(limb.root, limb.root + limb.reach), limb.random,
                                                   out, strike.poseAt(trace.writhe));
    if (limb.generation > 0) taper(channel.points, limb, p.tip);

    Random random = limb.random.fork("branches");
    const std::size_t count =
        look.brightness > 0 || strike.look.brightness == 0 ? branchCount(p, limb, random) : 0;
    float side = random.unit() < 0.5f ? -1.0f : 1.0f;
    std::array<float, kMostBranches> fractions{};
    for (std::size_t i = 0; i < count; ++i) fractions[i] = random.unit();
    heapSort(std::span(fractions).first(count));

    // All the roots are found first, as adding a stroke moves the parent's points.
    std::array<Limb, kMostBranches + kMostTwigs> branches;
    // Every strike has the same share of long branches, in other places.
    const float firstRank = random.unit();
    const float favouredSide = side;
    for (std::size_t i = 0; i < count; ++i, side = -side) {
        Random own = limb.random.fork(i);
        fractions[i] = std::lerp(fractions[i], (static_cast<float>(i) + 1) / (static_cast<float>(count) + 1),
                                 p.evenness);
        const StrokePoint root = channel.pointAt(fractions[i]);
        const float rank = glm::fract(firstRank + static_cast<float>(i) * std::numbers::phi_v<float>);
        const float vigour = (1 - p.lengthJitter * own.unit()) * std::exp2(-4 * p.skew * rank);
        const float share = (1 - fractions[i]) * p.length * vigour;
        Random luck = own.fork("luck");
        const float dimmed = std::exp2(-4 * p.dimming * luck.unit());
        const float turn = (luck.unit() < p.lopsided ? favouredSide : side) * toRadians(p.angle) *
                           (1 + p.angleJitter * own.signedUnit());
        branches[i] = {
            .chord = {root.position,
                      root.position + rotated(spanAt(p, crown, limb, channel, fractions[i]), turn) * share},
            .random = own,
            .width = look.thickness > 0 ? root.width / look.thickness * p.width : 0,
            .brightness = root.brightness * p.brightness * std::sqrt(vigour) * dimmed,
            .reach = limb.reach * share,
            .root = limb.root + limb.reach * fractions[i],
            .generation = limb.generation + 1};
    }
    const std::size_t twigs =
        planTwigs(p, crown, limb, channel, std::span(branches).subspan(count, kMostTwigs));
    if (trace.start > 0 || trace.end < 1) {
        const auto onLimb = [&](float fraction) {
            return (fraction - limb.root) / std::max(limb.reach, 1e-6f);
        };
        channel.trim(onLimb(trace.start), onLimb(trace.end), out);
    }
    for (const Limb& branch : std::span(branches).first(count + twigs)) {
        if (branch.twig > 0 || glm::distance(branch.chord.from, branch.chord.to) >= p.shortest)
            addLimb(p, crown, branch, out);
    }
}

Bounds boundBranch(const BranchParams& p, Striker& striker, const Event& event, const EvalContext& now) {
    Bounds bounds = boundBolt(p, striker, event, now);
    float length = p.strike.longestOf(event);
    for (int generation = 0; generation < p.depth + (p.twigs > 0 ? kTwigGenerations : 0); ++generation) {
        length = generation < p.depth ? length * p.length : p.twigLength;
        bounds =
            bounds.grown(length + strayOf(varied(p.strike.shape, kBranchVariety, kBranchVariety), length));
        bounds.glow *= swellOf(p.strike.shape);
    }
    return bounds;
}

void branchEvents(Timeline<BranchParams>& timeline, Striker& striker, const EvalContext& now, TickRange range,
                  std::vector<Event>& out) {
    const BranchParams& most = timeline.greatest(now);
    if (most.strike.rhythm.steady) return addSteadyEvents(now, range, out);
    const bool restrikes = most.strokes.count > 1;
    const auto add = [&](const Event& stroke) {
        if (stroke.touches(range)) out.push_back(stroke);
    };
    striker.forEachBirth(
        timeline, now, {range.first - (restrikes ? most.strokes.longest() : 0), range.last},
        [&](const Event& first) {
            add(first);
            if (restrikes) timeline.at(now, now.layer.timeAt(first.born)).strokes.forEachRestrike(first, add);
        });
}

std::optional<Impact> locateBranch(const BranchParams& p, Striker& striker, const Event& event,
                                   const EvalContext& now) {
    std::optional<Impact> impact =
        p.strokes.strengthOf(event) > 0 ? locateStrike(p, striker, event, now) : std::nullopt;
    if (impact) impact->strength *= p.strokes.strengthOf(event);
    return impact;
}

void drawBranch(const BranchParams& p, Striker& striker, const EvalContext& now, DrawList& out) {
    striker.forEachChannel(p.strike.look, now, out, [&](std::span<const Flash> flashes) {
        // A channel that writhes goes on from its first stroke.
        Flash whole = flashes.front();
        whole.age += whole.event.tick - whole.event.born;
        whole.glow = p.strokes.trunkGlow(flashes);
        const Strike strike = Strike::of(whole, p.strike.look, now.layer);
        const Chord chord = p.strike.chordOf(strike.event);
        addLimb(
            p,
            {strike, p.strike.look.faded(p.strokes.branchGlow(flashes)), directionOf(chord.to - chord.from)},
            {.chord = chord, .random = strike.event.seed}, out);
    });
}

}  // namespace

Effect branchEffect() {
    Module<BranchParams, Striker> module = Striker::module(drawBranch, locateBranch, boundBranch);
    module.events = branchEvents;
    return defineEffect(
        {.name = "branch", .summary = "A bolt that forks into tapering branches", .kind = kinds::Lightning{}},
        branchParams(), module);
}

}  // namespace arclight
