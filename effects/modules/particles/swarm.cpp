#include "effects/modules/particles/swarm.hpp"

#include <algorithm>

#include "effects/modules/particles/pictures.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

/// Picks the particles to draw when only a share of them is. Each has a rank, and those just past the share
/// fade out, so that none pops as the share changes. The others are brighter, so that the light stays the
/// same.
class Thinning {
public:
    explicit Thinning(float share) : last_(share * (1 + kBand)), perRank_(1 / (share * kBand)) {
        const float fading = std::min(last_, 1.0f) - share;
        gain_ = 1 / (share + fading * (1 - fading * perRank_ / 2));
    }

    [[nodiscard]] float weightOf(const Particle& particle) const {
        return gain_ * std::clamp((last_ - Random(particle.random).unit()) * perRank_, 0.0f, 1.0f);
    }

private:
    static constexpr float kBand = 0.3f;

    float last_;
    float perRank_;
    float gain_;
};

FlipbookCell cellOf(const ParticleArt& art, int index) {
    return {static_cast<std::uint8_t>(index % art.grid.columns),
            static_cast<std::uint8_t>(index / art.grid.columns), art.grid.columns, art.grid.rows};
}

/// A flame stands on its root, and lives through one of its flipbook's lives, mirrored or not.
void poseFlame(const Swarm::Heritage& look, const ParticleArt& art, const Particle& particle, float spent,
               glm::vec2 velocity, Sprite& sprite) {
    constexpr int kLives = kFlameGrid.x * kFlameGrid.y / kFlameFrames;
    constexpr glm::vec2 kUp(0, -1);
    const auto pick = static_cast<int>(particle.random.fork("cell").index(std::size_t{2} * kLives));
    sprite.axis = look.align ? directionOf(velocity, kUp) : kUp;
    sprite.size *= glm::vec2(float{kFlameCell.x} / kFlameCell.y, pick % 2 == 0 ? 1 : -1);
    sprite.position += sprite.axis * (0.25f * sprite.size.x);
    sprite.cell = cellOf(
        art, pick / 2 * kFlameFrames + std::min(static_cast<int>(spent * kFlameFrames), kFlameFrames - 1));
}

/// Turns a picture, and picks its cell.
void pose(const Swarm::Heritage& look, const ParticleArt& art, const Particle& particle, float age,
          glm::vec2 velocity, Sprite& sprite) {
    const float spent = age / particle.life;
    if (look.kind == Appearance::Kind::Flame) return poseFlame(look, art, particle, spent, velocity, sprite);
    const float angle = particle.spin * particle.life * art.turned.at(spent) + particle.angle;
    sprite.axis = look.litFrom ? heading(*look.litFrom)
                               : rotated(look.align ? directionOf(velocity) : glm::vec2(1, 0), angle);
    sprite.size.y *= art.aspect;

    const int cells = art.grid.columns * art.grid.rows;
    int cell = 0;
    if (look.kind == Appearance::Kind::Image) {
        cell =
            static_cast<int>(look.frameRate > 0 ? age * look.frameRate : spent * static_cast<float>(cells)) %
            cells;
    } else {
        // A puff keeps its shape, and an arc takes a new one 20 times a second.
        const int change = look.kind == Appearance::Kind::Arc ? static_cast<int>(age * 20) : 0;
        cell = static_cast<int>(
            particle.random.fork("cell").fork(change).index(static_cast<std::size_t>(cells)));
    }
    sprite.cell = cellOf(art, cell);
}

