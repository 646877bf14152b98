#pragma once

#include <array>
#include <map>

#include "effects/scene/layer_tree.hpp"
#include "effects/scene/path.hpp"

namespace arclight {

/// A node of the scene graph: one value that can change as the scene plays, or that such a value reads. It
/// has nothing to do with a channel of lightning. Channels refer to each other by index in
/// SceneGraph::channels.
struct Channel {
    explicit Channel(const Property& property);

    Address address;
    Kind kind;
    Range limits;
    Role role;
    /// It is a position on the canvas, or a 3D point that its layer's camera projects there.
    bool positional;
    bool prepared;
    bool integrated;
    bool optional;
    Value constant;

    const Track* track = nullptr;
    const Binding* binding = nullptr;
    const Wiggle* wiggle = nullptr;

    // These three are used only if it has a binding.
    /// The channel that the binding reads.
    std::size_t source = 0;
    std::optional<int> axis;  ///< Set if the binding reads only one coordinate of the source.
    /// The point is converted through canvas coordinates, so it lands where the source appears.
    bool viaCanvas = false;

    /// Its binding reads the source as it was when the strike was born.
    [[nodiscard]] bool latched() const { return binding != nullptr && binding->latch && !prepared; }

    /// A prepared or integrated row depends on it, so `prepare` reads it ahead of time.
    bool planned = false;

    [[nodiscard]] bool animated() const {
        return track != nullptr || binding != nullptr || wiggle != nullptr;
    }
    [[nodiscard]] std::optional<std::size_t> layer() const {
        return address.inLayer() ? std::optional(address.layer) : std::nullopt;
    }
};

/// The channels that every layer has, and those that its parameters depend on.
struct LayerChannels {
    std::size_t opacity = 0;
    std::array<std::size_t, kTransformRows> transform{};
    std::optional<std::size_t> remoteness;  ///< Set if its effect has such a row.
    /// The horizon that it recedes towards. With none, it recedes towards the middle of the canvas's foot.
    std::optional<std::size_t> horizon;
    /// The camera's rows. Empty unless a binding projects a point through it.
    std::vector<std::size_t> camera;
    /// Set if its parameters or its place on the canvas depend on a latched binding.
    bool latches = false;
    std::vector<std::size_t> sweeping;  ///< For a sweep, what SceneGraph::shaping gives.

    /// For each value of Rows: the channels of those rows, and all the channels that they read.
    std::array<std::vector<std::size_t>, 3> upstream;

    std::vector<std::size_t>& upstreamOf(Rows rows) { return upstream[static_cast<std::size_t>(rows)]; }
    [[nodiscard]] const std::vector<std::size_t>& upstreamOf(Rows rows) const {
        return upstream[static_cast<std::size_t>(rows)];
    }
};

/// A scene with every name in it looked up and checked, ready to be played. It never changes, so players and
/// threads share it.
class SceneGraph : public std::enable_shared_from_this<SceneGraph> {
public:
    /// Throws InputError for an unknown name, a binding of the wrong type, a loop, or a limit that is
    /// exceeded.
    explicit SceneGraph(Scene source);
    SceneGraph(const SceneGraph&) = delete;
    SceneGraph& operator=(const SceneGraph&) = delete;

    [[nodiscard]] std::optional<std::size_t> find(const Address& address) const;

    /// The layer whose coordinates a positional channel is in. Nothing if it is in canvas coordinates.
    [[nodiscard]] std::optional<std::size_t> spaceOf(const Channel& channel) const;

    /// The channels that this channel's binding reads, directly or through a transform or camera.
    [[nodiscard]] std::vector<std::size_t> readBy(const Channel& channel) const;

    /// Those channels, and all that they read, directly or through others.
    [[nodiscard]] std::vector<std::size_t> withUpstream(std::vector<std::size_t> found) const;
    /// The channels that the layer's parameters and its place on the canvas depend on.
    [[nodiscard]] std::vector<std::size_t> shaping(std::size_t layer) const;

    const Scene scene;
    const LayerTree tree;
    std::vector<Channel> channels;
    std::vector<LayerChannels> layers;
    /// A message for each binding that is ignored because it does not match a shader's header.
    std::vector<std::string> idleBindings;
    bool hasLatches = false;
    std::vector<std::size_t> inWorld;  ///< The layers whose space is the world.

private:
    std::size_t channelOf(const Property& property);
    std::size_t channelAt(const Address& address);
    void addAnimation(const Animation& animation, std::optional<std::size_t> layer);
    void connect(std::size_t target, const Binding& binding);
    void addCamera(std::size_t point);
    void findHorizons();
    /// Appends the channels that say where the layer lies on the canvas.
    void addPlacing(std::optional<std::size_t> layer, std::vector<std::size_t>& out) const;
    void findUpstream();

    std::map<Address, std::size_t> indexes_;
};

/// Throws as SceneGraph does.
inline void requireValid(const Scene& scene) {
    const SceneGraph graph(scene);
}

}  // namespace arclight
