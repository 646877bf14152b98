#include <fmt/format.h>

#include "app/document/document.hpp"
#include "app/document/edits/filter_edits.hpp"
#include "app/export/history_replay.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/shaders.hpp"

namespace arclight::test {
namespace {

std::string greyShader(std::string_view level,
                       std::string_view inputs = R"({"NAME": "a", "TYPE": "float", "MIN": 0, "MAX": 1})") {
    return isf(fmt::format(R"("INPUTS": [{}])", inputs),
               fmt::format("gl_FragColor = vec4(vec3({}), 1.0);", level));
}

TEST_CASE("an export gives persistent buffers every tick, whatever its start and frame rate") {
    const Exporter exporter(R"({"effect": "shader", "start": 0.25, "params": {"file": "count.fs"}})");
    exporter.folder.write("count.fs", kCountingShader);
    CHECK(exporter.still({"--time", "1"}).at(5, 5) == Rgba8(46, 45, 0, 255));
    const std::vector<Image> frames = exporter.sequence({"--time", "0.5", "--fps", "10", "--duration", "1"});
    for (std::size_t i = 0; i < 10; ++i) CHECK(frames.at(i).at(5, 5).r == 16 + 6 * i);
    // A loop has played one round already.
    CHECK(exporter.sequence({"--loop", "--fps", "2", "--duration", "1", "--set", "layers.0.start=0"})
              .at(0)
              .at(5, 5)
              .r == 61);
}

TEST_CASE("a seek replays no more than its bound") {
    const ShaderFolder folder;
    Player player(folder.generator(kCountingShader));
    requireGl();
    Output output({16, 8}, {.size = {16, 8}});
    HistoryReplay history;
    int draws = 0;
    const auto draw = [&] {
        renderWhole(player.frame(), output);
        ++draws;
    };
    player.seek(100'000);
    while (!history.catchUp(player, output, draw, {.memory = 20, .batch = 6})) continue;
    CHECK(draws == 20);
    CHECK(player.tick() == 100'000);
}

TEST_CASE("a shader that changes on disk is no edit, and its values are drawn within its header's limits") {
    const ShaderFolder folder;
    (void)folder.generator(greyShader("a"), R"("a": 0.8)",
                           R"("keys": {"values.a": [{"time": 1, "value": 0.9}]})");
    Document document = Document::open(folder / "a.json");
    const auto reloaded = [&](const std::string& source) {
        folder.write("a.fs", source);
        requireGl();
        return document.reloadShaders([](const Shader& shader) { Rig::renderer().build(shader); });
    };
    CHECK_THAT(reloaded(greyShader("nonsense")), mentions("a.fs:3: error"));
    CHECK_THAT(reloaded("/*{:}*/"), mentions("a.fs:1"));
    CHECK(pictureOf(document.scene).at(0, 0).r >= 229);

    CHECK(reloaded(greyShader("b", R"({"NAME": "b", "TYPE": "float"})")).empty());
    CHECK(reloaded(greyShader("a", R"({"NAME": "a", "TYPE": "float", "MIN": 0, "MAX": 0.4})")).empty());
    CHECK(valueIn(document.scene.layers[0], "values.a") == Value(0.8));
    CHECK(pictureOf(document.scene).at(0, 0).r == 102);
    CHECK((!document.modified() && !document.canUndo()));
}

TEST_CASE("keys and links stay with a filter that moves, and go with one that is removed") {
    Scene scene = sceneFrom(R"({"layers": [
        {"effect": "bolt", "id": "a", "filters": ["builtin:filters/blur.fs", "builtin:filters/outline.fs"],
         "keys": {"filters.1.values.width": [{"time": 0, "value": 9}]}, "bind": {"sway": {"link": "layers.a.filters.0.values.radius"}}}]})");
    raiseFilter(scene, 0, 1);
    CHECK(scene.layers[0].tracks.at(0).path == "filters.0.values.width");
    CHECK(scene.layers[0].bindings.at(0).link == "layers.a.filters.1.values.radius");
    removeFilter(scene, 0, 1);
    CHECK((scene.layers[0].bindings.empty() && scene.layers[0].tracks.size() == 1));
    CHECK((sceneFrom(writePreset(scene)) == scene));
}

TEST_CASE("the editor shows a shader's controls, follows its file, and keeps the last good one") {
    const Folder folder;
    const char* inputs =
        R"({"NAME": "a", "TYPE": "float", "MIN": 0, "MAX": 1}, {"NAME": "at", "TYPE": "point2D", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1]})";
    folder.write("a.fs", greyShader("a", inputs));
    folder.write("a.json", R"({"layers": [{"effect": "shader", "params": {"file": "a.fs"}}]})");
    const EditorDriver editor(folder, "a.json");
    const glm::vec2 spot(0.1f);
    editor.click("values.a", {0.99f, 0.5f});
    editor.waitForLight(spot);
    editor.drag({"handle values.at"}, {"Canvas", {0.25f, 0.25f}});
    CHECK(glm::distance(std::get<glm::vec2>(valueIn(editor.saved("a.json").layers[0], "values.at")),
                        {0.25f, 0.75f}) < 0.01f);

    folder.write("a.fs", greyShader("nonsense", inputs));
    editor.find("Problem");
    editor.waitForLight(spot);
    folder.write("a.fs", greyShader("1.0 - a", inputs));
    editor.waitUntilGone("Problem");
    editor.waitForLight(spot, false);
}

TEST_CASE("filters are added and keyed in the editor, on a layer and on the scene") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    for (const char* widget : {"Filters", "Add a filter", "blur", "key filters.0.values.radius", "Scene",
                               "Light", "Add a filter", "outline", "key filters.0.values.width"})
        editor.click(widget);
    editor.find("track filters.0.values.width");
    const Scene scene = editor.saved("a.json");
    CHECK(scene.layers[0].tracks.at(0).path == "filters.0.values.radius");
    CHECK(scene.tracks.at(0).path == "filters.0.values.width");

    editor.click("remove filters.0");
    CHECK(editor.saved("a.json").tracks.empty());
    editor.press("ctrl+z");
    CHECK((editor.saved("a.json") == scene));
}

TEST_CASE("the editor scrubs footage to the right frame") {
    const Folder folder;
    REQUIRE(run({"ffmpeg", "-f", "lavfi", "-i", "color=s=64x36:d=8,format=gray,geq='255*between(T,4,6)'",
                 "a.mp4"},
                folder)
                .status == 0);
    folder.write(
        "a.json",
        R"({"duration": 8, "layers": [{"effect": "footage", "params": {"file": "a.mp4", "scale": 20}}]})");
    const EditorDriver editor(folder, "a.json");
    for (const float place : {0.1f, 0.6f, 0.3f, 0.7f, 0.9f}) {
        editor.click("Ruler", {place, 0.5f});
        editor.waitForLight({0.2f, 0.2f}, place > 0.5f && place < 0.75f);
    }
    editor.find("Idle");
}

}  // namespace
}  // namespace arclight::test
