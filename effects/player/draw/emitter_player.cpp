#include "effects/kit/scratch.hpp"
#include "effects/player/draw/layer_kinds.hpp"

namespace arclight {

void EmitterPlayer::copyFrom(const LayerPlayer& original) {
    const auto& other = static_cast<const EmitterPlayer&>(original);
    std::uint64_t seen = other.seen_;
    if (other.scene_.past.changedSince(seen) || scene_.effects[index].effect() == nullptr) return;
    // What was born on a sweep may yet change, and only the EdgeFinder knows until when.
    const std::optional<std::size_t> followed = scene_.node(index).followed;
    if (followed && scene_.layer(*followed).effect->info.isSweep()) return;
    scene_.past.changedSince(seen_);
    kept_.resize(other.kept_.size());
    for (std::size_t i = 0; i < other.kept_.size(); ++i) {
        Kept& kept = kept_[i];
        const Kept& model = other.kept_[i];
        if (!kept.flock) kept.flock = scene_.effects[index].effect()->newFlock();
        if (model.time) kept.flock->assign(*model.flock);
        kept = {std::move(kept.flock), model.play, model.used, model.time, model.bounds};
        scene_.past.keep(kept.used);
    }
}

EmitterPlayer::Kept& EmitterPlayer::keptFor(const LayerInPlay& playing, Tick tick) {
    if (scene_.past.changedSince(seen_)) std::ranges::for_each(kept_, &Kept::forget);
    scene_.past.keep(tick);

    Kept* found = nullptr;
    Kept* stale = nullptr;
    for (std::size_t i = 0; i < kept_.size() && found == nullptr; ++i) {
        Kept& kept = kept_[next_++ % kept_.size()];
        if (kept.play == playing.context.play) found = &kept;
        // A play that has missed more frames than a slow game skips has ended.
        constexpr Tick kLongestGap = 4;
        if (std::abs(tick - kept.used) > kLongestGap) stale = &kept;
    }
    if (found == nullptr) {
        found = stale != nullptr ? stale : &kept_.emplace_back(Kept{playing.effect.newFlock()});
        found->play = playing.context.play;
        found->forget();
    }
    found->used = tick;
    return *found;
}

template <class Visit>
void EmitterPlayer::forEachBatch(LayerInPlay& playing, const EvalContext& now, TickRange range, Visit visit) {
    const Scratch<std::vector<Event>> batches;
    finder_.find(playing, now, range, *batches);
    for (Event& event : *batches) {
        playing.work.spend(WorkBudget::kPlay);
        // A stream is no strike: its values are spread over its tick.
        const LatchScope scope =
            playing.latchTo(event.cause == Cause::Flow ? std::nullopt : std::optional(event.birth()));
        EvalContext birth = playing.at(event.born);
        const bool attached = playing.space() == Space::Layer;
        if (!attached && birth.toCanvas.flattens()) continue;
        birth.toSpace = playing.toSpace(birth.toCanvas, event.born);
        playing.localise(event, birth);
        if (event.cause == Cause::Flow && !attached) {
            const Transform later = playing.travelIn(event.born) *
                                    scene_.resolver.toCanvas(index, playing.queryAt(birth.time.closing()));
            if (later != birth.toCanvas) birth.drift = birth.toCanvas.inverse() * later;
        }
        visit(event, birth);
    }
}

Bounds EmitterPlayer::boundsOf(Kept& kept, LayerInPlay& playing, const EvalContext& now,
                               const FrameRequest& request) {
    const Tick memory = playing.effect.longestFade(now).oldest() + 1;
    return kept.bounds.at(now.time.tick, memory, [&](TickRange range) {
        Bounds all;
        forEachBatch(playing, now, range, [&](const Event& batch, EvalContext& birth) {
            birth.named = finder_.edges.edgesFor(playing, birth.time);
            if (request.named != nullptr)
                birth.named.bounds = request.named->boundsAt(requestAt(playing, birth.time, 1), playing.play);
            all.add(playing.effect.bounds(batch, birth).through(birth.toSpace));
        });
        return all;
    });
}

Flock& EmitterPlayer::flockAt(Kept& kept, LayerInPlay& playing, const EvalContext& now,
                              const FrameRequest& request) {
    const Time& time = now.time;
    // It stays unset if adding a batch throws.
    const std::optional<Time> before = std::exchange(kept.time, {});
    TickRange range{time.tick - playing.effect.longestFade(now).oldest(), time.tick};
    if (before && before->tick >= range.first - 1 &&
        std::pair(before->tick, before->fraction) <= std::pair(time.tick, time.fraction)) {
        range.first = before->tick + 1;
    } else {
        kept.flock->clear();
    }
    if (range.first <= range.last) {
        forEachBatch(playing, now, range, [&](const Event& batch, EvalContext& birth) {
            const Tick age = time.tick - batch.tick;
            if (age > 0 && age > playing.effect.fade(birth).oldest()) return;
            birth.named = finder_.edges.edgesFor(playing, birth.time);
            if (request.named != nullptr) {
                FrameRequest then = requestAt(playing, birth.time, 1);
                then.pixel = request.pixel;
                then.detail = request.detail;
                birth.named = request.named->strokesAt(then, playing.play);
            }
            playing.effect.addBatch({batch, age}, birth, *kept.flock);
        });
    }
    kept.time = time;
    return *kept.flock;
}

void EmitterPlayer::drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                             float weight, LayerFrame& out) {
    const EvalContext now = playing.at(moment.time);
    Kept& kept = keptFor(playing, request.tick);
    const std::optional<SpaceView> view = playing.viewAt(now);
    if (view && view->toCanvas.flattens()) return;
    if (request.visible != nullptr) {
        const Bounds bounds = boundsOf(kept, playing, now, request);
        if (!request.visible->shows(view ? view->of(bounds) : bounds)) return;
    }
    flockAt(kept, playing, now, request)
        .draw({playing.work, now.time.tick, now.time.fraction, weight, out.castLight, request.pixel,
               request.detail, view},
              out.list);
}

bool EmitterPlayer::lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                            Tick last) {
    const EvalContext now = playing.at(moment.time);
    const auto anyToCome = [&] {
        const Scratch<std::vector<Event>> batches;
        finder_.find(playing, now, {moment.stepped + 1, last}, *batches);
        return !batches->empty();
    };
    // Particles that are born on another layer's strokes wait for those.
    if (((request.named == nullptr && !scene_.node(index).followed) || playing.triggered()) && anyToCome())
        return true;
    if (!playing.shows(now.time.tick)) return false;
    // The newest batches are added only if it comes to that, as the game may have yet to say where they are.
    Kept& kept = keptFor(playing, request.tick);
    const auto lives = [&](const Flock& flock) { return flock.livesAt(now.time.tick, now.time.fraction); };
    return (kept.time && kept.time->tick < now.time.tick && lives(*kept.flock)) ||
           lives(flockAt(kept, playing, now, request));
}

}  // namespace arclight
