#include <array>

#include <glm/common.hpp>

#include "effects/kit/define_effect.hpp"
#include "effects/kit/glyphs/font_params.hpp"
#include "effects/kit/glyphs/joins.hpp"
#include "effects/kit/lightning/channel.hpp"
#include "effects/kit/lightning/fade.hpp"
#include "effects/kit/lightning/look.hpp"
#include "effects/kit/lightning/pen.hpp"
#include "effects/kit/lightning/striker.hpp"
#include "effects/modules/text/ink.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

struct TextParams {
    std::string text = "Lightning";
    FontChoice font;
    float size = 180;
    glm::vec2 position = kDefaultCanvas / 2.0f;
    float letterSpacing = 0.13f;
    float lineSpacing = 1;
    float reveal = 1;
    float fill = 0;
    float grid = 7;
    float rim = 0;
    float chance = 1.0f / 50;
    int candidates = 50;
    float minDistance = 10;
    float maxDistance = 200;
    float strays = 0.2f;
    bool hueCycle = false;
    double huePeriod = 10;
    float hueSpread = 0;
    float wave = 0;
    double wavePeriod = 2;
    ChannelShape shape;
    Look look{.thickness = 1.6f, .color = Color(1), .intensity = 0.33f, .glow = 0.95f};
    Fade fade;
    bool steady = false;
};

Params<TextParams> textParams() noexcept {
    using T = TextParams;
    return params(
        group("Text", text("text", &T::text, "What it says; lines are centred").main().multiline(),
              part(&T::font, fontParams(true)),
              number("size", &T::size, "Height of the letters, as the font's em")
                  .main()
                  .unit("px")
                  .range(1, 4096)
                  .slider(40, 500),
              point("position", &T::position, "Where its centre is").main(),
              number("letter_spacing", &T::letterSpacing,
                     "Extra room between letters, unless their script joins them")
                  .unit("em")
                  .range(-0.5, 4)
                  .slider(0, 0.5)
                  .fixed(),
              number("line_spacing", &T::lineSpacing, "Multiplies the font's line height")
                  .range(0, 8)
                  .slider(0.5, 2)
                  .fixed(),
              number("reveal", &T::reveal, "How much of the text shows, in reading order").range(0, 1),
              number("fill", &T::fill, "Lights the glyphs themselves").range(0, 16).slider(0, 1)),
        group("Sparks",
              number("rim", &T::rim, "Sparks start only this near a letter's edge; 0 is anywhere in it")
                  .unit("px")
                  .range(0, 256)
                  .slider(0, 12)
                  .fixed(),
              number("grid", &T::grid, "Distance between the points in a letter that sparks can start from")
                  .unit("px")
                  .range(1, 256)
                  .slider(2, 20)
                  .fixed(),
              number("chance", &T::chance, "The chance that each point in a letter fires a spark on a tick")
                  .range(0, 1)
                  .slider(0.001, 0.2)
                  .logarithmic(),
              integer("candidates", &T::candidates,
                      "A spark jumps to the nearest of this many points: more read neatly, fewer look wild")
                  .range(1, 1000)
                  .slider(1, 200),
              number("min_distance", &T::minDistance, "Length of the shortest spark")
                  .unit("px")
                  .range(0, 8192)
                  .slider(0, 60),
              number("max_distance", &T::maxDistance, "Length of the longest spark")
                  .unit("px")
                  .range(0, 8192)
                  .slider(10, 400),
              number("strays", &T::strays,
                     "Brightness of sparks that jump across a gap; low reads more clearly")
                  .range(0, 1),
              toggle("hue_cycle", &T::hueCycle, "Takes the colour from a turning rainbow"),
              number("hue_spread", &T::hueSpread, "Turns of the rainbow from the first letter to the last")
                  .range(-16, 16)
                  .slider(0, 2)
                  .when("hue_cycle", {true}),
              number("hue_period", &T::huePeriod, "Time for one turn of the rainbow")
                  .unit("s")
                  .range(0.05, limits::kSeconds)
                  .slider(1, 20)
                  .fixed()
                  .when("hue_cycle", {true}),
              number("wave", &T::wave, "Gathers the sparks into a wave that travels along the text")
                  .range(0, 1),
              number("wave_period", &T::wavePeriod, "Time for the wave of sparks to cross the text")
                  .unit("s")
                  .range(0.05, limits::kSeconds)
                  .slider(0.5, 8)
                  .fixed()
                  .unless("wave", 0.0)),
        part(&T::shape, channelParams({.initial = 4, .sliderEnd = 12})), part(&T::look, lookParams()),
        part(&T::fade, fadeParams()),
        group("Timing", toggle("steady", &T::steady, "One tick's sparks stay, and never fade")));
}

