#include <bit>
#include <map>

#include <fmt/format.h>

#include "effects/kit/lightning/return_strokes.hpp"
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
    float sweep = 0;
    float kinks = 0;
    float tipFade = 0;
    ReturnStrokes strokes{.count = 3.7f};
    DischargeStrikes strike;
};

Params<DischargeParams> dischargeParams() noexcept {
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
                     "Width of a branch with all the current, as a part of the main channel's")
                  .range(0, 2)
                  .slider(0, 1),
              number("branch_brightness", &D::branchBrightness,
                     "A branch's brightness at its root, as a part of its parent's")
                  .range(0, 2)
                  .slider(0, 1),
              number("thinning", &D::thinning, "How fast branches thin and dim as their current falls")
                  .range(0, 2)
                  .slider(0, 1),
              number("dominance", &D::dominance,
                     "How far the channel that connects stands out; at 0 it thins like a branch")
                  .range(0, 1),
              number("sweep", &D::sweep,
                     "Leans branches the way that the trunk goes, whatever is in their path")
                  .range(0, 2)
                  .slider(0, 1),
              number("kinks", &D::kinks, "Fine corners, between those that it grew").range(0, 1),
              number("tip_fade", &D::tipFade, "How far each branch dies away towards its tip").range(0, 1),
              integer("shortest_branch", &D::shortestBranch, "Branches of fewer cells are left out")
                  .range(1, 1000)
                  .slider(1, 20)),
        group("Flash",
              number("leader_time", &D::leaderTime,
                     "How long a dim leader feels its way before the bright stroke")
                  .unit("s")
                  .range(0, 60)
                  .slider(0, 2),
              number("leader_brightness", &D::leaderBrightness,
                     "Brightness of the leader, as a part of the return stroke's")
                  .range(0, 1),
              part(&D::strokes, returnStrokeParams())),
        part(&D::strike, params(part(&S::look, lookParams()), part(&S::rhythm, rhythmParams()),
                                part(&S::fade, fadeParams()))));
}

struct Grove {
    Striker striker;
    TextureDataPtr obstacles;  ///< Held so that the next edit finds it decoded.
    std::vector<std::shared_ptr<const Tree>> variants;
    std::map<std::int64_t, std::shared_ptr<const Tree>> keyed;  ///< By strike.

    [[nodiscard]] const Tree& treeFor(const Event& event, const LayerContext& layer) const {
        const auto own = keyed.find(event.number);
        // Every play counts its strikes from 0, and would take the same tree.
        const std::uint64_t turn =
            layer.play == 0 ? static_cast<std::uint64_t>(event.number) : Random(event.seed).bits();
        return *(own != keyed.end() ? own->second : variants[turn % variants.size()]);
    }
};

Grove prepareGrove(const Setup<DischargeParams>& setup) {
    const LayerContext& layer = setup.context.layer;
    const Tick settledAt =
        std::clamp<Tick>(setup.context.params.settledAt(Rows::Prepared), 0, tickAt(limits::kSeconds));
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the next answer overwrites this one
    const DischargeParams settled = setup.at(settledAt);
    Grove grove{Striker::prepare(setup),
                setup.assets.image(settled.terrain.obstacles, setup.context.layer.canvas.x)};
    std::vector<std::string> warnings;
    const auto arenaOf = [&](const Terrain& terrain) {
        return makeArena(terrain, grove.obstacles.get(), layer.canvas, warnings);
    };
    std::int64_t work = 0;
    const auto mayGrow = [&] {
        if (work >= kMostWork)
            warnings.emplace_back("it is too much work to grow every shape; raise cell, or lower variants");
        return work < kMostWork && !setup.abandoned;
    };
    const auto grow = [&](const Arena& arena, std::int64_t strike) {
        auto tree =
            growTree(arena, layer.planned.fork("trees").fork(strike % settled.variants), setup.abandoned);
        if (tree) work += tree->work;
        if (tree && tree->exhausted)
            warnings.emplace_back("it gave up before reaching a target; raise eta or cell");
        return tree;
    };

    const Arena arena = arenaOf(settled.terrain);
    for (int i = 0; i < settled.variants && mayGrow(); ++i) grove.variants.push_back(grow(arena, i));
    bool followsAll = true;
    const auto growOwn = [&](const Event& strike) {
        const Terrain& terrain = setup.at(strike.born).terrain;
        if (terrain == settled.terrain) return;
        if (grove.keyed.size() < kMostKeyedTrees) {
            if (mayGrow()) grove.keyed[strike.number] = grow(arenaOf(terrain), strike.number);
        } else if (std::exchange(followsAll, false)) {
            warnings.push_back(
                fmt::format("only {} strikes follow its keyframes; later ones take the last keys' values",
                            kMostKeyedTrees));
        }
    };
    const Tick first = layer.loop ? layer.loop.start : layer.start;
    const Tick end = std::min(settledAt, layer.plannedEnd());
    constexpr Tick kBatch = 600;
    for (Tick tick = first; tick < end && followsAll && !setup.abandoned; tick += kBatch)
        grove.striker.forEachBirth(setup.timeline, setup.context, {tick, std::min(tick + kBatch, end) - 1},
                                   growOwn);
    for (const std::string& warning : warnings) {
        if (std::ranges::count(setup.warnings, warning) == 0) setup.warnings.push_back(warning);
    }
    return grove;
}

