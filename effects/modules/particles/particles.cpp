#include "effects/kit/define_effect.hpp"
#include "effects/modules/particles/appearance.hpp"
#include "effects/modules/particles/emitter.hpp"
#include "effects/modules/particles/forces.hpp"
#include "effects/modules/particles/stream.hpp"
#include "gfx/draw/plane_math.hpp"

namespace arclight {
namespace {

/// Thinner dots and streaks get dimmer instead, so that they do not twinkle between pixels.
constexpr float kThinnestParticle = 2;

struct ParticleParams {
    Emitter emitter;
    Forces forces;
    Appearance look;
};

struct Swarm {
    Stream stream;
    std::shared_ptr<const ParticleArt> art;
    Birthplaces places;
};

Stream::EmitterAt emitterOf(Timeline<ParticleParams>& timeline, const EvalContext& now) {
    return [&timeline, &now](const Time& time) -> const Emitter& { return timeline.at(now, time).emitter; };
}

Swarm prepareSwarm(const Setup<ParticleParams>& setup) {
    const ParticleParams& p = setup.at(0);
    auto art = std::make_shared<ParticleArt>(p.look, setup.assets);
    if (!art->picture) setup.warnings.emplace_back("its particles are images, but it has no image");
    if (p.emitter.form == Emitter::Form::Strokes && p.emitter.along.empty())
        setup.warnings.emplace_back("its emitter is strokes, but along names no layer");
    return {Stream(setup.context, emitterOf(setup.timeline, setup.context)), std::move(art)};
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
    std::uint64_t first_;
    std::uint64_t second_;
};

/// Turns a vector by up to half a turn either way, right to a part in 10,000, and sooner than a sine would.
glm::vec2 quickTurn(glm::vec2 v, float radians) {
    const float x = radians / 4;
    const float square = x * x;
    glm::vec2 turn(1 - square * (0.5f - square * (1.0f / 24 - square / 720)),
                   x * (1 - square * (1.0f / 6 - square / 121.5f)));
    for (int i = 0; i < 2; ++i) turn = {turn.x * turn.x - turn.y * turn.y, 2 * turn.x * turn.y};
    return v * turn.x + perpendicular(v) * turn.y;
}

struct Particle {
    Traits traits;
    float age = 0;
    float life = 0;
    Body body{};
};

/// Turns a picture, and picks its cell.
void pose(const Appearance& look, const ParticleArt& art, const Particle& particle, Sprite& sprite) {
    const Traits& traits = particle.traits;
    const float spent = particle.age / particle.life;
    const float spun = toRadians(look.spin) * (1 - 2 * look.spinJitter * traits[Traits::kSpin]) *
                       particle.life * art.turned.at(spent);
    const float angle = spun + kPi * look.angleJitter * (2 * traits[Traits::kOther] - 1);
    sprite.axis = rotated(look.align ? directionOf(particle.body.velocity) : glm::vec2(1, 0), angle);
    sprite.size.y *= art.aspect;

    const int cells = art.grid.columns * art.grid.rows;
    int cell = static_cast<int>(look.frameRate > 0 ? particle.age * look.frameRate
                                                   : spent * static_cast<float>(cells)) %
               cells;
    if (look.kind != Appearance::Kind::Image) {
        // A puff keeps its shape, and an arc takes a new one 20 times a second.
        const int change = look.kind == Appearance::Kind::Arc ? static_cast<int>(particle.age * 20) : 0;
        cell =
            static_cast<int>(traits.more().fork("cell").fork(change).index(static_cast<std::size_t>(cells)));
    }
    sprite.cell = {static_cast<std::uint8_t>(cell % art.grid.columns),
                   static_cast<std::uint8_t>(cell / art.grid.columns), art.grid.columns, art.grid.rows};
}

Sprite spriteOf(const Appearance& look, const ParticleArt& art, const Particle& particle) {
    const float spent = particle.age / particle.life;
    const float size =
        look.size * (1 - look.sizeJitter * particle.traits[Traits::kSize]) * art.size.at(spent);
    Sprite sprite{.art = art.picture.get(),
                  .position = particle.body.position,
                  .size = glm::vec2(size),
                  .color = look.color * art.color.at(spent),
                  .brightness = look.mode == Medium::Light ? look.intensity : 1,
                  .opacity = art.opacity.at(spent)};
    if (look.flicker > 0)
        sprite.opacity *=
            1 - look.flicker *
                    particle.traits.more().fork("flicker").fork(static_cast<int>(particle.age * 30)).unit();
    if (look.kind != Appearance::Kind::Dot && look.kind != Appearance::Kind::Streak) {
        pose(look, art, particle, sprite);
        return sprite;
    }

    const float share = std::min(size / kThinnestParticle, 1.0f);
    sprite.size = glm::vec2(std::max(size, kThinnestParticle));
    sprite.opacity *= look.kind == Appearance::Kind::Dot ? share * share : share;
    if (look.kind == Appearance::Kind::Streak) {
        // Its tail never reaches back past its birthplace.
        sprite.size.x += glm::length(particle.body.velocity) * std::min(look.stretch, 2 * particle.age);
        sprite.axis = directionOf(particle.body.velocity);
    }
    return sprite;
}

void castLight(std::span<const Sprite> sprites, float strength, DrawList& out) {
    // As much for its area as a stroke gives.
    constexpr float kGain = 0.1f;
    for (const Sprite& sprite : sprites) {
        out.sources.push_back(
            {.position = sprite.position,
             .radius = sprite.size.y / 2,
             .color = sprite.color,
             .power = kGain * strength * sprite.size.x * sprite.size.y * sprite.brightness * sprite.opacity});
    }
}

void drawBatch(const ParticleParams& p, Swarm& swarm, const EvalContext& birth, DrawList& out) {
    const Emitter& emitter = p.emitter;
    const Flash& batch = birth.flashes.front();
    if (!swarm.art->picture || !swarm.places.begin(emitter, batch.event, birth)) return;
    birth.work.spend(batch.event.count, p.forces.floor ? 10 * WorkBudget::kSegment : WorkBudget::kSegment);

    const auto youngest = static_cast<float>(secondsAt(batch.age, batch.fraction));
    const Flight flight(p.forces, secondsAt(batch.age, batch.fraction));
    // A stream's particles fell due one by one during their tick. Leading by that much spaces them evenly.
    const bool streaming = batch.event.cause == Cause::Flow;
    const auto gap =
        streaming ? static_cast<float>(1 / std::max(particlesPerTick(emitter.rate, birth.layer.loop), 1e-9))
                  : 0;
    const float firstLead = streaming ? 1 - (1 - batch.event.phase) * gap : 0;

    Random random = batch.event.seed;
    const std::span sprites = out.addParticles(passOf(p.look.mode), blendOf(p.look.mode), batch.event.count);
    std::size_t living = 0;
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        Particle particle{Traits(random)};
        const Traits& traits = particle.traits;
        const float lead = std::clamp(firstLead - static_cast<float>(i) * gap, 0.0f, 1.0f);
        particle.age = youngest + lead * static_cast<float>(secondsAt(1));
        particle.life = emitter.life * (1 - emitter.lifeJitter * traits[Traits::kLife]);
        if (particle.age >= particle.life) continue;

        const auto [position, heading] = swarm.places.at(traits[Traits::kPlaceU], traits[Traits::kPlaceV]);
        const float speed = emitter.speed * (1 - emitter.speedJitter * traits[Traits::kSpeed]);
        const Body launched{
            position,
            quickTurn(heading, toRadians(emitter.spread) * (traits[Traits::kHeading] - 0.5f)) * speed};
        particle.body = flight.of(launched, lead);
        if (p.forces.turbulence > 0 || p.forces.floor)
            particle.body = flight.disturbed(launched, particle.body, particle.age, traits.more());
        sprites[living++] = spriteOf(p.look, *swarm.art, particle);
    }
    if (birth.castLight > 0 && p.look.mode == Medium::Light)
        castLight(sprites.first(living), birth.castLight, out);
    out.dropSprites(sprites.size() - living);
}

Bounds boundBatch(const ParticleParams& p, Swarm& swarm, const Event& batch, const EvalContext& birth) {
    // Light that they cast reaches anywhere.
    if (birth.castLight > 0) return Bounds::everywhere();
    const Forces& forces = p.forces;
    Bounds bounds =
        p.emitter.bounds().through({.origin = batch.to.value_or(p.emitter.position) - p.emitter.position});
    const float tension =
        forces.pull * (glm::distance(forces.pullTo, bounds.low) + glm::distance(bounds.low, bounds.high));

    // Drag, a floor and a spring's swing only ever keep a particle nearer than a steady force would.
    const float life = p.emitter.life;
    const float gained = (glm::length(forces.gravity) + tension) * life;
    const float speed = std::abs(p.emitter.speed);
    const float length = (speed + gained + 8 * forces.turbulence * forces.turbulenceRate) * p.look.stretch;
    const float size =
        std::max(p.look.size * swarm.art->largest, kThinnestParticle) * (1 + swarm.art->aspect);
    return bounds.grown(
        std::min((speed + gained / 2) * life + forces.turbulence + (size + length) / 2, Bounds::kFar));
}

}  // namespace

Effect particlesEffect() {
    using P = ParticleParams;
    return defineEffect(
        {.name = "particles", .summary = "Sparks, embers and smoke", .emitter = true},
        params(part(&P::emitter, emitterParams()), part(&P::forces, forceParams()),
               part(&P::look, appearanceParams())),
        Module<P, Swarm>{.prepare = prepareSwarm,
                         .draw = drawBatch,
                         .events =
                             [](Timeline<P>& timeline, Swarm& swarm, const EvalContext& now, TickRange range,
                                std::vector<Event>& out) {
                                 swarm.stream.addBatches(now, emitterOf(timeline, now), range, out);
                             },
                         .fade = [](const P& p) { return Fade{.life = p.emitter.life}; },
                         .bounds = boundBatch,
                         .needs = [](const P&, const Swarm& swarm,
                                     DrawNeeds& out) { out.art.push_back(swarm.art->picture); }});
}

}  // namespace arclight
