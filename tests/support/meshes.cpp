#include "tests/support/meshes.hpp"

#include "effects/display/display.hpp"
#include "tests/support/gl.hpp"

namespace arclight::test {

Image viewOf(const Scene& scene, Tick tick, View view) {
    requireGl();
    Player player(scene);
    requireDrawable(player);
    player.seek(tick);
    Display display;
    display.fit(scene.settings.canvas, {.size = scene.settings.canvas});
    display.draw(Rig::renderer(), player.frame(), {.view = view});
    return display.output()->picture().read();
}

}  // namespace arclight::test
