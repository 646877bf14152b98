#include <array>

#include "effects/kit/define_effect.hpp"
#include "effects/modules/particles/appearance.hpp"
#include "effects/modules/particles/emitter.hpp"
#include "effects/modules/particles/forces.hpp"
#include "effects/modules/particles/stream.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

/// Thinner dots and streaks get dimmer instead, so that they do not twinkle between pixels.
constexpr float kThinnestStreak = 2;
constexpr float kSmallestDot = 2.5f;

struct ParticleParams {
    Emitter emitter;
    Forces forces;
    Appearance look;
};

struct Swarm {
    Stream stream;
    std::shared_ptr<const ParticleArt> art;
    Timeline<ParticleParams> timeline;  ///< Its own, to read a second moment beside the one that it is given.
    Birthplaces places;
    Birthplaces laterPlaces;
};

/// A stream's particles are born all through their tick. This is their emitter as that tick ends, or null if
/// it has not moved or changed by then.
const Emitter* emitterLater(const Emitter& emitter, Swarm& swarm, const Event& batch,
                            const EvalContext& birth) {
    if (batch.cause != Cause::Flow || emitter.form == Emitter::Form::Strokes) return nullptr;
    if (birth.params.steadyUntil(Rows::All, birth.time) <= birth.time.tick + 1)
        return &swarm.timeline.at(birth, birth.time.closing()).emitter;
    return birth.drift != Transform{} ? &emitter : nullptr;
}

Stream::EmitterAt emitterOf(Timeline<ParticleParams>& timeline, const EvalContext& now) {
    return [&timeline, &now](const Time& time) -> const Emitter& { return timeline.at(now, time).emitter; };
}

Swarm prepareSwarm(const Setup<ParticleParams>& setup) {
    const ParticleParams& p = setup.at(0);
    auto art = std::make_shared<ParticleArt>(p.look, setup.assets);
    if (!art->picture) setup.warnings.emplace_back("its particles are images, but it has no image");
    if (p.emitter.form == Emitter::Form::Strokes && p.emitter.along.empty())
        setup.warnings.emplace_back("its emitter is strokes, but along names no layer");
    return {Stream(setup.context, emitterOf(setup.timeline, setup.context)), std::move(art), setup.timeline};
}

