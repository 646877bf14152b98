#include <map>

#include <fmt/core.h>

#include "effects/kit/lightning/striker.hpp"
#include "effects/modules/discharge/tree.hpp"

namespace arclight {
namespace {

/// Strikes that get a tree of their own, because keyframes have changed the terrain by then.
constexpr std::size_t kMostKeyedTrees = 64;

struct DischargeStrikes {
    Look look{.thickness = 2.4f, .color = {0.7f, 0.68f, 1}, .intensity = 2, .glow = 0.6f, .glowSize = 1.4f};
    Rhythm rhythm{.interval = 1.2};
    Fade fade{.life = 0.4, .power = 3};
};

struct DischargeParams {
    Terrain terrain;
    int variants = 4;
    float branchWidth = 0.7f;
    float branchBrightness = 0.5f;
    float thinning = 0.35f;
    float dominance = 1;
    int shortestBranch = 2;
    double leaderTime = 0.2;
    float leaderBrightness = 0.15f;
    float strokes = 3.7f;
    double strokeGap = 0.062;
    float restrikeStrength = 0.5f;
    DischargeStrikes strike;
};

Params<DischargeParams> dischargeParams() {
    using D = DischargeParams;
    using S = DischargeStrikes;
    return params(
        group("Growth", integer("variants", &D::variants, "Shapes that are grown; strikes take them in turn")
                            .range(1, 32)
                            .slider(1, 12)
                            .fixed()),
        part(&D::terrain, prepared(terrainParams())),
        group("Branches",
              number("branch_width", &D::branchWidth,
                     "Of a branch with all the current, as a part of the main channel's")
                  .range(0, 2)
                  .slider(0, 1),
              number("branch_brightness", &D::branchBrightness, "The same for its brightness")
                  .range(0, 2)
                  .slider(0, 1),
              number("thinning", &D::thinning, "How fast branches thin and dim as their current falls")
                  .range(0, 2)
                  .slider(0, 1),
              number("dominance", &D::dominance,
                     "How far the channel that connects stands out; at 0 it thins like a branch")
                  .range(0, 1),
              integer("shortest_branch", &D::shortestBranch, "Branches of fewer cells are left out")
                  .range(1, 1000)
                  .slider(1, 20)),
        group(
            "Flash",
            number("leader_time", &D::leaderTime, "How long the leader feels its way")
                .unit("s")
                .range(0, 60)
                .slider(0, 2),
            number("leader_brightness", &D::leaderBrightness, "As a part of the return stroke's").range(0, 1),
            number("strokes", &D::strokes, "Mean number in a flash, the return stroke included")
                .range(1, 32)
                .slider(1, 8),
            number("stroke_gap", &D::strokeGap, "Mean time between them")
                .unit("s")
                .range(0.01, 2)
                .slider(0.02, 0.3),
            number("restrike_strength", &D::restrikeStrength, "Of the later ones, as a part of the first")
                .range(0, 2)
                .slider(0, 1)),
        part(&D::strike, params(part(&S::look, lookParams()), part(&S::rhythm, rhythmParams()),
                                part(&S::fade, fadeParams()))));
}

struct Grove {
    Striker striker;
    TextureDataPtr obstacles;  ///< Held so that the next edit finds it decoded.
    std::vector<std::shared_ptr<const Tree>> variants;
    std::map<std::int64_t, std::shared_ptr<const Tree>> keyed;  ///< By strike.

