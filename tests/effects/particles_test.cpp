#include <numeric>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "app/host/desktop_host.hpp"
#include "effects/player/game/instance.hpp"
#include "effects/scene/preset/preset.hpp"
#include "gfx/base/plane_math.hpp"
#include "gfx/tessellate/coverage.hpp"
#include "tests/support/any_value.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr const char* kNoJitter = R"("life_jitter": 0, "speed_jitter": 0, "size_jitter": 0)";
constexpr const char* kAtRest = R"("life_jitter": 0, "speed": 0, "gravity": [0, 0], "particle": "dot")";

Scene particlesWith(const char* usual, const std::string& params, std::string_view layer = "") {
    return oneLayer("particles", fmt::format("{}, {}", usual, params), layer);
}

std::vector<Sprite> particlesAt(const Scene& scene, Tick tick, std::size_t layer = 0,
                                const Playback& playback = {}) {
    Player player(scene, playback);
    player.seek(tick);
    const std::span sprites = layerIn(player.geometry(), layer).list.sprites();
    return {sprites.begin(), sprites.end()};
}

/// Small steps of the midpoint rule, with a floor at y = 600 if it bounces at all.
struct Simulation {
    glm::dvec2 gravity;
    double drag;
    double pull;
    double bounce;
    glm::dvec2 position{100, 200};
    glm::dvec2 velocity = 900.0 * glm::dvec2(std::cos(0.5), std::sin(0.5));

    void run(double seconds) {
        constexpr int kSteps = 20'000;
        const double step = seconds / kSteps;
        const auto force = [&](glm::dvec2 at, glm::dvec2 speed) {
            return gravity - drag * speed + pull * (glm::dvec2(640, 360) - at);
        };
        for (int i = 0; i < kSteps; ++i) {
            const glm::dvec2 middle = velocity + force(position, velocity) * (step / 2);
            const glm::dvec2 halfway = position + velocity * (step / 2);
            position += middle * step;
            velocity += force(halfway, middle) * step;
            if (bounce == 0 || position.y < 600) continue;
            position.y = 600;
            velocity *= glm::dvec2(0.75, -bounce);
        }
    }
};

TEST_CASE("particles stay within half a pixel of a fine integration") {
    const Simulation start = GENERATE(values<Simulation>({{{0, 900}, 0},
                                                          {{50, 900}, 1e-4},
                                                          {{0, 900}, 2},
                                                          {{-300, 2000}, 60},
                                                          {{0, 300}, 0, 40},
                                                          {{0, 300}, 4, 4},
                                                          {{0, 0}, 30, 9},
                                                          {{0, 900}, 0, 0, 0.7},
                                                          {{0, 900}, 0.5, 0, 0.8},
                                                          {{0, -100}, 0.2, 0, 0.5}}));
    const std::string params = fmt::format(
        R"("position": [100, 200], "life": 4, "speed": 900, "direction": {}, "spread": 0, "gravity": [{}, {}], "drag": {},
        "pull": {}, "floor": {}, "floor_y": 600, "bounce": {}, "friction": 0.25)",
        0.5 * 180 / std::numbers::pi, start.gravity.x, start.gravity.y, start.drag, start.pull,
        start.bounce > 0, start.bounce);
    CAPTURE(params);
    const Scene burst = particlesWith(kNoJitter, params + R"(, "count": 1)");
    // The stream's first particle is due between two ticks.
    const Scene stream = particlesWith(kNoJitter, params + R"(, "count": 0, "rate": 110)");
    for (const Tick tick : {1, 2, 7, 40, 111, 170}) {
        for (const auto& [scene, due] : {std::pair(&burst, 0.0), {&stream, 1.0 / 110}}) {
            CAPTURE(tick, due);
            Simulation expected = start;
            expected.run(secondsAt(tick) - due);
            CHECK(glm::distance(glm::dvec2(particlesAt(*scene, tick).at(0).position), expected.position) <
                  0.5);
        }
    }
}

