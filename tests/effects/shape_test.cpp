#include <fmt/format.h>

#include "gfx/base/plane_math.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// White paint in the middle of 200x200.
Image paintedShape(const std::string& params, const std::string& transform = "") {
    return pictureOf(sceneFrom(
        fmt::format(R"({{"canvas": [200, 200], "post": {{"dither": false}}, "layers": [{{"effect": "shape",
        "transform": {{{}}}, "params": {{"mode": "paint", "color": "#fff", {}}}}}]}})",
                    transform, params)));
}

double areaOf(const Image& picture) {
    return sumOf(picture) / sumOf(Image({1, 1}, Rgba8(255)));
}

TEST_CASE("each shape covers the area that its geometry gives") {
    const auto [params, area] = GENERATE(table<const char*, double>(
        {{R"("shape": "disc")", kPi * 6400},
         {R"("shape": "ring", "width": 10)", kPi * 160 * 10},
         {R"("shape": "ring", "width": 0.3)", kPi * 160 * 0.3},
         {R"("shape": "arc", "width": 10, "sweep": 90)", kPi * 40 * 10 + kPi * 25},
         {R"("shape": "line", "width": 10, "angle": 20)", 1600 + kPi * 25},
         {R"("shape": "box", "aspect": 0.5, "angle": 10)", 160 * 80},
         {R"("shape": "box", "hollow": true, "width": 4)", 160 * 4 * 4},
         {R"("shape": "polygon", "points": 6)", 6400 * 3 * std::sin(kPi / 3)},
         {R"("shape": "star", "points": 5, "depth": 0.6)", 5 * 80 * 32 * std::sin(kPi / 5)},
         {R"("shape": "disc", "softness": 20)", kPi * 6400}}));
    CAPTURE(params);
    CHECK(areaOf(paintedShape(fmt::format(R"("radius": 80, {})", params))) == Approx(area).epsilon(0.01));
}

TEST_CASE("an edge takes a pixel or two at any size, or else its softness") {
    const auto greysIn = [](const Image& picture) {
        const std::span row = std::span(picture.pixels).subspan(std::size_t{100} * 200, 100);
        return std::ranges::count_if(row, [](Rgba8 pixel) { return pixel.r > 2 && pixel.r < 253; });
    };
    const Image stretched = paintedShape(R"("shape": "disc", "radius": 0.5)", R"("scale": [141, 100])");
    CHECK((greysIn(stretched) >= 1 && greysIn(stretched) <= 2));
    CHECK(stretched.at(31, 100).r == 255);
    CHECK(static_cast<double>(greysIn(paintedShape(R"("shape": "disc", "radius": 60, "softness": 30)"))) ==
          Approx(28).margin(3));
}

TEST_CASE("erosion eats a shape steadily, until nothing is left") {
    for (const char* shape : {"disc", "ring", "burst"}) {
        double before = 1e9;
        for (const double erosion : {0.0, 0.3, 0.5, 0.7, 0.99}) {
            CAPTURE(shape, erosion);
            const double area = areaOf(
                paintedShape(fmt::format(R"("shape": "{}", "radius": 80, "erosion": {})", shape, erosion)));
            CHECK(area < std::exchange(before, area));
        }
        CHECK(before < 10);
    }
}

TEST_CASE("ramps run outwards or along, and glow reaches as far as it says") {
    const std::string disc = R"("shape": "disc", "radius": 50, "color_ramp": ["#f00", "#00f"])";
    CHECK(paintedShape(disc).at(100, 100).r > 245);
    CHECK(paintedShape(disc).at(147, 100).b > 235);
    CHECK(static_cast<double>(paintedShape(disc + R"(, "ramp": "along")").at(140, 100).b) ==
          Approx(64).margin(2));
    CHECK(static_cast<double>(paintedShape(disc + R"(, "opacity_ramp": [0.5])").at(100, 100).r) ==
          Approx(126).margin(3));
    const Image glowing = paintedShape(disc + R"(, "glow": 3, "glow_size": 30)");
    CHECK((glowing.at(160, 100).b > 10 && glowing.at(181, 100).b == 0));
}

TEST_CASE("as light a shape adds up and blooms, and as paint it hides light") {
    const auto pictureWith = [](const char* mode) {
        return pictureOf(sceneFrom(
            fmt::format(R"({{"canvas": [200, 200], "layers": [{{"effect": "bolt"}}, {{"effect": "shape",
            "params": {{"shape": "box", "radius": 100, "color": "#200000", "mode": "{}"}}}}]}})",
                        mode)));
    };
    CHECK(differenceOf(part(pictureWith("paint"), {5, 5}, {190, 190}), Image({190, 190}, {32, 0, 0, 255}))
              .most <= 1);
    CHECK(sumOf(pictureWith("light")) > sumOf(pictureWith("paint")) * 1.5);
}

}  // namespace
}  // namespace arclight::test
