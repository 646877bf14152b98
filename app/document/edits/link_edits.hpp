#pragma once

#include "app/document/edits/value_ref.hpp"

// Edits to inputs and bindings, and what keeps them right through other edits.
namespace arclight {

/// Keeps the edit only if the scene is valid afterwards. Otherwise throws InputError.
void editIfValid(Scene& scene, const std::function<void(Scene&)>& edit);

/// Under that name, or a numbered one if it is taken. Returns the name. Throws InputError at the limit.
std::string addInput(Scene& scene, Input input);

/// Throws InputError for a name that is taken, or not allowed.
void renameInput(Scene& scene, std::size_t input, const std::string& name);
void removeInput(Scene& scene, std::size_t input);

/// Brings its value and keyframes within them too.
void limitInput(Scene& scene, std::size_t input, std::optional<Range> limits);

/// Binds the value to the one at the full path `source`. A number that drives a point or colour gets a curve
/// to start from.
void bindValue(Scene& scene, const ValueRef& value, const std::string& source);

/// Binds it to a new input, which leaves it as it is. `place` is where a point now lies on the canvas.
/// Returns the input's name.
std::string makeInput(Scene& scene, const ValueRef& value, std::optional<glm::vec2> place = std::nullopt);

/// Whether a value of the kind `source` can drive one of the kind `target`.
bool canDrive(Kind source, Kind target);

/// Starts it wiggling by an amount that can be seen.
void addWiggle(Scene& scene, const ValueRef& value);

/// What the binding reads, if that is there.
std::optional<ValueRef> sourceOf(const Scene& scene, const Binding& binding);

/// The values that are bound to this one.
std::vector<ValueRef> drivenBy(const Scene& scene, const ValueRef& source);

/// Makes the layer play at each strike of the one with the id `source`, or with "" by itself. A layer that is
/// drawn about one point is centred on the strike.
void setTrigger(Layer& layer, const std::string& source);

/// All that names the layer follows. Throws InputError for an id that is taken, or that a path cannot hold.
void changeLayerId(Scene& scene, std::size_t layer, const std::string& id);

/// The end of a link that picks one coordinate.
std::string axisOf(const Property& source);

void forEachBinding(Scene& scene, const std::function<void(Binding&)>& visit);

/// Rewrites each link to name its layer by id, so that it holds when layers move. `ids` are those that the
/// layers are about to get; empty keeps their own.
void nameLinksById(Scene& scene, std::span<const std::string> ids = {});

/// Gives the layers these ids, and has them go on naming each other.
void replaceIds(Scene& scene, std::span<const std::string> ids);

/// Call before that item of a layer's list is removed. Links to it go, and those to later ones follow them.
void unlinkListItem(Scene& scene, std::size_t layer, std::string_view list, std::size_t item);

/// Removes each binding, parent, trigger and other name of a layer whose source is not there.
void dropBrokenReferences(Scene& scene);

}  // namespace arclight
