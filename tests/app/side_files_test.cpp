// What an export does to files that the user never named, and to other exports.
#include <algorithm>
#include <csignal>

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
    CHECK(out.folder.names() == Names{"a.json", "a.png", "a.tres", "preset.json"});

    CHECK_THAT(out.render("a.png", sheet, "32x18"), mentions("a.tres"));
    // A sheet of its own is nobody's second page.
    out.render("a-page2.png", sheet, "32x18");
    out.render("a.png", sheet, "32x18");
    CHECK(!out.folder.read("a-page2.png").empty());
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
