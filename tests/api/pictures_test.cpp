#include "app/host/desktop_host.hpp"
#include "gfx/image/codec.hpp"
#include "tests/api/host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/tagged_pictures.hpp"

namespace arclight::test {
namespace {

std::string presetShowing(const Folder& folder, const std::string& picture) {
    folder.write("photo", picture);
    return folder.write("a.json", presetOf("image", R"("file": "photo", "scale": 8, "position": [160, 90])",
                                           "", R"("duration": 0.05, "post": {"dither": false})"));
}

int gameAgainstEditor(const std::string& inGame, const std::string& inEditor) {
    const Image game = Host().draw({play(inGame).get()}).picture();
    return differenceOf(game, pictureOf(openPreset(inEditor).scene)).most;
}

TEST_CASE("a game shows a turned or profiled picture as the editor does") {
    using namespace std::string_literals;
    const Folder folder;
    const std::string png = encodePng(noiseImage({24, 16}, 1));
    folder.write("a.png", png);
    REQUIRE(run({"ffmpeg", "-i", "a.png", "a.jpg", "-pix_fmt", "gray", "grey.png"}, folder).status == 0);
    const std::string jpeg = folder.read("a.jpg");
    const std::string warm = bigEndian({34570, 35850, 73470, 26530, 15960, 84040, 3660, 10}, 4);
    for (int i = 0;
         const std::string& file :
         {withPngChunk(png, "eXIf", exifWith(6)), withJpegMarker(jpeg, 1, "Exif\0\0"s + exifWith(8)),
          withPngProfile(png, iccProfile(true)), withPngProfile(png, iccProfile(false)),
          withJpegMarker(jpeg, 2, "ICC_PROFILE\0\1\1"s + iccProfile(true)),
          withJpegMarker(jpeg, 1, "Exif\0\0"s + adobeRgbExif()),
          withPngProfile(folder.read("grey.png"), linearGreyProfile()),
          withPngChunk(withPngChunk(png, "cHRM", warm), "gAMA", bigEndian({55556}, 4)),
          withPngChunk(png, "cICP", "\x09\x10\0\1"s), cyanJpeg(true)}) {
        CAPTURE(i++);
        const std::string preset = presetShowing(folder, file);
        CHECK(gameAgainstEditor(preset, preset) <= 1);
        arclight_info info{};
        const PresetPtr loaded = load(preset);
        ok(arclight_preset_info(loaded.get(), &info));
        CHECK(std::string(info.warnings).empty());
    }
}

TEST_CASE("a game refuses colours that it cannot convert with the command to run, but never as data") {
    using namespace std::string_literals;
    const Folder folder;
    for (const std::string& file :
         {withJpegMarker(cyanJpeg(true), 2, "ICC_PROFILE\0\1\1"s + tableProfile(true)),
          withPngProfile(encodePng(noiseImage({8, 8}, 1)), tableProfile(false))}) {
        const std::string preset = presetShowing(folder, file);
        CHECK_THAT(run({ARCLIGHT_CORE_GAME, "a.json"}, folder).out,
                   mentions("photo") && mentions("arclight pack PRESET -o FILE.json"));
        CHECK_THAT(arclight({"check", "a.json"}, folder).err, mentions("`arclight pack` converts it"));
        REQUIRE(arclight({"pack", "a.json", "-o", "b.json"}, folder).status == 0);
        CHECK(gameAgainstEditor(folder / "b.json", preset) <= 1);
    }
    folder.write("c.json", presetOf("lantern", R"("normal_map": "photo")"));
    CHECK(load(folder / "c.json") != nullptr);
}

}  // namespace
}  // namespace arclight::test
