// The built-in presets and the editor's ready-made layers do what their controls say.
#include <fmt/format.h>

#include "app/document/edits/layer_edits.hpp"
#include "app/document/edits/value_edits.hpp"
#include "app/document/library.hpp"
#include "app/host/desktop_host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

TEST_CASE("a ready-made layer takes one colour whole") {
    for (const Layer& starter : starters().layers) {
        const EffectInfo& effect = starter.effect->info;
        // A sky's colour is that of its lit clouds alone.
        if (!isStarter(starter) || !starter.settings.visible || effect.plain().fillsCanvas ||
            std::ranges::count(starter.effect->schema, "color", &ParamInfo::key) == 0)
            continue;
        for (const int channel : {0, 2}) {
            CAPTURE(starter.id, channel);
            Scene scene{.host = {desktopHost()}};
            addStarter(scene, starter, Bounds::everywhere());
            Color color(0);
            color[channel] = 1;
            setValue(scene.layers[0], "color", color, 0);
            // White, as in a hot core, is no other colour.
            glm::vec3 sum(0);
            for (const Rgba8 pixel : pictureOf(scene, 12, {320, 180}).pixels)
                sum += glm::vec3(pixel) - static_cast<float>(std::min({pixel.r, pixel.g, pixel.b}));
            CHECK(sum[channel] > 20 * (sum.r + sum.g + sum.b - sum[channel]));
        }
    }
}

TEST_CASE("the shield's ripple stays in its bubble, wherever that is hit") {
    const char* hit = GENERATE("376, 136", "116, 368", "256, 426", "86, 256", "300, 240");
    CAPTURE(hit);
    const Override change{"inputs.hit", hit};
    Rig rig(openBuiltInPreset("shield", {&change, 1}).scene, {128, 128});
    rig.player.setScene(Scene(rig.player.graph().scene), {.solos = {"ripple"}});
    for (const Tick tick : {33, 40, 50}) {
        const HdrImage light = rig.show(tick).light();
        glm::vec2 insideAndOutside(0);
        for (int i = 0; i < 128 * 128; ++i) {
            const float away = 4 * glm::distance(glm::vec2(i % 128, i / 128) + 0.5f, glm::vec2(64));
            insideAndOutside[away < 184 ? 0 : 1] += light.at(i % 128, i / 128).b;
        }
        CHECK(insideAndOutside[0] > 100 * insideAndOutside[1]);
    }
}

}  // namespace
}  // namespace arclight::test