struct Lettering {
    std::vector<Glyph> glyphs;
    std::vector<InkPoint> points;
    LoadedPen pen;
    Bounds inked;  ///< Of the points, in ems.
};

using SharedLettering = std::shared_ptr<const Lettering>;

SharedLettering prepareLettering(const Setup<TextParams>& setup) {
    // A keyframed size scales one set of points, so they are sampled for the largest.
    const float size = setup.timeline.greatest(setup.context).size;
    const TextParams& p = setup.at(0);
    std::vector<Glyph> glyphs =
        typeset({p.text, p.font, p.letterSpacing, p.lineSpacing}, setup.assets, setup.warnings);
    std::vector<InkPoint> points = sampleInk(glyphs, p.grid / size, setup.context.layer.random.fork("ink"));
    removeOverlaps(glyphs);
    if (p.rim > 0)
        std::erase_if(points, [&](const InkPoint& point) {
            return !isNearEdge(glyphs[point.glyph], point.position, p.rim / size);
        });
    Bounds inked;
    for (const InkPoint& point : points) inked.add(point.position);
    return std::make_shared<Lettering>(
        Lettering{std::move(glyphs), std::move(points), LoadedPen(p.look, setup.assets), inked});
}

/// `order` is from 0 to 1, as the text is read.
Color colorAt(const TextParams& p, const LayerContext& layer, Tick tick, float order) {
    if (!p.hueCycle) return p.look.color;
    const glm::vec3 angles = 2 * kPi *
                             (layer.phase({tick}, 1 / p.huePeriod) + layer.hue / 360 - p.hueSpread * order -
                              glm::vec3(0, 1, 2) / 3.0f);
    return glm::min(0.75f + 0.5f * Color(std::cos(angles.r), std::cos(angles.g), std::cos(angles.b)), 1.0f);
}

/// Multiplies a point's chance to fire. Over the whole text it averages 1.
float activity(const TextParams& p, float order, float crest) {
    if (p.wave == 0) return 1;
    constexpr float kMeanOfBell = 35.0f / 128;
    const float bell = std::pow(std::cos(kPi * (order - crest)), 8.0f);
    return std::lerp(1.0f, bell / kMeanOfBell, p.wave);
}

/// Draws candidates, and gives the nearest that is not too near.
std::optional<glm::vec2> targetOf(glm::vec2 from, std::span<const InkPoint> points, const TextParams& p,
                                  Random& random) {
    std::optional<glm::vec2> nearest;
    float nearestDistance = p.maxDistance;
    for (int i = 0; i < p.candidates; ++i) {
        const glm::vec2 other = points[random.index(points.size())].position;
        const float distance = glm::distance(from, other) * p.size;
        if (distance <= p.minDistance || distance >= nearestDistance) continue;
        nearest = other;
        nearestDistance = distance;
    }
    return nearest;
}

bool crossesGap(const Glyph& glyph, glm::vec2 from, glm::vec2 to) {
    return std::ranges::any_of(std::array{0.25f, 0.5f, 0.75f},
                               [&](float along) { return !isInked(glyph, glm::mix(from, to, along)); });
}

