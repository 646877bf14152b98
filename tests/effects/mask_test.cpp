// Masks, layers that are not visible, and isolated groups, in our own renderer and as a mesh.
#include <fmt/format.h>

#include "effects/player/game/frame_merger.hpp"
#include "effects/player/game/instance.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/meshes.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

Scene stageOf(const std::string& layers, const std::vector<Override>& changes = {}) {
    return sceneFrom(
        fmt::format(R"({{"canvas": [128, 64], "post": {{"bloom": 0, "dither": false}}, "layers": [{}]}})",
                    layers),
        changes);
}

/// Paint over the whole canvas.
std::string wash(const char* more) {
    return fmt::format(R"({{"effect": "shape", "id": "wash", {},
        "params": {{"shape": "box", "radius": 200, "mode": "paint", "color": "white"}}}})",
                       more);
}

/// Paint over the canvas's left half.
std::string leftHalf(const char* more = R"("visible": false)") {
    return fmt::format(R"({{"effect": "shape", "id": "half", {},
        "params": {{"shape": "box", "position": [0, 32], "radius": 64, "mode": "paint", "color": "#00ff00"}}}})",
                       more);
}

constexpr const char* kByHalf = R"("mask": {"layer": "half"})";

/// The red on the left, and on the right.
glm::ivec2 sidesOf(const Image& picture) {
    return {picture.at(30, 32).r, picture.at(100, 32).r};
}

bool isAbout(glm::ivec2 sides, glm::ivec2 wanted) {
    return glm::all(glm::lessThanEqual(glm::abs(sides - wanted), glm::ivec2(2)));
}

TEST_CASE("a mask keeps what lies under its alpha or its brightness, or the rest, wherever it stands") {
    const View view = GENERATE(View::Picture, View::Mesh);
    const std::string layers = GENERATE(wash(kByHalf) + "," + leftHalf(), leftHalf() + "," + wash(kByHalf));
    const auto sidesWith = [&](const std::vector<Override>& changes) {
        return sidesOf(viewOf(stageOf(layers, changes), 0, view));
    };
    CHECK(isAbout(sidesWith({}), {255, 0}));
    CHECK(isAbout(sidesWith({{"layers.wash.mask.invert", "true"}}), {0, 255}));
    CHECK(isAbout(sidesWith({{"layers.wash.mask.mode", "luma"}}), {182, 0}));
    CHECK(isAbout(sidesWith({{"layers.wash.mask.mode", "luma"}, {"layers.wash.mask.invert", "true"}}),
                  {73, 255}));
    CHECK(isAbout(sidesWith({{"layers.half.opacity", "0.5"}}), {128, 0}));
    // Outside its own times a mask is blank. One that is turned off masks nothing.
    CHECK(isAbout(sidesWith({{"layers.half.start", "1"}}), {0, 0}));
    CHECK(isAbout(sidesWith({{"layers.half.start", "1"}, {"layers.wash.mask.invert", "true"}}), {255, 255}));
    CHECK(isAbout(sidesWith({{"layers.half.enabled", "false"}}), {255, 255}));
    CHECK(isAbout(sidesWith({{"layers.half.transform.scale", "-1,1"}}), {0, 255}));
    CHECK(isAbout(sidesWith({{"layers.half.transform.scale", "0,0"}}), {0, 0}));
}

TEST_CASE("a group that holds a mask and what it masks fades the result once") {
    const View view = GENERATE(View::Picture, View::Mesh);
    const Scene scene = stageOf(R"({"effect": "group", "id": "g", "opacity": 0.5},)" +
                                leftHalf(R"("visible": false, "parent": "g")") + "," +
                                wash(R"("parent": "g", "mask": {"layer": "half", "invert": true})"));
    CHECK(isAbout(sidesOf(viewOf(scene, 0, view)), {0, 128}));
}

