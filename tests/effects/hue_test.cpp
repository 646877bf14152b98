#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// What a third of a turn does to a picture: red becomes green, green blue, and blue red.
Image withChannelsTurned(Image picture) {
    for (Rgba8& pixel : picture.pixels) pixel = {pixel.b, pixel.r, pixel.g, pixel.a};
    return picture;
}

TEST_CASE("a hue is turned as on a colour picker, and greys stay") {
    CHECK(glm::distance(hueTurned({1, 0, 0}, 60), Color(1, 1, 0)) < 1e-6f);
    CHECK(glm::distance(hueTurned({0.8f, 0.5f, 0.2f}, -180), Color(0.2f, 0.5f, 0.8f)) < 1e-6f);
    CHECK(glm::distance(hueTurned({0.3f, 0.1f, 0.9f}, 720), Color(0.3f, 0.1f, 0.9f)) < 1e-5f);
    for (const float grey : {0.0f, 0.4f, 1.0f}) CHECK(hueTurned(Color(grey), 77) == Color(grey));
}

TEST_CASE(
    "a third of a turn reaches every colour of a preset: inputs, links, keys, ramps, glows and shaders") {
    const std::string name =
        GENERATE("thunder-strike", "fire-wheel", "toon-zap", "sword-slash", "default", "fireball",
                 "charge-orb", "shock-grenade", "welding-sparks", "rainbow-sign");
    CAPTURE(name);
    Scene scene = openBuiltInPreset(name).scene;
    const glm::ivec2 size = scene.settings.canvas / 4;
    const Image plain = pictureOf(scene, tickAt(scene.settings.poster), size);
    scene.settings.hue = 120;
    const Image turned = pictureOf(scene, tickAt(scene.settings.poster), size);
    CHECK(relativeDifference(withChannelsTurned(plain), turned) < relativeDifference(plain, turned) / 8);
}

TEST_CASE("a group's hue adds to the scene's, turns only what is in it, and a link's colour only once") {
    const auto disc = [](int x, const char* rest) {
        return fmt::format(R"({{"effect": "shape", "params": {{"shape": "disc", "mode": "paint", "radius": 8,
                               "position": [{}, 10], "color": "#f00"}}, {}}})",
                           x, rest);
    };
    Scene scene = sceneFrom(fmt::format(
        R"({{"canvas": [80, 20], "layers": [{{"effect": "group", "id": "g", "hue": 120}}, {}, {}, {}, {}]}})",
        disc(10, R"("id": "outside")"), disc(30, R"("id": "inside", "parent": "g")"),
        disc(50, R"("parent": "g", "bind": {"color": {"link": "layers.inside.params.color"}})"),
        disc(70, R"("parent": "g", "keys": {"color": [{"time": 0, "value": "#fff"}]})")));
    Rig rig(scene);
    const auto colors = [&] {
        const Image picture = rig.show(0).picture();
        return std::vector{picture.at(10, 10), picture.at(30, 10), picture.at(50, 10), picture.at(70, 10)};
    };
    const Rgba8 red(255, 0, 0, 255);
    const Rgba8 green(0, 255, 0, 255);
    const Rgba8 blue(0, 0, 255, 255);
    CHECK(colors() == std::vector{red, green, green, Rgba8(255)});
    scene.settings.hue = 120;
    rig.player.setScene(scene);
    CHECK(colors() == std::vector{green, blue, blue, Rgba8(255)});
}

TEST_CASE("a shader's colours are turned, and a picture's are not") {
    const Scene noise =
        oneLayer("shader", R"("file": "builtin:shaders/noise.fs", "values": {"high": "#f80"})", "",
                 {{"canvas", "64x36"}});
    Scene turned = noise;
    turned.settings.hue = 120;
    CHECK(differenceOf(withChannelsTurned(pictureOf(noise)), pictureOf(turned)).most <= 2);
    CHECK(differenceOf(pictureOf(noise), pictureOf(turned)).most > 20);

    const char* art = R"("file": "builtin:art/emblem.png")";
    CHECK(pictureOf(oneLayer("image", art, R"("hue": 90)"), 0, {160, 90}) ==
          pictureOf(oneLayer("image", art), 0, {160, 90}));
}

}  // namespace
}  // namespace arclight::test
