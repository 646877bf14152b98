// The surface that a blade or a point has swept.
#include <fmt/format.h>

#include "effects/player/game/instance.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/meshes.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr glm::vec2 kHilt{220, 220};
constexpr double kDegreesPerSecond = 720;
constexpr float kBladeRoot = 60;
constexpr float kBladeTip = 200;
constexpr double kSwept = 0.25;

/// A white blade that starts out pointing right. `layer` is more members of its layer.
Scene bladeScene(const std::string& layer, const std::vector<Override>& changes = {}) {
    return sceneFrom(
        fmt::format(R"({{"canvas": [440, 440], "post": {{"bloom": 0, "dither": false}}, "layers": [
        {{"effect": "ribbon", "id": "r", {} "params": {{"from": [280, 220], "to": [420, 220], "life": 0.25,
            "mode": "paint", "color": "white", "opacity_over_life": [1]}}}}]}})",
                    layer),
        changes);
}

constexpr const char* kSpinning =
    R"("keys": {"transform.rotation": [{"time": 0, "value": 0}, {"time": 10, "value": 7200}]},)";

/// The furthest that a pixel which is wrongly covered, or wrongly clear, lies from the true outline.
float worstStray(const Image& picture, double seconds) {
    const auto middle = static_cast<float>((seconds - kSwept / 2) * kDegreesPerSecond);
    float worst = 0;
    for (int i = 0; i < picture.size.x * picture.size.y; ++i) {
        const glm::ivec2 pixel(i % picture.size.x, i / picture.size.x);
        const glm::vec2 offset = rotated(glm::vec2(pixel) + 0.5f - kHilt, -toRadians(middle));
        // The blade sweeps half a turn, so the true area is the half ring on the side of +x.
        const float outside =
            std::max({glm::length(offset) - kBladeTip, kBladeRoot - glm::length(offset), -offset.x});
        if ((picture.at(pixel).r > 127) != (outside < 0)) worst = std::max(worst, std::abs(outside));
    }
    return worst;
}

Image pictureOfFrame(FrameDraft& frame) {
    requireGl();
    Surface surface(frame.canvas, frame.canvas);
    renderWhole(frame, surface);
    return surface.picture().read();
}

TEST_CASE(
    "a ribbon's outline is within 1 px of the swept area at any frame rate, however the blade is turned") {
    const double rate = GENERATE(30.0, 60.0, 144.0);
    const std::string way = GENERATE("keys", "rotation", "points", "placement");
    const bool movesFirst = GENERATE(false, true);
    CAPTURE(rate, way, movesFirst);
    Instance instance(std::make_shared<Prototype>(bladeScene(way == "keys"        ? kSpinning
                                                             : way == "placement" ? R"("space": "world",)"
                                                                                  : "")),
                      PlayMode::Endless, 0);
    const auto turnTo = [&](double seconds) {
        const auto degrees = static_cast<float>(std::remainder(seconds * kDegreesPerSecond, 360));
        const Transform turn = LayerTransform{.rotation = degrees, .pivot = kHilt}.matrix();
        if (way == "rotation") instance.set("layers.r.transform.rotation", fmt::format("{}", degrees));
        if (way == "placement") instance.place(turn);
        for (const auto& [end, reach] : {std::pair("from", kBladeRoot), {"to", kBladeTip}}) {
            const glm::vec2 point = turn.of(kHilt + glm::vec2(reach, 0));
            if (way == "points")
                instance.set(fmt::format("layers.r.params.{}", end), fmt::format("{},{}", point.x, point.y));
        }
    };
    float worst = 0;
    FrameDraft frame;
    for (int i = 1; i <= 0.62 * rate; ++i) {
        if (movesFirst) turnTo(i / rate);
        instance.advance(1 / rate);
        if (!movesFirst) turnTo(i / rate);
        instance.frameInto(frame);
        if (i <= 0.62 * rate - 3) continue;
        // In the world's space the canvas has turned with the blade. A value that is set before a step is
        // taken for the time before that step, so the ribbon is one step shorter.
        const bool early = movesFirst && (way == "rotation" || way == "points");
        if (early) {
            const std::span rows = frame.layers[0].list.rows(frame.layers[0].list.swaths().front());
            for (const SwathRow& row : rows)
                worst = std::max(worst, std::abs(glm::distance(row.to, kHilt) - kBladeTip));
        } else {
            worst = std::max(worst, worstStray(pictureOfFrame(frame), way == "placement" ? 0 : i / rate));
        }
    }
    CHECK(worst < 1);
}

TEST_CASE("a ribbon is the same as a mesh, with ramps, erosion and a picture that scrolls") {
    std::vector<Override> changes{{"layers.r.params.opacity_over_life", "[1, 0.2]"}};
    CHECK(worstStray(viewOf(bladeScene(kSpinning), 31, View::Mesh), 31 / 60.0) < 1);
    for (const Override& more :
         std::vector<Override>{{"layers.r.params.color_across", R"(["red", "white", "blue"])"},
                               {"layers.r.params.softness", "20"},
                               {"layers.r.params.erosion", "1"},
                               {"layers.r.params.image", "builtin:art/globe.png"},
                               {"layers.r.params.scroll", "1.3"}}) {
        CAPTURE(more.path);
        const Image before = viewOf(bladeScene(kSpinning, changes), 31, View::Picture);
        changes.push_back(more);
        const Image truth = viewOf(bladeScene(kSpinning, changes), 31, View::Picture);
        CHECK(relativeDifference(before, truth) > 0.05);
        CHECK(relativeDifference(truth, viewOf(bladeScene(kSpinning, changes), 31, View::Mesh)) < 0.08);
    }
}