/// A particle's random numbers, between 0 and 1. It always takes the same eight, so a slider moves no other.
struct Traits {
    Traits() = default;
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

/// The cosine and sine of up to half a turn either way, right to a part in 10,000, in steps that vectorise.
void quickTurn(float radians, float& cosine, float& sine) {
    const float x = radians * 0.25f;
    const float square = x * x;
    const float quarterCos = 1 - square * (0.5f - square * (1.0f / 24 - square * (1.0f / 720)));
    const float quarterSin = x * (1 - square * (1.0f / 6 - square * (1 / 121.5f)));
    const float halfCos = quarterCos * quarterCos - quarterSin * quarterSin;
    const float halfSin = 2 * quarterCos * quarterSin;
    cosine = halfCos * halfCos - halfSin * halfSin;
    sine = 2 * halfCos * halfSin;
}

struct Particle {
    Traits traits;
    float age = 0;
    float life = 0;
    float spent = 0;  ///< The part of its life that has gone.
    Body body{};
};

/// Turns a picture, and picks its cell.
void pose(const Appearance& look, const ParticleArt& art, const Particle& particle, Sprite& sprite) {
    const Traits& traits = particle.traits;
    const float spent = particle.spent;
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

/// It fills the sprite in place, as a copy of one that has just been written field by field would stall.
void dress(const Appearance& look, const ParticleArt& art, const Particle& particle, Sprite& sprite) {
    const float size =
        look.size * (1 - look.sizeJitter * particle.traits[Traits::kSize]) * art.size.at(particle.spent);
    sprite = {};
    sprite.art = art.picture.get();
    sprite.position = particle.body.position;
    sprite.color = look.color * art.color.at(particle.spent);
    sprite.brightness = look.mode == Medium::Light ? look.intensity : 1;
    sprite.opacity = art.opacity.at(particle.spent);
    if (look.flicker > 0)
        sprite.opacity *=
            1 - look.flicker *
                    particle.traits.more().fork("flicker").fork(static_cast<int>(particle.age * 30)).unit();
    if (look.kind != Appearance::Kind::Dot && look.kind != Appearance::Kind::Streak) {
        sprite.size = glm::vec2(size);
        return pose(look, art, particle, sprite);
    }

    const float least = look.kind == Appearance::Kind::Dot ? kSmallestDot : kThinnestStreak;
    const float share = std::min(size / least, 1.0f);
    sprite.size = glm::vec2(std::max(size, least));
    sprite.opacity *= look.kind == Appearance::Kind::Dot ? share * share : share;
    if (look.kind == Appearance::Kind::Streak) {
        // Its tail never reaches back past its birthplace.
        sprite.size.x += glm::length(particle.body.velocity) * std::min(look.stretch, 2 * particle.age);
        sprite.size.y *= art.padding;
        sprite.axis = directionOf(particle.body.velocity);
    }
}

void castLight(std::span<const Sprite> sprites, const ParticleArt& art, float strength, DrawList& out) {
    // As much for its area as a stroke gives.
    constexpr float kGain = 0.1f;
    for (const Sprite& sprite : sprites) {
        const float width = sprite.size.y / art.padding;
        out.sources.push_back(
            {.position = sprite.position,
             .radius = width / 2,
             .color = sprite.color,
             .power = kGain * strength * sprite.size.x * width * sprite.brightness * sprite.opacity});
    }
}

/// What some particles of a batch start with. It is worked out for many at once, in plain arrays.
struct Launches {
    static constexpr std::size_t kMost = 64;
    std::array<Traits, kMost> traits;
    std::array<float, kMost> lead;  ///< How much older than its batch it is, in ticks.
    std::array<float, kMost> age;
    std::array<float, kMost> life;
    std::array<float, kMost> spent;
    // Its velocity, along its birthplace's heading and across that.
    std::array<float, kMost> ahead;
    std::array<float, kMost> aside;

    /// Of the batch's particles from `first` on. `gap` is the ticks between two of a stream, or 0 in a burst.
    void draw(const Emitter& emitter, const Flash& batch, float gap, std::size_t first, int count,
              Random& random) {
        for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
            traits[i] = Traits(random);
            life[i] = traits[i][Traits::kLife];
            ahead[i] = traits[i][Traits::kSpeed];
            aside[i] = traits[i][Traits::kHeading];
        }
        // A stream's particles fell due one by one during their tick. Leading by that much spaces them
        // evenly.
        const float firstLead = gap > 0 ? 1 - (1 - batch.event.phase + static_cast<float>(first)) * gap : 0;
        const auto youngest = static_cast<float>(secondsAt(batch.age, batch.fraction));
        const float spread = toRadians(emitter.spread);
#pragma omp simd
        for (int n = 0; n < count; ++n) {
            const auto i = static_cast<std::size_t>(n);
            const float early = firstLead - static_cast<float>(n) * gap;
            lead[i] = early < 0 ? 0 : early > 1 ? 1 : early;
            age[i] = youngest + lead[i] * static_cast<float>(secondsAt(1));
            life[i] = emitter.life * (1 - emitter.lifeJitter * life[i]);
            spent[i] = age[i] / life[i];
            const float speed = emitter.speed * (1 - emitter.speedJitter * ahead[i]);
            quickTurn(spread * (aside[i] - 0.5f), ahead[i], aside[i]);
            ahead[i] *= speed;
            aside[i] *= speed;
        }
    }
};

void drawBatch(const ParticleParams& p, Swarm& swarm, const EvalContext& birth, DrawList& out) {
    const Emitter& emitter = p.emitter;
    const Flash& batch = birth.flashes.front();
    if (!swarm.art->picture || !swarm.places.begin(emitter, batch.event, birth)) return;
    birth.work.spend(batch.event.count, p.forces.floor ? 10 * WorkBudget::kSegment : WorkBudget::kSegment);

    const Emitter* later = emitterLater(emitter, swarm, batch.event, birth);
    if (later != nullptr) swarm.laterPlaces.begin(*later, batch.event, birth);

    const Flight flight(p.forces, secondsAt(batch.age, batch.fraction));
    const bool disturbed = p.forces.turbulence > 0 || p.forces.floor;
    const auto gap =
        batch.event.cause == Cause::Flow
            ? static_cast<float>(1 / std::max(particlesPerTick(emitter.rate, birth.layer.loop), 1e-9))
            : 0;

    Random random = batch.event.seed;
    const std::span sprites =
        out.addParticles(passOf(p.look.mode), blendOf(p.look.mode), batch.event.count, swarm.art->padding);
    std::size_t living = 0;
    Launches launches;
    for (std::size_t first = 0; first < sprites.size(); first += Launches::kMost) {
        const std::size_t count = std::min(sprites.size() - first, Launches::kMost);
        launches.draw(emitter, batch, gap, first, static_cast<int>(count), random);
        for (std::size_t i = 0; i < count; ++i) {
            if (launches.age[i] >= launches.life[i]) continue;
            const Traits& traits = launches.traits[i];
            auto [position, heading] = swarm.places.at(traits[Traits::kPlaceU], traits[Traits::kPlaceV]);
            if (later != nullptr) {
                const auto last = swarm.laterPlaces.at(traits[Traits::kPlaceU], traits[Traits::kPlaceV]);
                const float part = 1 - launches.lead[i];
                position = glm::mix(position, birth.drift.of(last.position), part);
                heading = directionOf(glm::mix(heading, birth.drift.ofOffset(last.heading), part), heading);
            }
            const Body launched{position,
                                heading * launches.ahead[i] + perpendicular(heading) * launches.aside[i]};
            Particle particle{traits, launches.age[i], launches.life[i], launches.spent[i],
                              flight.of(launched, launches.lead[i])};
            if (disturbed)
                particle.body = flight.disturbed(launched, particle.body, particle.age, traits.more());
            dress(p.look, *swarm.art, particle, sprites[living++]);
        }
    }
    if (birth.castLight > 0 && p.look.mode == Medium::Light)
        castLight(sprites.first(living), *swarm.art, birth.castLight, out);
    out.dropSprites(sprites.size() - living);
}

Bounds boundBatch(const ParticleParams& p, Swarm& swarm, const Event& batch, const EvalContext& birth) {
    // Light that they cast reaches anywhere.
    if (birth.castLight > 0) return Bounds::everywhere();
    const Forces& forces = p.forces;
    Bounds bounds =
        p.emitter.bounds().through({.origin = batch.to.value_or(p.emitter.position) - p.emitter.position});
    if (const Emitter* later = emitterLater(p.emitter, swarm, batch, birth))
        bounds.add(later->bounds().through(birth.drift));
    const float tension =
        forces.pull * (glm::distance(forces.pullTo, bounds.low) + glm::distance(bounds.low, bounds.high));

    // Drag, a floor and a spring's swing only ever keep a particle nearer than a steady force would.
    const float life = p.emitter.life;
    const float gained = (glm::length(forces.gravity) + tension) * life;
    const float speed = std::abs(p.emitter.speed);
    const float length = (speed + gained + 8 * forces.turbulence * forces.turbulenceRate) * p.look.stretch;
    const float size = std::max(p.look.size * swarm.art->largest, kSmallestDot) *
                       (1 + swarm.art->aspect * swarm.art->padding);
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
        Module<P, Swarm>{.prepare = prepareSwarm,
                         .draw = drawBatch,
                         .events =
                             [](Timeline<P>& timeline, Swarm& swarm, const EvalContext& now, TickRange range,
                                std::vector<Event>& out) {
                                 swarm.stream.addBatches(now, emitterOf(timeline, now), range, out);
                             },
                         .fade = [](const P& p) { return Fade{.life = p.emitter.life}; },
                         .bounds = boundBatch,
                         .needs =
                             [](const P&, const Swarm& swarm, DrawNeeds& out) {
                                 out.particles = true;
                                 out.art.push_back(swarm.art->picture);
                             }});
}

}  // namespace arclight
