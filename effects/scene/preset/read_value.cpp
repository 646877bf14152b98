#include "effects/scene/preset/read_value.hpp"

#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/kit/json/names.hpp"
#include "effects/scene/preset/css_color.hpp"
#include "effects/scene/preset/write_value.hpp"
#include "gfx/base/data_uri.hpp"
#include "gfx/base/error.hpp"
#include "gfx/base/sort.hpp"

namespace arclight {
namespace {

/// A file of nothing but unknown keys must not take minutes of spelling suggestions.
constexpr std::size_t kMostWarnings = 1000;
constexpr std::size_t kMostComparisons = 200'000;

constexpr std::size_t kMostKeys = 1'000'000;

std::int64_t readInteger(const Node& node, Range limits) {
    const double number = readNumber(node, limits);
    if (number != std::round(number)) node.failExpecting("a whole number");
    return std::llround(number);
}

bool readSwitch(const Node& node) {
    const std::string word =
        foldName(node.json.is_string() ? node.json.get<std::string>() : dumped(node.json));
    if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
    if (word == "false" || word == "no" || word == "off" || word == "0") return false;
    node.failExpecting("true or false");
}

/// Takes [1, 2], "1, 2", "1x2" and {"x": 1, "y": 2}.
glm::vec3 readComponents(const Node& node, const ParamInfo& param, std::string_view axes,
                         std::string_view wanted) {
    Json components = node.json;
    if (node.json.is_string()) {
        components = split(node.json.get<std::string>(), ",xX []");
    } else if (node.json.is_object() && node.json.size() == axes.size()) {
        components = Json::array();
        for (const char axis : axes) {
            for (const auto& member : node.json.items()) {
                if (foldName(member.key()) == std::string(1, axis)) components.push_back(member.value());
            }
        }
    }
    if (!components.is_array() || components.size() != axes.size() ||
        std::ranges::any_of(components, &Json::is_structured)) {
        node.failExpecting(wanted);
    }

    glm::vec3 result(0);
    int axis = 0;
    for (const Node& item : Node{components, node.path}.items(axes.size())) {
        result[axis++] = param.whole ? static_cast<float>(readInteger(item, param.limits))
                                     : static_cast<float>(readNumber(item, param.limits));
    }
    return result;
}

Color readColor(const Node& node) {
    if (node.json.is_string()) {
        // Three numbers with spaces between are no hex digits.
        const auto& text = node.json.get_ref<const std::string&>();
        const std::vector<std::string> pieces = split(text, " ");
        try {
            const bool numbers =
                pieces.size() == 3 && std::ranges::all_of(pieces, [](const std::string& piece) {
                    return parseNumber(piece).has_value();
                });
            if (const auto color = numbers ? std::nullopt : parseCssColor(text)) {
                if (color->a == 1) return *color;
                throw InputError("a colour has no alpha; lower the layer's opacity or intensity instead");
            }
        } catch (const InputError& error) {
            node.fail(error.what());
        }
    }
    const glm::vec3 parts =
        readComponents(node, {.limits = {0, 255}}, "rgb",
                       R"(a colour: "#rrggbb", a CSS name, rgb(), hsl(), or [r, g, b] to 1 or to 255)");
    const std::array channels{parts.r, parts.g, parts.b};
    if (std::ranges::max(channels) <= 1) return parts;
    const auto byte = [](float part) { return part > 1 && part == std::round(part); };
    const auto fraction = [](float part) { return part > 0 && part < 1; };
    if (std::ranges::none_of(channels, byte) || std::ranges::any_of(channels, fraction))
        node.failExpecting(
            "fractions from 0 to 1, or whole numbers to 255 (for a brighter colour raise intensity)");
    return parts / 255.0f;
}

glm::vec4 readRgba(const Node& node) {
    const std::string text = node.json.is_string() ? node.json.get<std::string>() : "";
    const Json parts = text.empty() ? node.json : Json(split(text, ", []"));
    if (parts.is_array() && parts.size() == 4) {
        const std::vector<Node> items = Node{parts, node.path}.items(4);
        return {readColor({Json::array({parts[0], parts[1], parts[2]}), node.path}),
                readNumber(items[3], {0, 1})};
    }
    const std::optional<glm::vec4> css = parts.size() == 1 ? parseCssColor(text) : std::nullopt;
    return css ? *css : glm::vec4(readColor(node), 1);
}

/// Its number, or one of its names.
std::int64_t readNamedInteger(const Node& node, const ParamInfo& param) {
    if (param.choices.empty() || !node.json.is_string() || parseNumber(readText(node)))
        return readInteger(node, param.limits);
    return param.choiceValues[readChoice(node, param.choices, "value")];
}

bool isDataUri(const Json& json) {
    return json.is_string() && json.get_ref<const std::string&>().starts_with("data:") &&
           json.get_ref<const std::string&>().find(',') != std::string::npos;
}

std::string hoist(const Node& uri, PackedFiles& files) try {
    const auto bytes =
        std::make_shared<const std::string>(fromDataUri(uri.json.get_ref<const std::string&>()));
    return files.insert_or_assign(packedFolderFor(*bytes) + "file", PackedFile{bytes}).first->first;
} catch (const InputError& error) {
    uri.fail(error.what());
}

void readEase(const Node& node, Key& key) {
    if (!node.json.is_array()) {
        key.ease = static_cast<Ease>(readChoice(node, easeNames(), "ease"));
        return;
    }
    if (node.json.size() != 4) node.failExpecting("a name, or four numbers [x1, y1, x2, y2]");
    key.ease = Ease::Bezier;
    int i = 0;
    for (const Node& item : node.items(4)) {
        const Range range = i % 2 == 0 ? Range{0, 1} : Range{-kMostOvershoot, 1 + kMostOvershoot};
        key.handles[i++] = static_cast<float>(readNumber(item, range));
    }
}

bool isEmpty(const Json& json) {
    return json == "" || json == Json::array();
}

std::string readBoundedText(const Node& node, const ParamInfo& param) {
    std::string text = readText(node);
    if (static_cast<double>(text.size()) > param.limits.max) {
        node.fail(fmt::format("the text passes the limit of {} bytes", param.limits.max));
    }
    return text;
}

}  // namespace

std::string dumped(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string readPath(const Node& node, const ParamInfo& param) {
    std::string path = readBoundedText(node, param);
    if (std::ranges::any_of(path, [](char c) { return static_cast<unsigned char>(c) < ' '; })) {
        node.fail(fmt::format(R"({} holds a control character; write each backslash as \\ or /)",
                              abridged(dumped(node.json))));
    }
    std::ranges::replace(path, '\\', '/');
    return path;
}

void Node::fail(const std::string& cause) const {
    throw InputError(Note{path, cause}.text());
}

void Node::failExpecting(std::string_view wanted) const {
    fail(fmt::format("expected {}, but found {}", wanted, abridged(dumped(json))));
}

std::vector<Node> Node::items(std::size_t most) const {
    if (!json.is_array()) failExpecting("a list in [ ]");
    if (json.size() > most) fail(fmt::format("it has {} items; the limit is {}", json.size(), most));
    std::vector<Node> nodes;
    for (const Json& item : json) nodes.push_back({item, childPath(path, std::to_string(nodes.size()))});
    return nodes;
}

Members::Members(const Node& object, std::vector<std::string> known, std::vector<Note>& warnings,
                 std::span<const std::string> nearby)
    : path_(object.path), known_(std::move(known)), found_(known_.size()) {
    if (!object.json.is_object()) object.failExpecting("an object in { }");
    // A shader's names may differ in case alone, so the exact ones come first.
    for (std::size_t i = 0; i < known_.size(); ++i) indexes_.emplace(known_[i], i);
    for (std::size_t i = 0; i < known_.size(); ++i) indexes_.emplace(foldName(known_[i]), i);
    for (const auto& member : object.json.items()) {
        const Node node{member.value(), childPath(path_, abridged(member.key()))};
        auto index = indexes_.find(member.key());
        if (index == indexes_.end()) index = indexes_.find(foldName(member.key()));
        if (index == indexes_.end()) {
            unknown_.push_back({member.key(), dumped(member.value())});
            // Text editors look for "$schema".
            if (warnings.size() >= kMostWarnings || node.path == "$schema") continue;
            const bool cheap = warnings.size() * known_.size() < kMostComparisons;
            warnings.push_back(
                {node.path,
                 cheap ? "unknown key; " + suggestName(known_, member.key(), nearby) : "unknown key",
                 Note::Topic::UnknownKey});
        } else if (const auto& earlier = found_[index->second]) {
            node.fail(fmt::format("this key appears twice, also as {}", earlier->path));
        } else if (!node.json.is_null()) {
            found_[index->second].emplace(node);
        }
    }
}

std::optional<Node> Members::find(std::string_view key) const {
    return found_[indexes_.at(std::string(key))];
}

Node Members::require(std::string_view key) const {
    if (auto node = find(key)) return *node;
    std::string message = fmt::format("\"{}\" is missing", key);
    if (!unknown_.empty()) message += fmt::format(", and \"{}\" is unknown", abridged(unknown_.front().key));
    throw InputError(Note{path_, message}.text());
}

std::vector<std::string> pathsOf(const Schema& schema, std::string_view parent,
                                 std::vector<std::string> others) {
    for (const ParamInfo& param : schema) others.push_back(childPath(parent, param.key));
    return others;
}

double readNumber(const Node& node, Range limits) {
    std::optional<double> number;
    if (node.json.is_number()) number = node.json.get<double>();
    if (node.json.is_string()) {
        const auto& text = node.json.get_ref<const std::string&>();
        number = parseNumber(text);
        if (!number && text.find(',') != std::string::npos) {
            node.failExpecting("a number with a decimal point and no comma, such as 0.5");
        }
    }
    if (!number) node.failExpecting("a number");
    if (*number < limits.min || *number > limits.max) {
        node.fail(
            fmt::format("{} is out of range; the limits are {} to {}", *number, limits.min, limits.max));
    }
    return *number;
}

std::size_t readChoice(const Node& node, std::span<const std::string> choices, std::string_view what) {
    const std::string all = fmt::format("one of {}", joined(choices, ", "));
    if (!node.json.is_string() && !node.json.is_number()) node.failExpecting(all);
    const std::string name = readText(node);
    if (const auto index = findName(choices, name)) return *index;
    node.fail(fmt::format("unknown {} \"{}\"; {} It must be {}", what, abridged(name),
                          suggestName(choices, name), all));
}

std::string readText(const Node& node) {
    if (node.json.is_number()) return dumped(node.json);
    if (!node.json.is_string()) node.failExpecting("text in quotes");
    return node.json.get<std::string>();
}

Value ValueReader::read(const Node& node, const ParamInfo& param) {
    if (param.optional && isEmpty(node.json)) return param.defaultValue;
    if (forShader && (isNumber(param.kind) || isPoint(param.kind))) {
        ParamInfo wide = param;
        wide.limits = {-1e12, 1e12};
        // An input that was a switch for a while has saved its 0 and 1 as false and true.
        const Json number = node.json.is_boolean() ? Json(node.json.get<bool>() ? 1 : 0) : node.json;
        Value value = ValueReader().read({number, node.path}, wide);
        if (limited(param, value) != value && warnings.size() < kMostWarnings) {
            warnings.push_back({node.path,
                                fmt::format("{} is out of its shader's range; the limits are {} to {}",
                                            abridged(dumped(node.json)), param.limits.min, param.limits.max),
                                Note::Topic::ShaderValue});
        }
        return value;
    }
    if (forShader && param.kind == Kind::File && !node.json.is_string()) node.failExpecting("a file's name");
    switch (param.kind) {
        case Kind::Number: return readNumber(node, param.limits);
        case Kind::Integer: return readNamedInteger(node, param);
        case Kind::Switch: return readSwitch(node);
        case Kind::Choice: return static_cast<std::int64_t>(readChoice(node, param.choices, "value"));
        case Kind::Point2: return glm::vec2(readComponents(node, param, "xy", "two numbers, [x, y]"));
        case Kind::Point3: return readComponents(node, param, "xyz", "three numbers, [x, y, z]");
        case Kind::Color: return readColor(node);
        case Kind::Rgba: return readRgba(node);
        case Kind::Text: return readBoundedText(node, param);
        case Kind::File: return isDataUri(node.json) ? hoist(node, files) : readPath(node, param);
        case Kind::Ramp:
        case Kind::Gradient: return readRamp(node, param);
        case Kind::List: break;
    }
    return readList(node, param);
}

void ValueReader::readForShader(const Node& node, const std::string& key, UnknownKeys& kept,
                                const std::function<void()>& read) {
    forShader = true;
    try {
        read();
    } catch (const InputError& error) {
        kept.push_back({key, dumped(node.json)});
        warnings.push_back({node.path, fmt::format("it does not suit its shader ({})", error.what()),
                            Note::Topic::ShaderValue});
    }
    forShader = false;
}

Curve ValueReader::readCurve(const Node& node, const ParamInfo& row, const std::string& axis, Range range) {
    Curve curve;
    for (const Node& item : node.items(kMostKeys)) {
        const Members members(item, {axis, "value", "ease"}, warnings);
        curve.push_back({.at = readNumber(members.require(axis), range),
                         .value = read(members.require("value"), row),
                         .unknown = members.unknown()});
        if (const auto ease = members.find("ease")) readEase(*ease, curve.back());
    }
    sortBy(curve, &Key::at);
    return curve;
}

Curve ValueReader::readRamp(const Node& node, const ParamInfo& param) {
    if (isEmpty(node.json)) return {};
    const ParamInfo row = keyRowOf(param);
    const std::vector<Node> items = node.items(kMostRampKeys);
    if (items.front().json.is_object()) return readCurve(node, row, "at", {0, 1});

    Curve curve;
    const double gaps = std::max(static_cast<double>(items.size()) - 1, 1.0);
    for (const Node& item : items)
        curve.push_back({.at = static_cast<double>(curve.size()) / gaps, .value = read(item, row)});
    return curve;
}

List ValueReader::readList(const Node& node, const ParamInfo& param) {
    const bool bare = param.item.size() == 1;
    const bool typed = bare && node.json.is_string();
    const Json words = typed ? Json(split(node.json.get<std::string>(), ", ")) : Json();
    List records;
    for (const Node& item :
         Node{typed ? words : node.json, node.path}.items(static_cast<std::size_t>(param.limits.max))) {
        const auto namesField = [&](const auto& member) {
            return foldName(member.key()) == foldName(param.item[0].key);
        };
        const auto members = item.json.items();
        const bool named =
            !bare || (item.json.is_object() && std::any_of(members.begin(), members.end(), namesField));
        records.push_back(named ? readRecord(item, param.item) : Record{{read(item, param.item[0])}});
    }
    return records;
}

void ValueReader::readInto(Record& record, const Members& members, const Schema& schema) {
    for (std::size_t i = 0; i < schema.size(); ++i) {
        if (const auto node = members.find(schema[i].key)) record.values[i] = read(*node, schema[i]);
    }
}

Record ValueReader::readRecord(const Node& node, const Schema& schema, std::span<const std::string> nearby) {
    const Members members(node, keysOf(schema), warnings, nearby);
    Record record = defaultRecord(schema, canvas);
    readInto(record, members, schema);
    record.unknown = members.unknown();
    return record;
}

}  // namespace arclight