/// It fills the sprite in place, as a copy of one that has just been written field by field would stall.
void dress(const Swarm::Heritage& look, const ParticleArt& art, const Particle& particle, float age,
           const Body& body, Sprite& sprite) {
    const float spent = age / particle.life;
    const float size = particle.size * art.size.at(spent);
    const glm::vec4 tint = art.tint.at(spent);
    float opacity = tint.a;
    if (look.flicker > 0)
        opacity *= 1 - look.flicker * particle.random.fork("flicker").fork(static_cast<int>(age * 30)).unit();

    glm::vec2 extent(size);
    glm::vec2 axis(1, 0);
    if (look.kind == Appearance::Kind::Dot) {
        const float share = std::min(size * (1 / kSmallestDot), 1.0f);
        extent = glm::vec2(std::max(size, kSmallestDot));
        opacity *= share * share;
    } else if (look.kind == Appearance::Kind::Streak) {
        const float width = std::max(size, kThinnestStreak);
        // Its tail never reaches back past its birthplace.
        extent = {width + glm::length(body.velocity) * std::min(look.stretch, 2 * age), width * art.padding};
        axis = directionOf(body.velocity);
        opacity *= std::min(size / kThinnestStreak, 1.0f);
    }
    sprite = {art.picture.get(),        body.position,   extent, axis,
              look.color * Color(tint), look.brightness, opacity};
    if (look.kind != Appearance::Kind::Dot && look.kind != Appearance::Kind::Streak)
        pose(look, art, particle, age, body.velocity, sprite);
}

/// The Body of a particle that has a floor, in lanes, and the part of any turbulence that it feels.
std::pair<Lanes, float> bounced(Particle& particle, Bounces& bounces, float ticks, Flight& flight,
                                const Forces& forces) {
    bounces.advance(particle.start, ticks / float{kTicksPerSecond}, particle.life, forces);
    Lanes body =
        bounces.resting()
            ? lanesOf(particle.start.position, {0, 0})
            : flight.after(particle.start, std::max(ticks - bounces.since() * float{kTicksPerSecond}, 0.0f));
    if (forces.pull > 0 && body[1] > bounces.floor()) body = Lanes{body[0], bounces.floor(), body[2], 0};
    if (forces.turbulence == 0) return {body, 1};
    // The air is still at the floor, so that nothing sinks through it or creeps along it.
    return {body, std::clamp((bounces.floor() - body[1]) / forces.turbulence, 0.0f, 1.0f)};
}

/// The sprites are in the layer's coordinates.
void castLight(std::span<const Sprite> sprites, const Transform& toCanvas, float padding, float strength,
               DrawList& out) {
    // As much for its area as a stroke gives.
    constexpr float kGain = 0.1f;
    const float scale = toCanvas.scale();
    for (const Sprite& sprite : sprites) {
        const float width = sprite.size.y / padding * scale;
        out.sources.push_back(
            {.position = toCanvas.of(sprite.position),
             .radius = width / 2,
             .color = sprite.color,
             .power = kGain * strength * sprite.size.x * width * sprite.brightness * sprite.opacity});
    }
}

}  // namespace

Swarm::Heritage::Heritage(const Appearance& look, const Forces& itsForces, const Transform& itsToSpace)
    : forces(itsForces),
      toSpace(itsToSpace),
      kind(look.kind),
      mode(look.mode),
      color(look.color),
      brightness(look.mode == Medium::Light ? look.intensity : 1),
      size(look.size),
      stretch(look.stretch),
      flicker(look.flicker),
      frameRate(look.frameRate),
      align(look.align) {
    if (kind == Appearance::Kind::Smoke && look.relief > 0)
        litFrom = toRadians(std::fmod(look.litFrom, 360.0f));
}

void Swarm::Place::pass(const Run& run, std::size_t count) {
    particle += count;
    if (run.heritage.forces.floor) bounces += count;
    if (run.heritage.forces.turbulence > 0) stray += count;
}

void Swarm::beginBatch(const std::shared_ptr<const Species>& species, const Heritage& heritage,
                       glm::vec2 canvas, std::size_t count, Tick now) {
    // The dead make room first, so that a steady stream stops asking for memory once its living fit.
    if (particles_.size() + count > std::min(particles_.capacity(), limits::kParticles)) {
        dropDead(now);
        const std::size_t needed = particles_.size() + count;
        if (needed > limits::kParticles) refuseParticles();
        if (needed > particles_.capacity() / 8 * 7)
            particles_.reserve(std::max(needed, 2 * particles_.capacity()));
    }
    if (species_ != species) species_ = species;
    canvasArea_ = canvas.x * canvas.y;
    if (runs_.empty() || runs_.back().heritage != heritage) runs_.push_back({heritage});
}

