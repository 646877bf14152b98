#include "effects/scene/preset/overrides.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/scene/preset/names.hpp"
#include "effects/scene/preset/outline.hpp"
#include "effects/scene/preset/read_value.hpp"
#include "effects/scene/preset/write_value.hpp"
#include "effects/scene/properties.hpp"
#include "gfx/draw/error.hpp"

namespace arclight {
namespace {

/// Follows a path through a preset's JSON, a step at a time.
class PathWalk {
public:
    PathWalk(Json& preset, const Scene& scene, std::string_view path)
        : scene_(scene), node_(&preset), rest_(path) {
        do step();
        while (!rest_.empty());
    }

    const Input* input = nullptr;  ///< Set if the path names an input's whole value.
    bool removable = false;        ///< It names a whole track, binding or wiggle.

    [[nodiscard]] Json& node() const { return *node_; }
    [[nodiscard]] const std::string& path() const { return path_; }

private:
    void step() {
        if (const auto block = animationBlock()) return enterEntry(*block);
        if (path_ == "inputs" && node_->is_array()) return enterInput();
        if (node_->is_object() && path_.ends_with(".values")) return enterShaderValue();
        if (node_->is_object()) return enterMember();
        if (node_->is_null())
            throw InputError(fmt::format("{} is not set; give all of it at once, as JSON", path_));
        if (skipBareField()) return;
        if (!node_->is_array()) throw InputError(fmt::format("{} is a single value", path_));
        enterItem();
    }

