#include <array>

#include "effects/kit/glyphs/font_params.hpp"
#include "effects/kit/glyphs/joins.hpp"
#include "effects/kit/lightning/striker.hpp"
#include "effects/kit/outline.hpp"
#include "effects/modules/path/strands.hpp"

namespace arclight {
namespace {

constexpr std::size_t kMostPathPoints = 10'000;

enum class Route { Spline, Chain, Text, Image, Layer };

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
    std::string along;
    bool closed = false;
    double hopDelay = 0.08;
    std::vector<PathPoint> points{{{140, 500}}, {{440, 220}}, {{820, 500}}, {{1140, 240}}};
    std::string text = "Arc";
    FontChoice font;
    float size = 320;
    std::string image;
    float scale = 1;
    glm::vec2 position = kDefaultCanvas / 2.0f;
    Strands strands;
    PathStrikes strike;

    [[nodiscard]] bool steady() const { return strike.rhythm.steady; }
};

Params<PathParams> pathParams() noexcept {
    using P = PathParams;
    using S = PathStrikes;
    return params(
        group(
            "Route",
            choice("route", &P::route, {"spline", "chain", "text", "image", "layer"},
                   "A curve through the points, hops between them, an outline, or the edge of another layer")
                .main(),
            text("along", &P::along,
                 "The id of the image whose outline it follows, or of the ribbon whose edge it does")
                .main()
                .namesLayer(LayerChoice::Edges)
                .when("route", {"layer"}),
            toggle("closed", &P::closed, "The route comes back to its first point")
                .when("route", {"spline", "chain"}),
            number("hop_delay", &P::hopDelay, "Time between a chain's hops")
                .unit("s")
                .range(0, 10)
                .slider(0, 0.5)
                .when("route", {"chain"}),
            list("points", &P::points,
                 params(point("position", &PathPoint::position, "A point to pass through")),
                 "The points of a spline or chain")
                .range(0, kMostPathPoints)
                .sketched(Sketch::Line)
                .when("route", {"spline", "chain"})),
        group("Outline",
              text("text", &P::text, "The words to outline").main().multiline().when("route", {"text"}),
              when("route", {"text"}, part(&P::font, fontParams(false))),
              number("size", &P::size, "Height of the letters, as the font's em")
                  .main()
                  .unit("px")
                  .range(1, 4096)
                  .slider(40, 600)
                  .when("route", {"text"}),
              file("image", &P::image, FileType::Image, "The picture whose alpha is outlined")
                  .when("route", {"image"}),
              number("scale", &P::scale, "Canvas pixels for each of the picture's")
                  .range(0.01, 256)
                  .slider(0.1, 4)
                  .when("route", {"image"}),
              point("position", &P::position, "The centre of the words or the picture")
                  .when("route", {"text", "image"})),
        part(&P::strands, strandParams()),
        part(&P::strike, params(part(&S::look, lookParams()), part(&S::rhythm, rhythmParams()),
                                part(&S::fade, fadeParams()))));
}

struct Spline {
    std::vector<glm::vec2> corners;
    Guide guide;
};

struct Routes {
    Striker striker;
    Timeline<PathParams> past;  ///< Its own, so that reading it leaves the values being drawn alone.
    std::shared_ptr<const std::vector<Guide>>
        outlines;  ///< About their centre, in ems or in the picture's texels.
    TextureDataPtr picture;
    std::shared_ptr<const Spline> spline;  ///< Through the preset's own points, which most strikes keep.

    // These two are only there to spare allocations.
    std::vector<glm::vec2> corners;
    Guide guide;

