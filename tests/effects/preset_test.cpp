#include <clocale>
#include <locale>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/host/desktop_host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr std::string_view kClean = R"({"layers": [
{"effect": "bolt", "params": {"sway": 70, "color": "#ff00ff", "cap_image": "art/cap.png"}}]})";

std::string cleanWith(std::string_view original, std::string_view replacement) {
    std::string text(kClean);
    return text.replace(text.find(original), original.size(), replacement);
}

TEST_CASE("a preset as people type it gives the clean file's result") {
    const auto [original, typed] =
        GENERATE(table<std::string, std::string>({{"{", "\xEF\xBB\xBF{"},
                                                  {"\n", "\r\n"},
                                                  {"\n", " // note\n/* more */"},
                                                  {R"("effect": "bolt")", R"("Effect": "Bolt")"},
                                                  {"70", R"("70")"},
                                                  {"70", "70.0"},
                                                  {"70", "7e1"},
                                                  {"#ff00ff", "#F0F"},
                                                  {R"("#ff00ff")", "[1, 0, 1]"},
                                                  {R"("#ff00ff")", "[255, 0, 255]"},
                                                  {"#ff00ff", "Magenta"},
                                                  {"#ff00ff", "255 0 255"},
                                                  {"#ff00ff", "1 0 1"},
                                                  {"#ff00ff", "#ff00ffff"},
                                                  {"#ff00ff", "rgb(255,0,255)"},
                                                  {"#ff00ff", "rgba(100% 0 100% / 1)"},
                                                  {"#ff00ff", "hsl(300deg, 100%, 50%)"},
                                                  {"art/", R"(art\\)"},
                                                  {"cap_image", "capImage"}}));
    CAPTURE(typed);
    CHECK(freshText(sceneFrom(cleanWith(original, typed))) == freshText(sceneFrom(kClean)));
}

TEST_CASE("a bad preset is refused with the place and the cause") {
    const auto [original, typed, place, cause] =
        GENERATE(table<std::string, std::string, std::string, std::string>(
            {{"}}]}", "", "line 2", "cut short"},
             {"}}]", "}},]", "line 2", "trailing comma"},
             {"70", R"("0,5")", "layers.0.params.sway", "decimal point"},
             {"70", "[1]", "layers.0.params.sway", "expected a number"},
             {"70", "-1", "layers.0.params.sway", "0 to 4096"},
             {"70", "1e999", "line 2", "overflow"},
             {"70", R"(70, "sway": 3)", "layers.0.params.sway", "twice"},
             {R"("#ff00ff")", "[256, 0, 255]", "layers.0.params.color.0", "0 to 255"},
             {R"("#ff00ff")", "[2, 0.5, 1]", "layers.0.params.color", "intensity"},
             {"#ff00ff", "#ff00ff80", "layers.0.params.color", "no alpha"},
             {"#ff00ff", "oragne", "layers.0.params.color", "CSS name"},
             {"art/", R"(art\)", "line 2", "each backslash"},
             {"art/", R"(c:\users\)", "line 2", "each backslash"},
             {"70", ".5", "line 2", "0 before its point"},
             {"70", "-.5", "line 2", "0 before its point"},
             {"70", "5.", "line 2", "digit after its point"},
             {"70", "+5", "line 2", "plus sign"},
             {"70", "07", "line 2", "needless 0"},
             {"70", "0,5", "line 2", "no comma"},
             {"70,", "70", "line 2", "comma or a closing bracket is missing"},
             {R"("bolt")", "'bolt'", "line 2", "plain double quotes"},
             {R"("bolt")", "“bolt”", "line 2", "plain double quotes"},
             {R"("bolt")", "bolt", "line 2", "text needs double quotes"},
             {R"("sway")", "sway", "line 2", "key needs double quotes"},
             {"bolt", "blot", "layers.0.effect", "\"bolt\""},
             {"{", R"({"version": 4, )", "version", "newer"},
             {"{", R"({"canvas": [8193, 10], )", "canvas.0", "8192"},
             {"{", R"({"duration": 3601, )", "duration", "3600"},
             {R"("params")", R"("trail": 5.1, "params")", "layers.0.trail", "0 to 5"},
             {"layers", "layres", "layers", "missing"}}));
    CAPTURE(typed);
    CHECK_THROWS_WITH(sceneFrom(cleanWith(original, typed)), mentions(place) && mentions(cause));
}

TEST_CASE("size, nesting and layers have limits") {
    const auto withLayers = [](std::size_t count) {
        return fmt::format(R"({{"layers": [{}]}})",
                           fmt::join(std::vector<std::string>(count, R"({"effect": "bolt"})"), ","));
    };
    CHECK(sceneFrom(withLayers(256)).layers.back().id == "bolt-256");
    CHECK_THROWS_WITH(sceneFrom(withLayers(257)), mentions("256"));
    CHECK_THROWS_WITH(sceneFrom(std::string(1'000'000, '[')), mentions("64 levels"));
    CHECK_THROWS_WITH(sceneFrom(std::string(kClean) + std::string(16U << 20U, ' ')), mentions("16 MiB"));
}

TEST_CASE("a misspelt key loads with a warning, and saving keeps it") {
    const LoadedPreset preset = readPreset(cleanWith("sway", "swey"), desktopHost());
    REQUIRE(preset.warnings.size() == 1);
    CHECK(preset.warnings[0].path == "layers.0.params.swey");
    CHECK_THAT(preset.warnings[0].message, mentions("\"sway\""));
    CHECK_THAT(writePreset(preset.scene), mentions(R"("swey": 70)"));
}

TEST_CASE(
    "an overridden canvas moves default positions, and a keyframed value says that it will not change") {
    CHECK((sceneFrom(kClean, {{"canvas", "320x180"}}) ==
           sceneFrom(cleanWith("{", R"({"canvas": [320, 180],)"))));
    const std::string keyed =
        cleanWith(R"("params")", R"("keys": {"sway": [{"time": 0, "value": 1}]}, "params")");
    const std::vector<Override> change{{"layers.0.params.sway", "5"}};
    CHECK_THAT(readPreset(keyed, desktopHost(), change).warnings.at(0).message, mentions("keyframes win"));
}

TEST_CASE("an override reaches any value, and names a path that leads nowhere") {
    CHECK((sceneFrom(kClean, {{"layers.bolt-1.params.sway", "5"}}) == sceneFrom(cleanWith("70", "5"))));
    CHECK(
        sceneFrom(kClean, {{"layers.0.keys.sway", R"([{"time": 0, "value": 1}])"}}).layers[0].tracks.size() ==
        1);
    CHECK((sceneFrom(kClean, {{"layers.0.params", "{}"}, {"layers.0.params.sway", "5"}}) ==
           sceneFrom(kClean, {{"layers.0.params", R"({"sway": 5})"}})));
    CHECK_THROWS_WITH(sceneFrom(kClean, {{"layers.1.opacity", "1"}}), mentions("the list has 1"));
    CHECK_THROWS_WITH(sceneFrom(kClean, {{"layers.0.params.swey", "1"}}), mentions("\"sway\""));
}

TEST_CASE("a key in the wrong block is told where it belongs") {
    const auto warningFor = [](std::string_view original, std::string_view typed) {
        return readPreset(cleanWith(original, typed), desktopHost()).warnings.at(0).message;
    };
    CHECK_THAT(warningFor(R"("params")", R"("sway": 1, "params")"), mentions("params.sway"));
    CHECK_THAT(warningFor(R"("sway")", R"("trail")"), mentions("layers.0.trail"));
    CHECK_THAT(warningFor("{", R"({"bloom": 1,)"), mentions("post.bloom"));
    CHECK_THROWS_WITH(sceneFrom(kClean, {{"layers.0.color", "red"}}), mentions("layers.0.params.color"));
    CHECK_THROWS_WITH(sceneFrom(kClean, {{"layers.0.params.opacity", "1"}}), mentions("layers.0.opacity"));
}

TEST_CASE("an override never does nothing in silence") {
    const std::string keyed =
        cleanWith(R"("params")",
                  R"("id": "v1.2", "swey": 1, "keys": {"to": [{"time": 0, "value": [1, 2]}]}, "params")");
    const auto load = [&](const Override& change) { return readPreset(keyed, desktopHost(), {&change, 1}); };
    CHECK_THROWS_WITH(load({"layers.0.swey", "2"}), mentions("unknown key"));
    CHECK_THROWS_WITH(load({"layers.0.keys.swey", "[]"}), mentions("\"sway\""));
    CHECK_THROWS_WITH(load({"layers.0.keys.sway.0.value", "1"}), mentions("the list has 0"));
    CHECK_THAT(load({"layers.0.params", R"({"swya": 1})"}).warnings.at(1).path, mentions("swya"));
    CHECK_THAT(load({"Layers.v1.2.params.To.x", "5"}).warnings.at(1).message, mentions("keyframes win"));
    CHECK(load({"layers.0.keys.to.0.value.1", "5"}).scene.layers[0].tracks.at(0).keys.at(0).value ==
          Value(glm::vec2(1, 5)));
    CHECK(sceneFrom(kClean, {{"export.palette", "rgb(255, 0, 0), blue"}}).exporting.palette.size() == 2);
}

TEST_CASE("a preset with a million unknown keys is read, changed and saved") {
    // Were the work to grow with their square, this would take an hour.
    std::string keys;
    for (int i = 0; i < 500'000; ++i) keys += fmt::format(R"("{}":0,)", i);
    const Override change{"seed", "2"};
    const Scene scene = readPreset(cleanWith("{", "{" + keys + R"("extra": {)" + keys + R"("last": 0},)"),
                                   desktopHost(), {&change, 1})
                            .scene;
    CHECK(scene.unknown.size() == 500'001);
}

}  // namespace
}  // namespace arclight::test
