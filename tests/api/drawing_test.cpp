#include <glad/gl.h>

#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "tests/api/host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr const char* kNoBloom = R"("post": {"bloom": 0, "dither": false})";

TEST_CASE("over black, a game's picture of every preset is the one that arclight render gives") {
    Host host({480, 180});
    const Folder folder;
    for (const std::string& name : builtInPresetNames()) {
        CAPTURE(name);
        Scene scene = openBuiltInPreset(name).scene;
        scene.exporting = {};  // A game has no use for that block.
        const glm::vec2 canvas = scene.settings.canvas;
        const glm::ivec2 size(canvas * 180.0f / canvas.y);
        REQUIRE(arclight({"render", folder.write("a.json", writePreset(scene)), "--time", "0.3", "--size",
                          fmt::format("{}x{}", size.x, size.y), "-o", "a.png"},
                         folder)
                    .status == 0);
        const Image expected = loadImage(folder / "a.png");
        REQUIRE(sumOf(expected) > 0);

        const InstancePtr instance = play(name);
        ok(arclight_advance(instance.get(), 0.3));
        host.show();
        glViewport(0, 0, size.x, size.y);
        CHECK(differenceOf(part(host.draw({instance.get()}).picture(), {0, 0}, size), expected).most <= 2);
    }
}

TEST_CASE("over a game's frame, light looks as it does over art, and unlit pixels are unchanged") {
    const std::string color = GENERATE("linear", "classic");
    const Folder folder;
    const Image level = noiseImage({320, 180}, 1);
    saveImage(folder / "level.png", level);
    const std::string json =
        fmt::format(R"({{"canvas": [320, 180], "post": {{"bloom": 0, "color": "{}"}}, "layers": [
        {{"effect": "image", "guide": true, "params": {{"file": "{}"}}}},
        {{"effect": "bolt", "params": {{"from": [20, 40], "to": [300, 50], "sway": 9}}}}]}})",
                    color, "level.png");
    const std::string file = folder.write("a.json", json);

    const InstancePtr instance = play(file);
    const Image picture = Host().show(level).draw({instance.get()}).picture();
    CHECK(differenceOf(picture, pictureOf(openPreset(file).scene)).most <= 2);
    CHECK(differenceOf(picture, level).most > 200);
    CHECK(part(picture, {0, 90}, {320, 90}) == part(level, {0, 90}, {320, 90}));
}

TEST_CASE("in HDR the light is added as it is, either way up") {
    const std::string json = presetOf("bolt", R"("to": [300, 20])", "", kNoBloom);
    const InstancePtr instance = play(json);
    Host host({320, 180}, gl::Format::Rgba16F);
    const HdrImage drawn =
        readHdr(host.draw({instance.get()}, nullptr, ARCLIGHT_HDR | ARCLIGHT_TOP_ROW_FIRST).frame());
    const HdrImage light = Rig(sceneFrom(json)).show(0).light();
    float peak = 0;
    float worst = 0;
    for (std::size_t i = 0; i < light.pixels.size(); ++i) {
        peak = std::max(peak, drawn.pixels[i].b);
        worst = std::max(worst, std::abs(drawn.pixels[i].b - std::max(light.pixels[i].b, 0.0f)));
    }
    CHECK(peak > 2);
    CHECK(worst < 0.01f);
}

TEST_CASE("a trail stays where it is in the world while the camera pans") {
    const std::string json = presetOf("bolt", R"("interval": 0.1, "sway": 30)", R"("trail": 0.3)", kNoBloom);
    const InstancePtr still = play(json);
    const InstancePtr panned = play(json);
    Host fixed;
    Host panning;
    arclight_transform camera{1, 0, 0, 1, 0, 0};
    for (int frame = 0; frame < 30; ++frame) {
        for (arclight_instance* each : {still.get(), panned.get()}) {
            ok(arclight_advance(each, secondsAt(1)));
            ok(arclight_set_point(each, "layers.0.params.to", 300, static_cast<float>(frame) * 5));
        }
        camera.tx -= frame < 20 ? 2 : 0;
        camera.ty += frame < 20 ? 1 : 0;
        fixed.show().draw({still.get()});
        panning.show().draw({panned.get()}, &camera);
    }
    const Image seen = part(fixed.picture(), {40, 0}, {280, 160});
    CHECK(sumOf(seen) > 0);
    CHECK(differenceOf(part(panning.picture(), {0, 20}, {280, 160}), seen).most <= 2);
}

