#include <fmt/format.h>

#include "app/export/format_rules.hpp"
#include "app/export/frame_renderer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// A disc of radius 10 that goes right at 900 px a second, with no `smooth_time`.
Scene movingDisc(const std::string& mode) {
    return oneLayer(
        "shape",
        fmt::format(R"("shape": "disc", "mode": "{}", "radius": 10, "softness": 0, "intensity": 0.1)", mode),
        R"("keys": {"position": [{"time": 0, "value": [30, 20]}, {"time": 0.3, "value": [300, 20]}]})",
        {{"canvas", "320x40"},
         {"post.bloom", "0"},
         {"post.dither", "false"},
         {"export.alpha", "premultiplied"}});
}

/// One frame of an export to a file of that name.
HdrImage exportedFrame(const Scene& original, const std::string& name, std::int64_t frame) {
    requireGl();
    Notices unheard;
    const Destination destination(name);
    const Scene scene = adapted(original, destination, unheard);
    const FrameClock clock(scene, scene.exporting.fps, isAnimated(scene, destination));
    Player player(scene, clock.playback());
    FrameRenderer frames;
    const gl::Target* drawn = nullptr;
    while (drawn == nullptr)
        drawn = frames.render(Rig::renderer(), player, clock, frame, outputSettingsFor(scene, destination));
    return readHdr(*drawn);
}

/// The first and the last column in which the middle row shows anything.
glm::ivec2 reachOf(const HdrImage& picture) {
    glm::ivec2 reach(picture.size.x, 0);
    for (int x = 0; x < picture.size.x; ++x) {
        if (picture.at(x, 20).a > 0) reach = {std::min(reach.x, x), x};
    }
    return reach;
}

TEST_CASE("a moving disc's smear is as long as its way, and holds the same light") {
    const std::string mode = GENERATE("light", "paint");
    const auto [fps, blur] =
        GENERATE(table<double, double>({{30, 1}, {30, 0.5}, {60, 0.3}, {24, 1}, {12, 0.75}}));
    CAPTURE(mode, fps, blur);
    Scene scene = movingDisc(mode);
    scene.exporting.fps = fps;
    scene.settings.smoothTime = true;
    const HdrImage sharp = exportedFrame(scene, "%d.exr", 1);
    scene.settings.smoothTime = false;
    scene.exporting.motionBlur = blur;
    const HdrImage smear = exportedFrame(scene, "%d.exr", 1);

    CHECK(reachOf(smear).x == reachOf(sharp).x);
    CHECK(reachOf(smear).y - reachOf(sharp).y == Approx(900 * blur / fps).margin(1));
    CHECK(sumOf(smear) == Approx(sumOf(sharp)).epsilon(0.02));
}

TEST_CASE("in 8 bits, blurred paint keeps its coverage, and blurred light its light") {
    const auto total = [](const std::string& mode, double blur) {
        Scene scene = movingDisc(mode);
        scene.exporting.motionBlur = blur;
        double sum = 0;
        for (const glm::vec4 pixel : exportedFrame(scene, "%d.png", 2).pixels)
            // The tone map is undone, which for faint light is 1 - exp(-x).
            sum += mode == "paint" ? pixel.a : -std::log(1 - linearOf(pixel).b);
        return sum;
    };
    for (const char* mode : {"paint", "light"}) CHECK(total(mode, 1) == Approx(total(mode, 0)).epsilon(0.02));
}

TEST_CASE("what stands still is not changed by motion blur, in a first frame or a loop's last") {
    Scene scene =
        oneLayer("flare", "", "", {{"canvas", "160x90"}, {"duration", "0.2"}, {"export.loop", "true"}});
    for (const std::int64_t frame : {0, 5}) {
        scene.exporting.motionBlur = 0;
        const HdrImage sharp = exportedFrame(scene, "%d.png", frame);
        scene.exporting.motionBlur = 1;
        const HdrImage blurred = exportedFrame(scene, "%d.png", frame);
        for (std::size_t i = 0; i < sharp.pixels.size(); ++i)
            REQUIRE(glm::distance(sharp.pixels[i], blurred.pixels[i]) < 2.0f / 255);
        CHECK(sumOf(sharp) > 100);
    }
}

TEST_CASE("a flash that falls while the shutter is closed still shows, and none shows a frame early") {
    const auto lightIn = [](double start, std::int64_t frame) {
        const std::string times = fmt::format(R"("start": {}, "end": {})", start, start + 0.02);
        return sumOf(exportedFrame(
            oneLayer("shape", "", times,
                     {{"canvas", "320x180"}, {"export.fps", "10"}, {"export.motion_blur", "0.25"}}),
            "%d.exr", frame));
    };
    CHECK(lightIn(0.15, 1) == 0);
    CHECK(lightIn(0.15, 2) > lightIn(0.2, 2) / 4);
    CHECK(lightIn(0.2, 1) == 0);
}

TEST_CASE("a long exposure gathers each strike at its brightest, and leaves steady light as it is") {
    const std::string name = GENERATE("a.png", "a.exr");
    const auto stillWith = [&](const char* time, const char* exposure) {
        return exportedFrame(
            sceneFrom(R"({"canvas": [160, 90], "post": {"bloom": 0, "dither": false}, "layers": [
            {"effect": "bolt", "start": 0.1, "params": {"from": [20, 0], "to": [20, 90], "sway": 0, "glow": 0, "life": 0.02}},
            {"effect": "bolt", "start": 0.4, "params": {"from": [60, 0], "to": [60, 90], "sway": 0, "glow": 0, "life": 0.1}},
            {"effect": "bolt", "start": 0.6, "params": {"from": [100, 0], "to": [100, 90], "sway": 0, "glow": 0}},
            {"effect": "shape", "params": {"shape": "disc", "position": [140, 45], "radius": 9, "intensity": 0.2}}]})",
                      {{"export.time", time}, {"export.long_exposure", exposure}}),
            name, 0);
    };
    const HdrImage gathered = stillWith("0", "0.5");
    const HdrImage first = stillWith("0.1", "0");
    CHECK(first.at(20, 45).g > 0.5f);
    CHECK(gathered.at(20, 45).g == Approx(first.at(20, 45).g).epsilon(0.01));
    CHECK(gathered.at(60, 45).g == Approx(first.at(20, 45).g).epsilon(0.01));
    CHECK(gathered.at(100, 45).g == 0);
    CHECK(gathered.at(140, 45).g == Approx(first.at(140, 45).g).epsilon(0.01));
}

}  // namespace
}  // namespace arclight::test
