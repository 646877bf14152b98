#include <glad/gl.h>

#include <limits>

#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "assets/embedded.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr glm::ivec2 kSmall{320, 180};

TEST_CASE("a trail's half-life is right within 2%, and it ends in exact black") {
    const Tick halfLife = GENERATE(3, 17, 300);
    Rig rig(oneLayer("bolt", R"("interval": 0)", fmt::format(R"("trail": {})", secondsAt(halfLife)),
                     {{"post.bloom", "0"}}),
            {160, 90});
    const double born = sumOf(rig.show(0).light());
    for (Tick tick = 1; tick <= 3 * halfLife; ++tick) {
        rig.show(tick);
        if (tick % halfLife > 1 || tick < halfLife) continue;
        const double measured = -static_cast<double>(tick) / std::log2(sumOf(rig.light()) / born);
        CHECK(measured == Approx(halfLife).epsilon(0.02));
    }
    CHECK(sumOf(rig.show(12 * halfLife - 1).light()) > 0);
    CHECK(sumOf(rig.show(12 * halfLife).light()) == 0);
}

TEST_CASE("a long trail keeps all the light of a strike on every tick") {
    const auto lightAt = [](Tick tick) {
        const Scene scene =
            oneLayer("bolt", R"("interval": "1/60", "sway": 0, "spacing": 999)", R"("trail": 5)");
        return sumOf(Rig(scene, {160, 90}).show(tick).light());
    };
    const double weights = (1 - std::exp2(-901 / 300.0)) / (1 - std::exp2(-1 / 300.0));
    CHECK(lightAt(900) == Approx(lightAt(0) * weights).epsilon(0.005));
}

TEST_CASE("passes share their targets, and those that are no longer used are freed") {
    requireGl();
    gl::Device device;
    TargetPool pool(device);
    const gl::Target* first = pool.acquire({{64, 64}}).get();
    const Lease held = pool.acquire({{64, 64}});
    CHECK((held.get() == first && pool.acquire({{64, 64}}) != held));
    for (int side = 1000; side < 1040; ++side) {
        pool.beginFrame();
        pool.acquire({{side, side}});
    }
    CHECK(pool.size() < 16);
    CHECK_THROWS_WITH(pool.acquire({{16384, 16384}, gl::Format::Rgba32F}), mentions("4 GiB"));
}

TEST_CASE("seeking matches playing within 2/255") {
    const std::string blend = GENERATE("add", "max", "isolated");
    const std::vector<Override> changes{{"layers.0.blend", blend}, {"layers.0.trail", "0.25"}};
    const Scene scene = openBuiltInPreset("default", changes).scene;
    Rig played(scene, kSmall);
    for (Tick tick = 0; tick <= 260; ++tick) {
        played.show(tick);
        if (tick % 65 != 0) continue;
        CAPTURE(blend, tick);
        CHECK(sumOf(played.light()) > 0);
        CHECK(differenceOf(played.picture(), pictureOf(scene, tick, kSmall)).most <= 2);
    }
    CHECK(differenceOf(played.show(70).picture(), pictureOf(scene, 70, kSmall)).most <= 2);
}

TEST_CASE("a trail's buffer holds what its living strikes would draw") {
    Rig rig(oneLayer("branch", R"("interval": 0.2)", R"("trail": 0.2)"), kSmall);
    const Image buffered = rig.show(100).picture();
    REQUIRE(Rig::renderer().render(rig.player.geometry(), rig.surface));
    CHECK(differenceOf(buffered, rig.picture()).most <= 2);
}

TEST_CASE("an edit reshapes a bolt that is already in the trail") {
    Rig rig(oneLayer("bolt", "", R"("trail": 0.3)"), kSmall);
    const Image before = rig.show(10).picture();
    const Scene edited = oneLayer("bolt", R"("sway": 200)", R"("trail": 0.3)");
    rig.player.setScene(edited);
    CHECK(rig.show(10).picture() == pictureOf(edited, 10, kSmall));
    CHECK(rig.picture() != before);
}

