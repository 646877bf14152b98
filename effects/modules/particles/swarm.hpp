#pragma once

#include <memory>
#include <vector>

#include "effects/kit/flock.hpp"
#include "effects/modules/particles/appearance.hpp"
#include "effects/modules/particles/flame.hpp"
#include "effects/modules/particles/forces.hpp"

namespace arclight {

/// Thinner dots and streaks get dimmer instead, so that they do not twinkle between pixels.
constexpr float kThinnestStreak = 2;
constexpr float kSmallestDot = 2.5f;

/// What `prepare` makes for a layer's particles, and all its instances share.
struct Species {
    ParticleArt art;
    Flight::Table flight;
};

/// What a particle is born with.
struct Particle {
    Body start;  ///< At its birth or, once it has bounced, at its last bounce.
    Random random;
    std::uint32_t tick = 0;  ///< The low bits of the tick on which its batch first shows.
    float lead = 0;          ///< How much older than its batch it is, from 0 to 1 tick.
    float life = 0;          ///< In seconds.
    float size = 0;
    float spin = 0;  ///< In radians a second.
    float angle = 0;

    [[nodiscard]] float ticksAt(Tick now, float fraction) const {
        return static_cast<float>(static_cast<std::int32_t>(static_cast<std::uint32_t>(now) - tick)) +
               fraction + lead;
    }
    [[nodiscard]] bool livesAt(Tick now, float fraction) const {
        return ticksAt(now, fraction) / float{kTicksPerSecond} < life;
    }
};

/// The living particles of one play, in order of birth.
class Swarm final : public Flock {
public:
    /// What particles take from their layer at birth, and keep. Neighbours that have the same are drawn
    /// together.
    struct Heritage {
        Heritage(const Appearance& look, const Forces& itsForces, const Transform& itsToSpace);

        Forces forces;
        Transform toSpace;
        Appearance::Kind kind;
        Medium mode;
        Color color;
        float brightness;
        float size;  ///< Of the largest.
        float stretch;
        float flicker;
        float frameRate;
        bool align;
        std::optional<float> litFrom;  ///< In radians. Set for smoke with relief.

        bool operator==(const Heritage&) const = default;
    };

    /// Makes room for a batch of up to `count` particles, at the age that the others have at the tick `now`.
    /// Throws InputError if too many would be alive.
    void beginBatch(const std::shared_ptr<const Species>& species, const Heritage& heritage, glm::vec2 canvas,
                    std::size_t count, Tick now);
    void add(const Particle& particle);

    void clear() override;
    void assign(const Flock& model) override { *this = static_cast<const Swarm&>(model); }
    void draw(const Showing& showing, DrawList& out) override;
    [[nodiscard]] bool livesAt(Tick tick, float fraction) const override;

private:
    /// Neighbouring particles with one heritage.
    struct Run {
        Heritage heritage;
        std::size_t count = 0;
    };
    /// Where a run starts in each of the three lists.
    struct Place {
        std::size_t particle = 0;
        std::size_t bounces = 0;
        std::size_t stray = 0;

        void pass(const Run& run, std::size_t count);
    };

    /// Draws the particles, or one coat of them if they are flames. Returns how many are alive.
    std::size_t drawCoat(const Showing& showing, FlameCoat coat, DrawList& out);
    /// Returns how many sprites it has filled in. They are in the layer's coordinates.
    std::size_t drawRun(const Run& run, Place place, const Showing& showing, float share, FlameCoat coat,
                        std::span<Sprite> sprites);
    /// The part of a run's particles that is worth drawing. If that depends on how many are alive, it counts
    /// them into `living`, unless that has been done.
    [[nodiscard]] float shareOf(const Run& run, const Transform& toCanvas, const Showing& showing,
                                std::optional<std::size_t>& living) const;
    void dropDead(Tick tick);

    std::shared_ptr<const Species> species_;
    float canvasArea_ = 0;
    std::vector<Run> runs_;
    std::vector<Particle> particles_;
    std::vector<Bounces> bounces_;  ///< Only for the particles that have a floor.
    std::vector<Stray> strays_;     ///< Only for those in turbulence.
};

}  // namespace arclight
