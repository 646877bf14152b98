// Skins, outputs, the pivot and the warnings' cures, through the real window.
#include <fmt/format.h>

#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"

namespace arclight::test {
namespace {

TEST_CASE(
    "three colours of thunder-strike in two sizes, with a GIF of each, take 12 actions, and then one key") {
    const Folder folder;
    const EditorDriver editor(folder, "thunder-strike");
    editor.clickEach({"Export…", "+ Skin", "red", "+ Skin", "ice", "+ Skin", "gold", "+ Sheet", "+ Sheet",
                      "+ GIF", "Deliver all…", "Save here"});
    std::vector<std::string> names;
    for (const char* skin : {"gold", "ice", "red"}) {
        for (const char* ending : {"-256.png", "-128.png", ".gif"})
            names.push_back(fmt::format("thunder-strike-{}{}", skin, ending));
    }
    const auto delivered = [&](const std::string& name) {
        return folder.read("thunder-strike-pack/" + name);
    };
    editor.find("Exported");
    for (const char* skin : {"gold", "ice", "red"}) editor.find(std::string("preview of ") + skin);
    std::map<std::string, std::string> first;
    for (const std::string& name : names) first[name] = delivered(name);

    editor.clickEach({"Close", "layer strike"});
    editor.click("sway", {0.8f, 0.5f});
    editor.press("F6");
    for (const std::string& name : names) {
        CAPTURE(name);
        REQUIRE(!first[name].empty());
        REQUIRE(eventually([&] { return delivered(name) != first[name]; }));
    }

    editor.press("ctrl+s");
    editor.click("Save here");
    editor.waitUntilGone("Save here");
    const Outcome outcome = arclight({"render", "thunder-strike.json", "--all", "-o", "typed"}, folder);
    CHECK_THAT(outcome.err, !mentions("warning"));
    CHECK(std::ranges::count(outcome.out, '\n') == 15);  // Each sheet has its JSON.
    names.emplace_back("thunder-strike-ice-128.json");
    for (const std::string& name : names) CHECK((folder.read("typed/" + name) == delivered(name)));
}

TEST_CASE("a pivot's handle starts at the middle, and only a drag sets it") {
    const Folder folder;
    folder.write("a.json", R"({"canvas": [200, 100], "duration": 0.1, "layers": [{"effect": "bolt"}]})");
    const EditorDriver editor(folder, "a.json");
    const auto middleOf = [&](const char* widget) {
        return (editor.find(widget).min + editor.find(widget).max) / 2;
    };
    const auto pivot = [&] { return editor.saved("a.json").exporting.pivot; };
    CHECK_FALSE(editor.lookUp("Pivot handle"));
    editor.click("Scene");
    CHECK(glm::distance(glm::vec2(middleOf("Pivot handle")), glm::vec2(middleOf("Canvas"))) < 2);
    editor.clickEach({"Pivot handle", "Export…", "Frames", "Web"});
    editor.find("Output");
    CHECK_FALSE(pivot());

    editor.click("Close");
    editor.drag({"Pivot handle"}, {"Canvas", {0.25f, 0.8f}});
    CHECK(glm::distance(pivot().value_or(glm::vec2(0)), glm::vec2(50, 80)) < 2);
    editor.clickEach({"Effect", "Export…"});
    editor.find("Pivot mark");
    editor.find("Output");
    editor.drag({"Pivot handle"}, {"Output frame", {0.9f, 0.3f}});
    CHECK(glm::distance(pivot().value_or(glm::vec2(0)), glm::vec2(180, 30)) < 2);
}

TEST_CASE("an output's warning has a button that cures it, and its name follows its format") {
    const Folder folder;
    folder.write("a.json", R"({"canvas": [64, 36], "duration": 0.1, "layers": [{"effect": "bolt"}],
                               "outputs": [{"file": "a.gif", "fps": 60}]})");
    const EditorDriver editor(folder, "a.json");
    editor.clickEach({"Export…", "output 0", "Use 50 fps"});
    editor.waitUntilGone("Use 50 fps");
    editor.clickEach({"Format", "Sprite sheet", "Fade the edges", "+ Skin", "green"});
    const Scene scene = editor.saved("a.json");
    CHECK(scene.exporting == ExportSettings{});
    CHECK(scene.outputs ==
          std::vector<Deliverable>{
              {"a-{skin}-64.png", {.fps = 50, .edgeFade = 9, .edgeShape = EdgeShape::Round, .sheet = true}}});
    CHECK(scene.skins.at(0).changes.at(0).path == "hue");
}

TEST_CASE("the flash warning names the layer, and its button cures it") {
    const Folder folder;
    folder.write("a.json", R"({"canvas": [64, 36], "duration": 1.2, "layers": [
        {"effect": "shape", "id": "calm", "params": {"radius": 4}},
        {"effect": "bolt", "id": "strobe", "params": {"interval": 0.1, "life": 0.05, "thickness": 20}}]})");
    const EditorDriver editor(folder, "a.json");
    editor.click("Flashes too fast");
    editor.find("flashing strobe");
    CHECK_FALSE(editor.lookUp("flashing calm"));
    editor.click("Cure the flashes");
    editor.waitUntilGone("Flashes too fast");
    CHECK(editor.saved("a.json").layers.at(0).settings == LayerSettings{});
    CHECK(arclight({"check", "a.json", "--strict"}, folder).status == 0);
}

}  // namespace
}  // namespace arclight::test
