#pragma once

#include "app/document/edits/value_ref.hpp"

// Edits to inputs and bindings, and the functions that keep references valid through other edits.
namespace arclight {

/// Keeps the edit only if the scene is valid afterwards. Otherwise throws InputError.
void editIfValid(Scene& scene, const std::function<void(Scene&)>& edit);

/// Adds an input, numbering its name if that is taken. Returns the name used. Throws InputError at the limit
/// on inputs.
std::string addInput(Scene& scene, Input input);

/// Throws InputError for a name that is taken, or not allowed.
void renameInput(Scene& scene, std::size_t input, const std::string& name);
void removeInput(Scene& scene, std::size_t input);

/// Sets or removes an input's limits, and clamps its value and keys to them.
void limitInput(Scene& scene, std::size_t input, std::optional<Range> limits);

/// Binds `value` to the value at the full path `source`. If a number is to drive a point or a colour, the
/// binding gets a flat curve to start from.
void bindValue(Scene& scene, const ValueRef& value, const std::string& source);

/// Binds `value` to a new input that starts at the same value, and returns the input's name. For a point,
/// `place` is where it lies on the canvas.
std::string makeInput(Scene& scene, const ValueRef& value, std::optional<glm::vec2> place = std::nullopt);

/// Whether a value of the kind `source` can drive one of the kind `target`.
bool canDrive(Kind source, Kind target);

/// Gives the value a wiggle that is large enough to see, unless it has a wiggle already.
void addWiggle(Scene& scene, const ValueRef& value);

/// The value that the binding reads, or nothing if that value does not exist.
std::optional<ValueRef> sourceOf(const Scene& scene, const Binding& binding);

/// The values that are bound to `source`.
std::vector<ValueRef> drivenBy(const Scene& scene, const ValueRef& source);

/// Makes the layer play at each strike of the layer whose id is `source`. An empty `source` removes the
/// trigger. A layer that is drawn about one point is centred on the strike.
void setTrigger(Layer& layer, const std::string& source);

/// Changes a layer's id, and updates every reference to the layer. Throws InputError if the id is taken, or
/// cannot be used in a path.
void changeLayerId(Scene& scene, std::size_t layer, const std::string& id);

/// The suffix of a link that picks one coordinate, such as ".x". Empty if `source` is a whole value.
std::string axisOf(const Property& source);

/// The paths in skins are visited too, each as a link, so that they follow whatever links follow. One that
/// `visit` empties is removed.
void forEachBinding(Scene& scene, const std::function<void(Binding&)>& visit);

/// Rewrites each link to name its layer by id, so that the link survives reordering. `ids` are the ids that
/// the layers are about to get. If it is empty, their current ids are used.
void nameLinksById(Scene& scene, std::span<const std::string> ids = {});

/// Gives the layers these ids, in order, and updates the references between layers.
void replaceIds(Scene& scene, std::span<const std::string> ids);

/// Call before removing an item from a layer's list. Removes links to that item, and renumbers links to later
/// items.
void unlinkListItem(Scene& scene, std::size_t layer, std::string_view list, std::size_t item);

/// Removes each binding whose source does not exist. Also clears each parent, trigger or other reference that
/// names a missing layer.
void dropBrokenReferences(Scene& scene);

}  // namespace arclight