TEST_CASE("counts and rates are exact") {
    const Scene burst = particlesWith(kAtRest, R"("count": 137, "life": 0.5)", R"("start": 1)");
    for (const auto& [tick, count] : {std::pair(59, 0U), {60, 137U}, {89, 137U}, {90, 0U}})
        CHECK(particlesAt(burst, tick).size() == count);

    for (const double rate : {0.5, 7.0, 60.0, 100.0, 12345.0}) {
        CAPTURE(rate);
        const Scene stream =
            particlesWith(kAtRest, fmt::format(R"("count": 0, "life": 4, "rate": {})", rate));
        CHECK(static_cast<double>(particlesAt(stream, 120).size()) == 2 * rate);
        CHECK(static_cast<double>(particlesAt(stream, tickAt(3000)).size()) == 4 * rate);
    }

    const Scene keyed =
        particlesWith(kAtRest, R"("count": 0, "life": 60)", R"("keys": {"rate": [{"time": 0, "value": 10},
        {"time": 20, "value": 333, "ease": "step"}, {"time": 23, "value": 0, "ease": "step"}]})");
    CHECK(particlesAt(keyed, tickAt(50)).size() == 200 + 999);
}

TEST_CASE("a stream runs on through a loop's seam") {
    const Scene scene =
        particlesWith(kNoJitter, R"("count": 0, "rate": 130, "life": 1.5, "speed": 130, "direction": 0,
        "spread": 0, "gravity": [0, 0], "drag": 0)");
    const std::vector<Sprite> row = particlesAt(scene, 10, 0, {.loop = {0, 60}});
    REQUIRE(row.size() == 195);
    for (std::size_t i = 1; i < row.size(); ++i)
        CHECK(row[i - 1].position.x - row[i].position.x == Approx(1).margin(0.01));
}

TEST_CASE("an emitter that moves leaves its particles behind, as they were born") {
    const std::string path = GENERATE("position", "transform.offset");
    const Scene scene = particlesWith(
        kAtRest, R"("count": 0, "rate": 60, "life": 9, "size_jitter": 0, "position": [0, 0])",
        fmt::format(R"("keys": {{"{}": [{{"time": 0, "value": [0, 0]}}, {{"time": 1, "value": [600, 0]}}],
        "size": [{{"time": 0, "value": 10}}, {{"time": 1, "value": 70}}]}})",
                    path));
    const std::vector<Sprite> left = particlesAt(scene, 50);
    REQUIRE(left.size() == 50);
    for (std::size_t i = 0; i < left.size(); ++i) {
        // At one a tick, each falls due as its tick ends.
        CHECK(left[i].position.x == Approx(10 * (i + 1)).margin(1e-3));
        CHECK(left[i].size.x == Approx(10 + i));
    }
}

TEST_CASE("each emitter fills its own shape") {
    const auto boundsOf = [](const char* params) {
        Bounds bounds;
        for (const Sprite& s :
             particlesAt(particlesWith(kAtRest, fmt::format(R"("count": 4000, {})", params)), 0))
            bounds.add(s.position);
        return glm::round(glm::vec4(bounds.low, bounds.high) / 4.0f) * 4.0f;
    };
    CHECK(boundsOf(R"("emitter": "line", "to": [700, 400])") == glm::vec4(640, 360, 700, 400));
    CHECK(boundsOf(R"("emitter": "box", "extent": [200, 80])") == glm::vec4(540, 320, 740, 400));
    CHECK(boundsOf(R"("emitter": "circle", "radius": 40)") == glm::vec4(600, 320, 680, 400));

    const Scene ring =
        particlesWith(kNoJitter, R"("emitter": "circle", "radius": 40, "hollow": true, "outward": true,
        "spread": 0, "speed": 120, "gravity": [0, 0], "drag": 0)");
    for (const Sprite& spark : particlesAt(ring, 30)) {
        CHECK(glm::distance(spark.position, {640, 360}) == Approx(100));
        CHECK(glm::dot(spark.axis, spark.position - glm::vec2(640, 360)) == Approx(100));
        CHECK(spark.size.x == Approx(5 + 120 * 0.04));
    }
}

