#include <array>

#include <fmt/format.h>

#include "gfx/image/exr_writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"

namespace arclight::test {
namespace {

template <class... Numbers>
std::string bytesOfNumbers(Numbers... numbers) {
    const std::array values{numbers...};
    return {reinterpret_cast<const char*>(values.data()), sizeof values};
}

/// An uncompressed EXR of 2x2 pixels, as another program would write it.
struct ForeignExr {
    std::map<std::string, std::array<float, 4>> channels;
    std::map<std::string, std::pair<std::string, std::string>> attributes{
        {"compression", {"compression", {'\0'}}},
        {"dataWindow", {"box2i", bytesOfNumbers(0, 0, 1, 1)}},
        {"displayWindow", {"box2i", bytesOfNumbers(0, 0, 1, 1)}},
        {"lineOrder", {"lineOrder", {'\0'}}},
        {"pixelAspectRatio", {"float", bytesOfNumbers(1.0f)}},
        {"screenWindowCenter", {"v2f", bytesOfNumbers(0.0f, 0.0f)}},
        {"screenWindowWidth", {"float", bytesOfNumbers(1.0f)}}};

    [[nodiscard]] std::string bytes() const {
        std::string list;
        std::array<std::string, 2> rows;
        for (const auto& [name, values] : channels) {
            list += name + '\0' + bytesOfNumbers(2, 0, 1, 1);
            for (const std::size_t y : {0U, 1U}) rows[y] += bytesOfNumbers(values[2 * y], values[2 * y + 1]);
        }
        auto all = attributes;
        all["channels"] = {"chlist", list + '\0'};
        std::string file = bytesOfNumbers(20000630, 2);
        for (const auto& [name, value] : all)
            file += name + '\0' + value.first + '\0' + bytesOfNumbers(static_cast<int>(value.second.size())) +
                    value.second;
        const int start = static_cast<int>(file.size()) + 17;
        const int length = static_cast<int>(rows[0].size());
        return file + '\0' + bytesOfNumbers(start, 0, start + 8 + length, 0, 0, length) + rows[0] +
               bytesOfNumbers(1, length) + rows[1];
    }
};

Exporter showingExr(glm::ivec2 size) {
    return Exporter(
        fmt::format(R"({{"effect": "image", "params": {{"file": "a.exr", "position": [{}, {}]}}}})",
                    size.x / 2, size.y / 2),
        fmt::format(R"("canvas": [{}, {}], "post": {{"dither": false}},)", size.x, size.y));
}

/// The 2x2 pixels in the middle, with straight alpha.
std::vector<Rgba8> shownOf(const ForeignExr& exr) {
    const Exporter exporter = showingExr({16, 16});
    exporter.folder.write("a.exr", exr.bytes());
    exporter.render("a.png", {"--alpha", "straight"}, "16x16");
    return part(loadImage(exporter.folder / "a.png"), {7, 7}, {2, 2}).pixels;
}

TEST_CASE("an exported EXR loads as the picture that it was, and packs as a PNG") {
    const std::string alpha = GENERATE("opaque", "premultiplied");
    Image picture = noiseImage({32, 16}, 1);
    for (Rgba8& pixel : picture.pixels) pixel.a = pixel.g;
    const Exporter exporter = showingExr(picture.size);
    saveImage(exporter.folder / "source.png", picture);
    for (const char* name : {"a.exr", "wanted.png"})
        exporter.render(name, {"--alpha", alpha, "--set", "layers.0.params.file=source.png"}, "32x16");
    const Image wanted = loadImage(exporter.folder / "wanted.png");

    exporter.render("b.png", {"--alpha", alpha}, "32x16");
    CHECK(differenceOf(loadImage(exporter.folder / "b.png"), wanted).most <= 1);

    REQUIRE(arclight({"pack", "preset.json", "-o", "packed.json"}, exporter.folder).status == 0);
    CHECK_THAT(exporter.folder.read("packed.json"), mentions("image/png") && !mentions("a.exr"));
    REQUIRE(arclight({"render", "packed.json", "--alpha", alpha, "-o", "c.png"}, exporter.folder).status ==
            0);
    CHECK(differenceOf(loadImage(exporter.folder / "c.png"), wanted).most <= 1);
}

TEST_CASE("an EXR's layers, alpha, primaries, window and order of rows are honoured") {
    // 0.216 is sRGB's 128.
    ForeignExr exr{{{"View.AO.R", {}},
                    {"View.Combined.R", {0.216f, 0.108f, 0.216f, 9}},
                    {"View.Combined.G", {0, 0, 0, 9}},
                    {"View.Combined.B", {0, 0, 0, -1}},
                    {"View.Combined.A", {1, 0.5f, 0, 1}}}};
    exr.attributes["lineOrder"].second = {'\1'};
    const std::vector<Rgba8> shown = shownOf(exr);
    CHECK(shown[0] == Rgba8(128, 0, 0, 255));
    CHECK(differenceOf(Image({1, 1}, shown[1]), Image({1, 1}, {128, 0, 0, 128})).most <= 1);
    CHECK(shown[2] == Rgba8(255, 0, 0, 128));
    CHECK(shown[3] == Rgba8(255, 255, 0, 255));

    ForeignExr grey{{{"Y", {0.216f, 0, 0, 1}}}};
    grey.attributes["displayWindow"].second = bytesOfNumbers(-1, -1, 0, 0);
    const Rgba8 black(0, 0, 0, 255);
    CHECK(shownOf(grey) == std::vector{black, black, black, Rgba8(128, 128, 128, 255)});

    // sRGB's red at that level, by the matrix of ITU-R BT.2087.
    ForeignExr wide{{{"R", {0.216f * 0.6274f}}, {"G", {0.216f * 0.0691f}}, {"B", {0.216f * 0.0164f}}}};
    wide.attributes["chromaticities"] = {
        "chromaticities", bytesOfNumbers(0.708f, 0.292f, 0.17f, 0.797f, 0.131f, 0.046f, 0.3127f, 0.329f)};
    CHECK(shownOf(wide)[0] == Rgba8(128, 0, 0, 255));
}

TEST_CASE("an EXR with no pixelAspectRatio, as ffmpeg makes from a PNG, has square pixels") {
    ForeignExr exr{{{"Y", {0.216f, 0, 0, 1}}}};
    const std::vector<Rgba8> wanted = shownOf(exr);
    exr.attributes.erase("pixelAspectRatio");
    CHECK(shownOf(exr) == wanted);
}

TEST_CASE("only a damaged EXR is called so") {
    const Exporter exporter = showingExr({16, 16});
    const auto complaint = [&](const std::string& file) {
        exporter.folder.write("a.exr", file);
        const Outcome outcome = arclight({"render", "preset.json", "-o", "a.png"}, exporter.folder);
        CHECK(outcome.status == 2);
        return outcome.err;
    };
    const auto with = [](const std::string& name, const std::string& value) {
        ForeignExr exr{{{"Y", {}}}};
        exr.attributes[name].second = value;
        return exr.bytes();
    };
    CHECK_THAT(complaint(with("compression", {'\x08'})), mentions("DWA") && !mentions("damaged"));
    CHECK_THAT(complaint(with("displayWindow", bytesOfNumbers(0, 0, 99999, 1))), mentions("limit"));
    const std::string whole = encodeExr(HdrImage({8, 8}));
    for (const std::string& bad :
         {whole.substr(0, 40), whole.substr(0, whole.size() - 4), with("type", "tiledimage")})
        CHECK_THAT(complaint(bad), mentions("the EXR file is damaged"));
}

}  // namespace
}  // namespace arclight::test
