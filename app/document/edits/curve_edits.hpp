#pragma once

#include "effects/kit/params/curve.hpp"
#include "effects/kit/params/schema.hpp"

// Edits to one curve, for the editor that tracks, ramps, gradients and bindings share.
namespace arclight {

/// A value's numeric components. A graph draws one line for each.
std::vector<double> componentsOf(const Value& value);
Value withComponent(Value value, std::size_t component, double number);

/// Adds a key at `at` with the curve's value there, unless a key is there already. Returns the key's index.
std::size_t insertKey(Curve& curve, const ParamInfo& row, double at);

/// Moves a key towards `at`, keeping it within `domain` and at least `gap` from its neighbours.
void moveKey(Curve& curve, std::size_t key, double at, Range domain, double gap);

/// The Bézier handles that give the key's ease exactly. A step has none.
std::optional<glm::vec4> handlesOf(const Key& key);

/// Moves one Bézier handle, and makes the key's ease a Bézier. `handle` is 0 for the handle that leaves the
/// previous key, and 1 for the handle that enters `key`. `place` runs from (0, 0) at the previous key to (1,
/// 1) at `key`.
void moveHandle(Key& key, int handle, glm::vec2 place);

}  // namespace arclight
