// Deep clouds and their land, remote lightning, and the camera's grain.
#include <fmt/format.h>

#include "effects/scene/preset/preset.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr glm::ivec2 kHalf{640, 360};

/// A deep sky with its horizon at 600 and its ceiling at 100, and in it a straight, upright bolt that stays.
Scene deepStorm(const std::vector<Override>& changes = {}) {
    return sceneFrom(R"({"post": {"bloom": 0, "dither": false}, "layers": [
        {"effect": "sky", "id": "sky", "params": {"clouds": "deep", "horizon": [640, 600], "ceiling": 500,
                                                  "hills": 0, "scud": 0, "rain": 0, "scatter": 1}},
        {"effect": "bolt", "id": "bolt", "params": {"from": [640, -400], "to": [640, 600], "sway": 0, "glow": 0,
                                                    "color": "#ffffff", "thickness": 8, "steady": true}}]})",
                     changes);
}

/// The first and the last row, at half size, in which a bolt shows. The sky is made blue, so all green is the
/// bolt's.
std::pair<int, int> shownRows(Scene scene, int column = 320) {
    scene = overridden(scene, std::vector<Override>{{"layers.sky.params.color", "#0000ff"}}).scene;
    const Image picture = pictureOf(scene, 0, kHalf);
    std::vector<int> rows;
    for (int y = 0; y < picture.size.y; ++y) {
        if (picture.at(column, y).g > 40) rows.push_back(y);
    }
    REQUIRE(!rows.empty());
    return {rows.front(), rows.back()};
}

double lightIn(const Image& picture, glm::ivec2 corner, glm::ivec2 size) {
    return sumOf(part(picture, corner, size)) / (size.x * size.y);
}

TEST_CASE("a deep sky is dark until it is lit, and a trail or particles light it too") {
    CHECK(sumOf(pictureOf(deepStorm({{"layers.bolt.enabled", "false"}}), 0, kHalf)) == 0);
    const Image lit = pictureOf(deepStorm(), 0, kHalf);
    CHECK(lightIn(lit, {340, 40}, {60, 200}) > 1.5 * lightIn(lit, {570, 40}, {60, 200}));

    const std::string other = GENERATE(R"("effect": "bolt", "trail": 0.3)", R"("effect": "particles")");
    const Scene scene = sceneFrom(fmt::format(
        R"({{"post": {{"bloom": 0}}, "layers": [{{"effect": "sky", "params": {{"clouds": "deep", "scatter": 30}}}}, {{{}}}]}})",
        other));
    CHECK(lightIn(pictureOf(scene, 10, kHalf), {280, 20}, {80, 40}) > 0);
}

TEST_CASE("remoteness shrinks lightning of every kind towards the horizon, and warms it") {
    const std::string effect =
        GENERATE("bolt", "branch", "smooth", "arc", "path", "moving", "text", "discharge");
    CAPTURE(effect);
    const auto strokesAt = [&](const char* remoteness) {
        const Scene scene = sceneFrom(fmt::format(
            R"({{"layers": [{{"effect": "{}", "params": {{"remoteness": {}, "color": "#ffffff"}}}},
                            {{"effect": "sky", "params": {{"horizon": [400, 500]}}}}]}})",
            effect, remoteness));
        return polylinesAt(scene, 14);
    };
    const std::vector<Polyline> close = strokesAt("0");
    const std::vector<Polyline> remote = strokesAt("0.8");
    REQUIRE(!close.empty());
    REQUIRE(remote.size() == close.size());
    const glm::vec2 horizon(400, 500);
    CHECK(glm::distance(remote[0].end(), horizon + 0.24f * (close[0].end() - horizon)) < 0.01f);
    CHECK(remote[0].look.thickness == Approx(0.24f * close[0].look.thickness));
    CHECK(remote[0].look.color.b / remote[0].look.color.r <
          0.9f * close[0].look.color.b / close[0].look.color.r);
}

