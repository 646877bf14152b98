#include "app/document/edits/layer_edits.hpp"
#include "app/document/edits/link_edits.hpp"
#include "app/document/edits/skin_edits.hpp"
#include "app/document/library.hpp"
#include "app/document/preview_quality.hpp"
#include "app/host/desktop_host.hpp"
#include "app/platform/system.hpp"
#include "effects/scene/row_rules.hpp"
#include "gfx/base/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

TEST_CASE("keyframes stay with their list item") {
    Layer layer = oneLayer("lantern").layers[0];
    toggleKey(layer, "lights.1.color", 0);
    toggleKey(layer, "lights.3.position", 0);
    setValue(layer, "lights.3.position", glm::vec2(1, 2), 30);
    removeListItem(layer, "lights", 1);
    REQUIRE(layer.tracks.size() == 1);
    CHECK(layer.tracks[0].path == "lights.2.position");
    CHECK((layer.tracks[0].valueAt(30) == Value(glm::vec2(1, 2))));
}

TEST_CASE("a bare layer pastes, and a variation picks other shapes for it alone") {
    Scene scene = oneLayer("bolt");
    CHECK(pasteLayers(scene, R"({"effect": "bolt", "id": "bolt-1"})") == LayerIds{"bolt-2"});
    CHECK_THROWS_AS(pasteLayers(scene, "hello"), InputError);
    Scene varied = scene;
    varied.layers[1].settings.variation = 1;
    CHECK(polylinesAt(varied, 0, 0).at(0).sameShapeAs(polylinesAt(scene, 0, 0).at(0)));
    CHECK_FALSE(polylinesAt(varied, 0, 1).at(0).sameShapeAs(polylinesAt(scene, 0, 1).at(0)));
}

TEST_CASE("a flare that is added with its lightning stays attached to it") {
    Scene scene = sceneFrom(
        R"({"layers": [{"effect": "bolt", "id": "a"}, {"effect": "flare", "params": {"attach": "a"}}]})");
    addLayersOf(scene, scene);
    CHECK(scene.layers.at(2).id != "a");
    Layer flare = scene.layers.at(3);
    std::vector<std::string> attached;
    forEachLayerReference(flare, [&](const std::string& id) {
        if (!id.empty()) attached.push_back(id);
    });
    CHECK(attached == std::vector{scene.layers.at(2).id});
}

TEST_CASE("every starter draws where the user is looking") {
    CHECK(readPreset(writePreset(starters()), desktopHost()).warnings.empty());
    for (const Layer& starter : starters().layers) {
        if (!isStarter(starter) || !starter.settings.visible) continue;
        CAPTURE(starter.id);
        Scene scene{.settings = {.canvas = {2000, 2000}}, .host = {desktopHost()}};
        const Bounds view{{1200, 100}, {1600, 400}};
        addStarter(scene, starter, view);
        Player player(scene);
        player.seek(10);
        Bounds drawn;
        for (const LayerFrame& layer : player.geometry().layers) {
            const DrawList& list = layer.list;
            for (const Stroke& stroke : list.strokes()) drawn.add(list.points(stroke).front().position);
            for (const Sprite& sprite : list.sprites()) drawn.add(sprite.position);
            for (const Swath& swath : list.swaths()) drawn.add(list.rows(swath).back().to);
        }
        CHECK((!drawn.empty() && player.faults().empty()));
        if (!starter.effect->info.plain().fillsCanvas)
            CHECK(
                (glm::min(drawn.low, view.low) == view.low && glm::max(drawn.high, view.high) == view.high));
    }
}

TEST_CASE("a row applies only in its mode, or while what it depends on is animated") {
    const auto applying = [](const Layer& layer, const std::string& wanted) {
        bool found = false;
        forEachApplying(layer, layer.params, [&](const std::string& path, const ParamInfo&, const Value&) {
            found |= path == wanted;
        });
        return found;
    };
    CHECK_FALSE(applying(oneLayer("particles").layers[0], "radius"));
    CHECK(applying(oneLayer("particles", R"("emitter": "circle")").layers[0], "radius"));
    CHECK(applying(oneLayer("bolt").layers[0], "cooling"));
    CHECK_FALSE(applying(oneLayer("bolt", "", R"("trail": 0.2)").layers[0], "cooling"));
    Layer lens = oneLayer("lens", R"("streak": 0)").layers[0];
    CHECK_FALSE(applying(lens, "streak_color"));
    toggleKey(lens, "streak", 0);
    CHECK(applying(lens, "streak_color"));
}

TEST_CASE("kept presets and layers join the library, under names that are safe and free") {
    const Folder folder;
    keepSettingsIn(folder);
    const Scene scene = oneLayer("bolt", "", R"("name": "../up")");
    keepPreset(scene, "mine");
    keepPreset(scene, "mine");
    CHECK(toText(configFolder()).starts_with(folder / ""));
    CHECK(keepLayers(scene, {"bolt-1"}) == configFolder() / "layers/---up.json");
    const std::vector<std::string> recent{folder.write("broken.json", "{"),
                                          folder.write("recent.json", writePreset(scene))};
    std::vector<std::string> own;
    for (const LibraryEntry& entry : readLibrary(recent)) {
        if (!entry.file.empty()) own.push_back(entry.category + ": " + entry.name);
    }
    CHECK(own == std::vector<std::string>{"My presets: mine 2", "My presets: mine", "My presets: recent",
                                          "My layers: ---up"});
}

TEST_CASE("the preview is coarser only while a control is held and frames stay slow") {
    PreviewQuality quality;
    const auto after = [&](int frames, bool held, double seconds) {
        for (int i = 0; i < frames; ++i) quality.update(held, seconds);
        return quality.divisor();
    };
    CHECK(after(9, false, 1) == 1);
    CHECK(after(1, true, 1) == 1);
    CHECK(after(9, true, 0.02) == 1);
    CHECK(after(3, true, 0.2) == 2);
    CHECK(after(9, true, 0.02) == 2);
    CHECK(after(30, true, 0.2) == 4);
    CHECK(after(1, false, 0.2) == 1);
}

TEST_CASE("a skin's paths follow a renamed input, a new id and a layer that moves") {
    Scene scene = sceneFrom(R"({"inputs": [{"name": "tint", "value": "#00f"}],
        "skins": {"red": {"inputs.tint": "#f00", "layers.1.params.sway": 3, "hue": 5}},
        "layers": [{"effect": "shape", "id": "a"}, {"effect": "bolt", "id": "b"}]})");
    renameInput(scene, 0, "color");
    changeLayerId(scene, 1, "zap");
    removeLayers(scene, {"a"});
    CHECK(scene.skins.at(0).changes ==
          std::vector<Override>{{"hue", "5"}, {"inputs.color", "\"#f00\""}, {"layers.zap.params.sway", "3"}});
}

TEST_CASE("a skin in a colour sets the colour input, or else turns the main hue to that colour") {
    Scene strike = openBuiltInPreset("thunder-strike").scene;
    CHECK(addColorSkin(strike, kSkinColors[0]).changes ==
          std::vector<Override>{{"inputs.color", "\"#ff3824\""}});
    CHECK(addColorSkin(strike, kSkinColors[0]).name == "red-2");
    CHECK_THROWS_WITH(renameSkin(strike, "red-2", "RED"), mentions("already"));

    Scene bolt = oneLayer("bolt", R"("color": "#00f")");
    CHECK(addColorSkin(bolt, {"green", {0, 1, 0}}).changes == std::vector<Override>{{"hue", "-120"}});
}

}  // namespace
}  // namespace arclight::test
