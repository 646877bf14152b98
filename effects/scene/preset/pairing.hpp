#pragma once

#include "effects/scene/preset/outline.hpp"
#include "effects/scene/preset/syntax.hpp"

// Finds out what has become of each member or item of a file since it was opened.
namespace arclight {

/// One member or item in its three forms, of which any may be null.
struct Pairing {
    const Syntax* typed = nullptr;  ///< Null for one that the file did not have.
    const Outline* then = nullptr;  ///< What was read from that.
    const Outline* now = nullptr;   ///< Null for one that has gone.
};

/// An object's members in the file's order. Those that it lacks, and that are needed at least as much as
/// `least`, stand behind the member that they would follow in a new file.
std::vector<Pairing> pairMembers(const Pairing& object, Need least);

/// A list's items in their new order, and then those that have gone. An item is known by its id, name, time
/// or the like, or else by its place. The file's list must be as long as what was read from it.
std::vector<Pairing> pairItems(const Pairing& list);

}  // namespace arclight
