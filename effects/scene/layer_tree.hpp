#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

/// One layer's relations to other layers, which are given by index, and the timing that follows from those.
struct LayerNode {
    std::optional<std::size_t> parent;
    std::optional<std::size_t> trigger;  ///< The layer whose strikes fire it.
    std::optional<std::size_t> named;    ///< The lightning layer whose strokes its effect reads.
    /// The layer at the end of its chain of `seed_from`s, or itself if it has none.
    std::size_t seedFrom = 0;
    bool enabled = true;  ///< True if the layer and all its groups are enabled.

    /// The nearest layer with a trigger, among this layer and its groups. This layer's times count from that
    /// layer's firing.
    std::optional<std::size_t> root;
    /// The triggered layers that must fire for this layer to play, including itself if it has a trigger. Each
    /// comes after the layers that it waits for.
    std::vector<std::size_t> roots;

    Tick origin = 0;  ///< The tick that its keys count from.
    Tick start = 0;
    Tick end = kNever;
    /// The most ticks for which its own `fps` and its groups' can hold a frame. 0 if none has an `fps`.
    Tick longestStep = 0;
};

/// A scene's parents, triggers and `seed_from`s, looked up and checked.
struct LayerTree {
    /// Throws InputError for an unknown id, a loop, or a limit that is exceeded.
    explicit LayerTree(const Scene& scene);

    /// Whether `layer` is `group`, or is inside it at any depth.
    [[nodiscard]] bool isIn(std::size_t layer, std::size_t group) const;

    std::vector<LayerNode> nodes;
    std::vector<std::size_t> drawOrder;  ///< A group is followed by its children.
};

}  // namespace arclight
