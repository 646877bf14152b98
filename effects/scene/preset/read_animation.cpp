#include "effects/scene/preset/read_animation.hpp"

#include <list>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/kit/json/names.hpp"
#include "gfx/base/sort.hpp"

namespace arclight {
namespace {

class AnimationReader {
public:
    explicit AnimationReader(ValueReader& values) : values_(values) {}

    /// `row` must outlast the reader.
    void addTarget(const std::string& path, const ParamInfo& row) {
        paths_.push_back(path);
        rows_.push_back(&row);
    }

    void read(const Members& members, Animation& out) {
        out.unknownTracks =
            forEachEntry(members.find("keys"), "take keyframes", [&](const Node& node, std::size_t i) {
                Curve keys = values_.readCurve(node, *rows_[i], "time", {0, limits::kSeconds});
                if (!keys.empty()) out.tracks.push_back({paths_[i], std::move(keys)});
            });
        out.unknownBindings =
            forEachEntry(members.find("bind"), "be bound", [&](const Node& node, std::size_t i) {
                out.bindings.push_back(readBinding(node, paths_[i], *rows_[i]));
            });
        out.unknownWiggles =
            forEachEntry(members.find("wiggle"), "wiggle", [&](const Node& node, std::size_t i) {
                const Members own(node, keysOf(wiggleTable().schema()), values_.warnings);
                Wiggle wiggle{.path = paths_[i],
                              .amount = readNumber(own.require("amount"), kAnyNumber),
                              .unknown = own.unknown()};
                values_.readInto(wiggle, own, wiggleTable());
                out.wiggles.push_back(std::move(wiggle));
            });
    }

private:
    template <class Visit>
    UnknownKeys forEachEntry(const std::optional<Node>& block, std::string_view verb, Visit visit) {
        if (!block) return {};
        const Members entries(*block, paths_, values_.warnings);
        UnknownKeys unknown = entries.unknown();
        for (std::size_t i = 0; i < paths_.size(); ++i) {
            const std::optional<Node>& entry = entries.at(i);
            if (!entry) continue;
            const auto read = [&] {
                if (!rows_[i]->animatable) entry->fail(fmt::format("this value cannot {}", verb));
                visit(*entry, i);
            };
            isShaderTrack(paths_[i]) ? values_.readForShader(*entry, paths_[i], unknown, read) : read();
        }
        return unknown;
    }

    Value readOffset(const Node& node, const ParamInfo& row) {
        const bool flat = node.json.is_array() && node.json.size() == 2;
        if (row.kind == Kind::Point3 && flat)
            return glm::vec3(std::get<glm::vec2>(values_.read(node, {.kind = Kind::Point2})), 0);
        return values_.read(node, offsetRowFor(row));
    }

    Binding readBinding(const Node& node, const std::string& path, const ParamInfo& row) {
        const Members members(node, {"input", "link", "curve", "offset", "latch"}, values_.warnings);
        Binding binding{.path = path, .unknown = members.unknown()};
        if (const auto input = members.find("input")) binding.input = readText(*input);
        if (const auto link = members.find("link")) binding.link = readText(*link);
        if (binding.input.empty() == binding.link.empty())
            node.failExpecting(R"(either an "input" or a "link")");
        if (const auto curve = members.find("curve"))
            binding.curve = values_.readCurve(*curve, row, "at", kAnyNumber);
        if (const auto offset = members.find("offset")) binding.offset = readOffset(*offset, row);
        if (const auto latch = members.find("latch"))
            binding.latch = std::get<bool>(values_.read(*latch, {.kind = Kind::Switch}));
        return binding;
    }

    ValueReader& values_;
    std::vector<std::string> paths_;
    std::vector<const ParamInfo*> rows_;
};

/// An input is a number, a point or a colour by the look of its value.
Value blankLike(const Node& node) {
    const Json& json = node.json;
    if (json.is_number()) return 0.0;
    if (json.is_structured() && json.size() == 2) return glm::vec2(0);
    if (json.is_structured() && json.size() == 3) return glm::vec3(0);
    if (!json.is_string()) node.failExpecting("a number, a point [x, y] or a colour");
    const auto& text = json.get_ref<const std::string&>();
    if (parseNumber(text)) return 0.0;
    const std::vector<std::string> pieces = split(text, ",xX ");
    if (pieces.size() != 2 || !parseNumber(pieces[0])) return glm::vec3(0);
    if (text.find_first_of("xX ") == std::string::npos)
        node.failExpecting("a number with a decimal point, such as 0.5, or a point such as [0, 5]");
    return glm::vec2(0);
}

Input readInput(const Node& node, ValueReader& values) {
    const Members members(node, {"name", "value", "min", "max", "slider"}, values.warnings);
    const Node name = members.require("name");
    const Node value = members.require("value");
    Input input{.name = readText(name), .value = blankLike(value), .unknown = members.unknown()};
    if (!isInputName(input.name)) name.failExpecting(R"(a name of letters, digits, spaces, "_" and "-")");
    if (const auto min = members.find("min")) input.min = readNumber(*min, input.describe().limits);
    if (const auto max = members.find("max")) input.max = readNumber(*max, input.describe().limits);
    if (const auto slider = members.find("slider"))
        input.slider =
            std::get<glm::vec2>(values.read(*slider, {.kind = Kind::Point2, .limits = kAnyNumber}));
    input.value = values.read({value.json, childPath("inputs", input.name)}, input.describe());
    return input;
}

std::vector<Marker> readMarkers(const Members& owner, ValueReader& values) {
    std::vector<Marker> markers;
    const std::optional<Node> list = owner.find("markers");
    for (const Node& item : list ? list->items(kMostMarkers) : std::vector<Node>()) {
        const Members members(item, keysOf(markerTable().schema()), values.warnings);
        Marker marker{.unknown = members.unknown()};
        (void)members.require("time");
        values.readInto(marker, members, markerTable());
        if (marker.name.empty()) members.require("name").failExpecting("a name that is not empty");
        markers.push_back(std::move(marker));
    }
    insertionSort(markers, &Marker::time);
    return markers;
}

}  // namespace

void readAnimation(const Members& members, Layer& layer, ValueReader& values) {
    layer.markers = readMarkers(members, values);
    if (!members.find("keys") && !members.find("bind") && !members.find("wiggle")) return;
    AnimationReader reader(values);
    forEachTrackTarget(layer,
                       [&](const std::string& path, const ParamInfo& row) { reader.addTarget(path, row); });
    reader.read(members, layer);
}

void readAnimation(const Members& members, Scene& scene, ValueReader& values) {
    scene.markers = readMarkers(members, values);
    AnimationReader reader(values);
    std::list<ParamInfo> rows;
    forEachTrackTarget(scene, [&](const std::string& path, const ParamInfo& row) {
        reader.addTarget(path, rows.emplace_back(row));
    });
    reader.read(members, scene);
}

std::vector<Input> readInputs(const Node& node, ValueReader& values) {
    std::vector<Input> inputs;
    for (const Node& item : node.items(limits::kInputs)) {
        Input input = readInput(item, values);
        const auto same = [&](const Input& other) { return foldName(other.name) == foldName(input.name); };
        if (std::ranges::any_of(inputs, same))
            item.fail(fmt::format("the name \"{}\" belongs to an earlier input", input.name));
        inputs.push_back(std::move(input));
    }
    return inputs;
}

}  // namespace arclight