void Swarm::add(const Particle& particle) {
    const Forces& forces = runs_.back().heritage.forces;
    ++runs_.back().count;
    particles_.push_back(particle);
    if (forces.floor) bounces_.emplace_back(particle.start, particle.life, forces, particle.random);
    if (forces.turbulence > 0) strays_.emplace_back(particle.random);
}

void Swarm::clear() {
    runs_.clear();
    particles_.clear();
    bounces_.clear();
    strays_.clear();
}

bool Swarm::livesAt(Tick tick, float fraction) const {
    return std::any_of(particles_.rbegin(), particles_.rend(),
                       [&](const Particle& particle) { return particle.livesAt(tick, fraction); });
}

void Swarm::dropDead(Tick tick) {
    Place from;
    Place to;
    for (Run& run : runs_) {
        const std::size_t first = to.particle;
        for (std::size_t i = 0; i < run.count; ++i, from.pass(run, 1)) {
            if (!particles_[from.particle].livesAt(tick, 0)) continue;
            particles_[to.particle] = particles_[from.particle];
            if (run.heritage.forces.floor) bounces_[to.bounces] = bounces_[from.bounces];
            if (run.heritage.forces.turbulence > 0) strays_[to.stray] = strays_[from.stray];
            to.pass(run, 1);
        }
        run.count = to.particle - first;
    }
    const auto shorten = [](auto& list, std::size_t size) {
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(size), list.end());
    };
    shorten(particles_, to.particle);
    shorten(bounces_, to.bounces);
    shorten(strays_, to.stray);
    std::erase_if(runs_, [](const Run& run) { return run.count == 0; });
}

float Swarm::shareOf(const Run& run, const Transform& toCanvas, const Showing& showing,
                     std::optional<std::size_t>& living) const {
    // Specks that are closer than this many pixels each merge into a glow, which fewer of them give as well.
    constexpr float kPixelsEach = 8;
    constexpr float kSpeck = 2;
    // Flames overlap many deep, so under this many pixels wide, fewer of them give the same fire.
    constexpr float kTongue = 9;
    constexpr float kFewestFlames = 12;
    if (showing.pixel == 0) return 1;
    const bool flames = run.heritage.kind == Appearance::Kind::Flame;
    if (!flames && run.heritage.mode != Medium::Light) return 1;
    const float size = run.heritage.size * toCanvas.scale() / (showing.pixel * (flames ? kTongue : kSpeck));
    if (size >= 1 && showing.detail == 1) return 1;

    const auto lives = [&](const Particle& particle) { return particle.livesAt(showing.tick, 0); };
    if (!living) living = std::ranges::count_if(particles_, lives);
    if (flames) {
        const float share = std::min(size, 1.0f) * showing.detail;
        return std::min(std::max(share, kFewestFlames / static_cast<float>(*living)), 1.0f);
    }
    const float room =
        canvasArea_ / (showing.pixel * showing.pixel * kPixelsEach * static_cast<float>(*living));
    return std::min(std::max(room, size * size), 1.0f) * showing.detail;
}

