#include "effects/scene/path.hpp"

#include <charconv>

#include <fmt/format.h>

#include "effects/kit/json/names.hpp"
#include "gfx/base/error.hpp"
#include "gfx/base/sort.hpp"

namespace arclight {
namespace {

using Part = Path::Part;

std::string_view firstStep(std::string_view path) {
    return path.substr(0, path.find('.'));
}

void dropFront(std::string_view& path, std::size_t length) {
    path.remove_prefix(std::min(length + 1, path.size()));
}

/// Takes `name`, which may have dots of its own, off the front of the path if it is there in any spelling.
bool takeName(std::string_view& path, std::string_view name) {
    std::size_t end = firstStep(path).size();
    for (auto dots = std::ranges::count(name, '.'); dots > 0 && end < path.size(); --dots)
        end = std::min(path.find('.', end + 1), path.size());
    if (foldName(path.substr(0, end)) != foldName(name)) return false;
    dropFront(path, end);
    return true;
}

std::optional<std::size_t> takeIndex(std::string_view& path, std::size_t count) {
    const std::string_view step = firstStep(path);
    std::size_t index = count;
    std::from_chars(step.data(), step.data() + step.size(), index);
    if (index >= count || std::to_string(index) != step) return std::nullopt;
    dropFront(path, step.size());
    return index;
}

/// Follows a path down a scene. Each `parse` function takes the rest of it, or throws InputError.
class PathParser {
public:
    PathParser(const Scene& scene, std::string_view text) : scene_(scene), rest_(text) {}

    Path path;

    void parseScene() {
        if (const auto layer = takeLayer(scene_, rest_)) return parseLayer(*layer);
        if (enter("layers", Part::Collection))
            return rest_.empty() ? void() : refuseItem(scene_.layers.size());
        if (enter("inputs", Part::Collection)) return parseInputs();
        if (enter("post")) return parseBlock(Block::Post);
        if (enter("export")) return parseBlock(Block::Export);
        if (enter("filters"))
            return parseFilters(scene_.filters, Block::SceneFilter, Block::SceneFilterValues);
        if (enter("version", Part::Name) || enter("skins", Part::Name) || enter("outputs", Part::Name))
            return requireEnd();
        if (parseAnimation(scene_)) return;
        parseRow(Block::Scene,
                 {"layers", "inputs", "post", "export", "filters", "keys", "bind", "wiggle", "markers"});
    }

private:
    void push(const std::string& step) {
        path.text = childPath(path.text, step);
        path.steps.push_back(step);
    }

    bool enter(const char* key, Part part = Part::Section) {
        if (!takeName(rest_, key)) return false;
        push(key);
        path.part = part;
        return true;
    }

    void requireEnd() const {
        if (!rest_.empty()) throw InputError(fmt::format("{} is a single value", path.text));
    }

    [[noreturn]] void refuseItem(std::size_t count) const {
        throw InputError(fmt::format("there is no item \"{}\"; the list has {}", firstStep(rest_), count));
    }

    std::size_t enterItem(std::size_t count) {
        const std::optional<std::size_t> index = takeIndex(rest_, count);
        if (!index) refuseItem(count);
        push(std::to_string(*index));
        return *index;
    }

    /// `others` are the keys beside the rows, for a suggestion.
    std::size_t enterRow(const Schema& schema, std::initializer_list<const char*> others = {}) {
        const std::string_view step = firstStep(rest_);
        // A shader's names may differ in case alone, so an exact match comes first.
        auto row = std::ranges::find(schema, step, &ParamInfo::key);
        if (row == schema.end())
            row = std::ranges::find(schema, foldName(step),
                                    [](const ParamInfo& each) { return foldName(each.key); });
        if (row == schema.end()) {
            throw InputError(fmt::format(
                "{} \"{}\"; {}", path.address.inShader() ? "the shader has no input" : "unknown key", step,
                suggestName(keysOf(schema, {others.begin(), others.end()}), step, nearbyPaths())));
        }
        dropFront(rest_, step.size());
        push(row->key);
        return static_cast<std::size_t>(row - schema.begin());
    }

