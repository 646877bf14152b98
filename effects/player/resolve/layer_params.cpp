#include "effects/player/resolve/layer_params.hpp"

#include "effects/kit/params/hue.hpp"

namespace arclight {

std::span<const ParamAddress> LayerParams::varying() const {
    return use_ == Use::Frozen ? std::span<const ParamAddress>() : slots_.varying;
}

const Value& LayerParams::valueAt(std::size_t index, const Time& time) {
    const std::size_t slot = slots_.varyingSlots[index];
    Query query = queryAt(time);
    if (use_ == Use::Preparing)
        query.time.overrides =
            resolver_.channelAt(slot).prepared ? OverrideView::Newest : OverrideView::Preset;
    const Value& value = resolver_.valueOf(slot, query);
    // The hue is turned only here, so a link reads the colour as it was typed, and it is not turned twice.
    const float hue = resolver_.graph().tree.nodes[layer_].hue;
    if (hue == 0) return value;
    turnHue(resolver_.turned_ = value, resolver_.channelAt(slot).kind, hue);
    return resolver_.turned_;
}

std::optional<double> LayerParams::greatest(std::size_t index) const {
    const std::size_t slot = slots_.varyingSlots[index];
    return resolver_.channelAt(slot).kind == Kind::Number ? std::optional(greatestIn(slot)) : std::nullopt;
}

double LayerParams::greatestIn(std::size_t slot) const {
    const Channel& channel = resolver_.channelAt(slot);
    if (channel.kind != Kind::Number) return channel.limits.max;
    double most = std::get<double>(channel.constant);
    work_.spend(WorkBudget::kValue);
    if (const Binding* binding = channel.binding) {
        work_.spend(binding->curve.size());
        most = binding->curve.empty() ? greatestIn(channel.source) : greatestOf(binding->curve);
        if (binding->offset) most += std::get<double>(*binding->offset);
    } else if (channel.track != nullptr) {
        work_.spend(channel.track->keys.size());
        most = greatestOf(channel.track->keys);
    }
    most = std::max(most, resolver_.slots_[slot].overrides.greatest());
    if (channel.wiggle != nullptr) most += channel.wiggle->amount;
    return std::clamp(most, channel.limits.min, channel.limits.max);
}

Tick LayerParams::settledAt(Rows rows) const {
    return settledAt(slots_.channels.upstreamOf(rows));
}

Tick LayerParams::settledAt(std::span<const std::size_t> upstream) const {
    const Clocks& clocks = resolver_.clocks();
    Tick last = kAlways;
    work_.spend(upstream.size());
    for (const std::size_t slot : upstream) {
        const Channel& channel = resolver_.channelAt(slot);
        if (channel.wiggle != nullptr) return kNever;
        if (channel.track == nullptr || channel.binding != nullptr) continue;
        const std::optional<std::size_t> owner = channel.layer();
        // Seen from a play, what is outside it comes round again.
        if (clocks.playback().loop && clocks.firingFor(layer_, play_) != nullptr &&
            clocks.firingFor(owner, play_) == nullptr)
            return kNever;
        const Tick lag = owner && owner != layer_ ? resolver_.graph().tree.nodes[*owner].longestStep : 0;
        const Tick theirs = clocks.originOf(owner, play_) + tickAt(channel.track->keys.back().at) + lag;
        const Pace pace = clocks.paceOf(owner, play_);
        last =
            std::max(last, pace == pace_ ? theirs : pace_.firstFrom(pace.real(static_cast<double>(theirs))));
    }
    return last;
}

Tick LayerParams::steadyUntil(Rows rows, const Time& time) const {
    const std::vector<std::size_t>& upstream = slots_.channels.upstreamOf(rows);
    if (upstream.empty()) return kNever;
    if (time.tick - time.repeat < settledAt(rows)) return time.tick + 1;
    if (use_ == Use::Preparing) return kNever;

    Tick next = kNever;
    Tick lag = 0;  // A change shows this late through a link to a stepped layer.
    for (const std::size_t slot : upstream) {
        const std::optional<std::size_t> owner = resolver_.channelAt(slot).layer();
        if (owner) lag += resolver_.graph().tree.nodes[*owner].realStep();
    }
    for (const std::size_t slot : upstream)
        next = std::min(next, resolver_.slots_[slot].overrides.nextChange(pace_.realTick(time.tick) - lag));
    return std::max(pace_.firstIn(next), time.tick + 1);
}

ParamSource::History LayerParams::history() const {
    if (use_ == Use::Preparing) return {};
    History history{.epoch = resolver_.epoch_, .fixedUntil = pace_.firstIn(resolver_.fixedUntil)};
    for (const std::size_t slot : slots_.channels.upstreamOf(Rows::Integrated))
        history.plannedUntil =
            std::min(history.plannedUntil, pace_.firstIn(resolver_.slots_[slot].overrides.since()));
    return history;
}

}  // namespace arclight
