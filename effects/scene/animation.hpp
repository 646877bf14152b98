#pragma once

#include <algorithm>

#include "effects/kit/params/curve.hpp"
#include "effects/kit/params/params.hpp"

// What makes a scene's values change: tracks, bindings, wiggles, and the inputs that bindings read. Markers
// share their timeline.

namespace arclight {

/// Makes one value follow an input or another value.
struct Binding {
    std::string path;
    std::string input;  ///< The name of the input to follow. Either this or `link` is set.
    std::string link;   ///< The full path of the value to follow, as `--set` takes it.
    Curve curve;        ///< If it has keys, it maps the source, which must then be a number.
    std::optional<Value> offset;
    bool latch = false;  ///< Each strike, and all that it triggers, keeps the value that it was born with.
    UnknownKeys unknown;

    /// The full path of the source, whether that is an input or a link.
    [[nodiscard]] std::string source() const { return input.empty() ? link : "inputs." + input; }

    bool operator==(const Binding&) const = default;
};

/// The row that describes a binding's offset. An offset may be negative, so a colour's offset is a Point3.
ParamInfo offsetRowFor(const ParamInfo& bound);

/// Adds smooth noise to a value.
struct Wiggle {
    std::string path;
    double amount = 0;
    double rate = 2;
    UnknownKeys unknown;

    bool operator==(const Wiggle&) const = default;
};

const ParamTable<Wiggle>& wiggleTable() noexcept;

/// A named moment, which a game hears as a cue.
struct Marker {
    static constexpr std::size_t kLongestName = 256;  ///< In bytes.

    double time = 0;  ///< In seconds from the start of its layer, or of the scene.
    std::string name;
    UnknownKeys unknown;

    bool operator==(const Marker&) const = default;
};

const ParamTable<Marker>& markerTable() noexcept;

/// The markers on one layer, or on the scene.
constexpr std::size_t kMostMarkers = 1000;

/// Finds the track, binding or wiggle with that track path. Returns null if there is none.
template <class Entries>
auto* findByPath(Entries& entries, std::string_view path) {
    const auto found = std::ranges::find_if(entries, [&](const auto& entry) { return entry.path == path; });
    return found == entries.end() ? nullptr : &*found;
}

/// What changes the values of a layer, or of a scene. Each entry names its value by a track path, such as
/// "sway", "transform.rotation" or "post.bloom".
struct Animation {
    std::vector<Track> tracks;
    std::vector<Binding> bindings;
    std::vector<Wiggle> wiggles;
    std::vector<Marker> markers;  ///< In order of time. They change no value.
    UnknownKeys unknownTracks;
    UnknownKeys unknownBindings;
    UnknownKeys unknownWiggles;

    /// Whether the value has keys, a binding or a wiggle.
    [[nodiscard]] bool animates(const std::string& path) const {
        return findByPath(tracks, path) != nullptr || findByPath(bindings, path) != nullptr ||
               findByPath(wiggles, path) != nullptr;
    }

    /// Calls `visit` with each of the three lists whose entries name a value.
    template <class Visit>
    void forEachList(Visit visit) {
        visit(tracks);
        visit(bindings);
        visit(wiggles);
    }

    bool operator==(const Animation&) const = default;
};

/// A named value that the artist exposes for a game to set. Bindings connect it to parameters.
struct Input {
    std::string name;
    Value value = 0.0;  ///< A number, a point or a colour.
    std::optional<double> min;
    std::optional<double> max;
    std::optional<glm::vec2> slider;  ///< The part of a number's range that a control offers.
    UnknownKeys unknown;

    /// A row that describes the input as if it were a parameter.
    [[nodiscard]] ParamInfo describe() const;

    bool operator==(const Input&) const = default;
};

/// The limits of an input that states none, of a wiggle's amount, and of the numbers that a binding's curve
/// maps.
constexpr Range kAnyNumber{-1e9, 1e9};

/// An input's name may have letters of any script, digits, spaces, "_" and "-". Other characters could
/// confuse a path or `--set`.
bool isInputName(std::string_view name);

}  // namespace arclight
