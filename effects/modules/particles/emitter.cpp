#include "effects/modules/particles/emitter.hpp"

#include <algorithm>

#include "gfx/base/plane_math.hpp"

namespace arclight {

Params<Emitter> emitterParams() noexcept {
    using E = Emitter;
    return params(
        group("Emitter",
              choice("emitter", &E::form, {"point", "line", "circle", "box", "strokes"},
                     "The shape in which particles are born"),
              point("position", &E::position, "The emitter's centre, or the start of its line")
                  .main()
                  .unless("emitter", "strokes"),
              point("to", &E::to, "The end of the emitter's line").when("emitter", {"line"}),
              number("radius", &E::radius, "Radius of the emitter's circle")
                  .unit("px")
                  .range(0, 16384)
                  .slider(0, 400)
                  .when("emitter", {"circle"}),
              toggle("hollow", &E::hollow, "Particles are born only on the emitter's rim")
                  .when("emitter", {"circle"}),
              offset("extent", &E::extent, "Width and height of the emitter's box")
                  .unit("px")
                  .range(0, limits::kCoordinate)
                  .when("emitter", {"box"}),
              text("along", &E::along,
                   "The id of the lightning on whose strokes they are born, or of the image or ribbon on "
                   "whose edge")
                  .namesLayer(LayerChoice::Lines)
                  .when("emitter", {"strokes"}),
              integer("count", &E::count, "Particles in one burst, as the layer starts")
                  .main()
                  .range(0, limits::kParticles)
                  .slider(0, 400),
              number("rate", &E::rate, "Particles in a steady stream")
                  .main()
                  .unit("/s")
                  .range(0, limits::kParticles)
                  .slider(0, 600)
                  .integrated(),
              number("life", &E::life, "How long the longest-lived particle lasts")
                  .main()
                  .unit("s")
                  .range(0.001, 60)
                  .slider(0.05, 4),
              number("life_jitter", &E::lifeJitter, "Shortens each life by up to this part").range(0, 1)),
        group("Launch",
              number("speed", &E::speed,
                     "Speed of the fastest particle at birth; a negative one sets off backwards")
                  .main()
                  .unit("px/s")
                  .range(-1e5, 1e5)
                  .slider(0, 1500),
              number("speed_jitter", &E::speedJitter, "Slows each particle by up to this part").range(0, 1),
              number("direction", &E::direction, "The way that particles set off: 0 is right, and 90 down")
                  .unit("°")
                  .range(-1e7, 1e7)
                  .slider(-180, 180)
                  .when("outward", {false}),
              number("spread", &E::spread, "The whole angle that particles fan out over")
                  .main()
                  .unit("°")
                  .range(0, 360),
              toggle("outward", &E::outward, "They head away from the emitter's centre, or off its line")
                  .unless("emitter", "point")));
}

Bounds Emitter::bounds(const EvalContext& birth) const {
    switch (form) {
        case Form::Point: return Bounds::of(position, position);
        case Form::Line: return Bounds::of(position, to);
        case Form::Circle: return Bounds::of(position - radius, position + radius);
        case Form::Box: return Bounds::of(position - extent / 2.0f, position + extent / 2.0f);
        case Form::Strokes: break;
    }
    if (birth.toCanvas.flattens()) return {};
    return birth.named.bounds.glowing(0).through(birth.toCanvas.inverse());
}

bool Birthplaces::begin(const Emitter& emitter, const Event& batch, const EvalContext& birth) {
    emitter_ = &emitter;
    origin_ = {batch.to.value_or(emitter.position), heading(toRadians(std::fmod(emitter.direction, 360.0f)))};
    if (emitter.form != Emitter::Form::Strokes) return true;
    if (birth.named.list == nullptr || birth.toCanvas.flattens()) return false;

    // Where there is more light, more are born.
    legs_.clear();
    const Transform inward = birth.toCanvas.inverse();
    float light = 0;
    for (const Stroke& stroke : birth.named.list->strokes()) {
        const std::span points = birth.named.list->points(stroke);
        // They leave a figure's outline only outwards, which is the other side if it has been mirrored.
        const bool closed =
            !birth.named.measures.empty() && points.front().position == points.back().position;
        float area = 0;
        for (std::size_t i = 1; closed && i < points.size(); ++i)
            area += glm::dot(perpendicular(points[i - 1].position - points[0].position),
                             points[i].position - points[0].position);
        const float outside = -glm::sign(area * inward.determinant());
        for (std::size_t i = 1; i < points.size(); ++i) {
            const StrokePoint& from = points[i - 1];
            light +=
                glm::distance(from.position, points[i].position) * from.brightness * stroke.look.brightness;
            legs_.push_back({inward.of(from.position), inward.of(points[i].position), light, outside});
        }
    }
    return light > 0;
}

Birthplaces::Place Birthplaces::scattered(float u, float v) const {
    const Emitter& emitter = *emitter_;
    const auto placed = [&](glm::vec2 position, glm::vec2 away) {
        return Place{position, emitter.outward ? directionOf(away, origin_.heading) : origin_.heading};
    };
    const auto onLine = [&](glm::vec2 from, glm::vec2 span, float fraction) {
        return placed(from + span * fraction, perpendicular(span) * (v < 0.5f ? 1.0f : -1.0f));
    };
    if (emitter.form == Emitter::Form::Line)
        return onLine(origin_.position, emitter.to - emitter.position, u);
    if (emitter.form == Emitter::Form::Strokes) {
        const float light = u * legs_.back().until;
        const auto leg = std::ranges::lower_bound(legs_.begin(), legs_.end() - 1, light, {}, &Leg::until);
        const float before = leg == legs_.begin() ? 0 : std::prev(leg)->until;
        if (leg->outside != 0) v = leg->outside > 0 ? 0 : 1;
        return onLine(leg->from, leg->to - leg->from,
                      (light - before) / std::max(leg->until - before, 1e-9f));
    }
    if (emitter.form == Emitter::Form::Box) {
        const glm::vec2 offset = emitter.extent * (glm::vec2(u, v) - 0.5f);
        return placed(origin_.position + offset, offset);
    }
    const glm::vec2 away = heading(2 * kPi * u);
    return placed(origin_.position + away * emitter.radius * (emitter.hollow ? 1 : std::sqrt(v)), away);
}

}  // namespace arclight
