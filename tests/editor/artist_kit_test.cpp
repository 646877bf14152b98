// Slashes, auras and time scales, through the real window.
#include "app/document/edits/value_ref.hpp"
#include "app/editor/shell/editor_state.hpp"
#include "app/host/desktop_host.hpp"
#include "tests/editor/editor_driver.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

TEST_CASE("from an empty scene to a sheet of a slash with crackle and a hit, in 9 actions") {
    const Folder folder;
    const EditorDriver editor(folder, "bolt");
    editor.press("ctrl+n");
    editor.clickEach({"Add", "Sword slash", "Add", "Hit"});
    editor.drag({"Canvas", {0.5f, 0.5f}}, {"Canvas", {0.66f, 0.5f}});
    editor.clickEach({"Export…", "Web", "Export to file…", "Save here"});
    editor.find("Exported");
    editor.press("ctrl+s");
    editor.click("Save here");
    editor.waitUntilGone("Save here");

    CHECK(sumOf(loadImage(folder / "untitled-sheet.png")) > 1e6);
    const Scene scene = openPreset(folder / "untitled.json").scene;
    Player player(scene);
    CHECK(!polylinesAt(player, 10, scene.indexOf("crackle").value_or(0)).empty());
    CHECK(!layerIn(player.geometry(), scene.indexOf("blade").value_or(0)).list.swaths().empty());
    CHECK(scene.indexOf("hit"));
}

TEST_CASE("an aura on a dropped sheet of 24 frames is cut at the ground, in 10 actions") {
    const Folder folder;
    REQUIRE(arclight({"render", "aura", "-o", "hero.png", "--sheet", "--duration", "1", "--fps", "24",
                      "--size", "100x100", "--alpha", "straight", "--set", "layers.glow.enabled=false"},
                     folder)
                .status == 0);
    // Xvfb has nothing to drag a file from, so the drop is made here, and the window opens its result.
    keepSettingsIn(folder);
    requireGl();
    {
        editor::EditorState state{Document::open(folder.write("a.json", R"({"layers": []})"))};
        state.files.takeDroppedFile(folder / "hero.json");
        REQUIRE(state.document.scene.layers.size() == 1);
        folder.write("a.json", writePreset(state.document.scene));
    }
    const EditorDriver editor(folder, "a.json");
    editor.clickEach({"Add", "Aura", "Add", "Ground line"});
    editor.drag({"handle position"}, {"Canvas", {0.5f, 0.2f}});
    editor.clickEach({"layer aura", "Layer", "mask.layer", "Ground line"});

    const Scene scene = editor.saved("a.json");
    CHECK(findLayer(scene, "aura")->mask.layer == "ground");
    CHECK(std::ranges::count_if(scene.layers,
                                [](const Layer& layer) { return layer.effect->info.name == "image"; }) == 1);
    Rig rig(scene, {320, 180});
    rig.player.setScene(scene, {.solos = {"aura"}});
    const HdrImage light = rig.show(40).light();
    const auto lightInRow = [&](int y) {
        float sum = 0;
        for (int x = 0; x < light.size.x; ++x) sum += light.at(x, y).b;
        return sum;
    };
    CHECK(lightInRow(80) > 0.5f);
    CHECK(lightInRow(132) == 0);
}

TEST_CASE(
    "a bar's end, dragged with Alt, scales the layer's time, and the scene's scale takes its duration "
    "along") {
    const Folder folder;
    folder.write("a.json", R"({"duration": 2, "layers": [{"effect": "bolt", "id": "a", "end": 1.6,
        "keys": {"sway": [{"time": 0, "value": 0}, {"time": 1, "value": 60}]}}]})");
    const EditorDriver editor(folder, "a.json");
    editor.click("Pause");
    editor.xdotool({"keydown", "alt"});
    editor.drag({"bar a", {0.998f, 0.5f}}, {"bar a", {0.5f, 0.5f}});
    editor.xdotool({"keyup", "alt"});
    const Scene stretched = editor.saved("a.json");
    CHECK(stretched.layers[0].settings.timeScale == Approx(2).margin(0.1));
    CHECK(stretched.layers[0].settings.end == 1.6);

    editor.click("Scene");
    editor.click("time_scale", {0.8f, 0.5f});
    const SceneSettings settings = editor.saved("a.json").settings;
    CHECK(settings.timeScale > 1.2);
    CHECK(settings.duration * settings.timeScale == Approx(2).epsilon(1e-4));
}

}  // namespace
}  // namespace arclight::test
