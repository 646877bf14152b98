#include "effects/player/playing_scene.hpp"

namespace arclight {

Time LayerInPlay::shownAt(const Time& real) const {
    const Time own = context.pace.toOwn(real);
    Time shown = context.timeAt(step(own.tick));
    shown.overrides = real.overrides;
    const EffectInfo& info = scene_.layer(index).effect->info;
    if (own.fraction != 0 && scene_.node(index).longestStep == 0 &&
        (scene_.isSmooth(context.pace) || info.plain().continuous || info.isSweep()))
        shown.fraction = own.fraction;
    return shown;
}

Tick LayerInPlay::sweepsUntil() const {
    return params_.settledAt(scene_.resolver.graph().layers[index].sweeping);
}

Transform LayerInPlay::restingAt(const Time& then) {
    return space() == Space::Layer ? Transform{} : scene_.resolver.toCanvas(index, queryAt(then));
}

Transform LayerInPlay::carried(const Time& then, const Time& now) {
    if (space() == Space::Layer) return scene_.resolver.toCanvas(index, queryAt(now));
    const Placements& placements = scene_.placements;
    if (carriedAlikeSince(then.exact())) return {};
    return SpaceView::undoing(sweptOnto.value_or(placements.current()))
        .of(placements.smoothAt(context.pace.real(then.exact())));
}

bool LayerInPlay::carriedAlikeSince(double time) const {
    return space() != Space::World || (!sweptOnto && scene_.placements.restsSince(context.pace.real(time)));
}

Transform LayerInPlay::toSpace(const Transform& toCanvas, Tick tick) const {
    if (space() == Space::World) return scene_.placements.keep(realTime(tick)) * toCanvas;
    return space() == Space::Layer ? Transform{} : toCanvas;
}

Transform LayerInPlay::travelIn(Tick tick) const {
    if (space() != Space::World) return {};
    const Transform before = scene_.placements.keep(realTime(tick));
    const Transform after = scene_.placements.keep(realTime(tick + 1));
    return before == after ? Transform{} : SpaceView::undoing(before).of(after);
}

std::optional<SpaceView> LayerInPlay::viewAt(const EvalContext& now) const {
    if (space() == Space::World) return SpaceView::undoing(scene_.placements.current());
    return space() == Space::Layer ? std::optional(SpaceView{.toCanvas = now.toCanvas}) : std::nullopt;
}

void LayerInPlay::followWorld(Event& event, Tick tick) const {
    const InputLog::Click* click = scene_.input.clickOf(event.birth());
    if (click == nullptr) return;
    const Transform moved = SpaceView::undoing(scene_.placements.keep(realTime(tick))).of(click->placement);
    // An instance that has jumped far away must not stretch its strike without bound.
    constexpr auto kFarthest = static_cast<float>(limits::kCoordinate);
    if (event.from) event.from = glm::clamp(moved.of(*event.from), -kFarthest, kFarthest);
    if (event.to) event.to = glm::clamp(moved.of(*event.to), -kFarthest, kFarthest);
}

}  // namespace arclight
