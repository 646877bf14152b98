#include "app/editor/viewport/viewport_panel.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include "app/editor/viewport/pass_times.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "app/export/plan.hpp"
#include "app/host/desktop_host.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {
namespace {

/// Zoomed in further than this many pixels a side, the picture is enlarged and not rendered any finer.
constexpr float kLargestPreview = 3072;

/// After a seek, shaders with persistent buffers see this much of the past.
constexpr Tick kReplayedTicks = 120;

TextureDataPtr paintChecker(glm::ivec2 squares) {
    Image image(squares);
    for (int y = 0; y < squares.y; ++y) {
        for (int x = 0; x < squares.x; ++x)
            image.at(x, y) = (x + y) % 2 == 0 ? Rgba8(70, 70, 76, 255) : Rgba8(102, 102, 108, 255);
    }
    return TextureData::fromImage(std::move(image));
}

void drawSamples(Scene& scene, DocumentFiles& files, Actions& actions) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("Try");
    hint("Each keeps your changes while you try the others");
    static const std::vector<std::string> descriptions = [] {
        std::vector<std::string> all;
        all.reserve(kSamples.size());
        for (const Sample& sample : kSamples)
            all.push_back(openBuiltInPreset(sample.preset).scene.settings.description);
        return all;
    }();
    for (std::size_t i = 0; i < kSamples.size(); ++i) {
        ImGui::SameLine(0, em(i == 0 ? 0.5f : 0.15f));
        const bool shown = scene.settings.description == descriptions[i];
        if (litButton(kSamples[i].label, shown, descriptions[i].c_str()) && !shown)
            actions.nextFrame = [&files, i] { files.trySample(kSamples[i]); };
        nameWidget(std::string("try ") + kSamples[i].label);
    }
}

}  // namespace

void Viewport::hideHandlesForNow() {
    showsHandles = false;
    hiddenForNow_ = true;
}

void Viewport::zoomTo(std::optional<float> zoom) {
    zoom_ = zoom;
    pan_ = {0, 0};
}

void Viewport::togglePassTimes() {
    timer_ = timer_ ? std::nullopt : std::make_optional<gl::PassTimer>();
    shown_.reset();
}

void Viewport::drawTools() {
    Preview& preview = preview_;
    if (toolButton(icon::kPointer, "Edit", !preview.interactive,
                   "Click to select, and drag to move. Ctrl+click strikes") &&
        preview.interactive)
        preview.setInteractive(false);
    ImGui::SameLine(0, em(0.15f));
    if (toolButton(
            icon::kTouch, "Play mode", preview.interactive,
            "As in a game: a click strikes, and a flare, lantern or moving layer follows the pointer (P)")) {
        preview.setInteractive(!preview.interactive);
    }
    sketch_.drawOptions();
    ImGui::SameLine(0, em(1));
    if (toolButton(icon::kSnap, "Snap", preview_.snapping,
                   "Drags snap to points, times and round angles (S). Ctrl turns that round"))
        preview_.snapping = !preview_.snapping;
    ImGui::SameLine(0, em(0.15f));
    if (toolButton(icon::kGizmo, "Handles", showsHandles, "Show the gizmo and the handles (H)"))
        showsHandles = !showsHandles;
    ImGui::SameLine(0, em(1));
    ImGui::BeginDisabled(!document_.canUndo());
    if (litButton("Before", document_.flipped(),
                  "Flip between now and how it was before the last change (A)"))
        actions_.nextFrame = [this] { document_.flip(); };
    ImGui::EndDisabled();
}

