#pragma once

#include <unordered_map>

#include "effects/kit/json/json_text.hpp"
#include "effects/scene/preset/preset.hpp"

// Reads single values, curves and records from a preset's JSON, and checks them against their rows.

namespace arclight {

/// A JSON value that is being read, with its path for error messages.
struct Node {
    const Json& json;
    std::string path;

    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void failExpecting(std::string_view wanted) const;

    /// The items of an array. Throws InputError if this is not an array, or has more than `most` items.
    [[nodiscard]] std::vector<Node> items(std::size_t most) const;
};

/// An object's members, sorted into the known and the unknown. A null counts as left out.
class Members {
public:
    /// Adds a warning for each unknown key. `nearby` is as for suggestName.
    Members(const Node& object, std::vector<std::string> known, std::vector<Note>& warnings,
            std::span<const std::string> nearby = {});

    [[nodiscard]] const std::optional<Node>& at(std::size_t knownIndex) const { return found_[knownIndex]; }
    [[nodiscard]] std::optional<Node> find(std::string_view key) const;
    [[nodiscard]] Node require(std::string_view key) const;
    [[nodiscard]] const UnknownKeys& unknown() const { return unknown_; }

private:
    std::string path_;
    std::vector<std::string> known_;
    std::unordered_map<std::string, std::size_t> indexes_;  ///< Into `known_`, by name and by folded name.
    std::vector<std::optional<Node>> found_;
    UnknownKeys unknown_;
};

/// Returns `others` followed by the schema's keys, as paths below `parent`.
std::vector<std::string> pathsOf(const Schema& schema, std::string_view parent,
                                 std::vector<std::string> others = {});

/// Turns JSON into checked values.
struct ValueReader {
    glm::vec2 canvas = kDefaultCanvas;
    std::vector<Note> warnings;
    PackedFiles files;  ///< Collects the files that were given as a data URI in place of a path.
    /// Set while a shader's values are read. A number outside its limits then gives a warning, and is kept.
    bool forShader = false;

    Value read(const Node& node, const ParamInfo& param);

    /// Calls `read` to read a value, track, binding or wiggle of a shader's input. The shader may be half way
    /// through an edit, so a failure is not an error. Instead the JSON is added to `kept` under `key`, with a
    /// warning.
    void readForShader(const Node& node, const std::string& key, UnknownKeys& kept,
                       const std::function<void()>& read);
    /// `axis` is the JSON key that gives each key's place: "time" or "at". `row` describes the keys' values.
    Curve readCurve(const Node& node, const ParamInfo& row, const std::string& axis, Range range);

    /// Reads a curve over 0 to 1, given either as keys or as bare values, which are spaced evenly.
    Curve readRamp(const Node& node, const ParamInfo& param);

    /// Reads a list. If its items have only one field, they may be bare values, or one string such as "1, 2,
    /// 7".
    List readList(const Node& node, const ParamInfo& param);

    /// Overwrites the values that `members` has, and leaves the rest.
    void readInto(Record& record, const Members& members, const Schema& schema);

    /// Reads a whole object. The values that it leaves out take their defaults.
    Record readRecord(const Node& node, const Schema& schema, std::span<const std::string> nearby = {});

    template <class T>
    void readInto(T& settings, const Members& members, const ParamTable<T>& table) {
        Record record = table.pack(settings);
        readInto(record, members, table.schema());
        table.unpack(record, settings);
    }
};

double readNumber(const Node& node, Range limits);
std::size_t readChoice(const Node& node, std::span<const std::string> choices, std::string_view what);
std::string readText(const Node& node);
/// A file's name, with each backslash turned into a slash.
std::string readPath(const Node& node, const ParamInfo& param);

/// The JSON on one line.
std::string dumped(const Json& json);

}  // namespace arclight
