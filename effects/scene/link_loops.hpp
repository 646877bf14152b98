#pragma once

namespace arclight {

class SceneGraph;

/// Throws InputError if a value depends on itself through links, or on too long a chain of them.
/// Two layers may link to each other, as long as no one value comes back to itself.
void refuseLinkLoops(const SceneGraph& graph);

}  // namespace arclight
