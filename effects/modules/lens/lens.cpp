#include <cmath>

#include "effects/kit/define_effect.hpp"
#include "effects/kit/flare_light.hpp"
#include "effects/modules/lens/ghosts.hpp"
#include "effects/modules/lens/iris.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

struct LensParams {
    FlareLight light{.edgeFade = 240};
    Color color{1, 0.96f, 0.9f};
    float intensity = 1;
    LensDesign design = LensDesign::Tronnier;
    std::vector<LensSurface> surfaces;
    float fStop = 16;
    float fieldOfView = 55;
    Iris iris;
    float rotation = 12;
    float starburst = 1;
    float ghosts = 1;
    float veil = 1;
    float streak = 0;
    Color streakColor{0.3f, 0.55f, 1};
    float squeeze = 1;
    float dirt = 0;
};

Params<LensSurface> surfaceParams() noexcept {
    using S = LensSurface;
    return params(number("radius", &S::radius,
                         "Radius of the surface: positive if it bulges towards the scene, and 0 if flat")
                      .range(-1e5, 1e5)
                      .slider(-200, 200)
                      .fixed(),
                  number("thickness", &S::thickness, "Distance to the next surface")
                      .range(0, 1e4)
                      .slider(0, 30)
                      .fixed(),
                  number("index", &S::index, "Refractive index of what lies behind the surface; air is 1")
                      .range(1, 4)
                      .slider(1, 2)
                      .fixed(),
                  number("coating", &S::coating, "The wavelength that it reflects least; 0 is bare")
                      .unit("nm")
                      .range(0, 2000)
                      .slider(0, 750)
                      .fixed());
}

Params<LensParams> lensParams() noexcept {
    using L = LensParams;
    const auto strength = [](const char* key, float L::* member, const char* help) {
        return number(key, member, help).range(0, 100).slider(0, 4);
    };
    return params(
        group("Light", part(&L::light, flareLightParams()),
              color("color", &L::color, "Colour of the light").main(),
              strength("intensity", &L::intensity, "Its brightness").main().role(Role::Brightness)),
        group("Strengths", strength("starburst", &L::starburst, "Rays that the iris diffracts").main(),
              strength("ghosts", &L::ghosts, "Reflections between the glasses").main(),
              strength("veil", &L::veil, "The broad glare that washes out the picture"),
              strength("streak", &L::streak, "An anamorphic lens's level line"),
              color("streak_color", &L::streakColor, "Colour of the anamorphic streak").unless("streak", 0.0),
              strength("dirt", &L::dirt, "Spots on the front glass, which show near the light")),
        group("Lens",
              choice("lens", &L::design, {"tronnier", "lowenthal", "werfel", "custom"},
                     "The design of the lens; custom takes `surfaces`")
                  .main(),
              number("f_stop", &L::fStop, "A higher one gives longer rays and smaller ghosts")
                  .label("F-stop")
                  .range(0.7, 64)
                  .slider(2, 32)
                  .logarithmic(),
              number("field_of_view", &L::fieldOfView, "The angle that the lens sees across the canvas")
                  .unit("°")
                  .range(1, 150)
                  .slider(10, 90),
              number("squeeze", &L::squeeze, "Widens the ghosts, as an anamorphic lens does")
                  .range(0.25, 4)
                  .slider(0.5, 2),
              list("surfaces", &L::surfaces, surfaceParams(),
                   "From the scene to the sensor. The iris is flat, with air on both sides")
                  .range(0, 40)
                  .when("lens", {"custom"})),
        group(
            "Iris",
            part(
                &L::iris,
                params(
                    integer(
                        "blades", &Iris::blades,
                        "Blades of the iris: an even number gives as many rays, and an odd one twice as many")
                        .range(3, 16)
                        .fixed(),
                    number("blade_curve", &Iris::curve, "Rounds the opening, and fans out the rays")
                        .range(0, 1)
                        .fixed(),
                    number("dust", &Iris::dust, "Specks, which give a corona of fine needles")
                        .range(0, 1)
                        .fixed(),
                    number("scratches", &Iris::scratches,
                           "Scratches on the glass, each of which gives a faint ray of its own")
                        .range(0, 1)
                        .fixed())),
            number("rotation", &L::rotation, "Turns it clockwise").unit("°").slider(-180, 180)),
        part(&L::light, flareSceneParams()));
}

struct Lens {
    std::shared_ptr<const std::vector<Ghost>> ghosts;
    TextureDataPtr starburst;
    TextureDataPtr iris;
};

const TextureDataPtr& veilArt() {
    static const TextureDataPtr kArt = TextureData::fromMask(paintMask({512, 512}, [](glm::vec2 point) {
        const float inside = std::max(1 - glm::dot(point, point), 0.0f);
        return storedLight(std::pow(1 + glm::dot(point, point) * 4000, -0.85f) * inside * inside);
    }));
    return kArt;
}

/// A sharp line in a soft band, with the faint striations of a cylindrical glass.
const TextureDataPtr& streakArt() {
    static const TextureDataPtr kArt = TextureData::fromMask(paintMask({512, 256}, [](glm::vec2 point) {
        const glm::vec2 inside = 1.0f - point * point;
        const float lines = std::exp(1.5f * Random().wave(point.y * 46 + 50) *
                                     (1 + 0.6f * Random().fork(1).wave(point.x * 5 + point.y * 9 + 20)));
        const float across =
            0.7f / (1 + point.y * point.y * 3500) + 0.07f * lines * std::exp(-7 * std::abs(point.y));
        return storedLight(across * inside.y * inside.x * inside.x /
                           (1 + 10 * std::abs(point.x) + 60 * point.x * point.x));
    }));
    return kArt;
}

