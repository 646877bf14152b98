#include "gfx/frame/sky.hpp"

#include <cmath>

#include "effects/kit/define_effect.hpp"

namespace arclight {
namespace {

struct SkyParams {
    CloudKind clouds = CloudKind::Flat;
    glm::vec2 horizon{640, 660};
    float ceiling = 520;
    float size = 340;
    float scud = 0.45f;
    float relief = 0.5f;
    float wind = 0;
    Color color{0.62f, 0.67f, 1};
    float scatter = 2;
    float reach = 220;
    float hiding = 1;
    float ambient = 0;
    Color ambientColor{0.42f, 0.5f, 0.72f};
    float afterglow = 0;
    Color afterglowColor{1, 0.6f, 0.36f};
    float contrast = 1;
    float haze = 0.5f;
    float hills = 22;
    float ridges = 0;
    float trees = 0;
    float pylons = 0;
    float town = 0;
    Color townColor{1, 0.7f, 0.36f};
    bool water = false;
    float ripples = 0.5f;
    float ground = 0.06f;
    float rain = 0.3f;
    float slant = 0.15f;
    float sheet = 0;
    double sheetRate = 0.5;
};

/// The row does nothing while the clouds are a picture's.
Param<SkyParams> painted(Param<SkyParams> row) {
    return std::move(row).when("clouds", {"flat", "deep"});
}

Param<SkyParams> deep(Param<SkyParams> row) {
    return std::move(row).when("clouds", {"deep"});
}

Params<SkyParams> landParams() noexcept {
    using S = SkyParams;
    return group(
        "Land",
        painted(number("hills", &S::hills, "Height of the skyline").unit("px").range(0, 1024).slider(0, 120)),
        painted(number("ground", &S::ground, "The part of the sky's light that the land shows").range(0, 1)),
        deep(number("ridges", &S::ridges,
                    "Height of three ridges beyond the hills, at a remoteness of 0.3, 0.5 and 0.7")
                 .unit("px")
                 .range(0, 1024)
                 .slider(0, 200)),
        deep(number("trees", &S::trees, "Height of the trees on the hills")
                 .unit("px")
                 .range(0, 1024)
                 .slider(0, 120)),
        deep(number("pylons", &S::pylons, "Height of the nearest in a line of pylons")
                 .unit("px")
                 .range(0, 1024)
                 .slider(0, 300)),
        deep(number("town", &S::town, "How thickly a town's lights are sown").range(0, 1)),
        deep(color("town_color", &S::townColor, "The colour of most of the town's lights")
                 .unless("town", 0.0)),
        deep(toggle("water", &S::water, "Water below the horizon, which mirrors all above it")),
        deep(number("ripples", &S::ripples, "From a still mirror to broken water")
                 .range(0, 1)
                 .when("water", {true})));
}

Params<SkyParams> skyParams() noexcept {
    using S = SkyParams;
    return params(
        group(
            "Cloud",
            choice("clouds", &S::clouds, {"flat", "deep", "picture"},
                   "One flat ceiling; banks at several depths, over land that has depth too; or those of "
                   "the picture beneath, which it only lights")
                .main(),
            point("horizon", &S::horizon, "Where the cloud meets the land, straight ahead")
                .role(Role::Horizon),
            number("ceiling", &S::ceiling, "How far above the horizon lightning goes into the cloud")
                .main()
                .unit("px")
                .range(1, 32768)
                .slider(100, 1000),
            number("size", &S::size, "Width of a cloud overhead").unit("px").range(8, 8192).slider(100, 900),
            deep(
                number("relief", &S::relief, "From a smooth, soft base to one of sharp billows").range(0, 1)),
            painted(number("scud", &S::scud, "How much of the sky low, dark clouds cover").range(0, 1)),
            painted(number("wind", &S::wind, "How fast it drifts to the right; in a loop it drifts round")
                        .main()
                        .unit("px/s")
                        .range(-4096, 4096)
                        .slider(-60, 60)
                        .fixed())),
        group("Light",
              color("color", &S::color, "The colour that the clouds give to white light from afar").main(),
              number("scatter", &S::scatter, "How brightly other layers' light shows in it")
                  .range(0, 100)
                  .slider(0, 10),
              number("reach", &S::reach, "How far other layers' light spreads through the clouds")
                  .unit("px")
                  .range(8, 2048)
                  .slider(60, 600),
              painted(number("hiding", &S::hiding,
                             "How much of other layers' light its cloud and land hide; use 0 behind a flare")
                          .range(0, 1)),
              painted(number("ambient", &S::ambient, "Its brightness while nothing lights it")
                          .range(0, 16)
                          .slider(0, 0.3)),
              painted(color("ambient_color", &S::ambientColor, "Its colour while nothing lights it")
                          .unless("ambient", 0.0)),
              deep(number("afterglow", &S::afterglow, "Light along the horizon, from a sunset or a city")
                       .range(0, 16)
                       .slider(0, 1)),
              deep(color("afterglow_color", &S::afterglowColor, "The colour of the light along the horizon")
                       .unless("afterglow", 0.0)),
              deep(number("contrast", &S::contrast, "Deepens its shadows and lifts its highlights")
                       .range(0.5, 3)
                       .slider(1, 2)),
              number("sheet", &S::sheet, "Brightness of flashes inside the cloud").range(0, 16).slider(0, 1),
              number("sheet_rate", &S::sheetRate, "How often flashes come inside the cloud")
                  .unit("/s")
                  .range(0.01, 10)
                  .slider(0.1, 2)
                  .fixed()
                  .unless("sheet", 0.0)),
        group("Rain",
              painted(number("rain", &S::rain, "Curtains and shafts, which show where they are lit")
                          .main()
                          .range(0, 2)
                          .slider(0, 1)),
              painted(number("slant", &S::slant, "How far rain falls to the left, for each pixel down")
                          .range(-2, 2)
                          .slider(-0.6, 0.6)
                          .unless("rain", 0.0)),
              deep(number("haze", &S::haze, "Thick air glows in a flash, and pales far cloud and land")
                       .range(0, 4)
                       .slider(0, 2))),
        landParams());
}

struct Unprepared {};

/// One flash in each stretch of time, at its own moment and place. It pulses twice and dies.
void addSheet(const SkyParams& p, const EvalContext& now, Sky& sky) {
    const LayerContext& layer = now.layer;
    const double rate = layer.loop.fit(p.sheetRate);
    const double turns =
        secondsAt(now.time.tick - now.time.repeat - (layer.loop ? layer.loop.start : layer.origin),
                  now.time.fraction) *
        rate;
    Random random = layer.random.fork("sheet").fork(static_cast<std::int64_t>(std::floor(turns)));
    const double part = turns - std::floor(turns);
    const auto age = static_cast<float>((part - 0.5 * random.unit()) / rate);
    const float second = age - 0.07f - 0.08f * random.unit();
    const float pulses =
        (age >= 0 ? std::exp(-age / 0.09f) : 0) + (second >= 0 ? 0.7f * std::exp(-second / 0.16f) : 0);
    sky.sheet =
        p.sheet * pulses * (0.5f + 0.5f * random.unit()) * static_cast<float>(std::min(5 * (1 - part), 1.0));
    sky.sheetPosition = {layer.canvas.x * random.unit(),
                         p.horizon.y - p.ceiling * (0.6f + 0.55f * random.unit())};
}

glm::vec2 driftOf(const SkyParams& p, const EvalContext& now) {
    const LayerContext& layer = now.layer;
    const float speed = p.wind / p.size;
    if (!layer.loop) return {speed * secondsAt(now.time.tick - layer.origin, now.time.fraction), 0};
    const auto length = static_cast<float>(secondsAt(layer.loop.length));
    return heading(2 * kPi * layer.phase({now.time.tick}, 1 / length)) * speed * length / (2 * kPi);
}

void drawSky(const SkyParams& p, Unprepared& /*prepared*/, const EvalContext& now, DrawList& out) {
    constexpr double kRippleRate = 0.4;
    const auto seedOf = [](Random random) { return static_cast<int>(random.index(1U << 20U)); };
    const LayerContext& layer = now.layer;
    Sky sky{.kind = p.clouds,
            .view = {.centre = p.horizon.x,
                     .horizon = p.horizon.y,
                     .ceiling = p.horizon.y - p.ceiling,
                     .size = p.size,
                     .seed = seedOf(layer.random)},
            .clouds = {.scud = p.scud, .relief = p.relief, .slant = p.slant, .drift = driftOf(p, now)},
            .land = {p.hills, p.ridges, p.trees, p.pylons, p.town, p.water},
            .color = p.color,
            .scatter = p.scatter,
            .reach = p.reach,
            .ambientColor = p.ambientColor,
            .ambient = p.ambient,
            .afterglowColor = p.afterglowColor,
            .afterglow = p.afterglow,
            .townColor = p.townColor,
            .contrast = p.contrast,
            .haze = p.haze,
            .ground = p.ground,
            .ripples = p.ripples,
            .ripplePhase = 2 * kPi * layer.phase(now.time, kRippleRate),
            .rain = p.rain,
            .rainSeed = seedOf(layer.random.fork(now.time.tick - now.time.repeat)),
            .hiding = p.hiding};
    addSheet(p, now, sky);
    out.sky = sky;
    out.add(DrawOn::Sky, Blend::Alpha,
            {.position = layer.canvas / 2.0f, .size = layer.canvas, .brightness = 0});
}

}  // namespace

Effect skyEffect() {
    return defineEffect({.name = "sky",
                         .summary = "A storm's ceiling, which lightning lights and goes into",
                         .kind = kinds::Plain{.fillsCanvas = true}},
                        skyParams(),
                        Module<SkyParams, Unprepared>{
                            .prepare = [](const Setup<SkyParams>&) { return Unprepared{}; },
                            .draw = drawSky,
                            .needs =
                                [](const SkyParams& p, const Unprepared&, DrawNeeds& out) {
                                    out.skies.push_back({.kind = p.clouds, .land = {.water = p.water}});
                                }});
}

}  // namespace arclight
