// Transforms, groups, clocks and triggers.
#include <map>

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>

#include "effects/player/registry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// A straight bolt that starts on the canvas's centre, and stays.
constexpr const char* kMarker =
    R"("effect": "bolt", "params": {"from": [640, 360], "to": [740, 360], "sway": 0,
    "interval": 0, "life": 60, "fade_power": 0})";

Scene layersOf(const std::string& layers, const std::string& scene = "") {
    std::string text = fmt::format(R"({{{} "layers": [{}]}})", scene, layers);
    for (std::size_t at = 0; (at = text.find("MARKER")) != std::string::npos;) text.replace(at, 6, kMarker);
    return sceneFrom(text);
}

std::vector<StrikeEvent> strikesOf(Player& player, Tick last, std::size_t layer) {
    std::vector<StrikeEvent> strikes;
    player.addStrikes({0, last}, strikes);
    std::erase_if(strikes, [&](const StrikeEvent& strike) { return strike.layer != layer; });
    return strikes;
}

TEST_CASE("a transform turns and scales about its pivot, inside its group's") {
    const Polyline line = polylinesAt(layersOf(R"({MARKER, "parent": "g",
        "transform": {"offset": [10, 0], "rotation": 90, "scale": [2, 8]}},
        {"effect": "group", "id": "g", "transform": {"pivot": [0, 0], "scale": [0.5, 0.5], "offset": [1, 2]}})"),
                                      0)
                              .at(0);
    CHECK(glm::distance(line.start(), {326, 182}) < 0.01f);
    CHECK(glm::distance(line.end(), {326, 282}) < 0.01f);
    CHECK(line.points[0].width == Approx(2 * polylinesAt(layersOf("{MARKER}"), 0).at(0).points[0].width));
}

TEST_CASE("a transform moves the picture of every effect, with its trail and its cast light") {
    std::map<std::string, std::string> lopsided{{"image", R"("file": "builtin:art/menu.png")"},
                                                {"shape", R"("position": [400, 200])"},
                                                {"sky", R"("ambient": 0.5, "rain": 0)"},
                                                {"shader", R"("file": "builtin:shaders/portal.fs")"}};
    const Folder folder;
    saveImage(folder / "1.png", noiseImage({640, 360}, 1));
    lopsided["footage"] =
        fmt::format(R"("file": {}, "position": [400, 200])", nlohmann::json(folder / "%d.png").dump());
    for (const Effect& effect : registeredEffects()) {
        if (effect.info.isGroup()) continue;
        CAPTURE(effect.info.name);
        Scene scene =
            oneLayer(effect.info.name, lopsided[effect.info.name], R"("trail": 0.1, "casts_light": true)");
        scene.post.bloom = 0;
        scene.post.dither = false;
        // A blade at rest sweeps nothing.
        if (effect.info.isSweep())
            scene.layers[0].tracks.push_back({"to", {{0, glm::vec2(900, 120)}, {1, glm::vec2(0, 0)}}});
        if (effect.info.name == "bolt") {
            scene.layers.insert(scene.layers.begin(),
                                oneLayer("lantern", R"("lighting": "radiance", "lights": [])").layers[0]);
        }
        const Image plain = pictureOf(scene, 14, {160, 90});
        for (Layer& layer : scene.layers) layer.transform.rotation = 180;
        Image turned = pictureOf(scene, 14, {160, 90});
        const double apart = differenceOf(turned, plain).mean;
        std::ranges::reverse(turned.pixels);
        CHECK(differenceOf(turned, plain).mean < apart / 8);
    }
}

