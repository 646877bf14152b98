#include "effects/player/game/frame_merger.hpp"

#include <algorithm>
#include <utility>

#include "gfx/base/bounds.hpp"
#include "gfx/tessellate/coverage.hpp"

namespace arclight {
namespace {

bool hasOwnLight(const LayerFrame& layer) {
    return layer.list.lighting || std::ranges::any_of(layer.list.commands(), [](const DrawCommand& command) {
               const auto* draw = std::get_if<DrawSprites>(&command);
               return draw != nullptr && draw->on == DrawOn::Illumination;
           });
}

bool holdsOthers(const LayerFrame& holder) {
    return holder.apart() || holder.masks || !holder.visible;
}

/// Strokes have been culled by their player already.
bool mayShow(const LayerFrame& layer, const VisibleArea& visible) {
    const auto shows = [&](const Sprite& sprite) { return visible.shows(boundsOf(sprite)); };
    const DrawList& list = layer.list;
    return layer.trail || !list.strokes().empty() || !list.swaths().empty() || list.lighting ||
           std::ranges::any_of(list.sprites(), shows) || std::ranges::any_of(list.occluders, shows);
}

void appendMoved(std::span<const ShaderCall> filters, const Transform& transform,
                 std::vector<ShaderCall>& out) {
    for (const ShaderCall& call : filters) out.emplace_back(call).toCanvas = transform * call.toCanvas;
}

}  // namespace

void FrameMerger::begin(glm::vec2 canvas, std::optional<float> pixel) {
    for (std::size_t i = 0; i < lenders_.size(); ++i) *lenders_[i] = std::move(frame_.layers[i]);
    lenders_.clear();
    frame_.layers.clear();
    frame_.sources.clear();
    frame_.filters.clear();
    frame_.canvas = canvas;
    frame_.detail = Frame::kAllDetail;
    frame_.tiles = false;
    pixel_ = pixel;
    kindCount_ = 0;
    begun_ = false;
}

FrameMerger::Kind& FrameMerger::kindOf(const void* key) {
    for (std::size_t i = 0; i < kindCount_; ++i) {
        if (kinds_[i].key == key) return kinds_[i];
    }
    Kind& kind = kindCount_++ < kinds_.size() ? kinds_[kindCount_ - 1] : kinds_.emplace_back();
    kind.key = key;
    kind.used = 0;
    return kind;
}

void FrameMerger::add(const Member& member) {
    const FrameDraft& frame = *member.frame;
    if (!std::exchange(begun_, true)) {
        frame_.tick = frame.tick;
        frame_.post = frame.post;
    }
    if (member.filtered) appendMoved(frame.filters, member.transform, frame_.filters);

    Kind& kind = kindOf(member.kind);
    for (; kind.used < frame.layers.size(); ++kind.used) {
        Slot& slot = kind.used < kind.slots.size() ? kind.slots[kind.used] : kind.slots.emplace_back();
        slot.used = 0;
        slot.holder.filters.clear();
        static_cast<Layering&>(slot.holder) = frame.layers[kind.used];
    }
    // A filter may bring into view what lies past the edge.
    std::size_t filteredUntil = frame.filters.empty() ? 0 : frame.layers.size();
    for (std::size_t index = 0; index < frame.layers.size(); ++index) {
        const LayerFrame& layer = frame.layers[index];
        if (!layer.filters.empty()) filteredUntil = std::max(filteredUntil, index + layer.children + 1);
        if (member.filtered) appendMoved(layer.filters, member.transform, kind.slots[index].holder.filters);
        const Bounds view =
            Bounds{{0, 0}, frame_.canvas}.grown(index < filteredUntil ? limits::kFilterMargin : 0);
        if (mayShow(layer, {member.transform, view})) addLayer(member, index, kind.slots[index]);
    }
}

FrameMerger::Bucket& FrameMerger::bucketFor(const LayerFrame& layer, Slot& slot) {
    const double halfLife = layer.trail ? layer.trail->halfLife : 0;
    const bool alone = hasOwnLight(layer);
    for (std::size_t i = 0; i < slot.used && !alone; ++i) {
        Bucket& bucket = slot.buckets[i];
        const LayerFrame& other = bucket.layer;
        if (!bucket.alone && bucket.halfLife == halfLife && other.blend == layer.blend &&
            other.seen == layer.seen && other.castLight == layer.castLight &&
            other.list.pen == layer.list.pen)
            return bucket;
    }
    Bucket& bucket =
        slot.used++ < slot.buckets.size() ? slot.buckets[slot.used - 1] : slot.buckets.emplace_back();
    bucket.layer.list.clear();
    bucket.layer.trail.reset();
    bucket.layer.seen = layer.seen;
    bucket.layer.blend = layer.blend;
    bucket.layer.castLight = layer.castLight;
    bucket.layer.opacity = layer.opacity;
    bucket.halfLife = halfLife;
    bucket.alone = alone;
    bucket.parts.clear();
    return bucket;
}

void FrameMerger::addLayer(const Member& member, std::size_t index, Slot& slot) {
    const LayerFrame& layer = member.frame->layers[index];
    Bucket& bucket = bucketFor(layer, slot);
    LayerFrame& merged = bucket.layer;
    frame_.detail = std::min(frame_.detail, member.detail);
    // The merged layer is as opaque as its most opaque member, and the others are dimmed within it.
    if (layer.opacity > merged.opacity) {
        spare_ = merged.list;
        merged.list.clear();
        merged.list.append(spare_, {}, merged.opacity / layer.opacity);
        merged.opacity = layer.opacity;
    }
    merged.list.append(layer.list, member.transform, merged.opacity > 0 ? layer.opacity / merged.opacity : 1);
    if (layer.trail)
        bucket.parts.push_back({member.frame->sources[index], *layer.trail, member.transform, layer.opacity});
}

void FrameMerger::lend(LayerFrame& layer, TrailSource* source) {
    lenders_.push_back(&layer);
    frame_.layers.push_back(std::move(layer));
    frame_.sources.push_back(source);
}

void FrameMerger::finishKind(Kind& kind, bool viewChanged) {
    const std::optional<float> step = pixel_ ? std::optional(*pixel_ / frame_.detail) : std::nullopt;
    open_.clear();
    for (std::size_t index = 0; index < kind.used; ++index) {
        Slot& slot = kind.slots[index];
        slot.place = frame_.layers.size();
        const bool holds = holdsOthers(slot.holder);
        if (holds) open_.emplace_back(slot.place, index + slot.holder.children);
        // An empty layer also keeps the later ones, and so their trails, in their places.
        if (holds || slot.used == 0) lend(slot.holder);
        for (std::size_t i = 0; i < slot.used; ++i) {
            Bucket& bucket = slot.buckets[i];
            for (MergedTrail::Part& part : bucket.parts) {
                part.weight = bucket.layer.opacity > 0 ? part.weight / bucket.layer.opacity : 1;
                part.lead = part.state.tick - bucket.parts.front().state.tick;
            }
            if (!bucket.parts.empty()) bucket.trail.update(bucket.parts, viewChanged, step, bucket.layer);
            lend(bucket.layer, &bucket.trail);
        }
        for (; !open_.empty() && open_.back().second == index; open_.pop_back())
            frame_.layers[open_.back().first].children = frame_.layers.size() - open_.back().first - 1;
    }
    for (std::size_t index = 0; index < kind.used; ++index) {
        if (std::optional<LayerMask>& mask = frame_.layers[kind.slots[index].place].mask)
            mask->place = kind.slots[mask->place].place;
    }
}

FrameDraft& FrameMerger::finish(const std::optional<Post>& post) {
    if (post) frame_.post = *post;
    const std::pair view(frame_.canvas, frame_.post.color);
    const bool viewChanged = std::exchange(lastView_, view) != view;
    for (std::size_t i = 0; i < kindCount_; ++i) finishKind(kinds_[i], viewChanged);
    return frame_;
}

FrameDraft& FrameMerger::tiled(const FrameDraft& frame) {
    // How far past a side a halo is followed, in canvas pixels.
    constexpr float kReach = 512;
    const int most = std::min(static_cast<int>(std::ceil(kReach / frame.canvas.x)), 16);
    begin(frame.canvas);
    for (int i = -most; i <= most; ++i)
        add({&frame, {.origin = {static_cast<float>(i) * frame.canvas.x, 0}}, nullptr, i == 0});
    finish();
    frame_.tiles = true;
    return frame_;
}

}  // namespace arclight