    [[nodiscard]] const Tree& treeFor(std::int64_t strike) const {
        const auto own = keyed.find(strike);
        return *(own != keyed.end() ? own->second
                                    : variants[static_cast<std::size_t>(strike) % variants.size()]);
    }
};

Grove prepareGrove(const Setup<DischargeParams>& setup) {
    const DischargeParams settled = setup.params.at(setup.params.settledAt());
    Grove grove{Striker::prepare(setup), setup.assets.image(settled.terrain.obstacles)};
    std::vector<std::string> warnings;
    const auto arenaOf = [&](const Terrain& terrain) {
        return makeArena(terrain, grove.obstacles.get(), setup.stage.canvas, warnings);
    };
    std::int64_t work = 0;
    const auto mayGrow = [&] {
        if (work >= kMostWork)
            warnings.emplace_back("it is too much work to grow every shape; raise cell, or lower variants");
        return work < kMostWork && !setup.abandoned;
    };
    const auto grow = [&](const Arena& arena, std::int64_t strike) {
        auto tree = growTree(arena, setup.stage.random.fork("trees").fork(strike % settled.variants),
                             setup.abandoned);
        if (tree) work += tree->work;
        if (tree && tree->exhausted)
            warnings.emplace_back("it gave up before reaching a target; raise eta or cell");
        return tree;
    };

    const Arena arena = arenaOf(settled.terrain);
    for (int i = 0; i < settled.variants && mayGrow(); ++i) grove.variants.push_back(grow(arena, i));
    for (Tick tick = setup.stage.start; tick < setup.params.settledAt() && !setup.abandoned; ++tick) {
        const DischargeParams& p = setup.params.at(tick);
        if (p.terrain == settled.terrain) continue;
        if (grove.keyed.size() >= kMostKeyedTrees) {
            warnings.push_back(
                fmt::format("only {} strikes follow its keyframes; later ones take the last keys' values",
                            kMostKeyedTrees));
            break;
        }
        grove.striker.schedule().forEachBornOn(tick, p.strike.rhythm.jitter, [&](std::int64_t strike) {
            if (mayGrow()) grove.keyed[strike] = grow(arenaOf(p.terrain), strike);
        });
    }
    for (const std::string& warning : warnings) {
        if (std::ranges::count(setup.warnings, warning) == 0) setup.warnings.push_back(warning);
    }
    return grove;
}

/// The light of a flash's return stroke and of its restrikes, `age` ticks after the first.
float mainGlow(const DischargeParams& p, Random random, Tick age, const EvalContext& now) {
    const float mean = (p.strokes - 1) * (0.5f + random.unit());
    const auto restrikes = static_cast<int>(mean + random.unit());
    float glow = glowAfter(age, p.strike.fade, now);
    double time = 0;
    for (int i = 0; i < restrikes; ++i) {
        time += p.strokeGap * (0.5 + random.unit());
        const float strength = p.restrikeStrength * (0.7f + 0.6f * random.unit());
        glow += strength * glowAfter(age - std::llround(time * kTicksPerSecond), p.strike.fade, now);
    }
    return glow;
}

/// The part of the growth that is drawn, and how it shines.
struct Pass {
    float glow = 1;
    float since = 0;
    float until = 1;
    bool leader = false;
};

void addLimb(const DischargeParams& p, const Tree::Limb& limb, const Pass& pass, DrawList& out) {
    if (pass.glow <= 0 || (!limb.main && std::ssize(limb.nodes) <= p.shortestBranch)) return;
    const auto reachedBy = [&](float moment) {
        return std::ranges::upper_bound(limb.nodes, moment, {}, &Tree::Node::grown);
    };
    const std::span nodes(std::prev(std::max(reachedBy(pass.since), limb.nodes.begin() + 1)),
                          std::max(reachedBy(pass.until), limb.nodes.begin() + 1));
    if (nodes.size() < 2) return;

    StrokePoint* point = out.addStroke(p.strike.look.faded(pass.glow), nodes.size()).data();
    for (const Tree::Node& node : nodes) {
        *point = {node.position, p.strike.look.thickness};
        const float share = std::pow(node.current, p.thinning);
        if (pass.leader) {
            // It is brightest where it is growing. Twigs that lead nowhere soon dim.
            constexpr float kTip = 0.06f;
            point->width *= 0.5f * p.branchWidth;
            point->brightness = share + 1.2f * kTip / (kTip + pass.until - node.grown);
        } else {
            const float dominance = node.connects ? p.dominance : 0;
            point->width *= std::lerp(p.branchWidth * std::sqrt(share), 1.0f, dominance);
            point->brightness = std::lerp(p.branchBrightness * share, 1.0f, dominance);
        }
        ++point;
    }
}

void emitDischarge(const DischargeParams& p, const Grove& grove, const EvalContext& now, DrawList& out) {
    const Tick leaderTicks = tickAt(p.leaderTime);
    const Tick span = leaderTicks + tickAt(1.5 * p.strokeGap * (1.5 * p.strokes + 1));
    grove.striker.forEachSequence(p.strike, span, now, out, [&](const Sequence& flash) {
        const Tree& tree = grove.treeFor(flash.number);
        const Tick age = flash.age - leaderTicks;
        Pass branches{glowAfter(age, p.strike.fade, now)};
        Pass main = branches;
        if (age < 0) {
            const auto progress = [&](Tick ticks) {
                return static_cast<float>(ticks) / static_cast<float>(leaderTicks);
            };
            // A trail already holds what grew before this tick.
            main = branches = {p.leaderBrightness, now.strikes == Strikes::Newborn ? progress(flash.age) : 0,
                               progress(flash.age + 1), true};
        } else if (!tree.connected) {
            main = branches = {.glow = branches.glow * p.leaderBrightness, .leader = true};
        } else {
            main.glow = mainGlow(p, flash.random, age, now);
        }
        out.beginStrike();
        const std::size_t first = out.strokes().size();
        for (const Tree::Limb& limb : tree.limbs) addLimb(p, limb, limb.main ? main : branches, out);
        if (tree.limbs.empty()) return;

        const glm::vec2 root = tree.limbs.front().nodes.front().position;
        const glm::vec2 tip = tree.limbs.front().nodes.back().position;
        const Transform aim = flash.aimedFrom(root, tip);
        if (flash.origin) out.moveStrokes(first, aim, 1);
        if (!main.leader && main.glow > 0)
            out.impacts.push_back({aim.of(root), aim.of(tip), p.strike.look.intensity * main.glow});
    });
}

}  // namespace

Effect dischargeEffect() {
    return defineEffect({.name = "discharge",
                         .summary = "Lightning that grows its way to a target",
                         .lightning = true,
                         .slow = true},
                        dischargeParams(), prepareGrove, emitDischarge);
}

}  // namespace arclight
