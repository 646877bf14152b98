#include <glm/common.hpp>

#include "effects/kit/define_effect.hpp"
#include "effects/kit/lightning/fade.hpp"
#include "effects/kit/lightning/look.hpp"
#include "effects/kit/lightning/pen.hpp"
#include "effects/kit/lightning/schedule.hpp"
#include "effects/modules/moving/course.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

struct MovingParams {
    Drive motion;
    bool followPointer = true;
    ChannelShape shape;
    Look look;
    double interval = 0;
    Fade fade;
    bool steady = false;
};

Fade fadeOf(const MovingParams& p) {
    return p.steady ? Fade{.life = 60, .power = 0} : p.fade;
}

Params<MovingParams> movingParams() noexcept {
    using M = MovingParams;
    return params(
        part(&M::motion, integrated(motionParams())),
        group("Motion",
              toggle("follow_pointer", &M::followPointer, "Chases the pointer in the editor's play mode")
                  .role(Role::PointerSwitch)),
        part(&M::shape, channelParams({.initial = 6, .sliderEnd = 18})), part(&M::look, lookParams()),
        group("Timing",
              number("interval", &M::interval, "Time until it sets off again; 0 is never")
                  .integrated()
                  .unit("s")
                  .range(0, limits::kSeconds)
                  .slider(0, 3),
              toggle("steady", &M::steady, "Its track stays lit for a minute, and it reports no event")),
        part(&M::fade, fadeParams()));
}

struct Course {
    Schedule launches;
    Integrator<Head> heads;
    LoadedPen pen;
};

Schedule::RhythmAt rhythmOf(Timeline<MovingParams>& timeline, const EvalContext& now) {
    return [&timeline, &now](const Time& time) { return Rhythm{timeline.at(now, time).interval}; };
}

/// Steps the head from `time` to the start of `until`, and visits the way that it covers on each tick.
template <class Visit>
void fly(Head& head, Timeline<MovingParams>& timeline, Course& course, const EvalContext& now, Time time,
         Tick until, Visit visit) {
    constexpr double kTurnsPerSecond = 5;
    const Schedule::RhythmAt rhythmAt = rhythmOf(timeline, now);
    Schedule::Cursor launches(course.launches, now, rhythmAt, time);
    RandomCurve drift(now.layer.planned.fork("wander"));
    now.work.spend(until - time.tick, WorkBudget::kSegment);
    for (; time.tick < until; ++time.tick) {
        const bool launched = launches.next().end > 0;
        const Drive& motion = timeline.at(now, time).motion;
        if (launched) head = Head(motion.from);
        const double seconds = secondsAt(time.tick - time.repeat - now.layer.start);
        const float share = motion.wander > 0 ? drift.wave(seconds * kTurnsPerSecond) : 0;
        visit(time.tick, head.step(motion, share, now.layer.canvas));
    }
}

auto flightOf(Timeline<MovingParams>& timeline, Course& course, const EvalContext& now, Tick repeat) {
    return [&, repeat](Head& head, Tick from, Tick until) {
        fly(head, timeline, course, now, {from, repeat}, until, [](Tick, const Chord&) {});
    };
}

Course prepareCourse(const Setup<MovingParams>& setup) {
    const EvalContext& now = setup.context;
    const LayerContext& layer = now.layer;
    Course course{.launches = Schedule(now, rhythmOf(setup.timeline, now), setup.warnings),
                  .pen = LoadedPen(setup.at(0).look, setup.assets)};
    const auto flight = flightOf(setup.timeline, course, now, 0);
    course.heads.plan({layer.start}, layer.plannedEnd(), flight);

    const auto placeAt = [&](Tick tick) {
        glm::vec2 place(0);
        Head head = course.heads.at(now, {layer.start}, tick, flight);
        fly(head, setup.timeline, course, now, {tick}, tick + 1,
            [&](Tick, const Chord& way) { place = way.from; });
        return place;
    };
    if (layer.loop && layer.start < layer.loop.end() &&
        glm::distance(placeAt(std::max(layer.loop.start, layer.start)), placeAt(layer.loop.end())) > 1) {
        setup.warnings.emplace_back("its motion does not close the loop, so it jumps back at the seam");
    }
    return course;
}

