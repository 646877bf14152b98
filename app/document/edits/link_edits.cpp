#include "app/document/edits/link_edits.hpp"

#include <fmt/format.h>

#include "app/document/edits/skin_edits.hpp"
#include "effects/kit/json/names.hpp"
#include "effects/scene/scene_graph.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

bool hasInput(const Scene& scene, const std::string& name) {
    return std::ranges::any_of(scene.inputs,
                               [&](const Input& input) { return foldName(input.name) == foldName(name); });
}

}  // namespace

std::string axisOf(const Property& source) {
    return source.axis ? fmt::format(".{}", "xyz"[*source.axis]) : "";
}

void editIfValid(Scene& scene, const std::function<void(Scene&)>& edit) {
    Scene edited = scene;
    edit(edited);
    requireValid(edited);
    scene = edited;  // A copy and no move, which would free the layers that a panel is showing.
}

std::string addInput(Scene& scene, Input input) {
    if (scene.inputs.size() >= limits::kInputs)
        throw InputError(fmt::format("the limit is {} inputs", limits::kInputs));
    const std::string stem = input.name;
    for (int n = 2; hasInput(scene, input.name); ++n) input.name = fmt::format("{}-{}", stem, n);
    return scene.inputs.emplace_back(std::move(input)).name;
}

void renameInput(Scene& scene, std::size_t input, const std::string& name) {
    const std::string old = scene.inputs[input].name;
    if (!isInputName(name)) throw InputError(R"(An input's name takes letters, digits, spaces, "_" and "-")");
    if (hasInput(scene, name) && foldName(name) != foldName(old))
        throw InputError(fmt::format("There is an input called \"{}\" already", name));
    forEachBinding(scene, [&](Binding& binding) {
        const auto source = findProperty(scene, binding.source());
        if (!source || source->address != Address{Block::Inputs, 0, {input}}) return;
        if (binding.input.empty()) binding.link = childPath("inputs", name) + axisOf(*source);
        if (!binding.input.empty()) binding.input = name + axisOf(*source);
    });
    scene.forEachList([&](auto& entries) {
        if (auto* entry = findByPath(entries, childPath("inputs", old)))
            entry->path = childPath("inputs", name);
    });
    scene.inputs[input].name = name;
}

void removeInput(Scene& scene, std::size_t input) {
    const std::string path = childPath("inputs", scene.inputs[input].name);
    scene.forEachList([&](auto& entries) {
        std::erase_if(entries, [&](const auto& entry) { return entry.path == path; });
    });
    scene.inputs.erase(scene.inputs.begin() + static_cast<std::ptrdiff_t>(input));
    dropBrokenReferences(scene);
}

void limitInput(Scene& scene, std::size_t input, std::optional<Range> limits) {
    Input& edited = scene.inputs[input];
    edited.min = edited.max = std::nullopt;
    edited.slider.reset();
    if (limits) {
        const Range widest = edited.describe().limits;
        const double min = std::clamp(limits->min, widest.min, widest.max);
        edited.min = min;
        edited.max = std::clamp(limits->max, min, widest.max);
    }
    const ParamInfo row = edited.describe();
    const auto limitKeys = [&](Curve& curve) {
        for (Key& key : curve) key.value = limited(row, key.value);
    };
    edited.value = limited(row, edited.value);
    if (Track* track = findByPath(scene.tracks, childPath("inputs", edited.name))) limitKeys(track->keys);
    if (Binding* binding = findByPath(scene.bindings, childPath("inputs", edited.name)))
        limitKeys(binding->curve);
}

void bindValue(Scene& scene, const ValueRef& value, const std::string& source) {
    const std::string& path = value.path;
    const auto target = findValue(scene, value);
    const auto from = findProperty(scene, source);
    if (!target || !from) throw InputError(fmt::format("there is no value at {}", target ? source : path));
    std::vector<Binding>& bindings = animationOf(scene, value.layer)->bindings;
    Binding* old = findByPath(bindings, path);
    Binding& binding = old != nullptr ? *old : bindings.emplace_back(Binding{.path = path});
    const bool input = from->address.block == Block::Inputs && !from->axis;
    binding.input = input ? from->info.key : "";
    binding.link = input ? "" : source;

    const auto givesNumber = [](const Property& each) {
        return each.axis || isNumber(each.info.kind) || each.info.kind == Kind::Switch;
    };
    if (!givesNumber(*from)) binding.curve.clear();
    if (givesNumber(*from) && !givesNumber(*target) && binding.curve.empty())
        binding.curve = {{from->info.slider.min, target->value}, {from->info.slider.max, target->value}};
}

std::string makeInput(Scene& scene, const ValueRef& value, std::optional<glm::vec2> place) {
    const std::optional<Property> target = findValue(scene, value);
    if (!target) throw InputError(fmt::format("there is no value at {}", value.path));
    Input input{isInputName(target->info.key) ? target->info.key : "input", target->value};
    if (const auto* whole = std::get_if<std::int64_t>(&target->value))
        input.value = static_cast<double>(*whole);
    if (const auto* on = std::get_if<bool>(&target->value)) input.value = *on ? 1.0 : 0.0;
    if (const auto* rgba = std::get_if<glm::vec4>(&target->value)) input.value = glm::vec3(*rgba);
    if (const auto* point = std::get_if<glm::vec3>(&target->value);
        point != nullptr && isPoint(target->info.kind))
        input.value = glm::vec2(*point);
    if (isUnset(target->value) && isColor(target->info.kind)) input.value = Color(1);
    if (place) input.value = *place;
    if (const auto* number = std::get_if<double>(&input.value)) {
        const Range slider = target->info.kind == Kind::Switch ? Range{0, 1} : target->info.slider;
        input.min = std::max(std::min(slider.min, *number), kAnyNumber.min);
        input.max = std::min(std::max(slider.max, *number), kAnyNumber.max);
    }
    input.value = limited(input.describe(), input.value);
    std::string name = addInput(scene, input);
    std::erase_if(animationOf(scene, value.layer)->bindings,
                  [&](const Binding& binding) { return binding.path == value.path; });
    bindValue(scene, value, childPath("inputs", name));
    return name;
}

