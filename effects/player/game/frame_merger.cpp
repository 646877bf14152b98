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

bool drawAlike(const LayerFrame& a, const LayerFrame& b) {
    const auto halfLifeOf = [](const LayerFrame& layer) { return layer.trail ? layer.trail->halfLife : 0; };
    return a.blend == b.blend && a.castLight == b.castLight && a.list.pen == b.list.pen &&
           halfLifeOf(a) == halfLifeOf(b) && !hasOwnLight(a) && !hasOwnLight(b);
}

/// Strokes have been culled by their player already.
bool mayShow(const LayerFrame& layer, const VisibleArea& visible) {
    const auto shows = [&](const Sprite& sprite) { return visible.shows(boundsOf(sprite)); };
    const DrawList& list = layer.list;
    return layer.trail || !list.strokes().empty() || list.lighting ||
           std::ranges::any_of(list.sprites(), shows) || std::ranges::any_of(list.occluders, shows);
}

void appendMoved(std::span<const ShaderCall> filters, const Transform& transform,
                 std::vector<ShaderCall>& out) {
    for (const ShaderCall& call : filters) out.emplace_back(call).toCanvas = transform * call.toCanvas;
}

}  // namespace

FrameDraft& FrameMerger::merge(std::span<const Member> members, glm::vec2 canvas,
                               const std::optional<Post>& post) {
    const Frame& first = *members.front().frame;
    viewChanged_ = canvas != frame_.canvas || post.value_or(first.post).color != frame_.post.color;
    frame_.tick = first.tick;
    frame_.canvas = canvas;
    frame_.post = post.value_or(first.post);
    frame_.tiles = false;
    frame_.filters.clear();
    open_.clear();
    layerCount_ = 0;
    for (const Member& member : members) {
        if (member.filtered) appendMoved(member.frame->filters, member.transform, frame_.filters);
        if (&*std::ranges::find(members, member.kind, &Member::kind) == &member)
            mergeKind(members, member.kind);
    }
    frame_.layers.resize(layerCount_);
    trails_.resize(layerCount_);
    frame_.sources.clear();
    for (const auto& trails : trails_) frame_.sources.push_back(trails.get());
    return frame_;
}

FrameDraft& FrameMerger::tiled(const FrameDraft& frame) {
    // How far past a side a halo is followed, in canvas pixels.
    constexpr float kReach = 512;
    const int most = std::min(static_cast<int>(std::ceil(kReach / frame.canvas.x)), 16);
    copies_.clear();
    for (int i = -most; i <= most; ++i)
        copies_.push_back({&frame, {.origin = {static_cast<float>(i) * frame.canvas.x, 0}}, nullptr, i == 0});
    merge(copies_, frame.canvas);
    frame_.tiles = true;
    return frame_;
}

void FrameMerger::mergeKind(std::span<const Member> members, const void* kind) {
    for (std::size_t index = 0;; ++index) {
        waiting_.clear();
        bool any = false;
        for (const Member& member : members) {
            if (member.kind != kind || index >= member.frame->layers.size()) continue;
            const LayerFrame& layer = member.frame->layers[index];
            if (member.filtered && !layer.filters.empty()) addFilters(member, index);
            // A filter may bring into view what lies past the edge.
            const bool filtered = !open_.empty() || !member.frame->filters.empty();
            if (mayShow(layer, {member.transform,
                                Bounds{{0, 0}, frame_.canvas}.grown(filtered ? limits::kFilterMargin : 0)}))
                waiting_.push_back({&member, &layer, member.frame->sources[index]});
            any = true;
        }
        if (!any) return;
        // An empty layer keeps the later ones, and so their trails, in their places.
        if (waiting_.empty()) addLayer({});
        while (!waiting_.empty()) {
            alike_.clear();
            std::erase_if(waiting_, [&](const MergedLayer& each) {
                const bool joins = alike_.empty() || drawAlike(*alike_.front().layer, *each.layer);
                if (joins) alike_.push_back(each);
                return joins;
            });
            addLayer(alike_);
        }
        for (; !open_.empty() && open_.back().lastIndex == index; open_.pop_back())
            frame_.layers[open_.back().place].children = layerCount_ - open_.back().place - 1;
    }
}

