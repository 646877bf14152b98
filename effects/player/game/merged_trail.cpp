#include "effects/player/game/merged_trail.hpp"

#include <algorithm>
#include <utility>

namespace arclight {

void MergedTrail::update(std::span<const Part> parts, bool viewChanged, std::optional<float> step,
                         LayerFrame& merged) {
    // A few restarts are cheaper than drawing directly until things are calm, but not of many parts.
    constexpr std::size_t kUnrestEach = 5;
    constexpr std::size_t kMostUnrest = 60;
    current_ = parts;
    if (viewChanged || !holds(parts)) {
        unrest_ = std::min(unrest_ + kUnrestEach * parts_.size(), kMostUnrest);
        restart(parts);
    } else if (unrest_ > 0) {
        --unrest_;
    }
    direct_ = unrest_ == kMostUnrest || (direct_ && unrest_ > 0);
    TrailState state = parts.front().state;
    if (direct_ && step) return emitLiving(state, *step, merged.list);

    state.revision = revision_;
    state.shift = parts.front().transform.origin - parts_.front().transform.origin;
    merged.trail = state;
    // Clocks that are a part of a tick apart turn over on different frames. The buffer takes each at its
    // slowest, and a tick that one has run ahead by is drawn directly.
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].lead != parts_[i].lead) parts[i].emitBornAt(state.tick, merged.list);
    }
}

bool MergedTrail::holds(std::span<const Part> parts) const {
    // In canvas pixels: the first is too little to see, and past the second floats grow coarse.
    constexpr float kSlack = 0.05f;
    constexpr float kFarthestShift = 16384;
    if (parts.size() != parts_.size()) return false;
    const glm::vec2 shift = parts.front().transform.origin - parts_.front().transform.origin;
    return glm::length(shift) < kFarthestShift &&
           std::ranges::equal(
               parts, parts_,
               [&](const Part& now, const Part& then) {
                   return now.state.revision == then.state.revision && now.source == then.source &&
                          now.weight == then.weight && (now.lead == then.lead || now.lead == then.lead + 1) &&
                          now.transform.x == then.transform.x && now.transform.y == then.transform.y &&
                          glm::distance(now.transform.origin - shift, then.transform.origin) < kSlack;
               });
}

void MergedTrail::restart(std::span<const Part> parts) {
    parts_.resize(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Part old = std::exchange(parts_[i], parts[i]);
        if (old.state.revision == parts[i].state.revision && old.lead + 1 == parts[i].lead)
            parts_[i].lead = old.lead;
    }
    revision_ = newTrailRevision();
}

void MergedTrail::emitBornAt(Tick tick, DrawList& out) {
    for (const Part& part : parts_) part.emitBornAt(tick, out);
}

void MergedTrail::emitLiving(const TrailState& /*state*/, float step, DrawList& out) {
    for (const Part& part : current_) {
        const std::size_t first = out.strokes().size();
        part.source->emitLiving(part.state, step / part.transform.scale(), out);
        part.place(first, out);
    }
}

void MergedTrail::Part::place(std::size_t first, DrawList& out) const {
    out.moveStrokes(first, transform, transform.scale());
    out.weighStrokes(first, weight);
}

void MergedTrail::Part::emitBornAt(Tick tick, DrawList& out) const {
    const std::size_t first = out.strokes().size();
    source->emitBornAt(tick + lead, out);
    place(first, out);
}

}  // namespace arclight
