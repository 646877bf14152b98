#pragma once

#include "effects/kit/params/curve.hpp"
#include "effects/kit/params/schema.hpp"

// Edits to one curve, for the editor that tracks, ramps, gradients and bindings share.
namespace arclight {

/// A value as the numbers that a graph draws a line for.
std::vector<double> componentsOf(const Value& value);
Value withComponent(Value value, std::size_t component, double number);

/// Adds a key that leaves the curve's value there as it is, or finds the one that is there. Returns its
/// index.
std::size_t insertKey(Curve& curve, const ParamInfo& row, double at);

/// It stays `gap` away from its neighbours, and within `domain`.
void moveKey(Curve& curve, std::size_t key, double at, Range domain, double gap);

/// The Bézier handles that give the key's ease exactly. A step has none.
std::optional<glm::vec4> handlesOf(const Key& key);

/// Makes its ease a Bézier one. `handle` is 0 for the one that leaves the key before, and 1 for its own.
/// `place` runs from (0, 0) at that key to (1, 1) at this one.
void moveHandle(Key& key, int handle, glm::vec2 place);

}  // namespace arclight
