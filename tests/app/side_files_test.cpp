// What an export does to files that the user never named, and to other exports.
#include <algorithm>
#include <csignal>

#include "app/export/pack.hpp"
#include "app/host/desktop_host.hpp"
#include "effects/player/presets.hpp"
#include "gfx/base/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"

namespace arclight::test {
namespace {

constexpr const char* kPlainBolt = R"({"effect": "bolt"})";
using Names = std::vector<std::string>;

std::ptrdiff_t hiddenFilesIn(const Folder& folder) {
    return std::ranges::count_if(folder.names(),
                                 [](const std::string& name) { return name.starts_with('.'); });
}

TEST_CASE("a sheet's side files never replace what Arclight did not export") {
    const auto [name, text] =
        GENERATE(table<std::string, std::string>({{"a.json", R"({"layers": [{"effect": "blot"}]})"},
                                                  {"a.json", R"({"frames": {}, "meta": {"app": "Other"}})"},
                                                  {"a.json", ""},
                                                  {"a-page2.png", "a painting"},
                                                  {"a-page2.json", "{}"},
                                                  {"a.tres", "[gd_resource type=\"Theme\"]"}}));
    CAPTURE(name, text);
    const Exporter out(kPlainBolt);
    out.folder.write(name, text);
    const Names before = out.folder.names();
    const Outcome outcome = arclight({"render", "preset.json", "-o", "a.png", "--sheet", "--godot", "4",
                                      "--size", "64x36", "--page-size", "128", "--duration", "0.2"},
                                     out.folder);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions(name));
    CHECK(out.folder.names() == before);
    CHECK(out.folder.read(name) == text);
}

TEST_CASE("a sheet replaces its own earlier files, and removes the pages that it no longer has") {
    const Exporter out(kPlainBolt);
    const Command sheet{"--sheet", "--trim", "--duration", "0.5", "--edge-fade", "8"};
    out.render("a.png", sheet + Command{"--page-size", "128", "--godot", "3"}, "64x36");
    REQUIRE(!out.folder.read("a-page3.png").empty());
    CHECK(out.render("a.png", sheet + Command{"--godot", "4"}, "64x36").empty());
    CHECK(out.folder.names() == Names{"a.json", "a.png", "a.tres", "a.tscn", "preset.json"});

    CHECK_THAT(out.render("a.png", sheet, "32x18"), mentions("a.tres"));
    // A sheet of its own is nobody's second page.
    out.render("a-page2.png", sheet, "32x18");
    out.render("a.png", sheet, "32x18");
    CHECK(!out.folder.read("a-page2.png").empty());
}

TEST_CASE("a sheet renews its Godot scene until someone else saves it, and keeps their import settings") {
    const Exporter out(kPlainBolt);
    const Command sheet{"--sheet", "--duration", "0.1", "--edge-fade", "8", "--godot", "4"};
    out.render("a.png", sheet, "64x36");
    CHECK_THAT(out.folder.read("a.tscn"), mentions("blend_mode = 1") && mentions("Vector2(0.000, 0.000)"));

    out.folder.write("a.png.import", "uid=\"uid://theirs\"\r\nprocess/fix_alpha_border=true\r\n");
    out.render("a.png", sheet + Command{"--alpha", "premultiplied", "--pivot", "0,0"}, "64x36");
    CHECK_THAT(out.folder.read("a.tscn"), mentions("blend_mode = 4") && mentions("Vector2(32.000, 18.000)"));
    CHECK(out.folder.read("a.png.import") == "uid=\"uid://theirs\"\r\nprocess/fix_alpha_border=false\r\n");

    out.folder.write("a.tscn", "[gd_scene format=3]");
    CHECK_THAT(out.render("a.png", sheet, "64x36"), mentions("a.tscn") && mentions("left alone"));
    CHECK(out.folder.read("a.tscn") == "[gd_scene format=3]");
}

TEST_CASE("a live effect needs only the core library, and says what Godot will lack") {
    const Exporter out(R"({"effect": "text"}, {"effect": "sky", "id": "clouds"})");
    out.folder.write("project.godot", "");
    const Outcome outcome = arclight({"pack", "preset.json", "-o", "a.arclight"}, out.folder);
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, mentions("leaves out of clouds") && mentions("needs the add-on"));
    CHECK(whatCoreLacks(openPreset(desktopHost(), out.folder / "a.arclight").scene).empty());
    CHECK(!whatCoreLacks(openPreset(desktopHost(), out.folder / "preset.json").scene).empty());

    std::filesystem::create_directories(out.folder.path / "addons/arclight");
    CHECK_THAT(arclight({"pack", "preset.json", "-o", "a.arclight"}, out.folder).err, !mentions("add-on"));
}

TEST_CASE("a second export to one name is refused, and the next clears up after a killed one") {
    const Exporter out(kPlainBolt);
    Process first({ARCLIGHT_PROGRAM, "render", "preset.json", "--size", "64x36", "--duration", "3600", "-o",
                   "a_%04d.png"},
                  out.folder);
    REQUIRE(eventually([&] { return hiddenFilesIn(out.folder) > 5; }));

    const Outcome second =
        arclight({"render", "preset.json", "--duration", "0.1", "-o", "./a_%04d.png"}, out.folder);
    CHECK(second.status == 1);
    CHECK_THAT(second.err, mentions("another export"));
    out.render("b.png", {});
    CHECK(hiddenFilesIn(out.folder) > 5);

    first.send(Signal::Kill);
    first.wait();
    out.render(GENERATE("b.png", "a_%04d.png"), {"--duration", "0.03"});
    CHECK(hiddenFilesIn(out.folder) == 0);
}

TEST_CASE("a signal ends a command in the middle of its work") {
    // Left alone, each would grow its discharges for an hour before it drew anything.
    std::string layers = kPlainBolt;
    for (int i = 0; i < 255; ++i)
        layers += R"(, {"effect": "discharge", "params": {"eta": 0.5, "cell": 1, "variants": 32}})";
    const Exporter out(layers);
    const Command command = GENERATE(Command{"render", "preset.json", "-o", "a.png"},
                                     Command{"check", "preset.json"}, Command{"geometry", "preset.json"});
    Process process(Command{ARCLIGHT_PROGRAM} + command, out.folder);
    REQUIRE(eventually([&] { return process.processorSeconds() > 0.5; }));
    process.send(Signal::Terminate);
    CHECK(process.wait().status == 1);
    CHECK(out.folder.names() == Names{"preset.json"});
}

}  // namespace
}  // namespace arclight::test
