#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

struct Spot {
    glm::dvec2 centre{0};
    glm::dvec2 spread{0};  ///< Standard deviation.
};

Spot spotOf(const HdrImage& light, int channel = 1) {
    glm::dvec2 sum(0);
    glm::dvec2 squares(0);
    double total = 0;
    for (int y = 0; y < light.size.y; ++y) {
        for (int x = 0; x < light.size.x; ++x) {
            const glm::dvec2 pixel(x + 0.5, y + 0.5);
            const double weight = light.at(x, y)[channel];
            sum += pixel * weight;
            squares += pixel * pixel * weight;
            total += weight;
        }
    }
    const glm::dvec2 mean = sum / total;
    const glm::dvec2 variance = squares / total - mean * mean;
    return {mean, {std::sqrt(variance.x), std::sqrt(variance.y)}};
}

HdrImage oneElement(std::string_view members) {
    return Rig(oneLayer("flare", fmt::format(R"("elements": [{{"offset": 0, {}}}])", members)))
        .show(0)
        .light();
}

TEST_CASE("all seven elements are rendered where the table puts them") {
    const glm::dvec2 light =
        GENERATE(glm::dvec2(201, 133), glm::dvec2(1100, 90), glm::dvec2(77, 611), glm::dvec2(1003.3, 555.7));
    constexpr std::array kOffsets{1.0, 1 / 2.0, 1 / 3.0, 1 / 8.0, -1 / 2.0, -1 / 4.0, -1 / 5.5};
    constexpr std::array kScales{1.0f, 0.5f, 0.25f, 1.0f, 0.5f, 0.25f, 0.25f};
    const glm::dvec2 centre(640, 360);
    for (std::size_t shown = 0; shown < kOffsets.size(); ++shown) {
        std::vector<Override> othersOff{{"post.bloom", "0"}};
        for (std::size_t i = 0; i < kOffsets.size(); ++i) {
            if (i != shown)
                othersOff.push_back({fmt::format("layers.0.params.elements.{}.intensity", i), "0"});
        }
        Rig rig(oneLayer("flare", fmt::format(R"("light": [{}, {}])", light.x, light.y), "", othersOff));
        CAPTURE(light.x, shown);
        CHECK(glm::distance(spotOf(rig.show(0).light()).centre, centre + (light - centre) * kOffsets[shown]) <
              0.5);
        CHECK(rig.player.frame().layers[0].list.sprites()[shown].size == glm::vec2(128 * kScales[shown]));
    }
}

TEST_CASE("a centred light is finite, and one that leaves the canvas fades out") {
    const auto lightAt = [](int x) {
        return sumOf(
            Rig(oneLayer("flare", fmt::format(R"("light": [{}, 360], "elements": [{{"offset": 0}}])", x)),
                {320, 180})
                .show(0)
                .light());
    };
    CHECK(lightAt(640) > 0);
    CHECK(lightAt(1280) == lightAt(640));
    CHECK(lightAt(1330) == Approx(lightAt(640) / 2).epsilon(0.02));
    CHECK(lightAt(1380) == 0);
}

TEST_CASE("every shape is centred and ends before its edge") {
    const std::string shape = GENERATE("star", "burst", "halo", "ring", "polygon", "streak");
    CAPTURE(shape);
    const HdrImage light = oneElement(fmt::format(R"("shape": "{}", "scale": 4, "sides": 5)", shape));
    CHECK(glm::distance(spotOf(light).centre, {640, 360}) < 0.5);
    for (int x = 384; x < 896; ++x) REQUIRE(light.at(x, 104).g < 0.001f);
}

TEST_CASE("elements stretch, turn, fringe and take an image") {
    const Spot upright = spotOf(oneElement(R"("stretch": 3, "rotation": 90)"));
    CHECK(upright.spread.y / upright.spread.x == Approx(3).epsilon(0.01));

    const HdrImage fringed = oneElement(R"("shape": "ring", "fringe": 0.2)");
    CHECK(spotOf(fringed, 0).spread.x / spotOf(fringed, 2).spread.x == Approx(1.5).epsilon(0.02));

    const Folder folder;
    saveImage(folder / "a.png", Image({8, 4}, {0, 255, 0, 255}));
    const HdrImage light = oneElement(fmt::format(R"("shape": "image", "image": "{}")", folder / "a.png"));
    CHECK(sumOf(light) == Approx(128 * 64).epsilon(0.03));
}

Sprite glareAt(const Scene& scene, Tick tick) {
    Player player(scene);
    player.seek(tick);
    const std::span sprites = player.frame().layers.front().list.sprites();
    return sprites.empty() ? Sprite{.brightness = 0} : sprites.front();
}

TEST_CASE("a flare sits on another layer's end, and pulses with its strikes") {
    const char* json =
        R"({"layers": [{"effect": "flare", "params": {"attach": "zap", "elements": [{"offset": 1}]}},
        {"effect": "bolt", "id": "zap", "trail": 0.1, "params": {"to": [700, 300], "to_spread": 200}}]})";
    const Scene scene = sceneFrom(json);
    for (const Tick tick : {0, 60}) {
        CHECK(glm::distance(glareAt(scene, tick).position, polylinesAt(scene, tick, 1).back().end()) < 0.01f);
        CHECK(glareAt(scene, tick + 6).brightness == Approx(glareAt(scene, tick).brightness / 2));
    }
    CHECK(glareAt(sceneFrom(json, {{"layers.0.params.attach_end", "from"}}), 0).position ==
          glm::vec2(100, 360));
    CHECK(glareAt(sceneFrom(json, {{"layers.0.params.pulse", "0"}}), 50).brightness == 1);
    CHECK_THAT(Player(sceneFrom(json, {{"layers.0.params.attach", "zip"}})).warnings().at(0).message,
               mentions("zap"));
}

TEST_CASE("a flare dims softly as an occluder covers it") {
    const Scene scene = sceneFrom(R"({"layers": [{"effect": "flare", "params": {"elements": [{"offset": 1}]},
        "keys": {"light": [{"time": 0, "value": [470, 300]}, {"time": 1, "value": [530, 300]}]}},
        {"effect": "lantern", "params": {"sky": "", "background": "", "foreground": "", "overlay": "",
                                         "shapes": [{"from": [500, 0], "to": [900, 720]}]}}]})");
    CHECK(glareAt(scene, 0).brightness == Approx(1));
    CHECK(glareAt(scene, 30).brightness == Approx(0.5).margin(0.02));
    CHECK(glareAt(scene, 60).brightness == 0);
    for (Tick tick = 0; tick < 60; ++tick)
        CHECK(glareAt(scene, tick).brightness - glareAt(scene, tick + 1).brightness ==
              Approx(0.025).margin(0.0251));
}

}  // namespace
}  // namespace arclight::test
