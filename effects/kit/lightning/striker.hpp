#pragma once

#include "effects/kit/define_effect.hpp"
#include "effects/kit/lightning/births.hpp"
#include "effects/kit/lightning/look.hpp"
#include "effects/kit/lightning/schedule.hpp"
#include "gfx/draw/transform.hpp"

namespace arclight {

/// How often a layer strikes.
struct Rhythm {
    double interval = 1;
    float jitter = 0;
};

Params<Rhythm> rhythmParams();

struct Strike {
    Random random;
    StrokeLook look;  ///< Faded by its age.
    Tick age = 0;
    std::optional<glm::vec2> click;   ///< Where the user aimed it, unless it is a timed one.
    std::optional<glm::vec2> origin;  ///< Where a game fired it from.
};

/// A strike that unfolds in several flashes.
struct Sequence {
    Random random;
    std::int64_t number = 0;
    Tick age = 0;
    std::optional<glm::vec2> click;
    std::optional<glm::vec2> origin;

    /// Takes a shape that was made for one line to the line that a game has asked for, if it has.
    [[nodiscard]] Transform aimedFrom(glm::vec2 from, glm::vec2 to) const {
        return origin && click ? Transform::between(from, to, *origin, *click) : Transform{};
    }
};

/// The prepared side of an effect that strikes now and then. It serves any parameters whose member
/// `strike` has a `rhythm`, a `look` and a `fade`.
class Striker {
public:
    template <class P>
    static Striker prepare(const Setup<P>& setup) {
        const auto intervalAt = [&](Tick tick) { return setup.params.at(tick).strike.rhythm.interval; };
        return {Schedule(setup.stage, setup.params.settledAt(), intervalAt, setup.warnings),
                LoadedPen(setup.params.at(0).strike.look, setup.assets)};
    }

    /// Calls `draw` for each strike, timed or clicked, that `now` asks for.
    template <class S, class Draw>
    void forEachStrike(const S& p, const EvalContext& now, DrawList& out, Draw draw) const {
        out.pen = pen_.pen();
        forEachBirth(now, p.fade, [&](const Birth& birth) {
            forEachBornOn(birth.played, p.rhythm, now, [&](const Sequence& born) {
                out.beginStrike();
                draw(Strike{born.random, p.look.faded(birth.fade), born.age, born.click, born.origin});
            });
        });
    }

    /// The same for strikes whose flashes come up to `span` ticks after their birth. `draw` times those by
    /// `glowAfter`, and so works with a trail and without one.
    template <class S, class Draw>
    void forEachSequence(const S& p, Tick span, const EvalContext& now, DrawList& out, Draw draw) const {
        out.pen = pen_.pen();
        if (now.strikes == Strikes::None) return;
        for (Tick born = now.tick - span - oldestGlow(p.fade, now); born <= now.tick; ++born) {
            if (now.mayStrikeOn(born)) forEachBornOn(born, p.rhythm, now, draw);
        }
    }

    [[nodiscard]] const Schedule& schedule() const { return schedule_; }
    [[nodiscard]] Pen pen() const { return pen_.pen(); }

private:
    template <class Visit>
    void forEachBornOn(Tick played, const Rhythm& rhythm, const EvalContext& now, Visit visit) const {
        const Tick age = now.tick - played;
        schedule_.forEachBornOn(now.stage.loop.wrap(played), rhythm.jitter, [&](std::int64_t number) {
            now.work.spend(WorkBudget::kStrike);
            if (!now.input.holdsFire) visit(Sequence{now.stage.random.fork(number), number, age});
        });
        for (const InputLog::Click& click : now.input.clicksAt(played)) {
            visit(Sequence{now.stage.random.fork("clicks").fork(click.number),
                           static_cast<std::int64_t>(click.number), age, click.position, click.from});
        }
    }

    Striker(Schedule schedule, LoadedPen pen) : schedule_(std::move(schedule)), pen_(std::move(pen)) {}

    Schedule schedule_;
    LoadedPen pen_;
};

}  // namespace arclight
