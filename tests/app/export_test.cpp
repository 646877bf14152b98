#include <csignal>
#include <set>
#include <span>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtc/packing.hpp>
#include <tinyexr.h>

#include "app/export/pixels.hpp"
#include "effects/kit/random.hpp"
#include "gfx/image/exr_writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"

namespace arclight::test {
namespace {

Image over(const Image& picture, float background, bool premultiplied) {
    Image flat = picture;
    for (Rgba8& pixel : flat.pixels) {
        const float alpha = static_cast<float>(pixel.a) / 255;
        pixel = Rgba8(glm::vec3(pixel) * (premultiplied ? 1 : alpha) + background * (1 - alpha) + 0.5f, 255);
    }
    return flat;
}

HdrImage decodeExr(const std::string& bytes) {
    float* rgba = nullptr;
    glm::ivec2 size(0);
    REQUIRE(LoadEXRFromMemory(&rgba, &size.x, &size.y, reinterpret_cast<const unsigned char*>(bytes.data()),
                              bytes.size(), nullptr) == 0);
    const std::unique_ptr<float, decltype(&std::free)> owner(rgba, std::free);
    HdrImage image(size);
    std::copy_n(reinterpret_cast<const glm::vec4*>(rgba), image.pixels.size(), image.pixels.begin());
    return image;
}

TEST_CASE("alpha composites correctly, and covers the bloom but not the corners") {
    const Exporter out(R"({"effect": "bolt", "params": {"from": [500, 360], "to": [780, 360]}})");
    const Image opaque = out.still({});
    const Image straight = out.still({"--alpha", "straight"});
    const Image premultiplied = out.still({"--alpha", "premultiplied"});
    CHECK(differenceOf(over(straight, 0, false), opaque).most <= 2);
    CHECK(differenceOf(over(straight, 255, false), over(premultiplied, 255, true)).most <= 2);
    for (const Rgba8 pixel : straight.pixels)
        REQUIRE((pixel == Rgba8(0) || std::max({pixel.r, pixel.g, pixel.b}) == 255));
    CHECK(straight.at(80, 38).a > 4);
    CHECK(out.still({"--alpha", "straight", "--set", "post.bloom=0"}).at(80, 38).a == 0);
    CHECK(straight.at(0, 0).a == 0);
}

TEST_CASE("dark art is solid, and a guide is never exported") {
    const Exporter out(R"({"effect": "image", "params": {"file": "black.png", "scale": 100}})");
    saveImage(out.folder / "black.png", Image({2, 2}, {0, 0, 0, 255}));
    CHECK(out.still({"--alpha", "straight"}).at(80, 45).a == 255);
    std::filesystem::remove(out.folder.path / "black.png");
    CHECK(out.still({"--alpha", "straight", "--set", "layers.0.guide=true"}) == Image({160, 90}));
}

TEST_CASE("a sequence counts from 0, starts at its time and lasts its duration") {
    const Exporter out(R"({"effect": "branch", "trail": 0.2, "params": {"interval": 0.3}})");
    const auto frames = out.sequence({"--time", "0.5", "--duration", "1", "--fps", "24000/1001"});
    REQUIRE(frames.size() == 24);
    CHECK(differenceOf(frames[0], out.still({"--time", "0.5"})).most <= 1);
    CHECK(differenceOf(frames[12], out.still({"--time", "1"})).most <= 2);
    CHECK(out.sequence({}).size() == 60);
}

TEST_CASE("an EXR is half-float linear light, with the values above 1 kept") {
    const Exporter out(R"({"effect": "bolt", "params": {"sway": 0, "thickness": 40}})");
    const auto centreAt = [&](const std::string& exposure) {
        out.render("a_%d.exr", {"--duration", "0.03", "--set", "post.exposure=" + exposure});
        const std::string bytes = out.folder.read("a_0.exr");
        CHECK_THAT(bytes, mentions(std::string("R\0\1\0\0\0", 6)));  // Channel R, of type 1: half.
        return decodeExr(bytes).at(80, 45);
    };
    const glm::vec4 once = centreAt("1");
    CHECK((once.b > 4 && once.b > once.r && once.r > once.g && once.a == 1));
    CHECK(centreAt("3").b == Approx(3 * once.b).epsilon(0.01));
}

TEST_CASE("an EXR keeps every half float, in blocks that shrink and in blocks that do not") {
    // The first block of 16 rows is noise, and the last is short.
    HdrImage image({61, 37}, glm::vec4(0.25f, 3, 0, 1));
    Random random(5);
    for (glm::vec4& pixel : std::span(image.pixels).first(std::size_t{61} * 18)) {
        for (int i = 0; i < 4; ++i) {
            const float value = glm::unpackHalf1x16(static_cast<std::uint16_t>(random.bits()));
            pixel[i] = std::isnan(value) ? 0 : value;
        }
    }
    const std::string bytes = encodeExr(image);
    CHECK(decodeExr(bytes) == image);
    CHECK(bytes.size() < image.pixels.size() * 5);
    CHECK(decodeExr(encodeExr(HdrImage({1, 1}, glm::vec4(2)))) == HdrImage({1, 1}, glm::vec4(2)));
}

TEST_CASE("pixel art has only palette colours, binary alpha and whole blocks") {
    const Exporter out(R"({"effect": "branch", "params": {"thickness": 12}})");
    Image swatches({3, 1});
    swatches.pixels = {{32, 0, 64, 255}, {136, 68, 255, 255}, {255, 255, 255, 255}};
    saveImage(out.folder / "palette.png", swatches);
    const Command palette =
        GENERATE(Command{"--palette", "#200040, #84f, #fff"}, Command{"--palette-image", "palette.png"});
    const Command flags = Command{"--alpha", "straight", "--hard-edges", "--pixel-size", "3"} + palette;

    const Image plain = out.still(flags);
    const Image dithered = out.still(flags + Command{"--pattern-dither"});
    CHECK(plain != dithered);
    for (const Image& picture : {plain, dithered}) {
        std::set<std::ptrdiff_t> used;
        for (int y = 0; y < 90; ++y) {
            for (int x = 0; x < 160; ++x) {
                const Rgba8 pixel = picture.at(x, y);
                const auto swatch = std::ranges::find(swatches.pixels, pixel);
                REQUIRE((pixel.a == 0 || swatch != swatches.pixels.end()));
                REQUIRE(pixel == picture.at(x / 3 * 3, y / 3 * 3));
                used.insert(swatch - swatches.pixels.begin());
            }
        }
        CHECK(used.size() == 4);
    }
}

TEST_CASE("a crop cuts the same pixels out, and fit keeps every frame's content") {
    const Exporter out(R"({"effect": "moving", "params": {"from": [400, 200], "velocity": [900, 300]}})");
    const Command flags{"--duration", "0.3", "--alpha", "straight", "--alpha-cutoff", "0.1"};
    const auto whole = out.sequence(flags);
    CHECK(out.sequence(flags + Command{"--crop", "320x160", "--crop-at", "400,160"}).back() ==
          cutOut(whole.back(), {{50, 20}, {90, 40}}));

    Rect content;
    for (const Image& frame : whole) content = content.unitedWith(contentOf(frame, AlphaMode::Straight));
    CHECK(content.size().x < 60);
    const auto fitted = out.sequence(flags + Command{"--fit"});
    for (std::size_t i = 0; i < whole.size(); ++i) CHECK(fitted.at(i) == cutOut(whole[i], content));
}

TEST_CASE("supersampling averages a larger picture") {
    const Exporter out(R"({"effect": "branch"})");
    out.render("large.png", {}, "640x360");
    const Image averaged = shrunk(loadImage(out.folder / "large.png"), 4);
    CHECK(differenceOf(out.still({"--supersample", "4"}), averaged).most <= 2);
    CHECK(differenceOf(out.still({}), averaged).most > 10);
}

TEST_CASE("pre-roll builds a trail up, and leaves keyframes where they are") {
    const Exporter out(
        R"({"effect": "text", "keys": {"opacity": [{"time": 0, "value": 1}, {"time": 1, "value": 0}]}})");
    const Image rolled = out.still({"--preroll", "1"});
    CHECK(differenceOf(rolled, out.still({"--time", "1", "--set", "layers.0.keys={}"})).most <= 2);
    CHECK(sumOf(rolled) > 3 * sumOf(out.still({})));
}

TEST_CASE("several seeds are several files, and the preset may hold the options") {
    const Exporter out(R"({"effect": "bolt"})", R"("export": {"seeds": [4, 9], "alpha": "straight"},)");
    out.render("a.png", {});
    CHECK(loadImage(out.folder / "a_seed9.png") == out.still({"--seed", "9"}));
    CHECK(out.folder.read("a_seed4.png") != out.folder.read("a_seed9.png"));
    CHECK(loadImage(out.folder / "a_seed4.png").at(0, 0).a == 0);
}

TEST_CASE("a flash shorter than a frame still shows at 12 fps, once") {
    const std::string layer = GENERATE(
        R"({"effect": "bolt", "start": 0.1, "params": {"life": 0.02, "interval": 0}})",
        R"({"effect": "bolt", "start": 0.1, "trail": 0.002, "params": {"interval": 0}})",
        R"({"effect": "arc", "start": 0.1, "params": {"attack": 0.02, "release": 0.01, "interval": 0}})",
        R"({"effect": "flare", "start": 0.1, "end": 0.12})",
        R"({"effect": "flare", "keys": {"intensity": [{"time": 0.1, "value": 0}, {"time": 0.12, "value": 1}, {"time": 0.14, "value": 0}]}})");
    CAPTURE(layer);
    const auto frames = Exporter(layer).sequence({"--fps", "12", "--duration", "0.33"});
    CHECK(differenceOf(frames.at(2), frames.at(1)).most > 120);
    CHECK(sumOf(frames.at(1)) + sumOf(frames.at(3)) == 0);
}

TEST_CASE("a cancelled export leaves no file of its own and harms no old one") {
    const ExportOverOldFiles out(GENERATE(from_range(ExportOverOldFiles::targets())));
    CAPTURE(out.command);
    Process process(out.command + Command{"--duration", "3600"}, out.folder);
    REQUIRE(eventually([&] { return out.hasNewFiles(); }));
    process.send(Signal::Interrupt);
    const Outcome outcome = process.wait();
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("cancelled"));
    out.checkUntouched();
}

TEST_CASE("settings that cannot work are refused") {
    const Exporter out(R"({"effect": "bolt"})");
    const auto [flags, cause] = GENERATE(table<Command, std::string>(
        {{{"-o", "a.mp4", "--alpha", "straight"}, "WebM, MOV"},
         {{"-o", "a.gif", "--sheet"}, ".png"},
         {{"-o", "a_%d.mp4"}, "PNG and EXR"},
         {{"-o", "a.png", "--godot", "4"}, "sheet"},
         {{"-o", "a.png", "--size", "0x0"}, "size"},
         {{"-o", "a.png", "--fps", "1/0"}, "fps"},
         {{"-o", "a.png", "--supersample", "8"}, "8192"},
         {{"-o", "a.png", "--crop-at", "2000,0"}, "crop"},
         {{"-o", "a.png", "--palette-image", "none.png"}, "palette_image"},
         {{"-o", "a.png", "--sheet", "--page-size", "512"}, "page_size"},
         {{"-o", "preset.png", "--sheet", "--size", "16x9"}, "overwrite \"preset.json\""}}));
    CAPTURE(flags);
    const Outcome outcome = arclight(Command{"render", "preset.json"} + flags, out.folder);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions(cause));
    CHECK(out.folder.names().size() == 1);
}

