#include "app/export/sinks/live_effect.hpp"

#include <fmt/format.h>

#include "app/export/products.hpp"
#include "app/platform/system.hpp"
#include "app/saving/preset_file.hpp"
#include "app/saving/sources.hpp"
#include "effects/kit/assets/files.hpp"
#include "effects/kit/json/names.hpp"

namespace arclight {
namespace {

/// Whether the file is in a Godot project that does not have the add-on.
bool lacksAddOn(const std::filesystem::path& file) {
    std::error_code unreadable;
    for (std::filesystem::path folder = absolutePath(file); folder.has_relative_path();) {
        folder = folder.parent_path();
        if (std::filesystem::exists(folder / "project.godot", unreadable))
            return !std::filesystem::exists(folder / "addons/arclight", unreadable);
    }
    return false;
}

}  // namespace

bool namesLiveEffect(const std::filesystem::path& file) {
    return foldName(toText(file.extension())) == endingOf(Product::LiveEffect);
}

std::vector<std::string> meshLosses(const CostSurvey& survey) {
    const Scene& scene = survey.scene();
    std::vector<std::string> losses;
    if (std::ranges::any_of(scene.filters, &Filter::enabled)) losses.emplace_back("the scene: its filters");
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        if (const std::string lost = survey.costOf(i).gapsSummary(); !lost.empty())
            losses.push_back(fmt::format("{}: {}", scene.layers[i].id, lost));
    }
    return losses;
}

LiveEffect writeLiveEffect(const Scene& scene, const std::filesystem::path& file,
                           const std::filesystem::path& source) {
    Sources(scene, source).protect(file);
    requirePresetName(file);
    PackedScene packed = packForCore(scene);
    const Player player(packed.scene);
    CostSurvey survey(player);
    while (survey.step()) continue;
    savePreset(packed.scene, file, OldKeys::Pruned);

    LiveEffect effect{std::move(packed.taken)};
    for (const std::string& loss : meshLosses(survey))
        effect.notices.push_back("Godot draws it as a mesh, which leaves out of " + loss);
    if (lacksAddOn(file))
        effect.notices.emplace_back("this Godot project needs the add-on: copy addons/arclight into it");
    return effect;
}

}  // namespace arclight