TEST_CASE("particles are born on another layer's strokes, and only while those show") {
    const Scene scene = sceneFrom(fmt::format(R"({{"layers": [
        {{"effect": "bolt", "id": "b", "transform": {{"rotation": 30}}, "params": {{"interval": 0, "life": 0.5}}}},
        {{"effect": "particles", "transform": {{"offset": [90, 9], "scale": [2, 1]}},
          "params": {{{}, "emitter": "strokes", "along": "b", "count": 0, "rate": 600, "life": 9}}}}]}})",
                                              kAtRest));
    const std::vector<StrokePoint> bolt = polylinesAt(scene, 0).at(0).points;
    const std::vector<Sprite> embers = particlesAt(scene, 200, 1);
    CHECK(embers.size() == 300);
    for (const Sprite& ember : embers) {
        float detour = 1e9f;
        for (std::size_t i = 1; i < bolt.size(); ++i) {
            const glm::vec2 from = bolt[i - 1].position;
            const glm::vec2 to = bolt[i].position;
            detour = std::min(detour, glm::distance(from, ember.position) +
                                          glm::distance(ember.position, to) - glm::distance(from, to));
        }
        CHECK(detour < 0.01f);
    }
}

TEST_CASE("turbulence bends a course smoothly, by no more than it says") {
    const Scene scene = particlesWith(kAtRest, R"("count": 1, "life": 9, "turbulence": 30)");
    glm::vec2 last(640, 360);
    float furthest = 0;
    for (Tick tick = 0; tick < 200; ++tick) {
        const glm::vec2 place = particlesAt(scene, tick).at(0).position;
        CHECK(glm::distance(std::exchange(last, place), place) < 7);
        furthest = std::max({furthest, std::abs(place.x - 640), std::abs(place.y - 360)});
    }
    CHECK((furthest > 15 && furthest <= 30));
}

TEST_CASE("a thin streak glides from one row of pixels to the next") {
    const int pixel = GENERATE(1, 4);
    const auto streakAt = [&](int twentieths) {
        const Scene scene = particlesWith(
            kNoJitter,
            fmt::format(R"("count": 1, "life": 9, "size": 2, "speed": 600, "direction": 0, "spread": 0,
            "gravity": [0, 0], "drag": 0, "position": [100, {}], "intensity": {})",
                        200 + pixel * twentieths / 20.0, pixel));
        return Rig(scene, scene.settings.canvas / pixel).show(10).picture();
    };
    Image last = streakAt(0);
    CHECK(differenceOf(last, streakAt(20)).most > 60);
    for (int step = 1; step <= 20; ++step) {
        Image next = streakAt(step);
        CHECK(differenceOf(last, next).most < 50);
        last = std::move(next);
    }
}

TEST_CASE("size, colour, opacity and spin follow their ramps") {
    const Sprite puff =
        particlesAt(particlesWith(kNoJitter, R"("count": 1, "life": 1, "particle": "smoke", "size": 10,
        "color": "#ffffff", "spin": 80, "spin_jitter": 0, "angle_jitter": 0, "size_over_life": [0, 4],
        "color_over_life": ["#ff0000", "#0000ff"], "opacity_over_life": [{"at": 0.5, "value": 0.25}], "spin_over_life": [1, 0])"),
                    30)
            .at(0);
    CHECK(puff.size.x == Approx(20));
    CHECK(puff.color == Color(0.5f, 0, 0.5f));
    CHECK(puff.opacity == 0.25f);
    CHECK(std::atan2(puff.axis.y, puff.axis.x) == Approx(toRadians(30)).margin(1e-3));
}

TEST_CASE("a flipbook plays in reading order, and paint covers what is beneath") {
    const Folder folder;
    const std::array<Rgba8, 4> colors{{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {9, 9, 9, 255}}};
    Image book({32, 32});
    for (int i = 0; i < 32 * 32; ++i)
        book.at(i % 32, i / 32) = colors[(i % 32 < 16 ? 0U : 1U) + (i / 32 < 16 ? 0U : 2U)];
    saveImage(folder / "book.png", book);
    Scene scene = sceneFrom(
        R"({"canvas": [64, 64], "post": {"bloom": 0}, "layers": [{"effect": "shape", "params": {"shape": "disc"}},
        {"effect": "particles", "params": {"count": 1, "life": 1, "life_jitter": 0, "speed": 0, "gravity": [0, 0], "size": 40,
         "particle": "image", "image": "book.png", "columns": 2, "rows": 2, "mode": "paint", "color": "#fff", "opacity_over_life": []}}]})");
    scene.folder = folder.path;
    for (std::size_t i = 0; i < colors.size(); ++i)
        CHECK(pictureOf(scene, static_cast<Tick>(5 + 15 * i)).at(32, 32) == colors[i]);
}

