#include "gfx/frame/frame.hpp"

namespace arclight {

Frame snapshotOf(const Frame& frame) {
    Frame copy = frame;
    const auto own = [&](const auto* borrowed) {
        // Neighbouring sprites mostly share their art.
        if (borrowed != nullptr && (copy.owned.empty() || copy.owned.back().get() != borrowed))
            copy.owned.push_back(borrowed->shared_from_this());
    };
    const auto ownShaders = [&](std::span<const ShaderCall> calls) {
        for (const ShaderCall& call : calls) {
            own(call.shader);
            std::ranges::for_each(call.images, own);
        }
    };
    ownShaders(frame.filters);
    for (const LayerFrame& layer : frame.layers) {
        const DrawList& list = layer.list;
        ownShaders(layer.filters);
        ownShaders(list.shaders());
        for (const Pen& pen : {list.pen, layer.trail ? layer.births.list.pen : Pen{}})
            std::ranges::for_each(std::array{pen.middle, pen.cap, pen.gradient}, own);
        std::ranges::for_each(list.sprites(), own, &Sprite::art);
        std::ranges::for_each(list.swaths(), own, &Swath::art);
        std::ranges::for_each(list.swaths(), own, &Swath::ramp);
        std::ranges::for_each(list.occluders, own, &Sprite::art);
        std::ranges::for_each(list.sources, own, &Source::shape);
        if (list.lighting) own(list.lighting->normalMap.art);
    }
    return copy;
}

}  // namespace arclight
