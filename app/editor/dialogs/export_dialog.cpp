#include "app/editor/dialogs/export_dialog.hpp"

#include <fmt/format.h>

#include "app/editor/inspector/panels.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "app/export/planned_files.hpp"
#include "app/export/sinks/live_effect.hpp"
#include "effects/kit/assets/files.hpp"

namespace arclight::editor {

void ExportDialog::drawSettings() {
    constexpr auto kTargets = std::to_array<std::array<const char*, 2>>(
        {{"Unity", "An even grid with alpha, for Texture Sheet Animation"},
         {"Godot", "A live effect for the add-on, or a trimmed sheet with its scene"},
         {"Web", "A small, trimmed sheet with alpha, for PixiJS and Phaser"},
         {"Video", "An MP4 at 60 fps"}});
    Scene& scene = document_.scene;
    Form form;
    form.labelWidth = 6.6f;
    const auto label = [&](const char* text) {
        ImGui::AlignTextToFramePadding();
        ImGui::TextUnformatted(text);
        ImGui::SameLine(em(form.labelWidth + 0.2f));
    };
    label("Ready for");
    for (std::size_t i = 0; i < kTargets.size(); ++i) {
        Scene ready{.settings = scene.settings, .exporting = scene.exporting};
        const Product product = applyReadySettings(ready, static_cast<Target>(i));
        if (i > 0) ImGui::SameLine(0, em(0.15f));
        const bool set = product_ == Product::LiveEffect
                             ? static_cast<Target>(i) == Target::Godot
                             : product == product_ && ready.exporting == scene.exporting;
        if (!litButton(kTargets[i][0], set, kTargets[i][1])) continue;
        product_ = product;
        scene.exporting = ready.exporting;
    }
    if (product_ == Product::LiveEffect ||
        (product_ == Product::Sheet && scene.exporting.godot == GodotVersion::Four)) {
        label("Play it as");
        if (litButton("Live effect", product_ == Product::LiveEffect,
                      "For the add-on's nodes, which can aim it and set its inputs"))
            product_ = Product::LiveEffect;
        ImGui::SameLine(0, em(0.15f));
        if (litButton("Sprites", product_ == Product::Sheet,
                      "A sheet for an AnimatedSprite2D, which needs no add-on"))
            product_ = applyReadySettings(scene, Target::Godot);
    }
    label("Format");
    ImGui::SetNextItemWidth(-em(1.3f));
    if (choose("Format", product_,
               {"Sprite sheet", "PNG still", "PNG sequence", "EXR still", "EXR sequence", "GIF",
                "MP4 (H.264)", "WebM (VP9)", "MOV (ProRes 4444)", "Live effect (Godot)"}))
        scene.exporting.sheet = product_ == Product::Sheet;

    ImGui::BeginChild("rows");
    form.hides = [](const ParamInfo& row) { return row.role != Role::Duration; };
    form.edit(sceneTable(), scene.settings);
    editExportSettings(document_.scene, files_, form,
                       [&](const ParamInfo& row) { return matters(row, product_, scene.exporting); });
    ImGui::EndChild();
}

void ExportDialog::start(const Sent& sent) {
    job_.reset();
    if (sent.product == Product::LiveEffect) {
        notices_ =
            writeLiveEffect(forProduct(document_.scene, sent.product), sent.file, document_.path()).notices;
        last_ = sent;
        return finish({sent.file});
    }
    job_ =
        std::make_unique<ExportJob>(forProduct(document_.scene, sent.product), sent.file, document_.path());
    last_ = sent;
    preview_.playing = false;
}

void ExportDialog::again() {
    const auto foreign = [&](const std::filesystem::path& file) { return !last_.written.contains(file); };
    if (sentBefore()) {
        if (std::ranges::none_of(filesReplacedBy(forProduct(document_.scene, last_.product), last_.file),
                                 foreign))
            return start(Sent(last_));
        product_ = last_.product;
        chooseFile(toText(last_.file.filename()));
    }
    open = true;
}

void ExportDialog::chooseFile(const std::string& name) {
    const bool sequence = product_ == Product::PngSequence || product_ == Product::ExrSequence;
    const auto numbered = [sequence](std::filesystem::path file) {
        if (sequence && !Destination(file).isSequence())
            file.replace_filename(toPath(toText(file.stem()) + "_%04d" + toText(file.extension())));
        return file;
    };
    const auto replaces = [this, numbered](const std::filesystem::path& typed) {
        return filesReplacedBy(forProduct(document_.scene, product_), numbered(typed));
    };
    const auto accept = [this, numbered](const std::filesystem::path& typed) {
        start({numbered(typed), product_, files_.documentsOpened, document_.path()});
    };
    files_.dialog.open({.title = "Export to",
                        .folder = last_.file.empty() ? document_.scene.folder : last_.file.parent_path(),
                        .name = name,
                        .extensions = {toText(toPath(name).extension())},
                        .saving = true,
                        .replaces = replaces,
                        .accept = accept});
}

void ExportDialog::finish(const std::vector<std::filesystem::path>& files) {
    last_.written.insert(files.begin(), files.end());
    actions_.message = outcome_ =
        fmt::format("Wrote {}{}. F5 exports again.", toText(last_.file.filename()),
                    files.size() == 1 ? "" : fmt::format(" and {} more beside it", files.size() - 1));
    failed_ = false;
}

void ExportDialog::work() {
    try {
        const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
        bool unfinished = true;
        while (unfinished && std::chrono::steady_clock::now() < until) unfinished = job_->step();
        notices_ = job_->notices();
        actions_.message = fmt::format("Exporting… {:.0f}%", job_->progress() * 100);
        if (unfinished) return;
        std::vector<std::filesystem::path> files;
        for (const StagedFile& file : job_->files()) files.push_back(file.destination);
        finish(files);
    } catch (const std::exception& error) {
        actions_.message = outcome_ = error.what();
        failed_ = true;
    }
    job_.reset();
}

void ExportDialog::drawActions() {
    if (job_) {
        ImGui::ProgressBar(job_->progress(), {-em(5), 0});
        ImGui::SameLine();
        if (button("Stop")) {
            job_.reset();
            actions_.message = outcome_ = "Cancelled. No file was changed.";
            failed_ = true;
        }
        return;
    }
    if (toolButton(icon::kExport, "Export to file…", true, "These settings are saved with the preset"))
        chooseFile(document_.name() + std::string(endingOf(product_)));
    ImGui::SameLine();
    if (button("Close")) open = false;
    if (product_ != Product::LiveEffect) {
        ImGui::SameLine();
        if (button("Start at the playhead", "Sets Start time to the moment that the viewport shows"))
            document_.scene.exporting.time = secondsAt(preview_.tick());
    }
    if (outcome_.empty()) return;
    std::string whole = outcome_;
    for (const std::string& notice : notices_) whole += "\n" + notice;
    ImGui::SameLine(0, em(1));
    const float room = std::max(ImGui::GetContentRegionAvail().x, 1.0f);
    const std::string shown =
        notices_.empty() ? outcome_ : fmt::format("{} Point here for {} to note.", outcome_, notices_.size());
    drawFitted(shown, toVector(ImGui::GetCursorScreenPos()) + glm::vec2(0, ImGui::GetStyle().FramePadding.y),
               room, failed_ ? kDangerColor : kAccent);
    ImGui::Dummy({room, ImGui::GetFrameHeight()});
    nameWidget(failed_ ? "Export failed" : "Exported");
    hint(whole);
}

bool ExportDialog::draw() {
    if (job_) work();
    if (!sentBefore()) outcome_.clear();
    if (!beginDialog("Export", open, {74, 41})) {
        view_.forget();
        return job_ != nullptr;
    }
    // The preview needs the time more, and hides the viewport.
    if (ImGui::IsWindowAppearing()) preview_.playing = false;
    const float actions = -ImGui::GetFrameHeightWithSpacing() - em(0.3f);
    ImGui::BeginDisabled(job_ != nullptr);
    ImGui::BeginChild("settings", {em(22), actions});
    drawSettings();
    ImGui::EndChild();
    ImGui::EndDisabled();
    ImGui::SameLine(0, em(1));
    bool busy = job_ || (!files_.dialog.isOpen() && view_.update(document_.scene, renderer_, product_));
    ImGui::BeginChild("output", {0, actions});
    busy |= view_.draw(document_.scene);
    ImGui::EndChild();
    ImGui::Separator();
    drawActions();
    ImGui::End();
    return busy;
}

}  // namespace arclight::editor