TEST_CASE("particles light a scene only if they cast light") {
    const auto lightWith = [](bool casts) {
        return sumOf(part(pictureOf(sceneFrom(fmt::format(R"({{"post": {{"bloom": 0}}, "layers": [
            {{"effect": "lantern", "params": {{"lighting": "radiance", "lights": [], "darkness": 1}}}},
            {{"effect": "particles", "casts_light": {}, "params": {{{}, "position": [640, 420], "size": 12}}}}]}})",
                                                          casts, kAtRest)),
                                    5, {160, 90}),
                          {0, 60}, {160, 30}));
    };
    CHECK(lightWith(true) > 2 * lightWith(false));
}

TEST_CASE("a game fires bursts, and after a stop what is in the air plays out") {
    const auto prototype = std::make_shared<Prototype>(particlesWith(kAtRest, R"("count": 9, "life": 1)"));
    Instance manual(prototype, PlayMode::Manual, 0);
    CHECK(manual.faded());
    manual.strike(glm::vec2(0, 0), {30, 40});
    manual.advance(0.5);
    CHECK((!manual.faded() && manual.takeStrikes().empty()));
    CHECK(manual.geometry().layers[0].list.sprites()[8].position == glm::vec2(30, 40));

    Instance endless(prototype, PlayMode::Endless, 0);
    endless.advance(5);
    endless.set("layers.0.params.rate", "60");
    endless.advance(0.5);
    endless.stop();
    endless.advance(0.4);
    CHECK((endless.geometry().layers[0].list.sprites().size() == 30 && !endless.faded()));
    endless.advance(0.7);
    CHECK(endless.faded());
}

TEST_CASE("particles that cannot be seen are not made, and no others are left out") {
    const VisibleArea far{.area = {{1e4f, 0}, {2e4f, 720}}};
    CHECK(Player(oneLayer("particles")).frame(1, &far).layers[0].list.sprites().empty());

    int tried = 0;
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Scene scene{.layers = {anyLayer(*oneLayer("particles").layers[0].effect, random)},
                    .host = {desktopHost()}};
        scene.layers[0].tracks.clear();
        scene =
            sceneFrom(writePreset(scene), {{"layers.0.params.count", "20"}, {"layers.0.params.rate", "0"}});
        const auto tick = static_cast<Tick>(random.index(40));
        Player player(scene);
        player.seek(tick);
        for (const Sprite& sprite : particlesAt(scene, tick)) {
            const glm::vec2 corner =
                sprite.position + halfExtent(sprite) * glm::sign(sprite.position - glm::vec2(640, 360));
            const VisibleArea pinhole{.area = {corner - 1.0f, corner + 1.0f}};
            REQUIRE_FALSE(player.frame(1, &pinhole).layers[0].list.sprites().empty());
            ++tried;
        }
    }
    CHECK(tried > 500);
}

TEST_CASE("any number of particles takes one draw call, up to the limit") {
    for (const char* rate : {"10", "20000"}) {
        Rig(particlesWith(kNoJitter, fmt::format(R"("count": 0, "particle": "arc", "rate": {})", rate)),
            {64, 36})
            .show(50);
        CHECK(Rig::stats().drawCalls == 1);
    }
    CHECK_THROWS_WITH(particlesAt(oneLayer("particles", R"("rate": 1000000, "life": 60)"), 600),
                      mentions("1000000 particles"));
}

/// The widest gap between the x of any two neighbours, from `low` to `high`.
float widestGap(std::span<const Sprite> sprites, float low, float high) {
    std::vector<float> places{low, high};
    for (const Sprite& sprite : sprites) places.push_back(std::clamp(sprite.position.x, low, high));
    std::ranges::sort(places);
    std::adjacent_difference(places.begin(), places.end(), places.begin());
    return *std::max_element(places.begin() + 1, places.end());
}

