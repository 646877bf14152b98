#include "gfx/image/picture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/shaders.hpp"
#include "tests/support/tagged_pictures.hpp"

namespace arclight::test {
namespace {

constexpr const char* kDiscLogo =
    R"(<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 8">
    <circle cx="6" cy="4" r="3" fill="#fff"/></svg>)";

TextureDataPtr artIn(std::string_view file) {
    return loadPicture(file, false, limits::kPictureBytes, pictureLibraries()).art;
}

/// At 8 bits, whatever its own depth.
Image texelsIn(std::string_view file, bool data = false) {
    const TextureDataPtr art = loadPicture(file, data, limits::kPictureBytes, pictureLibraries()).art;
    Image image(art->size());
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) image.at(x, y) = glm::round(art->texelAt({x, y}) * 255.0f);
    }
    return image;
}

TEST_CASE("WebP and TIFF give the picture that the PNG does, alpha included") {
    const Folder folder;
    Image picture = noiseImage({13, 7}, 1);
    for (Rgba8& pixel : picture.pixels) pixel.a = pixel.r;
    saveImage(folder / "a.png", picture);
    const auto [name, flags] = GENERATE(table<std::string, Command>({{"a.webp", {"-lossless", "1"}},
                                                                     {"a.tif", {"-compression_algo", "lzw"}},
                                                                     {"deep.tif", {"-pix_fmt", "rgba64le"}},
                                                                     {"grey.tif", {"-pix_fmt", "ya8"}}}));
    CAPTURE(name);
    Command command{"ffmpeg", "-i", "a.png"};
    command.insert(command.end(), flags.begin(), flags.end());
    command.push_back(name);
    REQUIRE(run(command, folder).status == 0);
    // A TGA holds the bare pixels. In a PNG, ffmpeg would tag grey ones with a gamma of its own.
    REQUIRE(run({"ffmpeg", "-i", name, "-pix_fmt", "bgra", "b.tga"}, folder).status == 0);

    const std::string file = folder.read(name);
    // ffmpeg rounds 16 bits to 8 in its own way.
    CHECK(differenceOf(texelsIn(file), texelsIn(folder.read("b.tga"))).most <= (name == "deep.tif" ? 2 : 1));
    CHECK_THROWS_WITH(artIn(file.substr(0, file.size() / 2)), mentions("damaged, or cut short"));
    CHECK_THROWS_WITH(loadPicture(file, false, 100, pictureLibraries()), mentions("limit"));
}

TEST_CASE("a TIFF's alpha is the channel that it calls so, at any depth and in any layout") {
    enum Kind { White = 0, Black = 1, Rgb = 2, Inks = 5 };
    enum Extra { Spare, Premultiplied, Straight };
    using Numbers = std::vector<int>;
    const auto [kind, samples, extras, expected] = GENERATE(table<Kind, Numbers, Numbers, glm::ivec4>({
        {Black, {200, 64}, {Straight}, {200, 200, 200, 64}},
        {Black, {200, 64}, {Spare}, {200, 200, 200, 255}},
        {White, {55, 64}, {Straight}, {200, 200, 200, 64}},
        {Rgb, {255, 128, 0, 64}, {Spare}, {255, 128, 0, 255}},
        {Rgb, {255, 128, 0, 9, 64}, {Spare, Straight}, {255, 128, 0, 64}},
        {Rgb, {51, 17, 0, 51}, {Premultiplied}, {255, 85, 0, 51}},
        {Rgb, {255, 128, 0, 64}, {}, {255, 128, 0, 64}},  // As OpenCV has long written it.
        {Inks, {255, 0, 0, 0, 64}, {Straight}, {0, 255, 255, 64}},
    }));
    const int bytes = GENERATE(1, 2);
    const bool planar = GENERATE(false, true);
    const bool tiled = GENERATE(false, true);
    CAPTURE(kind, samples, extras, bytes, planar, tiled);
    std::map<int, Numbers> tags{{256, {18}},
                                {257, {3}},
                                {258, {8 * bytes}},
                                {262, {kind}},
                                {277, {static_cast<int>(samples.size())}},
                                {284, {planar ? 2 : 1}}};
    if (!extras.empty()) tags[338] = extras;
    if (tiled) tags[322] = tags[323] = {16};
    if (!tiled) tags[278] = {2};

    // Two blocks for each plane. Only the picture's last pixel is set.
    std::vector<std::string> blocks;
    for (std::size_t plane = 0; plane < (planar ? samples.size() : 1); ++plane) {
        std::string pixel;
        for (const int sample : planar ? Numbers{samples[plane]} : samples)
            pixel += bigEndian({sample * 257}, bytes);
        blocks.insert(blocks.end(), 2, std::string(pixel.size() * (tiled ? 256 : 36), '\0'));
        blocks.back().replace(pixel.size() * (tiled ? 33 : 17), pixel.size(), pixel);
    }
    const Image picture = texelsIn(tiffOf(tags, blocks), true);
    CHECK(picture.at(17, 2) == Rgba8(expected));
    CHECK(picture.at(16, 2) == picture.at(0, 0));
}

