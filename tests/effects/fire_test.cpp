// Flames, smoke with relief, shards, and the built-in shaders of noise.
#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/meshes.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

Scene emitting(const std::string& params) {
    return sceneFrom(fmt::format(
        R"({{"canvas": [200, 200], "post": {{"dither": false}}, "layers": [{{"effect": "particles",
        "params": {{"gravity": [0, 0], "speed": 0, "life": 1, "life_jitter": 0, "size_jitter": 0, {}}}}}]}})",
        params));
}

TEST_CASE("flames cool through yellow and red to soot, and never pile up to white or salmon") {
    const View view = GENERATE(View::Picture, View::Mesh);
    const Scene scene =
        emitting(R"("particle": "flame", "size": 70, "count": 300, "emitter": "circle", "radius": 8)");
    const auto rootAt = [&](Tick tick) {
        const Image picture = viewOf(scene, tick, view);
        const auto isPale = [](Rgba8 pixel) {
            return pixel.b > 215 || (pixel.r > 200 && pixel.b > 100 && pixel.g < pixel.b + 50);
        };
        CHECK(std::ranges::count_if(picture.pixels, isPale) == 0);
        return glm::ivec3(picture.at(100, 95));
    };
    const glm::ivec3 young = rootAt(6);
    const glm::ivec3 grown = rootAt(38);
    const glm::ivec3 old = rootAt(54);
    CHECK((young.r > 240 && young.g > 200));
    CHECK((grown.r > 100 && grown.g < grown.r / 2));
    CHECK(old.r < 60);
}

TEST_CASE("a flame tapers to a tip, which points up or the way that it moves") {
    const auto litIn = [](const Image& picture, glm::ivec2 corner, glm::ivec2 size) {
        return sumOf(part(picture, corner, size));
    };
    const std::string flame = R"("particle": "flame", "mode": "paint", "size": 70, "count": 1)";
    const Image upright = pictureOf(emitting(flame), 8);
    CHECK(litIn(upright, {0, 90}, {200, 10}) > 2 * litIn(upright, {0, 40}, {200, 10}));
    CHECK(litIn(upright, {0, 40}, {200, 10}) > 0);
    Scene leftwards = emitting(flame + R"(, "align": true, "pull": 0.01, "pull_to": [0, 100])");
    CHECK(litIn(pictureOf(leftwards, 8), {40, 0}, {10, 200}) > 0);
}

TEST_CASE("smoke with relief is lit from one side, whatever its jitter") {
    for (const int side : {0, 180}) {
        const Image picture = pictureOf(emitting(fmt::format(
            R"("particle": "smoke", "mode": "paint", "color": "white", "size": 160, "count": 9, "relief": 1, "lit_from": {})",
            side)));
        const double rightOverLeft =
            sumOf(part(picture, {100, 0}, {100, 200})) / sumOf(part(picture, {0, 0}, {100, 200}));
        CHECK((side == 0 ? rightOverLeft : 1 / rightOverLeft) > 1.4);
    }
}

TEST_CASE("shards are hard, and they and lit smoke are the same as a mesh") {
    const Scene shard =
        emitting(R"("particle": "shard", "mode": "paint", "color": "white", "size": 96, "count": 1)");
    const Image picture = pictureOf(shard);
    const auto within = [&](int low, int high) {
        return std::ranges::count_if(picture.pixels,
                                     [&](Rgba8 pixel) { return pixel.r >= low && pixel.r <= high; });
    };
    CHECK(within(175, 255) > 3 * within(8, 174));
    for (const Scene& scene :
         {shard, emitting(R"("particle": "smoke", "mode": "paint", "size": 160, "count": 3, "relief": 0.7)")})
        CHECK(relativeDifference(viewOf(scene, 0, View::Picture), viewOf(scene, 0, View::Mesh)) < 0.03);
}

Scene filtered(const std::string& filter) {
    return sceneFrom(fmt::format(
        R"({{"canvas": [96, 96], "post": {{"dither": false, "bloom": 0}}, "layers": [{{"effect": "shape", "filters": [{}],
        "params": {{"shape": "star", "radius": 46, "depth": 0.3, "mode": "paint", "color": "#c04040"}}}}]}})",
        filter));
}

TEST_CASE("the noise layer and each filter that moves close a loop with no jump") {
    const Scene scene = GENERATE(
        sceneFrom(R"({"canvas": [96, 96], "post": {"dither": false}, "layers": [{"effect": "shader",
            "params": {"file": "builtin:shaders/noise.fs", "values": {"size": 30, "speed": 37}}}]})"),
        filtered(R"({"file": "builtin:filters/displace.fs", "values": {"size": 30, "speed": 37}})"),
        filtered(
            R"({"file": "builtin:filters/erode.fs", "values": {"size": 30, "evolve": 0.9, "softness": 0.3}})"),
        filtered(R"({"file": "builtin:filters/hue.fs", "values": {"speed": 0.4}})"),
        filtered(R"("builtin:filters/grain.fs")"));
    Rig rig(scene);
    rig.player.setScene(scene, {.loop = {0, 70}});
    const auto change = [&](Tick from, Tick to) {
        const Image first = rig.show(from).picture();
        return differenceOf(first, rig.show(to).picture()).mean;
    };
    CHECK(change(0, 35) > 0.5);
    CHECK(change(5, 75) == 0);
    double greatest = 0;
    for (Tick tick = 0; tick < 69; tick += 4) greatest = std::max(greatest, change(tick, tick + 1));
    CHECK(change(69, 70) < 1.3 * greatest);
}

TEST_CASE("erosion runs from whole to nothing, and a hue turns as a colour picker's does") {
    const auto with = [](const char* name, const char* values) {
        return pictureOf(
            filtered(fmt::format(R"({{"file": "builtin:filters/{}.fs", "values": {{{}}}}})", name, values)));
    };
    const Image whole = pictureOf(filtered(""));
    CHECK(differenceOf(with("erode", R"("amount": 0, "edge": 0.2)"), whole).most <= 1);
    CHECK(sumOf(with("erode", R"("amount": 1, "edge": 0.2)")) == 0);
    CHECK(differenceOf(with("hue", R"("shift": 0)"), whole).most <= 1);
    CHECK(glm::distance(glm::vec3(with("hue", R"("shift": 120)").at(48, 48)), glm::vec3(0x40, 0xc0, 0x40)) <
          2);
}

}  // namespace
}  // namespace arclight::test
