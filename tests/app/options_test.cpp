// A typed flag works or is refused, and a saved key that the format cannot use gets a notice.
#include <map>

#include "effects/scene/export_settings.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"

namespace arclight::test {
namespace {

constexpr const char* kTrailingBolt =
    R"({"effect": "bolt", "trail": 0.03, "params": {"interval": 0.07, "from": [2, 9], "to": [30, 9], "sway": 4}})";
constexpr const char* kTinyScene =
    R"("canvas": [64, 36], "duration": 0.1, "poster": 0.05, "post": {"bloom": 0},)";

/// What an export writes, by name; nothing if it is refused with a message that has `flag` in it.
std::optional<std::map<std::string, std::string>> filesOf(const Command& flags, const std::string& flag) {
    const Exporter out(kTrailingBolt, kTinyScene);
    const Outcome outcome = arclight(Command{"render", "preset.json"} + flags, out.folder);
    if (outcome.status != 0) {
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, mentions(flag));
        return std::nullopt;
    }
    std::map<std::string, std::string> files;
    for (const std::string& name : out.folder.names()) {
        std::string bytes = out.folder.read(name);
        // These differ whether or not the flag did anything: WebM has a random id, and a sheet's keys hold a
        // fingerprint of the preset.
        if (name.ends_with(".webm")) {
            bytes = run({"ffmpeg", "-c:v", "libvpx-vp9", "-i", name, "-f", "framemd5", "-"}, out.folder).out;
            REQUIRE(!bytes.empty());
        } else if (const std::size_t key = bytes.find("\"a-"); name == "a.json") {
            const std::string fingerprint = bytes.substr(key + 3, 8);
            while (bytes.find(fingerprint) != std::string::npos) bytes.erase(bytes.find(fingerprint), 8);
        }
        files[name] = bytes;
    }
    return files;
}

TEST_CASE("every typed flag changes every format's files, or is refused") {
    const Folder art;
    saveImage(art / "palette.png", Image({1, 1}, Rgba8(200, 0, 0, 255)));
    const std::map<std::string, std::string> values{{"time", "0.02"},
                                                    {"fps", "20"},
                                                    {"preroll", "0.1"},
                                                    {"seeds", "2,3"},
                                                    {"size", "32x18"},
                                                    {"alpha", "straight"},
                                                    {"supersample", "2"},
                                                    {"crop", "20x20"},
                                                    {"crop_at", "10,4"},
                                                    {"edge_fade", "8"},
                                                    {"edge_shape", "round"},
                                                    {"motion_blur", "1"},
                                                    {"motion_samples", "4"},
                                                    {"long_exposure", "0.1"},
                                                    {"pixel_outline", "#f00"},
                                                    {"tile", "x"},
                                                    {"columns", "3"},
                                                    {"pivot", "3,3"},
                                                    {"padding", "5"},
                                                    {"page_size", "70"},
                                                    {"godot", "4"},
                                                    {"pixel_size", "2"},
                                                    {"alpha_cutoff", "0.4"},
                                                    {"palette", "#000,#f00"},
                                                    {"palette_image", art / "palette.png"}};
    const Command output =
        GENERATE(Command{"-o", "a.png"}, Command{"-o", "a%d.png"}, Command{"--sheet", "-o", "a.png"},
                 Command{"-o", "a.exr"}, Command{"-o", "a%d.exr"}, Command{"-o", "a.gif"},
                 Command{"-o", "a.mp4"}, Command{"-o", "a.webm"}, Command{"-o", "a.mov"});
    const auto plain = filesOf(output, "");
    REQUIRE(plain);
    for (const ParamInfo& row : exportTable().schema()) {
        if (row.key == "sheet" && output.front() == "--sheet") continue;
        std::string name = row.key;
        std::ranges::replace(name, '_', '-');
        const Command flag = row.kind != Kind::Switch
                                 ? Command{"--" + name, values.at(row.key)}
                                 : Command{(row.key == "repeat" ? "--no-" : "--") + name};
        CAPTURE(output, flag);
        CHECK((filesOf(output + flag, name) != plain));
    }
}

TEST_CASE("a flag that another setting would overrule is refused, with the reason") {
    const Exporter out(kTrailingBolt, kTinyScene);
    const auto [flags, cause] = GENERATE(table<Command, std::string>(
        {{{"-o", "a.gif", "--play-once", "--repeat"}, "plays once does not repeat"},
         {{"-o", "a.gif", "--loop", "--preroll", "1"}, "--no-loop"},
         {{"-o", "a.png", "--columns", "2", "--padding", "2"}, "no padding"},
         {{"-o", "a.png", "--columns", "2", "--no-sheet"}, "add --sheet"},
         {{"-o", "a.png", "--seed", "2", "--seeds", "3,4"}, "--seeds"},
         {{"-o", "a.png", "--poster", "1", "--time", "0"}, "--poster"},
         {{"-o", "a.gif", "--poster", "1"}, "--poster"},
         {{"-o", "a.png", "--set", "Export.Page-Size=64"}, "add --sheet"},
         {{"-o", "a.html", "--crop", "8x8"}, "the whole canvas"},
         {{"-o", "a.html", "--fit"}, "the whole canvas"},
         {{"-o", "a.html", "--seeds", "1,2"}, "one seed"},
         {{"-o", "a.html", "--sheet"}, ".png"},
         {{"-o", "a.html", "--fps", "30"}, "its screen"},
         {{"-o", "a.html", "--time", "1"}, "from the start"},
         {{"-o", "a.html", "--loop", "--play-once"}, "both loop and play once"}}));
    CAPTURE(flags);
    const Outcome outcome = arclight(Command{"render", "preset.json"} + flags, out.folder);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions(cause));
    CHECK(out.folder.names().size() == 1);
}

