#include "app/cli/typed_options.hpp"

#include <fmt/format.h>

#include "app/export/option_rules.hpp"
#include "effects/kit/json/names.hpp"
#include "effects/scene/path.hpp"
#include "effects/scene/skins.hpp"
#include "gfx/base/error.hpp"

namespace arclight::cli {
namespace {

[[noreturn]] void refuseFlag(std::string key, std::string_view reason) {
    std::ranges::replace(key, '_', '-');
    throw InputError(fmt::format("--{} cannot be used here: {}", key, reason));
}

/// Any export does as --no-sheet or --alpha opaque says, but a still does not run at --fps 30.
bool asksForNothing(const ParamInfo& row, const Value& value, const Value& plain, Product product) {
    if (row.key == "repeat") return product == Product::Gif && !std::get<bool>(value);
    return value == plain && row.key != "fps" && row.key != "padding" && row.key != "page_size";
}

std::string spellingOf(const Scene& scene, const std::string& path) try {
    return parsePath(scene, path).text;
} catch (const InputError&) {
    return path;  // Using the skin will say what is wrong with it.
}

}  // namespace

TypedOptions::TypedOptions(std::span<const Override> overrides) : typed_(overrides.begin(), overrides.end()) {
    for (const Override& change : overrides) paths_.push_back(foldName(change.path));
}

bool TypedOptions::has(std::string_view path) const {
    const std::string folded = foldName(path);
    return std::ranges::any_of(paths_, [&](const std::string& typed) { return isWithin(typed, folded); });
}

void TypedOptions::addImplied(Scene& scene) const {
    ExportSettings& settings = scene.exporting;
    // Typing otherwise wins.
    const auto imply = [this]<class T>(std::string_view path, T& setting,
                                       const std::type_identity_t<T>& value) {
        if (!has(path)) setting = value;
    };
    if (has("seed")) imply("export.seeds", settings.seeds, {});
    if (has("export.time") && settings.time == 0) imply("poster", scene.settings.poster, 0);
    if (has("export.loop")) imply("export.repeat", settings.repeat, settings.loop);
    if (has("export.loop") && settings.loop) imply("export.play_once", settings.playOnce, false);
    if (has("export.play_once") && settings.playOnce) imply("export.loop", settings.loop, false);
    if (has("export.sheet") && !settings.sheet) imply("export.godot", settings.godot, GodotVersion::None);
    if (has("export.columns") && settings.columns > 0) {
        imply("export.sheet", settings.sheet, true);
        imply("export.trim", settings.trim, false);
        imply("export.power_of_two", settings.powerOfTwo, false);
    }
}

Scene TypedOptions::forProduct(Scene scene, Product product) const {
    ExportSettings& settings = scene.exporting;
    const Record asked = exportTable().pack(settings);
    const Record plain = exportTable().pack({});
    for (std::size_t i = 0; i < asked.values.size(); ++i) {
        const ParamInfo& row = exportTable().schema()[i];
        const std::string_view reason = whyUnused(row, product, settings);
        if (reason.empty() || !has(childPath("export", row.key))) continue;
        if (!asksForNothing(row, asked.values[i], plain.values[i], product)) refuseFlag(row.key, reason);
    }
    if (has("seed") && !settings.seeds.empty()) refuseFlag("seed", "--seeds takes its place");
    if (has("poster") && product != Product::WebPage &&
        (!isStill(product) || has("export.time") || settings.time > 0))
        refuseFlag("poster", "it is the moment of a still that has no time of its own; use --time");
    // What --no-loop implies for a GIF is worth no notice elsewhere.
    if (has("export.loop") && product != Product::Gif) settings.repeat = true;
    return scene;
}

void TypedOptions::refuseExportValues() const {
    for (const ParamInfo& row : exportTable().schema()) {
        if (row.key != "pivot" && has(childPath("export", row.key)))
            refuseFlag(row.key, "with --all, each of the preset's outputs has its own settings");
    }
}

void TypedOptions::overrideSkins(Scene& scene) const {
    const auto spelled = [&](const Override& change) { return spellingOf(scene, change.path); };
    for (Skin& skin : scene.skins) {
        for (const Override& typed : typed_) {
            const auto hides = [&](const Override& change) {
                return overlap(spelled(change), spelled(typed));
            };
            if (std::ranges::none_of(skin.changes, hides)) continue;
            std::erase_if(skin.changes, [&](const Override& change) { return change.path == typed.path; });
            skin.changes.push_back({typed.path, jsonOfOverride(typed.value)});
        }
    }
}

PlayMode TypedOptions::pageMode(const ExportSettings& settings) const {
    return has("export.loop") && !settings.loop ? PlayMode::Endless : PlayMode::Loop;
}

}  // namespace arclight::cli
