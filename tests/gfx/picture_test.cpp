#include "gfx/image/picture.hpp"

#include "gfx/draw/limits.hpp"
#include "gfx/image/codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/tagged_pictures.hpp"

namespace arclight::test {
namespace {

using namespace std::string_literals;

Picture pictureFrom(const std::string& file, bool data = false) {
    return loadPicture(file, data, limits::kPictureBytes);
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

TEST_CASE("what is not applied is named in a warning") {
    const Image noise = noiseImage({8, 8}, 1);
    const std::string png = encodePng(noise);
    const auto warningOf = [](const std::string& file) { return pictureFrom(file).warnings.at(0); };
    CHECK_THAT(warningOf(converted(noise, "a.gif", {"-frames:v", "2"})), mentions("first frame"));
    CHECK_THAT(warningOf(converted(noise, "a.apng", {"-frames:v", "2"})), mentions("first frame"));
    CHECK_THAT(warningOf(withPngChunk(png, "gAMA", "\0\1\x86\xa0"s)), mentions("gAMA"));
    CHECK_THAT(warningOf(withPngChunk(png, "cICP", "\x09\x10\0\1"s)), mentions("cICP"));
    CHECK_THAT(warningOf(withPngChunk(png, "pHYs", "\0\0\0\2\0\0\0\1\0"s)), mentions("square"));
    CHECK_THAT(warningOf(converted(noise, "a.bmp") + iccProfile(true)), mentions("profile"));
    CHECK_THAT(warningOf(withJpegMarker(converted(noise, "a.jpg"), 2, "ICC_PROFILE\0\1\1rubbish"s)),
               mentions("profile"));
    for (const char* name : {"a.png", "a.gif", "a.jpg", "a.bmp", "a.tga"})
        CHECK(pictureFrom(converted(noise, name)).warnings.empty());
}

TEST_CASE("a kind of file that is not read is refused with the true reason") {
    std::string bmp = converted(noiseImage({8, 8}, 1), "a.bmp", {"-pix_fmt", "pal8"});
    bmp[30] = 1;  // Run lengths.
    CHECK_THROWS_WITH(pictureFrom(bmp), mentions("RLE") && !mentions("damaged"));
    CHECK_THROWS_WITH(loadPicture(encodePng(Image({8, 8})), false, 255), mentions("limit"));
}

}  // namespace
}  // namespace arclight::test
