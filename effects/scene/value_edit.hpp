#pragma once

#include <array>

#include "effects/scene/path.hpp"
#include "effects/scene/preset/preset.hpp"

// Changes one value of a scene in memory. No JSON is written or parsed on the way, unless the value itself is
// given as JSON.
namespace arclight {

/// A number, the coordinates of a point, or the channels of a colour.
struct Numbers {
    std::array<double, 4> values{};
    std::size_t count = 0;

    [[nodiscard]] std::span<const double> all() const { return std::span(values).first(count); }
};

/// A value as a game gives it, before it has been checked: text as `--set` takes it, or numbers.
using GivenValue = std::variant<std::string, Numbers>;

/// Checks `given`, and returns the property's new value. If the property has an axis, `given` is that one
/// coordinate. A data URI is moved to `files`. Throws InputError, starting with `path`, if the value is
/// invalid.
Value readGiven(const GivenValue& given, const Property& property, std::string_view path,
                PackedFiles* files = nullptr);

/// Whether `setValue` can make a change at that path. For any other, the preset must be read again.
bool namesPlainValue(const Path& path);

/// Sets a plain value, and removes any binding that it had. Throws as `readGiven` does.
void setValue(Scene& scene, const Path& path, const GivenValue& given);

/// Names a track or a binding.
struct AnimationEntry {
    std::optional<std::size_t> layer;  ///< The layer that owns it. Nothing if the scene owns it.
    std::string trackPath;
};

/// The bindings of the values at that path, or beneath it.
std::vector<AnimationEntry> bindingsAt(const Scene& scene, const Path& path);

/// A warning for each track whose keyframes would hide a change at that path.
std::vector<Note> keysThatWin(const Scene& scene, const Path& path);

}  // namespace arclight
