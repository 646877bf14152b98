#pragma once

#include <unordered_map>

#include "effects/scene/preset/json_text.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight {

/// A place in the JSON being read.
struct Node {
    const Json& json;
    std::string path;

    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void failExpecting(std::string_view wanted) const;

    /// The items of an array of at most `most`.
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

/// The schema's keys as paths below `parent`, after any others.
std::vector<std::string> pathsOf(const Schema& schema, std::string_view parent,
                                 std::vector<std::string> others = {});

/// Turns JSON into checked values.
struct ValueReader {
    glm::vec2 canvas = kDefaultCanvas;
    std::vector<Note> warnings;
    PackedFiles files;  ///< A data URI in place of a path is moved here.
    /// Set while a shader's values are read. A number past their limits is then kept, with a warning.
    bool forShader = false;

    Value read(const Node& node, const ParamInfo& param);

    /// Calls `read` on a value, track, binding or wiggle of a shader's input. The shader may be half way
    /// through a change, so what does not suit it is no error: it joins `kept`, under `key`, with a warning.
    void readForShader(const Node& node, const std::string& key, UnknownKeys& kept,
                       const std::function<void()>& read);
    /// `axis` is "time" or "at", and `row` describes the keys' values.
    Curve readCurve(const Node& node, const ParamInfo& row, const std::string& axis, Range range);

    /// A curve from 0 to 1, or bare values to be spaced evenly over that.
    Curve readRamp(const Node& node, const ParamInfo& param);

    /// Records of one field are written bare, and may be typed as one text with commas: "1, 2, 7".
    List readList(const Node& node, const ParamInfo& param);

    /// Overwrites the values that `members` has, and leaves the rest.
    void readInto(Record& record, const Members& members, const Schema& schema);

    /// A whole object; what it leaves out takes its default.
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

}  // namespace arclight
