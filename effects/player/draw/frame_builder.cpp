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
        } else if (effect.isSweep()) {
            layers_.push_back(std::make_unique<SweepPlayer>(scene_, finder_, index));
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

FrameRequest FrameBuilder::requestFor(std::size_t layer, const Time& now, Tick shutter, WorkBudget& work) {
    const std::optional<std::size_t> named = scene_.node(layer).named;
    return {.work = work,
            .tick = now.tick,
            .fraction = now.fraction,
            .shutter = static_cast<double>(shutter),
            .named = named ? layers_[*named]->asLightning() : nullptr};
}

void FrameBuilder::describe(std::size_t layer, bool wanted, const FrameRequest& request, LayerFrame& out) {
    const LayerNode& node = scene_.node(layer);
    const Layer& source = scene_.layer(layer);
    out.index = layer;
    out.children = node.descendants;
    out.visible = source.settings.visible;
    out.seen = node.seen && (wanted || source.effect->info.isGroup());
    out.masks = node.masks;
    out.isolated = source.isolated();
    out.filters.clear();
    out.mask.reset();
    if (!source.drawnApart()) return;

    if (wanted || node.inMask) layers_[layer]->emitFilters(request, out);
    out.laterOpacity = layers_[layer]->greatestOpacity(request);
    if (!node.mask) return;
    const std::optional<std::size_t> shared = graph().tree.groupOfBoth(layer, *node.mask);
    out.mask = {scene_.node(*node.mask).place, source.mask.mode, source.mask.invert,
                shared ? layers_[*shared]->greatestOpacity(request) : 1, scene_.node(*node.mask).flat};
}

void FrameBuilder::emit(std::size_t layer, FrameRequest request, const VisibleArea* nearby, Frame& frame) {
    const LayerNode& node = scene_.node(layer);
    LayerFrame& out = frame.layers[node.place];
    bool filtered = !frame.filters.empty();
    const LayerFrame* apart = nullptr;
    for (std::optional each = layer; each; each = scene_.node(*each).parent) {
        const LayerFrame& around = frame.layers[scene_.node(*each).place];
        filtered = filtered || !around.filters.empty();
        if (apart == nullptr && around.apart()) apart = &around;
    }
    if (apart != nullptr && apart->laterOpacity > 0) request.fadedLater = apart->laterOpacity;
    // A filter may bring into view what lies past the edge.
    if (filtered) request.visible = nearby;
    // A mask may be drawn several times in a frame, at several sizes, which no one buffer can serve.
    request.useTrails = request.useTrails && !node.inMask;
    layers_[layer]->emit(request, out);
    if (out.seen) return;
    out.castLight = 0;
    out.list.sources.clear();
    if (!node.inMask) out.list.keepOccluders();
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
            const LayerNode& node = scene_.node(layer);
            const bool wanted = !hidden(layer) && picked(layer, options.picks);
            FrameRequest request = requestFor(layer, now, options.shutter, work_);
            describe(layer, wanted, request, out);
            // Only a plain layer has occluders, for which it is asked even if it is not seen.
            if (!node.inMask && !(wanted && (node.seen || scene_.layer(layer).effect->info.isPlain()))) {
                out.list.clear();
                out.trail.reset();
                continue;
            }
            request.useTrails = options.useTrails;
            request.visible = visible;
            if (options.visible != nullptr) {
                request.pixel = options.visible->pixelOnCanvas();
                request.detail = options.visible->detail;
            }
            request.segmentBudget = segmentBudget;
            if (readers) request.occluders = occluders_;
            emit(layer, request, visible != nullptr ? &nearby : nullptr, frame);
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
