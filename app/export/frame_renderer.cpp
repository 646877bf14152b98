#include "app/export/frame_renderer.hpp"

#include "gfx/gl/context.hpp"

namespace arclight {

const gl::Target* FrameRenderer::render(Renderer& renderer, Player& player, const FrameClock& clock,
                                        std::int64_t frame, const OutputSettings& settings) {
    gl::forgetErrors();
    const Scene& scene = player.graph().scene;
    const glm::vec2 canvas = scene.settings.canvas;
    const bool fits = output_ && output_->fits(canvas, settings);
    Output& output = output_ && fits ? *output_ : output_.emplace(canvas, settings);
    if (!fits) restart();

    const auto draw = [&](Tick shutter) {
        const Frame& drawn = player.frame(shutter);
        renderer.render(scene.exporting.tile == Tiling::X ? tiler_.tiled(drawn) : drawn, output);
        gl::requireSuccess();
    };
    clock.seek(player, frame);
    if (!history_.catchUp(player, output, [&] { draw(1); }, {.batch = 4})) return nullptr;
    // With history every tick is drawn, so a flash that a longer shutter held would count twice.
    draw(player.hasHistory() ? 1 : clock.shutterOf(frame));
    return &output.picture();
}

}  // namespace arclight
