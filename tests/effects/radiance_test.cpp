#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>

#include "gfx/base/plane_math.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

struct Slab {
    glm::vec2 low;
    glm::vec2 high;

    [[nodiscard]] bool blocks(glm::vec2 from, glm::vec2 to) const {
        const glm::vec2 a = (low - from) / (to - from);
        const glm::vec2 b = (high - from) / (to - from);
        const glm::vec2 enters = glm::min(a, b);
        const glm::vec2 leaves = glm::max(a, b);
        return std::max({enters.x, enters.y, 0.0f}) <= std::min({leaves.x, leaves.y, 1.0f});
    }
};

/// A scene, and the same as point lights and boxes for a ray caster.
struct Room {
    static constexpr float kReach = 900;
    std::vector<Slab> slabs;
    std::vector<std::pair<glm::vec2, float>> points;
    std::string lights;
    std::string layers;

    Room& withLamp(glm::vec2 centre, float radius) {
        constexpr int kSamples = 500;
        lights = fmt::format(R"({{"position": [{}, {}], "radius": 400, "source_radius": {}}})", centre.x,
                             centre.y, radius);
        for (int i = 0; i < kSamples; ++i) {
            const float area = (static_cast<float>(i) + 0.5f) / kSamples;
            points.emplace_back(
                centre + heading(static_cast<float>(i) * kGoldenAngle) * radius * std::sqrt(area),
                100 * 3 * (1 - area) * (1 - area) / kSamples);
        }
        return *this;
    }

    Room& withBolt() {
        layers =
            R"(, {"effect": "bolt", "casts_light": true, "params": {"from": [260, 40], "to": [340, 680], "color": "#fff"}})";
        const std::vector<StrokePoint> bolt = polylinesAt(scene(), 0, 1).at(0).points;
        for (std::size_t i = 1; i < bolt.size(); ++i) {
            for (const float t : {0.125f, 0.375f, 0.625f, 0.875f}) {
                points.emplace_back(between(bolt[i - 1], bolt[i], t).position,
                                    0.13f * 2 * glm::distance(bolt[i - 1].position, bolt[i].position) / 4);
            }
        }
        return *this;
    }

    [[nodiscard]] Scene scene(const std::vector<Override>& changes = {}) const {
        std::vector<std::string> shapes;
        shapes.reserve(slabs.size());
        for (const auto& [low, high] : slabs)
            shapes.push_back(
                fmt::format(R"({{"from": [{}, {}], "to": [{}, {}]}})", low.x, low.y, high.x, high.y));
        return sceneFrom(
            fmt::format(
                R"({{"post": {{"bloom": 0}}, "layers": [{{"effect": "lantern", "params": {{"lighting": "radiance",
            "sky": "", "background": "", "foreground": "", "overlay": "", "lights": [{}], "shapes": [{}]}}}}{}]}})",
                lights, fmt::join(shapes, ", "), layers),
            changes);
    }

    [[nodiscard]] double rayCast(glm::vec2 place) const {
        double light = 0;
        for (const auto& point : points) {
            if (std::ranges::any_of(slabs, [&](const Slab& slab) { return slab.blocks(place, point.first); }))
                continue;
            const float distance = std::max(glm::distance(place, point.first), 1.0f);
            light += point.second / distance * std::exp2(-distance / kReach);
        }
        return light;
    }
};

/// The field of a 1280x720 scene. It has a texel on each inner corner of its 2 px cells.
struct Field {
    HdrImage texels;

    explicit Field(const Scene& scene, Tick tick = 0)
        : texels(readHdr(Rig(scene).show(tick).surface.field()->light())) {}
    [[nodiscard]] glm::vec4 texelAt(glm::vec2 place) const {
        return texels.at(glm::ivec2(glm::round(place / 2.0f)) - 1);
    }
    [[nodiscard]] double at(glm::vec2 place) const { return texelAt(place).g / texelAt(place).a; }
};

Room lampAndWall() {
    return Room{.slabs = {{{520, 220}, {540, 500}}}}.withLamp({300, 360}, 10);
}