    /// A key is often sought one level too high, or too low.
    [[nodiscard]] std::vector<std::string> nearbyPaths() const {
        const Address& own = path.address;
        std::vector<std::string> paths;
        for (const Block block : own.inLayer() ? std::array{Block::Params, Block::Layer, Block::Transform}
                                               : std::array{Block::Scene, Block::Post, Block::Export}) {
            for (std::size_t row = 0; row < schemaAt(scene_, {block, own.layer}).size(); ++row)
                paths.push_back(rowPath(scene_, {block, own.layer, {row}}));
        }
        return paths;
    }

    void parseLayer(std::size_t index) {
        const Layer& layer = scene_.layers[index];
        push("layers");
        push(std::to_string(index));
        path.address.layer = index;
        path.part = Part::Collection;
        if (rest_.empty()) return;
        if (enter("params"))
            return parseBlock(layer.effect->info.plain().runsShader && enter(kValuesPath) ? Block::Values
                                                                                          : Block::Params);
        if (enter("transform")) return parseBlock(Block::Transform);
        if (enter("on")) return parseBlock(Block::Trigger);
        if (enter("mask")) return parseBlock(Block::Mask);
        if (enter("filters")) return parseFilters(layer.filters, Block::Filter, Block::FilterValues);
        if (enter("id", Part::Name) || enter("effect", Part::Name)) return requireEnd();
        if (parseAnimation(layer)) return;
        parseRow(Block::Layer, {"params", "transform", "on", "mask", "filters", "id", "effect", "keys",
                                "bind", "wiggle", "markers"});
    }

    void parseFilters(const std::vector<Filter>& filters, Block settings, Block values) {
        if (rest_.empty()) return;
        path.address.param.item = enterItem(filters.size());
        parseBlock(enter(kValuesPath) ? values : settings);
    }

    /// An input's name stands for its value, unless the path goes on to another of its keys.
    void parseInputs() {
        if (rest_.empty()) return;
        std::vector<std::string> names;
        std::ranges::transform(scene_.inputs, std::back_inserter(names), &Input::name);
        const std::string_view step = firstStep(rest_);
        const std::optional<std::size_t> index = findName(names, step);
        if (!index)
            throw InputError(fmt::format("there is no input \"{}\"; {}", step, suggestName(names, step)));
        dropFront(rest_, step.size());
        push(names[*index]);
        path.steps.back() = std::to_string(*index);
        path.address = {Block::Inputs, 0, {*index}};
        if (enter("name", Part::Name)) return requireEnd();
        if (enter("min", Part::Limit) || enter("max", Part::Limit) || enter("slider", Part::Limit))
            return parseInner();
        takeName(rest_, "value");
        path.steps.emplace_back("value");
        parseValue();
    }

    void parseBlock(Block block) {
        path.address.block = block;
        if (!rest_.empty()) parseRow(block);
    }

    void parseRow(Block block, std::initializer_list<const char*> others = {}) {
        path.address.block = block;
        path.part = Part::Section;
        ParamAddress& param = path.address.param;
        const Schema& schema = schemaAt(scene_, path.address);
        param.row = enterRow(schema, others);
        if (schema[param.row].kind != Kind::List) return parseValue();
        if (rest_.empty()) return;

        const Schema& fields = schema[param.row].item;
        param.item = enterItem(itemCountAt(scene_, path.address));
        if (fields.size() == 1) {
            // An item of one field is saved without that field's name, so a path may leave it out too.
            takeName(rest_, fields[0].key);
            path.text = childPath(path.text, fields[0].key);
        } else {
            if (rest_.empty()) return;
            param.field = enterRow(fields);
        }
        parseValue();
    }

    void parseValue() {
        Property property =
            propertyAt(scene_, path.address).value();  // NOLINT(bugprone-unchecked-optional-access)
        const Kind kind = property.info.kind;
        path.part = Part::Section;
        if (!rest_.empty() && (isCurve(kind) || isColor(kind))) return parseInner();
        const int axes = kind == Kind::Point2 ? 2 : kind == Kind::Point3 ? 3 : 0;
        for (int axis = 0; axis < axes && !rest_.empty() && !property.axis; ++axis) {
            if (!takeName(rest_, std::to_string(axis)) && !takeName(rest_, std::string(1, "xyz"[axis])))
                continue;
            property.axis = axis;
            push(std::to_string(axis));
        }
        if (axes > 0 && !property.axis && !rest_.empty()) refuseItem(static_cast<std::size_t>(axes));
        requireEnd();
        path.part = Part::Value;
        path.property = std::move(property);
    }