/// One for each tick's piece.
void pieceEvents(Timeline<MovingParams>& timeline, Course& course, const EvalContext& now, TickRange range,
                 std::vector<Event>& out) {
    const LayerContext& layer = now.layer;
    const EventKind kind = timeline.at(now).steady ? EventKind::Quiet : EventKind::Hop;
    // Past the longest time that a preset can name, the course begins again, so no seek has further to go.
    const Tick period = tickAt(limits::kSeconds) + 1 -
                        (layer.play == 0 ? std::min(layer.start, tickAt(limits::kSeconds)) : 0);
    layer.forEachSpan(now.beforeStop(range), [&](TickRange span, Tick loopRepeat) {
        while (span.first <= span.last) {
            const Tick repeat = layer.loop ? loopRepeat : (span.first - layer.start) / period * period;
            const Tick until =
                layer.loop ? span.last + 1 : std::min(span.last + 1, layer.start + repeat + period);
            Head head = course.heads.at(now, {layer.start + repeat}, span.first,
                                        flightOf(timeline, course, now, repeat));
            fly(head, timeline, course, now, {span.first, repeat}, until, [&](Tick tick, const Chord& way) {
                const Tick number = tick - loopRepeat - layer.start;
                out.push_back({.kind = kind,
                               .cause = Cause::Flow,
                               .born = tick,
                               .number = number,
                               .seed = layer.random.fork(number),
                               .from = way.from,
                               .to = way.to});
            });
            span.first = until;
        }
    });
}

/// Where the pointer draws the head to. Averaging its recent past makes a chase that needs no state.
struct Pull {
    glm::vec2 sum{0};
    float weight = 0;

    Pull(const EvalContext& now, Tick tick) {
        constexpr int kWindow = 14;
        constexpr float kTotal = kWindow * (kWindow + 1) / 2.0f;
        // Circling keeps it alive on a pointer that rests.
        const glm::vec2 orbit = heading(static_cast<float>(tick % 1000) * 0.9f) * 14.0f;
        for (int age = 0; age < kWindow; ++age) {
            const auto pointer = now.pointerAt(tick - age);
            if (!pointer) continue;
            const float share = static_cast<float>(kWindow - age) / kTotal;
            sum += (*pointer + orbit) * share;
            weight += share;
        }
    }

    [[nodiscard]] glm::vec2 on(glm::vec2 position, glm::vec2 canvas) const {
        return glm::clamp(position, glm::vec2(0), canvas) * (1 - weight) + sum;
    }
};

std::optional<Impact> locatePiece(const MovingParams& p, Course& /*course*/, const Event& event,
                                  const EvalContext& now) {
    Impact piece{event.from.value_or(p.motion.from), event.to.value_or(p.motion.from), p.look.intensity};
    if (p.followPointer) {
        const Pull before(now, event.tick - 1);
        const Pull after(now, event.tick);
        if (before.weight + after.weight > 0) {
            piece.from = before.on(piece.from, now.layer.canvas);
            piece.to = after.on(piece.to, now.layer.canvas);
        }
    }
    return piece.from == piece.to ? std::nullopt : std::optional(piece);
}

Bounds boundPiece(const MovingParams& p, Course& course, const Event& event, const EvalContext& now) {
    const std::optional<Impact> piece = locatePiece(p, course, event, now);
    if (!piece) return {};
    return Bounds::of(piece->from, piece->to)
        .grown(strayOf(p.shape, glm::distance(piece->from, piece->to)))
        .glowing(course.pen.reach(p.look, swellOf(p.shape)));
}

void courseNeeds(const MovingParams& p, const Course& course, DrawNeeds& out) {
    course.pen.addNeeds(p.look, out);
}

void drawMoving(const MovingParams& p, Course& course, const EvalContext& now, DrawList& out) {
    out.pen = course.pen.pen(p.look);
    for (const Flash& flash : now.flashes) {
        const std::optional<Impact> piece = locatePiece(p, course, flash.event, now);
        if (!piece) continue;
        out.beginStrike(flash.event.id);
        // Ramps run from the tail of what shows to its head.
        const float along = 1 - flash.spent.value_or(0);
        const float glow = flash.glow * (p.steady ? now.input.presenceAt(now.time.tick) : 1);
        const std::size_t first = out.strokes().size();
        addChannel({piece->from, piece->to}, p.shape, p.look.faded(glow).part(along, along), flash.event.seed,
                   out);
        course.pen.finish(p.look, flash, first, out);
    }
}

}  // namespace

Effect movingEffect() {
    return defineEffect(
        {.name = "moving", .summary = "Lightning that travels and fades behind", .kind = kinds::Lightning{}},
        movingParams(),
        Module<MovingParams, Course>{prepareCourse, drawMoving, pieceEvents, locatePiece, fadeOf, boundPiece,
                                     courseNeeds});
}

}  // namespace arclight
