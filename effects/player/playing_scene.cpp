#include "effects/player/playing_scene.hpp"

namespace arclight {

Transform LayerInPlay::toSpace(const Transform& toCanvas, Tick tick) const {
    if (space() == Space::World) return scene_.placements.keep(tick) * toCanvas;
    return space() == Space::Layer ? Transform{} : toCanvas;
}

Transform LayerInPlay::travelIn(Tick tick) const {
    if (space() != Space::World) return {};
    const Transform before = scene_.placements.keep(tick);
    const Transform after = scene_.placements.keep(tick + 1);
    return before == after ? Transform{} : SpaceView::undoing(before).of(after);
}

std::optional<SpaceView> LayerInPlay::viewAt(const EvalContext& now) const {
    if (space() == Space::World) return SpaceView::undoing(scene_.placements.current());
    return space() == Space::Layer ? std::optional(SpaceView{.toCanvas = now.toCanvas}) : std::nullopt;
}

void LayerInPlay::followWorld(Event& event, Tick tick) const {
    const InputLog::Click* click = input().clickOf(event.birth());
    if (click == nullptr) return;
    const Transform moved = SpaceView::undoing(scene_.placements.keep(tick)).of(click->placement);
    // An instance that has jumped far away must not stretch its strike without bound.
    constexpr auto kFarthest = static_cast<float>(limits::kCoordinate);
    if (event.from) event.from = glm::clamp(moved.of(*event.from), -kFarthest, kFarthest);
    if (event.to) event.to = glm::clamp(moved.of(*event.to), -kFarthest, kFarthest);
}

}  // namespace arclight