bool canDrive(Kind source, Kind target) {
    return isNumber(source) || source == target || (isColor(source) && isColor(target)) ||
           (isPoint(source) && isPoint(target));
}

void addWiggle(Scene& scene, const ValueRef& value) {
    const std::optional<Property> target = findValue(scene, value);
    if (!target || !target->info.animatable) return;
    std::vector<Wiggle>& wiggles = animationOf(scene, value.layer)->wiggles;
    const Range slider = target->info.slider;
    if (findByPath(wiggles, value.path) == nullptr)
        wiggles.push_back({value.path, std::min((slider.max - slider.min) / 10, 20.0)});
}

std::optional<ValueRef> sourceOf(const Scene& scene, const Binding& binding) {
    const std::optional<Property> source = findProperty(scene, binding.source());
    return source ? std::optional(refOf(scene, *source)) : std::nullopt;
}

std::vector<ValueRef> drivenBy(const Scene& scene, const ValueRef& source) {
    std::vector<ValueRef> driven;
    const auto look = [&](const std::string& layer, const Animation& animation) {
        for (const Binding& binding : animation.bindings) {
            if (sourceOf(scene, binding) == source) driven.push_back({layer, binding.path});
        }
    };
    look("", scene);
    for (const Layer& layer : scene.layers) look(layer.id, layer);
    return driven;
}

void setTrigger(Layer& layer, const std::string& source) {
    const bool first = std::exchange(layer.on.layer, source).empty();
    const Schema& schema = layer.effect->schema;
    const auto centre = std::ranges::find(schema, true, &ParamInfo::onCanvas);
    if (!first || source.empty()) return;
    layer.transform.offset = {0, 0};
    if (centre != schema.end() && !layer.effect->info.isLightning())
        layer.transform.pivot =
            std::get<glm::vec2>(layer.params.values[static_cast<std::size_t>(centre - schema.begin())]);
}

void changeLayerId(Scene& scene, std::size_t layer, const std::string& id) {
    if (!isInputName(id) || parseNumber(id))
        throw InputError(R"(An id takes letters, digits, spaces, "_" and "-", and is not a number)");
    if (scene.indexOf(id).value_or(layer) != layer)
        throw InputError(fmt::format("There is a layer with the id \"{}\" already", id));
    std::vector<std::string> ids;
    std::ranges::transform(scene.layers, std::back_inserter(ids), &Layer::id);
    ids[layer] = id;
    replaceIds(scene, ids);
}

void replaceIds(Scene& scene, std::span<const std::string> ids) {
    nameLinksById(scene, ids);
    for (Layer& layer : scene.layers) {
        forEachLayerReference(layer, [&](std::string& id) {
            if (const auto index = scene.indexOf(id)) id = ids[*index];
        });
    }
    for (std::size_t i = 0; i < ids.size(); ++i) scene.layers[i].id = ids[i];
}

void forEachBinding(Scene& scene, const std::function<void(Binding&)>& visit) {
    std::ranges::for_each(scene.bindings, visit);
    for (Layer& layer : scene.layers) std::ranges::for_each(layer.bindings, visit);
    for (Skin& skin : scene.skins) {
        for (Override& change : std::exchange(skin.changes, {})) {
            Binding asLink{.link = change.path};
            visit(asLink);
            if (!asLink.link.empty()) setChange(skin, {asLink.link, std::move(change.value)});
        }
    }
}

void nameLinksById(Scene& scene, std::span<const std::string> ids) {
    forEachBinding(scene, [&](Binding& binding) {
        std::string_view rest = binding.link;
        const std::optional<std::size_t> layer = takeLayer(scene, rest);
        if (!layer) return;
        const std::string& id = ids.empty() ? scene.layers[*layer].id : ids[*layer];
        // A path would take such an id for an index.
        if (!parseNumber(id)) binding.link = fmt::format("layers.{}{}{}", id, rest.empty() ? "" : ".", rest);
    });
}

void unlinkListItem(Scene& scene, std::size_t layer, std::string_view list, std::size_t item) {
    const std::string path = fullPath(std::to_string(layer), list);
    forEachBinding(scene, [&](Binding& binding) {
        const auto source = findProperty(scene, binding.link);
        if (!source || rowPath(scene, source->address) != path || source->address.param.item < item) return;
        const std::string moved = fmt::format("{}.{}.{}{}", path, source->address.param.item - 1,
                                              source->info.key, axisOf(*source));
        binding.link = source->address.param.item > item ? moved : "";
    });
    nameLinksById(scene);
    dropBrokenReferences(scene);
}

void dropBrokenReferences(Scene& scene) {
    const auto broken = [&](const Binding& binding) {
        return !findProperty(scene, binding.source()) && !leadsIntoShader(scene, binding.source());
    };
    std::erase_if(scene.bindings, broken);
    for (Layer& layer : scene.layers) {
        std::erase_if(layer.bindings, broken);
        forEachLayerReference(layer, [&](std::string& id) {
            if (!scene.indexOf(id)) id.clear();
        });
    }
}

}  // namespace arclight