TEST_CASE("an export spares its own images, and mentions frames left from a longer one") {
    const Exporter out(R"({"effect": "image", "params": {"file": "shot.png"}})");
    saveImage(out.folder / "shot.png", Image({1, 1}));
    CHECK_THAT(arclight({"render", "preset.json", "-o", "shot.png"}, out.folder).err,
               mentions("its own source"));
    CHECK(loadImage(out.folder / "shot.png").size.x == 1);
    out.render("a%d.png", {"--duration", "0.2"});
    CHECK_THAT(out.render("a%d.png", {"--duration", "0.1"}), mentions("a3.png"));
}

TEST_CASE("an EXR is premultiplied whatever was asked for, and says so") {
    const Exporter out(R"({"effect": "bolt"})");
    CHECK(out.render("right.exr", {"--alpha", "premultiplied"}).empty());
    CHECK_THAT(out.render("a.exr", {"--alpha", "straight"}), mentions("premultiplied"));
    CHECK((out.folder.read("a.exr") == out.folder.read("right.exr")));
}

TEST_CASE("a 16-bit picture keeps its levels in an EXR") {
    const Exporter out(R"({"effect": "image", "params": {"file": "ramp.png"}})", R"("canvas": [256, 2],)");
    REQUIRE(run({"ffmpeg", "-f", "lavfi", "-i", "nullsrc=s=256x2,format=gray16le,geq=lum=3000+X*8",
                 "-frames:v", "1", "ramp.png"},
                out.folder)
                .status == 0);
    out.render("a.exr", {}, "256x2");
    std::set<float> levels;
    for (const glm::vec4 pixel : decodeExr(out.folder.read("a.exr")).pixels) levels.insert(pixel.g);
    CHECK(levels.size() == 256);
}

