#include "effects/scene/shader/isf_input.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include <nlohmann/json.hpp>

#include "effects/kit/json/names.hpp"
#include "effects/scene/animation.hpp"

namespace arclight {
namespace {

using IsfType = Shader::Input::Type;

/// Other ISF players take true for 1, even in quotes, and public files count on that.
double readIsfNumber(const Node& node) {
    const std::string word = node.json.is_string() ? foldName(node.json.get<std::string>()) : "";
    if (word == "true" || word == "false") return word == "true" ? 1 : 0;
    return node.json.is_boolean() ? static_cast<double>(node.json.get<bool>()) : readNumber(node, kAnyNumber);
}

/// One number stands for all of them.
std::vector<double> readIsfNumbers(const std::optional<Node>& node) {
    if (!node) return {};
    if (!node->json.is_array()) return {readIsfNumber(*node)};
    std::vector<double> numbers;
    for (const Node& item : node->items(1024)) numbers.push_back(readIsfNumber(item));
    return numbers;
}

template <class Vector>
Vector readIsfVector(const std::optional<Node>& node, Vector fallback, std::string_view wanted) {
    const std::vector<double> numbers = readIsfNumbers(node);
    if (numbers.size() == 1) return Vector(static_cast<float>(numbers[0]));
    if (node && std::ssize(numbers) != Vector::length() && !(Vector::length() == 4 && numbers.size() == 3))
        node->failExpecting(wanted);
    for (int i = 0; const double number : numbers) fallback[i++] = static_cast<float>(number);
    return fallback;
}

/// MIN and MAX are the limits, but never shut out the default.
void setRange(ParamInfo& row, const Members& members, std::initializer_list<double> defaults, Range usual) {
    std::vector<double> lows = readIsfNumbers(members.find("MIN"));
    std::vector<double> highs = readIsfNumbers(members.find("MAX"));
    if (!lows.empty() && !highs.empty() && lows > highs) std::swap(lows, highs);
    row.limits = {std::min(lows.empty() ? kAnyNumber.min : std::ranges::min(lows), std::min(defaults)),
                  std::max(highs.empty() ? kAnyNumber.max : std::ranges::max(highs), std::max(defaults))};
    row.slider.min = lows.empty() ? std::min(usual.min, 2 * std::min(defaults)) : row.limits.min;
    row.slider.max = highs.empty() ? std::max(usual.max, 2 * std::max(defaults)) : row.limits.max;
    row.slider.max = std::max(row.slider.max, row.slider.min + (row.kind == Kind::Integer ? 1 : 0.001));
}

double defaultNumber(const Members& members) {
    if (const auto given = members.find("DEFAULT")) return readIsfNumber(*given);
    const std::vector<double> values = readIsfNumbers(members.find("VALUES"));
    const std::vector<double> lows = readIsfNumbers(members.find("MIN"));
    return !values.empty() ? values[0] : lows.empty() ? 0 : std::max(lows[0], 0.0);
}

void describeLong(ParamInfo& row, const Members& members) {
    const double initial = std::round(defaultNumber(members));
    row.kind = Kind::Integer;
    row.defaultValue = static_cast<std::int64_t>(initial);
    setRange(row, members, {initial}, {0, 10});

    const std::vector<double> values = readIsfNumbers(members.find("VALUES"));
    if (values.empty()) return;
    const std::optional<Node> labels = members.find("LABELS");
    const std::vector<Node> names = labels ? labels->items(1024) : std::vector<Node>();
    for (std::size_t i = 0; i < values.size(); ++i) {
        row.choiceValues.push_back(std::llround(values[i]));
        row.choices.push_back(i < names.size() ? readText(names[i])
                                               : std::to_string(row.choiceValues.back()));
    }
    row.slider = row.limits = {std::min(std::round(std::ranges::min(values)), initial),
                               std::max(std::round(std::ranges::max(values)), initial)};
}

void describePoint(ParamInfo& row, const Members& members, bool inPixels) {
    const glm::vec2 initial = readIsfVector(members.find("DEFAULT"), glm::vec2(0), "two numbers, [x, y]");
    row.kind = Kind::Point2;
    row.defaultValue = initial;
    setRange(row, members, {widen(initial.x), widen(initial.y)}, {0, 1});
    row.normalized = !inPixels && row.limits.min >= -1 && row.limits.max <= 2;
    if (!inPixels) return;

    // A header knows no canvas, so it gives a part of one.
    row.onCanvas = true;
    row.slider = row.limits = ParamInfo{}.limits;
    row.defaultValue = limited(row, glm::vec2(initial.x, 1 - initial.y) * kDefaultCanvas);
}

void describeValue(ParamInfo& row, const Shader::Input& input, const Members& members) {
    switch (input.type) {
        case IsfType::Float:
            row.defaultValue = defaultNumber(members);
            return setRange(row, members, {defaultNumber(members)}, {0, 1});
        case IsfType::Long: return describeLong(row, members);
        case IsfType::Point: return describePoint(row, members, input.inPixels);
        case IsfType::Bool:
            row.kind = Kind::Switch;
            row.defaultValue = defaultNumber(members) != 0;
            row.slider = row.limits = {0, 1};
            return;
        case IsfType::Color: {
            const glm::vec4 color =
                readIsfVector(members.find("DEFAULT"), glm::vec4(0, 0, 0, 1), "four numbers, [r, g, b, a]");
            row.kind = Kind::Rgba;
            row.defaultValue = glm::clamp(color, 0.0f, 1.0f);
            row.slider = row.limits = {0, 1};
            return;
        }
        default:
            row.kind = Kind::File;
            row.defaultValue = std::string();
            row.limits = {0, 4096};
            row.animatable = false;
    }
}

}  // namespace

std::string readIsfName(const Node& node) {
    constexpr std::size_t kLongest = 200;
    std::string name = readText(node);
    const auto allowed = [](unsigned char c) { return c == '_' || (c < 128 && std::isalnum(c) != 0); };
    if (name.empty() || name.size() > kLongest || !std::ranges::all_of(name, allowed) || name[0] <= '9' ||
        name.starts_with("gl_"))
        node.failExpecting(R"(a GLSL name: letters, digits and "_", with no digit first)");
    return name;
}

IsfInput readIsfInput(const Node& node, std::vector<Note>& warnings) {
    static const std::vector<std::string> kNames{"float", "long",  "bool",  "event",   "point2D",
                                                 "color", "image", "audio", "audioFFT"};
    constexpr std::array kTypes{IsfType::Float, IsfType::Long,     IsfType::Bool,
                                IsfType::Bool,  IsfType::Point,    IsfType::Color,
                                IsfType::Image, IsfType::Waveform, IsfType::Spectrum};
    const Members members(node,
                          {"NAME", "TYPE", "LABEL", "DESCRIPTION", "DEFAULT", "MIN", "MAX", "IDENTITY",
                           "VALUES", "LABELS", "UNIT"},
                          warnings);
    const auto textOr = [&](std::string_view key, const std::string& fallback) {
        const std::optional<Node> text = members.find(key);
        return text && !readText(*text).empty() ? readText(*text) : fallback;
    };

    const std::string unit = textOr("UNIT", "");
    const Shader::Input input{readIsfName(members.require("NAME")),
                              kTypes.at(readChoice(members.require("TYPE"), kNames, "type")), unit == "px"};
    if (input.type > IsfType::Image) return {input};
    ParamInfo row{.key = input.name,
                  .label = textOr("LABEL", input.name),
                  .help = textOr("DESCRIPTION", "The shader's " + input.name),
                  .unit = unit,
                  .animatable = true};
    describeValue(row, input, members);
    return {input, row};
}

}  // namespace arclight