TEST_CASE("a zoomed camera scales the picture, and a mirrored one turns it over") {
    const std::string name = GENERATE("default", "sunrise", "thunderstorm");
    CAPTURE(name);
    const InstancePtr instance = play(name);
    ok(arclight_advance(instance.get(), 0.3));
    // These lie on the screen.
    for (const auto& [path, off] :
         {std::pair("post.dither", "false"), {"post.haze", "0"}, {"post.haze_rise", "1"}})
        ok(arclight_set(instance.get(), path, off));
    Host host;
    const Image upright = host.draw({instance.get()}).picture();
    const arclight_transform zoomed{0.25f, 0, 0, 0.25f, 0, 0};
    CHECK(host.show().draw({instance.get()}, &zoomed).picture() == upright);
    const arclight_transform mirror{0.25f, 0, 0, -0.25f, 0, 180};
    CHECK(differenceOf(upsideDown(host.show().draw({instance.get()}, &mirror).picture()), upright).mean < 1);
}

TEST_CASE("bloom and cast light do not depend on the world's unit") {
    const InstancePtr instance = play("thunderstorm");
    ok(arclight_advance(instance.get(), 0.3));
    Host host;
    const Image inPixels = host.draw({instance.get()}).picture();
    const arclight_transform placement{0.01f, 0, 0, 0.01f, 0, 0};
    const arclight_transform camera{25, 0, 0, 25, 0, 0};
    ok(arclight_place(instance.get(), &placement));
    CHECK(differenceOf(host.show().draw({instance.get()}, &camera).picture(), inPixels).most <= 2);
}

TEST_CASE("100 instances take the textures, shaders and draw calls of one") {
    const PresetPtr preset = load(R"({"canvas": [32, 18], "post": {"bloom": 0}, "layers": [
        {"effect": "image", "params": {"file": "builtin:art/emblem.png", "scale": 0.01}},
        {"effect": "branch", "trail": 0.1, "params": {"thickness": 0.5}},
        {"effect": "smooth", "params": {"thickness": 0.5}},
        {"effect": "flare", "params": {"size": 6}}]})");
    const auto costOf = [&](unsigned count) {
        std::vector<InstancePtr> owned;
        std::vector<arclight_instance*> instances;
        for (unsigned i = 0; i < count; ++i) {
            instances.push_back(owned.emplace_back(play(preset, ARCLIGHT_ENDLESS, i)).get());
            const glm::vec2 corner(i % 10 * 32, i / 10 * 18);
            const arclight_transform placement{1, 0, 0, 1, corner.x, corner.y};
            ok(arclight_place(instances.back(), &placement));
            ok(arclight_advance(instances.back(), 0.1 + i * 0.002));
        }
        Host host;
        Host::calls = {};
        const arclight_transform camera{1, 0, 0, 1, 0, 0};
        const Image lastCell = part(host.draw(instances, &camera).picture(), {288, 162}, {32, 18});
        CHECK((differenceOf(lastCell, Image({32, 18}, {0, 0, 0, 255})).most > 100) == (count == 100));
        Host::calls.vertices = 0;
        return Host::calls;
    };
    const GlCalls one = costOf(1);
    CHECK((one.draws > 0 && one.textures > 0 && one.programs > 0));
    CHECK(costOf(100) == one);
}

TEST_CASE("instances at different times and opacities add up to their own pictures") {
    const PresetPtr preset = load(presetOf("bolt", R"("interval": 0.2)", R"("trail": 0.2)", kNoBloom));
    const InstancePtr early = play(preset);
    const InstancePtr late = play(preset, ARCLIGHT_ENDLESS, 1);
    const InstancePtr other = play(presetOf("arc", "", "", kNoBloom));
    ok(arclight_advance(late.get(), 1.1));
    ok(arclight_set_number(late.get(), "layers.0.opacity", 0.25));
    Host host({320, 180}, gl::Format::Rgba16F);
    const auto light = [&](const std::vector<arclight_instance*>& instances) {
        return sumOf(readHdr(host.show().draw(instances, nullptr, ARCLIGHT_HDR).frame()));
    };
    CHECK(light({early.get(), other.get(), late.get()}) ==
          Approx(light({early.get()}) + light({other.get()}) + light({late.get()})).epsilon(0.005));
}

/// Clear, but for an opaque column from the top down to the middle.
Image wallAt(int left) {
    Image walls({320, 180});
    for (int i = 0; i < 8 * 90; ++i) walls.at(left + i % 8, i / 8) = {9, 9, 9, 255};
    return walls;
}

