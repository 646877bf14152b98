#include "app/host/desktop_host.hpp"
#include "effects/player/registry.hpp"
#include "gfx/tessellate/line_sprites.hpp"
#include "gfx/tessellate/ribbon.hpp"
#include "gfx/tessellate/toon.hpp"
#include "tests/support/any_scene.hpp"
#include "tests/support/any_value.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

float reachOf(const Pen& pen, const StrokeLook& look, float width) {
    if (pen.kind == StrokeKind::Sprites) return lineSpriteReach(pen, width);
    return std::max(ribbonReach(look, width), pen.kind == StrokeKind::Toon ? toonReach(look, width) : 0);
}

/// The outermost points of a list's glow, to each of the four sides.
std::vector<glm::vec2> extremesOf(const DrawList& list) {
    Bounds all;
    std::vector<glm::vec2> extremes(list.strokes().empty() ? 0 : 4);
    for (const Stroke& stroke : list.strokes()) {
        for (const StrokePoint& point : list.points(stroke)) {
            const float reach = 0.99f * reachOf(list.pen, stroke.look, point.width);
            all.add(Bounds{point.position - reach, point.position + reach});
            if (all.low.x == point.position.x - reach) extremes[0] = {all.low.x, point.position.y};
            if (all.low.y == point.position.y - reach) extremes[1] = {point.position.x, all.low.y};
            if (all.high.x == point.position.x + reach) extremes[2] = {all.high.x, point.position.y};
            if (all.high.y == point.position.y + reach) extremes[3] = {point.position.x, all.high.y};
        }
    }
    return extremes;
}

/// Looks at each layer through a pinhole on the very edge of its glow. Returns how many had any.
int checkPinholes(Player& player) {
    int tried = 0;
    const Frame whole = player.geometry();
    for (const LayerFrame& layer : whole.layers) {
        const std::vector<glm::vec2> extremes = extremesOf(layer.list);
        for (std::size_t side = 0; side < extremes.size(); ++side) {
            const VisibleArea pinhole{.area = {extremes[side] - 0.1f, extremes[side] + 0.1f}};
            const LayerFrame& seen = layerIn(player.frame(1, &pinhole), layer.index);
            if (!seen.trail)
                REQUIRE((!seen.list.strokes().empty() && extremesOf(seen.list)[side] == extremes[side]));
        }
        tried += extremes.empty() ? 0 : 1;
    }
    return tried;
}

TEST_CASE("no strike is culled that could show, whatever its values") {
    for (const Effect& effect : registeredEffects()) {
        int tried = 0;
        for (std::uint32_t seed = 0; effect.info.isLightning() && seed < (effect.info.slow ? 8 : 40);
             ++seed) {
            CAPTURE(effect.info.name, seed);
            Random random = Random(seed).fork("culling");
            Player player(Scene{
                .settings = {.seed = seed}, .layers = {anyLayer(effect, random)}, .host = {desktopHost()}});
            player.click({-300, 900});
            player.seek(static_cast<Tick>(random.index(8)));
            try {
                tried += checkPinholes(player);
            } catch (const InputError& refusal) {
                REQUIRE_THAT(refusal.what(), mentions("limit"));
            }
        }
        CHECK((tried > 2) == effect.info.isLightning());
    }
}

TEST_CASE("nor through groups, triggers and trails, while all that is far away is") {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Player player(anyScene(random));
        for (Tick tick = 20; tick < 100; tick += 19) {
            player.seek(tick);
            checkPinholes(player);
        }
        const VisibleArea far{.area = {{1e6f, 0}, {2e6f, 720}}};
        for (const LayerFrame& layer : player.frame(1, &far).layers) {
            // One that has been steered through its camera has no bounds.
            if (player.graph().scene.layers[layer.index].effect->info.name != "arc")
                CHECK(layer.list.strokes().empty());
        }
    }
}

}  // namespace
}  // namespace arclight::test
