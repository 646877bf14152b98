#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "tests/api/host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

TEST_CASE("the core plays every built-in preset, once packed, as the whole library plays the original") {
    const Folder folder;
    for (const std::string& name : builtInPresetNames()) {
        CAPTURE(name);
        REQUIRE(arclight({"pack", name, "--core", "-o", "a.json"}, folder).status == 0);
        const InstancePtr whole = play(name);
        ok(arclight_seek(whole.get(), openBuiltInPreset(name).scene.settings.poster));
        const std::vector<Line> lines = linesOf(whole);
        double sum = 0;
        for (const Line& line : lines) {
            for (const glm::vec2 point : line) sum += point.x;
        }
        CHECK(run({ARCLIGHT_CORE_GAME, "a.json"}, folder).out == fmt::format("{} {:.3f}", lines.size(), sum));
    }
}

TEST_CASE("the core refuses what it lacks with the cure, and check says the same") {
    const auto [effect, refusal, lack] = GENERATE(table<std::string, std::string, std::string>(
        {{"text", "sets no text", "text to set"}, {"lantern", "no built-in art", "built-in art"}}));
    const Folder folder;
    folder.write("a.json", presetOf(effect, "", "", R"("duration": 0.05)"));
    CHECK_THAT(run({ARCLIGHT_CORE_GAME, "a.json"}, folder).out, mentions(refusal) && mentions("pack --core"));
    CHECK_THAT(run({ARCLIGHT_CORE_GAME, effect}, folder).out, mentions("no built-in presets"));
    CHECK_THAT(arclight({"check", "a.json"}, folder).out, mentions("does not fit, as it has " + lack));
    REQUIRE(arclight({"pack", "a.json", "--core", "-o", "b.json"}, folder).status == 0);
    CHECK_THAT(arclight({"check", "b.json"}, folder).out, mentions("Core library: fits"));
}

TEST_CASE("baked text draws as it did, packs again, and says that it cannot be changed") {
    const Folder folder;
    folder.write("a.json", presetOf("text", R"("text": "Ab\nسلام", "size": 60, "fill": 1, "reveal": 0.8)"));
    REQUIRE(arclight({"pack", "a.json", "--core", "-o", "b.json"}, folder).status == 0);
    REQUIRE(arclight({"pack", "b.json", "--core", "-o", "c.json"}, folder).status == 0);
    const InstancePtr baked = play(folder / "c.json");
    CHECK(differenceOf(Host().draw({play(folder / "a.json").get()}).picture(),
                       Host().draw({baked.get()}).picture())
              .most == 0);
    CHECK(arclight_set(baked.get(), "layers.0.params.text", "Other") == ARCLIGHT_BAD_INPUT);
    CHECK_THAT(arclight_error(), mentions("baked for another text"));
}

}  // namespace
}  // namespace arclight::test