TEST_CASE("each particle of a stream is born where the emitter was at its own moment") {
    const std::string stream = R"("count": 0, "rate": 1200, "position": [10, 90])";
    const auto keyed = [&](const char* path, int from, const char* ease) {
        return particlesWith(
            kAtRest, stream,
            fmt::format(
                R"("keys": {{"{}": [{{"time": 0, "value": [{}, 90]}}, {{"time": 0.2, "value": [{}, 90], "ease": "{}"}}]}})",
                path, from, from + 300, ease));
    };
    // 240 of them share 300 px.
    CHECK(widestGap(particlesAt(keyed("position", 10, "linear"), 12), 10, 310) < 1.4f);
    CHECK(widestGap(particlesAt(keyed("transform.offset", 0, "linear"), 12), 10, 310) < 1.4f);
    // A jump is no movement.
    CHECK(widestGap(particlesAt(keyed("position", 10, "step"), 20), 10, 310) == 300);

    Instance steered(std::make_shared<Prototype>(particlesWith(kAtRest, stream)), PlayMode::Endless, 0);
    for (int tick = 1; tick <= 12; ++tick) {
        FrameDraft drawn;
        steered.frameInto(drawn);
        steered.advance(secondsAt(1));
        steered.set("layers.0.params.position", fmt::format("{}, 90", 10 + 25 * tick));
    }
    CHECK(widestGap(steered.geometry().layers[0].list.sprites(), 10, 310) < 1.4f);
}

TEST_CASE("a flipbook's frame shows nothing of its neighbours, at any size") {
    const int side = GENERATE(4, 25, 64, 100);
    const Folder folder;
    Image book({3 * side, 3 * side}, Rgba8(255, 0, 0, 255));
    for (int i = 0; i < side * side; ++i) book.at(side + i % side, side + i / side) = Rgba8(0, 255, 0, 255);
    saveImage(folder / "book.png", book);
    for (const char* size : {"1.5", "3", "7", "19", "50"}) {
        CAPTURE(side, size);
        Scene scene = sceneFrom(
            R"({"canvas": [96, 96], "post": {"bloom": 0, "dither": false}, "layers": [{"effect": "particles",
            "params": {"count": 6, "speed": 40, "gravity": [0, 0], "life": 1, "life_jitter": 0, "particle": "image", "color": "#fff",
                       "image": "book.png", "columns": 3, "rows": 3, "mode": "paint", "opacity_over_life": []}}]})",
            {{"layers.0.params.size", size}});
        scene.folder = folder.path;
        Rgba8 most(0);
        for (const Rgba8 pixel : pictureOf(scene, 30).pixels) most = glm::max(most, pixel);
        CHECK(most.r == 0);
        CHECK(most.g == 255);
    }
}

TEST_CASE(
    "particles that are kept from tick to tick are where a seek puts them, whatever has happened meanwhile") {
    const Scene scene = readPreset(R"({"smooth_time": true, "layers": [
        {"effect": "bolt", "id": "bolt", "params": {"interval": 0.2}},
        {"effect": "particles", "keys": {"drag": [{"time": 0.3, "value": 0}, {"time": 0.6, "value": 5}]},
         "params": {"rate": 300, "floor": true, "floor_y": 400, "turbulence": 20, "gravity": [0, 2000]}},
        {"effect": "particles", "params": {"emitter": "strokes", "along": "bolt", "rate": 200}},
        {"effect": "particles", "on": {"layer": "bolt"}, "end": 0.5}]})",
                                   desktopHost())
                            .scene;
    const auto spritesOf = [](Player& player) {
        std::vector<glm::vec4> all;
        for (const LayerFrame& layer : player.frame().layers) {
            for (const Sprite& sprite : layer.list.sprites()) all.emplace_back(sprite.position, sprite.size);
        }
        return all;
    };
    Player played(scene);
    // The fractions go back within a tick too, and the click comes on a tick that has been drawn.
    for (Tick tick = 0; tick <= 70; ++tick) {
        for (const float fraction : {0.0f, 0.9f, 0.4f}) {
            played.seek(tick, fraction);
            spritesOf(played);
        }
        if (tick == 50) played.strike({.tick = 50, .position = {90, 90}});
    }
    Player sought(scene);
    sought.strike({.tick = 50, .position = {90, 90}});
    sought.seek(70, 0.4f);
    CHECK(spritesOf(sought).size() > 300);
    CHECK((spritesOf(played) == spritesOf(sought)));
}

}  // namespace
}  // namespace arclight::test
