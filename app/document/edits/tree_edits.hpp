#pragma once

#include "app/document/edits/value_ref.hpp"

// The layers as a tree: how it is listed, and edits of its shape. An id that is not there is passed over.
namespace arclight {

struct TreeRow {
    std::size_t layer = 0;
    int depth = 0;
};

/// Front first, as in paint programs, with each group above its contents. With a `search`, only the layers
/// whose name, id or effect holds it, and their groups. Without, none that is in a `folded` group.
std::vector<TreeRow> listLayers(const Scene& scene, const LayerIds& folded = {},
                                std::string_view search = {});

/// Those that are in none of the others, back to front.
LayerIds outermost(const Scene& scene, const LayerIds& ids);

/// The indexes of those layers and of all that is in them, back to front.
std::vector<std::size_t> withContents(const Scene& scene, const LayerIds& ids);

/// Whether it is locked, or in a group that is.
bool isLocked(const Scene& scene, std::string_view id);

enum class Drop { InFront, Behind, Inside };

/// Moves layers next to `target`, or into it. They keep their places on the canvas, unless their transform is
/// animated. Dropped inside a layer that is no group, they make a new group with it. Throws InputError for a
/// loop or at a limit.
void dropLayers(Scene& scene, const LayerIds& ids, const std::string& target, Drop drop);

/// One step among those in the same group.
void restack(Scene& scene, const std::string& id, bool forward);

/// Puts them in a new group, where the front one was, and returns its id. Throws InputError at a limit.
std::string groupLayers(Scene& scene, const LayerIds& ids);

/// Removes a group, and returns what was in it. That keeps its place, its times and its trigger.
LayerIds ungroup(Scene& scene, const std::string& group);

}  // namespace arclight