TEST_CASE("displays of 30, 60 and 144 Hz show the same picture at 1 s") {
    const Scene scene = openBuiltInPreset("default").scene;
    const int hertz = GENERATE(30, 60, 144);
    Rig rig(scene, kSmall);
    for (int i = 0; i < hertz; ++i) {
        rig.player.advance(1.0 / hertz);
        renderWhole(rig.player.frame(), rig.surface);
    }
    CHECK(rig.player.tick() == 60);
    CHECK(differenceOf(rig.picture(), pictureOf(scene, 60, kSmall)).most <= 2);
}

TEST_CASE("10,000 bright bolts on one spot leave no black, and the picture recovers") {
    Rig rig(
        oneLayer("bolt",
                 R"("interval": 0, "from": [630, 360], "to": [650, 360], "intensity": 100, "thickness": 8)",
                 R"("trail": 0.05)"),
        {160, 90});
    for (int i = 0; i < 10'000; ++i) rig.player.click({650, 360});
    const Image flash = rig.show(1).picture();
    CHECK(Rig::stats().segments >= 10'000);
    CHECK(flash.at(80, 45) == Rgba8(255));
    for (int x = 60; x < 100; ++x) CHECK(flash.at(x, 45).b > 100);
    for (Tick tick = 2; tick <= 40; ++tick) rig.show(tick);
    CHECK(sumOf(rig.picture()) == 0);
}

TEST_CASE("infinity and NaN in a buffer go no further") {
    requireGl();
    Toolkit tools;
    gl::Target poisoned({16, 16});
    tools.device.bindAhead(poisoned);
    // Raw halves, as llvmpipe would saturate anything drawn: one pixel of infinity and one of NaN.
    const std::array<std::uint16_t, 8> halves{0x7c00, 0x7c00, 0x7c00, 0, 0x7e00, 0x7e00, 0x7e00, 0};
    poisoned.texture().bind(0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 7, 8, 2, 1, GL_RGBA, GL_HALF_FLOAT, halves.data());
    REQUIRE_FALSE(std::isfinite(sumOf(readHdr(poisoned))));

    gl::Target copy({16, 16});
    copyLight(tools.device, poisoned, copy);
    CHECK(std::isfinite(sumOf(readHdr(copy))));

    CHECK(std::isfinite(
        sumOf(readHdr(*Pyramid({&poisoned}, BlurMix().addBloom(8, 1), {}, tools).collapse().blurred))));
}

/// Halves a picture with those weights each way, the first of which is for the texel before a pixel's own
/// two.
HdrImage halved(const HdrImage& source, const std::array<float, 4>& weights) {
    HdrImage half((source.size + 1) / 2, glm::vec4(0));
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            for (std::size_t i = 0; i < 16; ++i) {
                const glm::ivec2 texel = 2 * glm::ivec2(x, y) - 1 + glm::ivec2(i % 4, i / 4);
                half.at(x, y) +=
                    weights[i % 4] * weights[i / 4] * source.at(glm::clamp(texel, {0, 0}, source.size - 1));
            }
        }
    }
    return half;
}

TEST_CASE("a blur's level is the same to its edges, however many levels are skipped on the way to it") {
    requireGl();
    Toolkit tools;
    const glm::ivec2 size = GENERATE(glm::ivec2(360, 90), glm::ivec2(67, 133), glm::ivec2(18, 6));
    gl::Target light(size);
    tools.device.fillBlack(light, 0);
    const programs::CopyPaint white{.source = {&tools.device.textures.textureFor(nullptr)}, .opacity = 1};
    for (const glm::ivec2 corner : {glm::ivec2(0), size / 2, size - 3})
        tools.device.run({light, Blend::Opaque, Rect{corner, corner + 3}}, white);

    HdrImage expected = halved(readHdr(light), {0, 0.5f, 0.5f, 0});
    for (std::size_t level = 1; level <= 6; ++level) {
        expected = halved(expected, {0.125f, 0.375f, 0.375f, 0.125f});
        BlurMix mix;
        mix.weights[level] = glm::vec3(1);
        const HdrImage drawn = readHdr(*Pyramid({&light}, mix, {}, tools).collapse().blurred);
        REQUIRE(drawn.size == expected.size);
        const float peak = std::ranges::max(expected.pixels, {}, [](glm::vec4 pixel) { return pixel.r; }).r;
        for (std::size_t i = 0; i < drawn.pixels.size(); ++i)
            REQUIRE(drawn.pixels[i].r == Approx(expected.pixels[i].r).margin(0.01f * peak));
    }
}

