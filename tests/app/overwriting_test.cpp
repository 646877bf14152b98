// Which files a command may replace, and which it may carry off inside a preset.
#include <fmt/format.h>

#include "app/document/document.hpp"
#include "app/host/desktop_host.hpp"
#include "gfx/base/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"
#include "tests/support/shaders.hpp"

namespace arclight::test {
namespace {

std::map<std::string, std::string> contentsOf(const Folder& folder) {
    std::map<std::string, std::string> contents;
    for (const std::string& name : folder.names())
        contents[name] = std::filesystem::is_directory(folder.path / toPath(name)) ? "" : folder.read(name);
    return contents;
}

/// Returns what the command said.
std::string checkRefused(const Command& command, const Folder& folder) {
    const auto before = contentsOf(folder);
    const Outcome outcome = arclight(command, folder);
    CHECK(outcome.status == 2);
    CHECK((contentsOf(folder) == before));
    return outcome.err;
}

TEST_CASE("an export never replaces or adds to its own footage, however the name is spelt") {
    const Exporter out(R"({"effect": "footage", "params": {"file": "shot_%04d.png"}})");
    for (int frame = 1; frame <= 3; ++frame)
        saveImage(out.folder / fmt::format("shot_{:04}.png", frame), noiseImage({4, 4}, 1));
    std::filesystem::create_directory(out.folder.path / "sub");
    std::filesystem::create_hard_link(out.folder.path / "shot_0002.png", out.folder.path / "twin2.png");
    const std::string name = GENERATE("shot_0003.png", "shot_%4d.png", "shot_00%02d.png",
                                      "sub/../shot_0001.png", "twin%d.png", "shot_0009.png");
    CAPTURE(name);
    const std::string said = checkRefused(
        {"render", "preset.json", "--size", "16x9", "--duration", "0.2", "-o", name}, out.folder);
    CHECK_THAT(said, mentions("its own source"));
    // It is refused before anything is drawn.
    CHECK_THAT(said, !mentions("renderer"));
}

TEST_CASE("a sheet does not remove an old page that the preset now draws") {
    const Exporter out(R"({"effect": "bolt"}, {"effect": "image", "id": "art"})");
    out.render("a.png", {"--sheet", "--duration", "0.5", "--page-size", "128"}, "64x36");
    checkRefused({"render", "preset.json", "--sheet", "--size", "16x9", "--duration", "0.1", "-o", "a.png",
                  "--set", "layers.art.params.file=a-page2.png"},
                 out.folder);
}

TEST_CASE("a preset is never written over a file of another kind") {
    const Exporter out(R"({"effect": "bolt"})");
    out.folder.write("clip.mp4", "a video");
    CHECK_THAT(checkRefused({"pack", "preset.json", "-o", "clip.mp4"}, out.folder),
               mentions(".json or .arclight"));
    checkRefused({"pack", "preset.json", "-o", "new.png"}, out.folder);
    CHECK(arclight({"pack", "preset.json", "-o", "a.arclight"}, out.folder).status == 0);
    CHECK(arclight({"pack", "preset.json", "-o", "A.JSON"}, out.folder).status == 0);

    Document document = Document::open(out.folder.write("own.jsonc", out.folder.read("preset.json")));
    CHECK_NOTHROW(document.saveAs(out.folder.path / "own.jsonc"));
    CHECK_THROWS(document.saveAs(out.folder.path / "clip.mp4"));
    CHECK(out.folder.read("clip.mp4") == "a video");
}

TEST_CASE("pack embeds no file that is not of the kind that its key names") {
    const std::string layer =
        GENERATE(R"({"effect": "path", "params": {"font": "note.txt"}})",
                 R"({"effect": "text", "enabled": false, "params": {"font": "note.glyphs"}})",
                 R"({"effect": "particles", "params": {"image": "note.txt"}})",
                 R"({"effect": "bolt", "filters": [{"file": "note.txt", "enabled": false}]})",
                 R"({"effect": "bolt", "filters": [{"file": "note.fs", "enabled": false}]})");
    CAPTURE(layer);
    const Exporter out(layer);
    for (const char* name : {"note.txt", "note.glyphs", "note.vs"})
        out.folder.write(name, "/* {} */ my passwords");
    out.folder.write("note.fs", kInvertingShader);
    CHECK_THAT(checkRefused({"pack", "preset.json", "-o", "b.json"}, out.folder), mentions("note."));
}

TEST_CASE("pack lists each file that it takes from the disk") {
    const Exporter out(
        R"({"effect": "image", "enabled": false, "params": {"file": "photo.png"}, "filters": ["a.fs"]},
        {"effect": "text", "params": {"font": "font.ttf"}})");
    saveImage(out.folder / "photo.png", noiseImage({4, 4}, 1));
    saveImage(out.folder / "grain.png", noiseImage({4, 4}, 2));
    out.folder.write("a.fs", isf(R"("IMPORTED": {"grain": {"PATH": "grain.png"}})", ""));
    out.folder.write("font.ttf", Assets(desktopHost()).bytes("builtin:fonts/sans.ttf"));
    const Command flags = GENERATE(Command{}, Command{"--core"});
    const Outcome outcome = arclight(Command{"pack", "preset.json", "-o", "b.json"} + flags, out.folder);
    CHECK(outcome.status == 0);
    for (const char* name : {"photo.png", "grain.png", "a.fs", "font.ttf"})
        CHECK_THAT(outcome.err, mentions(name));
}

}  // namespace
}  // namespace arclight::test
