// Cleaned pixel art, its outline, and palettes from files.
#include <set>

#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "effects/player/framing.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr Rgba8 kInk{0x2a, 0x16, 0x50, 255};
constexpr std::array<glm::ivec2, 8> kAround{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

Rgba8 pixelOrEmpty(const Image& picture, glm::ivec2 at) {
    return picture.contains(at) && picture.at(at).a > 0 ? picture.at(at) : Rgba8(0);
}

/// Counts the solid pixels for which `holds(pixel, its neighbours)`. The four at its sides come first.
template <class Holds>
int countSolid(const Image& picture, Holds holds) {
    int count = 0;
    for (int i = 0; i < picture.size.x * picture.size.y; ++i) {
        const glm::ivec2 at(i % picture.size.x, i / picture.size.x);
        std::array<Rgba8, 8> around{};
        std::ranges::transform(kAround, around.begin(),
                               [&](glm::ivec2 step) { return pixelOrEmpty(picture, at + step); });
        if (picture.at(at).a > 0 && holds(picture.at(at), std::span(around))) ++count;
    }
    return count;
}

int gapsInOutline(const Image& picture) {
    return countSolid(picture, [](Rgba8 own, auto around) {
        return own != kInk && std::ranges::count(around.first(4), Rgba8(0)) > 0;
    });
}

/// A speck is a lone colour among others. A lone pixel inside an outline of its own is a small shard.
int specksIn(const Image& picture) {
    return countSolid(picture, [](Rgba8 own, auto around) {
        const auto coloured = [](Rgba8 other) { return other != kInk && other.a > 0; };
        return std::ranges::count(around, own) == 0 && std::ranges::any_of(around, coloured);
    });
}

/// How many separate pieces the solid pixels make. Corners join them.
int piecesOf(Image picture) {
    int pieces = 0;
    for (int i = 0; i < picture.size.x * picture.size.y; ++i) {
        std::vector<glm::ivec2> open{{i % picture.size.x, i / picture.size.x}};
        if (picture.at(open.back()).a > 0) ++pieces;
        while (!open.empty()) {
            const glm::ivec2 at = open.back();
            open.pop_back();
            if (pixelOrEmpty(picture, at).a == 0) continue;
            picture.at(at).a = 0;
            for (const glm::ivec2 step : kAround) open.push_back(at + step);
        }
    }
    return pieces;
}

TEST_CASE("toon-zap at 64 px in six colours has a closed outline of one colour, and no specks") {
    const std::string seed = GENERATE("3", "11", "12", "13");
    const Exporter out("");
    out.folder.write("preset.json", writePreset(openBuiltInPreset("toon-zap").scene));
    const Command six{"--seed",   seed,        "--alpha",
                      "straight", "--palette", "#2a1650,#fffdf0,#ffd21e,#ff8c1a,#ff5f1e,#7a3a38"};
    const std::vector<Image> frames = out.sequence(six + Command{"--pixel-outline", "#2a1650"}, "64x36");
    std::set<std::array<int, 4>> colors;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        CAPTURE(seed, i);
        CHECK(gapsInOutline(frames[i]) == 0);
        CHECK(specksIn(frames[i]) == 0);
        CHECK(countSolid(frames[i],
                         [](Rgba8, auto around) { return std::ranges::count(around, Rgba8(0)) == 8; }) == 0);
        for (const Rgba8 pixel : frames[i].pixels) colors.insert({pixel.r, pixel.g, pixel.b, pixel.a});
    }
    CHECK((colors.size() >= 5 && colors.size() <= 7));

    const Image plain = out.sequence(six + Command{"--hard-edges"}, "64x36").at(2);
    CHECK(gapsInOutline(plain) > 50);
    CHECK(specksIn(plain) > 10);
}

TEST_CASE("a stroke that is far thinner than a pixel stays in one piece, and thin") {
    const std::string to = GENERATE("[610, 170]", "[600, 340]", "[90, 350]", "[380, 345]");
    const Exporter out(
        fmt::format(R"({{"effect": "bolt", "params": {{"from": [30, 20], "to": {}, "stroke": "toon",
        "thickness": 3, "outline": 0, "glow": 0, "sway": 30, "spacing": 45, "interval": 0, "fade_power": 0}}}})",
                    to),
        R"("canvas": [640, 360], "post": {"bloom": 0},)");
    for (const char* seed : {"1", "2", "3"}) {
        CAPTURE(to, seed);
        out.render("a.png", {"--seed", seed, "--alpha", "straight", "--pixel-cleanup"}, "64x36");
        const Image picture = loadImage(out.folder / "a.png");
        CHECK(piecesOf(picture) == 1);
        CHECK(countSolid(picture, [](Rgba8, auto) { return true; }) > 28);
        CHECK(countSolid(picture,
                         [](Rgba8, auto around) { return std::ranges::count(around, Rgba8(0)) < 3; }) == 0);
    }
    out.render("a.png", {"--alpha", "straight", "--hard-edges", "--alpha-cutoff", "0.5"}, "64x36");
    CHECK(piecesOf(loadImage(out.folder / "a.png")) != 1);
}

