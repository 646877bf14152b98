#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"

namespace arclight::test {
namespace {

constexpr const char* kTinyBolt =
    R"({"canvas": [32, 18], "duration": 0.1, "export": {"fps": 30}, "layers": [{"effect": "bolt"}]})";

TEST_CASE("exporting a sequence asks if any of its files would be replaced") {
    const Folder folder;
    folder.write("a.json", kTinyBolt);
    folder.write("a_0002.png", "theirs");
    folder.write("a_0005.png", "theirs");
    const EditorDriver editor(folder, "a.json");
    editor.clickEach({"Export…", "Format", "PNG sequence", "Export to file…", "Save here"});
    editor.find("File problem");
    CHECK(folder.read("a_0002.png") == "theirs");
    editor.click("Save here");
    editor.find("Exported");
    CHECK(folder.read("a_0002.png") != "theirs");

    // Exporting again replaces its own frames with no question, but not those that it now reaches.
    editor.click("duration", {0.9f, 0.5f});
    editor.click("Close");
    editor.xdotool({"key", "F5"});
    editor.find("Save here");
    CHECK(folder.read("a_0005.png") == "theirs");
}

TEST_CASE("the Godot button exports a live effect or a sheet, and F5 renews either") {
    const Folder folder;
    folder.write("a.json", kTinyBolt);
    const EditorDriver editor(folder, "a.json");
    for (const auto& [choice, file] : {std::pair("Live effect", "a.arclight"), {"Sprites", "a-sheet.json"}}) {
        CAPTURE(choice);
        editor.clickEach({"Export…", "Godot", choice, "Export to file…", "Save here"});
        REQUIRE(eventually([&, file = file] { return !folder.read(file).empty(); }));
        editor.click("Close");
        const std::string before = folder.read(file);
        editor.click("sway", {choice[0] == 'L' ? 0.2f : 0.8f, 0.5f});
        editor.press("F5");
        CHECK(eventually([&, file = file] { return folder.read(file) != before; }));
    }
    CHECK_THAT(folder.read("a-sheet.tscn"), mentions("AnimatedSprite2D"));
}

TEST_CASE("the last export belongs to the preset's file") {
    const Folder folder;
    folder.write("fire.json", kTinyBolt);
    const EditorDriver editor(folder, "fire.json");
    editor.clickEach({"Export…", "Export to file…", "Save here"});
    editor.find("Exported");
    editor.click("Close");
    const std::string sheet = folder.read("fire-sheet.json");

    editor.press("ctrl+shift+s");
    editor.pointAt({"File name"});
    editor.type("ice.json");
    editor.click("Save here");
    editor.click("sway");
    editor.press("F5");
    CHECK(editor.lookUp("Export to file…"));
    editor.clickEach({"Export to file…", "Save here"});
    editor.find("Exported");
    CHECK(folder.read("fire-sheet.json") == sheet);
    CHECK(!folder.read("ice-sheet.json").empty());
}

}  // namespace
}  // namespace arclight::test