    /// By guide, so that they seldom evict each other's checkpoints.
    std::array<Integrator<double>, 64> travelled;
};

void addOutlines(const TextureData& art, glm::vec2 corner, glm::vec2 size, std::vector<Guide>& out) {
    for (Contour& contour : outlinesOf(art, {{0, 0}, art.size()})) {
        if (contour.size() < kShortestOutline) continue;
        for (glm::vec2& point : contour) point = corner + point / glm::vec2(art.size()) * size;
        out.emplace_back().setStraight(contour, true);
    }
}

Routes prepareRoutes(const Setup<PathParams>& setup) {
    constexpr float kLetterSpacing = 0.06f;
    Routes routes{Striker::prepare(setup), setup.timeline};
    std::vector<Guide> outlines;
    const PathParams& p = setup.at(0);
    if (p.route == Route::Text) {
        for (const Glyph& glyph :
             mergeTouching(typeset({p.text, p.font, kLetterSpacing}, setup.assets, setup.warnings)))
            addOutlines(*glyph.coverage, glyph.corner, glyph.size, outlines);
    } else if (p.route == Route::Image) {
        routes.picture = setup.assets.image(p.image);
        if (const TextureData* art = routes.picture.get()) {
            // A transform may enlarge it too, so a drawing is never traced small.
            const float least = 512.0f / static_cast<float>(std::max(art->size().x, art->size().y));
            const float scale = std::max(setup.timeline.greatest(setup.context).scale, least);
            addOutlines(*art->shownAt(scale), glm::vec2(art->size()) / -2.0f, art->size(), outlines);
        }
        if (outlines.empty())
            setup.warnings.emplace_back("there is no outline: image needs a picture with a solid part");
    } else if (p.route == Route::Layer) {
        if (p.along.empty()) setup.warnings.emplace_back("its route is a layer, but along names none");
    } else if (p.points.size() < 2) {
        setup.warnings.emplace_back("a spline or chain needs at least two points");
    }
    if (p.route == Route::Spline) {
        const auto spline = std::make_shared<Spline>();
        for (const PathPoint& point : p.points) spline->corners.push_back(point.position);
        spline->guide.setSpline(spline->corners, p.closed);
        routes.spline = spline;
    }
    routes.outlines = std::make_shared<std::vector<Guide>>(std::move(outlines));
    return routes;
}

std::size_t hopCount(const PathParams& p) {
    if (p.route != Route::Chain || p.points.size() < 2) return 0;
    return p.points.size() - (p.closed ? 0 : 1);
}

/// One of the points, where a click or a game has put it.
glm::vec2 cornerOf(const PathParams& p, const Event& event, std::size_t index) {
    if (event.to && index + 1 == p.points.size()) return *event.to;
    return aimOf(event, p.points.front().position, p.points.back().position).of(p.points[index].position);
}

/// A fraction of the whole chain, as one of a hop.
float onHop(const PathParams& p, std::size_t hop, float fraction) {
    return std::clamp(fraction * static_cast<float>(hopCount(p)) - static_cast<float>(hop), 0.0f, 1.0f);
}

void pathEvents(Timeline<PathParams>& timeline, Routes& routes, const EvalContext& now, TickRange range,
                std::vector<Event>& out) {
    const PathParams& most = timeline.greatest(now);
    if (most.steady()) return addSteadyEvents(now, range, out);

    const bool chain = most.route == Route::Chain;
    const std::size_t hops = hopCount(most);
    const Tick longest = tickAt(std::min(most.hopDelay * static_cast<double>(hops), limits::kSeconds));
    routes.striker.forEachBirth(timeline, now, {range.first - longest, range.last}, [&](Event event) {
        if (!chain) return out.push_back(event);
        const double delay = timeline.at(now, now.layer.timeAt(event.born)).hopDelay;
        now.work.spend(hops);
        for (event.kind = EventKind::Hop; event.part < hops; ++event.part) {
            event.tick = event.born + tickAt(delay * event.part);
            if (event.touches(range)) out.push_back(event);
        }
    });
}

std::optional<Impact> locatePath(const PathParams& p, Routes& /*routes*/, const Event& event,
                                 const EvalContext& now) {
    const float intensity = p.strike.look.intensity;
    const float end = p.strands.trace.end;
    if (p.route == Route::Chain) {
        return Impact{cornerOf(p, event, event.part), cornerOf(p, event, (event.part + 1) % p.points.size()),
                      intensity, onHop(p, event.part, end) >= 1};
    }
    if (p.route == Route::Layer) {
        if (now.named.bounds.empty()) return std::nullopt;
        const glm::vec2 middle =
            fromCanvas(now.toCanvas, (now.named.bounds.low + now.named.bounds.high) / 2.0f);
        return Impact{middle, middle, intensity, end >= 1};
    }
    if (p.route != Route::Spline) return Impact{p.position, p.position, intensity, end >= 1};
    if (p.points.size() < 2) return std::nullopt;
    return Impact{cornerOf(p, event, 0), cornerOf(p, event, p.points.size() - 1), intensity, end >= 1};
}

/// Puts the run on the route's guide of that index: a hop, an outline, or the one spline.
Run onGuide(Run run, const PathParams& p, Routes& routes, const Event& event, std::size_t index,
            WorkBudget& work) {
    work.spend(p.route == Route::Spline ? p.points.size() : 1, WorkBudget::kSegment);
    run.guide = &routes.guide;
    run.start = p.strands.trace.start;
    run.end = p.strands.trace.end;
    if (p.route == Route::Spline) {
        routes.corners.clear();
        for (std::size_t i = 0; i < p.points.size(); ++i) routes.corners.push_back(cornerOf(p, event, i));
        const Spline* usual = routes.spline.get();
        if (usual != nullptr && usual->corners == routes.corners && usual->guide.closed() == p.closed) {
            run.guide = &usual->guide;
        } else {
            routes.guide.setSpline(routes.corners, p.closed);
        }
        return run;
    }
    run.random = run.random.fork(index);
    if (p.route == Route::Chain) {
        routes.guide.setStraight(
            std::array{cornerOf(p, event, index), cornerOf(p, event, (index + 1) % p.points.size())}, false);
        run.start = onHop(p, index, run.start);
        run.end = onHop(p, index, run.end);
    } else {
        run.guide = &(*routes.outlines)[index];
        run.origin = p.position;
        run.scale = p.route == Route::Text ? p.size : p.scale;
    }
    return run;
}

/// Puts the run on one of the edges of the layer that the path follows.
Run onEdge(Run run, const PathParams& p, Routes& routes, std::size_t index, const EvalContext& now) {
    // A ribbon's edge grows and shrinks, and has no length of its own for `travel` to go by.
    constexpr float kRibbonLap = 400;
    const DrawList& lines = *now.named.list;
    const std::span points = lines.points(lines.strokes()[index]);
    const bool closed = now.named.measures[index].usualLength > 0;
    const Transform inward = now.toCanvas.inverse();
    routes.corners.clear();
    for (const StrokePoint& point : points.first(points.size() - (closed ? 1 : 0)))
        routes.corners.push_back(inward.of(point.position));
    routes.guide.setStraight(routes.corners, closed);

    const auto [usual, scale] = now.named.measures[index];
    run.guide = &routes.guide;
    run.random = run.random.fork(index);
    run.start = p.strands.trace.start;
    run.end = p.strands.trace.end;
    run.edge = {points,
                lines.occluders,
                now.toCanvas,
                closed ? usual * scale * inward.scale() : routes.guide.length(),
                closed ? usual : kRibbonLap,
                closed && areaInside(routes.corners) < 0};
    // A path that has been scaled to almost nothing sees an edge as huge.
    run.edge->length = std::min(run.edge->length, static_cast<float>(4 * limits::kCoordinate));
    return run;
}

std::size_t edgeCount(const EvalContext& now) {
    return now.named.list != nullptr && !now.toCanvas.flattens() ? now.named.measures.size() : 0;
}

/// The laps that a guide's window has travelled since `begin`. A lap's length changes with the route, so they
/// are summed tick by tick; nothing if no value has changed.
std::optional<double> lapsOf(Routes& routes, const Event& event, std::size_t index, Tick begin,
                             const Run& run, const EvalContext& now) {
    const Tick repeat = run.loop ? now.time.repeat : 0;
    const Tick first = begin + repeat;
    const Tick last = run.loop ? run.loop.end() + repeat : now.time.tick;
    if (first > now.time.tick || now.params.steadyUntil(Rows::All, now.layer.timeAt(first)) > last)
        return std::nullopt;

    const auto lapsEachTick = [&](Tick tick) {
        const PathParams& p = routes.past.at(now, now.layer.timeAt(tick));
        const Run then = onGuide(run, p, routes, event, index, now.work);
        const float lap =
            then.guide->length() * then.scale * lapOf(then.guide->closed(), then.end - then.start);
        return lap > 0.01f ? std::abs(p.strands.travel) / lap / kTicksPerSecond : 0;
    };
    const auto advance = [&](double& laps, Tick from, Tick until) {
        while (from < until) {
            const Tick seam = now.layer.loop ? now.layer.timeAt(from).repeat + now.layer.loop.end() : kNever;
            const Tick end =
                std::min({until, seam, now.params.steadyUntil(Rows::All, now.layer.timeAt(from))});
            laps += lapsEachTick(from) * static_cast<double>(end - from);
            from = end;
        }
    };
    Integrator<double>& travelled = routes.travelled[index % routes.travelled.size()];
    const Integrator<double>::Run sum{first, 0, Random(event.seed).fork(index).bits()};
    const double laps =
        travelled.at(now, sum, now.time.tick, advance) + now.time.fraction * lapsEachTick(now.time.tick);
    if (!run.loop) return laps;
    // Stretched to whole laps, so that the loop closes.
    const double whole = travelled.at(now, sum, last, advance);
    return whole > 0 ? laps * std::max(std::round(whole), 1.0) / whole : 0;
}

void addFlash(const PathParams& p, Routes& routes, const Flash& flash, const EvalContext& now,
              DrawList& out) {
    const Event& event = flash.event;
    const Tick age =
        p.steady() ? now.layer.loop.wrap(event.tick) - now.layer.start : now.time.tick - event.born;
    const Run run{.look = p.strike.look.faded(flash.glow),
                  .random = event.seed,
                  .seconds = secondsAt(age, now.time.fraction),
                  .loop = p.steady() ? now.layer.loop : Loop{}};
    const auto add = [&](std::size_t index) {
        Run travelling = run;
        const Tick begin = run.loop ? run.loop.start : p.steady() ? now.layer.start : event.born;
        if (p.strands.travel != 0 && p.route != Route::Layer)
            travelling.laps = lapsOf(routes, event, index, begin, run, now);
        const std::size_t first = out.strokes().size();
        addStrands(p.strands,
                   p.route == Route::Layer ? onEdge(run, p, routes, index, now)
                                           : onGuide(travelling, p, routes, event, index, now.work),
                   out);
        routes.striker.pen().finish(p.strike.look, flash, first, out);
    };

    if (p.route == Route::Chain && p.steady()) {
        for (std::uint32_t hop = 0; hop < hopCount(p) && (run.loop || age >= tickAt(p.hopDelay * hop));
             ++hop) {
            out.beginStrike(event.id + hop);
            add(hop);
        }
    } else if (p.route == Route::Chain || run.look.brightness > 0) {
        out.beginStrike(event.id);
        if (p.route == Route::Chain || p.route == Route::Spline) add(event.part);
        for (std::size_t i = 0; i < (p.route == Route::Layer ? edgeCount(now) : routes.outlines->size()); ++i)
            add(i);
    }
}

Bounds boundPath(const PathParams& p, Routes& routes, const Event& event, const EvalContext& now) {
    const bool allHops = p.route == Route::Chain && p.steady();
    const bool one = p.route == Route::Spline || (p.route == Route::Chain && !p.steady());
    Bounds bounds;
    for (std::size_t i = 0; i < (one ? 1 : allHops ? hopCount(p) : routes.outlines->size()); ++i)
        bounds.add(boundStrands(p.strands, onGuide({}, p, routes, event, one ? event.part : i, now.work)));
    for (std::size_t i = 0; p.route == Route::Layer && i < edgeCount(now); ++i)
        bounds.add(boundStrands(p.strands, onEdge({}, p, routes, i, now)));
    return bounds.glowing(routes.striker.pen().reach(p.strike.look, swellOf(p.strands.shape)));
}

void routeNeeds(const PathParams& p, const Routes& routes, DrawNeeds& out) {
    routes.striker.pen().addNeeds(p.strike.look, out);
}

void drawPath(const PathParams& p, Routes& routes, const EvalContext& now, DrawList& out) {
    out.pen = routes.striker.pen().pen(p.strike.look);
    for (const Flash& flash : now.flashes) addFlash(p, routes, flash, now, out);
}

}  // namespace

Effect pathEffect() {
    return defineEffect({.name = "path",
                         .summary = "Lightning along a curve, a chain or an outline",
                         .kind = kinds::Lightning{}},
                        pathParams(),
                        Module<PathParams, Routes>{prepareRoutes, drawPath, pathEvents, locatePath,
                                                   Striker::fade, boundPath, routeNeeds});
}

}  // namespace arclight