TEST_CASE("a turned sprite is sheared by a group that is stretched") {
    Player player(layersOf(R"({"effect": "group", "id": "g", "transform": {"scale": [1, 0.25]}},
        {"effect": "image", "parent": "g", "params": {"file": "builtin:art/menu.png"}, "transform": {"rotation": 45}})"));
    const Sprite sprite = layerIn(player.frame(), 1).list.sprites()[0];
    CHECK(glm::distance(glm::normalize(sprite.down()), glm::normalize(glm::vec2(-1, 0.25f))) < 1e-4f);
}

TEST_CASE("a group delays, ends, fades and hides its children, and draws them at its own place") {
    Scene scene = layersOf(R"({MARKER, "parent": "g", "start": 0.5, "opacity": 0.5,
                               "keys": {"to": [{"time": 0, "value": [0, 0]}, {"time": 1, "value": [60, 0]}]}},
        {MARKER}, {"effect": "group", "id": "g", "start": 1, "end": 3, "opacity": 0.5}, {MARKER})");
    Player player(scene);
    CHECK(polylinesAt(player, 89).empty());
    CHECK(polylinesAt(player, 90).at(0).end() == glm::vec2(30, 0));
    CHECK(layerIn(player.frame(), 0).opacity == 0.25f);
    CHECK(std::ranges::equal(player.frame().layers, std::vector<std::size_t>{1, 2, 0, 3}, {},
                             &LayerFrame::index));
    CHECK(polylinesAt(player, 179).size() == 1);
    CHECK(polylinesAt(player, 180).empty());
    scene.layers[2].settings.enabled = false;
    player.setScene(scene);
    CHECK(polylinesAt(player, 90).empty());
}

TEST_CASE("a strike in a trail keeps the transform of its birth") {
    const auto lines = polylinesAt(oneLayer("bolt", R"("interval": 0.5)", R"("trail": 1,
        "keys": {"transform.offset": [{"time": 0, "value": [0, 0]}, {"time": 1, "value": [0, 100]}]})"),
                                   45);
    REQUIRE(lines.size() == 2);
    CHECK((lines[0].start().y == 360 && lines[1].start().y == 410));
}

TEST_CASE("fps holds every effect's picture for a step, in a group too") {
    for (const char* layer : {R"("effect": "arc", "fps": 12)", R"("effect": "text", "parent": "g")",
                              R"("effect": "moving", "parent": "g", "params": {"velocity": [900, 0]})"}) {
        CAPTURE(layer);
        Rig rig(layersOf(fmt::format(R"({{{}}}, {{"effect": "group", "id": "g", "fps": 12}})", layer)),
                {160, 90});
        Image before = rig.show(4).picture();
        for (Tick tick = 5; tick < 16; ++tick) {
            CAPTURE(tick);
            const Image picture = rig.show(tick).picture();
            CHECK((differenceOf(std::exchange(before, picture), picture).most > 0) == (tick % 5 == 0));
        }
    }
}

TEST_CASE("with smooth time, fades and keys move between ticks, and births do not") {
    Scene scene =
        oneLayer("bolt", R"("interval": 0.05, "life": 0.05, "fade_power": 1)",
                 R"("keys": {"to": [{"time": 0, "value": [0, 0]}, {"time": 1, "value": [60, 0]}]})");
    for (const bool smooth : {false, true}) {
        scene.settings.smoothTime = smooth;
        Player player(scene);
        player.seek(2, 0.75f);
        const DrawList& list = player.geometry().layers[0].list;
        REQUIRE(list.strokes().size() == 1);
        CHECK(list.points(list.strokes()[0]).back().position.x == Approx(smooth ? 2.75 : 2));
        CHECK(list.strokes()[0].look.brightness == Approx(smooth ? 1 / 12.0 : 1 / 3.0));
    }
}

TEST_CASE("seed_from shares a shape, in each play too, while each play has its own") {
    const std::string on = GENERATE("", R"("on": {"layer": "main"}, "end": 0.2,)");
    Player player(layersOf(fmt::format(R"({{"effect": "bolt", "id": "main", "params": {{"interval": 0.5}}}},
        {{{0} "effect": "branch", "id": "a", "params": {{"interval": 0.5, "life": 0.2}}}},
        {{{0} "effect": "branch", "seed_from": "a", "params": {{"interval": 0.5, "life": 0.2}}}},
        {{{0} "effect": "branch", "params": {{"interval": 0.5, "life": 0.2}}}})",
                                       on)));
    const Polyline first = polylinesAt(player, 0, 1).at(0);
    CHECK(first.sameShapeAs(polylinesAt(player, 0, 2).at(0)));
    CHECK_FALSE(first.sameShapeAs(polylinesAt(player, 0, 3).at(0)));
    CHECK_FALSE(first.sameShapeAs(polylinesAt(player, 30, 1).at(0)));
}

