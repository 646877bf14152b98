#include "gfx/image/codec.hpp"

#include "gfx/base/error.hpp"
#include "gfx/image/png_writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

/// Smooth, so that JPEG keeps it, and of an odd width.
Image ramp() {
    Image image({37, 16});
    for (int y = 0; y < 16; ++y) {
        for (int x = 0; x < 37; ++x) image.at(x, y) = Rgba8(x * 6, y * 15, 120, 255);
    }
    return image;
}

TEST_CASE("images that another program wrote give the pixels that it reads from them") {
    const auto [name, layout, tolerance] =
        GENERATE(table<std::string, std::string, int>({{"rgb.png", "rgb24", 0},
                                                       {"rgba.png", "rgba", 0},
                                                       {"grey.png", "gray", 0},
                                                       {"grey-alpha.png", "ya8", 0},
                                                       {"palette.png", "pal8", 0},
                                                       {"mono.png", "monob", 0},
                                                       {"deep.png", "rgba64be", 2},
                                                       {"a.bmp", "bgr24", 0},
                                                       {"a.tga", "bgra", 0},
                                                       {"a.jpg", "yuvj444p", 3}}));
    CAPTURE(name);
    const Folder folder;
    saveImage(folder / "source.png", ramp());
    REQUIRE(run({"ffmpeg", "-i", "source.png", "-pix_fmt", layout, name}, folder).status == 0);
    REQUIRE(run({"ffmpeg", "-i", name, "-pix_fmt", "rgba", "expected.png"}, folder).status == 0);
    CHECK(differenceOf(loadImage(folder / name), loadImage(folder / "expected.png")).most <= tolerance);
}

TEST_CASE("a PNG survives encoding, and a damaged one is refused") {
    const Image image = noiseImage({5, 3}, 2);
    const std::string bytes = encodePng(image);
    CHECK(decodeImage(bytes) == image);
    CHECK_THROWS_AS(decodeImage(bytes.substr(0, bytes.size() / 2)), InputError);
    CHECK_THROWS_WITH(decodeImage(bytes.substr(0, 20)), mentions("damaged"));
    CHECK_THROWS_WITH(decodeImage(encodePng(Image({16385, 1}))), mentions("16384"));
}

TEST_CASE("a JPEG whose Huffman table has too many codes is refused, wherever the table stands") {
    const Folder folder;
    saveImage(folder / "source.png", ramp());
    REQUIRE(run({"ffmpeg", "-i", "source.png", "a.jpg"}, folder).status == 0);
    const std::string jpeg = folder.read("a.jpg");
    const std::string table = std::string("\xff\xc4\x10\x03\x13") + std::string(16 + 16 * 255, '\xff');

    for (const std::size_t place : {std::size_t{2}, jpeg.size() - 2})
        CHECK_THROWS_WITH(decodeImage(std::string(jpeg).insert(place, table)), "it is damaged, or cut short");
    // Phones put a whole video after the picture's end.
    CHECK(decodeImage(jpeg + table) == decodeImage(jpeg));
}

TEST_CASE("an export's PNG keeps every pixel, passes a strict reader, and is no larger than a plain one") {
    // Bands of noise, upright stripes, level stripes, a ramp, blocks and nothing.
    Image bands = noiseImage({67, 60}, 4);
    for (int y = 10; y < 60; ++y) {
        for (int x = 0; x < 67; ++x) {
            const std::array<Rgba8, 5> band{bands.at(x, 9), bands.at(0, y),
                                            Rgba8(x * y, x * x / 8, y * 3, x + y),
                                            bands.at(x / 8, y / 4 % 10), Rgba8(0)};
            bands.at(x, y) = band.at(static_cast<std::size_t>(y / 10 - 1));
        }
    }
    const glm::ivec2 size =
        GENERATE(glm::ivec2(67, 60), glm::ivec2(1, 1), glm::ivec2(1, 9), glm::ivec2(9, 1));
    const Image image = part(bands, {0, 0}, size);
    const std::string bytes = encodePngQuickly(image);
    CHECK(decodeImage(bytes) == image);
    CHECK(bytes.size() <= encodePng(image).size() * 11 / 10);

    const Folder folder;
    folder.write("a.png", bytes);
    REQUIRE(run({"ffmpeg", "-xerror", "-err_detect", "crccheck+explode", "-i", "a.png", "b.png"}, folder)
                .status == 0);
    CHECK(loadImage(folder / "b.png") == image);
}

}  // namespace
}  // namespace arclight::test