    /// A track path has dots of its own, and its entry need not exist yet. Returns false if the path does not
    /// lead into the owner's keys, bindings, wiggles or markers.
    template <class Owner>
    bool parseAnimation(const Owner& owner) {
        if (enter("markers", Part::Markers)) {
            parseInner();
            return true;
        }
        if (!enter("keys", Part::Keys) && !enter("bind", Part::Binding) && !enter("wiggle", Part::Wiggle))
            return false;
        if (rest_.empty()) {
            path.part = Part::Section;
            return true;
        }
        std::vector<std::string> names;
        forEachTrackTarget(owner, [&](const std::string& name, const ParamInfo&) { names.push_back(name); });
        sortBy(names, [&](const std::string& name) { return isWithin(rest_, name) ? 0 : 1; });
        const auto found =
            std::ranges::find_if(names, [&](const std::string& name) { return takeName(rest_, name); });
        if (found == names.end())
            throw InputError(fmt::format("no value is called \"{}\"; {}", rest_, suggestName(names, rest_)));
        push(*found);
        parseInner();
        return true;
    }

    /// The scene has no addresses for what is in there, so the reader checks these steps later.
    void parseInner() {
        for (; !rest_.empty(); dropFront(rest_, firstStep(rest_).size()), ++path.innerSteps)
            push(foldName(firstStep(rest_)));
    }

    const Scene& scene_;
    std::string_view rest_;
};

/// As far as it leads.
Path followPath(const Scene& scene, std::string_view text) {
    PathParser parser(scene, text);
    try {
        parser.parseScene();
    } catch (const InputError&) {
        parser.path.property.reset();
    }
    return std::move(parser.path);
}

}  // namespace

Path parsePath(const Scene& scene, std::string_view text) try {
    PathParser parser(scene, text);
    parser.parseScene();
    return std::move(parser.path);
} catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", text, error.what()));
}

std::optional<Property> findProperty(const Scene& scene, std::string_view text) {
    return followPath(scene, text).property;
}

std::optional<Property> findTarget(const Scene& scene, std::optional<std::size_t> layer,
                                   std::string_view trackPath) {
    return findProperty(scene, layer ? fullPath(std::to_string(*layer), trackPath) : std::string(trackPath));
}

bool leadsIntoShader(const Scene& scene, std::string_view text) {
    const Address address = followPath(scene, text).address;
    if (!address.inShader()) return false;
    if (address.block == Block::Values) return scene.layers[address.layer].values.shader != nullptr;
    const std::vector<Filter>& filters =
        address.inLayer() ? scene.layers[address.layer].filters : scene.filters;
    return filters[address.param.item].values.shader != nullptr;
}

std::string fullPath(std::string_view layer, std::string_view trackPath) {
    const bool own = isWithin(trackPath, "transform") || isWithin(trackPath, "on") ||
                     isWithin(trackPath, "mask") || isWithin(trackPath, "filters") ||
                     findRow(layerTable().schema(), trackPath);
    return fmt::format("layers.{}.{}{}", layer, own ? "" : "params.", trackPath);
}

std::optional<std::size_t> takeLayer(const Scene& scene, std::string_view& path) {
    std::string_view rest = path;
    if (!takeName(rest, "layers")) return std::nullopt;
    std::optional<std::size_t> layer = takeIndex(rest, scene.layers.size());
    for (std::size_t i = 0; !layer && i < scene.layers.size(); ++i) {
        const std::string& id = scene.layers[i].id;  // It may have dots of its own.
        if (!isWithin(rest, id)) continue;
        dropFront(rest, id.size());
        layer = i;
    }
    if (layer) path = rest;
    return layer;
}

bool isWithin(std::string_view path, std::string_view outer) {
    return path.starts_with(outer) && (path.size() == outer.size() || path[outer.size()] == '.');
}

}  // namespace arclight