void FrameMerger::addFilters(const Member& member, std::size_t index) {
    // A layer may become several, so an empty one holds them all.
    const LayerFrame& layer = member.frame->layers[index];
    open_.push_back({layerCount_, index + layer.children});
    addLayer({});
    appendMoved(layer.filters, member.transform, frame_.layers[open_.back().place].filters);
    frame_.layers[open_.back().place].filterOpacity = layer.filterOpacity;
}

void FrameMerger::addLayer(std::span<const MergedLayer> layers) {
    if (frame_.layers.size() == layerCount_) frame_.layers.emplace_back();
    if (trails_.size() == layerCount_) trails_.push_back(std::make_unique<Trails>());
    Trails& trails = *trails_[layerCount_];
    LayerFrame& merged = frame_.layers[layerCount_++];
    merged.list.clear();
    merged.filters.clear();
    merged.trail.reset();
    parts_.clear();
    if (layers.empty()) return;
    const LayerFrame& first = *layers.front().layer;
    merged.blend = first.blend;
    merged.castLight = first.castLight;
    merged.opacity = 0;
    for (const MergedLayer& each : layers) merged.opacity = std::max(merged.opacity, each.layer->opacity);

    for (const auto& [member, layer, source] : layers) {
        const float weight = merged.opacity > 0 ? layer->opacity / merged.opacity : 1;
        merged.list.append(layer->list, member->transform, weight);
        if (layer->trail && first.trail)
            parts_.push_back({source, layer->trail->revision, layer->trail->tick - first.trail->tick,
                              member->transform, weight});
    }
    if (first.trail) trails.update(parts_, *first.trail, viewChanged_, merged);
}

void FrameMerger::Trails::update(std::span<const Part> parts, TrailState state, bool viewChanged,
                                 LayerFrame& merged) {
    if (viewChanged || !holds(parts)) restart(parts);
    state.revision = revision_;
    state.shift = parts.front().transform.origin - parts_.front().transform.origin;
    merged.trail = state;
    // Clocks that are a part of a tick apart turn over on different frames. The buffer takes each at its
    // slowest, and a tick that one has run ahead by is drawn directly.
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].lead != parts_[i].lead) parts[i].emitBornAt(state.tick, merged.list);
    }
}

bool FrameMerger::Trails::holds(std::span<const Part> parts) const {
    // In canvas pixels: the first is too little to see, and past the second floats grow coarse.
    constexpr float kSlack = 0.05f;
    constexpr float kFarthestShift = 16384;
    if (parts.size() != parts_.size()) return false;
    const glm::vec2 shift = parts.front().transform.origin - parts_.front().transform.origin;
    return glm::length(shift) < kFarthestShift &&
           std::ranges::equal(
               parts, parts_,
               [&](const Part& now, const Part& then) {
                   return now.revision == then.revision && now.source == then.source &&
                          now.weight == then.weight && (now.lead == then.lead || now.lead == then.lead + 1) &&
                          now.transform.x == then.transform.x && now.transform.y == then.transform.y &&
                          glm::distance(now.transform.origin - shift, then.transform.origin) < kSlack;
               });
}

void FrameMerger::Trails::restart(std::span<const Part> parts) {
    parts_.resize(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Part old = std::exchange(parts_[i], parts[i]);
        if (old.revision == parts[i].revision && old.lead + 1 == parts[i].lead) parts_[i].lead = old.lead;
    }
    revision_ = newTrailRevision();
}

void FrameMerger::Trails::emitBornAt(Tick tick, DrawList& out) {
    for (const Part& part : parts_) part.emitBornAt(tick, out);
}

void FrameMerger::Trails::Part::emitBornAt(Tick tick, DrawList& out) const {
    const std::size_t first = out.strokes().size();
    source->emitBornAt(tick + lead, out);
    out.moveStrokes(first, transform, transform.scale());
    out.weighStrokes(first, weight);
}

}  // namespace arclight
