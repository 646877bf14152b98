#pragma once

#include "effects/kit/camera.hpp"
#include "effects/player/resolve/clocks.hpp"
#include "effects/player/resolve/param_overrides.hpp"
#include "gfx/frame/shader.hpp"

namespace arclight {

using AddressFilter = std::function<bool(const Address&)>;

/// When, and in which play, a value is read, and the budget that pays for the work.
struct Query {
    Time time;  ///< It is real, as a value may read others whose layers have other clocks.
    const Play& play;
    WorkBudget& work;
    /// The strike that latched bindings are read for. A triggered play has its own, and needs none here.
    const Birth* birth = nullptr;

    /// Tells apart the queries for one time.
    [[nodiscard]] std::uint64_t id() const {
        if (birth == nullptr) return play.id();
        return Random(play.id())
            .fork(birth->tick)
            .fork(birth->click)
            .fork(std::bit_cast<std::uint32_t>(birth->fraction))
            .bits();
    }
};

/// The first step of a frame: it gives each value of a scene at any time, and composes transforms. A value
/// comes from a game's override, or else a binding, or else a track, or else the preset. Any wiggle is then
/// added. The resolver knows nothing of particular effects. A copy can be used on another thread.
class Resolver {
public:
    Resolver(std::shared_ptr<const SceneGraph> graph, const Playback& playback, std::uint32_t variant);

    [[nodiscard]] const SceneGraph& graph() const { return *graph_; }
    [[nodiscard]] const Clocks& clocks() const { return clocks_; }

    void setVariant(std::uint32_t variant) {
        clocks_.setVariant(variant);
        ++version_;
        ++epoch_;
    }

    /// The result is valid until the next call.
    const Value& valueOf(std::size_t channel, const Query& query) {
        if (!listed_[channel]) return channelAt(channel).constant;
        Slot& slot = slots_[channel];
        query.work.spend(WorkBudget::kValue);
        if (!holds(slot.stamp, query)) workOut(channel, query);
        return slot.latest;
    }

    /// The transform from the layer's coordinates to the canvas. Throws InputError if it magnifies past the
    /// limit.
    Transform toCanvas(std::optional<std::size_t> layer, const Query& query);

    /// Whether its remoteness may differ from one strike to the next.
    [[nodiscard]] bool remotenessVaries(std::size_t layer) const {
        const std::optional<std::size_t> channel = layout_->layers[layer].channels.remoteness;
        return channel && listed_[*channel];
    }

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
    bool set(const Property& property, const std::optional<Value>& value,
             const ParamOverrides::Moment& moment);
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

    /// Changes with every value that is set.
    [[nodiscard]] std::uint64_t version() const { return version_; }

    /// No value will be set for any tick before this one.
    Tick fixedUntil = kAlways;

private:
    friend class LayerParams;

    /// Says which queries a cached result answers.
    struct Stamp {
        std::uint64_t version = 0;
        /// Set if nothing that it came from changes with time or from play to play, as with a binding to an
        /// input that stays as it is. It is then worked out only once.
        bool steady = false;
        Time time;
        std::uint64_t query = 0;  ///< See Query::id.
    };
    /// A channel's cached value, and its overrides.
    struct Slot {
        Stamp stamp;
        Value latest;
        ParamOverrides overrides;
    };

    struct LayerSlots {
        LayerChannels channels;
        std::vector<ParamAddress> varying;
        std::vector<std::size_t> varyingSlots;
        bool moved = false;  ///< Set if its transform may differ from the identity.
    };
    /// Which slots there are, and who must read the listed ones. All of a preset's instances share one, until
    /// a game sets a layer's or the post's value that the preset leaves constant.
    struct Layout {
        std::vector<Channel> addedChannels;  ///< Those that only a game has set.
        std::map<Address, std::size_t> addedSlots;
        std::vector<LayerSlots> layers;
        std::vector<std::size_t> post;
        std::vector<std::size_t> shaded;  ///< The listed slots that are inputs of shaders.
    };
    /// A layer's cached transform, without its groups'.
    struct OwnTransform {
        Stamp stamp;
        Transform matrix;
        glm::vec2 pivot{0};
    };

    [[nodiscard]] const Channel& channelAt(std::size_t slot) const {
        const std::vector<Channel>& shared = graph_->channels;
        return slot < shared.size() ? shared[slot] : layout_->addedChannels[slot - shared.size()];
    }
    bool holds(const Stamp& stamp, const Query& query) {
        if (stamp.version != version_) return false;
        if (stamp.steady) return query.time.overrides != OverrideView::Preset;
        unsteady_ = true;
        return stamp.time == query.time && stamp.query == query.id();
    }
    /// Calls `work`, and returns the stamp for its result.
    template <class Work>
    Stamp stamped(const Query& query, Work work);
    void workOut(std::size_t index, const Query& query);
    [[nodiscard]] std::optional<std::size_t> find(const Address& address) const;
    /// The property's slot, which is added and listed if need be.
    std::size_t listedSlotFor(const Property& property);
    void list(std::size_t slot, Layout& layout);
    [[nodiscard]] Value ownValue(const Channel& channel, const Query& query) const;
    Value boundValue(const Channel& channel, const Query& query);
    [[nodiscard]] glm::vec3 noiseOf(const Channel& channel, const Query& query) const;
    [[nodiscard]] Query steppedFor(const Channel& channel, const Query& query) const;
    /// The query that the channel's binding reads its source with.
    [[nodiscard]] Query forSourceOf(const Channel& channel, const Query& query) const;
    Value placed(const Channel& channel, const Value& point, const Query& query, const Query& theirs);
    /// What a layer's remoteness does to it, ahead of its own transform. `outer` is its group's.
    Transform recessionOf(std::size_t layer, const Transform& outer, const Query& query);
    std::optional<Orbit> orbitOf(const Channel& point, const Query& query);

    std::shared_ptr<const SceneGraph> graph_;
    Clocks clocks_;
    std::shared_ptr<const Layout> layout_;
    std::vector<Slot> slots_;  ///< The graph's channels, and then the layout's.
    /// By slot. Set if the value may change, because it is animated or has been overridden.
    std::vector<bool> listed_;
    std::vector<OwnTransform> transforms_;
    Value turned_;           ///< The last value whose hue LayerParams has turned.
    bool unsteady_ = false;  ///< Set once the value that is being worked out has read one that is not steady.
    std::uint64_t version_ = 1;
    std::uint64_t epoch_ = 0;  ///< Changes whenever a past value changes.
};

}  // namespace arclight
