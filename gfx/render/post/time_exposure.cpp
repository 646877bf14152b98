#include "gfx/render/post/time_exposure.hpp"

#include "gfx/render/layer_compositor.hpp"

namespace arclight {

void TimeExposure::addTo(Lease& sum, const gl::Target& source, float weight, Blend blend) {
    Toolkit& tools = renderer_.tools_;
    if (!sum) sum = tools.targets.acquire({source.size(), gl::finestFormat()});
    if (source.blank()) return;
    tools.device.run({*sum, blend}, programs::CopyPaint{.source = {&source.texture()}, .opacity = weight});
}

bool TimeExposure::add(const Frame& frame, float weight) {
    Surface& surface = output_.surface_;
    settings_ = {.canvas = frame.canvas, .post = frame.post, .tiles = frame.tiles};
    settings_.post.exposure = 1;  // Each frame's light is multiplied by its own.
    return renderer_.asFrame(nullptr, [&] {
        if (!renderer_.drawLayers(frame, surface, View::Picture)) return false;
        if (sumsPictures()) {
            renderer_.develop(frame, surface.light(), surface.planes_.art.get(), surface, View::Picture);
            addTo(art_, surface.picture_, weight);
        } else {
            const float share = gathering_ == Blend::Sum ? weight : 1;
            addTo(light_, *surface.light().target, surface.light().gain * frame.post.exposure * share,
                  gathering_);
            if (surface.hasArt()) addTo(art_, *surface.planes_.art, weight);
        }
        return true;
    });
}

void TimeExposure::develop() {
    Surface& surface = output_.surface_;
    Toolkit& tools = renderer_.tools_;
    renderer_.asFrame(nullptr, [&] {
        if (sumsPictures()) {
            tools.device.run({surface.picture_},
                             programs::CopyPaint{.source = {&art_->texture()}, .opacity = 1});
        } else {
            renderer_.develop(settings_, {light_.get()}, art_.get(), surface, View::Picture);
        }
        output_.finish(settings_.post.dither, tools);
        return true;
    });
}

}  // namespace arclight