/// A strike is a leader, a return stroke and its restrikes, all timed by the values at its birth.
void dischargeEvents(Timeline<DischargeParams>& timeline, Grove& grove, const EvalContext& now,
                     TickRange range, std::vector<Event>& out) {
    const DischargeParams& most = timeline.greatest(now);
    if (most.strike.rhythm.steady) return addSteadyEvents(now, range, out);
    const Tick longest = tickAt(most.leaderTime) + most.strokes.longest();
    grove.striker.forEachBirth(timeline, now, {range.first - longest, range.last}, [&](Event event) {
        const DischargeParams& p = timeline.at(now, now.layer.timeAt(event.born));
        const Tick connects = event.born + tickAt(p.leaderTime);
        const auto add = [&](EventKind kind, Tick tick, Tick hold = 0) {
            event.kind = kind;
            event.tick = tick;
            event.hold = hold;
            if (event.touches(range)) out.push_back(event);
        };
        if (connects > event.born) add(EventKind::Leader, event.born, connects - event.born);
        if (!grove.treeFor(event, now.layer).connected) return add(EventKind::Quiet, connects);
        add(EventKind::Strike, connects);

        p.strokes.forEachRestrike(event, [&](const Event& restrike) {
            if (restrike.touches(range)) out.push_back(restrike);
        });
    });
}

Transform aimTree(const Event& event, const Tree& tree) {
    return aimOf(event, tree.limbs.front().nodes.front().position, tree.limbs.front().nodes.back().position);
}

std::optional<Impact> locateDischarge(const DischargeParams& p, Grove& grove, const Event& event,
                                      const EvalContext& now) {
    const Tree& tree = grove.treeFor(event, now.layer);
    if (tree.limbs.empty() || p.strokes.strengthOf(event) == 0) return std::nullopt;
    const std::vector<Tree::Node>& trunk = tree.limbs.front().nodes;
    const Transform aim = aimTree(event, tree);
    return Impact{aim.of(trunk.front().position), aim.of(trunk.back().position),
                  p.strike.look.intensity * p.strokes.strengthOf(event)};
}

Bounds boundDischarge(const DischargeParams& p, Grove& grove, const Event& event, const EvalContext& now) {
    const Tree& tree = grove.treeFor(event, now.layer);
    if (tree.limbs.empty()) return {};
    return tree.bounds.grown(p.sweep * tree.mostAstray + p.kinks * (1 + p.sweep) * tree.longestLeg)
        .through(aimTree(event, tree))
        .glowing(grove.striker.pen().reach(p.strike.look, std::max(p.branchWidth, 1.0f)));
}

void groveNeeds(const DischargeParams& p, const Grove& grove, DrawNeeds& out) {
    grove.striker.pen().addNeeds(p.strike.look, out);
}

/// The part of the growth that is drawn, and how it shines.
struct Pass {
    float glow = 1;
    float since = 0;
    float until = 1;
    bool leader = false;
};

