#pragma once

#include "effects/scene/scene.hpp"

// A path names one of a layer's settings or parameters, as a track would: "opacity", "lights.2.position".
namespace arclight {

/// The value, brought within the parameter's limits.
Value limited(const ParamInfo& param, Value value);

/// The parameters as their keyframes leave them at `tick`.
Record paramsAt(const Layer& layer, Tick tick);
Record settingsAt(const Layer& layer, Tick tick);

/// If the value has keyframes, this sets or adds the one at `tick`.
void setValue(Layer& layer, const std::string& path, const Value& value, Tick tick);

std::optional<std::size_t> keyAt(const Track& track, Tick tick);

/// Removes the key at `tick`, or else adds one that holds the value there.
void toggleKey(Layer& layer, const std::string& path, Tick tick);

/// Returns false, and does nothing, if another key is in the way.
bool moveKey(Layer& layer, const std::string& path, Tick from, Tick to);

void setEase(Layer& layer, const std::string& path, Tick tick, Ease ease);

// `list` is the key of a list parameter.
void addListItem(Layer& layer, std::string_view list, glm::vec2 canvas);

/// Keeps the other items' keyframes on the items they belonged to.
void removeListItem(Layer& layer, std::string_view list, std::size_t item);

/// The layer with its numbers and colours changed at random, by about the part `amount`.
Layer nudged(Layer layer, float amount, Random random);

}  // namespace arclight
