#include "effects/kit/assets/assets.hpp"
#include "effects/kit/define_effect.hpp"
#include "effects/kit/medium.hpp"
#include "effects/kit/params/ramp.hpp"
#include "effects/kit/scratch.hpp"
#include "effects/modules/ribbon/band.hpp"
#include "effects/modules/ribbon/blade_cache.hpp"
#include "gfx/base/sort.hpp"

namespace arclight {
namespace {

struct RibbonParams {
    glm::vec2 from{640, 280};
    glm::vec2 to{640, 120};
    float width = 0;
    double life = 0.25;

    Medium mode = Medium::Light;
    Color color{0.55f, 0.75f, 1};
    float intensity = 2;
    float softness = 0;
    float erosion = 0;
    float streaks = 8;
    std::string image;
    float repeats = 1;
    double scroll = 0;

    Curve widthOverLife;
    Curve colorOverLife;
    Curve opacityOverLife{{0, 1.0}, {1, 0.0}};
    Curve colorAcross;
    Curve opacityAcross;
};

Params<RibbonParams> ribbonParams() noexcept {
    using R = RibbonParams;
    return params(
        group("Blade",
              point("from", &R::from, "One end of the line that sweeps it, or the point that a band follows")
                  .main(),
              point("to", &R::to, "The other end of that line, such as a sword's tip")
                  .main()
                  .when("width", {0.0}),
              number("width", &R::width, "Above 0, it is a band of this width along the way of from")
                  .main()
                  .unit("px")
                  .range(0, 4096)
                  .slider(0, 120),
              number("life", &R::life, "How long the surface lasts once it has been swept")
                  .main()
                  .unit("s")
                  .range(0.001, 10)
                  .slider(0.02, 1.5)),
        group("Look", mediumParam(&R::mode), color("color", &R::color, "Colour of its light or paint").main(),
              number("intensity", &R::intensity, "Its brightness")
                  .main()
                  .range(0, 100)
                  .slider(0, 8)
                  .when("mode", {"light"}),
              number("softness", &R::softness,
                     "Width over which its two sides fade in; its leading edge stays hard")
                  .unit("px")
                  .range(0, 4096)
                  .slider(0, 60),
              number("erosion", &R::erosion,
                     "Noise eats it as it ages: at 1 all is gone as its life ends, and at 2 half way")
                  .main()
                  .range(0, 16)
                  .slider(0, 2),
              number("streaks", &R::streaks, "About how many streaks erosion leaves side by side")
                  .range(0.1, 256)
                  .slider(1, 30)
                  .unless("erosion", 0.0),
              file("image", &R::image, FileType::Image,
                   "A picture along it, with its right side at the leading edge and its top at to"),
              number("repeats", &R::repeats, "How many times the picture fits in its length")
                  .range(0.01, 256)
                  .slider(0.25, 8)
                  .unless("image", ""),
              number("scroll", &R::scroll, "Lengths of the picture that slide towards its tail each second")
                  .unit("/s")
                  .range(-1000, 1000)
                  .slider(-10, 10)
                  .fixed()
                  .unless("image", "")),
        group("Along and across",
              ramp("width_over_life", &R::widthOverLife,
                   "Multiplies its width, from its leading edge to its tail; a blade's shrinks towards to"),
              gradient("color_over_life", &R::colorOverLife,
                       "Multiplies its colour, from its leading edge to its tail"),
              ramp("opacity_over_life", &R::opacityOverLife,
                   "Multiplies its opacity, from its leading edge to its tail")
                  .range(0, 1),
              gradient("color_across", &R::colorAcross,
                       "Multiplies its colour, from the side of from to that of to"),
              ramp("opacity_across", &R::opacityAcross,
                   "Multiplies its opacity, from the side of from to that of to")
                  .range(0, 1)));
}

/// What `prepare` makes, and all instances share.
struct Fabric {
    TextureDataPtr picture;
    TextureDataPtr across;
    Ramp<float> width;
    Ramp<glm::vec4> tint;
    Swath model;  ///< It has the art and the stops.
};

struct Loom {
    std::shared_ptr<const Fabric> fabric;
    Timeline<RibbonParams> past;  ///< Its own, so that reading it leaves the values being drawn alone.
    BladeCache blades;
};

/// Memory to work in.
struct Workroom {
    Sweep sweep;
    std::vector<Blade> band;
    std::vector<SwathRow> rows;
};

/// A ramp is read at each of its keys. Even stops follow its curves, and keep a picture from kinking in a
/// fan.
void placeStops(const RibbonParams& p, Swath& swath) {
    std::vector<float> stops;
    for (const Curve* curve : {&p.colorAcross, &p.opacityAcross}) {
        for (const Key& key : *curve) {
            if (key.at > 0 && key.at < 1) stops.push_back(static_cast<float>(key.at));
        }
    }
    const std::size_t even = stops.size() + 5 <= swath.stops.size() ? 5 : swath.stops.size();
    if (even > 5) stops.clear();
    for (std::size_t i = 1; i <= even; ++i)
        stops.push_back(static_cast<float>(i) / static_cast<float>(even + 1));
    insertionSort(stops);
    const auto close = [](float a, float b) { return b - a < 0.002f; };
    const auto end = std::unique_copy(stops.begin(), stops.end(), swath.stops.begin(), close);
    swath.stopCount = static_cast<std::uint8_t>(end - swath.stops.begin());
}

Loom prepareLoom(const Setup<RibbonParams>& setup) {
    const RibbonParams& p = setup.at(0);
    auto fabric =
        std::make_shared<Fabric>(Fabric{setup.assets.image(p.image),
                                        rampTexture(p.colorAcross, p.opacityAcross),
                                        Ramp<float>(p.widthOverLife),
                                        {Ramp<Color>(p.colorOverLife), Ramp<float>(p.opacityOverLife)}});
    fabric->model = {.art = fabric->picture.get(), .ramp = fabric->across.get()};
    placeStops(p, fabric->model);
    return {std::move(fabric), setup.timeline};
}

float spentOf(const Blade& blade, const RibbonParams& p) {
    return std::clamp(blade.age / static_cast<float>(p.life * kTicksPerSecond), 0.0f, 1.0f);
}

Blade moved(const Blade& blade, const Transform& transform) {
    return {transform.of(blade.from), transform.of(blade.to), blade.width * transform.scale()};
}

/// A swath that is only a few pixels wide cannot show more than this many stops.
void thinStops(std::span<const SwathRow> rows, float finest, Swath& swath) {
    constexpr std::array kFewStops{0.25f, 0.5f, 0.75f};
    const auto narrow = [&](const SwathRow& row) { return glm::distance(row.from, row.to) < 16 * finest; };
    if (!std::ranges::all_of(rows, narrow)) return;
    std::ranges::copy(kFewStops, swath.stops.begin());
    swath.stopCount = kFewStops.size();
}

/// Calls `visit` with each stretch of the way that has no jump, and in which the blade has moved.
template <class Visit>
void forEachStretch(const RibbonParams& p, Loom& loom, const EvalContext& now, float tolerance, Sweep& sweep,
                    Visit visit) {
    const double life = p.life * kTicksPerSecond;
    const auto restingAt = [&](const Time& time) {
        const RibbonParams& then = loom.past.at(now, time);
        return moved({then.from, then.to, then.width}, now.motion->restingAt(time));
    };
    loom.blades.update(now, life);
    const bool alike = now.motion->carriedAlikeSince(now.time.exact() - life - 1);
    const Transform carried = alike ? now.motion->carried(now.time, now.time) : Transform{};
    const bool rests = alike && carried == Transform{};
    const auto bladeAt = [&](const Time& time) {
        Blade blade = loom.blades.at(time, restingAt);
        if (!rests) blade = moved(blade, alike ? carried : now.motion->carried(time, now.time));
        if (p.width > 0) blade.to = blade.from;
        return blade;
    };
    for (std::span way = sweep.trace(now, life, tolerance, std::cref(bladeAt)); !way.empty();) {
        std::span stretch(way.begin(), std::find_if(way.begin() + 1, way.end(),
                                                    [](const Blade& blade) { return blade.jumps; }));
        way = way.subspan(stretch.size());
        const auto still = [](const Blade& a, const Blade& b) {
            return glm::distance(a.from, b.from) + glm::distance(a.to, b.to) < 1e-3f;
        };
        while (stretch.size() > 1 && still(stretch[0], stretch[1])) stretch = stretch.subspan(1);
        while (stretch.size() > 1 && still(stretch.back(), stretch.end()[-2]))
            stretch = stretch.first(stretch.size() - 1);
        if (stretch.size() > 1) visit(stretch);
    }
}

/// Where the surface that was swept `age` ticks ago lies in the noise, so that erosion stays on the surface.
/// It runs to and fro, which closes any loop and keeps the numbers small.
float grainAt(const RibbonParams& p, const EvalContext& now, float age) {
    constexpr double kCellsInLife = 2;
    const double period = now.layer.loop ? static_cast<double>(now.layer.loop.length) : 60 * kTicksPerSecond;
    const Tick tick = now.layer.loop.wrap(now.time.tick) - now.layer.origin;
    const double turns = (static_cast<double>(tick) + now.time.fraction - age) / period;
    return static_cast<float>(std::abs(turns - std::round(turns)) * period * kCellsInLife /
                              (p.life * kTicksPerSecond));
}

SwathRow mixed(const SwathRow& a, const SwathRow& b, float part) {
    return {glm::mix(a.from, b.from, part),   glm::mix(a.to, b.to, part),
            glm::mix(a.color, b.color, part), glm::mix(a.opacity, b.opacity, part),
            glm::mix(a.along, b.along, part), glm::mix(a.grain, b.grain, part),
            glm::mix(a.wear, b.wear, part)};
}

/// Appends a row whose `along` counts whole pictures. Where one picture ends and the next begins, two rows
/// lie on each other, as an atlas cannot repeat.
void addRow(const std::optional<SwathRow>& before, SwathRow row, std::vector<SwathRow>& rows) {
    const float picture = std::ceil(row.along) - 1;
    for (float seam = before ? std::ceil(before->along) : picture + 1; before && seam <= picture; ++seam) {
        const SwathRow edge = mixed(*before, row, (seam - before->along) / (row.along - before->along));
        rows.emplace_back(edge).along = 1;
        rows.emplace_back(edge).along = 0;
    }
    row.along -= picture;
    rows.push_back(row);
}

void drawRibbon(const RibbonParams& p, Loom& loom, const EvalContext& now, DrawList& out) {
    // An export may be several times the canvas's size.
    constexpr float kFinestTolerance = 0.08f;
    const Fabric& fabric = *loom.fabric;
    Swath swath = fabric.model;
    swath.light = p.mode == Medium::Light;
    swath.brightness = swath.light ? p.intensity : 1;
    if (p.softness > 0)
        swath.softness =
            p.softness * (now.motion->carried(now.time, now.time) * now.motion->restingAt(now.time)).scale();
    swath.grain = 200 * now.layer.random.fork("grain").unit() + glm::vec2(0, p.streaks);
    if (swath.brightness == 0) return;
    const float scrolled = 1 + (p.scroll < 0 ? -1.0f : 1.0f) * now.layer.phase(now.time, std::abs(p.scroll));

    const float tolerance = std::max(out.finest / 8, kFinestTolerance);
    const Scratch<Workroom> scratch;
    auto& [sweep, band, rows] = *scratch;
    const auto addStretch = [&, &band = band, &rows = rows](std::span<Blade> blades) {
        if (out.finest > 0) blades = Sweep::thinned(blades, 4 * out.finest, tolerance);
        if (p.width > 0) {
            for (Blade& blade : blades) blade.width *= fabric.width.at(spentOf(blade, p));
            layBand(blades, band);
            blades = band;
        }
        rows.clear();
        std::optional<SwathRow> before;
        for (const Blade& blade : blades) {
            const float spent = spentOf(blade, p);
            const glm::vec4 tint = fabric.tint.at(spent);
            const SwathRow row{
                p.width > 0 ? blade.from : glm::mix(blade.to, blade.from, fabric.width.at(spent)),
                blade.to,
                p.color * Color(tint),
                std::min(tint.a, 1.0f),
                fabric.picture ? scrolled - spent * p.repeats : 1,
                p.erosion > 0 ? grainAt(p, now, blade.age) : 0,
                std::min(p.erosion * spent, 1.0f)};
            addRow(std::exchange(before, row), row, rows);
        }
        Swath stretch = swath;
        thinStops(rows, out.finest, stretch);
        if (rows.size() > 1) out.add(stretch, rows);
    };
    forEachStretch(p, loom, now, tolerance, sweep, addStretch);
}

/// The way of a blade's tip, or the middle of a band, from the leading edge back.
void ribbonEdges(const RibbonParams& p, Loom& loom, const EvalContext& now, Edges& out) {
    constexpr float kTolerance = 1.5f;
    const Scratch<Workroom> scratch;
    forEachStretch(p, loom, now, kTolerance, (*scratch).sweep, [&](std::span<const Blade> blades) {
        auto blade = blades.rbegin();
        for (StrokePoint& point : out.lines.addStroke({}, blades.size())) {
            const float spent = spentOf(*blade, p);
            point = {blade++->to, 1, loom.fabric->tint.at(spent).a * std::max(1 - p.erosion * spent, 0.0f)};
        }
        out.measures.emplace_back();
    });
}

}  // namespace

Effect ribbonEffect() {
    return defineEffect(
        {.name = "ribbon",
         .summary = "The surface that a blade or a point has swept",
         .kind = kinds::Sweep{}},
        ribbonParams(),
        Module<RibbonParams, Loom>{.prepare = prepareLoom,
                                   .draw = drawRibbon,
                                   .fade = [](const RibbonParams& p) { return Fade{.life = p.life}; },
                                   .needs =
                                       [](const RibbonParams&, const Loom& loom, DrawNeeds& out) {
                                           out.swaths = true;
                                           out.art.push_back(loom.fabric->picture);
                                       },
                                   .edges = ribbonEdges});
}

}  // namespace arclight
