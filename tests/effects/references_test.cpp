#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

TEST_CASE("every built-in preset matches its reference image") {
    REQUIRE(builtInPresetNames().size() >= 16);
    for (const std::string& name : builtInPresetNames()) {
        CAPTURE(name);
        const LoadedPreset preset = openBuiltInPreset(name);
        const glm::ivec2 canvas = preset.scene.settings.canvas;
        Rig rig(preset.scene, canvas * 180 / canvas.y);
        CHECK((preset.warnings.empty() && rig.player.warnings().empty()));
        const SceneSettings& settings = preset.scene.settings;
        CHECK((settings.poster > 0 && settings.poster < settings.duration));
        CHECK((!settings.category.empty() && !settings.description.empty()));
        const Image picture = rig.show(tickAt(settings.poster)).picture();

        const std::string path = fmt::format("{}/tests/references/{}.png", ARCLIGHT_SOURCE_DIR, name);
        if (std::getenv("ARCLIGHT_UPDATE_REFERENCES") != nullptr) saveImage(path, picture);
        CHECK(resembles(picture, loadImage(path)));
        CHECK(differenceOf(picture, Image(picture.size, {0, 0, 0, 255})).most > 128);
    }
}

TEST_CASE("a reference catches lightning that is moved by a pixel, dimmed by a fifth, or short of a stroke") {
    for (const auto& [name, layer] :
         {std::pair("default", 0U), {"branch", 0U}, {"electro-cannon", 1U}, {"village-storm", 1U}}) {
        CAPTURE(name);
        const Scene scene = openBuiltInPreset(name).scene;
        const Image reference =
            loadImage(fmt::format("{}/tests/references/{}.png", ARCLIGHT_SOURCE_DIR, name));
        Rig rig(scene, reference.size);
        rig.player.seek(tickAt(scene.settings.poster));
        const auto passesWith = [&, layer = layer](const Transform& move, float opacity, bool dropsOne) {
            Frame frame = rig.player.geometry();
            DrawList& list = std::ranges::find(frame.layers, layer, &LayerFrame::index)->list;
            const DrawList whole = std::exchange(list, {});
            list.append(whole, move, opacity);
            const auto brightest = std::ranges::max_element(
                list.strokes(), {}, [](const Stroke& stroke) { return stroke.look.brightness; });
            // The stroke after that is one of its branches or strands.
            const auto dropped = static_cast<std::size_t>(brightest - list.strokes().begin()) + 1;
            if (dropsOne) list.weighStrokes(dropped, 0x1p-30f);
            if (dropsOne) list.weighStrokes(dropped + 1, 0x1p30f);
            REQUIRE(Rig::renderer().render(frame, rig.surface));
            return resembles(rig.picture(), reference);
        };
        CHECK(passesWith({}, 1, false));
        CHECK_FALSE(passesWith({.origin = {4, 0}}, 1, false));
        CHECK_FALSE(passesWith({}, 0.8f, false));
        CHECK_FALSE(passesWith({}, 1, true));
    }
}

TEST_CASE("in a combined scene each layer keeps its own blend and trail") {
    Scene scene = openPreset(ARCLIGHT_SOURCE_DIR "/tests/released/0.1.0/night-show.json").scene;
    const auto lightOfLayers = [&](std::initializer_list<std::size_t> shown) {
        for (std::size_t i = 0; i < scene.layers.size(); ++i)
            scene.layers[i].settings.enabled = std::ranges::count(shown, i) > 0;
        return sumOf(Rig(scene, {320, 180}).show(70).light());
    };
    CHECK(scene.layers[1].settings.blend != scene.layers[3].settings.blend);
    CHECK(lightOfLayers({0, 1, 2, 3}) ==
          Approx(lightOfLayers({1}) + lightOfLayers({2}) + lightOfLayers({3})).epsilon(0.002));
}

}  // namespace
}  // namespace arclight::test