TEST_CASE("an outline is one pixel thick, closes at the frame's edge, and goes on across a tile") {
    const Exporter out(R"({"effect": "shape", "params": {"shape": "disc", "mode": "paint", "color": "#fff",
                           "position": [20, 90], "radius": 60, "softness": 0}})",
                       R"("canvas": [320, 180],)");
    const auto drawn = [&](const Command& flags) {
        out.render("a.png", flags + Command{"--alpha", "straight"}, "32x18");
        return loadImage(out.folder / "a.png");
    };
    const Image bare = drawn({"--pixel-cleanup"});
    const Image outlined = drawn({"--pixel-outline", "#2a1650"});
    CHECK(gapsInOutline(outlined) == 0);
    for (int i = 0; i < 32 * 18; ++i) {
        const glm::ivec2 at(i % 32, i / 32);
        const bool beside = std::ranges::any_of(std::span(kAround).first(4), [&](glm::ivec2 step) {
            return pixelOrEmpty(bare, at + step).a > 0;
        });
        if (at.x > 0) REQUIRE(outlined.at(at) == (bare.at(at).a == 0 && beside ? kInk : bare.at(at)));
    }
    const Image tiled = drawn({"--pixel-outline", "#2a1650", "--tile", "x"});
    CHECK((tiled.at(0, 9) == Rgba8(255) && tiled.at(31, 9) == Rgba8(255)));
}

TEST_CASE("the scene's hue turns its own palette and outline, and not a palette's file") {
    const Folder folder;
    const OutputSettings settings =
        outputSettingsOf(oneLayer("bolt", "", "",
                                  {{"hue", "120"},
                                   {"export.palette", "#f00"},
                                   {"export.pixel_outline", "#0f0"},
                                   {"export.palette_image", folder.write("a.hex", "ff00ff")}}));
    CHECK(settings.palette == std::vector<Color>{{0, 1, 0}, {1, 0, 1}});
    CHECK(settings.pixelOutline == Color(0, 0, 1));
}

std::vector<Color> paletteIn(const std::string& name, const std::string& text) {
    const Folder folder;
    return outputSettingsOf(oneLayer("bolt", "", "", {{"export.palette_image", folder.write(name, text)}}))
        .palette;
}

TEST_CASE("a palette loads from .gpl and .hex files, as programs and people write them") {
    const auto [name, text] = GENERATE(table<std::string, std::string>(
        {{"a.gpl",
          "GIMP Palette\nName: Two (of 3\nColumns: 2\n#\n255   0  51\tRed (ish\n  0 102 255\tIndex 1\n"},
         {"a.GPL",
          "\xef\xbb\xbfGIMP Palette\r\n#Colors: 2\r\n\r\n255\t0\t51\tff0033\r\n0\t102\t255\r\n255 0 51 "
          "again"},
         {"a.gpl",
          "GIMP Palette\nChannels: RGBA\n#\n0 0 0 0 Transparent\n255 0 51 255 Red\n0 102 255 255 Blue\n"},
         {"a.hex", "ff0033\n0066FF"},
         {"a.hex", "\xef\xbb\xbf#ff0033 \r\n\r\n#0066ff\r\n"}}));
    CAPTURE(text);
    CHECK(paletteIn(name, text) == std::vector{Color(255, 0, 51) / 255.0f, Color(0, 102, 255) / 255.0f});
}

TEST_CASE("a palette's file that cannot be read says why") {
    CHECK_THROWS_WITH(paletteIn("a.gpl", "GIMP Palette\n300 0 0 Hot\n"), mentions("300 0 0 Hot"));
    CHECK_THROWS_WITH(paletteIn("a.gpl", "GIMP Palette\nName: Empty\n"), mentions("no opaque colour"));
    CHECK_THROWS_WITH(paletteIn("a.hex", "ff003380\n"), mentions("six hex digits"));
    CHECK_THROWS_WITH(paletteIn("a.hex", std::string("\xff\xfe"
                                                     "f\0f\0",
                                                     6)),
                      mentions("UTF-8"));
    std::string many;
    for (int i = 0; i < 257; ++i) many += fmt::format("{:06x}\n", i);
    CHECK_THROWS_WITH(paletteIn("a.hex", many), mentions("256 colours"));
}

}  // namespace
}  // namespace arclight::test
