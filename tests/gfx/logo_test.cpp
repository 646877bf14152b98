#include "gfx/image/picture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/shaders.hpp"

namespace arclight::test {
namespace {

constexpr const char* kDiscLogo =
    R"(<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 8">
    <circle cx="6" cy="4" r="3" fill="#fff"/></svg>)";

TextureDataPtr artIn(std::string_view file) {
    return loadPicture(file, false, limits::kPictureBytes).art;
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
    REQUIRE(run({"ffmpeg", "-i", name, "-pix_fmt", "rgba", "b.png"}, folder).status == 0);

    const std::string file = folder.read(name);
    // ffmpeg and libtiff each round 16 bits to 8 in their own way.
    CHECK(differenceOf(std::get<Image>(artIn(file)->texels()),
                       std::get<Image>(artIn(folder.read("b.png"))->texels()))
              .most <= (name == "deep.tif" ? 2 : 1));
    CHECK_THROWS_WITH(artIn(file.substr(0, file.size() / 2)), mentions("damaged, or cut short"));
    CHECK_THROWS_WITH(loadPicture(file, false, 100), mentions("limit"));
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
