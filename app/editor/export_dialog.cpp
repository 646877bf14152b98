#include "app/editor/export_dialog.hpp"

#include <fmt/core.h>

#include "app/editor/panels.hpp"
#include "app/editor/param_widgets.hpp"
#include "app/editor/widgets.hpp"
#include "effects/kit/files.hpp"

namespace arclight::editor {

void ExportDialog::drawSettings(Workspace& workspace) {
    Scene& scene = workspace.scene();
    ImGui::SetNextItemWidth(em(16));
    const bool chosen = choose("Format", product_,
                               {"Sprite sheet", "PNG still", "PNG sequence", "EXR still", "EXR sequence",
                                "GIF", "MP4 (H.264)", "WebM (VP9)", "MOV (ProRes 4444)"});
    if (chosen) scene.exporting.sheet = product_ == Product::Sheet;
    const glm::ivec2 size = exportSize(scene);
    ImGui::SameLine();
    if (button("From the playhead", "Sets Time to the moment that the viewport shows"))
        scene.exporting.time = secondsAt(workspace.preview.tick());
    ImGui::SameLine();
    ImGui::TextDisabled(
        "%d×%d, %s%lld frames", size.x, size.y, scene.exporting.playOnce ? "about " : "",
        static_cast<long long>(FrameClock(scene, scene.exporting.fps,
                                          product_ != Product::PngStill && product_ != Product::ExrStill)
                                   .count()));

    const ImVec2 column((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2, em(23.6f));
    const auto onRight = [](const ParamInfo& param) {
        return param.group == kSheetGroup || param.group == kPixelArtGroup;
    };
    ImGui::BeginChild("left", column);
    editSettings(sceneTable(), scene.settings,
                 {.hides = [](const ParamInfo& param) { return param.key != "duration"; }});
    editExportSettings(workspace, std::not_fn(onRight));
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("right", column);
    editExportSettings(workspace, [&](const ParamInfo& param) {
        return param.group == kPixelArtGroup ||
               (onRight(param) && param.key != "sheet" && product_ == Product::Sheet);
    });
    ImGui::EndChild();
}

void ExportDialog::chooseFile(Workspace& workspace) {
    constexpr std::array kEndings{"-sheet.png", ".png", "_%04d.png", ".exr", "_%04d.exr",
                                  ".gif",       ".mp4", ".webm",     ".mov"};
    const std::string name = workspace.document.name() + kEndings.at(static_cast<std::size_t>(product_));
    const bool sequence = product_ == Product::PngSequence || product_ == Product::ExrSequence;
    const auto numbered = [sequence](std::filesystem::path file) {
        if (sequence && !Destination(file).isSequence())
            file.replace_filename(toPath(toText(file.stem()) + "_%04d" + toText(file.extension())));
        return file;
    };
    const auto firstFile = [&workspace, numbered](const std::filesystem::path& typed) {
        const std::vector<ExportSettings::Seed>& seeds = workspace.scene().exporting.seeds;
        const Destination destination(numbered(typed));
        return (seeds.size() > 1 ? destination.forSeed(seeds.front().seed) : destination).file();
    };
    const auto start = [this, &workspace, numbered](const std::filesystem::path& typed) {
        const std::filesystem::path file = numbered(typed);
        Scene scene = workspace.scene();
        scene.exporting.sheet = product_ == Product::Sheet;
        if (!scene.exporting.sheet) scene.exporting.godot = GodotVersion::None;
        job_ = std::make_unique<ExportJob>(scene, file, workspace.document.path());
        lastOutput_ = file;
        workspace.preview.playing = false;
    };
    workspace.files.open(
        {.title = "Export to",
         .folder = lastOutput_.empty() ? workspace.scene().folder : lastOutput_.parent_path(),
         .name = name,
         .extensions = {toText(toPath(name).extension())},
         .saving = true,
         .firstFile = firstFile,
         .accept = start});
}

void ExportDialog::work() try {
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    bool unfinished = true;
    while (unfinished && std::chrono::steady_clock::now() < until) unfinished = job_->step();
    notices_ = job_->notices();
    if (unfinished) return;
    outcome_ = fmt::format("Wrote {} file{}: {}", job_->fileCount(), job_->fileCount() == 1 ? "" : "s",
                           toText(lastOutput_));
    failed_ = false;
    job_.reset();
} catch (const std::exception& error) {
    outcome_ = error.what();
    failed_ = true;
    job_.reset();
}

void ExportDialog::drawActions(Workspace& workspace) {
    if (job_) {
        ImGui::ProgressBar(job_->progress(), {-em(5), 0});
        ImGui::SameLine();
        if (button("Stop") || !open) {
            job_.reset();
            outcome_ = "Cancelled. No file was changed.";
            failed_ = true;
        }
        return;
    }
    if (litButton("Export to file…", true, "These settings are saved with the preset")) chooseFile(workspace);
    ImGui::SameLine();
    if (button("Close")) open = false;
    if (outcome_.empty()) return;
    wrapped(outcome_, failed_ ? kDangerColor : kAccent);
    nameWidget(failed_ ? "Export failed" : "Exported");
    for (const std::string& notice : notices_) wrapped(notice, kKeyColor);
}

bool ExportDialog::draw(Workspace& workspace) {
    open |= job_ != nullptr;
    if (!beginDialog("Export", open, {46, 0})) return false;
    ImGui::BeginDisabled(job_ != nullptr);
    drawSettings(workspace);
    ImGui::EndDisabled();
    ImGui::Separator();
    drawActions(workspace);
    ImGui::End();
    if (job_) work();
    return job_ != nullptr;
}

}  // namespace arclight::editor
