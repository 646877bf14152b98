#include "app/editor/dialogs/export_dialog.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/document/file_names.hpp"
#include "app/editor/inspector/panels.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "app/export/ready_outputs.hpp"

namespace arclight::editor {
namespace {

constexpr float kExportLabelWidth = 6.6f;

void exportLabel(const char* text) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(text);
    ImGui::SameLine(em(kExportLabelWidth + 0.2f));
}

}  // namespace

Product ExportDialog::product() const {
    const std::optional<std::size_t> output = list_.output();
    return output ? productOf(document_.scene.outputs[*output]) : single_;
}

void ExportDialog::setProduct(Product product) {
    if (const auto output = list_.output())
        return changeProduct(document_.scene, *output, product, document_.name());
    single_ = product;
    document_.scene.exporting.sheet = product == Product::Sheet;
}

void ExportDialog::editChosen(const std::function<void(Scene&)>& edit) {
    Scene& scene = document_.scene;
    const std::optional<std::size_t> output = list_.output();
    if (!output) return edit(scene);
    ExportSettings& own = scene.outputs[*output].settings;
    Scene shell{.settings = scene.settings, .exporting = own};
    edit(shell);
    scene.settings = shell.settings;
    // An output is written as it stands, so it must hold nothing that its form hides.
    if (shell.exporting != own)
        own = forProduct(shell, productOf({scene.outputs[*output].file, shell.exporting})).exporting;
}

void ExportDialog::drawReadySettings() {
    constexpr auto kTargets = std::to_array<std::array<const char*, 2>>(
        {{"Unity", "An even grid with alpha, for Texture Sheet Animation"},
         {"Godot", "A live effect for the add-on, or a trimmed sheet with its scene"},
         {"Web", "A small, trimmed sheet with alpha, for PixiJS and Phaser"},
         {"Video", "An MP4 at 60 fps"}});
    const Scene& scene = document_.scene;
    const std::optional<std::size_t> output = list_.output();
    const ExportSettings& settings = output ? scene.outputs[*output].settings : scene.exporting;
    const auto readyFor = [&](Target target) {
        Scene ready{.settings = scene.settings, .exporting = settings};
        const Product made = applyReadySettings(ready, target);
        return std::pair(made, ready.exporting);
    };
    const auto use = [&](Target target) {
        const auto [made, ready] = readyFor(target);
        setProduct(made);
        editChosen([&ready = ready](Scene& edited) { edited.exporting = ready; });
    };
    exportLabel("Ready for");
    for (std::size_t i = 0; i < kTargets.size(); ++i) {
        const auto target = static_cast<Target>(i);
        if (i > 0) ImGui::SameLine(0, em(0.15f));
        const bool set = product() == Product::LiveEffect
                             ? target == Target::Godot
                             : readyFor(target) == std::pair(product(), settings);
        if (litButton(kTargets[i][0], set, kTargets[i][1])) use(target);
    }
    const bool live = product() == Product::LiveEffect;
    if (!live && (product() != Product::Sheet || settings.godot != GodotVersion::Four)) return;
    exportLabel("Play it as");
    if (litButton("Live effect", live, "For the add-on's nodes, which can aim it and set its inputs"))
        setProduct(Product::LiveEffect);
    ImGui::SameLine(0, em(0.15f));
    if (litButton("Sprites", !live, "A sheet for an AnimatedSprite2D, which needs no add-on"))
        use(Target::Godot);
}

