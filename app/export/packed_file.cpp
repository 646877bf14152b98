#include "app/export/packed_file.hpp"

#include <fmt/format.h>

#include "app/export/export_task.hpp"
#include "app/export/products.hpp"
#include "app/platform/system.hpp"
#include "app/saving/preset_file.hpp"
#include "gfx/base/files.hpp"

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

/// It has nothing to draw, so all its work is done when it is made.
class PackTask final : public ExportTask {
public:
    explicit PackTask(const ExportOrder& order) : file_(order.file) {
        PackedText made = packedTextFor(order.scene, file_);
        text_ = std::move(made.text);
        packed = std::move(made.taken);
        notices = std::move(made.notices);
    }

    void begin(Staging& staging) override { staging.add(file_).write(text_); }
    bool draw(Renderer& /*renderer*/) override { return false; }
    [[nodiscard]] float progress() const override { return 1; }

private:
    std::filesystem::path file_;
    std::string text_;
};

}  // namespace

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

PackedText packedTextFor(const Scene& scene, const std::filesystem::path& file, bool forCore) {
    requirePresetName(file);
    const bool live = productOf(file, {}) == Product::LiveEffect;
    PackedScene packed = forCore || live ? packForCore(scene) : packPreset(scene);
    PackedText result{checkedSource(packed.scene, file, OldKeys::Pruned)->text, std::move(packed.taken)};
    if (!live) return result;

    const Player player(packed.scene);
    CostSurvey survey(player);
    while (survey.step()) continue;
    for (const std::string& loss : meshLosses(survey))
        result.notices.emplace_back("Godot draws it as a mesh, which leaves out of " + loss);
    if (lacksAddOn(file))
        result.notices.emplace_back("this Godot project needs the add-on: copy addons/arclight into it");
    return result;
}

std::unique_ptr<ExportTask> makePackTask(const ExportOrder& order) {
    return std::make_unique<PackTask>(order);
}

}  // namespace arclight
