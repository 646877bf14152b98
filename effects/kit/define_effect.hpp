#pragma once

#include "effects/kit/effect.hpp"
#include "effects/kit/param_overrides.hpp"
#include "effects/kit/params.hpp"

namespace arclight {

/// An effect's parameters at any tick, with its keyframes applied.
template <class P>
class Timeline {
public:
    Timeline(std::shared_ptr<const ParamTable<P>> table, const EffectSource& source)
        : table_(std::move(table)), animator_(table_->schema(), source.params, source.tracks) {
        table_->unpack(animator_.at(0), params_);
    }

    /// Valid until the next call.
    const P& at(Tick tick) {
        tick = std::clamp<Tick>(tick, 0, settledAt());
        if (std::exchange(tick_, tick) != tick) table_->unpack(animator_.at(tick), params_);
        return params_;
    }

    /// The same with a game's values in place of the preset's.
    const P& at(const EvalContext& now) {
        const Tick tick = now.stage.loop.wrap(now.tick);
        if (now.steering == nullptr || now.steering->empty()) return at(tick);
        steered_ = animator_.at(std::max<Tick>(tick, 0));
        now.steering->applyTo(steered_, now.tick);
        table_->unpack(steered_, params_);
        tick_.reset();
        return params_;
    }

    /// Nothing changes from this tick on.
    [[nodiscard]] Tick settledAt() const { return animator_.settledAt(); }

private:
    std::shared_ptr<const ParamTable<P>> table_;
    Animator animator_;
    P params_;
    Record steered_;
    std::optional<Tick> tick_ = 0;  ///< That `params_` holds.
};

/// What an effect's `prepare` works from.
template <class P>
struct Setup {
    Timeline<P>& params;
    const LayerContext& stage;
    Assets& assets;
    std::vector<std::string>& warnings;
    const std::atomic<bool>& abandoned;  ///< Slow work may stop when this is set.
};

/// `prepare` does the costly work once per edit. `emit` is a pure function that draws one tick.
template <class P, class Prepared>
Effect defineEffect(EffectInfo info, Params<P> rows, Prepared (*prepare)(const Setup<P>&),
                    void (*emit)(const P&, const Prepared&, const EvalContext&, DrawList&)) {
    using Table = std::shared_ptr<const ParamTable<P>>;
    using Prepare = decltype(prepare);
    using Emit = decltype(emit);

    class Instance final : public PreparedEffect {
    public:
        Instance(const Table& table, const EffectSource& source, Prepare prepareFunction, Emit emitFunction)
            : timeline_(table, source),
              prepared_(prepareFunction(
                  {timeline_, source.stage, source.assets, source.warnings, source.abandoned})),
              emit_(emitFunction) {}

        void emit(const EvalContext& now, DrawList& out) override {
            emit_(timeline_.at(now), prepared_, now, out);
        }

    private:
        Timeline<P> timeline_;
        Prepared prepared_;
        Emit emit_;
    };

    const Table table = std::make_shared<ParamTable<P>>(std::move(rows));
    return {std::move(info), table->schema(), [table, prepare, emit](const EffectSource& source) {
                return std::make_unique<Instance>(table, source, prepare, emit);
            }};
}

}  // namespace arclight
