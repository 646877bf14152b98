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
    // A long exposure takes every tick, so that it misses no strike.
    const bool stacked = exporting.longExposure > 0;
    const int gaps = stacked ? static_cast<int>(std::max<Tick>(tickAt(exporting.longExposure) - 1, 1))
                             : exporting.motionSamples - 1;
    clock.seekWithin(player, frame, stacked ? 0 : exporting.motionBlur * sample_ / gaps,
                     stacked ? sample_ : 0);
    if (!history_.catchUp(player, output, [&] { draw(1); }, {.batch = 4})) return nullptr;
    // With history every tick is drawn, so a flash that a longer shutter held would count twice.
    const Tick shutter = Survey(player).hasHistory() ? 1 : clock.shutterOf(frame, exporting.motionBlur);
    if (exporting.motionBlur == 0 && !stacked) {
        draw(shutter);
        return &output.picture();
    }

    // The first and the last moment count half, so the smear reaches both ends of the way, and the smears of
    // two frames join with no bead.
    if (sample_ == 0 || !exposure_) exposure_.emplace(renderer, output, stacked ? Blend::Max : Blend::Sum);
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
