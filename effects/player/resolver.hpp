#pragma once

#include "effects/player/param_overrides.hpp"
#include "effects/scene/scene.hpp"

namespace arclight {

/// Gives each of a layer's parameters from its one source: a game's override, else its track, else itself.
class Resolver final : public ParamSource {
public:
    explicit Resolver(Layer layer);

    void set(const ParamAddress& address, const Value& value, Tick tick, Tick openTick);
    void settle();
    void inheritState(const Resolver& before);

    /// Writes the newest overrides of a row, those of its items included.
    void writeNewest(std::size_t row, Record& params) const;

    /// Lets go of them. Returns whether there were any.
    bool release(std::size_t row);

    /// Nothing before this tick will be set any more.
    Tick now = kAlways;

    [[nodiscard]] std::span<const ParamAddress> varying() const override { return addresses_; }
    const Value& valueAt(std::size_t index, const Time& time) override;
    [[nodiscard]] std::optional<double> greatest(std::size_t index) const override;
    [[nodiscard]] Tick settledAt(Rows rows) const override;
    [[nodiscard]] Tick steadyUntil(const Time& time) const override;
    [[nodiscard]] History history() const override;

    /// The sum of the keyframed brightnesses, or 1 if there are none.
    double brightnessAt(const Time& time);

private:
    struct Channel {
        const ParamInfo* row = nullptr;
        Role role = Role::None;
        Value constant;
        Track track;
        ParamOverrides overrides;
        Value latest;
    };

    Channel& channelAt(const ParamAddress& address);

    Layer layer_;
    std::vector<ParamAddress> addresses_;
    std::vector<Channel> channels_;
    std::uint64_t epoch_ = 0;
};

}  // namespace arclight