TEST_CASE("remote lightning follows a horizon that moves, is edited or is linked to it") {
    Scene scene = deepStorm({{"layers.bolt.params.remoteness", "1"},
                             {"layers.sky.keys.horizon",
                              R"([{"time": 0, "value": [640, 600]}, {"time": 1, "value": [240, 400]}])"}});
    Player player(scene);
    CHECK(glm::distance(polylinesAt(player, 0, 1)[0].end(), {640, 600}) < 0.01f);
    CHECK(glm::distance(polylinesAt(player, 60, 1)[0].end(), {260, 410}) < 0.01f);
    player.setScene(
        deepStorm({{"layers.bolt.params.remoteness", "1"}, {"layers.sky.transform.offset", "0,-100"}}));
    CHECK(glm::distance(polylinesAt(player, 60, 1)[0].end(), {640, 505}) < 0.01f);

    // Such a link was no loop before there was remoteness, so it must not be one now.
    scene = deepStorm({{"layers.sky.bind.horizon", R"({"link": "layers.bolt.params.to"})"}});
    CHECK(polylinesAt(scene, 0, 1)[0].end() == glm::vec2(640, 600));
}

TEST_CASE("a remote bolt meets the cloud lower down, under either kind of cloud, and from a trail too") {
    const std::string clouds = GENERATE("flat", "deep");
    const std::string trail = GENERATE("0", "0.2");
    const std::string seed = GENERATE("1", "2", "3");
    CAPTURE(clouds, trail, seed);
    const auto topAt = [&](const char* remoteness) {
        const Scene scene = deepStorm({{"seed", seed},
                                       {"layers.sky.params.clouds", clouds},
                                       {"layers.bolt.trail", trail},
                                       {"layers.bolt.params.steady", "false"},
                                       {"layers.bolt.params.remoteness", remoteness}});
        return 300 - shownRows(scene).first;
    };
    // The ceiling is 250 of these rows above the horizon, and the bolt itself goes on for twice as many.
    CHECK((topAt("0") > 125 && topAt("0") <= 300));
    const int remote = topAt("0.6");
    CHECK((remote > 0.43 * 100 && remote <= 0.43 * 300));
}

TEST_CASE("a near bolt lands before the ridges, and in the same frame a far one lands behind them") {
    Scene scene = deepStorm({{"layers.sky.params.ridges", "90"}, {"layers.bolt.params.remoteness", "0.75"}});
    scene.layers.push_back(deepStorm({{"layers.bolt.transform.offset", "80,0"}}).layers[1]);
    scene.layers.back().id = "near";
    CHECK(shownRows(scene, 360).second >= 298);
    CHECK(shownRows(scene).second < 292);
}

TEST_CASE("with a latch, a far strike stays far while a near one strikes, in a trail too") {
    const std::string trail = GENERATE("0", "2");
    const Scene scene = deepStorm(
        {{"inputs", R"([{"name": "far", "value": 0}])"},
         {"keys",
          R"({"inputs.far": [{"time": 0, "value": 0.75}, {"time": 0.1, "value": 0, "ease": "step"}]})"},
         {"layers.sky.params.ridges", "90"},
         {"layers.sky.params.color", "#0000ff"},
         {"layers.bolt.trail", trail},
         {"layers.bolt.params.steady", "false"},
         {"layers.bolt.params.interval", "0.2"},
         {"layers.bolt.params.from.x", "800"},
         {"layers.bolt.params.to.x", "800"},
         {"layers.bolt.bind.remoteness", R"({"input": "far", "latch": true})"}});
    const Image picture = pictureOf(scene, 13, kHalf);
    // The far one has shrunk to the column 343, where the ridges hide its foot.
    CHECK(picture.at(400, 296).g > 200);
    CHECK(picture.at(343, 262).g > 100);
    CHECK(picture.at(343, 296).g < 20);
}

TEST_CASE("a crawler goes in and out of the cloud, where a plain bolt stays before it") {
    const auto hiddenPart = [](const char* crawl) {
        int hidden = 0;
        for (const char* seed : {"1", "2", "3", "4"}) {
            const Image picture = pictureOf(deepStorm({{"seed", seed},
                                                       {"layers.bolt.params.from", "0,400"},
                                                       {"layers.bolt.params.to", "1280,400"},
                                                       {"layers.bolt.params.crawl", crawl}}),
                                            0, kHalf);
            for (int x = 0; x < kHalf.x; ++x)
                hidden += picture.at(x, 200).g < picture.at(x, 205).g + 25 ? 1 : 0;
        }
        return hidden / (4.0 * kHalf.x);
    };
    CHECK(hiddenPart("0") < 0.01);
    const double crawling = hiddenPart("1");
    CHECK((crawling > 0.05 && crawling < 0.7));
}

