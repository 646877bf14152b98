#include "effects/scene/value_edit.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/scene/preset/overrides.hpp"
#include "effects/scene/preset/read_value.hpp"
#include "effects/scene/preset/write_value.hpp"

namespace arclight {
namespace {

/// Numbers that are just what the row holds need no reader, and no memory.
std::optional<Value> exactValue(std::span<const double> numbers, const ParamInfo& row) {
    const Range limits =
        row.kind == Kind::Choice ? Range{0, static_cast<double>(row.choices.size()) - 1} : row.limits;
    const auto within = [&](double number) { return number >= limits.min && number <= limits.max; };
    if (row.whole || !std::ranges::all_of(numbers, within)) return std::nullopt;
    return std::visit(
        [&]<class T>(const T&) -> std::optional<Value> {
            if constexpr (std::is_arithmetic_v<T>) {
                if (numbers.size() == 1 && static_cast<double>(static_cast<T>(numbers[0])) == numbers[0])
                    return static_cast<T>(numbers[0]);
            } else if constexpr (requires { T::length(); }) {
                if (std::ssize(numbers) != T::length()) return std::nullopt;
                T value{};
                for (int i = 0; i < T::length(); ++i)
                    value[i] = static_cast<float>(numbers[static_cast<std::size_t>(i)]);
                return value;
            }
            return std::nullopt;
        },
        row.defaultValue);
}

Value readWhole(const GivenValue& given, const ParamInfo& row, std::string_view path, PackedFiles* files) {
    const auto* numbers = std::get_if<Numbers>(&given);
    if (const auto exact = numbers != nullptr ? exactValue(numbers->all(), row) : std::nullopt) return *exact;

    // The reader knows every other way to give a value, and says what is wrong with the rest.
    Json json = numbers != nullptr ? Json::array() : parseOverrideValue(std::get<std::string>(given));
    for (const double number : numbers != nullptr ? numbers->all() : std::span<const double>())
        json.push_back(std::isfinite(number) ? Json(numberToJson(number)) : Json(fmt::format("{}", number)));
    ValueReader reader;
    Value value =
        reader.read({numbers != nullptr && numbers->count == 1 ? json[0] : json, std::string(path)}, row);
    if (files != nullptr) files->merge(reader.files);
    return value;
}

template <class Entry>
std::vector<AnimationEntry> entriesAt(const Scene& scene, const Path& path,
                                      std::vector<Entry> Animation::* list) {
    std::vector<AnimationEntry> found;
    if (path.part != Path::Part::Value && path.part != Path::Part::Section) return found;
    const bool inLayer = isWithin(path.text, "layers");
    const std::size_t layer = path.address.layer;
    if (inLayer && layer >= scene.layers.size()) return found;
    for (const Entry& entry : inLayer ? scene.layers[layer].*list : scene.*list) {
        if (overlap(path.text, inLayer ? fullPath(std::to_string(layer), entry.path) : entry.path))
            found.push_back({inLayer ? std::optional(layer) : std::nullopt, entry.path});
    }
    return found;
}

}  // namespace

Value readGiven(const GivenValue& given, const Property& property, std::string_view path,
                PackedFiles* files) {
    if (!property.axis) return readWhole(given, property.info, path, files);
    if (isUnset(property.value))
        throw InputError(fmt::format("{}: the point is not set; give all of it at once", path));
    const ParamInfo row{.kind = property.info.whole ? Kind::Integer : Kind::Number,
                        .defaultValue = property.info.whole ? Value(std::int64_t{0}) : Value(0.0),
                        .limits = property.info.limits};
    const Value number = readWhole(given, row, path, files);
    Value point = property.value;
    (property.info.kind == Kind::Point2 ? std::get<glm::vec2>(point)[*property.axis]
                                        : std::get<glm::vec3>(point)[*property.axis]) =
        property.info.whole ? static_cast<float>(std::get<std::int64_t>(number))
                            : static_cast<float>(std::get<double>(number));
    return point;
}

bool namesPlainValue(const Path& path) {
    // A shader's file decides which values there are.
    return path.property && path.property->info.fileType != FileType::Shader;
}

void setValue(Scene& scene, const Path& path, const GivenValue& given) {
    if (!path.property) throw std::logic_error("the path names no value");
    const Value value = readGiven(given, *path.property, path.text, &scene.files);
    for (const AnimationEntry& bound : bindingsAt(scene, path)) {
        std::erase_if(bound.layer ? scene.layers[*bound.layer].bindings : scene.bindings,
                      [&](const Binding& binding) { return binding.path == bound.trackPath; });
    }
    if (path.address.block != Block::Params) return store(scene, path.address, value);

    // The values that the file left out follow their defaults, if this choice gives them other ones.
    Layer& layer = scene.layers[path.address.layer];
    const auto defaultOf = [&](std::size_t row) {
        return rowIn(layer.effect->schema, layer.params, row).defaultValue;
    };
    std::erase_if(layer.leftOut.value, [&](std::size_t row) {
        return row == path.address.param.row || layer.params.values[row] != defaultOf(row);
    });
    store(scene, path.address, value);
    for (const std::size_t row : layer.leftOut.value) layer.params.values[row] = defaultOf(row);
}

std::vector<AnimationEntry> bindingsAt(const Scene& scene, const Path& path) {
    return entriesAt(scene, path, &Animation::bindings);
}

std::vector<Note> keysThatWin(const Scene& scene, const Path& path) {
    std::vector<Note> notes;
    for (const auto& [layer, trackPath] : entriesAt(scene, path, &Animation::tracks)) {
        notes.push_back({path.text, fmt::format("its keyframes win; set {}keys.{}=[] to drop them",
                                                layer ? fmt::format("layers.{}.", *layer) : "", trackPath)});
    }
    return notes;
}

}  // namespace arclight
