#include "gfx/render/isf/framed_layers.hpp"

#include "gfx/render/isf/filter_chain.hpp"
#include "gfx/tessellate/coverage.hpp"

namespace arclight {
namespace {

/// Whether it reaches from one edge of the canvas to the opposite one.
bool spansCanvas(const Sprite& sprite, glm::vec2 canvas) {
    const auto [low, high, glow] = boundsOf(sprite);
    return (low.x <= 1 && high.x >= canvas.x - 1) || (low.y <= 1 && high.y >= canvas.y - 1);
}

bool fillsFrame(const DrawList& list, glm::vec2 canvas) {
    return std::ranges::any_of(list.commands(), [&](const DrawCommand& command) {
        const auto* draw = std::get_if<DrawSprites>(&command);
        // Light masks and the light field have the picture's own pixels.
        if (draw == nullptr || (draw->on != DrawOn::Art && draw->on != DrawOn::Light)) return true;
        const bool backdrop = draw->shader || (draw->on == DrawOn::Art && !draw->particles);
        return backdrop && std::ranges::any_of(list.sprites(*draw), [&](const Sprite& sprite) {
                   return spansCanvas(sprite, canvas);
               });
    });
}

}  // namespace

std::size_t framedCount(std::span<const LayerFrame> layers, const LayerFrame* owner, glm::vec2 canvas) {
    std::size_t count = 0;
    std::size_t familyEnd = 0;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const LayerFrame& layer = layers[i];
        // A sky is lit by all that is drawn after it.
        if (layer.list.sky) return layers.size();
        const bool apart = &layer != owner && layer.apart();
        familyEnd = std::max(familyEnd, i + 1 + (apart || !layer.visible ? layer.children : 0));
        // A filter that does not say how far it reads counts on the picture's own size.
        if ((layer.seen && fillsFrame(layer.list, canvas)) ||
            (apart && FilterChain::reaching(layer.filters).size() < layer.filters.size()))
            count = familyEnd;
    }
    return count;
}

}  // namespace arclight