TEST_CASE("the flash lights the land, and water mirrors the bolt from the shore down") {
    const auto pictureWith = [](const std::vector<Override>& changes) {
        return pictureOf(deepStorm(changes), 0, kHalf);
    };
    const Image land = pictureWith({{"layers.sky.params.ground", "0.3"}});
    CHECK(lightIn(land, {280, 304}, {80, 20}) > 1.5 * lightIn(land, {20, 304}, {80, 20}));
    CHECK(land.at(320, 330).g < 100);

    const Image still =
        pictureWith({{"layers.sky.params.water", "true"}, {"layers.sky.params.ripples", "0"}});
    for (const int y : {303, 330, 355}) CHECK(still.at(320, y).g > still.at(326, y).g + 50);
    const Image rippled =
        pictureWith({{"layers.sky.params.water", "true"}, {"layers.sky.params.ripples", "1"}});
    CHECK(lightIn(rippled, {324, 320}, {6, 30}) > lightIn(still, {324, 320}, {6, 30}));
    CHECK(lightIn(rippled, {318, 320}, {4, 30}) < lightIn(still, {318, 320}, {4, 30}));
}

TEST_CASE("trees, pylons and ridges stand dark and whole against the sky, and a town shines by itself") {
    const std::vector<Override> dusk{{"layers.bolt.enabled", "false"}, {"layers.sky.params.ambient", "0.5"}};
    const auto pictureWith = [&](const std::string& key, const char* value) {
        std::vector<Override> changes = dusk;
        changes.push_back({"layers.sky.params." + key, value});
        return pictureOf(deepStorm(changes), 0, kHalf);
    };
    const Image bare = pictureWith("town", "0");
    for (const char* key : {"hills", "trees", "pylons", "ridges"}) {
        CAPTURE(key);
        const Image picture = pictureWith(key, "100");
        CHECK(lightIn(picture, {0, 260}, {640, 40}) < 0.995 * lightIn(bare, {0, 260}, {640, 40}));
        CHECK(part(picture, {0, 0}, {640, 200}) == part(bare, {0, 0}, {640, 200}));
    }
    CHECK(sumOf(pictureOf(deepStorm({dusk[0], {"layers.sky.params.town", "1"}}), 0, kHalf)) > 0);
}

TEST_CASE("deep clouds drift with no jump, seek exactly, and close a loop") {
    const Scene scene = deepStorm({{"layers.sky.params.wind", "40"},
                                   {"layers.sky.params.ambient", "0.3"},
                                   {"layers.sky.params.scud", "0.5"},
                                   {"layers.sky.params.water", "true"}});
    Rig rig(scene, {160, 90});
    const auto change = [&](Tick from, Tick to) {
        const Image first = rig.show(from).picture();
        return differenceOf(first, rig.show(to).picture()).mean;
    };
    for (const Tick tick : {0, 97, 3599 * 60}) {
        CHECK(change(tick, tick + 1) > 0);
        CHECK(change(tick, tick + 1) < change(tick, tick + 50) / 8);
    }
    CHECK(rig.show(70).picture() == pictureOf(scene, 70, {160, 90}));

    rig.player.setScene(scene, {.loop = {0, 120}});
    CHECK(change(0, 120) == 0);
    CHECK(change(119, 120) < change(0, 60) / 8);
}

TEST_CASE("clouds at dusk do not jump as the last of a flash dies") {
    const auto duskWith = [](const char* intensity) {
        return pictureOf(deepStorm({{"layers.sky.params.ambient", "0.4"},
                                    {"layers.sky.params.rain", "0.8"},
                                    {"layers.sky.params.scud", "0.5"},
                                    {"layers.bolt.params.remoteness", "0.6"},
                                    {"layers.bolt.params.thickness", "60"},
                                    {"layers.bolt.params.intensity", intensity}}),
                         0, kHalf);
    };
    CHECK(differenceOf(duskWith("0.0003"), duskWith("0")).most <= 2);
}

TEST_CASE("a deep sky looks the same at any size") {
    const Scene scene = deepStorm({{"layers.sky.params.scud", "0.5"}, {"layers.sky.params.trees", "60"}});
    const Image large = pictureOf(scene, 0, {1920, 1080});
    CHECK(relativeDifference(shrunk(large, 3), pictureOf(scene, 0, kHalf)) < 0.05);
    CHECK(relativeDifference(shrunk(large, 6), pictureOf(scene, 0, {320, 180})) < 0.08);
}

