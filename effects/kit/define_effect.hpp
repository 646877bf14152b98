#pragma once

#include "effects/kit/effect.hpp"
#include "effects/kit/params/params.hpp"

// How to write an effect: fill in a Module with its functions, and pass that to defineEffect with its rows.

namespace arclight {

/// Gives an effect's parameters at any time, as the effect's own struct `P`. Each result is valid until the
/// next call.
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

    /// The parameters with each number at an upper bound of its values over all time. Use it to tell how far
    /// back to look for events.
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

/// The functions that make up an effect. All but `prepare` are pure: they may change `Prepared` only to cache
/// results. `Prepared` is copied for each of a game's instances, so hold anything large by a shared_ptr.
template <class P, class Prepared>
struct Module {
    /// Does the costly work, once for each edit.
    Prepared (*prepare)(const Setup<P>&) = nullptr;

    /// Draws one tick, in the layer's own coordinates. Lightning draws the context's `flashes`. An emitter
    /// has none.
    void (*draw)(const P&, Prepared&, const EvalContext&, DrawList&) = nullptr;

    // For lightning and emitters. A sweep has only `fade`, which says how far back it looks.

    /// Appends the events that touch the range, strike by strike, oldest first.
    void (*events)(Timeline<P>&, Prepared&, const EvalContext&, TickRange, std::vector<Event>&) = nullptr;

    /// Where `draw` would put the event. Returns nothing if the event would not be drawn.
    std::optional<Impact> (*locate)(const P&, Prepared&, const Event&, const EvalContext&) = nullptr;

    /// How long the events last, and how they fade.
    Fade (*fade)(const P&) = nullptr;

    /// Bounds that contain all that `draw` would cover for the event. If null, no strike is ever culled.
    Bounds (*bounds)(const P&, Prepared&, const Event&, const EvalContext&) = nullptr;

    // For any effect.

    /// Lists all the art that the effect may draw. It is given the parameters from Timeline::greatest.
    void (*needs)(const P&, const Prepared&, DrawNeeds&) = nullptr;
    /// Appends the lines that other layers can follow, in the coordinates that `draw` uses. The effect's kind
    /// must say that it has them.
    void (*edges)(const P&, Prepared&, const EvalContext&, Edges&) = nullptr;
    /// The layer's audio, if it has any. The player fills in `Sound::plays`.
    std::optional<Sound> (*sound)(const P&, const Prepared&) = nullptr;

    // For an effect that reads in the background, which it may do if EffectSource::hurried is set.
    /// Whether the last picture drawn lacks something that is still being read.
    bool (*awaiting)(const Prepared&) = nullptr;
    /// Takes the result of the background read if it is ready, and returns whether it was.
    bool (*collect)(Prepared&) = nullptr;

    // For emitters.
    std::unique_ptr<Flock> (*newFlock)() = nullptr;
    /// Adds the particles of a batch that still live at its age, to a flock that `newFlock` has made.
    void (*addBatch)(const P&, Prepared&, const Flash&, const EvalContext& birth, Flock&) = nullptr;
};

namespace detail {

/// Wraps a Module as a PreparedEffect, which hides the types `P` and `Prepared` from the player.
template <class P, class Prepared>
class PreparedModule final : public PreparedEffect {
public:
    using Functions = std::shared_ptr<const Module<P, Prepared>>;

    PreparedModule(Functions module, Timeline<P> timeline, const EffectSource& source)
        : module_(std::move(module)),
          timeline_(std::move(timeline)),
          prepared_(module_->prepare({source, timeline_})) {}

    [[nodiscard]] std::unique_ptr<PreparedEffect> clone() const override {
        return std::make_unique<PreparedModule>(*this);
    }
    void assign(const PreparedEffect& model) override { *this = static_cast<const PreparedModule&>(model); }
    void events(const EvalContext& now, TickRange range, std::vector<Event>& out) override {
        if (module_->events != nullptr) module_->events(timeline_, prepared_, now, range, out);
    }
    std::optional<Impact> locate(const Event& event, const EvalContext& now) override {
        return module_->locate != nullptr ? module_->locate(timeline_.at(now), prepared_, event, now)
                                          : std::nullopt;
    }
    Fade fade(const EvalContext& now) override { return fadeOf(timeline_.at(now)); }
    Fade longestFade(const EvalContext& now) override { return fadeOf(timeline_.greatest(now)); }
    Bounds bounds(const Event& event, const EvalContext& now) override {
        return module_->bounds != nullptr ? module_->bounds(timeline_.at(now), prepared_, event, now)
                                          : Bounds::everywhere();
    }
    void addNeeds(const EvalContext& now, DrawNeeds& out) override {
        if (module_->needs != nullptr) module_->needs(timeline_.greatest(now), prepared_, out);
    }
    std::optional<Sound> sound(const EvalContext& now) override {
        return module_->sound != nullptr ? module_->sound(timeline_.at(now), prepared_) : std::nullopt;
    }

    [[nodiscard]] bool awaiting() const override {
        return module_->awaiting != nullptr && module_->awaiting(prepared_);
    }
    bool collect() override { return module_->collect != nullptr && module_->collect(prepared_); }

    void draw(const EvalContext& now, DrawList& out) override {
        module_->draw(timeline_.at(now), prepared_, now, out);
    }
    void edges(const EvalContext& now, Edges& out) override {
        module_->edges(timeline_.at(now), prepared_, now, out);
    }
    [[nodiscard]] std::unique_ptr<Flock> newFlock() const override { return module_->newFlock(); }
    void addBatch(const Flash& batch, const EvalContext& birth, Flock& flock) override {
        module_->addBatch(timeline_.at(birth), prepared_, batch, birth, flock);
    }

private:
    [[nodiscard]] Fade fadeOf(const P& p) const {
        return module_->fade != nullptr ? module_->fade(p) : Fade{};
    }

    Functions module_;
    Timeline<P> timeline_;
    Prepared prepared_;
};

}  // namespace detail

/// Makes an Effect from its description, its parameters' rows and its functions.
template <class P, class Prepared>
Effect defineEffect(EffectInfo info, const Params<P>& rows, const Module<P, Prepared>& module) {
    const auto table = std::make_shared<const ParamTable<P>>(rows);
    const auto functions = std::make_shared<const Module<P, Prepared>>(module);
    return {std::move(info), table->schema(), [table, functions](const EffectSource& source) {
                return std::make_unique<detail::PreparedModule<P, Prepared>>(
                    functions, Timeline<P>(table, source.params), source);
            }};
}

}  // namespace arclight
