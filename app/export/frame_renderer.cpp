#include "app/export/frame_renderer.hpp"

#include "effects/player/survey.hpp"
#include "gfx/gl/context.hpp"

namespace arclight {

const gl::Target* FrameRenderer::render(Renderer& renderer, Player& player, const FrameClock& clock,
                                        std::int64_t frame, const OutputSettings& settings) {
    if (sample_ == 0) gl::forgetErrors();
    const Scene& scene = player.graph().scene;
    if (display_.fit(scene.settings.canvas, settings)) restart();
    Output& output = *display_.output();

    const ExportSettings& exporting = scene.exporting;
    const bool tiled = exporting.tile == Tiling::X;
    const auto draw = [&](Tick shutter) {
        display_.draw(renderer, player.frame(shutter), {.tiled = tiled});
        gl::requireSuccess();
    };
    const int gaps = exporting.motionSamples - 1;
    clock.seekWithin(player, frame, exporting.motionBlur * sample_ / gaps);
    if (!history_.catchUp(player, output, [&] { draw(1); }, {.batch = 4})) return nullptr;
    // With history every tick is drawn, so a flash that a longer shutter held would count twice.
    const Tick shutter = Survey(player).hasHistory() ? 1 : clock.shutterOf(frame, exporting.motionBlur);
    if (exporting.motionBlur == 0) {
        draw(shutter);
        return &output.picture();
    }

    // The first and the last moment count half, so the smear reaches both ends of the way, and the smears of
    // two frames join with no bead.
    if (sample_ == 0) exposure_.emplace(renderer, output);
    const float weight = (sample_ == 0 || sample_ == gaps ? 0.5f : 1) / static_cast<float>(gaps);
    display_.expose(*exposure_, player.frame(shutter), weight, tiled);
    if (sample_++ < gaps) return nullptr;
    exposure_->develop();
    exposure_.reset();
    sample_ = 0;
    gl::requireSuccess();
    return &output.picture();
}

}  // namespace arclight