TEST_CASE(
    "a TIFF keeps its 16 bits, is converted by its profile for print, and is refused by its true cause") {
    std::map<int, std::vector<int>> tags{{256, {1}}, {257, {1}}, {258, {16}}, {262, {1}}};
    CHECK(artIn(tiffOf(tags, {bigEndian({300}, 2)}))->texelAt({0, 0}).r == Approx(300 / 65535.0));
    tags[339] = {3};
    CHECK_THROWS_WITH(artIn(tiffOf(tags, {"ab"})), mentions("save it as a PNG") && !mentions("damaged"));

    const std::string profile = tableProfile(true);
    tags = {{256, {1}}, {257, {1}}, {258, {8}},
            {262, {5}}, {277, {4}}, {34675, {profile.begin(), profile.end()}}};
    CHECK(differenceOf(texelsIn(tiffOf(tags, {bigEndian({255, 0, 0, 0}, 1)})), Image({1, 1}, kPrintedCyan))
              .most <= 2);
    tags[259] = {34712};  // JPEG 2000.
    CHECK_THROWS_WITH(artIn(tiffOf(tags, {"abcd"})), mentions("compression") && !mentions("damaged"));
}

TEST_CASE("a TIFF is turned upright") {
    // Two grey pixels side by side, 10 and then 200, to be turned a quarter clockwise.
    std::string file("II*\0\x0a\0\0\0\x0a\xc8\x08\0", 12);
    for (const auto& [tag, value] :
         {std::pair(256, 2), {257, 1}, {258, 8}, {262, 1}, {273, 8}, {274, 6}, {278, 1}, {279, 2}})
        file += std::string{static_cast<char>(tag), 1, 3, 0, 1, 0, 0, 0, static_cast<char>(value), 0, 0, 0};
    const Image picture = std::get<Image>(artIn(file + std::string(4, '\0'))->texels());
    REQUIRE(picture.size == glm::ivec2(1, 2));
    CHECK((picture.at(0, 0).r == 10 && picture.at(0, 1).r == 200));
}

TEST_CASE("an SVG is as sharp as the pixels that show it, and its outline is clean", "[svg]") {
    const ShaderFolder folder;
    folder.write("logo.svg", kDiscLogo);
    const Scene scene = folder.open(R"({"effect": "image", "params": {"file": "logo.svg", "scale": 10}})", "",
                                    {{"canvas", "120, 80"}});
    for (const int zoom : {1, 5}) {
        const Image picture = pictureOf(scene, 0, glm::ivec2(120, 80) * zoom);
        CHECK(picture.at(90 * zoom - 2, 40 * zoom).r == 255);
        CHECK(picture.at(90 * zoom + 1, 40 * zoom).r == 0);
    }

    const std::vector<Polyline> lines = polylinesAt(
        folder.open(
            R"({"effect": "path", "params": {"route": "image", "image": "logo.svg", "scale": 100, "position": [0, 0], "sway": 0}})"),
        30);
    REQUIRE(!lines.empty());
    for (const StrokePoint& point : lines[0].points)
        REQUIRE(glm::length(point.position) == Approx(300).margin(0.5));
}

TEST_CASE("a bad SVG is refused with the reason", "[svg]") {
    CHECK_THROWS_WITH(artIn("<svg><g></svg>"), mentions("the SVG cannot be read"));
    CHECK_THROWS_WITH(artIn(R"(<svg xmlns="http://www.w3.org/2000/svg"/>)"), mentions("give it a viewBox"));
    CHECK_THROWS_WITH(artIn(R"(<svg xmlns="http://www.w3.org/2000/svg" width="99999" height="9"/>)"),
                      mentions("the limit is 16384"));
}

}  // namespace
}  // namespace arclight::test
