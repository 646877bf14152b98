#include <future>

#include "app/host/desktop_host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr glm::ivec2 kFrameSize{256, 144};

TEST_CASE(
    "a frame that was built on one thread is drawn on another, after its player has moved on and gone") {
    // Between them they have trails, cast light, text, pictures, particles, a sky and shaders.
    const std::string name =
        GENERATE("default", "classic-text", "electro-cannon", "village-storm", "title-card", "shader");
    CAPTURE(name);
    const Scene scene = openBuiltInPreset(name).scene;
    const Tick tick = tickAt(scene.settings.poster) + 3;
    const Frame kept = std::async(std::launch::async, [&] {
                           Player player(openBuiltInPreset(name).scene);
                           player.seek(tick);
                           Frame frame = snapshotOf(player.frame().withTrails({}));
                           player.seek(tick + 40);
                           player.frame().withTrails({});
                           return frame;
                       }).get();

    Rig rig(scene, kFrameSize);
    REQUIRE(Rig::renderer().render(kept, rig.surface));
    CHECK(sumOf(rig.picture()) > 0);
    CHECK(rig.picture() == pictureOf(scene, tick, kFrameSize));
}

TEST_CASE("a frame brings only the births that the surface lacks, and the renderer says if that is too few") {
    Rig rig(oneLayer("bolt", R"("interval": "1/60")", R"("trail": 0.1)"), kFrameSize);
    rig.show(200).player.seek(203);
    const Frame next = snapshotOf(rig.player.frame().withTrails(rig.surface.heldTrails()));
    CHECK(next.layers[0].births.list.strokes().size() == 3);
    CHECK(Rig::renderer().render(next, rig.surface));

    Surface fresh(kDefaultCanvas, kFrameSize);
    CHECK_FALSE(Rig::renderer().render(next, fresh));
    CHECK(Rig::renderer().render(rig.player.frame().withTrails(fresh.heldTrails()), fresh));
    CHECK(differenceOf(fresh.picture().read(), rig.picture()).most <= 1);
}

TEST_CASE("a long trail is rebuilt in parts, and none of its light is lost") {
    const Scene scene = oneLayer("bolt", R"("interval": "1/60", "sway": 0, "spacing": 0.5)", R"("trail": 1)");
    Rig rig(scene, {64, 36});
    const double first = sumOf(rig.show(0).light());
    rig.player.seek(2000);
    int parts = 0;
    rig.player.frame().renderOn(rig.surface, [&](const Frame& frame) {
        ++parts;
        return Rig::renderer().render(frame, rig.surface);
    });
    CHECK(parts > 1);
    CHECK(sumOf(rig.light()) == Approx(first / (1 - std::exp2(-1 / 60.0))).epsilon(0.02));
}

}  // namespace
}  // namespace arclight::test
