#include "effects/scene/preset/overrides.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "effects/scene/preset/names.hpp"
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

    [[nodiscard]] Json& node() const { return *node_; }
    [[nodiscard]] const std::string& path() const { return path_; }

private:
    void step() {
        if (layer_ != nullptr && path_ == layerPath_ + ".keys") return enterTrack();
        if (node_->is_object()) return enterMember();
        if (node_->is_null())
            throw InputError(fmt::format("{} is not set; give all of it at once, as JSON", path_));
        if (skipBareField()) return;
        if (!node_->is_array()) throw InputError(fmt::format("{} is a single value", path_));
        enterItem();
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
            if (!member.value().is_object() || member.key() == "keys") continue;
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

    /// A track's name has dots of its own, and the track need not exist yet.
    void enterTrack() {
        std::vector<std::string> names;
        forEachTrackTarget(*layer_,
                           [&](const std::string& name, const ParamInfo&) { names.push_back(name); });
        for (const std::string& name : names) {
            if (!take(name)) continue;
            Json& track = (*node_)[name];
            if (track.is_null()) track = Json::array();
            return enter(track, name);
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

}  // namespace

Json parseOverrideValue(const std::string& text) {
    const bool structured = text.starts_with('[') || text.starts_with('{') || text.starts_with('"');
    return structured && Json::accept(text) ? parseJson(text) : Json(text);
}

std::string applyOverride(Json& preset, const Scene& scene, const Override& change) try {
    const PathWalk walk(preset, scene, change.path);
    walk.node() = parseOverrideValue(change.value);
    return walk.path();
} catch (const InputError& error) {
    throw InputError(fmt::format("cannot set {}: {}", change.path, error.what()));
}

}  // namespace arclight
