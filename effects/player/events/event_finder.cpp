#include "effects/player/events/event_finder.hpp"

#include "gfx/base/sort.hpp"

namespace arclight {
namespace {

/// It lasts as long as the strike, and counts up from 1 for a layer's plain scheduled strikes.
std::uint32_t lastingId(const Event& event, const LayerContext& layer) {
    const Tick repeat = layer.timeAt(event.born).repeat;
    const std::uint32_t hop = event.kind == EventKind::Hop ? event.part : 0;
    const bool clicked = event.cause == Cause::Click;
    const bool plain = layer.play == 0 && repeat == 0 && hop == 0 && !clicked;
    const std::uint64_t series =
        plain ? 0 : Random(layer.play).fork(repeat).fork(hop).fork(clicked ? 1 : 0).bits();
    return static_cast<std::uint32_t>(series + static_cast<std::uint64_t>(event.number) + 1);
}

bool isHeard(const Event& event) {
    return event.kind == EventKind::Strike || event.kind == EventKind::Hop ||
           event.kind == EventKind::Restrike;
}

bool fires(const Trigger& trigger, const Event& event) {
    if (event.kind == EventKind::Restrike) return trigger.restrikes;
    // A leader sets off from its start well before its stroke.
    if (trigger.at == Trigger::End::From && event.kind != EventKind::Hop)
        return event.kind == EventKind::Leader ||
               (event.kind == EventKind::Strike && event.tick == event.born);
    return isHeard(event);
}

}  // namespace

void EventFinder::find(LayerInPlay& layer, const EvalContext& now, TickRange range,
                       std::vector<Event>& out) const {
    out.clear();
    layer.effect.events(now, range, out);
    const bool manual = scene_.clocks().playback().manual && !layer.triggered();
    const Tick stop = now.input.stoppedAt();
    std::erase_if(out, [&](const Event& event) {
        // On a slow clock, a click that came before a stop may fire after it.
        return (manual && event.cause == Cause::Schedule) ||
               (event.born >= stop && event.kind != EventKind::Steady && event.cause != Cause::Click);
    });
    for (Event& event : out) event.id = lastingId(event, layer.context);
}

void EventFinder::findToDraw(LayerInPlay& layer, const EvalContext& now, TickRange range,
                             std::vector<Event>& out) const {
    find(layer, now, range, out);
    if (!layer.runs(now.time.tick))
        std::erase_if(out, [](const Event& event) { return event.cause != Cause::Click; });
}

/// Visits each event with the tick on which it first shows, which is later than its own under `fps`. The
/// ticks are the layer's own, and its latches are set to the event's strike meanwhile.
template <class Visit>
void EventFinder::forEachShown(LayerInPlay& layer, TickRange range, Visit visit) {
    const TickRange own{layer.step(range.first - 1) + 1, layer.step(range.last)};
    if (own.first > own.last) return;
    std::vector<Event>& events = eventsOf(layer.index);
    find(layer, layer.at(own.last), own, events);
    for (const Event& event : events) {
        if (!own.contains(event.tick)) continue;
        Tick shown = std::max(event.tick, range.first);
        for (; layer.step(shown) < event.tick; ++shown) layer.work.spend(WorkBudget::kTick);
        if (!layer.shows(layer.step(shown))) continue;
        const LatchScope scope = layer.latchTo(event.birth());
        visit(event, shown);
    }
}

/// As it is drawn on `tick`.
std::optional<Impact> EventFinder::locate(LayerInPlay& layer, Event event, Tick tick) {
    EvalContext now = layer.at(scene_.layer(layer.index).trailed() ? event.tick : layer.step(tick));
    now.named = edges.edgesFor(layer, now.time);
    layer.work.spend(WorkBudget::kStrike);
    layer.localise(event, now);
    const std::optional<Impact> own = layer.effect.locate(event, now);
    if (!own) return std::nullopt;
    Transform toCanvas = now.toCanvas;
    if (layer.space() == Space::Layer) {
        // The whole trail moves with the layer as it is now.
        const LatchScope unlatched = layer.latchTo(std::nullopt);
        toCanvas = layer.at(layer.step(tick)).toCanvas;
    }
    return Impact{toCanvas.of(own->from), toCanvas.of(own->to), own->strength, own->arrived};
}

bool EventFinder::answersClick(std::size_t layer, Tick tick) try {
    if (scene_.effects[layer].effect() == nullptr) return false;
    WorkBudget work;
    LayerInPlay source(scene_, layer, kOnlyPlay, work);
    InputLog trial;
    trial.add({.tick = tick, .position = source.context.canvas / 2.0f, .wakes = true});
    const Tick own = source.context.pace.firstIn(tick);
    EvalContext now = source.at(own);
    now.input = {trial, source.context.pace};
    std::vector<Event>& events = eventsOf(layer);
    events.clear();
    source.effect.events(now, {own, own}, events);
    return std::ranges::count(events, Cause::Click, &Event::cause) > 0;
} catch (const InputError&) {
    return true;  // Drawing that tick reports the limit that it has passed.
}

void EventFinder::addStrikes(std::size_t layer, TickRange range, WorkBudget& work,
                             std::vector<StrikeEvent>& out) {
    if (scene_.effects[layer].effect() == nullptr || !scene_.layer(layer).effect->info.isLightning()) return;
    forEachPlay(layer, range, kOnlyPlay, work, [&](const Play& play) {
        LayerInPlay source(scene_, layer, play, work);
        const Pace& pace = source.context.pace;
        forEachShown(source, pace.ticksIn(range), [&](const Event& event, Tick tick) {
            std::optional<Impact> impact = isHeard(event) ? locate(source, event, tick) : std::nullopt;
            if (!impact) return;
            if (source.space() == Space::World) {
                const Placements& placements = scene_.placements;
                const Transform since = SpaceView::undoing(placements.current())
                                            .of(placements.at(pace.toReal({event.tick}).exact()));
                impact->from = since.of(impact->from);
                impact->to = since.of(impact->to);
            }
            // Opacity fades a layer's strikes as one, so it is never latched for one of them.
            const LatchScope unlatched = source.latchTo(std::nullopt);
            impact->strength *=
                scene_.resolver.opacityOf(layer, source.queryAt(source.context.timeAt(source.step(tick))));
            out.push_back({pace.realTick(tick), layer, *impact, event.id, event.kind});
        });
    });
}

void EventFinder::addPlays(std::size_t layer, TickRange range, WorkBudget& work,
                           std::vector<StrikeEvent>& out) {
    if (scene_.effects[layer].effect() == nullptr || !scene_.node(layer).trigger) return;
    forEachPlay(layer, range, kOnlyPlay, work, [&](const Play& play) {
        const Firing& firing = *play.firingOf(layer);
        if (range.contains(firing.tick))
            out.push_back(
                {firing.tick, layer, {firing.point, firing.point}, static_cast<std::uint32_t>(play.id())});
    });
}

double EventFinder::delayOf(std::size_t layer) const {
    return static_cast<double>(tickAt(scene_.layer(layer).on.delay)) / scene_.node(layer).outerRate;
}

Tick EventFinder::delaysOf(std::size_t layer) const {
    Tick delays = 0;
    for (const std::size_t root : scene_.node(layer).roots) delays -= wholeTicks(-delayOf(root));
    return delays;
}

Tick EventFinder::reachOf(std::size_t layer, std::size_t level) const {
    const std::vector<std::size_t>& roots = scene_.node(layer).roots;
    Tick reach = scene_.node(layer).realEnd() - 1 + scene_.node(layer).realStep();
    for (std::size_t next = level + 1; next < roots.size(); ++next) {
        const LayerNode& outer = scene_.node(roots[next - 1]);
        const LayerNode& source = scene_.node(scene_.node(roots[next]).trigger.value_or(0));
        reach += outer.realEnd() + source.realStep() - wholeTicks(-delayOf(roots[next]));
    }
    // A firing that falls between two real ticks may start its play on the second.
    return reach + (scene_.clocks().paced() ? std::ssize(roots) : 0);
}

Tick EventFinder::longestPlay() const {
    Tick longest = 0;
    for (std::size_t layer = 0; layer < scene_.effects.size(); ++layer) {
        const std::vector<std::size_t>& roots = scene_.node(layer).roots;
        for (std::size_t level = 0; level < roots.size(); ++level)
            longest = std::max(longest, reachOf(layer, level) - wholeTicks(-delayOf(roots[level])));
    }
    return longest;
}

void EventFinder::addFirings(std::size_t layer, const Play& play, TickRange range, WorkBudget& work) {
    if (!play.empty()) return findFirings(layer, play, range, work, firings_);
    if (scene_.past.changedSince(seen_)) {
        known_.resize(scene_.effects.size());
        for (KnownFirings& each : known_) each.range = {0, -1};
    }
    KnownFirings& known = known_[layer];
    std::vector<Firing>& firings = known.firings;
    known.widest = std::max(known.widest, range.last - range.first);
    if (known.range.last < known.range.first || range.first < known.range.first ||
        range.first > known.range.last + 1) {
        firings.clear();
        known.range = {range.first, range.first - 1};
    }
    if (range.last > known.range.last) {
        // The range stays empty if the search throws.
        const TickRange old = std::exchange(known.range, {0, -1});
        const auto first = std::ssize(firings);
        findFirings(layer, play, {old.last + 1, range.last}, work, firings);
        sortBy(std::span(firings.begin() + first, firings.end()), &Firing::tick);
        known.range = {std::max(old.first, range.last - known.widest), range.last};
        firings.erase(firings.begin(),
                      std::ranges::lower_bound(firings, known.range.first, {}, &Firing::tick));
        scene_.past.keep(range.last - wholeTicks(delayOf(layer)));
    }
    work.spend(firings.size());
    std::ranges::copy_if(firings, std::back_inserter(firings_),
                         [&](const Firing& firing) { return range.contains(firing.tick); });
}

void EventFinder::findFirings(std::size_t layer, const Play& play, TickRange range, WorkBudget& work,
                              std::vector<Firing>& out) {
    const LayerNode& node = scene_.node(layer);
    if (!node.trigger || scene_.effects[*node.trigger].effect() == nullptr) return;
    const Trigger& trigger = scene_.layer(layer).on;
    const LayerContext group = scene_.clocks().contextOf(node.parent, play);
    LayerInPlay source(scene_, *node.trigger, play, work);
    // The source's clock, as it is heard after the delay.
    const Pace heard{source.context.pace.rate, source.context.pace.own(-delayOf(layer))};
    const TickRange struck = heard.ticksIn(range);
    const EvalContext last = source.at(struck.last);
    const Firing* outer = scene_.clocks().firingFor(source.index, source.play);
    // A draw-on may get there at any time while its strike glows.
    const bool waits = trigger.at == Trigger::End::To;
    const bool changes = !last.params.varying().empty() && !scene_.layer(source.index).trailed();
    const Tick patience = waits && changes ? source.effect.longestFade(last).oldest() : 0;

    forEachShown(source, {struck.first - patience, struck.last}, [&](const Event& event, Tick tick) {
        if (!fires(trigger, event)) return;
        std::optional<Impact> impact = locate(source, event, tick);
        while (impact && waits && !impact->arrived) {
            const Tick step = source.step(++tick);
            if (patience == 0 || tick > struck.last || !source.shows(step)) return;
            if (source.effect.fade(source.at(step)).at(step - event.tick) == 0) return;
            impact = locate(source, event, tick);
        }
        const Time fired = heard.toReal({tick});
        if (!impact || !struck.contains(tick) || (node.parent && !group.spans(group.pace.toOwn(fired).tick)))
            return;
        out.push_back(
            {.layer = layer,
             .tick = fired.tick,
             .fraction = fired.fraction,
             .point = waits ? impact->to : impact->from,
             .seed = event.seed.fork("play").fork(event.part).bits(),
             .id = Random(source.context.play).fork(event.id).fork(event.part).fork(event.born).bits(),
             .birth = outer != nullptr ? outer->birth : source.params().inRealTime(event.birth())});
    });
}

double EventFinder::estimatePlays(std::size_t layer) {
    constexpr Tick kBatch = 60;
    WorkBudget work;
    double plays = 1;
    for (const std::size_t root : scene_.node(layer).roots) {
        const std::size_t trigger = scene_.node(root).trigger.value_or(0);
        if (scene_.effects[trigger].effect() == nullptr) return 0;
        // Every strike of a play starts more, and of an endless layer those that fall within one play.
        LayerInPlay source(scene_, trigger, kOnlyPlay, work);
        const Tick first = source.context.start;
        const Tick end =
            scene_.node(trigger).root
                ? source.context.end
                : std::min(source.context.end,
                           first + Pace{source.context.pace.rate}.firstIn(scene_.node(root).realEnd()));
        double strikes = 0;
        for (Tick tick = first; tick < end && plays * strikes <= limits::kPlays; tick += kBatch) {
            forEachShown(source, {tick, std::min(tick + kBatch, end) - 1}, [&](const Event& event, Tick) {
                strikes += fires(scene_.layer(root).on, event) ? 1 : 0;
            });
        }
        plays *= std::max(strikes, 1.0);
    }
    return plays;
}

}  // namespace arclight