TEST_CASE("540p and 2160p scaled down have the same look") {
    const Scene scene = openBuiltInPreset("default").scene;
    const Image small = pictureOf(scene, 4, {960, 540});
    const Image large = shrunk(pictureOf(scene, 4, {3840, 2160}), 4);
    CHECK(differenceOf(small, large).mean < 1);
    CHECK(sumOf(small) == Approx(sumOf(large)).epsilon(0.05));
}

TEST_CASE("another aspect ratio is letterboxed") {
    const Scene scene = oneLayer("bolt", R"("from": [640, -50], "to": [640, 800])");
    const Image square = pictureOf(scene, 0, {320, 320});
    const Image plain = pictureOf(scene, 0, kSmall);
    CHECK(sumOf(square) == sumOf(plain));
    CHECK(square.at(160, 70 + 90) == plain.at(160, 90));
    CHECK(square.at(160, 69) == Rgba8(0, 0, 0, 255));
}

TEST_CASE("bloom spreads light, and 0 turns it off") {
    const auto farFromBolt = [](const char* bloom) {
        return pictureOf(oneLayer("bolt", R"("sway": 0)", "", {{"post.bloom", bloom}}), 0, kSmall)
            .at(160, 70)
            .b;
    };
    CHECK(farFromBolt("0") == 0);
    CHECK(farFromBolt("0.5") > 4);
    CHECK(farFromBolt("2") > farFromBolt("0.5"));
}

TEST_CASE("each view shows its own buffer") {
    Rig rig(sceneFrom(R"({"layers": [{"effect": "lantern", "params": {"lights": [{"position": [200, 100]}]}},
        {"effect": "bolt", "params": {"sway": 0}},
        {"effect": "bolt", "trail": 1, "params": {"sway": 0, "from": [0, 602], "to": [1280, 602]}}]})"),
            kSmall);
    const auto seen = [&](View view) {
        renderWhole(rig.player.frame(), rig.surface, view);
        return rig.picture();
    };
    const Image light = seen(View::Light);
    const Image trails = seen(View::Trails);
    const Image mask = seen(View::LightMask);
    const Image bloom = seen(View::Bloom);
    CHECK((light.at(160, 90).b > 200 && light.at(160, 70).b == 0));
    CHECK((trails.at(160, 150).b > 200 && trails.at(160, 90).b == 0));
    CHECK((mask.at(50, 25).b > 250 && mask.at(160, 90).b == 25));
    CHECK((bloom.at(160, 70).b > 0 && bloom.at(160, 90).b < 200));
}

TEST_CASE("unlit art comes out as it went in") {
    const std::string mode = GENERATE("linear", "classic");
    const Folder folder;
    const Image art = noiseImage({33, 21}, 1);
    saveImage(folder / "art.png", art);
    const Scene scene = oneLayer("image", R"("position": [16.5, 10.5])", "",
                                 {{"canvas", "[33, 21]"},
                                  {"post.color", mode},
                                  {"post.exposure", "3"},
                                  {"layers.0.params.file", folder / "art.png"}});
    CHECK(differenceOf(pictureOf(scene), art).most == 0);
}

