#include <glm/common.hpp>

#include "effects/kit/define_effect.hpp"
#include "effects/kit/lightning/births.hpp"
#include "effects/kit/lightning/look.hpp"
#include "effects/kit/lightning/schedule.hpp"
#include "effects/modules/moving/course.hpp"
#include "gfx/draw/plane_math.hpp"

namespace arclight {
namespace {

struct MovingParams {
    Motion motion;
    bool followPointer = true;
    ChannelShape shape;
    Look look;
    double interval = 0;
    Fade fade;
};

Params<MovingParams> movingParams() {
    using M = MovingParams;
    return params(part(&M::motion, prepared(motionParams())),
                  group("Motion", toggle("follow_pointer", &M::followPointer,
                                         "Chases the pointer in the editor's play mode")),
                  part(&M::shape, channelParams()), part(&M::look, lookParams()),
                  group("Timing", number("interval", &M::interval, "Time until it sets off again; 0 is never")
                                      .prepared()
                                      .unit("s")
                                      .range(0, limits::kSeconds)
                                      .slider(0, 3)),
                  part(&M::fade, fadeParams()));
}

struct Course {
    std::vector<Chord> pieces;  ///< By tick, from the layer's start.
    LoadedPen pen;
};

/// Integrates the whole motion, so that any tick can be drawn without those before it.
Course prepareCourse(const Setup<MovingParams>& setup) {
    constexpr double kTurnsPerSecond = 5;
    const LayerContext& stage = setup.stage;
    const Schedule launches(
        stage, setup.params.settledAt(), [&](Tick tick) { return setup.params.at(tick).interval; },
        setup.warnings);
    Course course{.pen = LoadedPen(setup.params.at(0).look, setup.assets)};
    const Random drift = stage.random.fork("wander");
    Head head({0, 0});
    const Tick last = stage.loop ? stage.loop.end() : tickAt(limits::kSeconds);
    for (Tick tick = stage.start; tick <= std::max(last, stage.start); ++tick) {
        const Motion& motion = setup.params.at(tick).motion;
        launches.forEachBornOn(tick, 0, [&](std::int64_t) { head = Head(motion.from); });
        const float share =
            motion.wander > 0 ? drift.wave(secondsAt(tick - stage.start) * kTurnsPerSecond) : 0;
        course.pieces.push_back(head.step(motion, share, stage.canvas));
    }

    const auto atLoopStart = static_cast<std::size_t>(std::max<Tick>(stage.loop.start - stage.start, 0));
    if (stage.loop && atLoopStart < course.pieces.size() &&
        glm::distance(course.pieces[atLoopStart].from, course.pieces.back().from) > 1) {
        setup.warnings.emplace_back("its motion does not close the loop, so it jumps back at the seam");
    }
    return course;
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
            const auto pointer = now.input.pointerAt(tick - age);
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

void emitMoving(const MovingParams& p, const Course& course, const EvalContext& now, DrawList& out) {
    out.pen = course.pen.pen();
    forEachBirth(now, p.fade, [&](const Birth& birth) {
        Chord piece =
            course.pieces[static_cast<std::size_t>(birth.tick - now.stage.start) % course.pieces.size()];
        const Pull before(now, birth.played - 1);
        const Pull after(now, birth.played);
        if (p.followPointer && before.weight + after.weight > 0) {
            piece = {before.on(piece.from, now.stage.canvas), after.on(piece.to, now.stage.canvas)};
        }
        if (piece.from == piece.to) return;
        out.beginStrike();
        out.impacts.push_back({piece.from, piece.to, p.look.intensity * birth.fade});
        addChannel(piece, p.shape, p.look.faded(birth.fade),
                   now.stage.random.fork(birth.tick - now.stage.start), out);
    });
}

}  // namespace

Effect movingEffect() {
    return defineEffect(
        {.name = "moving", .summary = "Lightning that travels and fades behind", .lightning = true},
        movingParams(), prepareCourse, emitMoving);
}

}  // namespace arclight
