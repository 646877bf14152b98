#include "effects/player/game/mesh_builder.hpp"

namespace arclight {

void MeshBuilder::clear() {
    mesher.clear();
    segments = sprites = 0;
}

void MeshBuilder::add(Instance& instance, Footing footing, std::span<const std::size_t> picks,
                      const std::optional<Post>& post) {
    footing.visible.detail = detail;
    if (instance.skipsFrame(footing.visible)) return;
    FrameDraft& frame = instance.frameInto(drafts_[instance.scene().layers.size()], &footing.visible, picks);
    if (post) frame.post = *post;
    add(frame, footing);
}

void MeshBuilder::add(FrameDraft& frame, const Footing& footing) {
    const float step = footing.visible.pixelOnCanvas() / footing.visible.detail;
    for (std::size_t i = 0; i < frame.layers.size(); ++i) {
        LayerFrame& layer = frame.layers[i];
        if (const std::optional<TrailState> trail = std::exchange(layer.trail, {}))
            frame.sources[i]->emitLiving(*trail, step, layer.list);
        for (const Stroke& stroke : layer.list.strokes()) segments += stroke.count - 1;
        sprites += layer.list.sprites().size();
    }
    mesher.add(frame, footing);
}

void MeshBuilder::prepare(const Player& model) {
    constexpr Tick kMoments = 40;
    Player player(model, 0);
    const Tick length = std::max<Tick>(tickAt(player.graph().scene.settings.duration), 1);
    for (Tick tick = 0; tick < length; tick += length / kMoments + 1) {
        player.seek(tick);
        mesher.prepare(player.frame());
    }
}

}  // namespace arclight
