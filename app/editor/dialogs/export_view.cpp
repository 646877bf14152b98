#include "app/editor/dialogs/export_view.hpp"

#include <set>

#include <fmt/format.h>

#include "app/editor/widgets/widgets.hpp"
#include "app/export/delivery.hpp"
#include "effects/scene/skins.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {
namespace {

/// More would each be too small to judge.
constexpr std::size_t kMostSkinsShown = 12;

float scaleToFit(glm::vec2 size, glm::vec2 room) {
    return std::min(room.x / size.x, room.y / size.y);
}

/// The columns and rows in which that many pictures of one size come out largest.
glm::ivec2 gridFor(int count, glm::vec2 size, glm::vec2 room) {
    glm::ivec2 best(1, count);
    for (int columns = 2; columns <= count; ++columns) {
        const glm::ivec2 grid(columns, (count + columns - 1) / columns);
        if (scaleToFit(size * glm::vec2(grid), room) > scaleToFit(size * glm::vec2(best), room)) best = grid;
    }
    return best;
}

}  // namespace

void ExportView::restart(const Subject& subject) {
    const auto& [scene, product, skins, output] = subject;
    // What a game or a browser draws has no frames of its own, so it is shown as a video would be.
    const Product played = isPictures(product) ? product : Product::Mp4;
    const Destination destination(toPath(fmt::format("preview{}", endingOf(played))));
    const std::size_t count = skins ? std::min(scene.skins.size(), kMostSkinsShown) : 1;
    problem_.clear();
    tiles_.clear();
    for (std::size_t i = 0; i < count; ++i) {
        const Skin* skin = skins ? &scene.skins[i] : nullptr;
        const Scene own = forProduct(output            ? withOutput(scene, *output, skin)
                                     : skin != nullptr ? withSkin(scene, *skin).scene
                                                       : scene,
                                     product);
        tiles_.push_back({skins ? scene.skins[i].name : "",
                          std::make_unique<ExportPreview>(forProduct(own, played), destination,
                                                          1 / std::sqrt(static_cast<double>(count)))});
    }
}

bool ExportView::update(Subject subject, Renderer& renderer) try {
    textures_.collect();
    // These change no pixel.
    subject.scene.exporting.pivot.reset();
    subject.scene.outputs.clear();
    if (subject.output) {
        subject.output->file.clear();
        subject.output->settings.pivot.reset();
    }
    if (shown_ != subject) {
        // A slider would start it over in every frame.
        if (shown_ && ImGui::IsAnyMouseDown()) return true;
        shown_ = std::move(subject);
        restart(*shown_);
    }
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(40);
    bool unfinished = true;
    while (unfinished && std::chrono::steady_clock::now() < until) {
        unfinished = false;
        for (const Tile& tile : tiles_) unfinished |= tile.preview->step(renderer);
    }
    return unfinished;
} catch (const std::exception& error) {
    problem_ = error.what();
    tiles_.clear();
    return false;
}

void ExportView::forget() {
    shown_.reset();
    tiles_.clear();
    textures_.collect();
}

void ExportView::drawSummary(const ExportPreview& preview) const {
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
    if (const int columns = preview.settings().columns; columns > 0 && !preview.pages().empty())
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

Transform ExportView::drawFrame(const ExportPreview& preview, glm::vec2 corner, glm::vec2 room) {
    const std::size_t count = preview.frames().size();
    const std::size_t frame = preview.whole()
                                  ? static_cast<std::size_t>(ImGui::GetTime() * preview.clock().fps()) % count
                                  : count - 1;
    const glm::vec2 size = glm::vec2(preview.area().size()) * scaleToFit(preview.area().size(), room);
    const glm::vec2 low = glm::round(corner + (room - size) / 2.0f);
    drawPart(preview, frame, {{0, 0}, preview.area().size()}, low, low + size);
    if (preview.showsOutline())
        ImGui::GetWindowDrawList()->AddRect(toImGui(low), toImGui(low + size), kDangerColor, 0, 0, em(0.12f));
    nameArea("Output frame", low, low + size);
    const float scale = scaleToFit(preview.area().size(), room);
    return Transform{{scale, 0}, {0, scale}, low} * preview.fromCanvas();
}

void ExportView::drawPages(const ExportPreview& preview, glm::vec2 corner, glm::vec2 room,
                           const std::optional<glm::vec2>& pivot) {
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
                       preview.showsOutline() ? IM_COL32(255, 105, 105, 120) : IM_COL32(0, 0, 0, 140));
        if (!pivot) continue;
        const glm::vec2 mark = low + (preview.fromCanvas().of(*pivot) - glm::vec2(cell.source.min)) * scale;
        // In a small cell the mark would hide the picture.
        if (Bounds{low, high}.touches({mark, mark}) && high.x - low.x > em(4)) drawPivotMark(mark);
    }
}

