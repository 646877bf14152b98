#include <array>

#include "effects/kit/glyphs/joins.hpp"
#include "effects/kit/lightning/striker.hpp"
#include "effects/modules/path/outline.hpp"
#include "effects/modules/path/strands.hpp"

namespace arclight {
namespace {

constexpr std::size_t kMostPathPoints = 10'000;

/// Outlines shorter than this many texels are specks, and left out.
constexpr std::size_t kShortestOutline = 12;

enum class Route { Spline, Chain, Text, Image };

struct PathPoint {
    glm::vec2 position = kDefaultCanvas / 2.0f;
};

struct PathStrikes {
    Look look{.color = {0.55f, 0.75f, 1}};
    Rhythm rhythm;
    Fade fade{.life = 0.8, .power = 1};
};

struct PathParams {
    Route route = Route::Spline;
    bool closed = false;
    double hopDelay = 0.08;
    std::vector<PathPoint> points{{{140, 500}}, {{440, 220}}, {{820, 500}}, {{1140, 240}}};
    std::string text = "Arc";
    std::string font;
    float size = 320;
    std::string image;
    float scale = 1;
    glm::vec2 position = kDefaultCanvas / 2.0f;
    Strands strands;
    PathStrikes strike;
    bool steady = false;
};

Params<PathParams> pathParams() {
    using P = PathParams;
    using S = PathStrikes;
    return params(group("Route",
                        choice("route", &P::route, {"spline", "chain", "text", "image"},
                               "A curve through the points, hops between them, or an outline"),
                        toggle("closed", &P::closed, "Comes back to the first point"),
                        number("hop_delay", &P::hopDelay, "Time between a chain's hops")
                            .unit("s")
                            .range(0, 10)
                            .slider(0, 0.5),
                        list("points", &P::points,
                             params(point("position", &PathPoint::position, "A point to pass through")),
                             "The points of a spline or chain")
                            .range(0, kMostPathPoints)
                            .sketched(Sketch::Line)),
                  group("Outline", text("text", &P::text, "The words to outline").multiline(),
                        file("font", &P::font, FileType::Font,
                             "A TrueType or OpenType file; empty is DejaVu Sans Bold"),
                        number("size", &P::size, "The font's em").unit("px").range(1, 4096).slider(40, 600),
                        file("image", &P::image, FileType::Image, "The picture whose alpha is outlined"),
                        number("scale", &P::scale, "Canvas pixels for each of the picture's")
                            .range(0.01, 256)
                            .slider(0.1, 4),
                        point("position", &P::position, "The centre of the words or the picture")),
                  part(&P::strands, strandParams()),
                  part(&P::strike, params(part(&S::look, lookParams()), part(&S::rhythm, rhythmParams()),
                                          part(&S::fade, fadeParams()))),
                  group("Timing", toggle("steady", &P::steady, "One strike that never fades")));
}

struct Routes {
    Striker striker;
    std::vector<Guide> outlines;  ///< About their centre, in ems or in the picture's texels.
    TextureDataPtr picture;

