#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

/// One layer's relations to other layers, which are given by index, and the timing that follows from those.
struct LayerNode {
    std::optional<std::size_t> parent;
    std::optional<std::size_t> trigger;   ///< The layer whose strikes fire it.
    std::optional<std::size_t> named;     ///< The lightning layer whose strokes its effect reads.
    std::optional<std::size_t> followed;  ///< The picture or ribbon whose edges its effect reads.
    std::optional<std::size_t> mask;      ///< The layer that masks it, unless that is turned off.
    /// The layer at the end of its chain of `seed_from`s, or itself if it has none.
    std::size_t seedFrom = 0;
    bool enabled = true;      ///< True if the layer and all its groups are enabled.
    bool seen = true;         ///< True if the layer and all its groups are visible.
    bool masks = false;       ///< True if it is another layer's mask.
    bool inMask = false;      ///< True if it masks, or is inside a group that does.
    bool isFollowed = false;  ///< True if another layer reads its edges.
    /// True if it, and all that is inside it, is a plain layer or a group, with no mask, filter or shader.
    bool flat = true;
    float hue = 0;          ///< Its own `hue`, plus its groups' and the scene's.
    std::size_t place = 0;  ///< Its index in LayerTree::drawOrder.
    std::size_t descendants =
        0;  ///< How many layers are inside it, at any depth. They follow it in that order.

    /// The nearest layer with a trigger, among this layer and its groups. This layer's times count from that
    /// layer's firing.
    std::optional<std::size_t> root;
    /// The triggered layers that must fire for this layer to play, including itself if it has a trigger. Each
    /// comes after the layers that it waits for.
    std::vector<std::size_t> roots;

    /// Its own clock, which the ticks below are on. If it has a `root`, real time counts from that firing.
    Pace pace;
    double outerRate = 1;  ///< The rate of the clock that it starts by: its group's, or the scene's.
    Tick origin = 0;       ///< The tick that its keys count from.
    Tick start = 0;
    Tick end = kNever;
    /// The most ticks for which its own `fps` and its groups' can hold a frame. 0 if none has an `fps`.
    Tick longestStep = 0;

    /// The most real ticks that so many of its own can touch.
    [[nodiscard]] Tick realTicks(Tick own) const {
        return pace.isReal() || own == 0 ? own : wholeTicks(static_cast<double>(own + 1) / pace.rate) + 2;
    }
    [[nodiscard]] Tick realStep() const { return realTicks(longestStep); }
    /// For a triggered layer, the most real ticks from its firing to its end.
    [[nodiscard]] Tick realEnd() const { return realTicks(end - wholeTicks(pace.shift)); }
};

/// A scene's parents, triggers, masks and `seed_from`s, looked up and checked.
struct LayerTree {
    /// Throws InputError for an unknown id, a loop, or a limit that is exceeded.
    explicit LayerTree(const Scene& scene);

    /// Whether `layer` is `group`, or is inside it at any depth.
    [[nodiscard]] bool isIn(std::size_t layer, std::size_t group) const;

    /// The innermost group that holds both layers, or is one of them.
    [[nodiscard]] std::optional<std::size_t> groupOfBoth(std::size_t one, std::size_t other) const;

    std::vector<LayerNode> nodes;
    std::vector<std::size_t> drawOrder;  ///< A group is followed by its children.
};

}  // namespace arclight
