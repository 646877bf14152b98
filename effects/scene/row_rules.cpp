#include "effects/scene/row_rules.hpp"

namespace arclight {

bool applies(const ParamInfo& row, const Schema& schema, const Record& record, const Layer* layer,
             const std::string& prefix) {
    if (layer != nullptr && prefix.empty() && &schema == &layerTable().schema()) {
        const EffectInfo& effect = layer->effect->info;
        if (row.group == kCastLightGroup && !effect.hasEvents()) return false;
        if (row.group == kStrikeSettingsGroup && !effect.isLightning()) return false;
        if (row.group == kGroupSettingsGroup && !effect.isGroup()) return false;
        // A setting that does nothing stays in view, so that it can be put back.
        if (row.group == kSpaceGroup && !layer->leavesBehind() && layer->settings.space == Space::Canvas)
            return false;
    }
    return std::ranges::all_of(row.when, [&](const Condition& condition) {
        std::optional<bool> holds = holdsIn(condition, schema, record);
        if (layer == nullptr) return holds.value_or(true);
        if (layer->animates(holds ? childPath(prefix, condition.key) : condition.key)) return true;
        if (!holds) holds = holdsIn(condition, layer->effect->schema, layer->params);
        if (!holds) holds = holdsIn(condition, layerTable().schema(), layerTable().pack(layer->settings));
        return holds.value_or(true);
    });
}

void forEachApplying(const Layer& layer, const Record& params,
                     const std::function<void(const std::string&, const ParamInfo&, const Value&)>& visit) {
    const auto walk = [&](const auto& self, const Schema& schema, const Record& record,
                          const std::string& prefix) -> void {
        for (std::size_t i = 0; i < schema.size(); ++i) {
            if (!applies(schema[i], schema, record, &layer, prefix)) continue;
            const std::string path = childPath(prefix, schema[i].key);
            const auto* items = std::get_if<List>(&record.values[i]);
            if (items == nullptr) visit(path, rowIn(schema, record, i), record.values[i]);
            for (std::size_t item = 0; items != nullptr && item < items->size(); ++item)
                self(self, schema[i].item, (*items)[item], childPath(path, std::to_string(item)));
        }
    };
    walk(walk, layer.effect->schema, params, "");
}

}  // namespace arclight
