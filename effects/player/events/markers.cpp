#include "effects/player/events/markers.hpp"

namespace arclight {
namespace {

/// The markers of one layer in one play, or of the scene, with the times that they are cued by.
struct MarkedRun {
    std::span<const Marker> markers;
    Tick start = 0;
    Tick end = kNever;  ///< A marker on this very tick is still cued, as the run ends.
    Loop loop;
    Pace pace;  ///< The clock that these are on.
};

/// Calls `visit(index, time)` for each marker in that range of real ticks, oldest first, with its own time.
template <class Visit>
void forEachMarker(const MarkedRun& run, TickRange real, WorkBudget& work, Visit visit) {
    const TickRange range = run.pace.ticksIn(real);
    const Loop& loop = run.loop;
    const auto tickOf = [&](const Marker& marker) { return run.start + tickAt(marker.time); };
    const auto visitRepeat = [&](Tick repeat) {
        work.spend(WorkBudget::kTick);
        const Tick first = std::max(range.first - repeat, loop ? loop.start : kAlways);
        const Tick last = std::min({range.last - repeat, run.end, loop ? loop.end() : kNever});
        for (auto marker = std::ranges::lower_bound(run.markers, first, {}, tickOf);
             marker != run.markers.end() && tickOf(*marker) <= last; ++marker) {
            work.spend(WorkBudget::kStrike);
            visit(static_cast<std::uint32_t>(marker - run.markers.begin()),
                  Time{tickOf(*marker) + repeat, repeat});
        }
    };
    if (!loop) return visitRepeat(0);
    // A seam is both the end of one repeat and the start of the next. No repeat ends before the first.
    const Tick before = range.first - 1;
    for (Tick repeat = std::max<Tick>(before - loop.wrap(before), 0); repeat + loop.start <= range.last;
         repeat += loop.length)
        visitRepeat(repeat);
}

StrikeEvent markerEvent(Tick tick, std::size_t layer, glm::vec2 pivot, std::uint32_t index) {
    return {.tick = tick, .layer = layer, .impact = {pivot, pivot}, .id = index, .marker = true};
}

/// Nothing begins on the tick of a stop. But a marker at the end of the duration closes what has been played.
bool beforeStop(const PlayingScene& scene, const Time& real) {
    const Tick tick = real.tick;
    const bool closes = tick - real.repeat >= tickAt(scene.resolver.graph().scene.settings.duration);
    return tick < scene.input.stoppedAt || (tick == scene.input.stoppedAt && closes);
}

void addLayerMarkers(PlayingScene& scene, std::size_t layer, const Play& play, TickRange range,
                     WorkBudget& work, std::vector<StrikeEvent>& out) {
    LayerInPlay playing(scene, layer, play, work);
    const LayerContext& context = playing.context;
    const LayerNode& node = scene.node(layer);
    const MarkedRun run{scene.layer(layer).markers, context.origin - node.origin + node.start, context.end,
                        context.loop, context.pace};
    if (run.end <= run.start) return;
    forEachMarker(run, range, work, [&](std::uint32_t index, const Time& time) {
        const Query query = playing.queryAt(time);
        // A stop lets a triggered play finish, but the end of a group around it does not.
        if (playing.triggered() ? !playing.runs(std::min(time.tick, run.end - 1))
                                : !beforeStop(scene, query.time))
            return;
        const Value& pivot =
            scene.resolver.valueOf(scene.resolver.graph().layers[layer].transform[kPivotRow], query);
        const glm::vec2 own = std::get<glm::vec2>(pivot);
        out.push_back(
            markerEvent(query.time.tick, layer, scene.resolver.toCanvas(layer, query).of(own), index));
    });
}

}  // namespace

void addMarkers(PlayingScene& scene, EventFinder& finder, TickRange range, WorkBudget& work,
                std::vector<StrikeEvent>& out) {
    const Scene& source = scene.resolver.graph().scene;
    const Playback& playback = scene.clocks().playback();
    if (!source.markers.empty()) {
        const glm::vec2 pivot = source.exporting.pivot.value_or(glm::vec2(source.settings.canvas) / 2.0f);
        const LayerContext context = scene.clocks().contextOf(std::nullopt, kOnlyPlay);
        forEachMarker({.markers = source.markers, .loop = context.loop, .pace = context.pace}, range, work,
                      [&](std::uint32_t index, const Time& time) {
                          const Time real = context.pace.toReal(time);
                          if (beforeStop(scene, real))
                              out.push_back(markerEvent(real.tick, StrikeEvent::kScene, pivot, index));
                      });
    }
    for (std::size_t layer = 0; layer < source.layers.size(); ++layer) {
        if (source.layers[layer].markers.empty() || scene.effects[layer].effect() == nullptr) continue;
        // In manual mode such a layer's schedule is left out, and its markers are part of that.
        if (playback.manual && !scene.node(layer).root && source.layers[layer].effect->info.isLightning())
            continue;
        // A play that has just ended may have a marker at its end.
        finder.forEachPlay(layer, {range.first - 1, range.last}, kOnlyPlay, work,
                           [&](const Play& play) { addLayerMarkers(scene, layer, play, range, work, out); });
    }
}

}  // namespace arclight
