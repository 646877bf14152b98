#pragma once

#include "app/document/edits/value_ref.hpp"

// Lists the layers as a tree, and edits the tree's shape. Unknown ids are ignored.
namespace arclight {

/// One line of the layer list: a layer's index, and how many groups it is inside.
struct TreeRow {
    std::size_t layer = 0;
    int depth = 0;
};

/// Lists the layers front first, as paint programs do, with each group above its contents. With a `search`,
/// lists only the layers whose name, id or effect matches, and their groups. With no search, leaves out the
/// contents of `folded` groups.
std::vector<TreeRow> listLayers(const Scene& scene, const LayerIds& folded = {},
                                std::string_view search = {});

/// The layers of `ids` that are not inside another layer of `ids`, back to front.
LayerIds outermost(const Scene& scene, const LayerIds& ids);

/// The indexes of the layers in `ids` and of everything inside them, back to front.
std::vector<std::size_t> withContents(const Scene& scene, const LayerIds& ids);

/// Whether the layer is locked, or is inside a locked group.
bool isLocked(const Scene& scene, std::string_view id);

enum class Drop { InFront, Behind, Inside };

/// Moves layers next to `target`, or into it. They keep their places on the canvas where keepPlace allows.
/// Dropping them inside a layer that is not a group makes a new group of them and that layer. Throws
/// InputError if the move would create a cycle or exceed a limit.
void dropLayers(Scene& scene, const LayerIds& ids, const std::string& target, Drop drop);

/// Moves a layer one step forward or backward among the layers of its group.
void restack(Scene& scene, const std::string& id, bool forward);

/// Puts the layers in a new group, where the frontmost of them was, and returns the group's id. Throws
/// InputError at a limit.
std::string groupLayers(Scene& scene, const LayerIds& ids);

/// Removes a group, and returns the layers that were in it. They keep their places where keepPlace allows.
/// Each layer with no trigger of its own takes over the group's times and trigger.
LayerIds ungroup(Scene& scene, const std::string& group);

}  // namespace arclight
