#include "app/editor/dialogs/export_view.hpp"

#include <fmt/format.h>

#include "app/editor/widgets/widgets.hpp"
#include "effects/kit/assets/files.hpp"

namespace arclight::editor {
namespace {

float scaleToFit(glm::vec2 size, glm::vec2 room) {
    return std::min(room.x / size.x, room.y / size.y);
}

}  // namespace

bool ExportView::update(Scene& scene, Renderer& renderer, Product product) try {
    textures_.collect();
    if (!shown_ || shown_->first != scene || shown_->second != product) {
        // A slider would start it over in every frame.
        if (shown_ && ImGui::IsAnyMouseDown()) return true;
        shown_ = {scene, product};
        problem_.clear();
        // A live effect has no frames of its own, so it is shown as a video would be.
        const Product played = product == Product::LiveEffect ? Product::Mp4 : product;
        preview_ =
            std::make_unique<ExportPreview>(forProduct(forProduct(scene, product), played),
                                            Destination(toPath(fmt::format("preview{}", endingOf(played)))));
    }
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(40);
    bool unfinished = preview_ != nullptr;
    while (unfinished && std::chrono::steady_clock::now() < until) unfinished = preview_->step(renderer);
    return unfinished;
} catch (const std::exception& error) {
    problem_ = error.what();
    preview_.reset();
    return false;
}

void ExportView::forget() {
    shown_.reset();
    preview_.reset();
    textures_.collect();
}

void ExportView::drawSummary(const ExportPreview& preview) {
    const glm::ivec2 size = preview.area().size();
    const std::int64_t count = preview.clock().count();
    std::string text = count == 1 ? fmt::format("{}×{}", size.x, size.y)
                                  : fmt::format("{} frames of {}×{} at {:.4g} fps", count, size.x, size.y,
                                                preview.clock().fps());
    if (const std::vector<glm::ivec2>& pages = preview.pages(); !pages.empty()) {
        double bytes = 0;
        for (const glm::dvec2 page : pages) bytes += 4 * page.x * page.y;
        text +=
            fmt::format(", on {} {}×{}: {:.3g} MB as textures",
                        pages.size() == 1 ? "one page of" : fmt::format("{} pages of up to", pages.size()),
                        pages.front().x, pages.front().y, bytes / 1e6);
    }
    if (const int columns = shown_ ? shown_->first.exporting.columns : 0;
        columns > 0 && !preview.pages().empty())
        text += fmt::format(". Its grid is {}×{} tiles", columns, (count + columns - 1) / columns);
    if (!preview.whole()) text += fmt::format("  ·  rendering frame {}", preview.frames().size() + 1);
    wrapped(text, kTextColor);
    if (preview.whole()) nameWidget("Output");
}

void ExportView::drawPart(const ExportPreview& preview, std::size_t frame, const Rect& part, glm::vec2 low,
                          glm::vec2 high) {
    const TextureData& picture = *preview.frames()[frame];
    const gl::Texture& texture = textures_.textureFor(&picture);
    const glm::vec2 crop = preview.crop();
    if (high.x - low.x > 2 * static_cast<float>(picture.size().x)) texture.setBlocky(true);
    drawTexture(texture, low, high, glm::vec2(preview.area().min + part.min) / crop,
                glm::vec2(preview.area().min + part.max) / crop);
}

void ExportView::drawFrame(const ExportPreview& preview, glm::vec2 corner, glm::vec2 room) {
    const std::size_t count = preview.frames().size();
    const std::size_t frame = preview.whole()
                                  ? static_cast<std::size_t>(ImGui::GetTime() * preview.clock().fps()) % count
                                  : count - 1;
    const glm::vec2 size = glm::vec2(preview.area().size()) * scaleToFit(preview.area().size(), room);
    const glm::vec2 low = glm::round(corner + (room - size) / 2.0f);
    drawPart(preview, frame, {{0, 0}, preview.area().size()}, low, low + size);
    if (preview.cutOff() > 0)
        ImGui::GetWindowDrawList()->AddRect(toImGui(low), toImGui(low + size), kDangerColor, 0, 0, em(0.12f));
    nameArea("Output frame", low, low + size);
}

void ExportView::drawPages(const ExportPreview& preview, glm::vec2 corner, glm::vec2 room) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const std::vector<glm::ivec2>& pages = preview.pages();
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(pages.size())));
    const glm::vec2 grid(columns, (pages.size() + columns - 1) / columns);
    glm::vec2 largest(0);
    for (const glm::vec2 page : pages) largest = glm::max(largest, page);
    const glm::vec2 step = largest * (pages.size() > 1 ? 1.03f : 1.0f);
    const float scale = scaleToFit(step * grid, room);
    const auto onScreen = [&](std::size_t page, glm::vec2 pixel) {
        return corner + room / 2.0f +
               ((glm::vec2(page % columns, page / columns) - grid / 2.0f) * step + pixel) * scale;
    };
    for (std::size_t page = 0; page < pages.size(); ++page) {
        canvas.AddRectFilled(toImGui(onScreen(page, {0, 0})), toImGui(onScreen(page, pages[page])),
                             IM_COL32(44, 44, 48, 255));
        nameArea("Output page", onScreen(page, {0, 0}), onScreen(page, pages[page]));
    }
    for (std::size_t frame = 0; const Atlas::Cell& cell : preview.cells()) {
        const glm::vec2 low = onScreen(cell.page, cell.position);
        const glm::vec2 high = onScreen(cell.page, cell.position + cell.source.size());
        drawPart(preview, frame++, cell.source, low, high);
        canvas.AddRect(toImGui(low), toImGui(high),
                       preview.cutOff() > 0 ? IM_COL32(255, 105, 105, 120) : IM_COL32(0, 0, 0, 140));
    }
}

bool ExportView::draw(Scene& scene) {
    if (!preview_) {
        wrapped(problem_, kDangerColor);
        if (!problem_.empty()) nameWidget("Export problem");
        return false;
    }
    const ExportPreview& preview = *preview_;
    const bool sheet = shown_ && shown_->second == Product::Sheet;
    if (sheet) {
        if (litButton("Sheet", asSheet_, "The pages as they will be written")) asSheet_ = true;
        ImGui::SameLine(0, em(0.15f));
        if (litButton("Frames", !asSheet_, "Play them as a game will")) asSheet_ = false;
        ImGui::SameLine();
    }
    const bool live = shown_ && shown_->second == Product::LiveEffect;
    if (live) {
        wrapped(
            "Godot draws it as a mesh, with its own glow. To see that, choose As a mesh under the editor's "
            "picture.",
            kTextColor);
    } else {
        drawSummary(preview);
    }
    if (preview.cutOff() > 0) {
        if (button("Fade the edges", "Sets Edge fade")) scene.exporting.edgeFade = fittingEdgeFade(scene);
        ImGui::SameLine();
        wrapped(fmt::format("Light of up to {}/255 is cut off at the edge, and will show as a box.",
                            preview.cutOff()),
                kDangerColor);
    }
    if (!scene.inputs.empty() && !live)
        wrapped("Inputs are exported as they stand. A game can set them only in a live effect.", kDimColor);
    for (const std::string& notice : preview.notices()) wrapped(notice, kKeyColor);

    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    const glm::vec2 room = glm::max(toVector(ImGui::GetContentRegionAvail()), 1.0f);
    if (preview.frames().empty()) return false;
    const bool pages = asSheet_ && !preview.pages().empty();
    pages ? drawPages(preview, corner, room) : drawFrame(preview, corner, room);
    return !pages && preview.frames().size() > 1;
}

}  // namespace arclight::editor
