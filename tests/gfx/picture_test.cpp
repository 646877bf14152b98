#include "gfx/image/picture.hpp"

#include "gfx/base/limits.hpp"
#include "gfx/image/codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/tagged_pictures.hpp"

namespace arclight::test {
namespace {

using namespace std::string_literals;

Picture pictureFrom(const std::string& file, bool data = false) {
    return loadPicture(file, data, limits::kPictureBytes, pictureLibraries());
}

Image pixelsFrom(const std::string& file, bool data = false) {
    return std::get<Image>(pictureFrom(file, data).art->texels());
}

/// As ffmpeg writes it under that name.
std::string converted(const Image& image, const std::string& name, Command options = {}) {
    const Folder folder;
    saveImage(folder / "source.png", image);
    options.insert(options.begin(), {"ffmpeg", "-loop", "1", "-i", "source.png", "-frames:v", "1"});
    options.push_back(name);
    REQUIRE(run(options, folder).status == 0);
    return folder.read(name);
}

TEST_CASE("a photograph is upright in every orientation") {
    // By Exif's table: where the stored picture's top left and top right corners belong.
    const auto [tag, first, last] = GENERATE(table<int, glm::ivec2, glm::ivec2>({{1, {0, 0}, {23, 0}},
                                                                                 {2, {23, 0}, {0, 0}},
                                                                                 {3, {23, 15}, {0, 15}},
                                                                                 {4, {0, 15}, {23, 15}},
                                                                                 {5, {0, 0}, {0, 23}},
                                                                                 {6, {15, 0}, {15, 23}},
                                                                                 {7, {15, 23}, {15, 0}},
                                                                                 {8, {0, 23}, {0, 0}}}));
    CAPTURE(tag);
    const Image noise = noiseImage({24, 16}, 1);
    const std::string png = encodePng(noise);
    for (const std::string& file :
         {withJpegMarker(converted(noise, "a.jpg"), 1, "Exif\0\0"s + exifWith(tag)),
          withPngChunk(png, "eXIf", exifWith(tag)), withPngChunk(png, "eXIf", exifWith(tag), true)}) {
        const Image stored = decodeImage(file);
        const Image upright = pixelsFrom(file);
        REQUIRE(upright.size == (tag < 5 ? glm::ivec2(24, 16) : glm::ivec2(16, 24)));
        CHECK(upright.at(first) == stored.at(0, 0));
        CHECK(upright.at(last) == stored.at(23, 0));
    }
}

TEST_CASE("a TGA that is stored from the right is not mirrored") {
    const Image noise = noiseImage({4, 2}, 1);
    std::string tga = converted(noise, "a.tga");
    CHECK(pixelsFrom(tga) == noise);
    tga[17] |= 0x10;
    CHECK(pixelsFrom(tga).at(3, 0) == noise.at(0, 0));
}

TEST_CASE("a colour profile is applied, but not to data, and sRGB's own changes nothing") {
    const Image green({8, 8}, {60, 160, 60, 255});
    const std::string png = withPngProfile(encodePng(green), iccProfile(true));
    const std::string jpeg =
        withJpegMarker(converted(green, "a.jpg", {"-q:v", "1"}), 2, "ICC_PROFILE\0\1\1"s + iccProfile(true));
    // Display P3's (60, 160, 60), by the matrix between its primaries and sRGB's.
    const Image expected({8, 8}, {0, 163, 40, 255});
    CHECK(differenceOf(pixelsFrom(png), expected).most <= 1);
    CHECK(differenceOf(pixelsFrom(jpeg), expected).most <= 4);
    CHECK(pictureFrom(png).warnings.empty());
    CHECK(pixelsFrom(png, true) == green);

    const Image noise = noiseImage({16, 16}, 2);
    CHECK(pixelsFrom(withPngProfile(encodePng(noise), iccProfile(false))) == noise);
}

TEST_CASE("a PNG's gAMA, cHRM and cICP are applied, in the standard's order, but not to data") {
    const Image green({8, 8}, {60, 160, 60, 255});
    const std::string png = encodePng(green);
    const std::string linear = withPngChunk(png, "gAMA", bigEndian({100000}, 4));
    const std::string p3 = bigEndian({31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000}, 4);
    // By sRGB's curve, and by the matrix from Display P3's primaries.
    const Rgba8 fromLinear(133, 208, 133, 255);
    const Rgba8 fromP3(0, 163, 40, 255);
    for (int i = 0;
         const auto& [file, expected] : std::vector<std::pair<std::string, Rgba8>>{
             {linear, fromLinear},
             {withPngChunk(png, "cHRM", p3), fromP3},
             {withPngChunk(png, "cICP", "\x01\x08\0\1"s), fromLinear},
             {withPngChunk(linear, "cICP", "\x0c\x0d\0\1"s), fromP3},
             {withPngProfile(linear, iccProfile(true)), fromP3},
             {withPngChunk(withPngProfile(png, iccProfile(true)), "cICP", "\x01\x0d\0\1"s), green.at(0, 0)},
             {withPngChunk(linear, "sRGB", "\0"s), green.at(0, 0)},
             {withPngChunk(png, "cICP", "\x01\x0d\0\0"s), Rgba8(51, 168, 51, 255)}}) {
        CAPTURE(i++);
        CHECK(differenceOf(pixelsFrom(file), Image({8, 8}, expected)).most <= 1);
        CHECK(pictureFrom(file).warnings.empty());
        CHECK(pixelsFrom(file, true) == green);
    }

    // Many programs write this gamma when they mean sRGB.
    const Image noise = noiseImage({16, 16}, 2);
    CHECK(pixelsFrom(withPngChunk(encodePng(noise), "gAMA", bigEndian({45455}, 4))) == noise);
    CHECK_THROWS_WITH(pictureFrom(withPngChunk(png, "cICP", "\x01\x09\0\1"s)), mentions("cICP"));
}

TEST_CASE("an HDR PNG is tone-mapped") {
    // BT.2408's levels for an 18% grey card, for paper white, and the most that each signal holds.
    const auto [code, card, paper] = GENERATE(table<int, int, int>({{16, 97, 148}, {18, 97, 191}}));
    const auto shown = [transfer = code](int level) {
        const std::string png = encodePng(Image({1, 1}, Rgba8(level, level, level, 255)));
        return int{pixelsFrom(withPngChunk(png, "cICP", bigEndian({9, transfer, 0, 1}, 1))).at(0, 0).g};
    };
    CHECK(shown(card) == Approx(100).margin(3));  // 26 of 203 cd/m², by sRGB's curve.
    CHECK(shown(paper) > 220);
    CHECK(shown(255) > shown(paper) + 10);
}

TEST_CASE("a camera's Adobe RGB tag is applied, unless an editor has since marked it as sRGB") {
    const std::string jpeg = converted(Image({8, 8}, {100, 160, 60, 255}), "a.jpg", {"-q:v", "1"});
    // By a gamma of 563/256, and the matrix from Adobe RGB's primaries.
    CHECK(differenceOf(pixelsFrom(withJpegMarker(jpeg, 1, "Exif\0\0"s + adobeRgbExif())),
                       Image({8, 8}, {52, 161, 48, 255}))
              .most <= 4);
    CHECK(pixelsFrom(withJpegMarker(jpeg, 1, "Exif\0\0"s + adobeRgbExif(1))) == decodeImage(jpeg));
}

TEST_CASE("a CMYK JPEG is converted by its profile, whichever way it stores its inks") {
    for (const std::string& jpeg : {cyanJpeg(true), cyanJpeg(true, true), cyanJpeg(false)}) {
        const std::string profiled = withJpegMarker(jpeg, 2, "ICC_PROFILE\0\1\1"s + tableProfile(true));
        CHECK(differenceOf(pixelsFrom(profiled), Image({8, 8}, kPrintedCyan)).most <= 4);
        CHECK(pictureFrom(profiled).warnings.empty());
        CHECK(differenceOf(pixelsFrom(jpeg), Image({8, 8}, {0, 255, 255, 255})).most <= 1);
    }
}

TEST_CASE("a BMP's or a GIF's profile is applied, and one for other channels is not") {
    const Image green({8, 8}, {60, 160, 60, 255});
    const std::string profile = iccProfile(true);
    const auto word = [](std::size_t number) {
        return std::string{static_cast<char>(number), static_cast<char>(number >> 8U), 0, 0};
    };
    std::string bmp = converted(green, "a.bmp", {"-pix_fmt", "bgr24"});
    bmp.insert(54, 84, '\0').replace(10, 8, word(138) + word(124)).replace(70, 4, "DEBM");
    bmp.replace(126, 8, word(bmp.size() - 14) + word(profile.size())) += profile;

    // One pixel, after an extension that holds the profile in blocks.
    std::string gif = "GIF89a\1\0\1\0\x80\0\0\x3c\xa0\x3c\0\0\0!\xff\x0bICCRGBG1012"s;
    for (std::size_t i = 0; i < profile.size(); i += 255)
        gif += static_cast<char>(profile.substr(i, 255).size()) + profile.substr(i, 255);
    gif += "\0,\0\0\0\0\1\0\1\0\0\2\2\x44\1\0;"s;
    for (const std::string& file : {bmp, gif})
        CHECK(differenceOf(part(pixelsFrom(file), {0, 0}, {1, 1}), Image({1, 1}, {0, 163, 40, 255})).most <=
              1);

    const std::string jpeg = converted(green, "a.jpg");
    for (const std::string& other : {linearGreyProfile(), tableProfile(true)})
        CHECK(pixelsFrom(withJpegMarker(jpeg, 2, "ICC_PROFILE\0\1\1"s + other)) == decodeImage(jpeg));
}

TEST_CASE("pixels that are not square are stretched, with no fringe") {
    Image dot({4, 4}, {0, 255, 0, 0});
    dot.at(1, 1) = {255, 0, 0, 255};
    const std::string tall = withPngChunk(encodePng(dot), "pHYs", "\0\0\0\2\0\0\0\1\1"s);
    REQUIRE(pixelsFrom(tall).size == glm::ivec2(4, 8));
    CHECK(pixelsFrom(tall).at(1, 2) == Rgba8(191, 0, 0, 191));
    CHECK(pixelsFrom(tall, true) == dot);
    // By the standard, what ffmpeg writes for wide pixels means tall ones.
    CHECK_THAT(pictureFrom(converted(dot, "a.jpg", {"-vf", "setsar=2"})).warnings.at(0), mentions("square"));
}

TEST_CASE("what is not applied is named in a warning") {
    const Image noise = noiseImage({8, 8}, 1);
    const auto warningOf = [](const std::string& file) { return pictureFrom(file).warnings.at(0); };
    CHECK_THAT(warningOf(converted(noise, "a.gif", {"-frames:v", "2"})), mentions("first frame"));
    CHECK_THAT(warningOf(converted(noise, "a.apng", {"-frames:v", "2"})), mentions("first frame"));
    CHECK_THAT(warningOf(withJpegMarker(converted(noise, "a.jpg"), 2, "ICC_PROFILE\0\1\1rubbish"s)),
               mentions("profile"));
    for (const char* name : {"a.png", "a.gif", "a.jpg", "a.bmp", "a.tga"})
        CHECK(pictureFrom(converted(noise, name)).warnings.empty());
}

TEST_CASE("a picture that is cut short is refused in every format") {
    for (const char* name : {"a.png", "a.gif", "a.jpg", "a.bmp", "a.tga"}) {
        CAPTURE(name);
        const std::string file = converted(noiseImage({64, 64}, 1), name);
        CHECK_THROWS_WITH(pictureFrom(file.substr(0, file.size() * 2 / 3)), mentions("cut short"));
        CHECK(pixelsFrom(converted(Image({1, 1}, Rgba8(255)), name)).size == glm::ivec2(1));
    }
}

TEST_CASE("only a damaged picture is called damaged") {
    const std::string jpeg = converted(noiseImage({8, 8}, 1), "a.jpg");
    const std::string arithmetic = std::string(jpeg).replace(jpeg.find("\xff\xc0"), 2, "\xff\xc9");
    for (const auto& [file, cause] : std::vector<std::pair<std::string, std::string>>{
             {"\0\0\0\x18"s + "ftypheic", "HEIC"},
             {"8BPS\0\1"s, "Photoshop"},
             {"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"},
             {"Some words", "it is not a PNG"},
             {"", "empty"},
             {arithmetic, "arithmetic"}})
        CHECK_THROWS_WITH(pictureFrom(file), mentions(cause) && !mentions("damaged"));
    CHECK_THROWS_WITH(pictureFrom(jpeg.substr(0, 100)), mentions("damaged"));
}

TEST_CASE("a kind of file that is not read is refused with the true reason") {
    std::string bmp = converted(noiseImage({8, 8}, 1), "a.bmp", {"-pix_fmt", "pal8"});
    bmp[30] = 1;  // Run lengths.
    CHECK_THROWS_WITH(pictureFrom(bmp), mentions("RLE") && !mentions("damaged"));
    CHECK_THROWS_WITH(loadPicture(encodePng(Image({8, 8})), false, 255, pictureLibraries()),
                      mentions("limit"));
}

}  // namespace
}  // namespace arclight::test
