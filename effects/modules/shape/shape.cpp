#include <algorithm>

#include "effects/kit/define_effect.hpp"
#include "effects/kit/medium.hpp"
#include "effects/kit/params/ramp.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

enum class Outline { Disc, Ring, Arc, Line, Box, Polygon, Star, Burst };
enum class RampWay { Outwards, Along };

struct ShapeParams {
    Outline shape = Outline::Ring;
    glm::vec2 position = kDefaultCanvas / 2.0f;
    float radius = 120;
    float width = 8;
    bool hollow = false;
    float angle = 0;
    float sweep = 120;
    float aspect = 1;
    int points = 5;
    float depth = 0.55f;
    float softness = 0;
    float erosion = 0;
    float grain = 30;

    Medium mode = Medium::Light;
    Color color{0.55f, 0.75f, 1};
    float intensity = 2;
    float glow = 0;
    float glowSize = 40;
    RampWay ramp = RampWay::Outwards;
    Curve colorRamp;
    Curve opacityRamp;
};

Params<ShapeParams> outlineParams() noexcept {
    using S = ShapeParams;
    return group(
        "Shape",
        choice("shape", &S::shape, {"disc", "ring", "arc", "line", "box", "polygon", "star", "burst"},
               "What is drawn; a burst is a star with uneven spikes")
            .main(),
        point("position", &S::position, "Where its centre is").main(),
        number("radius", &S::radius, "From its centre to its edge, its tips or a line's ends")
            .main()
            .unit("px")
            .range(0, 16384)
            .slider(0, 600),
        number("width", &S::width, "Width of a ring, an arc, a line or a hollow shape's outline")
            .main()
            .unit("px")
            .range(0, 16384)
            .slider(0, 120)
            .unless("shape", "disc"),
        toggle("hollow", &S::hollow, "Draws only its outline")
            .when("shape", {"box", "polygon", "star", "burst"}),
        number("angle", &S::angle, "Turns it clockwise; at 0 a tip or an arc's middle points up")
            .unit("°")
            .range(-1e7, 1e7)
            .slider(-180, 180),
        number("sweep", &S::sweep, "The whole angle of an arc")
            .unit("°")
            .range(0, 360)
            .when("shape", {"arc"}),
        number("aspect", &S::aspect, "A box's height over its width")
            .range(0, 64)
            .slider(0, 3)
            .when("shape", {"box"}),
        integer("points", &S::points, "How many corners or spikes it has")
            .range(3, 64)
            .slider(3, 24)
            .when("shape", {"polygon", "star", "burst"}),
        number("depth", &S::depth, "How far in it goes between its spikes, as a part of the radius")
            .range(0, 0.99)
            .when("shape", {"star", "burst"}),
        number("softness", &S::softness, "Width over which its edge blurs")
            .unit("px")
            .range(0, 4096)
            .slider(0, 200),
        number("erosion", &S::erosion, "Noise eats it from the edge; at 1 nothing is left").range(0, 1),
        number("grain", &S::grain, "Size of the noise that erodes it")
            .unit("px")
            .range(1, 4096)
            .slider(2, 200)
            .unless("erosion", 0.0));
}

Params<ShapeParams> shapeParams() noexcept {
    using S = ShapeParams;
    return params(
        outlineParams(),
        group("Look", mediumParam(&S::mode), color("color", &S::color, "Colour of its light or paint").main(),
              number("intensity", &S::intensity, "Its brightness")
                  .main()
                  .range(0, 100)
                  .slider(0, 8)
                  .role(Role::Brightness)
                  .when("mode", {"light"}),
              number("glow", &S::glow, "Strength of a halo around it").range(0, 16).slider(0, 3),
              number("glow_size", &S::glowSize, "How far its halo reaches")
                  .unit("px")
                  .range(0.1, 4096)
                  .slider(1, 200)
                  .unless("glow", 0.0),
              choice("ramp", &S::ramp, {"outwards", "along"},
                     "The ramps run from its middle or inner edge, or clockwise along it"),
              gradient("color_ramp", &S::colorRamp, "Multiplies its colour"),
              ramp("opacity_ramp", &S::opacityRamp, "Multiplies its opacity").range(0, 1)));
}

Figure figureOf(const ShapeParams& p) {
    Figure figure{.radius = std::max(p.radius, 1e-3f),
                  .width = p.hollow ? p.width : -1,
                  .softness = p.softness,
                  .spikes = static_cast<float>(p.points),
                  .glow = p.glow,
                  .glowSize = p.glowSize,
                  .rampRunsAlong = p.ramp == RampWay::Along ? 1.0f : 0.0f,
                  .erosion = p.erosion,
                  .grain = p.grain};
    const auto become = [&](Figure::Form form, float width, float span) {
        figure.form = static_cast<float>(form);
        figure.width = width;
        figure.span = span;
    };
    switch (p.shape) {
        case Outline::Disc: become(Figure::kCircle, -1, 1); break;
        case Outline::Ring: become(Figure::kCircle, p.width, 1); break;
        case Outline::Arc: become(Figure::kArc, p.width, toRadians(p.sweep) / 2); break;
        case Outline::Line: become(Figure::kLine, p.width, 0); break;
        case Outline::Box: become(Figure::kBox, figure.width, p.aspect); break;
        case Outline::Polygon: become(Figure::kStar, figure.width, std::cos(kPi / figure.spikes)); break;
        case Outline::Burst: figure.unevenness = 0.75f; [[fallthrough]];
        case Outline::Star: become(Figure::kStar, figure.width, 1 - p.depth);
    }
    return figure;
}

void drawShape(const ShapeParams& p, TextureDataPtr& ramps, const EvalContext& now, DrawList& out) {
    Figure figure = figureOf(p);
    const bool light = p.mode == Medium::Light;
    const bool empty =
        figure.width == 0 || (figure.width < 0 && p.radius == 0) || (p.shape == Outline::Arc && p.sweep == 0);
    if (empty || p.erosion >= 1 || (light && p.intensity == 0)) return;

    // The last part leaves room for the pixel that smooths its edge, even in a small picture.
    const float margin =
        std::max(figure.width, 0.0f) / 2 + p.softness / 2 + (p.glow > 0 ? p.glowSize : 0) + 4;
    const bool oblong = p.shape == Outline::Line || p.shape == Outline::Box;
    figure.extent = glm::vec2(1, oblong ? figure.span : 1) * p.radius + margin;
    figure.seed = static_cast<float>(now.layer.random.fork("grain").index(1U << 16U));
    out.add(passOf(p.mode), blendOf(p.mode),
            {.art = ramps.get(),
             .position = p.position,
             .size = 2.0f * figure.extent,
             .axis = heading(toRadians(std::fmod(p.angle, 360.0f))),
             .color = p.color,
             .brightness = light ? p.intensity : 1},
            figure);
}

TextureDataPtr prepareRamps(const Setup<ShapeParams>& setup) {
    const ShapeParams& p = setup.at(0);
    return rampTexture(p.colorRamp, p.opacityRamp);
}

void shapeNeeds(const ShapeParams& /*p*/, const TextureDataPtr& ramps, DrawNeeds& out) {
    out.art.push_back(ramps);
    out.figures = true;
}

}  // namespace

Effect shapeEffect() {
    return defineEffect(
        {.name = "shape", .summary = "A disc, ring, star or other shape, as light or paint"}, shapeParams(),
        Module<ShapeParams, TextureDataPtr>{.prepare = prepareRamps, .draw = drawShape, .needs = shapeNeeds});
}

}  // namespace arclight
