#include <csignal>

#include "app/editor/shell/editor_state.hpp"
#include "app/editor/shell/window_size.hpp"
#include "app/platform/staging.hpp"
#include "assets/embedded.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

TEST_CASE("an edit is recovered after the editor is killed") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.click("sway");
    editor.process().send(Signal::Kill);
    CHECK(editor.process().wait().status == 128 + SIGKILL);
    CHECK(folder.read("a.json") == kStillBolt);

    editor.start("default");
    editor.click("Recover");
    editor.find("layer a");
    CHECK(std::get<double>(valueIn(editor.saved("a.json").layers.at(0), "sway")) == Approx(40).margin(4));
    editor.xdotool({"key", "ctrl+q"});
    CHECK(editor.process().wait().status == 0);
    CHECK(std::filesystem::is_empty(editor.scratch / "arclight/recovery"));
}

TEST_CASE("a bad file leaves the open document alone, and quitting offers to save it") {
    const Folder folder;
    folder.write("bad.json", "{");
    EditorDriver editor(folder, "bolt");
    editor.click("Pause");
    editor.click("sway");
    editor.press("ctrl+o");
    editor.click("Discard");
    editor.type("bad.json");
    editor.click("Choose");
    editor.find("File problem");
    editor.click("Cancel");

    editor.press("ctrl+q");
    editor.click("Save first");
    editor.pointAt({"Save here"});
    editor.xdotool({"click", "1"});
    CHECK(editor.process().wait().status == 0);
    CHECK(std::get<double>(valueIn(openPreset(folder / "bolt.json").scene.layers.at(0), "sway")) ==
          Approx(40).margin(4));
}

TEST_CASE("a preset whose image is missing opens and asks for the file, which then reloads") {
    const Folder folder;
    folder.write(
        "a.json",
        R"({"duration": 0.1, "layers": [{"effect": "image", "params": {"file": "gone.png", "scale": 200}}]})");
    saveImage(folder / "found.png", Image({2, 2}, Rgba8(255)));
    const EditorDriver editor(folder, "a.json");
    editor.pointAt({"File name"});
    editor.type("found.png");
    editor.click("Choose");
    editor.click("Pause");
    editor.waitForLight({0.45f, 0.4f});
    CHECK(valueIn(editor.saved("a.json").layers.at(0), "file") == Value(std::string("found.png")));

    // Until the editor has looked at the file once, there is nothing for it to differ from.
    CHECK(eventually([&] {
        saveImage(folder / "found.png", Image({2, 2}, {255, 0, 0, 255}));
        return editor.screenshot("Canvas").at(230, 220) == Rgba8(255, 0, 0, 255);
    }));
}

TEST_CASE("a preset and shaders that change on disk reload, and a broken shader leaves the old") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.scratch.write("shaders/post/compose.frag", "this is no shader");
    editor.find("Problem");
    editor.waitForLight({0.5f, 0.5f});
    editor.waitForLight({0.5f, 0.1f}, false);

    editor.scratch.write("shaders/post/compose.frag", "out vec4 result; void main() { result = vec4(1.0); }");
    editor.waitUntilGone("Problem");
    editor.waitForLight({0.5f, 0.1f});

    saveFile(folder / "a.json", R"({"layers": [{"effect": "flare"}]})");
    editor.find("layer flare-1");
}

TEST_CASE("recent files and dividers are remembered in the config folder") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    const Rect before = editor.find("Layers divider");
    editor.drag({"Layers divider"}, {"Window", {0.25f, 0.5f}});
    const Rect moved = editor.find("Layers divider");
    CHECK(moved.min.x > before.min.x + 50);

    editor.start("default");
    CHECK(editor.find("Layers divider") == moved);
    editor.click("File menu");
    editor.pointAt({"Open recent"});
    editor.click(folder / "a.json");
    editor.find("layer a");
    CHECK(folder.names().size() == 1);
}

TEST_CASE("a dropped image, font or preset is taken in") {
    const Folder folder;
    keepSettingsIn(folder);
    requireGl();
    editor::EditorState state{Document::open(folder.write("a.json", kStillBolt))};
    saveImage(folder / "Shot.PNG", Image({640, 360}));
    state.files.takeDroppedFile(folder / "Shot.PNG");
    state.files.takeDroppedFile(
        folder.write("a.otf", findEmbedded(embeddedAssets(), "fonts/sans.ttf").value_or("")));
    REQUIRE(state.document.scene.layers.size() == 3);
    CHECK(valueIn(state.document.scene.layers[0], "scale") == Value(2.0));
    CHECK(valueIn(state.document.scene.layers[2], "font") == Value(std::string("a.otf")));

    state.files.takeDroppedFile(folder.write("broken.png", "no"));
    CHECK_THAT(state.actions.message, mentions("broken.png"));
    state.files.takeDroppedFile(folder / "a.json");
    CHECK(state.document.scene.layers.size() == 3);
    state.files.afterPrompt();
    CHECK(state.document.scene.layers.size() == 1);
}

TEST_CASE("saving over a file that has changed asks first, also after a recovery") {
    const Folder folder;
    folder.write("a.json", kStillBolt);
    EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.click("sway");
    const std::string theirs = R"({"layers": [{"effect": "flare"}]})";
    if (GENERATE(false, true)) {
        editor.process().send(Signal::Kill);
        editor.process().wait();
        folder.write("a.json", theirs);
        editor.start("default");
        editor.find("Unsaved work of " + folder / "a.json");
        editor.xdotool({"key", "Escape"});
        editor.waitUntilGone("Recover");
        editor.start("default");
        editor.click("Recover");
        editor.find("layer a");
    } else {
        saveFile(folder / "a.json", theirs);
    }

    editor.xdotool({"key", "ctrl+s"});
    editor.find("Overwrite");
    editor.xdotool({"key", "Escape"});
    editor.waitUntilGone("Overwrite");
    CHECK(folder.read("a.json") == theirs);

    editor.xdotool({"key", "ctrl+s"});
    editor.click("Reload");
    editor.find("layer flare-1");
    editor.press("ctrl+z");
    editor.find("layer a");

    saveFile(folder / "a.json", "{ half typed");
    editor.xdotool({"key", "ctrl+s"});
    editor.click("Overwrite");
    CHECK(eventually([&] { return folder.read("a.json").find("\"sway\"") != std::string::npos; }));
}

TEST_CASE("two editors keep each other's settings") {
    const Folder folder;
    keepSettingsIn(folder);
    Preferences first;
    Preferences second;
    first.noteRecent("/a.json");
    first.layersWidth = 30;
    second.noteRecent("/b.json");
    first.saveChanges({});
    second.saveChanges({});
    CHECK(Preferences::load().recentFiles == std::vector<std::string>{"/b.json", "/a.json"});
    CHECK(Preferences::load().layersWidth == 30);
}

TEST_CASE("the first window fits the screen, also where the system scales it") {
    CHECK(editor::firstWindowSize({3840, 2160}, 2, false) == glm::ivec2(3200, 1800));
    CHECK(editor::firstWindowSize({3840, 2160}, 2, true) == glm::ivec2(1600, 900));
    CHECK(editor::firstWindowSize({1024, 600}, 1, false) == glm::ivec2(1024, 600));
}

}  // namespace
}  // namespace arclight::test
