#include "effects/kit/define_effect.hpp"
#include "effects/kit/scratch.hpp"
#include "effects/modules/particles/emitter.hpp"
#include "effects/modules/particles/stream.hpp"
#include "effects/modules/particles/swarm.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

struct ParticleParams {
    Emitter emitter;
    Forces forces;
    Appearance look;
};

/// What a layer needs to give birth to its particles.
struct Nursery {
    Stream stream;
    std::shared_ptr<const Species> species;
    Timeline<ParticleParams> timeline;  ///< Its own, to read a second moment beside the one that it is given.
};

/// A stream's particles are born all through their tick. This is their emitter as that tick ends, or null if
/// it has not moved or changed by then.
const Emitter* emitterLater(const Emitter& emitter, Nursery& nursery, const Event& batch,
                            const EvalContext& birth) {
    if (batch.cause != Cause::Flow || emitter.form == Emitter::Form::Strokes) return nullptr;
    if (birth.params.steadyUntil(Rows::All, birth.time) <= birth.time.tick + 1)
        return &nursery.timeline.at(birth, birth.time.closing()).emitter;
    return birth.drift != Transform{} ? &emitter : nullptr;
}

Stream::EmitterAt emitterOf(Timeline<ParticleParams>& timeline, const EvalContext& now) {
    return [&timeline, &now](const Time& time) -> const Emitter& { return timeline.at(now, time).emitter; };
}

Nursery prepareNursery(const Setup<ParticleParams>& setup) {
    const float longest = setup.timeline.greatest(setup.context).emitter.life;
    const ParticleParams& p = setup.at(0);
    auto species = std::make_shared<Species>(Species{{p.look, setup.assets}, {p.forces, longest}});
    if (!species->art.picture) setup.warnings.emplace_back("its particles are images, but it has no image");
    if (p.emitter.form == Emitter::Form::Strokes && p.emitter.along.empty())
        setup.warnings.emplace_back("its emitter is strokes, but along names no layer");
    return {Stream(setup.context, emitterOf(setup.timeline, setup.context)), std::move(species),
            setup.timeline};
}

/// A particle's random numbers, between 0 and 1. It always takes the same eight, so a slider moves no other.
struct Traits {
    explicit Traits(Random& random) : first_(random.bits()), second_(random.bits()) {}

    enum Which : unsigned { kLife, kSpeed, kHeading, kSize, kPlaceU, kPlaceV, kSpin, kOther };

    float operator[](Which which) const {
        const std::uint64_t bits = which < 4 ? first_ >> (16 * which) : second_ >> (16 * (which - 4));
        return (static_cast<float>(static_cast<std::uint16_t>(bits)) + 0.5f) / 65536;
    }

    /// For what needs more of them.
    [[nodiscard]] Random more() const { return Random(first_); }

private:
    std::uint64_t first_ = 0;
    std::uint64_t second_ = 0;
};

/// Like `heading`, for up to half a turn either way, and right to a part in 10,000.
glm::vec2 quickHeading(float radians) {
    const float x = radians * 0.25f;
    const float square = x * x;
    const float quarterCos = 1 - square * (0.5f - square * (1.0f / 24 - square * (1.0f / 720)));
    const float quarterSin = x * (1 - square * (1.0f / 6 - square * (1 / 121.5f)));
    const float halfCos = quarterCos * quarterCos - quarterSin * quarterSin;
    const float halfSin = 2 * quarterCos * quarterSin;
    return {halfCos * halfCos - halfSin * halfSin, 2 * halfCos * halfSin};
}