TEST_CASE("a triggered layer starts on its strike's tick and end, through nested transforms") {
    const std::string source =
        GENERATE(R"("effect": "bolt", "params": {"interval": 0.37, "interval_jitter": 1, "to_spread": 200})",
                 R"("effect": "branch", "fps": 9, "params": {"interval": 0.37})",
                 R"("effect": "smooth", "trail": 0.1)", R"("effect": "arc", "params": {"yaw": 30})",
                 R"("effect": "path", "params": {"route": "chain"})",
                 R"("effect": "discharge", "params": {"cell": 30, "strokes": 1})");
    CAPTURE(source);
    Player player(
        layersOf(fmt::format(R"({{{}, "id": "main", "parent": "b", "transform": {{"scale": [-1, 0.6]}}}},
        {{MARKER, "parent": "hit", "transform": {{"rotation": 20}}}},
        {{"effect": "group", "id": "hit", "parent": "c", "on": {{"layer": "main"}}, "end": 0.04, "transform": {{"scale": [3, 1]}}}},
        {{"effect": "group", "id": "a", "transform": {{"offset": [40, -70], "scale": [0.5, 0.9]}}}},
        {{"effect": "group", "id": "b", "parent": "a", "wiggle": {{"transform.rotation": {{"amount": 40, "rate": 3}}}}}},
        {{"effect": "group", "id": "c", "parent": "b", "transform": {{"offset": [9, 300], "rotation": -75}}}})",
                             source)));
    const std::vector<StrikeEvent> strikes = strikesOf(player, 180, 0);
    REQUIRE(strikes.size() >= 3);
    CHECK(strikesOf(player, 180, 1).size() == strikes.size());
    for (const StrikeEvent& strike : strikes) {
        CAPTURE(strike.tick);
        CHECK(polylinesAt(player, strike.tick - 1, 1).empty());
        const glm::vec2 start = polylinesAt(player, strike.tick, 1).at(0).start();
        const auto endsThere = [&](const Polyline& line) { return glm::distance(line.end(), start) < 0.5f; };
        CHECK(std::ranges::any_of(polylinesAt(player, strike.tick, 0), endsThere));
    }
}

TEST_CASE("a trigger waits for a leader, a draw-on and its delay, and counts restrikes only if asked") {
    const auto startsOf = [](const std::string& source, const std::string& on) {
        Player player(layersOf(
            fmt::format(R"({{"id": "main", {}}}, {{MARKER, "on": {{"layer": "main"{}}}}})", source, on)));
        std::vector<Tick> ticks;
        for (const StrikeEvent& strike : strikesOf(player, 100, 1)) ticks.push_back(strike.tick);
        return ticks;
    };
    const std::string leader =
        R"("effect": "discharge", "params": {"cell": 30, "interval": 0, "leader_time": 0.25, "strokes": 6})";
    CHECK(startsOf(leader, "") == std::vector<Tick>{15});
    CHECK(startsOf(leader, R"(, "at": "from")") == std::vector<Tick>{0});
    CHECK(startsOf(leader, R"(, "delay": 0.5)") == std::vector<Tick>{45});
    CHECK(startsOf(leader, R"(, "restrikes": true)").size() > 2);
    const std::string drawOn =
        R"(MARKER, "keys": {"draw_end": [{"time": 0, "value": 0}, {"time": 0.4, "value": 1}]})";
    CHECK(startsOf(drawOn, "") == std::vector<Tick>{24});
    CHECK(startsOf(drawOn, R"(, "at": "from")") == std::vector<Tick>{0});
    CHECK(startsOf(R"("effect": "text")", "").empty());
    CHECK(startsOf(R"("effect": "path", "params": {"steady": true})", "").empty());
}

TEST_CASE("a play's keys count from its strike, it is moved by its offset, and it lasts the duration") {
    Player player(layersOf(R"({MARKER, "id": "main", "start": 1}, {MARKER, "on": {"layer": "main"},
        "keys": {"transform.offset": [{"time": 0, "value": [0, 0]}, {"time": 1, "value": [0, 60]}]}})",
                           R"("duration": 0.5,)"));
    CHECK(polylinesAt(player, 70, 1).at(0).start() == glm::vec2(740, 370));
    CHECK(polylinesAt(player, 89, 1).size() == 1);
    CHECK(polylinesAt(player, 90, 1).empty());
}