void Viewport::drawOptions() {
    ImGui::SetNextItemWidth(em(9.5f));
    choose("Buffer", view_,
           {"Final picture", "Light, no bloom", "Trail buffers", "Light mask", "Bloom alone", "As a mesh",
            "Mesh with glare"});
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(9));
    if (choose("Backdrop", backdrop_, {"Over black", "Over checker", "Over image…"}) &&
        backdrop_ == Backdrop::Picture) {
        files_.browse(FileType::Image, [this](const std::filesystem::path& file) {
            backdropArt_ = Assets(desktopHost()).image(toText(file));
        });
    }
    ImGui::SameLine(0, em(1));
    if (litButton("Fit", !zoom_, "Show the whole canvas (F)")) zoomTo(std::nullopt);
    ImGui::SameLine();
    ImGui::TextDisabled("%.0f%%", static_cast<double>(shownZoom_) * 100);
}

Placement Viewport::navigate(glm::vec2 canvas, glm::vec2 corner, glm::vec2 room) {
    const ImGuiIO& io = ImGui::GetIO();
    const float density = io.DisplayFramebufferScale.x;
    // The margin keeps handles at the canvas's edge in reach.
    const glm::vec2 fits = glm::max(room - em(2), 1.0f) * density / canvas;
    shownZoom_ = zoom_.value_or(std::min(fits.x, fits.y));

    const glm::vec2 middle = corner + room / 2.0f;
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        const float zoom = std::clamp(shownZoom_ * std::exp2(io.MouseWheel / 4), 0.02f, 32.0f);
        const glm::vec2 pointer = toVector(io.MousePos) - middle;
        pan_ = pointer + (pan_ - pointer) * zoom / shownZoom_;
        zoom_ = shownZoom_ = zoom;
    }
    if (ImGui::IsItemActive() &&
        (ImGui::IsMouseDown(ImGuiMouseButton_Middle) || ImGui::IsMouseDown(ImGuiMouseButton_Right))) {
        pan_ += toVector(io.MouseDelta);
        zoom_ = shownZoom_;
    }
    const float scale = shownZoom_ / density;
    return {glm::round((middle + pan_ - canvas * scale / 2.0f) * density) / density, scale};
}

void Viewport::render(float pixelScale) try {
    const Scene& scene = document_.scene;
    if (std::exchange(revision_, preview_.revision()) != revision_) {
        problem_.clear();
        shown_.reset();
        exportFinish_ = outputSettingsOf(scene);
    }
    const bool behind = std::exchange(catchingUp_, false);
    if (!problem_.empty()) return;  // It waits for an edit.

    // Pixel art is shown on the export's own grid; anything else as fine as the screen allows.
    const bool blocky =
        scene.exporting.pixelSize > 1 || exportFinish_.hardEdges || !exportFinish_.palette.empty();
    const glm::vec2 canvas = scene.settings.canvas;
    OutputSettings outputSettings = exportFinish_;
    const glm::vec2 wanted =
        blocky ? glm::vec2(letterbox(canvas, outputSettings.size).size()) : canvas * pixelScale;
    outputSettings.size =
        glm::max(glm::round(wanted * std::min(1.0f, kLargestPreview / std::max(wanted.x, wanted.y))), 1.0f);
    if (!blocky || static_cast<float>(std::max(outputSettings.size.x, outputSettings.size.y) *
                                      outputSettings.supersample) > kLargestPreview)
        outputSettings.supersample = 1;
    outputSettings.alpha = backdrop_ == Backdrop::Black ? AlphaMode::Opaque : AlphaMode::Straight;

    const bool fits = !display_.fit(canvas, outputSettings);
    const std::pair wantedMoment(preview_.player.tick(), view_);
    if (std::exchange(shown_, wantedMoment) == wantedMoment && fits && !preview_.playing && !behind) return;
    Output& output = *display_.output();
    Player& player = preview_.player;
    const auto draw = [&] {
        display_.draw(renderer_, player.frame(),
                      {scene.exporting.tile == Tiling::X, view_, timer_ ? &*timer_ : nullptr});
    };
    if (!fits) history_.reset();
    // Playback that is too slow drops ticks, as catching up would only make it slower.
    if (preview_.playing) history_.skipTo(player.tick());
    catchingUp_ = !history_.catchUp(player, output, draw,
                                    {.memory = preview_.playing ? 0 : kReplayedTicks, .batch = 6});
    if (!catchingUp_) draw();
    output.picture().texture().setBlocky(blocky);
    drew_ = true;
    stats_ = renderer_.stats();
} catch (const std::exception& error) {
    problem_ = error.what();
}