TEST_CASE("a game's textures are art and occluders as they change, and it gets the light field back") {
    Host host;
    const InstancePtr level = play(presetOf("lantern", R"("lighting": "radiance", "lights": [], "sky": "",
        "background": "", "foreground": "", "overlay": "", "darkness": 1, "spill": 0)",
                                            "", kNoBloom));
    const InstancePtr bolt =
        play(presetOf("bolt", R"("from": [40, 20], "to": [40, 60], "sway": 0)", R"("casts_light": true)"));
    const std::vector instances{level.get(), bolt.get()};
    const gl::Texture walls({320, 180}, gl::Format::Rgba8);
    upload(walls, upsideDown(wallAt(100)));
    ok(arclight_set_texture(host.renderer(), level.get(), "layers.0.params.occluders", walls.id(), 0));

    const auto lightBehind = [&](int x, unsigned flags) {
        unsigned texture = 0;
        ok(arclight_light_field(host.renderer(), instances.data(), 2, nullptr, flags, &texture));
        HdrImage field({320, 180});
        glBindTexture(GL_TEXTURE_2D, texture);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, field.pixels.data());
        return field.at(x, flags == 0 ? 179 - 40 : 40).b;
    };
    const float shadow = lightBehind(130, 0);
    upload(walls, upsideDown(wallAt(200)));
    const float open = lightBehind(130, 0);
    CHECK(shadow < open / 50);
    CHECK(lightBehind(130, ARCLIGHT_TOP_ROW_FIRST) == open);

    const gl::Texture art({1, 1}, gl::Format::Rgba8);
    ok(arclight_set_texture(host.renderer(), level.get(), "layers.0.params.foreground", art.id(),
                            ARCLIGHT_TOP_ROW_FIRST));
    upload(art, Image({1, 1}, {0, 0, 255, 255}));
    const Image picture = host.show().draw(instances).picture();
    CHECK(picture.at(130, 40).b == Approx(std::min(open, 1.0f) * 255).margin(2));
    CHECK(picture.at(130, 40).r == 0);
    CHECK(picture.at(230, 40).b < 2);

    unsigned none = 1;
    CHECK(arclight_light_field(host.renderer(), &instances[1], 1, nullptr, 0, &none) == ARCLIGHT_BAD_INPUT);
    CHECK(none == 0);
    CHECK(arclight_set_texture(host.renderer(), level.get(), "layers.0.name", art.id(), 0) ==
          ARCLIGHT_BAD_INPUT);
    CHECK_THAT(arclight_error(), mentions("not the path of an image"));
    CHECK(arclight_set_texture(host.renderer(), level.get(), "layers.0.params.sky", 9999, 0) ==
          ARCLIGHT_BAD_INPUT);
}

TEST_CASE("a texture that has been taken back is no longer read") {
    Host host;
    const InstancePtr instance = play(presetOf("bolt"));
    const auto draws = [&] {
        Host::calls = {};
        host.show().draw({instance.get()});
        return Host::calls.draws;
    };
    const std::size_t without = draws();
    const gl::Texture cap({8, 8}, gl::Format::Rgba8);
    ok(arclight_set_texture(host.renderer(), instance.get(), "layers.0.params.cap_image", cap.id(), 0));
    CHECK(draws() > without);
    ok(arclight_set(instance.get(), "layers.0.params.cap_image", ""));
    CHECK(draws() == without);
}

TEST_CASE("a discharge grows around a game's texture") {
    const Host host;
    const gl::Texture walls({320, 180}, gl::Format::Rgba8);
    upload(walls, wallAt(156));
    const InstancePtr instance = play(presetOf(
        "discharge",
        R"("from": [40, 20], "target": "points", "targets": [[280, 20]], "leader_time": 0, "variants": 1)"));
    ok(arclight_set_texture(host.renderer(), instance.get(), "layers.0.params.obstacles", walls.id(),
                            ARCLIGHT_TOP_ROW_FIRST));
    const Line trunk = linesOf(instance).at(0);
    CHECK(trunk.back().x == Approx(280).margin(1));
    CHECK(std::ranges::none_of(trunk,
                               [](glm::vec2 point) { return std::abs(point.x - 160) < 4 && point.y < 90; }));
}

TEST_CASE("a game's draw is never refused for the pixels that it covers") {
    // Their boxes cover the canvas, which is what is counted. They are turned so as to miss it, and draw
    // quickly.
    const std::string json =
        presetOf("particles", R"("count": 20000, "particle": "smoke", "size": 8000, "size_jitter": 0,
        "position": [-3500, -3500], "align": true, "angle_jitter": 0, "direction": 45, "spread": 0)");
    CHECK_THROWS_WITH(pictureOf(sceneFrom(json)), mentions("limit"));
    CHECK(sumOf(Host().show().draw({play(json).get()}).picture()) == 0);
}

}  // namespace
}  // namespace arclight::test
