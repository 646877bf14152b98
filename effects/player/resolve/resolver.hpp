#pragma once

#include "effects/kit/camera.hpp"
#include "effects/player/resolve/clocks.hpp"
#include "effects/player/resolve/param_overrides.hpp"
#include "gfx/frame/shader.hpp"

namespace arclight {

using AddressFilter = std::function<bool(const Address&)>;

/// When, and in which play, a value is read, and the budget that pays for the work.
struct Query {
    Time time;
    const Play& play;
    WorkBudget& work;
};

/// The first step of a frame: it gives each value of a scene at any time, and composes transforms. A value
/// comes from a game's override, or else a binding, or else a track, or else the preset. Any wiggle is then
/// added. The resolver knows nothing of particular effects. A copy can be used on another thread.
class Resolver {
public:
    Resolver(std::shared_ptr<const SceneGraph> graph, const Playback& playback, std::uint32_t variant);

    [[nodiscard]] const SceneGraph& graph() const { return *graph_; }
    [[nodiscard]] const Clocks& clocks() const { return clocks_; }

    /// The result is valid until the next call.
    const Value& valueOf(std::size_t channel, const Query& query);

    /// The transform from the layer's coordinates to the canvas. Throws InputError if it magnifies past the
    /// limit.
    Transform toCanvas(std::optional<std::size_t> layer, const Query& query);

    /// The layer's opacity, multiplied by that of its groups.
    float opacityOf(std::size_t layer, const Query& query);

    /// The layer's opacity, times the sum of its varying Role::Brightness values if it has any.
    double strengthOf(std::size_t layer, const Query& query);

    Post postAt(const Query& query);
    /// Writes a shader's values into the call. `owner` says which layer or filter has the shader; its row is
    /// ignored.
    void fill(ShaderCall& call, const ShaderValues& values, const Address& owner, const Query& query);

    // A game's overrides.

    /// As ParamOverrides::set. Returns false if the property has that override already.
    bool set(const Property& property, const std::optional<Value>& value, Tick tick, Tick openTick);
    [[nodiscard]] bool isSet(std::size_t channel) const {
        return slots_[channel].overrides.newest() != nullptr;
    }
    /// Like `valueOf`, for any property, whether or not it has a channel.
    Value read(const Property& property, const Query& query);
    /// Makes the newest overrides apply to all time.
    void settle();
    /// Takes over the overrides of `before`, for the values that this scene still has.
    void inheritState(const Resolver& before);
    /// Stores the newest overrides in `scene`, for the addresses that `picks` accepts.
    void storeNewest(const AddressFilter& picks, Scene& scene) const;
    /// Drops the overrides of the addresses that `picks` accepts, so that the preset's values apply again.
    void release(const AddressFilter& picks);

    /// No value will be set for any tick before this one.
    Tick fixedUntil = kAlways;

private:
    friend class LayerParams;

    /// A channel, with its overrides and its cached value.
    struct Slot {
        Channel channel;
        ParamOverrides overrides;
        bool listed = false;  ///< Set if the value may change, because it is animated or has been overridden.

        // The last result and the query that gave it, cached because many links may read one value.
        Value latest;
        Time time;
        std::uint64_t play = 0;
        std::uint64_t version = 0;
    };

    struct LayerSlots {
        LayerChannels channels;
        std::vector<ParamAddress> varying;
        std::vector<std::size_t> varyingSlots;
        bool moved = false;  ///< Set if its transform may differ from the identity.
    };

    std::size_t slotFor(const Property& property);
    void list(std::size_t slot);
    [[nodiscard]] Value ownValue(const Channel& channel, const Query& query) const;
    Value boundValue(const Channel& channel, const Query& query);
    [[nodiscard]] glm::vec3 noiseOf(const Channel& channel, const Query& query) const;
    [[nodiscard]] Query steppedFor(const Channel& channel, const Query& query) const;
    Value placed(const Channel& channel, const Value& point, const Query& query);
    std::optional<Orbit> orbitOf(const Channel& point, const Query& query);

    std::shared_ptr<const SceneGraph> graph_;
    Clocks clocks_;
    std::vector<Slot> slots_;  ///< The graph's channels, and then those that only a game has set.
    std::map<Address, std::size_t> addedSlots_;
    std::vector<LayerSlots> layers_;
    std::vector<std::size_t> post_;
    std::vector<std::size_t> shaded_;  ///< The listed slots that are inputs of shaders.
    std::uint64_t version_ = 1;        ///< Changes with every value that is set.
    std::uint64_t epoch_ = 0;          ///< Changes whenever a past value changes.
};

}  // namespace arclight
