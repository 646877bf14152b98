#include <fmt/format.h>

#include "app/document/document.hpp"
#include "app/document/edits/layer_edits.hpp"
#include "app/host/desktop_host.hpp"
#include "gfx/base/data_uri.hpp"
#include "gfx/image/picture_libraries.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/shaders.hpp"
#include "tests/support/tagged_pictures.hpp"

namespace arclight::test {
namespace {

TEST_CASE("a packed preset gives the identical picture once its sources are gone, and stays editable") {
    const std::string logo = (pictureLibraries()->prepareSvg != nullptr) ? "art/logo.svg" : "art/a.png";
    const Exporter sources(R"({"effect": "image", "params": {"scale": 40, "file": ")" + logo + R"("}},
        {"effect": "image", "params": {"file": "art/a.webp", "position": [200, 200], "scale": 8}},
        {"effect": "image", "params": {"file": "art/tagged.png", "position": [900, 200], "scale": 8}},
        {"effect": "text", "trail": 0, "params": {"font": "font.ttf", "text": "Hi"},
         "filters": [{"file": "fx/tint.fs", "values": {"gain": 0.5, "mask": "art/a.webp"}}]})",
                           R"("export": {"time": 0.5},)");
    const Folder& folder = sources.folder;
    for (const char* name : {"art", "fx"}) std::filesystem::create_directory(folder.path / name);
    folder.write(
        "art/logo.svg",
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="7"><circle cx="4" cy="3" r="3" fill="#fa0"/></svg>)");
    saveImage(folder / "art/a.png", noiseImage({20, 12}, 1));
    REQUIRE(run({"ffmpeg", "-i", "art/a.png", "art/a.webp", "-pix_fmt", "rgb48be", "art/deep.png"}, folder)
                .status == 0);
    folder.write(
        "art/tagged.png",
        withPngProfile(withPngChunk(folder.read("art/deep.png"), "eXIf", exifWith(6)), iccProfile(true)));
    folder.write("font.ttf", Assets(desktopHost()).bytes("builtin:fonts/sans.ttf"));
    folder.write("fx/tint.vs",
                 "out float shade; void main() { isf_vertShaderInit(); shade = isf_FragNormCoord.x; }");
    folder.write("fx/tint.fs", isf(R"("IMPORTED": {"grain": {"PATH": "../art/a.png"}},
        "INPUTS": [{"NAME": "inputImage", "TYPE": "image"}, {"NAME": "mask", "TYPE": "image"}, {"NAME": "gain", "TYPE": "float"}])",
                                   "gl_FragColor = IMG_THIS_PIXEL(inputImage) + gain * shade * "
                                   "IMG_THIS_PIXEL(grain) * IMG_THIS_PIXEL(mask);",
                                   "in float shade;"));
    const Image before = sources.still({});
    CHECK_THAT(arclight({"check", "preset.json", "--duration", "0.05"}, folder).err,
               mentions("`arclight pack` converts it"));
    CHECK_THAT(arclight({"pack", "preset.json", "-o", "fx/tint.vs"}, folder).err,
               mentions("would overwrite its own source"));

    const Exporter packed("");
    REQUIRE(arclight({"pack", "preset.json", "-o", packed.folder / "preset.json"}, folder).status == 0);
    for (const char* name : {"art", "fx", "font.ttf"}) std::filesystem::remove_all(folder.path / name);
    CHECK(packed.still({}) == before);
    CHECK(packed.still({"--set", "layers.3.filters.0.values.gain=0"}) != before);
    const Outcome checked = arclight({"check", "preset.json", "--duration", "0.05"}, packed.folder);
    CHECK((checked.status == 0 && checked.err.empty()));
    REQUIRE(arclight({"pack", "preset.json", "-o", "again.json"}, packed.folder).status == 0);
    CHECK((packed.folder.read("again.json") == packed.folder.read("preset.json")));

    // Its layers are copied with their files, into a document that is then saved elsewhere.
    Document document = Document::blank();
    const Scene whole = Document::open(packed.folder / "preset.json").scene;
    for (const Layer& layer : whole.layers) pasteLayers(document.scene, layersAsJson(whole, {layer.id}));
    document.saveAs(folder.path / "preset.json");
    CHECK(sources.still({"--time", "0.5"}) == before);
}

TEST_CASE("data URIs hold any bytes, and may stand in place of a path", "[svg]") {
    for (const std::string& bytes :
         {std::string(), std::string("a"), std::string("\xff\0", 2), std::string("abc\xfe")})
        CHECK(fromDataUri(toDataUri(bytes)) == bytes);
    CHECK(toDataUri("hello").ends_with(";base64,aGVsbG8="));
    const auto imageOf = [](const std::string& uri) {
        return oneLayer("image", fmt::format(R"("file": "{}", "scale": 256)", uri));
    };
    const Scene scene = imageOf(
        "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><rect width='9' "
        "height='9' fill='%23f80'/></svg>");
    CHECK(pictureOf(sceneFrom(writePreset(scene)), 0, {16, 9}).at(8, 4) == Rgba8(255, 136, 0, 255));
    CHECK_THROWS_WITH(imageOf("data:image/png;base64,a?b"),
                      mentions("layers.0.params.file: its data URI is damaged"));
    CHECK_THROWS_WITH(requireDrawable(Player(imageOf("packed:gone.png"))),
                      mentions("not among the preset's \"files\""));
}

TEST_CASE("packed files have a limit of their own, and footage is refused") {
    const auto holding = [](std::size_t bytes) {
        return R"({"layers": [], "files": {"packed:a": "data:,)" + std::string(bytes, 'a') + "\"}}";
    };
    CHECK(sceneFrom(holding(limits::kPresetBytes + 1)).files.at("packed:a").bytes->size() ==
          limits::kPresetBytes + 1);
    CHECK_THROWS_WITH(sceneFrom(holding(limits::kPackedBytes + 1)),
                      mentions("the files inside it pass the limit of 256 MiB"));

    const Exporter filmed(R"({"effect": "footage", "params": {"file": "a.mp4"}})");
    const Outcome outcome = arclight({"pack", "preset.json", "-o", "b.json"}, filmed.folder);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions("footage cannot be packed"));
    CHECK(filmed.folder.names() == std::vector<std::string>{"preset.json"});
}

}  // namespace
}  // namespace arclight::test