void ExportView::drawNotices(const std::function<void(const Cure&)>& applyCure) const {
    // Skins share their settings, so their notices mostly differ only in a figure, and have one cure.
    std::set<std::string> told;
    for (const Tile& tile : tiles_) {
        for (const Notice& notice : tile.preview->notices()) {
            if (!told.insert(notice.cure ? notice.cure->label : notice.text).second) continue;
            if (notice.cure) {
                if (button(notice.cure->label.c_str())) applyCure(*notice.cure);
                ImGui::SameLine();
            }
            wrapped(notice.text, kKeyColor);
        }
    }
}

bool ExportView::draw(std::optional<glm::vec2>& pivot, const std::function<void(const Cure&)>& applyCure) {
    if (tiles_.empty() || !shown_) {
        wrapped(problem_, kDangerColor);
        if (!problem_.empty()) nameWidget("Export problem");
        return false;
    }
    const auto& [scene, product, skins, output] = *shown_;
    const ExportPreview& first = *tiles_.front().preview;
    if (product == Product::Sheet) {
        if (litButton("Sheet", asSheet_, "The pages as they will be written")) asSheet_ = true;
        ImGui::SameLine(0, em(0.15f));
        if (litButton("Frames", !asSheet_, "Play them as a game will, and drag the pivot")) asSheet_ = false;
        ImGui::SameLine();
    }
    if (product == Product::LiveEffect) {
        wrapped(
            "Godot draws it as a mesh, with its own glow. To see that, choose As a mesh under the editor's "
            "picture.",
            kTextColor);
    } else if (isPictures(product)) {
        drawSummary(first);
        if (!scene.inputs.empty())
            wrapped("Inputs are exported as they stand. A game can set them only in a live effect.",
                    kDimColor);
    }
    if (skins && scene.skins.size() > tiles_.size())
        wrapped(fmt::format("Only the first {} skins are shown.", tiles_.size()), kDimColor);
    drawNotices(applyCure);

    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    const glm::vec2 room = glm::max(toVector(ImGui::GetContentRegionAvail()), 1.0f);
    ImGui::InvisibleButton("pictures", toImGui(room));
    const bool pages = asSheet_ && !first.pages().empty();
    const bool pivots = product == Product::Sheet || product == Product::LiveEffect;
    const glm::ivec2 grid =
        gridFor(static_cast<int>(tiles_.size()), pages ? first.pages().front() : first.area().size(), room);
    const glm::vec2 step = room / glm::vec2(grid);
    const glm::vec2 inner = glm::max(step - (tiles_.size() > 1 ? em(0.3f) : 0), 1.0f);
    std::optional<Transform> firstToScreen;
    for (int i = 0; const auto& [skin, preview] : tiles_) {
        const glm::vec2 low = corner + step * glm::vec2(i % grid.x, i / grid.x);
        ++i;
        if (preview->frames().empty()) continue;
        if (pages && !preview->pages().empty()) {
            drawPages(*preview, low, inner, pivot);
        } else {
            const Transform toScreen = drawFrame(*preview, low, inner);
            if (pivots && pivot && firstToScreen) drawPivotMark(toScreen.of(*pivot));
            if (pivots && !firstToScreen) firstToScreen = toScreen;
        }
        if (skin.empty()) continue;
        drawTag(skin, low + em(0.4f), kTextColor);
        nameArea("preview of " + skin, low, low + inner);
    }
    if (firstToScreen) {
        pivot_.update(pivot, scene.settings.canvas, *firstToScreen);
        pivot_.draw(pivot, scene.settings.canvas, *firstToScreen);
    }
    return !pages && first.frames().size() > 1;
}

}  // namespace arclight::editor
