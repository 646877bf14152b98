#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

/// How one layer stands to the others, by index.
struct LayerNode {
    std::optional<std::size_t> parent;
    std::optional<std::size_t> trigger;  ///< The layer whose strikes fire it.
    std::optional<std::size_t> named;    ///< The lightning whose strokes its effect reads.
    std::size_t seedFrom = 0;            ///< At the end of that chain; itself if it names none.
    bool enabled = true;                 ///< As are all its groups.

    /// The nearest triggered layer among itself and its groups. Its times count from that one's firing.
    std::optional<std::size_t> root;
    /// Every triggered layer that must fire for it to play, each after those that it waits for.
    std::vector<std::size_t> roots;

    Tick origin = 0;  ///< What its keys count from.
    Tick start = 0;
    Tick end = kNever;
    Tick longestStep = 0;  ///< By its own `fps` and its groups'; 0 if none has one.
};

/// A scene's parents, triggers and `seed_from`s, looked up and checked.
struct LayerTree {
    /// Throws InputError for a name that is not there, a loop, or a limit that is passed.
    explicit LayerTree(const Scene& scene);

    /// Whether it is `group`, or inside that.
    [[nodiscard]] bool isIn(std::size_t layer, std::size_t group) const;

    std::vector<LayerNode> nodes;
    std::vector<std::size_t> drawOrder;  ///< A group is followed by its children.
};

}  // namespace arclight
