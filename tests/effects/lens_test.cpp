#include <fmt/format.h>

#include "effects/modules/lens/ghosts.hpp"
#include "effects/modules/lens/iris.hpp"
#include "gfx/base/plane_math.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

HdrImage starburstOf(int blades) {
    return Rig(oneLayer(
                   "lens",
                   fmt::format(
                       R"("light": [360, 360], "blades": {}, "blade_curve": 0, "dust": 0, "scratches": 0, "f_stop": 9, "color": "#ffffff", "ghosts": 0, "veil": 0)",
                       blades),
                   "", {{"canvas", "720, 720"}}))
        .show(0)
        .light();
}

/// The light all round a circle about the centre.
std::vector<glm::vec4> ringOf(const HdrImage& light, float radius) {
    std::vector<glm::vec4> ring;
    ring.reserve(1440);
    for (int step = 0; step < 1440; ++step)
        ring.push_back(
            light.at(glm::ivec2(360.0f + heading(toRadians(static_cast<float>(step) / 4)) * radius)));
    return ring;
}

TEST_CASE("6 blades give 6 rays and 7 give 14, in which red reaches further than blue") {
    for (const auto& [blades, rays] : {std::pair(6, 6), {7, 14}, {5, 10}, {8, 8}}) {
        CAPTURE(blades);
        const HdrImage light = starburstOf(blades);
        const std::vector<glm::vec4> ring = ringOf(light, 90);
        const float threshold = std::ranges::max(ring, {}, &glm::vec4::y).y / 6;
        int count = 0;
        for (std::size_t i = 0; i < ring.size(); ++i)
            count += ring[i].y >= threshold && ring[(i + 1) % ring.size()].y < threshold ? 1 : 0;
        CHECK(count == rays);

        const auto reachOf = [&](int channel) {
            float radius = 350;
            while (radius > 0 && std::ranges::none_of(ringOf(light, radius), [&](glm::vec4 pixel) {
                       return pixel[channel] > 0.002f;
                   }))
                radius -= 2;
            return radius;
        };
        CHECK(reachOf(0) > 1.1f * reachOf(2));
    }
}

/// Follows rays exactly, by Snell's law, in a plane through the axis. x runs along the axis.
class RayTracer {
public:
    struct Landing {
        double onIris = 0;
        double onSensor = 0;
    };

    explicit RayTracer(std::span<const LensSurface> lens) : lens_(lens) {
        for (const LensSurface& surface : lens) vertices_.push_back(vertices_.back() + surface.thickness);
        vertices_.back() = 0;
        const double atZero = trace(1e-4, 0).onSensor;
        vertices_.back() = 1;
        vertices_.back() = atZero / (atZero - trace(1e-4, 0).onSensor);
    }

    /// With no `ghost`, it is the image.
    [[nodiscard]] Landing trace(double height, double angle, const Ghost* ghost = nullptr) const {
        glm::dvec2 place(0, height);
        glm::dvec2 way(std::cos(angle), std::sin(angle));
        Landing landing;
        int bounces = ghost != nullptr ? 0 : 2;
        for (std::size_t i = 0; i < lens_.size(); i = bounces == 1 ? i - 1 : i + 1) {
            const glm::dvec2 normal = meet(i, place, way);
            const double before = i > 0 ? lens_[i - 1].index : 1;
            if (lens_[i].radius == 0 && before == 1 && lens_[i].index == 1) landing.onIris = place.y;
            if (bounces < 2 && i == (bounces == 0 ? ghost->back : ghost->front)) {
                way = glm::reflect(way, normal);
                ++bounces;
            } else {
                way = glm::refract(way, normal,
                                   bounces == 1 ? lens_[i].index / before : before / lens_[i].index);
            }
        }
        landing.onSensor = place.y + way.y / way.x * (vertices_.back() - place.x);
        return landing;
    }

    /// Where the ray lands that passes the iris at that height.
    [[nodiscard]] double through(double onIris, double angle, const Ghost* ghost) const {
        double height = 0;
        for (int i = 0; i < 8; ++i) {
            const double miss = trace(height, angle, ghost).onIris - onIris;
            height -= miss * 1e-6 / (trace(height + 1e-6, angle, ghost).onIris - onIris - miss);
        }
        return trace(height, angle, ghost).onSensor;
    }

private:
    /// Moves the ray on to a surface, and returns the normal that faces it there.
    glm::dvec2 meet(std::size_t i, glm::dvec2& place, glm::dvec2 way) const {
        place += way * ((vertices_[i] - place.x) / way.x);
        const double curvature = lens_[i].radius != 0 ? 1.0 / lens_[i].radius : 0;
        const double half = way.x - curvature * place.y * way.y;
        place +=
            way * (curvature * place.y * place.y /
                   (half + std::copysign(std::sqrt(half * half - std::pow(curvature * place.y, 2)), half)));
        const glm::dvec2 normal(curvature * (place.x - vertices_[i]) - 1, curvature * place.y);
        return glm::dot(normal, way) < 0 ? normal : -normal;
    }