    [[nodiscard]] std::optional<std::string_view> animationBlock() const {
        for (const std::string_view key : {"keys", "bind", "wiggle"}) {
            if (node_->is_object() && path_ == childPath(layerPath_, key)) return key;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string_view nextStep() const { return rest_.substr(0, rest_.find('.')); }

    /// Takes `name`, which may have dots of its own, off the path if that goes on with it.
    bool take(std::string_view name, bool exactly = false) {
        std::size_t end = nextStep().size();
        for (auto dots = std::ranges::count(name, '.'); dots > 0 && end < rest_.size(); --dots)
            end = std::min(rest_.find('.', end + 1), rest_.size());
        if (exactly ? rest_.substr(0, end) != name : foldName(rest_.substr(0, end)) != foldName(name))
            return false;
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
        return true;
    }

    void enter(Json& child, std::string_view name) {
        outer_ = std::exchange(node_, &child);
        path_ = childPath(path_, name);
    }

    void enterMember() {
        std::vector<std::string> keys;
        for (const auto& member : node_->items()) {
            if (take(member.key())) return enter(member.value(), member.key());
            keys.push_back(member.key());
        }
        // A key is often sought one level too high, or too low.
        std::vector<std::string> nearby;
        for (const auto& member : node_->items()) {
            if (!member.value().is_object() || member.key() == "keys" || member.key() == "bind" ||
                member.key() == "wiggle")
                continue;
            for (const auto& inner : member.value().items())
                nearby.push_back(childPath(childPath(path_, member.key()), inner.key()));
        }
        if (outer_ != nullptr && outer_->is_object()) {
            for (const auto& member : outer_->items())
                nearby.push_back(path_.substr(0, path_.rfind('.') + 1) + member.key());
        }
        throw InputError(
            fmt::format("unknown key \"{}\"; {}", nextStep(), suggestName(keys, nextStep(), nearby)));
    }

    /// One that is at its default has not been written.
    void enterShaderValue() {
        const std::optional<Property> found = findProperty(scene_, childPath(path_, nextStep()));
        if (!found) {
            std::vector<std::string> names;
            const auto add = [&](const std::string& path, const ParamInfo& row) {
                if (isWithin(layer_ != nullptr ? fullPath(layerPath_.substr(layerPath_.find('.') + 1), path)
                                               : path,
                             path_))
                    names.push_back(row.key);
            };
            layer_ != nullptr ? forEachTrackTarget(*layer_, add) : forEachTrackTarget(scene_, add);
            throw InputError(fmt::format(
                "the shader has no input \"{}\"; {}", nextStep(),
                names.empty() ? "it has none, or cannot be read" : suggestName(names, nextStep())));
        }
        const std::string& key = found->info.key;
        if (!node_->contains(key)) (*node_)[key] = parseJson(valueToJson(found->info, found->value).dump());
        take(key);
        enter((*node_)[key], key);
    }

    void enterItem() {
        const bool layers = path_ == "layers";
        const auto enterAt = [&](std::size_t index) {
            enter((*node_)[index], std::to_string(index));
            if (!layers) return;
            layer_ = &scene_.layers.at(index);
            layerPath_ = path_;
        };
        for (std::size_t i = 0; i < node_->size(); ++i) {
            const bool axis =
                i < 3 && !(*node_)[i].is_structured() && take(std::string_view("xyz").substr(i, 1));
            if (axis || take(std::to_string(i), true)) return enterAt(i);
        }
        for (std::size_t i = 0; layers && i < node_->size(); ++i) {
            if (take(scene_.layers.at(i).id, true)) return enterAt(i);
        }
        throw InputError(fmt::format("there is no item \"{}\"; the list has {}", nextStep(), node_->size()));
    }

    /// An item of one field is written without that field's name, which a path may still give.
    bool skipBareField() {
        const Schema& schema = layer_ != nullptr ? layer_->effect->schema : exportTable().schema();
        const std::string block = layer_ != nullptr ? layerPath_ + ".params" : "export";
        return std::ranges::any_of(schema, [&](const ParamInfo& list) {
            return list.item.size() == 1 && path_.substr(0, path_.rfind('.')) == childPath(block, list.key) &&
                   take(list.item[0].key);
        });
    }

    /// An input's name stands for its value, unless the path goes on to another of its keys.
    void enterInput() {
        std::vector<std::string> names;
        for (std::size_t i = 0; i < std::min(scene_.inputs.size(), node_->size()); ++i) {
            const std::string& name = names.emplace_back(scene_.inputs[i].name);
            if (!take(name)) continue;
            enter((*node_)[i], name);
            for (const char* key : {"name", "min", "max", "slider"}) {
                if (take(key)) return enter((*node_)[key], key);
            }
            take("value");
            node_ = &(*node_)["value"];
            if (rest_.empty()) input = &scene_.inputs[i];
            return;
        }
        throw InputError(fmt::format("there is no input \"{}\"; {}", nextStep(),
                                     names.empty() ? "the preset has none" : suggestName(names, nextStep())));
    }

    /// A track path has dots of its own, and its entry need not exist yet.
    void enterEntry(std::string_view block) {
        std::vector<std::string> names;
        const auto add = [&](const std::string& name, const ParamInfo&) { names.push_back(name); };
        layer_ != nullptr ? forEachTrackTarget(*layer_, add) : forEachTrackTarget(scene_, add);
        std::ranges::stable_partition(names, [&](const std::string& name) { return isWithin(rest_, name); });
        for (const std::string& name : names) {
            if (!take(name)) continue;
            Json& entry = (*node_)[name];
            if (entry.is_null()) entry = block == "keys" ? Json::array() : Json::object();
            enter(entry, name);
            removable = rest_.empty();
            // Any of a binding's or wiggle's keys may be missing.
            if (block == "keys" || rest_.empty() || !entry.is_object()) return;
            const std::string key = foldName(nextStep());
            take(key);
            if (key == "input" || key == "link") entry.erase(key == "link" ? "input" : "link");
            return enter(entry[key], key);
        }
        throw InputError(fmt::format("no value is called \"{}\"; {}", rest_, suggestName(names, rest_)));
    }

    const Scene& scene_;
    Json* node_;
    Json* outer_ = nullptr;
    std::string_view rest_;
    std::string path_;
    const Layer* layer_ = nullptr;
    std::string layerPath_;
};

PathWalk walkTo(Json& preset, const Scene& scene, const std::string& path) try {
    return {preset, scene, path};
} catch (const InputError& error) {
    throw InputError(fmt::format("cannot set {}: {}", path, error.what()));
}

}  // namespace

Json jsonOf(Scene scene) {
    scene.files.clear();
    Json preset = outlineOf(scene).whole();
    preset.erase("files");
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        const Layer& layer = scene.layers[i];
        for (const std::size_t index : layer.leftOut.value) {
            const ParamInfo& row = rowIn(layer.effect->schema, layer.params, index);
            // A null counts as left out, and still lets a path find its key.
            if (layer.params.values[index] == row.defaultValue)
                preset["layers"][i]["params"][row.key] = nullptr;
        }
    }
    return preset;
}

Json parseOverrideValue(const std::string& text) {
    const bool structured = text.starts_with('[') || text.starts_with('{') || text.starts_with('"');
    return structured && Json::accept(text) ? parseJson(text) : Json(text);
}

Value readOverride(const Override& change, const ParamInfo& row) {
    return ValueReader().read({parseOverrideValue(change.value), change.path}, row);
}

std::string applyOverride(Json& preset, const Scene& scene, const Override& change) {
    const PathWalk walk = walkTo(preset, scene, change.path);
    walk.node() = parseOverrideValue(change.value);
    if (walk.removable && change.value == "null") walk.node() = nullptr;
    if (walk.input != nullptr) {
        // An input keeps its kind. Its limits are checked later, as they may change too.
        const ParamInfo row = Input{.value = walk.input->value}.describe();
        walk.node() = parseJson(valueToJson(row, readOverride(change, row)).dump());
    }
    if (!namesValues(walk.path())) return walk.path();
    forEachAnimation(scene, [&](const Animation& animation, const AnimationPlace& place) {
        for (const Binding& binding : animation.bindings) {
            if (!overlap(walk.path(), place.pathOf(binding.path))) continue;
            Json& bindings = (place.layer ? preset["layers"][*place.layer] : preset)["bind"];
            if (bindings.is_object()) bindings.erase(binding.path);
        }
    });
    return walk.path();
}

std::string spellPath(const Scene& scene, const Override& change) {
    Json preset = jsonOf(scene);
    return walkTo(preset, scene, change.path).path();
}

bool namesValues(std::string_view path) {
    if (isWithin(path, "layers")) return std::ranges::count(path, '.') >= 2;
    return !isWithin(path, "inputs") ||
           (path != "inputs" && !path.ends_with(".min") && !path.ends_with(".max"));
}

std::string AnimationPlace::block(std::string_view key) const {
    return layer ? fmt::format("layers.{}.{}", *layer, key) : std::string(key);
}

std::string AnimationPlace::pathOf(const std::string& trackPath) const {
    return layer ? fullPath(std::to_string(*layer), trackPath) : trackPath;
}

void forEachAnimation(const Scene& scene,
                      const std::function<void(const Animation&, const AnimationPlace&)>& visit) {
    visit(scene, {});
    for (std::size_t i = 0; i < scene.layers.size(); ++i) visit(scene.layers[i], {i});
}

}  // namespace arclight