void ExportDialog::drawSettings() {
    Scene& scene = document_.scene;
    if (const auto output = list_.output()) {
        exportLabel("File");
        ImGui::SetNextItemWidth(-em(1.3f));
        if (ImGui::InputText("##file", &scene.outputs[*output].file))
            std::ranges::replace(scene.outputs[*output].file, '\\', '/');
        nameWidget("Output's file");
        hint("Its name in the delivery's folder. {skin} stands for each skin's name");
    }
    drawReadySettings();
    exportLabel("Format");
    ImGui::SetNextItemWidth(-em(1.3f));
    if (Product chosen = product(); choose(
            "Format", chosen,
            {"Sprite sheet", "PNG still", "PNG sequence", "EXR still", "EXR sequence", "GIF", "MP4 (H.264)",
             "WebM (VP9)", "MOV (ProRes 4444)", "Live effect (Godot)", "Web page", "Packed preset"}))
        setProduct(chosen);

    ImGui::BeginChild("rows");
    Form form;
    form.labelWidth = kExportLabelWidth;
    form.hides = [](const ParamInfo& row) { return row.role != Role::Duration; };
    form.edit(sceneTable(), scene.settings);
    form.browse = [this](const std::string&, FileType type) {
        files_.browse(type, [this](const std::filesystem::path& file) {
            editChosen(
                [&](Scene& edited) { edited.exporting.paletteImage = nameInScene(document_.scene, file); });
        });
    };
    editChosen([&, shown = product()](Scene& edited) {
        editExportSettings(edited, form,
                           [&](const ParamInfo& row) { return matters(row, shown, edited.exporting); });
    });
    ImGui::EndChild();
}

bool ExportDialog::drawView() {
    Scene& scene = document_.scene;
    const std::optional<std::size_t> output = list_.output();
    bool busy = runner_.running();
    if (!busy && !files_.dialog.isOpen()) {
        busy = view_.update({scene, product(), list_.showsSkins(),
                             output ? std::optional(scene.outputs[*output]) : std::nullopt},
                            renderer_);
    }
    // An output with no pivot of its own shares the preset's.
    std::optional<glm::vec2>& pivot = output && scene.outputs[*output].settings.pivot
                                          ? scene.outputs[*output].settings.pivot
                                          : scene.exporting.pivot;
    return view_.draw(pivot, [this](const Cure& cure) { editChosen(cure.apply); }) || busy;
}

void ExportDialog::again() {
    if (!runner_.again()) open = true;
}

void ExportDialog::deliver() {
    document_.scene.outputs.empty() ? void(open = true) : runner_.deliver();
}

void ExportDialog::drawActions() {
    if (runner_.running()) return runner_.drawProgress();
    if (!document_.scene.outputs.empty()) {
        if (toolButton(icon::kExport, "Deliver all…", list_.output().has_value(),
                       "Writes every output, in every skin, to one folder (F6)"))
            runner_.deliverTo();
        ImGui::SameLine();
    }
    if (!list_.output()) {
        if (toolButton(icon::kExport, "Export to file…", true, "These settings are saved with the preset"))
            runner_.exportAs(single_);
        ImGui::SameLine();
    }
    if (button("Close")) open = false;
    if (isPictures(product())) {
        ImGui::SameLine();
        if (button("Start at the playhead", "Sets Start time to the moment that the viewport shows"))
            editChosen([&](Scene& edited) { edited.exporting.time = secondsAt(preview_.tick()); });
    }
    runner_.drawOutcome();
}

bool ExportDialog::draw() {
    runner_.work();
    if (!beginDialog("Export", open, {88, 41})) {
        view_.forget();
        return runner_.running();
    }
    // The preview needs the time more, and hides the viewport.
    if (ImGui::IsWindowAppearing()) preview_.playing = false;
    Scene& scene = document_.scene;
    const Scene before{.settings = scene.settings, .skins = scene.skins, .outputs = scene.outputs};
    const float actions = -ImGui::GetFrameHeightWithSpacing() - em(0.3f);
    ImGui::BeginDisabled(runner_.running());
    ImGui::BeginChild("delivery", {em(17), actions});
    list_.draw(single_);
    ImGui::EndChild();
    ImGui::SameLine(0, em(0.8f));
    ImGui::BeginChild("settings", {em(22), actions});
    drawSettings();
    ImGui::EndChild();
    ImGui::SameLine(0, em(0.8f));
    ImGui::EndDisabled();
    ImGui::BeginChild("output", {0, actions});
    const bool busy = drawView();
    ImGui::EndChild();
    followNames(before, scene, document_.name());
    ImGui::Separator();
    drawActions();
    ImGui::End();
    return busy;
}

}  // namespace arclight::editor
