#include <algorithm>
#include <cmath>

#include "effects/kit/assets/assets.hpp"
#include "effects/kit/assets/clip_reader.hpp"
#include "effects/kit/define_effect.hpp"
#include "effects/kit/placed_picture.hpp"

namespace arclight {
namespace {

struct FootageParams {
    std::string file;
    PlacedPicture placed;
    double offset = 0;
    bool repeat = false;
    double sequenceRate = 25;
    double volume = 1;
};

Params<FootageParams> footageParams() noexcept {
    using F = FootageParams;
    return params(
        group("Footage",
              file("file", &F::file, FileType::Clip, "A video, or numbered pictures such as shot_%04d.png")
                  .main(),
              part(&F::placed, placedPictureParams())),
        group("Playing",
              number("offset", &F::offset, "How far into the clip the layer starts")
                  .unit("s")
                  .range(0, 1e6)
                  .slider(0, 10)
                  .fixed(),
              toggle("repeat", &F::repeat, "It starts again at its end, and does not hold its last frame"),
              number("sequence_fps", &F::sequenceRate, "The frame rate of numbered pictures")
                  .range(0.01, 1000)
                  .slider(1, 60)
                  .fixed(),
              number("volume", &F::volume, "Volume of its sound, in an exported video")
                  .range(0, 16)
                  .slider(0, 2)
                  .fixed()));
}

struct Footage {
    std::shared_ptr<ClipReader> clip;
    bool still = true;
    bool hurried = false;
};

Footage prepareFootage(const Setup<FootageParams>& setup) {
    const FootageParams& p = setup.at(0);
    if (p.file.empty()) return {};
    const LayerContext& layer = setup.context.layer;
    Footage footage{setup.assets.clip(p.file, p.sequenceRate, layer.identity),
                    setup.context.params.settledAt(Rows::All) <= layer.origin, setup.hurried};
    std::ranges::copy(footage.clip->info().warnings, std::back_inserter(setup.warnings));
    return footage;
}

void drawFootage(const FootageParams& p, Footage& footage, const EvalContext& now, DrawList& out) {
    if (!footage.clip) return;
    // A time just past a tick is taken for that tick, which must not cost a frame that begins there.
    const double slack = 1.2 * kTickSlack / kTicksPerSecond;
    const Tick begun = std::max(now.layer.start, now.layer.origin);
    const double seconds =
        p.offset + slack + secondsAt(now.time.tick - now.time.repeat - begun, now.time.fraction);
    const TextureDataPtr frame = footage.clip->frameAt(
        p.repeat ? std::fmod(seconds, footage.clip->info().duration) : seconds, footage.hurried);
    p.placed.draw(p.placed.spriteOf(*frame, {.whole = frame->size()}, footage.still, now), out);
    out.keep(frame);
}

std::optional<Sound> soundOf(const FootageParams& p, const Footage& footage) {
    const auto hasSound = [](const Clip::Recording& recording) { return recording.soundLead.has_value(); };
    if (!footage.clip || std::ranges::none_of(footage.clip->info().recordings, hasSound) || p.volume == 0)
        return std::nullopt;
    return Sound{footage.clip->info(), p.offset, p.repeat, p.volume};
}

}  // namespace

Effect footageEffect() {
    return defineEffect(
        {.name = "footage",
         .summary = "Your own video, or numbered pictures",
         .kind = kinds::Plain{.continuous = true, .fillsCanvas = true},
         .slow = true},
        footageParams(),
        Module<FootageParams, Footage>{
            .prepare = prepareFootage,
            .draw = drawFootage,
            .sound = soundOf,
            .awaiting = [](const Footage& footage) { return footage.clip && footage.clip->waiting(); },
            .collect = [](Footage& footage) { return footage.clip && footage.clip->takeArrived(); }});
}

}  // namespace arclight
