#include "effects/player/events/edge_finder.hpp"

#include "effects/kit/time/spline.hpp"
#include "effects/player/events/event_finder.hpp"
#include "gfx/tessellate/coverage.hpp"

namespace arclight {

NamedStrokes EdgeFinder::find(std::size_t layer, const LayerInPlay& follower, const Time& time) {
    if (scene_.effects[layer].effect() == nullptr) return {};
    if (scene_.past.changedSince(seen_)) {
        found_.resize(scene_.effects.size());
        for (Found& each : found_) each.time.reset();
    }
    const bool sweptBirths =
        scene_.layer(layer).effect->info.isSweep() && scene_.layer(follower.index).effect->info.isEmitter();
    std::optional<Transform> placement;
    if (sweptBirths) {
        // A sweep's curve bends towards what a game gives it over its next two strides, and births must
        // follow.
        const Tick settled = time.tick + wholeTicks(2 * kLongestStride) + 1;
        scene_.past.keep(settled);
        if (scene_.layer(layer).space() == Space::World) {
            scene_.placements.keep(static_cast<double>(settled));
            placement = scene_.placements.at(time.exact());
        }
    }
    Found& found = found_[layer];
    // What lies in the world moves over the canvas whenever the game places that anew.
    if (found.time != time || found.play != follower.play.id() ||
        found.version != scene_.resolver.version() || scene_.layer(layer).space() == Space::World) {
        found.time.reset();
        found.edges.clear();
        events_.forEachPlay(layer, {time.tick, time.tick}, follower.play, follower.work,
                            [&](const Play& play) {
                                LayerInPlay source(scene_, layer, play, follower.work);
                                source.sweptOnto = placement;
                                addPlay(source, time, found.edges);
                            });
        found.bounds = {};
        for (const Stroke& line : found.edges.lines.strokes())
            found.bounds.add(extentOf(found.edges.lines.points(line)).first);
        scene_.past.keep(time.tick);
        found.time = time;
        found.play = follower.play.id();
        found.version = scene_.resolver.version();
    }
    return {&found.edges.lines, 1, found.bounds, found.edges.measures};
}

void EdgeFinder::addPlay(LayerInPlay& source, const Time& time, Edges& out) {
    const Time own = source.shownAt(time);
    if (!source.shows(own.tick)) return;
    const EvalContext now = source.at(own);
    // A sweep is on the canvas already.
    const Transform toCanvas = scene_.layer(source.index).effect->info.isSweep() ? Transform{} : now.toCanvas;
    if (toCanvas.flattens()) return;
    local_.clear();
    source.effect.edges(now, local_);
    source.work.spend(local_.lines.segmentsMade(), WorkBudget::kSegment);
    out.lines.append(local_.lines, toCanvas, 1);
    for (const Edges::Measure& measure : local_.measures)
        out.measures.push_back({measure.usualLength, measure.scale * toCanvas.scale()});
}

}  // namespace arclight