double errorOverMean(const Room& room) {
    const Field field(room.scene());
    double squares = 0;
    double sum = 0;
    double count = 0;
    for (int y = 4; y < 720; y += 6) {
        for (int x = 4; x < 1280; x += 6) {
            if (field.texelAt({x, y}).a < 0.99f) continue;  // In an occluder.
            const double expected = room.rayCast({x, y});
            squares += std::pow(field.at({x, y}) - expected, 2);
            sum += expected;
            ++count;
        }
    }
    REQUIRE(count > 20'000);
    return std::sqrt(squares / count) / (sum / count);
}

TEST_CASE("the light field is within a tenth of a ray caster's") {
    Room pillars{.slabs = {{{500, 80}, {560, 160}},
                           {{520, 260}, {580, 330}},
                           {{480, 430}, {540, 500}},
                           {{700, 520}, {760, 620}}}};
    Room slit{.slabs = {{{500, 0}, {516, 330}}, {{500, 380}, {516, 720}}}};
    CHECK(errorOverMean(lampAndWall()) <= 0.1);
    CHECK(errorOverMean(pillars.withBolt()) <= 0.1);
    CHECK(errorOverMean(slit.withLamp({320, 300}, 24)) <= 0.1);
}

TEST_CASE("deep shadow is dark, and a larger source softens its edge") {
    const Field shaded(lampAndWall().scene());
    const Field open(Room().withLamp({300, 360}, 10).scene());
    for (const glm::vec2 place : {glm::vec2(550, 360), {600, 260}, {800, 500}, {1200, 100}})
        CHECK(shaded.at(place) < 0.02 * open.at(place));

    const Field soft(lampAndWall().scene({{"layers.0.params.lights.0.source_radius", "80"}}));
    const glm::vec2 justInside(760, 100);
    CHECK(shaded.at(justInside) < 0.08 * open.at(justInside));
    CHECK(soft.at(justInside) > 0.15 * open.at(justInside));
}

TEST_CASE("a lamp's light has no rings, and does not crawl as it moves") {
    const Field field(Room().withLamp({640, 360}, 10).scene());
    for (const glm::vec2 step : {glm::vec2(2, 0), {0, -2}, {-2, 2}, {4, 2}}) {
        for (float i = 4; i < 140; ++i)
            CHECK(field.at(glm::vec2(640, 360) + step * (i + 1)) < field.at(glm::vec2(640, 360) + step * i));
    }

    // Steps of under a cell, over several cells, may change the light little more than they truly do.
    Field before(lampAndWall().scene());
    double worst = 0;
    for (int step = 1; step <= 10; ++step) {
        const Field after(
            lampAndWall().scene({{"layers.0.params.lights.0.position",
                                  fmt::format("[{}, {}]", 300 + 0.7 * step, 360 + 0.45 * step)}}));
        for (int y = 20; y < 720; y += 22) {
            for (int x = 20; x < 200; x += 22)
                worst = std::max(worst, std::abs(after.at({x, y}) / before.at({x, y}) - 1));
        }
        before = after;
    }
    CHECK(worst < 0.03);
}

TEST_CASE("a flash of one tick lights that tick alone, with a trail too") {
    const Room room = Room().withBolt();
    const Scene flash = room.scene({{"layers.1.start", "0.5"}, {"layers.1.params.life", "0.01"}});
    Rig rig(flash, {320, 180});
    const auto lightAt = [&](Tick tick) { return sumOf(readHdr(rig.show(tick).surface.field()->light())); };
    CHECK(lightAt(29) == 0);
    const double lit = lightAt(30);
    CHECK(lit > 1000);
    CHECK(lightAt(31) == 0);

    rig.player.setScene(room.scene({{"layers.1.start", "0.5"}, {"layers.1.trail", "0.1"}}));
    CHECK(lightAt(30) == Approx(lit).epsilon(0.01));
    CHECK(lightAt(36) == Approx(lit / 2).epsilon(0.01));
    rig.player.setScene(room.scene({{"layers.1.casts_light", "false"}}));
    CHECK(lightAt(0) == 0);
}

TEST_CASE("light keeps its colour, bounces into shadows, and shows as haze") {
    Room room{.slabs = {{{520, 220}, {540, 500}}, {{400, 40}, {1000, 80}}}};
    room.withLamp({300, 360}, 10);
    const glm::vec4 orange =
        Field(room.scene({{"layers.0.params.lights.0.color", "[1, 0.5, 0]"}})).texelAt({100, 100});
    CHECK(orange.g / orange.r == Approx(0.5).epsilon(0.01));
    CHECK(orange.b == 0);

    const Field direct(room.scene());
    CHECK(Field(room.scene({{"layers.0.params.bounce", "1"}})).at({600, 300}) >
          std::max(0.005, 10 * direct.at({600, 300})));

    CHECK(pictureOf(room.scene()).at(400, 360).g == 0);
    const Image hazy = pictureOf(room.scene({{"layers.0.params.haze", "1"}}));
    CHECK(hazy.at(400, 360).g > 60);
    CHECK(hazy.at(600, 360).g < 2);
}

TEST_CASE("an image's alpha occludes, and a normal map turns slopes to the light") {
    const Folder folder;
    saveImage(folder / "grey.png", Image({8, 8}, {128, 128, 128, 255}));
    Image wall({128, 72});
    for (int y = 22; y < 50; ++y) wall.at(52, y).a = wall.at(53, y).a = 255;
    saveImage(folder / "wall.png", wall);
    const auto shown = [&](glm::ivec2 place, Rgba8 normal) {
        saveImage(folder / "normals.png", Image({8, 8}, normal));
        return pictureOf(Room()
                             .withLamp({300, 360}, 10)
                             .scene({{"layers.0.params.foreground", folder / "grey.png"},
                                     {"layers.0.params.occluders", folder / "wall.png"},
                                     {"layers.0.params.normal_map", folder / "normals.png"}}),
                         0, {640, 360})
            .at(place / 2)
            .g;
    };
    const Rgba8 flat(128, 128, 255, 255);
    CHECK(shown({640, 360}, flat) == Approx(128 * 25 / 255.0).margin(2));
    CHECK(shown({450, 360}, {60, 128, 235, 255}) > shown({450, 360}, flat) + 20);
    CHECK(shown({450, 360}, {196, 128, 235, 255}) < shown({450, 360}, flat) - 20);
    CHECK(shown({300, 510}, {128, 196, 235, 255}) > shown({300, 510}, flat) + 20);
}

TEST_CASE("quality scales the field, and its passes do not depend on the lights") {
    CHECK(Rig(lampAndWall().scene({{"layers.0.params.quality", "0.25"}})).show(0).surface.field()->cells() ==
          glm::ivec2(160, 90));
    Room room = lampAndWall();
    const auto calls = [&] {
        Rig(room.scene(), {320, 180}).show(0);
        return Rig::stats().drawCalls + Rig::stats().screenPasses;
    };
    const std::size_t forOne = calls();
    for (int i = 1; i < 1000; ++i) room.lights += ", {}";
    CHECK(calls() == forOne);
}

TEST_CASE("a normal map keeps its values whatever its alpha") {
    const Folder folder;
    saveImage(folder / "grey.png", Image({8, 8}, {128, 128, 128, 255}));
    const auto litWith = [&](int alpha) {
        saveImage(folder / "normals.png", Image({8, 8}, Rgba8(60, 128, 235, alpha)));
        return pictureOf(Room()
                             .withLamp({300, 360}, 10)
                             .scene({{"layers.0.params.foreground", folder / "grey.png"},
                                     {"layers.0.params.normal_map", folder / "normals.png"}}),
                         0, {160, 90});
    };
    CHECK(litWith(40) == litWith(255));
}

TEST_CASE("glass takes as much light at every quality and size") {
    const Folder folder;
    Image pane({320, 180});
    for (int y = 0; y < 180; ++y) {
        for (int x = 150; x < 170; ++x) pane.at(x, y).a = 26;
    }
    saveImage(folder / "pane.png", pane);
    saveImage(folder / "floor.png", Image({2, 2}, Rgba8(255)));
    const auto behind = [&](double quality, const std::string& occluders = "pane.png", int scale = 2) {
        Scene scene = oneLayer(
            "lantern", R"("sky": "", "background": "", "overlay": "", "lighting": "radiance", "darkness": 1,
                               "foreground": "floor.png", "lights": [{"position": [80, 90], "radius": 400}])",
            "",
            {{"canvas", "320x180"},
             {"layers.0.params.occluders", occluders},
             {"layers.0.params.quality", fmt::format("{}", quality)}});
        scene.folder = folder.path;
        return static_cast<double>(
            pictureOf(scene, 0, glm::ivec2(160, 90) * scale).at(110 * scale, 45 * scale).g);
    };
    const double usual = behind(1);
    CHECK(usual < behind(1, "") / 2);
    for (const double quality : {0.25, 0.5, 2.0}) CHECK(behind(quality) == Approx(usual).epsilon(0.1));
    // The cells at the pane's two edges count as partly covered, which does depend on their size.
    for (const int scale : {1, 4}) CHECK(behind(1, "pane.png", scale) == Approx(usual).epsilon(0.15));
}

}  // namespace
}  // namespace arclight::test
