#pragma once

#include "effects/kit/define_effect.hpp"
#include "effects/kit/lightning/channel.hpp"
#include "effects/kit/lightning/fade.hpp"
#include "effects/kit/lightning/look.hpp"
#include "effects/kit/lightning/pen.hpp"
#include "effects/kit/lightning/schedule.hpp"

namespace arclight {

constexpr const char* kSteadyHelp = "One strike that never fades, and reports no event";

Params<Rhythm> rhythmParams() noexcept;

/// Appends one event for each tick of a steady strike, which never fades.
void addSteadyEvents(const EvalContext& now, TickRange range, std::vector<Event>& out);

/// A flash with its look and age worked out, ready to be drawn.
struct Strike {
    const Event& event;
    StrokeLook look;  ///< Faded by its age.
    Tick age = 0;
    double seconds = 0;  ///< The age in seconds, including the fraction of a tick.
    Loop loop;           ///< The loop that a steady strike's motion must fit. Other strikes have none.

    static Strike of(const Flash& flash, const Look& look, const LayerContext& layer);

    [[nodiscard]] Pose poseAt(double writhe) const { return Pose::cycling(seconds, writhe, loop); }
};

/// If a game gave the event both its ends, returns the transform that maps `from` and `to` onto those ends.
/// Otherwise it returns the identity.
inline Transform aimOf(const Event& event, glm::vec2 from, glm::vec2 to) {
    return event.from && event.to ? Transform::between(from, to, *event.from, *event.to) : Transform{};
}

/// The `Prepared` type for an effect that strikes on a schedule: it holds the schedule and the pen. It works
/// with any parameter struct whose member `strike` has a `rhythm`, a `look` and a `fade`.
class Striker {
public:
    /// Makes the whole Module for an effect whose strikes have one flash each.
    template <class P>
    static Module<P, Striker> module(void (*draw)(const P&, Striker&, const EvalContext&, DrawList&),
                                     decltype(Module<P, Striker>::locate) locate,
                                     decltype(Module<P, Striker>::bounds) bounds = nullptr) {
        const auto events = [](Timeline<P>& timeline, Striker& striker, const EvalContext& now,
                               TickRange range, std::vector<Event>& out) {
            if (timeline.at(now).strike.rhythm.steady) return addSteadyEvents(now, range, out);
            striker.forEachBirth(timeline, now, range, [&](const Event& strike) { out.push_back(strike); });
        };
        const auto needs = [](const P& p, const Striker& striker, DrawNeeds& out) {
            striker.pen_.addNeeds(p.strike.look, out);
        };
        return {prepare<P>, draw, events, locate, fade<P>, bounds, needs};
    }

    template <class P>
    static Striker prepare(const Setup<P>& setup) {
        return {Schedule(setup.context, rhythmOf(setup.timeline, setup.context), setup.warnings),
                LoadedPen(setup.at(0).strike.look, setup.assets)};
    }

    template <class P>
    static Fade fade(const P& p) {
        return p.strike.fade;
    }

    /// Visits the strikes, timed or clicked, that are born in the range, oldest first.
    template <class P, class Visit>
    void forEachBirth(Timeline<P>& timeline, const EvalContext& now, TickRange range, Visit visit) {
        const Random& random = now.layer.random;
        const Schedule::RhythmAt rhythmAt = rhythmOf(timeline, now);
        std::span clicks = now.input.clicksIn(range);
        const auto visitClick = [&](const InputLog::Click& click) {
            visit(Event{.cause = Cause::Click,
                        .born = click.tick,
                        .number = static_cast<std::int64_t>(click.number),
                        .seed = random.fork("clicks").fork(click.number),
                        .from = click.from,
                        .to = click.position});
        };
        now.layer.forEachSpan(now.beforeStop(range), [&](TickRange span, Tick repeat) {
            Schedule::Cursor cursor(schedule_, now, rhythmAt, {span.first, repeat});
            for (Tick tick = span.first; tick <= span.last; ++tick) {
                now.takeClicks(clicks, tick - 1, visitClick);
                const Schedule::Births births = cursor.next();
                now.work.spend(births.end - births.first, WorkBudget::kStrike);
                for (std::int64_t number = births.first; number < births.end; ++number)
                    visit(Event{.born = tick, .number = number, .seed = random.fork(number)});
                tick += cursor.skip(span.last - tick);
            }
        });
        now.takeClicks(clicks, range.last, visitClick);
    }

    /// Calls `draw` for each of the context's flashes.
    template <class Draw>
    void forEachStrike(const Look& look, const EvalContext& now, DrawList& out, Draw draw) const {
        out.pen = pen_.pen(look);
        for (const Flash& flash : now.flashes) {
            out.beginStrike(flash.event.id);
            const std::size_t first = out.strokes().size();
            draw(Strike::of(flash, look, now.layer));
            pen_.finish(look, flash, first, out);
        }
    }

    /// Like `forEachStrike`, for strikes with restrikes. Calls `draw` once for each strike, with those of its
    /// flashes that still glow, oldest first.
    template <class Draw>
    void forEachChannel(const Look& look, const EvalContext& now, DrawList& out, Draw draw) const {
        out.pen = pen_.pen(look);
        for (auto first = now.flashes.begin(); first != now.flashes.end();) {
            const auto end = std::find_if(first + 1, now.flashes.end(), [&](const Flash& flash) {
                return flash.event.kind != EventKind::Restrike || flash.event.id != first->event.id;
            });
            out.beginStrike(first->event.id);
            const std::size_t firstStroke = out.strokes().size();
            draw(std::span(first, end));
            // Each restrike makes the channel young again.
            pen_.finish(look, *std::prev(end), firstStroke, out);
            first = end;
        }
    }

    [[nodiscard]] const LoadedPen& pen() const { return pen_; }

private:
    Striker(Schedule schedule, LoadedPen pen) : schedule_(std::move(schedule)), pen_(std::move(pen)) {}

    template <class P>
    static Schedule::RhythmAt rhythmOf(Timeline<P>& timeline, const EvalContext& now) {
        return [&timeline, &now](const Time& time) { return timeline.at(now, time).strike.rhythm; };
    }

    Schedule schedule_;
    LoadedPen pen_;
};

}  // namespace arclight