void addBatch(const ParticleParams& p, Nursery& nursery, const Flash& batch, const EvalContext& birth,
              Flock& flock) {
    const Event& event = batch.event;
    const Emitter& emitter = p.emitter;
    const Scratch<std::array<Birthplaces, 2>> scratch;
    Birthplaces& places = scratch->front();
    Birthplaces& laterPlaces = scratch->back();
    if (!nursery.species->art.picture || !places.begin(emitter, event, birth)) return;
    birth.work.spend(event.count, p.forces.floor ? 10 * WorkBudget::kSegment : WorkBudget::kSegment);
    const Emitter* later = emitterLater(emitter, nursery, event, birth);
    if (later != nullptr) laterPlaces.begin(*later, event, birth);

    auto& swarm = static_cast<Swarm&>(flock);
    const Tick now = event.tick + batch.age;
    swarm.beginBatch(nursery.species, {p.look, p.forces, birth.toSpace}, birth.layer.canvas, event.count,
                     now);
    // A stream's particles fell due one by one during their tick. Leading by that much spaces them evenly.
    const auto gap =
        event.cause == Cause::Flow
            ? static_cast<float>(1 / std::max(particlesPerTick(emitter.rate, birth.layer.loop), 1e-9))
            : 0;
    const float firstLead = gap > 0 ? 1 - (1 - event.phase) * gap : 0;
    Random random = event.seed;
    for (std::uint32_t i = 0; i < event.count; ++i) {
        const Traits traits(random);
        Particle particle{
            .random = traits.more(),
            .tick = static_cast<std::uint32_t>(event.tick),
            .lead = std::clamp(firstLead - static_cast<float>(i) * gap, 0.0f, 1.0f),
            .life = emitter.life * (1 - emitter.lifeJitter * traits[Traits::kLife]),
            .size = p.look.size * (1 - p.look.sizeJitter * traits[Traits::kSize]),
            .spin = toRadians(p.look.spin) * (1 - 2 * p.look.spinJitter * traits[Traits::kSpin]),
            .angle = kPi * p.look.angleJitter * (2 * traits[Traits::kOther] - 1)};
        if (!particle.livesAt(now, 0)) continue;

        auto [position, heading] = places.at(traits[Traits::kPlaceU], traits[Traits::kPlaceV]);
        if (later != nullptr) {
            const auto last = laterPlaces.at(traits[Traits::kPlaceU], traits[Traits::kPlaceV]);
            const float part = 1 - particle.lead;
            position = glm::mix(position, birth.drift.of(last.position), part);
            heading = directionOf(glm::mix(heading, birth.drift.ofOffset(last.heading), part), heading);
        }
        const glm::vec2 launch = quickHeading(toRadians(emitter.spread) * (traits[Traits::kHeading] - 0.5f)) *
                                 (emitter.speed * (1 - emitter.speedJitter * traits[Traits::kSpeed]));
        particle.start = {position, heading * launch.x + perpendicular(heading) * launch.y};
        swarm.add(particle);
    }
}

Bounds boundBatch(const ParticleParams& p, Nursery& nursery, const Event& batch, const EvalContext& birth) {
    const Forces& forces = p.forces;
    Bounds bounds = p.emitter.bounds(birth);
    if (bounds.empty()) return {};
    if (batch.to && p.emitter.form != Emitter::Form::Strokes)
        bounds = bounds.through({.origin = *batch.to - p.emitter.position});
    if (const Emitter* later = emitterLater(p.emitter, nursery, batch, birth))
        bounds.add(later->bounds(birth).through(birth.drift));
    const float tension =
        forces.pull * (glm::distance(forces.pullTo, bounds.low) + glm::distance(bounds.low, bounds.high));

    // Drag, a floor and a spring's swing only ever keep a particle nearer than a steady force would.
    const float life = p.emitter.life;
    const float gained = (glm::length(forces.gravity) + tension) * life;
    const float speed = std::abs(p.emitter.speed);
    const float length = (speed + gained + 8 * forces.turbulence * forces.turbulenceRate) * p.look.stretch;
    const float size =
        std::max(p.look.size * nursery.species->art.largest * nursery.species->art.spread, kSmallestDot) *
        (1 + nursery.species->art.aspect * nursery.species->art.padding);
    return bounds.grown(
        std::min((speed + gained / 2) * life + forces.turbulence + (size + length) / 2, Bounds::kFar));
}

}  // namespace

Effect particlesEffect() {
    using P = ParticleParams;
    return defineEffect(
        {.name = "particles", .summary = "Sparks, embers and smoke", .kind = kinds::Emitter{}},
        params(part(&P::emitter, emitterParams()), part(&P::forces, forceParams()),
               part(&P::look, appearanceParams())),
        Module<P, Nursery>{.prepare = prepareNursery,
                           .events =
                               [](Timeline<P>& timeline, Nursery& nursery, const EvalContext& now,
                                  TickRange range, std::vector<Event>& out) {
                                   nursery.stream.addBatches(now, emitterOf(timeline, now), range, out);
                               },
                           .fade = [](const P& p) { return Fade{.life = p.emitter.life}; },
                           .bounds = boundBatch,
                           .needs =
                               [](const P& p, const Nursery& nursery, DrawNeeds& out) {
                                   out.particles = true;
                                   if (p.look.kind == Appearance::Kind::Flame)
                                       out.art.push_back(softDotArt());
                                   out.art.push_back(nursery.species->art.picture);
                               },
                           .newFlock = []() -> std::unique_ptr<Flock> { return std::make_unique<Swarm>(); },
                           .addBatch = addBatch});
}

}  // namespace arclight
