#include "gfx/render/lighting/remote_light.hpp"

#include <algorithm>

namespace arclight {
namespace {

/// The remoteness at which the cloud's base is seen at that place, which is in the sky's coordinates.
float remotenessOfBase(const Sky::Perspective& view, glm::vec2 place) {
    // A crawler keeps this far under the base's mean height, so that only the lower billows hide it.
    constexpr float kClearance = 0.8f;
    const float scale = (view.horizon - place.y) / std::max(view.horizon - view.ceiling, 1.0f) / kClearance;
    return std::clamp((1 - scale) / (1 - scaleAtRemoteness(1)), 0.0f, 1.0f);
}

bool isRemote(const Stroke& stroke) {
    return stroke.look.recession != Recession{};
}

void weighByRemoteness(const Sky::Perspective& view, DrawList& list) {
    const Transform toSky = view.toCanvas.inverse();
    for (const Stroke& stroke : list.strokes()) {
        const Recession& own = stroke.look.recession;
        for (StrokePoint& point : list.editPoints(stroke))
            point.brightness *=
                std::lerp(own.remoteness, remotenessOfBase(view, toSky.of(point.position)), own.crawl);
    }
}

}  // namespace

Lease drawRemoteLight(const Frame& frame, const Sky::Perspective& view, glm::ivec2 size, Toolkit& tools) {
    Lease remote;
    DrawList& list = tools.shifted.list;
    for (const LayerFrame& layer : frame.layers) {
        if (!layer.seen || std::ranges::none_of(layer.list.strokes(), isRemote)) continue;
        list.clear();
        list.copyStrokes(layer.list, layer.list.strokes());
        weighByRemoteness(view, list);
        if (!remote) remote = tools.targets.acquire({size});
        tools.painter.paint(list, *remote,
                            {frame.canvas, layer.blend, {frame.post.color, layer.opacity}, frame.detail});
    }
    return remote;
}

}  // namespace arclight