TEST_CASE(
    "over a picture, a flash lights its pale parts most, and a mask keeps the bolt behind its skyline") {
    const auto pictureWith = [](const char* intensity) {
        return pictureOf(sceneFrom(fmt::format(R"({{"post": {{"bloom": 0, "dither": false}}, "layers": [
            {{"effect": "shape", "id": "their-sky", "params": {{"shape": "disc", "mode": "paint", "color": "#606060",
                                                            "position": [640, -600], "radius": 1000, "softness": 0}}}},
            {{"effect": "sky", "params": {{"clouds": "picture"}}}},
            {{"effect": "bolt", "mask": {{"layer": "their-sky"}},
             "params": {{"from": [640, 0], "to": [640, 720], "sway": 0, "glow": 0, "steady": true, "intensity": {}}}}}]}})",
                                               intensity)),
                         0, kHalf);
    };
    const Image dark = pictureWith("0");
    const Image lit = pictureWith("3");
    CHECK(dark.at(340, 180) == Rgba8(96, 96, 96, 255));
    CHECK(lit.at(340, 180).b > 110);
    CHECK(lit.at(340, 180).b > lit.at(500, 150).b);
    CHECK(lit.at(320, 180).b > 240);
    CHECK(lit.at(320, 220) == Rgba8(0, 0, 0, 255));
    CHECK(sumOf(pictureOf(oneLayer("sky", R"("clouds": "picture", "sheet": 1, "sheet_rate": 10)"), 3,
                          kHalf)) == 0);
}

TEST_CASE("grain is new on each tick, keeps the mean, loops, and leaves black and unlit art alone") {
    const auto sceneWith = [](const char* grain) {
        return sceneFrom(fmt::format(
            R"({{"canvas": [200, 100], "post": {{"bloom": 0, "dither": false, "grain": {}}}, "layers": [
            {{"effect": "shape", "params": {{"shape": "disc", "position": [50, 50], "radius": 45, "softness": 0, "intensity": 0.2}}}},
            {{"effect": "shape", "params": {{"shape": "disc", "position": [150, 50], "radius": 30, "mode": "paint"}}}}]}})",
            grain));
    };
    const Image clean = pictureOf(sceneWith("0"));
    Rig rig(sceneWith("1"));
    const Image first = rig.show(0).picture();
    CHECK(differenceOf(clean, first).mean > 0.2);
    CHECK(sumOf(first) == Approx(sumOf(clean)).epsilon(0.005));
    CHECK(part(first, {110, 0}, {90, 100}) == part(clean, {110, 0}, {90, 100}));
    CHECK(differenceOf(first, rig.show(1).picture()).mean > differenceOf(clean, first).mean);

    rig.player.setScene(sceneWith("1"), {.loop = {0, 30}});
    CHECK(rig.show(30).picture() == first);
}

TEST_CASE("twigs, dimming and burn make a tree uneven, and leave its course alone") {
    const auto treeWith = [](const char* params) { return polylinesAt(oneLayer("branch", params), 0); };
    const std::vector<Polyline> plain = treeWith("");

    const std::vector<Polyline> twiggy = treeWith(R"("twigs": 2)");
    CHECK(twiggy.size() > plain.size() + 20);
    CHECK(twiggy[0].sameShapeAs(plain[0]));
    const Polyline& twig = twiggy.back();
    CHECK((twig.points[0].brightness < 0.2f && twig.points[0].width < plain[0].points[0].width / 2));

    const std::vector<Polyline> dimmed = treeWith(R"("branch_dimming": 1)");
    std::vector<float> shares;
    for (std::size_t i = 1; i < plain.size(); ++i)
        shares.push_back(dimmed[i].points[0].brightness / plain[i].points[0].brightness);
    CHECK(std::ranges::max(shares) > 1.5f * std::ranges::min(shares));

    const std::vector<Polyline> lopsided = treeWith(R"("lopsided": 1)");
    const auto goesUp = [](const Polyline& branch) { return branch.end().y < branch.start().y; };
    CHECK(goesUp(plain[1]) != goesUp(plain[2]));
    CHECK(goesUp(lopsided[1]) == goesUp(lopsided[2]));

    const Polyline burnt = treeWith(R"("burn": 1)")[0];
    CHECK(burnt.end() == plain[0].end());
    const auto [thinnest, widest] = std::ranges::minmax(burnt.points, {}, &StrokePoint::width);
    CHECK((widest.width > 1.4f * thinnest.width && widest.brightness > 2 * thinnest.brightness));
}

}  // namespace
}  // namespace arclight::test