TEST_CASE("a flag that asks for what the format does anyway is accepted") {
    const Exporter out(kTrailingBolt, kTinyScene);
    CHECK(out.render("a.mp4", {"--no-sheet", "--alpha", "opaque", "--no-loop", "--columns", "0"}).empty());
    CHECK(out.render("a.gif", {"--play-once", "--no-repeat"}).empty());
}

TEST_CASE("a saved key that the format cannot use gets a notice, and the export goes ahead") {
    const Exporter out(kTrailingBolt, std::string(kTinyScene) + R"("export": {"sheet": true, "godot": "4",
        "alpha": "straight", "hard_edges": true, "edge_fade": 4},)");
    CHECK_THAT(out.render("a.mp4", {}),
               mentions("export.sheet, export.godot: not used") && mentions("export.alpha: not used"));
    CHECK_THAT(out.render("a.exr", {}), mentions("export.hard_edges: not used"));
    CHECK(out.render("a.png", {"--no-sheet"}).empty());
    CHECK(out.folder.names() == std::vector<std::string>{"a.exr", "a.mp4", "a.png", "preset.json"});
}

TEST_CASE("a key that turns something on does so as its flag does") {
    const auto exported = [](const std::string& keys, const Command& flags) {
        const Exporter out(kTrailingBolt, std::string(kTinyScene) + R"("export": {)" + keys + "},");
        out.render("a.png", flags, "64x36");
        return loadImage(out.folder / "a.png");
    };
    const Image grid = exported("", {"--columns", "3"});
    CHECK(grid.size == glm::ivec2(192, 36));
    CHECK((exported(R"("columns": 3)", {}) == grid));
    CHECK((exported(R"("trim": true)", {"--set", "export.columns=3"}) == grid));
    // The editor saves every key, and keeps the columns of a sheet that has been turned off.
    CHECK(exported(R"("columns": 3, "sheet": false)", {}).size == glm::ivec2(64, 36));
    CHECK((exported(R"("sheet": true, "loop": true)", {"--set", "export.play_once=true"}) ==
           exported(R"("sheet": true, "loop": true)", {"--play-once"})));
}

TEST_CASE("a loop gives no warning about the interval of a steady layer") {
    const std::string effect = GENERATE("bolt", "branch", "smooth", "arc", "path");
    const std::string interval = GENERATE("1", "0");
    const Exporter out(
        R"({"effect": ")" + effect + R"(", "params": {"steady": true, "interval": )" + interval + "}}",
        R"("duration": 0.1,)");
    CHECK(out.render("a.png", {"--loop", "--time", "0.5"}).empty());
}

}  // namespace
}  // namespace arclight::test
