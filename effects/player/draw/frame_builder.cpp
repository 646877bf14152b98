#include "effects/player/draw/frame_builder.hpp"

namespace arclight {
namespace {

/// If the canvas is in view and is smaller than the view, nearly all that it draws will show. Finding bounds
/// would then cost more than it saves.
bool worthCulling(const VisibleArea& visible, glm::vec2 canvas) {
    const Bounds placed = Bounds{{0, 0}, canvas}.through(visible.fromCanvas);
    return !placed.touches(visible.area) ||
           glm::any(glm::greaterThan(placed.high - placed.low, visible.area.high - visible.area.low));
}

}  // namespace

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

void FrameBuilder::copyFrom(const FrameBuilder& original) {
    for (std::size_t i = 0; i < layers_.size(); ++i) layers_[i]->copyFrom(*original.layers_[i]);
    invalidateTrails();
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

bool FrameBuilder::picked(std::size_t layer, std::span<const std::size_t> picks) const {
    return picks.empty() ||
           std::ranges::any_of(picks, [&](std::size_t pick) { return graph().tree.isIn(layer, pick); });
}

std::size_t FrameBuilder::childCount(std::size_t place) const {
    const LayerTree& tree = graph().tree;
    std::size_t end = place + 1;
    while (end < tree.drawOrder.size() && tree.isIn(tree.drawOrder[end], tree.drawOrder[place])) ++end;
    return end - place - 1;
}

const LayerFrame* FrameBuilder::filteredAround(const Frame& frame, std::size_t place) const {
    // A group comes before its children, so its filters are known by now.
    const std::vector<std::size_t>& order = graph().tree.drawOrder;
    for (std::optional layer = order[place]; layer; layer = scene_.node(*layer).parent) {
        if (scene_.layer(*layer).filters.empty() || hidden(*layer)) continue;
        while (order[place] != *layer) --place;
        if (!frame.layers[place].filters.empty()) return &frame.layers[place];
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

FrameDraft& FrameBuilder::build(const Time& now, const Options& options, FrameDraft& frame) {
    const VisibleArea* visible =
        options.visible != nullptr && worthCulling(*options.visible, graph().scene.settings.canvas)
            ? options.visible
            : nullptr;
    work_ = {};
    const Query query{scene_.stepped(now), kOnlyPlay, work_};
    scene_.resolver.fixedUntil = lastBuilt_ = frame.tick = now.tick;
    frame.canvas = graph().scene.settings.canvas;
    frame.post = scene_.resolver.postAt(query);
    frame.filters.clear();
    if (scene_.input.presenceAt(now.tick) > 0)
        scene_.own.shaders().callFilters({scene_.resolver, std::nullopt, query, &scene_}, frame.filters);
    frame.layers.resize(layers_.size());
    frame.sources.resize(layers_.size());

    std::size_t segmentBudget = limits::kSegmentsPerTick;
    VisibleArea nearby;
    if (visible != nullptr) nearby = {visible->fromCanvas, visible->area.grown(limits::kFilterMargin)};
    occluders_.clear();
    for (const bool readers : {false, true}) {
        for (std::size_t place = 0; place < layers_.size(); ++place) {
            const std::size_t layer = graph().tree.drawOrder[place];
            if (scene_.layer(layer).effect->info.plain().readsOccluders != readers) continue;
            LayerFrame& out = frame.layers[place];
            frame.sources[place] = layers_[layer]->asLightning();
            if (hidden(layer) || !picked(layer, options.picks)) {
                // The list keeps its memory, for a game that draws other layers next.
                out = {.list = std::move(out.list), .index = layer};
                out.list.clear();
                continue;
            }
            FrameRequest request = requestFor(layer, now, options.shutter, work_);
            request.useTrails = options.useTrails;
            request.visible = visible;
            if (options.visible != nullptr) {
                request.pixel = options.visible->pixelOnCanvas();
                request.detail = options.visible->detail;
            }
            request.segmentBudget = segmentBudget;
            if (readers) request.occluders = occluders_;
            layers_[layer]->emitFilters(request, out);
            out.children = out.filters.empty() ? 0 : childCount(place);
            const LayerFrame* filtered = filteredAround(frame, place);
            if (filtered != nullptr && filtered->filterOpacity > 0)
                request.fadedLater = filtered->filterOpacity;
            // A filter may bring into view what lies past the edge.
            if (visible != nullptr && (filtered != nullptr || !frame.filters.empty()))
                request.visible = &nearby;
            layers_[layer]->emit(request, out);
            segmentBudget -= out.list.segmentsMade();
            if (readers) continue;
            for (const Sprite& occluder : out.list.occluders)
                occluders_.emplace_back(occluder).opacity *= out.opacity;
        }
    }
    return frame;
}

bool FrameBuilder::dark(const Time& now, Tick shutter) {
    WorkBudget work;
    for (std::size_t asked = 0; asked < layers_.size(); ++asked, ++lingering_) {
        lingering_ %= layers_.size();
        if (!layers_[lingering_]->darkFrom(requestFor(lingering_, now, shutter, work))) return false;
    }
    return true;
}

}  // namespace arclight