void Viewport::drawBackdrop(glm::vec2 low, glm::vec2 high) {
    backdrops_.collect();
    if (backdrop_ == Backdrop::Black) return;
    const bool checkered = backdrop_ == Backdrop::Checker || !backdropArt_;
    const glm::ivec2 squares = glm::clamp(glm::ivec2((high - low) / em(0.9f)), 1, 512);
    if (checkered && (!checker_ || checker_->size() != squares)) checker_ = paintChecker(squares);
    const gl::Texture& texture = backdrops_.textureFor(checkered ? checker_.get() : backdropArt_.get());
    texture.setBlocky(checkered);
    drawTexture(texture, low, high);
}

void Viewport::draw() {
    if (isSample(document_)) drawSamples(document_.scene, files_, actions_);
    drawTools();
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    const glm::vec2 room =
        toVector(ImGui::GetContentRegionAvail()) - glm::vec2(0, ImGui::GetFrameHeightWithSpacing());
    if (room.x < 1 || room.y < 1) return;

    const glm::vec2 canvas = document_.scene.settings.canvas;
    ImGui::InvisibleButton("picture", toImGui(room),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                               ImGuiButtonFlags_MouseButtonRight);
    const Placement placement = navigate(canvas, corner, room);
    preview_.view = {placement.onCanvas(corner), placement.onCanvas(corner + room)};
    if (sketch_.active()) {
        sketch_.update(placement);
    } else {
        tools_.update(placement, showsHandles);
    }
    if (isSample(document_)) sampled_ = files_.documentsOpened;
    if (hiddenForNow_ && (showsHandles || ImGui::IsItemClicked() || sampled_ != files_.documentsOpened)) {
        showsHandles = true;
        hiddenForNow_ = false;
    }
    edits_.sync(0);
    const bool held = ImGui::IsAnyItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    // A frame that kept the old picture says nothing of what a new one costs.
    if (std::exchange(drew_, false) || !held) quality_.update(held, ImGui::GetIO().DeltaTime);
    render(shownZoom_ / static_cast<float>(quality_.divisor()));

    const float density = ImGui::GetIO().DisplayFramebufferScale.x;
    const glm::vec2 low = placement.corner;
    const glm::vec2 high = low + glm::round(canvas * shownZoom_) / density;
    ImGui::PushClipRect(toImGui(corner), toImGui(corner + room), true);
    drawBackdrop(low, high);
    if (display_.output() != nullptr) drawTexture(display_.output()->picture().texture(), low, high);
    ImGui::GetWindowDrawList()->AddRect(toImGui(low - 1.0f), toImGui(high + 1.0f),
                                        ImGui::GetColorU32(ImGuiCol_Border));
    nameArea("Canvas", low, high);
    sketch_.draw(placement);
    if (!sketch_.active() && showsHandles) tools_.draw(placement);
    if (timer_) drawPassTimes(timer_->times(), stats_, corner + em(0.5f));
    if (document_.flipped()) drawTag("Before the last change. A flips back", low + em(0.5f), kKeyColor);
    if (quality_.divisor() > 1) {
        const glm::vec2 tag(corner.x + em(0.6f), corner.y + room.y - em(1.5f));
        drawTag(
            fmt::format("Frames are slow, so this is 1/{} resolution until you let go", quality_.divisor()),
            tag, kKeyColor);
        nameArea("Low resolution", tag, tag);
    }
    ImGui::PopClipRect();
    drawOptions();
}

}  // namespace arclight::editor