    // Only there to spare allocations.
    mutable std::vector<glm::vec2> corners;
    mutable Guide guide;
};

void addOutlines(const TextureData& art, glm::vec2 corner, glm::vec2 size, std::vector<Guide>& out) {
    for (Contour& contour : outlinesOf(art)) {
        if (contour.size() < kShortestOutline) continue;
        for (glm::vec2& point : contour) point = corner + point / glm::vec2(art.size()) * size;
        out.emplace_back().setStraight(contour, true);
    }
}

Routes prepareRoutes(const Setup<PathParams>& setup) {
    constexpr float kLetterSpacing = 0.06f;
    Routes routes{Striker::prepare(setup)};
    const PathParams& p = setup.params.at(0);
    if (p.route == Route::Text) {
        for (const Glyph& glyph :
             mergeTouching(typeset({p.text, p.font, kLetterSpacing}, setup.assets, setup.warnings)))
            addOutlines(*glyph.coverage, glyph.corner, glyph.size, routes.outlines);
    } else if (p.route == Route::Image) {
        routes.picture = setup.assets.image(p.image);
        if (const TextureData* art = routes.picture.get())
            addOutlines(*art, glm::vec2(art->size()) / -2.0f, art->size(), routes.outlines);
        if (routes.outlines.empty())
            setup.warnings.emplace_back("there is no outline: image needs a picture with a solid part");
    } else if (p.points.size() < 2) {
        setup.warnings.emplace_back("a spline or chain needs at least two points");
    }
    return routes;
}

std::size_t hopCount(const PathParams& p) {
    if (p.route != Route::Chain || p.points.size() < 2) return 0;
    return p.points.size() - (p.closed ? 0 : 1);
}

void addChain(const PathParams& p, const Routes& routes, const Sequence& strike, Run run,
              const EvalContext& now, DrawList& out) {
    const std::size_t hops = hopCount(p);
    const Random random = run.random;
    for (std::size_t hop = 0; hop < hops; ++hop) {
        const Tick age = strike.age - tickAt(p.hopDelay * static_cast<double>(hop));
        const float glow = p.steady ? (age >= 0 || run.loop ? now.input.presenceAt(now.tick) : 0)
                                    : glowAfter(age, p.strike.fade, now);
        if (glow <= 0) continue;
        const std::array ends{routes.corners[hop], routes.corners[(hop + 1) % routes.corners.size()]};
        routes.guide.setStraight(ends, false);
        const auto onHop = [&](float fraction) {
            return std::clamp(fraction * static_cast<float>(hops) - static_cast<float>(hop), 0.0f, 1.0f);
        };
        run.look = p.strike.look.faded(glow);
        run.random = random.fork(hop);
        out.impacts.push_back({ends[0], ends[1], run.look.brightness});
        run.start = onHop(p.strands.trace.start);
        run.end = onHop(p.strands.trace.end);
        out.beginStrike();
        addStrands(p.strands, run, out);
    }
}

void addStrike(const PathParams& p, const Routes& routes, const Sequence& strike, const EvalContext& now,
               DrawList& out) {
    Run run{.guide = routes.guide,
            .look = p.strike.look.faded(p.steady ? now.input.presenceAt(now.tick)
                                                 : glowAfter(strike.age, p.strike.fade, now)),
            .random = strike.random,
            .start = p.strands.trace.start,
            .end = p.strands.trace.end,
            .seconds = secondsAt(strike.age),
            .loop = p.steady ? now.stage.loop : Loop{}};
    now.work.spend(p.points.size() + routes.outlines.size(), WorkBudget::kSegment);
    routes.corners.clear();
    const Transform aim = p.points.empty()
                              ? Transform{}
                              : strike.aimedFrom(p.points.front().position, p.points.back().position);
    for (const PathPoint& point : p.points) routes.corners.push_back(aim.of(point.position));
    if (strike.click && !routes.corners.empty()) routes.corners.back() = *strike.click;
    if (p.route == Route::Chain) return addChain(p, routes, strike, run, now, out);
    if (run.look.brightness <= 0) return;

    out.beginStrike();
    const bool curve = p.route == Route::Spline && !routes.corners.empty();
    out.impacts.push_back({curve ? routes.corners.front() : p.position,
                           curve ? routes.corners.back() : p.position, run.look.brightness});
    if (p.route == Route::Spline) {
        routes.guide.setSpline(routes.corners, p.closed);
        addStrands(p.strands, run, out);
    }
    for (std::size_t i = 0; i < routes.outlines.size(); ++i) {
        addStrands(p.strands,
                   {routes.outlines[i], p.position, p.route == Route::Text ? p.size : p.scale, run.look,
                    run.random.fork(i), run.start, run.end, run.seconds, run.loop},
                   out);
    }
}

void emitPath(const PathParams& p, const Routes& routes, const EvalContext& now, DrawList& out) {
    const auto add = [&](const Sequence& strike) { addStrike(p, routes, strike, now, out); };
    if (!p.steady) {
        const double span = std::min(p.hopDelay * static_cast<double>(hopCount(p)), limits::kSeconds);
        routes.striker.forEachSequence(p.strike, tickAt(span), now, out, add);
        return;
    }
    out.pen = routes.striker.pen();
    if (now.impactsOnly) return;  // A steady glow is no event.
    if (now.strikes != Strikes::None && now.stage.spans(now.tick))
        add({.random = now.stage.random, .age = now.stage.loop.wrap(now.tick) - now.stage.start});
}

}  // namespace

Effect pathEffect() {
    return defineEffect(
        {.name = "path", .summary = "Lightning along a curve, a chain or an outline", .lightning = true},
        pathParams(), prepareRoutes, emitPath);
}

}  // namespace arclight
