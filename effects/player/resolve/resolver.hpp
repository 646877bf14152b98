#pragma once

#include "effects/kit/camera.hpp"
#include "effects/player/resolve/clocks.hpp"
#include "effects/player/resolve/param_overrides.hpp"
#include "gfx/frame/shader.hpp"

namespace arclight {

using AddressFilter = std::function<bool(const Address&)>;

/// What a value is asked for with.
struct Query {
    Time time;
    const Play& play;
    WorkBudget& work;
};

/// The first step of a frame. It gives each value of a scene from its one source (a game's override, else a
/// binding, else a track, else the preset), adds its wiggle, and composes transforms. It knows no effect.
/// A copy can be used on another thread.
class Resolver {
public:
    Resolver(std::shared_ptr<const SceneGraph> graph, const Playback& playback, std::uint32_t variant);

    [[nodiscard]] const SceneGraph& graph() const { return *graph_; }
    [[nodiscard]] const Clocks& clocks() const { return clocks_; }

    /// Valid until the next call.
    const Value& valueOf(std::size_t channel, const Query& query);

    /// From the layer's own coordinates. Throws InputError if it magnifies past the limit.
    Transform toCanvas(std::optional<std::size_t> layer, const Query& query);

    /// With that of its groups.
    float opacityOf(std::size_t layer, const Query& query);

    /// Its opacity, times the sum of its changing brightnesses if it has any.
    double strengthOf(std::size_t layer, const Query& query);

    Post postAt(const Query& query);
    /// Writes the values of a shader into the call. Of the address, the row does not count.
    void fill(ShaderCall& call, const ShaderValues& values, const Address& owner, const Query& query);

    // A game's values.

    /// As ParamOverrides::set. Returns false if that is its value already.
    bool set(const Property& property, const std::optional<Value>& value, Tick tick, Tick openTick);
    [[nodiscard]] bool isSet(std::size_t channel) const {
        return slots_[channel].overrides.newest() != nullptr;
    }
    /// Of any value, whether it has a channel or not.
    Value read(const Property& property, const Query& query);
    /// Makes the newest ones hold for all time.
    void settle();
    /// Takes over those whose values this scene still has.
    void inheritState(const Resolver& before);
    /// Stores the newest ones in `scene`, for the values that `picks`.
    void storeNewest(const AddressFilter& picks, Scene& scene) const;
    /// Gives the values that `picks` back to the preset.
    void release(const AddressFilter& picks);

    /// Nothing before this tick will be set any more.
    Tick fixedUntil = kAlways;

private:
    friend class LayerParams;

    struct Slot {
        Channel channel;
        ParamOverrides overrides;
        bool listed = false;  ///< Among those that may change.

        // The last answer, as many links may ask for it.
        Value latest;
        Time time;
        std::uint64_t play = 0;
        std::uint64_t version = 0;
    };

    struct LayerSlots {
        LayerChannels channels;
        std::vector<ParamAddress> varying;
        std::vector<std::size_t> varyingSlots;
        bool moved = false;  ///< Its transform may be other than none.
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
    std::uint64_t epoch_ = 0;          ///< Changes when the past does.
};

}  // namespace arclight
