#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/preset/write_value.hpp"

namespace arclight::cli {
namespace {

bool hasLimits(Kind kind) {
    return isNumber(kind) || kind == Kind::List;
}

OrderedJson rangeToJson(Range range) {
    return {numberToJson(range.min), numberToJson(range.max)};
}

OrderedJson conditionToJson(const Condition& condition) {
    OrderedJson values = OrderedJson::array();
    for (const Value& value : condition.values) {
        std::visit(
            [&]<class T>(const T& held) {
                if constexpr (std::is_same_v<T, double>) {
                    values.push_back(numberToJson(held));
                } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, std::string>) {
                    values.push_back(held);
                }
            },
            value);
    }
    return {{"key", condition.key}, {condition.negated ? "not" : "is", std::move(values)}};
}

OrderedJson schemaToJson(const Schema& schema) {
    OrderedJson rows = OrderedJson::array();
    for (const ParamInfo& param : schema) {
        OrderedJson row{{"key", param.key},
                        {"kind", kindName(param.kind)},
                        {"label", param.label},
                        {"help", param.help},
                        {"unit", param.unit},
                        {"default", valueToJson(param, param.defaultValue)},
                        {"keyframes", param.animatable}};
        if (hasLimits(param.kind) || param.animatable) {
            row["limits"] = rangeToJson(param.limits);
            row["slider"] = rangeToJson(param.slider);
        }
        for (const Condition& condition : param.when) row["when"].push_back(conditionToJson(condition));
        if (param.kind == Kind::Choice) row["choices"] = param.choices;
        if (param.kind == Kind::List) row["item"] = schemaToJson(param.item);
        rows.push_back(std::move(row));
    }
    return rows;
}

std::string effectsAsJson() {
    OrderedJson effects = OrderedJson::array();
    for (const Effect& effect : registeredEffects()) {
        effects.push_back({{"name", effect.info.name},
                           {"summary", effect.info.summary},
                           {"params", schemaToJson(effect.schema)}});
    }
    return prettyJson({{"effects", std::move(effects)}});
}

std::string allowedValues(const ParamInfo& param) {
    if (param.kind == Kind::Choice) return fmt::format("{}", fmt::join(param.choices, ", "));
    if (param.kind == Kind::List) return fmt::format("up to {} items", param.limits.max);
    const std::string values = hasLimits(param.kind)
                                   ? fmt::format("{} to {}", param.limits.min, param.limits.max)
                                   : std::string(kindName(param.kind));
    return param.unit.empty() ? values : fmt::format("{} {}", values, param.unit);
}

std::string describeParams(const Schema& schema, ListingFormat format, const std::string& prefix = "") {
    std::string rows;
    for (const ParamInfo& param : schema) {
        const std::string key = childPath(prefix, param.key);
        const auto* items = std::get_if<List>(&param.defaultValue);
        const std::string initial = items != nullptr ? fmt::format("{} items", items->size())
                                                     : valueToJson(param, param.defaultValue).dump();
        rows +=
            format == ListingFormat::Markdown
                ? fmt::format("| `{}` | `{}` | {} | {} |\n", key, initial, allowedValues(param), param.help)
                : fmt::format("  {:<22} {:<14} {} ({})\n", key, initial, param.help, allowedValues(param));
        rows += describeParams(param.item, format, childPath(key, "N"));
    }
    return rows;
}

}  // namespace

std::string describeEffects(ListingFormat format) {
    if (format == ListingFormat::Json) return effectsAsJson();
    std::string text;
    for (const Effect& effect : registeredEffects()) {
        if (format == ListingFormat::Markdown && effect.schema.empty()) continue;
        text +=
            format == ListingFormat::Markdown
                ? fmt::format(
                      "### Parameters of `{}`\n\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n",
                      effect.info.name)
                : fmt::format("{}: {}\n", effect.info.name, effect.info.summary);
        text += describeParams(effect.schema, format) + '\n';
    }
    return text;
}

}  // namespace arclight::cli
