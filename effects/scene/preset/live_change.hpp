#pragma once

#include <optional>

#include "effects/scene/preset/preset.hpp"

namespace arclight {

/// A new value that a layer can take as it plays, with nothing prepared again.
struct LiveChange {
    std::size_t layer = 0;
    std::optional<ParamAddress> address;  ///< Nothing for its opacity.
    Value value;
};

/// Nothing if `change` names any other value, or none. Throws InputError for a value that does not suit.
std::optional<LiveChange> asLiveChange(const Scene& scene, const Override& change);

/// Of the parameter that a track's path names.
std::optional<ParamAddress> addressOf(const Layer& layer, std::string_view path);

/// Null unless `path` names one of a layer's parameters, or a field of a list's item.
const ParamInfo* paramAt(const Scene& scene, std::string_view path);

/// Whether an edit at `path` may replace any part of that layer's parameter `key`, or of its "opacity".
bool editReaches(const Scene& scene, std::string_view path, std::size_t layer, std::string_view key);

}  // namespace arclight