TEST_CASE("a flare in a play is attached to the bolt of that play") {
    Player player(layersOf(
        R"({"effect": "bolt", "id": "main", "params": {"interval": 0.1, "to_spread": 90, "to": [600, 300]}},
        {"effect": "group", "id": "g", "on": {"layer": "main"}}, {MARKER, "id": "b", "parent": "g"},
        {"effect": "flare", "parent": "g", "params": {"attach": "b", "elements": [{"offset": 1}]}})"));
    const auto bolts = polylinesAt(player, 13, 2);
    const std::span sprites = layerIn(player.geometry(), 3).list.sprites();
    REQUIRE((bolts.size() == 3 && sprites.size() == 3));
    for (std::size_t i = 0; i < 3; ++i) CHECK(glm::distance(sprites[i].position, bolts[i].end()) < 0.01f);
}

TEST_CASE("loops, missing names and limits among layers are errors that name them") {
    const auto chain = [](int count, const char* effect, const char* reference) {
        std::string layers = fmt::format(R"({{"effect": "{}", "id": "n0"}})", effect);
        for (int i = 1; i < count; ++i)
            layers += fmt::format(R"(, {{"effect": "{}", "id": "n{}", {}}})", effect, i,
                                  fmt::format(fmt::runtime(reference), i - 1));
        return layers;
    };
    CHECK_NOTHROW(layersOf(chain(16, "group", R"("parent": "n{}")") + R"(, {MARKER, "parent": "n15"})"));
    CHECK_NOTHROW(layersOf(chain(5, "bolt", R"("on": {{"layer": "n{}"}})")));
    for (
        const auto& [layers, message] : std::vector<std::pair<std::string, std::string>>{
            {chain(17, "group", R"("parent": "n{}")"), "16 levels of groups"},
            {chain(6, "bolt", R"("on": {{"layer": "n{}"}})"), "4 levels of triggers"},
            {R"({"effect": "group", "id": "a", "parent": "b"}, {"effect": "group", "id": "b", "parent": "a"})",
             R"("a" -> "b" -> "a")"},
            {R"({MARKER, "id": "a", "on": {"layer": "a"}})", R"("a" -> "a")"},
            {R"({"effect": "group", "id": "g", "on": {"layer": "b"}}, {MARKER, "id": "b", "parent": "g"})",
             R"("g" -> "b" -> "g")"},
            {R"({MARKER, "id": "a", "seed_from": "b"}, {MARKER, "id": "b", "seed_from": "a"})",
             "a loop of seed_from"},
            {R"({MARKER, "id": "main"}, {MARKER, "on": {"layer": "mian"}})", R"(did you mean "main")"},
            {R"({MARKER, "parent": "nobody"})", R"(names "nobody")"},
            {R"({MARKER, "seed_from": "nobody"})", R"(names "nobody")"},
            {R"({MARKER, "on": {"at": "to"}})", R"("layer" is missing)"},
            {R"({MARKER, "id": "a"}, {MARKER, "parent": "a"})", "not a group"},
            {R"({"effect": "flare", "id": "a"}, {MARKER, "on": {"layer": "a"}})", "never strikes"}}) {
        CHECK_THROWS_WITH(layersOf(layers), mentions(message));
    }

    Player runaway(layersOf(chain(5, "bolt", R"("on": {{"layer": "n{}"}}, "params": {{"interval": 0.01}})")));
    CHECK_THROWS_WITH(requireDrawable(runaway), mentions("10000 plays"));
    Player huge(layersOf(chain(4, "group", R"("parent": "n{}", "transform": {{"scale": [99, 99]}})") +
                         R"(, {MARKER, "parent": "n3"})"));
    CHECK_THROWS_WITH(huge.frame(), mentions("scaled past the limit"));
    CHECK(polylinesAt(layersOf(R"({MARKER, "transform": {"scale": [0, 1]}})"), 0).empty());
}

}  // namespace
}  // namespace arclight::test