TEST_CASE("masks nest, a group may be a mask, and one mask serves many layers") {
    const View view = GENERATE(View::Picture, View::Mesh);
    const Scene scene = stageOf(R"({"effect": "group", "id": "outer", "mask": {"layer": "top"}},
        {"effect": "group", "id": "top", "visible": false},
        {"effect": "shape", "parent": "top", "params": {"shape": "box", "position": [64, -80], "radius": 100, "mode": "paint"}},
        {"effect": "shape", "parent": "top", "visible": false, "params": {"shape": "box", "radius": 200, "mode": "paint"}},
        {"effect": "shape", "mask": {"layer": "half"}, "params": {"shape": "box", "position": [64, 150], "radius": 100, "mode": "paint", "color": "blue"}},)" +
                                leftHalf() + "," + wash(R"("parent": "outer", "mask": {"layer": "half"})"));
    const Image picture = viewOf(scene, 0, view);
    CHECK(glm::ivec3(picture.at(30, 10)) == glm::ivec3(255));
    CHECK(glm::ivec3(picture.at(30, 58)) == glm::ivec3(0, 0, 255));
    for (const glm::ivec2 dark : {glm::ivec2(30, 35), {100, 10}, {100, 58}})
        CHECK(glm::ivec3(picture.at(dark)) == glm::ivec3(0));
}

TEST_CASE("light is masked before it blooms, and masks by the alpha that an export gives it") {
    const std::string bolt = R"({"effect": "bolt", "id": "b", "trail": 0.3, "mask": {"layer": "half"},
        "params": {"from": [0, 32], "to": [128, 32], "sway": 0}},)";
    Rig rig(stageOf(bolt + leftHalf(), {{"post.bloom", "2"}}));
    const HdrImage light = rig.show(3).light();
    CHECK((light.at(60, 32).b > 0.5f && light.at(68, 32).b == 0));
    CHECK(rig.picture().at(68, 32).b > 10);

    const std::string glow = R"({"effect": "shape", "id": "half", "visible": false,
        "params": {"shape": "disc", "radius": 20, "softness": 40, "intensity": 0.7, "color": "#ff8040"}},)";
    const Image alone = viewOf(stageOf(glow + wash(R"("enabled": false)"), {{"layers.half.visible", "true"}}),
                               0, View::Picture);
    for (const View view : {View::Picture, View::Mesh}) {
        const Image masked = viewOf(stageOf(glow + wash(kByHalf)), 0, view);
        for (const int x : {64, 80, 90}) CHECK(masked.at(x, 32).b == Approx(alone.at(x, 32).r).margin(6));
    }
}

TEST_CASE("a mesh's mask by any shape or picture is the renderer's, with no crack") {
    const std::string mask = GENERATE(
        R"("effect": "shape", "params": {"shape": "burst", "radius": 30, "mode": "paint"})",
        R"("effect": "shape", "params": {"shape": "ring", "radius": 22, "width": 9, "softness": 5, "mode": "paint"})",
        R"("effect": "shape", "params": {"shape": "arc", "radius": 22, "width": 7, "glow": 1, "glow_size": 9})",
        R"("effect": "shape", "params": {"shape": "line", "radius": 40, "width": 16, "angle": 20, "mode": "paint", "ramp": "along", "opacity_ramp": [0, 1]})",
        R"("effect": "shape", "params": {"shape": "disc", "radius": 30, "erosion": 0.4, "grain": 14, "mode": "paint"})",
        R"("effect": "image", "params": {"file": "builtin:art/emblem.png", "scale": 0.25})",
        R"("effect": "image", "params": {"file": "builtin:art/knight.png", "columns": 6, "rows": 4, "scale": 0.6})");
    CAPTURE(mask);
    const Scene scene = stageOf(
        fmt::format(
            R"({{"id": "half", "visible": false, "transform": {{"rotation": 12, "scale": [1.4, 0.9]}}, {}}},)",
            mask) +
        wash(kByHalf));
    const Image truth = viewOf(scene, 20, View::Picture);
    const Image mesh = viewOf(scene, 20, View::Mesh);
    REQUIRE(sumOf(truth) > 1e5);
    CHECK(relativeDifference(truth, mesh) < 0.05);
    CHECK(differenceOf(truth, mesh).most < 150);
}