    std::span<const LensSurface> lens_;
    std::vector<double> vertices_{0};  ///< The last is the sensor.
};

TEST_CASE("near the axis, each ghost is drawn within 2% of where an exact ray trace puts it, and as large") {
    const auto [name, design, focalLength] =
        GENERATE(table<std::string, LensDesign, double>({{"tronnier", LensDesign::Tronnier, 50},
                                                         {"lowenthal", LensDesign::Lowenthal, 100},
                                                         {"werfel", LensDesign::Werfel, 100}}));
    const RayTracer tracer(prescriptionOf(design));
    // The light is 2 px off the axis. Further out, and in a wider iris, some ghosts have strong aberrations.
    constexpr double kPixelsPerRadian = 640 / 0.46630766;
    const double angle = std::atan(2 / kPixelsPerRadian);
    const double image = tracer.through(0, angle, nullptr);
    REQUIRE(image / std::tan(angle) == Approx(focalLength).epsilon(0.02));
    const double iris = tracer.trace(image / std::tan(angle) / (2 * 64), 0).onIris;

    Player player(oneLayer(
        "lens",
        fmt::format(
            R"("lens": "{}", "light": [642, 360], "f_stop": 64, "field_of_view": 50, "ghosts": 100, "intensity": 100, "starburst": 0, "veil": 0, "color": "#ffffff")",
            name)));
    const std::span sprites = player.frame().layers[0].list.sprites();
    const std::vector<Ghost> ghosts = ghostsOf(prescriptionOf(design));
    REQUIRE(ghosts.size() >= 16);
    REQUIRE(sprites.size() == 3 * ghosts.size());
    for (std::size_t i = 0; const Ghost& ghost : ghosts) {
        CAPTURE(name, ghost.front, ghost.back);
        const Sprite& green = sprites[3 * i++ + 1];
        CHECK(green.position.x - 640 == Approx(2 * tracer.through(0, angle, &ghost) / image).epsilon(0.02));
        // Rays to the iris's rim would enter far from the axis for a ghost that nearly focuses there.
        const double across =
            4 * std::abs(tracer.through(iris / 4, angle, &ghost) - tracer.through(-iris / 4, angle, &ghost));
        CHECK(green.size.x * kIrisFill == Approx(2 * across / image).epsilon(0.02));
    }
}

TEST_CASE("a user's table gives its own ghosts, which its coatings colour") {
    const auto ghostWith = [](float coating) {
        const std::array lens{LensSurface{0, 5, 1}, LensSurface{50, 4, 1.5f, coating},
                              LensSurface{-50, 0, 1, coating}};
        return ghostsOf(lens).at(0).power;
    };
    CHECK(ghostWith(0).g == Approx(0.04 * 0.04));
    CHECK(ghostWith(465).r > 100 * ghostWith(465).b);
    CHECK(ghostWith(615).b > 100 * ghostWith(615).r);

    const auto custom = [](const char* surfaces) {
        return oneLayer(
            "lens",
            fmt::format(R"("lens": "custom", "starburst": 0, "veil": 0, "ghosts": 50, "surfaces": {})",
                        surfaces));
    };
    CHECK(Player(custom(R"([{}, {"radius": 50, "index": 1.5, "coating": 0}, {"radius": -50, "coating": 0}])"))
              .frame()
              .layers[0]
              .list.sprites()
              .size() == 3);
    CHECK_THAT(Player(custom(R"([{"radius": 50, "index": 1.5}, {"radius": -50}])")).warnings().at(0).message,
               mentions("no iris"));
    CHECK_THAT(
        Player(custom(R"([{}, {"radius": -50, "index": 1.5}, {"radius": 50}])")).warnings().at(0).message,
        mentions("no light to a focus"));
}

TEST_CASE("a lens's light is hidden by occluders, and carried by lightning") {
    Player hidden(sceneFrom(
        R"({"layers": [{"effect": "lens", "params": {"light": [640, 360]}}, {"effect": "lantern", "params": {"shapes": [{}]}}]})"));
    CHECK(hidden.frame().layers[0].list.sprites().empty());
    Player carried(sceneFrom(
        R"({"layers": [{"effect": "lens", "params": {"attach": "a"}}, {"effect": "bolt", "id": "a", "params": {"to": [900, 200]}}]})"));
    CHECK(carried.frame().layers[0].list.sprites()[0].position == glm::vec2(900, 200));
}

}  // namespace
}  // namespace arclight::test
