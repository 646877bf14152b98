#pragma once

#include "effects/scene/properties.hpp"

// Edits to inputs and bindings, and what keeps them right through other edits.
namespace arclight {

/// Keeps the edit only if the scene is sound afterwards. Otherwise throws InputError.
void editSoundly(Scene& scene, const std::function<void(Scene&)>& edit);

/// Under that name, or a numbered one if it is taken. Returns the name. Throws InputError at the limit.
std::string addInput(Scene& scene, Input input);

/// Throws InputError for a name that is taken, or not allowed.
void renameInput(Scene& scene, std::size_t input, const std::string& name);
void removeInput(Scene& scene, std::size_t input);

/// Brings its value and keyframes within them too.
void limitInput(Scene& scene, std::size_t input, std::optional<Range> limits);

/// Binds a value of that layer, or of the scene, to the one at the full path `source`. A number that drives a
/// point or colour gets a curve to start from.
void bindValue(Scene& scene, std::optional<std::size_t> layer, const std::string& path,
               const std::string& source);

/// The end of a link that picks one coordinate.
std::string axisOf(const Property& source);

void forEachBinding(Scene& scene, const std::function<void(Binding&)>& visit);

/// Rewrites each link to name its layer by id, so that it holds when layers move. `ids` are those that the
/// layers are about to get; empty keeps their own.
void nameLinksById(Scene& scene, std::span<const std::string> ids = {});

/// Call before that item of a layer's list is removed. Links to it go, and those to later ones follow them.
void unlinkListItem(Scene& scene, std::size_t layer, std::string_view list, std::size_t item);

/// Removes the bindings, parents, triggers and `seed_from`s whose source is not there.
void dropBrokenReferences(Scene& scene);

}  // namespace arclight