std::size_t Swarm::drawRun(const Run& run, Place place, const Showing& showing, float share, FlameCoat coat,
                           std::span<Sprite> sprites) {
    const Heritage heritage = run.heritage;
    const Forces& forces = heritage.forces;
    const ParticleArt& art = species_->art;
    const Tick tick = showing.tick;
    const float fraction = showing.fraction;
    const Thinning thinning(share);
    const bool flames = heritage.kind == Appearance::Kind::Flame;
    Flight flight(forces, species_->flight);

    std::size_t drawn = 0;
    const std::span particles = std::span(particles_).subspan(place.particle, run.count);
    for (std::size_t i = 0; i < particles.size(); ++i) {
        Particle& particle = particles[i];
        const float ticks = particle.ticksAt(tick, fraction);
        const float age = ticks / float{kTicksPerSecond};
        const float weight = share < 1 ? thinning.weightOf(particle) : 1;
        if (age >= particle.life || weight == 0) continue;
        if (flames && !hasCoat(coat, age / particle.life)) continue;

        auto [body, airy] = forces.floor
                                ? bounced(particle, bounces_[place.bounces + i], ticks, flight, forces)
                                : std::pair(flight.after(particle.start, ticks), 1.0f);
        if (forces.turbulence > 0) body += strays_[place.stray + i].at(age, forces, particle.random) * airy;
        Sprite& sprite = sprites[drawn++];
        dress(heritage, art, particle, age, {lowPair(body), highPair(body)}, sprite);
        sprite.brightness *= weight;
        if (!flames) continue;
        applyCoat(coat, age / particle.life, sprite);
        if (weight == 1) continue;
        // Paint cannot be made brighter, so the flames that are left grow a little.
        sprite.opacity *= std::min(weight, 1.0f);
        sprite.size *= std::sqrt(std::sqrt(weight));
    }
    return drawn;
}

std::size_t Swarm::drawCoat(const Showing& showing, FlameCoat coat, DrawList& out) {
    std::optional<std::size_t> counted;
    std::size_t drawn = 0;
    Place place;
    for (const Run& run : runs_) {
        const Heritage& heritage = run.heritage;
        const float padding = species_->art.padding;
        const Transform toCanvas = showing.view ? showing.view->of(heritage.toSpace) : heritage.toSpace;
        const bool painted = heritage.kind == Appearance::Kind::Flame && coat != FlameCoat::Glow;
        const Medium mode = painted ? Medium::Paint : heritage.mode;
        const std::span room = out.addParticles(passOf(mode), blendOf(mode), run.count, padding);
        const std::span sprites =
            room.first(drawRun(run, place, showing, shareOf(run, toCanvas, showing, counted), coat, room));
        if (showing.castLight > 0 && mode == Medium::Light)
            castLight(sprites, toCanvas, padding, showing.castLight * showing.opacity, out);
        if (toCanvas != Transform{} || showing.opacity != 1)
            moveSprites(sprites, toCanvas, showing.opacity, sprites);
        out.dropSprites(room.size() - sprites.size());
        place.pass(run, run.count);
        drawn += sprites.size();
    }
    // They have been counted if any were left out.
    showing.work.spend(counted.value_or(drawn), WorkBudget::kSegment);
    return counted.value_or(drawn);
}

void Swarm::draw(const Showing& showing, DrawList& out) {
    // The dead must not count against the limit.
    if (particles_.size() > limits::kParticles / 4) dropDead(showing.tick);
    if (runs_.empty()) return;
    // Neither the kind of a layer's particles nor their medium can change as it plays.
    const Heritage& heritage = runs_.front().heritage;
    const bool flames = heritage.kind == Appearance::Kind::Flame;
    if (flames && heritage.mode == Medium::Light) {
        // Beyond this many, flames share one glow between them, or its bloom would bleach the fire.
        constexpr float kGlowingFlames = 24;
        const auto lives = [&](const Particle& particle) { return particle.livesAt(showing.tick, 0); };
        const auto count = static_cast<float>(std::ranges::count_if(particles_, lives));
        Showing glow = showing;
        glow.opacity *= kGlowingFlames / std::max(count, kGlowingFlames);
        drawCoat(glow, FlameCoat::Glow, out);
    }
    const std::size_t living = drawCoat(showing, FlameCoat::Skin, out);
    for (const FlameCoat coat : {FlameCoat::Body, FlameCoat::Heart}) {
        if (flames) drawCoat(showing, coat, out);
    }
    // Dropping moves all the rest, so the dead are left to gather.
    if (living <= particles_.size() * 3 / 4) dropDead(showing.tick);
}

}  // namespace arclight
