#pragma once

#include <algorithm>

#include "effects/kit/params/curve.hpp"
#include "effects/kit/params/params.hpp"

namespace arclight {

/// Takes a value from an input or from another value.
struct Binding {
    std::string path;
    std::string input;  ///< An input's name, or else
    std::string link;   ///< a path as `--set` takes it.
    Curve curve;        ///< If it has keys, it maps the source, which is then a number.
    std::optional<Value> offset;
    UnknownKeys unknown;

    /// As a path for `--set`.
    [[nodiscard]] std::string source() const { return input.empty() ? link : "inputs." + input; }

    bool operator==(const Binding&) const = default;
};

/// Of a binding's offset, which may be negative and is no colour.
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

/// What changes the values of a layer, or of a scene. Each entry names its value by a track path, such as
/// "sway", "transform.rotation" or "post.bloom".
struct Animation {
    std::vector<Track> tracks;
    std::vector<Binding> bindings;
    std::vector<Wiggle> wiggles;
    UnknownKeys unknownTracks;
    UnknownKeys unknownBindings;
    UnknownKeys unknownWiggles;

    /// Calls `visit` with each of the three lists.
    template <class Visit>
    void forEachList(Visit visit) {
        visit(tracks);
        visit(bindings);
        visit(wiggles);
    }

    bool operator==(const Animation&) const = default;
};

/// The track, binding or wiggle of that value, or null.
template <class Entries>
auto* findByPath(Entries& entries, std::string_view path) {
    const auto found = std::ranges::find_if(entries, [&](const auto& entry) { return entry.path == path; });
    return found == entries.end() ? nullptr : &*found;
}

/// A knob that an artist gives a game.
struct Input {
    std::string name;
    Value value = 0.0;  ///< A number, a point or a colour.
    std::optional<double> min;
    std::optional<double> max;
    std::optional<glm::vec2> slider;  ///< The part of a number's range that a control offers.
    UnknownKeys unknown;

    /// The row that a parameter like it would have.
    [[nodiscard]] ParamInfo describe() const;

    bool operator==(const Input&) const = default;
};

/// Of an input that states no limits, of a wiggle, and of the numbers that a binding's curve maps.
constexpr Range kAnyNumber{-1e9, 1e9};

/// Letters of any script, digits, spaces, "_" and "-": nothing that a path or `--set` would trip over.
bool isInputName(std::string_view name);

}  // namespace arclight
