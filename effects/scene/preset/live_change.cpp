#include "effects/scene/preset/live_change.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "effects/scene/preset/names.hpp"
#include "effects/scene/preset/overrides.hpp"
#include "effects/scene/preset/read_value.hpp"

namespace arclight {
namespace {

/// Takes the first step off a path.
std::string_view takeStep(std::string_view& path) {
    const std::string_view step = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    return step;
}

std::optional<std::size_t> indexIn(std::size_t count, std::string_view step) {
    const std::optional<double> number = parseNumber(step);
    if (!number || *number < 0 || *number >= static_cast<double>(count)) return std::nullopt;
    const auto index = static_cast<std::size_t>(*number);
    return std::to_string(index) == step ? std::optional(index) : std::nullopt;
}

/// Takes "layers" and an index or id off a path.
std::optional<std::size_t> takeLayer(const Scene& scene, std::string_view& path) {
    if (foldName(takeStep(path)) != "layers") return std::nullopt;
    const std::string_view name = takeStep(path);
    if (const auto index = indexIn(scene.layers.size(), name)) return index;
    const auto byId = std::ranges::find(scene.layers, name, &Layer::id);
    if (byId == scene.layers.end()) return std::nullopt;
    return static_cast<std::size_t>(byId - scene.layers.begin());
}

struct FoundParam {
    const ParamInfo* info = nullptr;
    std::vector<std::size_t> address;
    bool prepared = false;  ///< Itself, or the list that holds it.

    [[nodiscard]] std::optional<ParamAddress> inParams() const {
        if (address.empty()) return std::nullopt;
        return address.size() == 1 ? ParamAddress{address[0]}
                                   : ParamAddress{address[0], address[1], address[2]};
    }
};

FoundParam findParam(const Schema& schema, const Record& record, std::string_view path,
                     FoundParam found = {}) {
    const std::string key = foldName(takeStep(path));
    const auto param =
        std::ranges::find(schema, key, [](const ParamInfo& each) { return foldName(each.key); });
    if (param == schema.end()) return {};
    found.info = &*param;
    found.address.push_back(static_cast<std::size_t>(param - schema.begin()));
    found.prepared |= param->prepared;
    if (path.empty()) return found;

    const auto* items = std::get_if<List>(&record.values[found.address.back()]);
    const auto item = items != nullptr ? indexIn(items->size(), takeStep(path)) : std::nullopt;
    if (!item) return {};
    found.address.push_back(*item);
    // A list of one field is written bare, so its path may end at the item.
    if (path.empty() && param->item.size() == 1) path = param->item.front().key;
    return findParam(param->item, (*items)[*item], path, std::move(found));
}

FoundParam findParam(const Layer& layer, std::string_view path) {
    if (foldName(path) == kOpacityTrack)
        return {&*std::ranges::find(layerTable().schema(), kOpacityTrack, &ParamInfo::key)};
    if (foldName(takeStep(path)) != "params") return {};
    return findParam(layer.effect->schema, layer.params, path);
}

}  // namespace

std::optional<LiveChange> asLiveChange(const Scene& scene, const Override& change) {
    std::string_view path = change.path;
    const auto layer = takeLayer(scene, path);
    if (!layer) return std::nullopt;
    const FoundParam param = findParam(scene.layers[*layer], path);
    if (param.info == nullptr || !param.info->animatable || param.prepared) return std::nullopt;
    return LiveChange{*layer, param.inParams(),
                      ValueReader().read({parseOverrideValue(change.value), change.path}, *param.info)};
}

std::optional<ParamAddress> addressOf(const Layer& layer, std::string_view path) {
    return findParam(layer.effect->schema, layer.params, path).inParams();
}

const ParamInfo* paramAt(const Scene& scene, std::string_view path) {
    const auto layer = takeLayer(scene, path);
    return layer ? findParam(scene.layers[*layer], path).info : nullptr;
}

bool editReaches(const Scene& scene, std::string_view path, std::size_t layer, std::string_view key) {
    if (foldName(path) == "layers") return true;
    if (takeLayer(scene, path) != layer) return false;
    const std::string step = foldName(takeStep(path));
    if (step.empty() || step == "id") return true;  // A new id makes it another layer.
    return step == "params" && key != kOpacityTrack &&
           (path.empty() || foldName(takeStep(path)) == foldName(key));
}

}  // namespace arclight
