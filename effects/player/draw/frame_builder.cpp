#include "effects/player/draw/frame_builder.hpp"

namespace arclight {

void FrameBuilder::follow(std::span<const LayerChange> changes) {
    auto old = std::exchange(layers_, {});
    for (const LayerChange& change : changes) {
        const std::size_t index = layers_.size();
        const EffectInfo& effect = scene_.layer(index).effect->info;
        if (change.before && !change.redraw) {
            layers_.emplace_back(std::move(old[*change.before]))->index = index;
        } else if (effect.isLightning()) {
            layers_.push_back(std::make_unique<LightningPlayer>(scene_, finder_, index));
        } else if (effect.isEmitter()) {
            layers_.push_back(std::make_unique<EmitterPlayer>(scene_, finder_, index));
        } else {
            layers_.push_back(std::make_unique<PlainPlayer>(scene_, finder_, index));
        }
    }
}

void FrameBuilder::invalidateTrails(std::optional<std::size_t> layer) {
    for (const auto& each : layers_) {
        LightningPlayer* lightning = each->asLightning();
        if (lightning != nullptr && layer.value_or(each->index) == each->index) lightning->invalidateTrail();
    }
}

bool FrameBuilder::hidden(std::size_t layer) const {
    const std::set<std::string>& solos = scene_.clocks().playback().solos;
    if (solos.empty() || solos.contains(scene_.layer(layer).id)) return false;
    const std::optional<std::size_t> parent = scene_.node(layer).parent;
    return !parent || hidden(*parent);
}

std::size_t FrameBuilder::childCount(std::size_t place) const {
    const LayerTree& tree = graph().tree;
    std::size_t end = place + 1;
    while (end < tree.drawOrder.size() && tree.isIn(tree.drawOrder[end], tree.drawOrder[place])) ++end;
    return end - place - 1;
}

const LayerFrame* FrameBuilder::filteredAround(std::size_t place) const {
    // A group comes before its children, so its filters are known by now.
    const std::vector<std::size_t>& order = graph().tree.drawOrder;
    for (std::optional layer = order[place]; layer; layer = scene_.node(*layer).parent) {
        if (!scene_.effects[*layer].shaders().hasFilters() || hidden(*layer)) continue;
        while (order[place] != *layer) --place;
        if (!frame_.layers[place].filters.empty()) return &frame_.layers[place];
    }
    return nullptr;
}

FrameRequest FrameBuilder::requestFor(std::size_t layer, const Time& now, Tick shutter, WorkBudget& work) {
    const std::optional<std::size_t> named = scene_.node(layer).named;
    return {.work = work,
            .tick = now.tick,
            .fraction =
                (scene_.layer(layer).effect->info.plain().continuous ? now : scene_.stepped(now)).fraction,
            .shutter = shutter,
            .named = named ? layers_[*named]->asLightning() : nullptr};
}

FrameDraft& FrameBuilder::build(const Time& now, const Options& options) {
    const VisibleArea* visible = options.visible;
    frame_.work = {};
    const Query query{scene_.stepped(now), kOnlyPlay, frame_.work};
    scene_.resolver.fixedUntil = frame_.tick = now.tick;
    frame_.canvas = graph().scene.settings.canvas;
    frame_.post = scene_.resolver.postAt(query);
    frame_.filters.clear();
    if (scene_.input.presenceAt(now.tick) > 0)
        scene_.own.shaders().callFilters({scene_.resolver, std::nullopt, query, &scene_}, frame_.filters);
    frame_.layers.resize(layers_.size());
    frame_.sources.resize(layers_.size());

    std::size_t segmentBudget = limits::kSegmentsPerTick;
    VisibleArea nearby;
    if (visible != nullptr) nearby = {visible->fromCanvas, visible->area.grown(limits::kFilterMargin)};
    occluders_.clear();
    for (const bool readers : {false, true}) {
        for (std::size_t place = 0; place < layers_.size(); ++place) {
            const std::size_t layer = graph().tree.drawOrder[place];
            if (scene_.layer(layer).effect->info.plain().readsOccluders != readers) continue;
            LayerFrame& out = frame_.layers[place];
            frame_.sources[place] = layers_[layer]->asLightning();
            if (hidden(layer)) {
                out = {.index = layer};
                continue;
            }
            FrameRequest request = requestFor(layer, now, options.shutter, frame_.work);
            request.useTrails = options.useTrails;
            request.visible = visible;
            request.segmentBudget = segmentBudget;
            if (readers) request.occluders = occluders_;
            layers_[layer]->emitFilters(request, out);
            out.children = out.filters.empty() ? 0 : childCount(place);
            const LayerFrame* filtered = filteredAround(place);
            if (filtered != nullptr && filtered->filterOpacity > 0)
                request.fadedLater = filtered->filterOpacity;
            // A filter may bring into view what lies past the edge.
            if (visible != nullptr && (filtered != nullptr || !frame_.filters.empty()))
                request.visible = &nearby;
            layers_[layer]->emit(request, out);
            segmentBudget -= out.list.segmentsMade();
            if (readers) continue;
            for (const Sprite& occluder : out.list.occluders)
                occluders_.emplace_back(occluder).opacity *= out.opacity;
        }
    }
    return frame_;
}

bool FrameBuilder::dark(const Time& now, Tick shutter) {
    WorkBudget work;
    return std::ranges::all_of(layers_, [&](const auto& layer) {
        return layer->darkFrom(requestFor(layer->index, now, shutter, work));
    });
}

}  // namespace arclight