void addFill(const TextParams& p, std::span<const Glyph> glyphs, const EvalContext& now, DrawList& out) {
    const float revealed = p.reveal * static_cast<float>(glyphs.size());
    for (std::size_t i = 0; static_cast<float>(i) < revealed; ++i) {
        const Glyph& glyph = glyphs[i];
        out.add(DrawOn::Light, Blend::Add,
                {.art = glyph.coverage.get(),
                 .position = p.position + (glyph.corner + glyph.size / 2.0f) * p.size,
                 .size = glyph.size * p.size,
                 .color = colorAt(p, now.layer, now.time.tick,
                                  (static_cast<float>(i) + 0.5f) / static_cast<float>(glyphs.size())),
                 .brightness = p.fill * now.input.presenceAt(now.time.tick) *
                               std::min(revealed - static_cast<float>(i), 1.0f)});
    }
}

/// One for each tick's sparks, which are too many to be heard.
void sparkEvents(Timeline<TextParams>& timeline, SharedLettering& /*lettering*/, const EvalContext& now,
                 TickRange range, std::vector<Event>& out) {
    if (timeline.at(now).steady) return addSteadyEvents(now, range, out);
    now.layer.forEachSpan(range, [&](TickRange span, Tick repeat) {
        for (Tick tick = span.first; tick <= span.last; ++tick) {
            const Tick number = tick - repeat - now.layer.start;
            out.push_back({.kind = EventKind::Quiet,
                           .cause = Cause::Flow,
                           .born = tick,
                           .number = number,
                           .seed = now.layer.random.fork(number)});
        }
    });
}

Bounds boundSparks(const TextParams& p, SharedLettering& lettering, const Event& /*event*/,
                   const EvalContext& /*now*/) {
    return lettering->inked.through({{p.size, 0}, {0, p.size}, p.position})
        .grown(strayOf(p.shape, p.maxDistance))
        .glowing(lettering->pen.reach(p.look, swellOf(p.shape)));
}

void letteringNeeds(const TextParams& p, const SharedLettering& lettering, DrawNeeds& out) {
    lettering->pen.addNeeds(p.look, out);
    for (const Glyph& glyph : lettering->glyphs) out.art.push_back(glyph.coverage);
}

void drawText(const TextParams& p, SharedLettering& shared, const EvalContext& now, DrawList& out) {
    const Lettering& lettering = *shared;
    if (p.fill * now.input.presenceAt(now.time.tick) > 0 && !now.intoTrail && !now.onlyFlashes &&
        now.layer.spans(now.time.tick))
        addFill(p, lettering.glyphs, now, out);

    out.pen = lettering.pen.pen(p.look);
    const std::span points(lettering.points.begin(),
                           std::ranges::lower_bound(lettering.points, p.reveal, {}, &InkPoint::order));
    for (const Flash& flash : now.flashes) {
        const Event& event = flash.event;
        const float crest = now.layer.phase({event.tick}, 1 / p.wavePeriod);
        now.work.spend(points.size());
        for (const InkPoint& point : points) {
            Random random = event.seed.fork(point.key);
            if (random.unit() >= p.chance * activity(p, point.order, crest)) continue;
            now.work.spend(p.candidates);
            const Random channel = random.fork("channel");
            if (const auto target = targetOf(point.position, points, p, random)) {
                const bool strays = crossesGap(lettering.glyphs[point.glyph], point.position, *target);
                StrokeLook look = p.look.faded(flash.glow * (strays ? p.strays : 1));
                look.color = colorAt(p, now.layer, event.tick, point.order);
                out.beginStrike(static_cast<std::uint32_t>(Random(event.id).fork(point.key).bits()));
                const std::size_t first = out.strokes().size();
                addChannel({p.position + point.position * p.size, p.position + *target * p.size}, p.shape,
                           look, channel, out);
                Flash spark = flash;
                spark.event.seed = channel;
                lettering.pen.finish(p.look, spark, first, out);
            }
        }
    }
}

}  // namespace

Effect textEffect() {
    return defineEffect(
        {.name = "text", .summary = "Words written in sparks", .kind = kinds::Lightning{.trail = 0.283}},
        textParams(),
        Module<TextParams, SharedLettering>{.prepare = prepareLettering,
                                            .draw = drawText,
                                            .events = sparkEvents,
                                            .fade = [](const TextParams& p) { return p.fade; },
                                            .bounds = boundSparks,
                                            .needs = letteringNeeds});
}

}  // namespace arclight