TEST_CASE("under straight alpha, colour spreads into the empty pixels beside it") {
    const Exporter out(R"({"effect": "image", "params": {"file": "white.png"}})", R"("canvas": [160, 90],)");
    saveImage(out.folder / "white.png", Image({20, 20}, Rgba8(255)));
    const Image straight = out.still({"--alpha", "straight"});
    CHECK(straight.at(70, 45) == Rgba8(255));
    for (const glm::ivec2 beside : {glm::ivec2(69, 45), {69, 34}, {93, 45}})
        CHECK(straight.at(beside) == Rgba8(255, 255, 255, 0));
    CHECK(out.still({"--alpha", "premultiplied"}).at(69, 45) == Rgba8(0));
}

TEST_CASE("neither dither nor supersampling changes unlit art") {
    const Exporter out(R"({"effect": "image", "params": {"file": "art.png"}})", R"("canvas": [160, 90],)");
    const Image art = noiseImage({160, 90}, 3);
    saveImage(out.folder / "art.png", art);
    for (const char* samples : {"1", "2", "3"})
        CHECK(differenceOf(out.still({"--supersample", samples}), art).most == 0);

    out.render("boxed.png", {"--supersample", "2"}, "160x93");
    CHECK(differenceOf(cutOut(loadImage(out.folder / "boxed.png"), {{0, 1}, {160, 91}}), art).most == 0);
}

TEST_CASE("past the memory budget an export is refused before it starts") {
    std::string layers = R"({"effect": "flare"})";
    for (int i = 0; i < 100; ++i) layers += R"(, {"effect": "bolt", "trail": 0.2, "start": 1})";
    const Exporter out(layers);
    const Outcome outcome =
        arclight({"render", "preset.json", "--size", "3840x2160", "-o", "a.png"}, out.folder);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err,
               mentions("100 layers with trails") && mentions("4 GiB") && !mentions("renderer:"));
}

TEST_CASE("a seed that is set wins over a saved list of them") {
    const Exporter out(R"({"effect": "bolt"})", R"("export": {"seeds": [4]},)");
    CHECK(out.still({"--set", "seed=9"}) == out.still({"--seed", "9"}));
}

}  // namespace
}  // namespace arclight::test
