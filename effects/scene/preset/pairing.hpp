#pragma once

#include "effects/scene/preset/outline.hpp"
#include "effects/scene/preset/syntax.hpp"

// Matches the members and items of a preset's file with those of the edited scene, so that saving can keep
// the text of whatever has not changed.
namespace arclight {

/// One member or item in its three forms, any of which may be null.
struct Pairing {
    const Syntax* typed = nullptr;  ///< Its text in the file. Null if the file did not have it.
    const Outline* then = nullptr;  ///< What was read from that text.
    const Outline* now = nullptr;   ///< What the scene has after its edits. Null if it has been removed.
};

/// Pairs an object's members, in the file's order. A member that the file lacks is added if its need is at
/// least `least`. It goes after the member that it would follow in a new file.
std::vector<Pairing> pairMembers(const Pairing& object, Need least);

/// Pairs a list's items, in their new order, followed by the items that were removed. Items are matched by
/// id, name, time or the like, or else by position. `typed` and `then` must have the same number of items.
std::vector<Pairing> pairItems(const Pairing& list);

}  // namespace arclight