void addLimb(const DischargeParams& p, const Tree::Limb& limb, const Pass& pass, glm::vec2 lean,
             DrawList& out) {
    if (pass.glow <= 0 || (!limb.main && std::ssize(limb.nodes) <= p.shortestBranch)) return;
    const auto reachedBy = [&](float moment) {
        return std::ranges::upper_bound(limb.nodes, moment, {}, &Tree::Node::grown);
    };
    const std::span nodes(std::prev(std::max(reachedBy(pass.since), limb.nodes.begin() + 1)),
                          std::max(reachedBy(pass.until), limb.nodes.begin() + 1));
    if (nodes.size() < 2) return;

    // Ramps run along the main channel, and over a branch by when it grew.
    const auto alongAt = [&](const Tree::Node& node) {
        return limb.main
                   ? static_cast<float>(&node - limb.nodes.data()) / static_cast<float>(limb.nodes.size() - 1)
                   : node.grown;
    };
    const StrokeLook look =
        p.strike.look.faded(pass.glow).part(alongAt(nodes.front()), alongAt(nodes.back()));
    const std::size_t stride = p.kinks > 0 ? 2 : 1;
    const std::span points = out.addStroke(look, stride * (nodes.size() - 1) + 1);
    for (const Tree::Node& node : nodes) {
        StrokePoint* const point = &points[stride * static_cast<std::size_t>(&node - nodes.data())];
        *point = {node.position + lean * node.astray, p.strike.look.thickness};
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
        if (!node.connects && !pass.leader)
            point->brightness *= 1 - p.tipFade * static_cast<float>(&node - limb.nodes.data()) /
                                         static_cast<float>(limb.nodes.size() - 1);
    }
    for (std::size_t i = 1; p.kinks > 0 && i < points.size(); i += 2) {
        const float aside = Random().fork(std::bit_cast<std::uint32_t>(nodes[i / 2 + 1].grown)).signedUnit();
        points[i] = between(points[i - 1], points[i + 1], 0.5f);
        points[i].position +=
            perpendicular(points[i + 1].position - points[i - 1].position) * (0.5f * p.kinks * aside);
    }
}

/// Of one strike, whose strokes all light the same channel.
void addFlashes(const DischargeParams& p, const Tree& tree, std::span<const Flash> flashes,
                const EvalContext& now, DrawList& out) {
    const Flash& oldest = flashes.front();
    Pass branches{p.strokes.branchGlow(flashes)};
    Pass main{p.strokes.trunkGlow(flashes)};
    if (oldest.event.kind == EventKind::Leader) {
        const auto progress = [&](Tick ticks) {
            return (static_cast<float>(ticks) + now.time.fraction) / static_cast<float>(oldest.event.hold);
        };
        main = branches = {p.leaderBrightness, now.intoTrail ? progress(oldest.age) : 0,
                           progress(oldest.age + 1), true};
    } else if (!tree.connected) {
        main = branches = {.glow = oldest.glow * p.leaderBrightness, .leader = true};
    }

    now.work.spend(tree.limbs.size(), WorkBudget::kTick);
    const std::size_t first = out.strokes().size();
    for (const Tree::Limb& limb : tree.limbs)
        addLimb(p, limb, limb.main ? main : branches, p.sweep * tree.heading, out);
    if (oldest.event.from && !tree.limbs.empty()) out.moveStrokes(first, aimTree(oldest.event, tree), 1);
}

void drawDischarge(const DischargeParams& p, Grove& grove, const EvalContext& now, DrawList& out) {
    grove.striker.forEachChannel(p.strike.look, now, out, [&](std::span<const Flash> flashes) {
        addFlashes(p, grove.treeFor(flashes.front().event, now.layer), flashes, now, out);
    });
}

}  // namespace

Effect dischargeEffect() {
    return defineEffect(
        {.name = "discharge",
         .summary = "Lightning that grows its way to a target",
         .kind = kinds::Lightning{},
         .slow = true},
        dischargeParams(),
        Module<DischargeParams, Grove>{prepareGrove, drawDischarge, dischargeEvents, locateDischarge,
                                       Striker::fade, boundDischarge, groveNeeds});
}

}  // namespace arclight
