#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr glm::ivec2 kSize{64, 64};
constexpr float kDarkness = 230.0f / 255;

/// Noise that is opaque from row `top` to `bottom`, half so for two rows more, and clear elsewhere.
Image band(int top, int bottom) {
    Image image = noiseImage(kSize, static_cast<std::uint64_t>(top));
    for (int y = 0; y < kSize.y; ++y) {
        for (int x = 0; x < kSize.x; ++x) {
            if (y < top || y >= bottom) image.at(x, y).a = y >= top && y < bottom + 2 ? 128 : 0;
        }
    }
    return image;
}

struct TestScene {
    Folder folder;
    Image sky = band(0, 64);
    Image background = band(10, 40);
    Image foreground = band(24, 60);
    Image overlay = band(50, 54);
    Image shape = noiseImage({32, 32}, 9);

    TestScene() {
        for (Rgba8& texel : shape.pixels) texel = {0, 0, 0, texel.r};
        for (const auto& [name, image] : {std::pair("s.png", sky),
                                          {"b.png", background},
                                          {"f.png", foreground},
                                          {"o.png", overlay},
                                          {"l.png", shape}}) {
            saveImage(folder / name, image);
        }
    }

    [[nodiscard]] Scene with(std::string_view lights, const char* color = "classic") const {
        Scene scene = oneLayer(
            "lantern",
            fmt::format(
                R"("sky": "s.png", "background": "b.png", "foreground": "f.png", "overlay": "o.png", "lights": [{}])",
                lights),
            "", {{"canvas", "[64, 64]"}, {"post.color", color}});
        scene.folder = folder.path;
        return scene;
    }

    /// Of a light of radius 16 at `centre`.
    [[nodiscard]] float alphaAt(glm::ivec2 pixel, glm::ivec2 centre) const {
        const glm::ivec2 texel = pixel - centre + 16;
        return texel == glm::clamp(texel, 0, 31) ? static_cast<float>(shape.at(texel.x, texel.y).a) / 255 : 0;
    }

    /// The picture when `lit` gives the foreground's factor at each pixel.
    [[nodiscard]] Image expected(const std::function<float(glm::ivec2)>& lit) const {
        Image image(kSize);
        for (int y = 0; y < kSize.y; ++y) {
            for (int x = 0; x < kSize.x; ++x) {
                glm::vec3 color(0);
                for (const auto& [on, factor] : {std::pair(&sky, 1.0f),
                                                 {&background, 1 - kDarkness},
                                                 {&foreground, lit({x, y})},
                                                 {&overlay, 1.0f}}) {
                    const glm::vec4 texel = on->at(x, y);
                    color = glm::mix(color, glm::vec3(texel) * factor, texel.a / 255);
                }
                image.at(x, y) = Rgba8(glm::min(color + 0.5f, 255.0f), 255);
            }
        }
        return image;
    }
};

std::string lightAt(glm::ivec2 centre, std::string_view more = "") {
    return fmt::format(R"({{"position": [{}, {}], "radius": 16, "image": "l.png" {}}})", centre.x, centre.y,
                       more);
}

TEST_CASE("pixels match the formula, and only the foreground reacts to lights") {
    const TestScene art;
    const std::array<glm::ivec2, 3> centres{{{20, 20}, {30, 34}, {40, 46}}};
    const Scene scene =
        art.with(fmt::format("{},{},{}", lightAt(centres[0]), lightAt(centres[1]), lightAt(centres[2])),
                 GENERATE("classic", "linear"));
    const Image expected = art.expected([&](glm::ivec2 pixel) {
        float unlit = 1;
        for (const glm::ivec2 centre : centres) unlit *= 1 - art.alphaAt(pixel, centre);
        return 1 - kDarkness * unlit;
    });
    CHECK(differenceOf(pictureOf(scene), expected).most <= 2);
}

TEST_CASE("a light may add past the art, or subtract down to black") {
    const TestScene art;
    const glm::ivec2 centre(30, 34);
    const auto [mode, sign] = GENERATE(table<std::string, float>({{"add", 1.0f}, {"subtract", -1.0f}}));
    const Image expected = art.expected([&, sign = sign](glm::ivec2 pixel) {
        return std::max(1 - kDarkness + sign * art.alphaAt(pixel, centre), 0.0f);
    });
    CHECK(differenceOf(pictureOf(art.with(lightAt(centre, fmt::format(R"(, "mode": "{}")", mode)))), expected)
              .most <= 2);
}

Scene whiteWall(const Folder& folder, int count, std::string_view more = "") {
    saveImage(folder / "wall.png", Image({1, 1}, Rgba8(255)));
    std::vector<std::string> lights;
    lights.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        lights.push_back(fmt::format(R"({{"position": [{}, {}], "radius": 8 {}}})", 10 + i % 60 * 20,
                                     10 + i / 60 * 20, more));
    }
    Scene scene = oneLayer(
        "lantern", fmt::format(R"("sky": "", "background": "", "overlay": "", "foreground": "wall.png",
        "lights": [{}])",
                               fmt::join(lights, ",")));
    scene.folder = folder.path;
    return scene;
}

TEST_CASE("any number of lights all shine, in as many draw calls as one") {
    const Folder folder;
    pictureOf(whiteWall(folder, 1));
    const std::size_t drawCalls = Rig::stats().drawCalls;
    const int count = GENERATE(15, 16, 17, 300, 1000);
    const Image picture = pictureOf(whiteWall(folder, count));
    CHECK(Rig::stats().drawCalls == drawCalls);
    for (int i = 0; i <= count; ++i)
        REQUIRE((picture.at(10 + i % 60 * 20, 10 + i / 60 * 20).r > 240) == (i < count));
}

TEST_CASE("lights are coloured, flicker only when asked, and are limited to 10,000") {
    const Folder folder;
    const Rgba8 red = pictureOf(whiteWall(folder, 1, R"(, "color": "#f00")")).at(10, 10);
    CHECK((red.r > 240 && red.g == 25));
    CHECK(pictureOf(whiteWall(folder, 1), 0) == pictureOf(whiteWall(folder, 1), 9));
    const Scene guttering = whiteWall(folder, 1, R"(, "flicker": 1)");
    CHECK(pictureOf(guttering, 0) != pictureOf(guttering, 9));
    CHECK(Player(whiteWall(folder, 10'000)).frame().layers[0].list.sprites().size() == 10'002);
    CHECK_THROWS_WITH(whiteWall(folder, 10'001), mentions("10000"));
}

TEST_CASE("a missing or damaged image is named with its parameter") {
    const TestScene art;
    art.folder.write("l.png", art.folder.read("l.png").substr(0, 60));
    CHECK_THAT(Player(art.with(lightAt({0, 0}))).faults().at(0).note().text(),
               mentions("params.lights.0.image") && mentions("damaged"));
    std::filesystem::remove(art.folder.path / "b.png");
    CHECK_THAT(Player(art.with("")).faults().at(0).note().text(),
               mentions("params.background") && mentions("No such file"));
}

}  // namespace
}  // namespace arclight::test
