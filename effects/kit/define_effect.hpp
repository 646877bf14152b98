#pragma once

#include "effects/kit/effect.hpp"
#include "effects/kit/params/params.hpp"

namespace arclight {

/// An effect's parameters at any time, as its own struct. Each answer is valid until the next.
template <class P>
class Timeline {
public:
    Timeline(std::shared_ptr<const ParamTable<P>> table, const Record& params) : table_(std::move(table)) {
        table_->unpack(params, params_);
    }

    const P& at(const EvalContext& now) { return at(now, now.time); }
    const P& at(const EvalContext& now, const Time& time) {
        const std::span varying = now.params.varying();
        for (std::size_t i = 0; i < varying.size(); ++i)
            table_->write(params_, varying[i], now.params.valueAt(i, time));
        return params_;
    }

    /// With each number at least as great as it ever is, to tell how far back events may reach.
    const P& greatest(const EvalContext& now) {
        const std::span varying = now.params.varying();
        now.work.spend(varying.size());
        for (std::size_t i = 0; i < varying.size(); ++i) {
            if (const auto number = now.params.greatest(i)) table_->write(params_, varying[i], *number);
        }
        return params_;
    }

private:
    std::shared_ptr<const ParamTable<P>> table_;
    P params_;
};

/// What an effect's `prepare` works from.
template <class P>
struct Setup : EffectSource {
    Timeline<P>& timeline;

    [[nodiscard]] const P& at(Tick tick) const { return timeline.at(context, {tick}); }
};

/// The functions that make an effect. All but `prepare` are pure: they may change `Prepared` only to cache.
/// It is copied for each of a game's instances, so hold anything large by a shared_ptr.
template <class P, class Prepared>
struct Module {
    /// The costly work, once for each edit.
    Prepared (*prepare)(const Setup<P>&) = nullptr;

    /// One tick, in the layer's own coordinates. An effect with events draws the context's `flashes`.
    void (*draw)(const P&, Prepared&, const EvalContext&, DrawList&) = nullptr;

    // For lightning and emitters.

    /// Appends the events that touch the range, strike by strike, oldest first.
    void (*events)(Timeline<P>&, Prepared&, const EvalContext&, TickRange, std::vector<Event>&) = nullptr;

    /// Where `draw` would put that event. Nothing if it would draw none.
    std::optional<Impact> (*locate)(const P&, Prepared&, const Event&, const EvalContext&) = nullptr;

    Fade (*fade)(const P&) = nullptr;

    /// Never less than `draw` would cover for that event. Without it, no strike is ever culled.
    Bounds (*bounds)(const P&, Prepared&, const Event&, const EvalContext&) = nullptr;

    // For any effect.

    /// Lists all the art that it may draw. It is given every number at its greatest.
    void (*needs)(const P&, const Prepared&, DrawNeeds&) = nullptr;
    /// The player fills in its times.
    std::optional<Sound> (*sound)(const P&, const Prepared&) = nullptr;

    // For one that was prepared `hurried`.
    /// Whether its last picture lacks something that is being read in the background.
    bool (*awaiting)(const Prepared&) = nullptr;
    /// Takes that up, and returns whether it has come.
    bool (*collect)(Prepared&) = nullptr;
};

namespace detail {

template <class P, class Prepared>
class PreparedModule final : public PreparedEffect {
public:
    PreparedModule(const Module<P, Prepared>& module, Timeline<P> timeline, const EffectSource& source)
        : module_(module), timeline_(std::move(timeline)), prepared_(module.prepare({source, timeline_})) {}

    [[nodiscard]] std::unique_ptr<PreparedEffect> clone() const override {
        return std::make_unique<PreparedModule>(*this);
    }
    void events(const EvalContext& now, TickRange range, std::vector<Event>& out) override {
        if (module_.events != nullptr) module_.events(timeline_, prepared_, now, range, out);
    }
    std::optional<Impact> locate(const Event& event, const EvalContext& now) override {
        return module_.locate != nullptr ? module_.locate(timeline_.at(now), prepared_, event, now)
                                         : std::nullopt;
    }
    Fade fade(const EvalContext& now) override { return fadeOf(timeline_.at(now)); }
    Fade longestFade(const EvalContext& now) override { return fadeOf(timeline_.greatest(now)); }
    Bounds bounds(const Event& event, const EvalContext& now) override {
        return module_.bounds != nullptr ? module_.bounds(timeline_.at(now), prepared_, event, now)
                                         : Bounds::everywhere();
    }
    void addNeeds(const EvalContext& now, DrawNeeds& out) override {
        if (module_.needs != nullptr) module_.needs(timeline_.greatest(now), prepared_, out);
    }
    std::optional<Sound> sound(const EvalContext& now) override {
        return module_.sound != nullptr ? module_.sound(timeline_.at(now), prepared_) : std::nullopt;
    }

    [[nodiscard]] bool awaiting() const override {
        return module_.awaiting != nullptr && module_.awaiting(prepared_);
    }
    bool collect() override { return module_.collect != nullptr && module_.collect(prepared_); }

    void draw(const EvalContext& now, DrawList& out) override {
        module_.draw(timeline_.at(now), prepared_, now, out);
    }

private:
    [[nodiscard]] Fade fadeOf(const P& p) const { return module_.fade != nullptr ? module_.fade(p) : Fade{}; }

    Module<P, Prepared> module_;
    Timeline<P> timeline_;
    Prepared prepared_;
};

}  // namespace detail

template <class P, class Prepared>
Effect defineEffect(EffectInfo info, const Params<P>& rows, const Module<P, Prepared>& module) {
    const auto table = std::make_shared<const ParamTable<P>>(rows);
    return {std::move(info), table->schema(), [table, module](const EffectSource& source) {
                return std::make_unique<detail::PreparedModule<P, Prepared>>(
                    module, Timeline<P>(table, source.params), source);
            }};
}

}  // namespace arclight
