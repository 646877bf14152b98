#include "app/export/frame_renderer.hpp"

#include "effects/player/survey.hpp"
#include "gfx/gl/context.hpp"

namespace arclight {

const gl::Target* FrameRenderer::render(Renderer& renderer, Player& player, const FrameClock& clock,
                                        std::int64_t frame, const OutputSettings& settings) {
    gl::forgetErrors();
    const Scene& scene = player.graph().scene;
    if (display_.fit(scene.settings.canvas, settings)) restart();
    Output& output = *display_.output();

    const auto draw = [&](Tick shutter) {
        display_.draw(renderer, player.frame(shutter), {.tiled = scene.exporting.tile == Tiling::X});
        gl::requireSuccess();
    };
    clock.seek(player, frame);
    if (!history_.catchUp(player, output, [&] { draw(1); }, {.batch = 4})) return nullptr;
    // With history every tick is drawn, so a flash that a longer shutter held would count twice.
    draw(Survey(player).hasHistory() ? 1 : clock.shutterOf(frame));
    return &output.picture();
}

}  // namespace arclight
