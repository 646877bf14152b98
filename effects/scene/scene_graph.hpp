#pragma once

#include <array>
#include <map>

#include "effects/scene/layer_tree.hpp"
#include "effects/scene/path.hpp"

namespace arclight {

/// One value that can change as the scene plays, or that such a value reads. Others are named by index.
struct Channel {
    explicit Channel(const Property& property);

    Address address;
    Kind kind;
    Range limits;
    Role role;
    bool positional;  ///< A place on the canvas, or one that its layer's camera puts there.
    bool prepared;
    bool integrated;
    bool optional;
    Value constant;

    const Track* track = nullptr;
    const Binding* binding = nullptr;
    const Wiggle* wiggle = nullptr;

    // Of a binding.
    std::size_t source = 0;
    std::optional<int> axis;  ///< It reads one coordinate of the source.
    bool viaCanvas = false;   ///< It keeps the source's place on the canvas.

    bool planned = false;  ///< What `prepare` works out ahead depends on it.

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
    std::vector<std::size_t> camera;  ///< If a binding looks through it.

    /// For each kind of Rows: their own channels, and all that those read.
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
    /// Throws InputError for a name that is not there, a value that does not suit, a loop, or a limit.
    explicit SceneGraph(Scene source);
    SceneGraph(const SceneGraph&) = delete;
    SceneGraph& operator=(const SceneGraph&) = delete;

    [[nodiscard]] std::optional<std::size_t> find(const Address& address) const;

    /// The layer whose coordinates a positional channel is in. Nothing for the canvas's.
    [[nodiscard]] std::optional<std::size_t> spaceOf(const Channel& channel) const;

    /// The channels that this one's binding reads, itself or through a transform or camera.
    [[nodiscard]] std::vector<std::size_t> readBy(const Channel& channel) const;

    const Scene scene;
    const LayerTree tree;
    std::vector<Channel> channels;
    std::vector<LayerChannels> layers;
    /// Why each binding to or from a shader's value that does not suit its header is left out.
    std::vector<std::string> idleBindings;

private:
    std::size_t channelOf(const Property& property);
    std::size_t channelAt(const Address& address);
    void addAnimation(const Animation& animation, std::optional<std::size_t> layer);
    void connect(std::size_t target, const Binding& binding);
    void addCamera(std::size_t point);
    void findUpstream();

    std::map<Address, std::size_t> indexes_;
};

/// Throws as SceneGraph does.
inline void requireValid(const Scene& scene) {
    const SceneGraph graph(scene);
}

}  // namespace arclight