TEST_CASE("art hides the light beneath it, and light adds to art") {
    const Folder folder;
    saveImage(folder / "wall.png", Image({8, 8}, {40, 50, 60, 255}));
    Scene scene = sceneFrom(R"({"post": {"bloom": 0}, "layers": [{"effect": "bolt", "params": {"sway": 0}},
                                {"effect": "image", "params": {"file": "wall.png", "scale": 20}}]})");
    scene.folder = folder.path;
    CHECK(pictureOf(scene, 0, kSmall).at(160, 90) == Rgba8(40, 50, 60, 255));
    std::swap(scene.layers[0], scene.layers[1]);
    CHECK(pictureOf(scene, 0, kSmall).at(160, 90).b > 200);
}

TEST_CASE("a trail ends with no pop at any intensity, and does not come back with the next strike") {
    const int intensity = GENERATE(1, 10, 100);
    const Tick halfLife = GENERATE(1, 30);
    CAPTURE(intensity, halfLife);
    const Scene scene =
        oneLayer("bolt", fmt::format(R"("interval": 0, "thickness": 16, "intensity": {})", intensity),
                 fmt::format(R"("trail": {})", secondsAt(halfLife)), {{"post.bloom", "0"}});
    Rig rig(scene, {160, 90});
    const Image black({160, 90}, {0, 0, 0, 255});
    CHECK(differenceOf(rig.show(8 * halfLife).picture(), black).most > 30);
    CHECK(differenceOf(rig.show(12 * halfLife - 1).picture(), black).most <= 2);

    rig.player.seek(12 * halfLife - 2);
    rig.player.click({100, 0});
    CHECK(rig.show(12 * halfLife - 1).picture().at(147, 45).b <= 2);
}

TEST_CASE("an opaque picture fades to what is beneath it") {
    const Folder folder;
    saveImage(folder / "base.png", Image({8, 8}, {200, 100, 0, 255}));
    saveImage(folder / "top.png", Image({8, 8}, {0, 100, 200, 255}));
    Scene scene =
        sceneFrom(R"({"canvas": [8, 8], "layers": [{"effect": "image", "params": {"file": "base.png"}},
                                {"effect": "image", "params": {"file": "top.png", "mode": "opaque"}}]})");
    scene.folder = folder.path;
    for (const int quarters : {0, 1, 4}) {
        scene.layers[1].settings.opacity = static_cast<float>(quarters) / 4;
        CHECK(pictureOf(scene).at(4, 4) == Rgba8(200 - 50 * quarters, 100, 50 * quarters, 255));
    }
}

TEST_CASE("passes are timed on a driver with no timestamps") {
    Rig rig(oneLayer("bolt"), kSmall);
    const auto stamp = std::exchange(glQueryCounter, [](GLuint, GLenum) { FAIL_CHECK("a timestamp"); });
    gl::PassTimer timer;
    renderWhole(rig.player.frame(), rig.surface, View::Picture, &timer);
    glFinish();
    CHECK(timer.times()[static_cast<std::size_t>(gl::Stage::Compose)] > 0);
    glQueryCounter = stamp;
}

TEST_CASE("NaN is dropped where the compiler makes isnan false") {
    requireGl();
    gl::Device device;
    const std::string common(findEmbedded(embeddedShaders(), "common.glsl").value_or(""));
    // Such a compiler need not let clamp drop it either.
    device.programs.rebuildFrom(
        {{"common.glsl", "#define isnan(x) bvec3(false)\n#define clamp(x, low, high) (x)\n" + common}});
    gl::Target poisoned({1, 1});
    device.bindAhead(poisoned);
    const std::array<std::uint16_t, 4> halves{0x7e00, 0xfe00, 0x3c00, 0};
    poisoned.texture().bind(0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_HALF_FLOAT, halves.data());
    gl::Target copy({1, 1});
    copyLight(device, poisoned, copy);
    CHECK(sumOf(readHdr(copy)) == 1);
}

}  // namespace
}  // namespace arclight::test
