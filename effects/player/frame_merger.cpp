#include "effects/player/frame_merger.hpp"

#include <algorithm>

namespace arclight {
namespace {

bool hasOwnLight(const LayerFrame& layer) {
    return layer.list.lighting ||
           std::ranges::count(layer.list.passes(), RenderPass::Illumination, &SpritePass::renderPass) > 0;
}

bool drawAlike(const LayerFrame& a, const LayerFrame& b) {
    const auto halfLifeOf = [](const LayerFrame& layer) {
        return layer.trail != nullptr ? layer.trail->halfLife() : 0;
    };
    return a.blend == b.blend && a.castLight == b.castLight && a.list.pen == b.list.pen &&
           halfLifeOf(a) == halfLifeOf(b) && !hasOwnLight(a) && !hasOwnLight(b);
}

}  // namespace

const Frame& FrameMerger::merge(std::span<const Member> members, glm::vec2 canvas) {
    const Frame& first = *members.front().frame;
    viewChanged_ = canvas != frame_.canvas || first.post.color != frame_.post.color;
    frame_.tick = first.tick;
    frame_.canvas = canvas;
    frame_.post = first.post;
    layerCount_ = 0;
    for (const Member& member : members) {
        if (&*std::ranges::find(members, member.kind, &Member::kind) == &member)
            mergeKind(members, member.kind);
    }
    frame_.layers.resize(layerCount_);
    trails_.resize(layerCount_);
    return frame_;
}

void FrameMerger::mergeKind(std::span<const Member> members, const void* kind) {
    for (std::size_t index = 0;; ++index) {
        waiting_.clear();
        for (const Member& member : members) {
            if (member.kind == kind && index < member.frame->layers.size())
                waiting_.push_back({&member, &member.frame->layers[index]});
        }
        if (waiting_.empty()) return;
        while (!waiting_.empty()) {
            alike_.clear();
            std::erase_if(waiting_, [&](const MergedLayer& each) {
                const bool joins = alike_.empty() || drawAlike(*alike_.front().layer, *each.layer);
                if (joins) alike_.push_back(each);
                return joins;
            });
            addLayer(alike_);
        }
    }
}

void FrameMerger::addLayer(std::span<const MergedLayer> layers) {
    if (frame_.layers.size() == layerCount_) frame_.layers.emplace_back();
    if (trails_.size() == layerCount_) trails_.emplace_back();
    Trails& trails = trails_[layerCount_];
    LayerFrame& merged = frame_.layers[layerCount_++];
    merged.list.clear();
    merged.blend = layers.front().layer->blend;
    merged.castLight = layers.front().layer->castLight;
    merged.trailLag = layers.front().layer->trailLag;
    merged.trailFade = layers.front().layer->trailFade;
    merged.opacity = 0;
    for (const MergedLayer& each : layers) merged.opacity = std::max(merged.opacity, each.layer->opacity);

    parts_.clear();
    for (const auto& [member, layer] : layers) {
        const float weight = merged.opacity > 0 ? layer->opacity / merged.opacity : 1;
        merged.list.append(layer->list, member->transform, weight);
        const Tick lead = (member->frame->tick - layer->trailLag) - (frame_.tick - merged.trailLag);
        if (TrailFeed* feed = layer->trail)
            parts_.push_back({feed, feed->revision(), lead, member->transform, weight});
    }
    trails.update(parts_, viewChanged_);
    merged.trail = parts_.empty() ? nullptr : &trails;
}

void FrameMerger::Trails::update(std::span<const Part> parts, bool viewChanged) {
    if (!viewChanged && std::ranges::equal(parts, parts_)) return;
    parts_.assign(parts.begin(), parts.end());
    revision_ = newRevision();
}

void FrameMerger::Trails::emitBornAt(Tick tick, DrawList& out) {
    for (const Part& part : parts_) {
        const std::size_t first = out.strokes().size();
        part.feed->emitBornAt(tick + part.lead, out);
        out.moveStrokes(first, part.transform, part.transform.scale());
        out.weighStrokes(first, part.weight);
    }
}

}  // namespace arclight