Lens prepareLens(const Setup<LensParams>& setup) {
    const LensParams& p = setup.at(0);
    Lens lens{std::make_shared<std::vector<Ghost>>(), starburstArt(p.iris), ghostArt(p.iris)};
    try {
        lens.ghosts = std::make_shared<std::vector<Ghost>>(
            ghostsOf(p.design == LensDesign::Custom ? p.surfaces : prescriptionOf(p.design)));
    } catch (const InputError& error) {
        // A table is wrong for most of the time that it is being typed.
        setup.warnings.push_back(std::string(error.what()) + ", so it has no ghosts");
    }
    return lens;
}

/// Draws one flare's parts.
struct Painter {
    const LensParams& p;
    const Lens& lens;
    const LayerContext& layer;
    glm::vec2 light;
    float power;
    DrawList& out;

    void add(const TextureDataPtr& art, Sprite sprite) const {
        sprite.art = art.get();
        sprite.color *= p.color;
        sprite.brightness *= power;
        if (sprite.brightness > 0) out.add(DrawOn::Light, Blend::Add, sprite);
    }

    /// The iris's shape, turned and then widened.
    [[nodiscard]] Sprite irisAt(glm::vec2 position, float radius) const {
        const glm::vec2 turn = heading(toRadians(p.rotation)) * (radius < 0 ? -1.0f : 1.0f);
        const glm::vec2 along = turn * glm::vec2(p.squeeze, 1);
        const float stretch = glm::length(along);
        return {.position = position,
                .size = glm::vec2(stretch, p.squeeze / stretch) * std::abs(2 * radius / kIrisFill),
                .axis = along / stretch,
                .skew = glm::dot(perpendicular(turn) * glm::vec2(p.squeeze, 1), along) / p.squeeze};
    }

    void addGhost(const Ghost& ghost) const {
        // In units that make a bright lamp's ghosts faint but plain.
        constexpr float kExposure = 5;
        constexpr float kFaintest = 0.0006f;
        const glm::vec2 centre = layer.canvas / 2.0f;
        const float focalLength = centre.x / std::tan(toRadians(p.fieldOfView) / 2);
        // The front glass cuts off light that would have to enter beyond its rim.
        const float seen =
            1 - glm::smoothstep(0.3f, 0.9f, ghost.pupil * glm::distance(light, centre) / focalLength);
        const glm::vec3 radius = ghost.radius * focalLength / p.fStop;
        // Its light is spread over its area. A small one is held back, or it would outshine the lamp.
        const float spread = std::hypot(radius.g / focalLength * p.fStop, 0.6f);
        // Their powers differ a thousandfold, which a photograph's tone curve narrows. Real light has more
        // than three wavelengths.
        const float mean = (ghost.power.r + ghost.power.g + ghost.power.b) / 3 + 1e-12f;
        const glm::vec3 shine = glm::mix(ghost.power, glm::vec3(mean), 0.3f) / std::sqrt(mean) *
                                (kExposure * p.ghosts * seen / (spread * spread));
        if (power * (shine.r + shine.g + shine.b) < 3 * kFaintest) return;
        for (int channel = 0; channel < 3; ++channel) {
            Sprite sprite = irisAt(centre + (light - centre) * ghost.offset[channel], radius[channel]);
            sprite.color = Color(0);
            sprite.color[channel] = 1;
            sprite.brightness = shine[channel];
            add(lens.iris, sprite);
        }
    }

    void addDirt() const {
        constexpr int kSpots = 260;
        Random random = layer.random.fork("dirt");
        for (int i = 0; i < kSpots; ++i) {
            const glm::vec2 position = layer.canvas * glm::vec2{random.unit(), random.unit()};
            const float size = std::pow(random.unit(), 3.0f);
            const float away = glm::distance(position, light) / layer.canvas.y;
            Sprite spot = irisAt(position, layer.canvas.y * (0.004f + 0.03f * size));
            spot.brightness = 0.2f * p.dirt * std::pow(random.unit(), 2.0f) / (1 + 5 * size) /
                              std::pow(1 + 14 * away * away, 1.5f);
            add(i % 3 == 0 ? lens.iris : softDotArt(), spot);
        }
    }
};

void drawLens(const LensParams& p, Lens& lens, const EvalContext& now, DrawList& out) {
    const auto [light, strength] = glareOf(p.light, now);
    if (strength * p.intensity <= 0) return;
    const Painter painter{p, lens, now.layer, light, strength * p.intensity, out};
    const glm::vec2 canvas = now.layer.canvas;
    painter.add(veilArt(),
                {.position = light, .size = glm::vec2(3.2f * canvas.y), .brightness = 1.6f * p.veil});
    painter.add(lens.starburst, {.position = light,
                                 .size = glm::vec2(0.11f * p.fStop * canvas.y),
                                 .axis = heading(toRadians(p.rotation)),
                                 .brightness = 60 * p.starburst});
    painter.add(streakArt(), {.position = light,
                              .size = canvas * glm::vec2(2.6f, 0.32f),
                              .color = p.streakColor,
                              .brightness = 8 * p.streak});
    for (const Ghost& ghost : *lens.ghosts) painter.addGhost(ghost);
    if (p.dirt > 0) painter.addDirt();
}

void lensNeeds(const LensParams& /*p*/, const Lens& lens, DrawNeeds& out) {
    out.art.insert(out.art.end(), {lens.starburst, lens.iris, veilArt(), streakArt(), softDotArt()});
}

}  // namespace

Effect lensEffect() {
    return defineEffect(
        {.name = "lens",
         .summary = "The flare of a real lens",
         .kind = kinds::Plain{.readsOccluders = true, .fillsCanvas = true},
         .slow = true},
        lensParams(), Module<LensParams, Lens>{.prepare = prepareLens, .draw = drawLens, .needs = lensNeeds});
}

}  // namespace arclight