TEST_CASE("a loop of masks, an unknown mask and too long a chain are clear errors") {
    CHECK_THROWS_WITH(stageOf(wash(kByHalf) + "," + leftHalf(R"("mask": {"layer": "wash"})")),
                      mentions(R"(a loop of masks: "wash" -> "half" -> "wash")"));
    CHECK_THROWS_WITH(stageOf(leftHalf(kByHalf)), mentions("a loop of masks"));
    CHECK_THROWS_WITH(stageOf(R"({"effect": "group", "id": "half"},)" +
                              wash(R"("parent": "half", "mask": {"layer": "half"})")),
                      mentions("a loop of masks"));
    CHECK_THROWS_WITH(stageOf(leftHalf(R"("mask": {"layer": "hlaf"})")), mentions("did you mean \"half\""));
    std::string chain = R"({"effect": "shape", "id": "m0"})";
    for (int i = 1; i <= 9; ++i)
        chain += fmt::format(R"(, {{"effect": "shape", "id": "m{}", "mask": {{"layer": "m{}"}}}})", i, i - 1);
    CHECK_THROWS_WITH(stageOf(chain), mentions("limit of 8 levels of masks"));
}

TEST_CASE("an isolated group fades as one picture") {
    const Scene scene = stageOf(R"({"effect": "group", "id": "g", "opacity": 0.5, "isolate": true},
        {"effect": "shape", "parent": "g", "params": {"mode": "paint", "shape": "disc", "position": [54, 32], "radius": 24, "color": "red"}},
        {"effect": "shape", "parent": "g", "params": {"mode": "paint", "shape": "disc", "position": [74, 32], "radius": 24, "color": "blue"}})");
    const Image picture = pictureOf(scene);
    CHECK(picture.at(64, 32) == picture.at(90, 32));
    CHECK(picture.at(64, 32).b == Approx(128).margin(1));
}

TEST_CASE("a layer that is not visible still triggers, and neither shows nor keeps an instance alive") {
    const Scene scene = stageOf(
        R"({"effect": "bolt", "id": "b", "visible": false, "params": {"interval": 0, "life": 9, "to": [64, 32]}},
        {"effect": "shape", "on": {"layer": "b"}, "end": 0.1, "params": {"shape": "disc", "radius": 5}})");
    Instance instance(std::make_shared<Prototype>(scene), PlayMode::Once, 0);
    CHECK(instance.takeStrikes().size() == 1);
    CHECK(instance.bounds().high.x - instance.bounds().low.x == Approx(18));
    CHECK(sumOf(pictureOf(scene, 10)) == 0);
    instance.advance(2);
    CHECK(instance.faded());
}

TEST_CASE("a mask holds through a stop, a solo, a filter's margin and a crowd") {
    const Scene scene = stageOf(leftHalf() + "," + wash(kByHalf));
    Rig solo(scene);
    solo.player.setScene(scene, {.solos = {"wash"}});
    CHECK(isAbout(sidesOf(solo.show(0).picture()), {255, 0}));
    CHECK(isAbout(sidesOf(pictureOf(stageOf(leftHalf() + "," + wash(kByHalf),
                                            {{"filters", R"(["builtin:filters/blur.fs"])"}}))),
                  {255, 0}));

    Player stopped(scene);
    stopped.stopAt(1);
    stopped.seek(60);
    CHECK(stopped.frame().layers[0].opacity == 1);

    // Each is a quarter of the view wide, and must be cut by its own mask alone.
    requireGl();
    Player player(scene);
    FrameMerger merger;
    merger.begin({128, 64});
    const std::array origins{0.0f, 64.0f};
    for (const float& x : origins) merger.add({&player.frame(), {{0.5f, 0}, {0, 1}, {x, 0}}, &x});
    Surface surface({128, 64}, {128, 64});
    renderWhole(merger.finish(), surface);
    const Image crowd = surface.picture().read();
    for (const int x : {16, 80}) CHECK(crowd.at(x, 32).r == 255);
    CHECK(crowd.at(112, 32).r == 0);
}

}  // namespace
}  // namespace arclight::test
