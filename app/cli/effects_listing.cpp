#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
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
        if (hasLimits(param.kind) || isCurve(param.kind) || param.animatable) {
            row["limits"] = rangeToJson(param.limits);
            row["slider"] = rangeToJson(param.slider);
        }
        for (const Condition& condition : param.when) row["when"].push_back(conditionToJson(condition));
        if (!param.variants.empty()) row["variants"] = schemaToJson(param.variants);
        if (param.main) row["main"] = true;
        if (param.optional) row["optional"] = true;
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

std::string describeDefault(const ParamInfo& param) {
    if (const auto* items = std::get_if<List>(&param.defaultValue))
        return fmt::format("{} items", items->size());
    OrderedJson json = valueToJson(param, param.defaultValue);
    // The defaults' keys are evenly spaced, so their values say all.
    for (std::size_t i = 0; isCurve(param.kind) && i < json.size(); ++i)
        json[i] = OrderedJson(json[i]["value"]);
    return json.dump();
}

std::string describeRow(const ParamInfo& row, ListingFormat format, const std::string& key,
                        const std::string& lead) {
    const std::string initial = describeDefault(row);
    return format == ListingFormat::Markdown
               ? fmt::format("| `{}` | `{}` | {} | {}{} |\n", key, initial, allowedValues(row), lead,
                             row.help)
               : fmt::format("  {:<22} {:<14} {}{} ({})\n", key, initial, lead, row.help, allowedValues(row));
}

std::string describeParams(const Schema& schema, ListingFormat format, const std::string& prefix = "") {
    std::string rows;
    for (const ParamInfo& param : schema) {
        const std::string key = childPath(prefix, param.key);
        rows += describeRow(param, format, key, "");
        for (const ParamInfo& variant : param.variants) {
            const Condition& condition = variant.when.back();
            rows += describeRow(
                variant, format, key,
                fmt::format("If {} is {}: ", condition.key, std::get<std::string>(condition.values.front())));
        }
        rows += describeParams(param.item, format, childPath(key, "N"));
    }
    return rows;
}

bool sameMeaning(const ParamInfo& a, const ParamInfo& b) {
    return a.key == b.key && a.help == b.help && allowedValues(a) == allowedValues(b);
}

/// The rows that the first lightning effect has in common with most others.
Schema sharedRows() {
    constexpr std::ptrdiff_t kFewestSharing = 3;
    const Registry effects = registeredEffects();
    Schema shared =
        std::ranges::find_if(effects, [](const Effect& effect) { return effect.info.isLightning(); })->schema;
    std::erase_if(shared, [&](const ParamInfo& row) {
        return std::ranges::count_if(effects, [&](const Effect& effect) {
                   return std::ranges::any_of(effect.schema,
                                              [&](const ParamInfo& own) { return sameMeaning(row, own); });
               }) < kFewestSharing;
    });
    return shared;
}

std::string markdownTable(std::string_view name, const Schema& rows) {
    const char* heading = "| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
    return fmt::format("### Parameters of {}\n\n{}{}{}", name, rows.empty() ? "" : heading,
                       describeParams(rows, ListingFormat::Markdown), rows.empty() ? "" : "\n");
}

/// Says which of the shared rows an effect has, and takes them out of its own.
std::string takeShared(Schema& rows, const Schema& shared) {
    std::vector<std::string> lacking;
    std::vector<std::string> defaults;
    for (const ParamInfo& row : shared) {
        const auto own =
            std::ranges::find_if(rows, [&](const ParamInfo& each) { return sameMeaning(row, each); });
        if (own == rows.end()) {
            if (std::ranges::count(rows, row.key, &ParamInfo::key) == 0)
                lacking.push_back('`' + row.key + '`');
            continue;
        }
        if (own->defaultValue != row.defaultValue)
            defaults.push_back(fmt::format("`{}` `{}`", row.key, describeDefault(*own)));
        for (std::size_t i = 0; i < row.variants.size(); ++i) {
            const ParamInfo& variant = own->variants[i];
            if (variant.defaultValue == row.variants[i].defaultValue) continue;
            defaults.push_back(fmt::format("`{}` `{}` if {}", row.key, describeDefault(variant),
                                           std::get<std::string>(variant.when.back().values.front())));
        }
        rows.erase(own);
    }
    std::string text = "It has the [shared parameters](#parameters-of-all-lightning)";
    if (!lacking.empty()) text += fmt::format(", but for {}", fmt::join(lacking, ", "));
    if (!defaults.empty()) text += fmt::format(". Its own defaults: {}", fmt::join(defaults, ", "));
    return text + ".\n\n";
}

std::string effectsAsMarkdown() {
    const Schema shared = sharedRows();
    std::string text = markdownTable("all lightning", shared);
    for (const Effect& effect : registeredEffects()) {
        Schema rows = effect.schema;
        if (rows.empty()) continue;
        const std::string sharing = effect.info.isLightning() ? takeShared(rows, shared) : "";
        text += markdownTable('`' + effect.info.name + '`', rows) + sharing;
    }
    return text;
}

}  // namespace

std::string describeEffects(ListingFormat format) {
    if (format == ListingFormat::Json) return effectsAsJson();
    if (format == ListingFormat::Markdown) return effectsAsMarkdown();
    std::string text;
    for (const Effect& effect : registeredEffects())
        text += fmt::format("{}: {}\n{}\n", effect.info.name, effect.info.summary,
                            describeParams(effect.schema, format));
    return text;
}

}  // namespace arclight::cli