std::vector<std::vector<SwathRow>> swathsIn(const Frame& frame) {
    std::vector<std::vector<SwathRow>> swaths;
    const DrawList& list = frame.layers[0].list;
    for (const Swath& swath : list.swaths())
        swaths.emplace_back(list.rows(swath).begin(), list.rows(swath).end());
    return swaths;
}

std::vector<std::vector<SwathRow>> swathsAt(const Scene& scene, Tick tick, const Playback& playback = {}) {
    Player player(scene, playback);
    player.seek(tick);
    return swathsIn(player.geometry());
}

Scene bandAlong(const std::string& keys, const std::vector<Override>& changes = {}) {
    return oneLayer("ribbon", R"("width": 20, "life": 0.5)", fmt::format(R"("keys": {{"from": {}}})", keys),
                    changes);
}

TEST_CASE("a band keeps its width round a corner, and does not twist where it turns back") {
    const auto swaths = swathsAt(bandAlong(R"([{"time": 0, "value": [0, 0]}, {"time": 0.1, "value": [200, 0]},
        {"time": 0.2, "value": [200, 200]}, {"time": 0.3, "value": [200, 50]}])"),
                                 20);
    REQUIRE(swaths.size() == 1);
    for (std::size_t i = 1; i < swaths[0].size(); ++i) {
        const SwathRow& row = swaths[0][i];
        CHECK(glm::distance(row.from, row.to) == Approx(20).epsilon(1e-3));
        CHECK(glm::dot(row.to - row.from, swaths[0][i - 1].to - swaths[0][i - 1].from) > 0);
    }
}

TEST_CASE("nothing is swept at rest, before the start, over a step key or over the seam of an open loop") {
    CHECK(swathsAt(oneLayer("ribbon"), 30).empty());
    const std::string line = R"([{"time": 0, "value": [100, 0]}, {"time": 1, "value": [700, 0]}])";
    CHECK(swathsAt(bandAlong(line), 0).empty());
    CHECK(swathsAt(bandAlong(line), 91).empty());
    CHECK(swathsAt(bandAlong(line, {{"layers.0.start", "0.25"}}), 20).at(0).front().to.x == Approx(250));

    const auto stepped = swathsAt(bandAlong(R"([{"time": 0, "value": [0, 0]}, {"time": 0.2, "value": [50, 0]},
        {"time": 0.22, "value": [900, 0], "ease": "step"}, {"time": 0.4, "value": [950, 0]}])"),
                                  24);
    const auto looped = swathsAt(bandAlong(line), 70, {.loop = {0, 60}});
    for (const auto& swaths : {stepped, looped}) {
        REQUIRE(swaths.size() == 2);
        for (const auto& rows : swaths) CHECK(std::abs(rows.back().to.x - rows.front().to.x) < 201);
    }
}

TEST_CASE("a missile's trail stays in the world, starts where the missile does, and outlives its stop") {
    const Scene scene =
        oneLayer("ribbon", R"("from": [0, 0], "width": 8, "life": 0.3)", R"("space": "world")");
    Instance missile(std::make_shared<Prototype>(scene), PlayMode::Endless, 0);
    const auto fly = [&](int frames) {
        for (int i = 0; i < frames; ++i) {
            missile.advance(0.01);
            missile.place({.origin = {static_cast<float>(5000 + 1000 * missile.seconds()), 0}});
            missile.geometry();
        }
        return missile.bounds();
    };
    missile.place({.origin = {5000, 0}});
    CHECK(fly(10).low.x == Approx(5000));
    const Bounds trail = fly(40);
    CHECK((trail.low.x == Approx(5200) && trail.high.x == Approx(5500)));

    missile.stop();
    CHECK(fly(15).high.x < 5520);
    CHECK(!missile.faded());
    fly(20);
    CHECK(missile.faded());
    missile.seek(1);
    CHECK(missile.bounds().empty());
}

TEST_CASE("lightning crackles along a ribbon's edge, and sparks leave from it") {
    Scene scene = bladeScene(kSpinning);
    const Scene others = sceneFrom(R"({"layers": [
        {"effect": "path", "params": {"route": "layer", "along": "r", "steady": true, "sway": 0, "sparks": 0}},
        {"effect": "particles", "params": {"emitter": "strokes", "along": "r", "count": 0, "rate": 300, "speed": 0, "gravity": [0, 0]}}]})");
    scene.layers.insert(scene.layers.end(), others.layers.begin(), others.layers.end());
    Player player(scene);
    const Polyline crackle = polylinesAt(player, 30, 1).at(0);
    CHECK(glm::distance(crackle.start(), {420, 220}) < 1);
    CHECK(glm::distance(crackle.end(), {20, 220}) < 1);
    const std::span sparks = player.geometry().layers[2].list.sprites();
    REQUIRE(sparks.size() > 50);
    for (const Sprite& spark : sparks)
        CHECK(glm::distance(spark.position, kHilt) == Approx(kBladeTip).margin(1.5));
}

}  // namespace
}  // namespace arclight::test
