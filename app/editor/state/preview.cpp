#include "app/editor/state/preview.hpp"

#include <imgui.h>

#include "app/document/lit_moment.hpp"
#include "app/export/plan.hpp"

namespace arclight::editor {
namespace {

/// Gives the pointer something to lead, if the layer has such a switch and none is on.
void followPointer(Layer& layer) {
    std::vector<bool*> switches;
    forEachLeaf(layer.effect->schema, layer.params,
                [&](const std::string&, const ParamInfo& param, Value& value) {
                    if (param.role == Role::PointerSwitch) switches.push_back(&std::get<bool>(value));
                });
    if (!switches.empty() && std::ranges::none_of(switches, [](const bool* on) { return *on; }))
        *switches.front() = true;
}

}  // namespace

void Preview::sync(const Scene& scene, const LayerIds& selection, double seconds) {
    std::erase_if(
        solos, [&](const std::string& id) { return std::ranges::count(scene.layers, id, &Layer::id) == 0; });
    Scene wanted = scene;
    for (Layer& layer : wanted.layers) layer.settings.enabled |= solos.contains(layer.id);
    if (Layer* layer = interactive && !selection.empty() ? findLayer(wanted, selection.back()) : nullptr)
        followPointer(*layer);

    if (std::exchange(stale_, false) || wanted != shown_ || solos != playback_.solos) {
        const Tick playhead = tick();
        const Loop loop = playback_.loop;
        shown_ = std::move(wanted);
        playback_ = FrameClock(shown_, shown_.exporting.fps, true).playback();
        playback_.solos = solos;
        if (playback_.loop.start != 0)
            playback_.loop = {};  // The timeline starts at 0, and could not show it.
        if (playback_.loop != loop) player.seek(playhead);
        player.setScene(shown_, playback_);
        firstPlays_.clear();
        ++revision_;
        if (hold_) keepLit(*hold_);
    }

    if (player.collect()) {
        firstPlays_.clear();
        ++revision_;
    }
    if (!playing || hold_) return;
    player.advance(seconds * speed);
    const Tick last = playedRange().last;
    if (interactive || player.tick() < last || (repeating && playback_.loop && !workArea)) return;
    if (repeating) {
        restart();
    } else {
        goTo(last);
    }
}

TickRange Preview::playedRange() const {
    if (!workArea) return {0, endTick()};
    const Tick last = std::clamp<Tick>(workArea->last, 1, endTick());
    return {std::clamp<Tick>(workArea->first, 0, last - 1), last};
}

void Preview::reveal(const std::string& id) try {
    const std::optional<std::size_t> index = shown_.indexOf(id);
    if (!index || interactive) return;
    const auto shows = [&](const LayerFrame& layer) {
        return layer.index == index && !(layer.list.strokes().empty() && layer.list.sprites().empty());
    };
    const Tick now = player.tick();
    // A burst is at its best a little after it begins.
    constexpr Tick kEarly = 10;
    const bool burst =
        shown_.layers[*index].effect->info.isEmitter() || !shown_.layers[*index].tracks.empty();
    for (const Tick tick : {burst ? kEarly : now, kEarly, now}) {
        player.seek(tick);
        if (std::ranges::any_of(player.geometry().layers, shows)) return;
    }
} catch (const InputError&) {
    return;  // The viewport reports the limit that it has passed.
}

void Preview::hold(const std::string& id) {
    // In play mode the user is making the moments, and a seek would lose them.
    if (!hold_ && !interactive) keepLit(hold_.emplace(Hold{id, tick()}));
}

void Preview::keepLit(Hold& hold) try {
    // An edit to its timing may move a strike away from the moment that is shown.
    const double lit = litness(player, hold.layer);
    hold.litness = hold.litness == 0 || lit < hold.litness / 2
                       ? seekLitMoment(player, hold.layer, playedRange())
                       : std::max(lit, hold.litness);
} catch (const InputError&) {
    return;  // The viewport reports the limit that it has passed.
}

void Preview::release() {
    if (hold_ && !playing) player.seek(hold_->playhead);
    hold_.reset();
}

Tick Preview::tick() const {
    if (hold_ && !playing) return hold_->playhead;
    return std::min(player.tick() > endTick() ? playback_.loop.wrap(player.tick()) : player.tick(),
                    tickAt(limits::kSeconds));
}

LayerSpace Preview::spaceOf(const std::string& id) try {
    const std::optional<std::size_t> layer = player.graph().scene.indexOf(id);
    if (!layer) return Survey(player).spaceOf(layer, kOnlyPlay, tick());
    const auto [entry, unknown] = firstPlays_.try_emplace(id);
    if (unknown) entry->second = Survey(player).firstPlay(*layer, endTick());
    return Survey(player).spaceOf(layer, entry->second, tick());
} catch (const InputError&) {
    return {};  // The viewport reports the limit that it has passed.
}

bool Preview::snaps() const {
    return snapping != ImGui::GetIO().KeyCtrl;
}

void Preview::goTo(Tick tick) {
    hold_.reset();
    player.seek(std::clamp<Tick>(tick, 0, tickAt(limits::kSeconds)));
    playing = false;
}

void Preview::togglePlaying() {
    playing = !playing;
    if (playing && !interactive && tick() >= playedRange().last) restart();
}

void Preview::setInteractive(bool on) {
    interactive = on;
    playing |= on;
    if (!on) restart();
}

void Preview::restart() {
    hold_.reset();
    player.seek(playedRange().first);
    player.forgetInput();
    ++revision_;
}

void Preview::reloadFiles() {
    player.forgetFiles();
    stale_ = true;
}

}  // namespace arclight::editor
