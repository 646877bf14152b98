#pragma once

#include "app/export/export_preview.hpp"
#include "app/export/products.hpp"
#include "gfx/render/renderer.hpp"

namespace arclight::editor {

/// Shows what an export would write: its frames or its sheet, its size, and any light that is cut off.
class ExportView {
public:
    /// Renders a little more of the preview, starting again after an edit. Returns whether work remains.
    bool update(Scene& scene, Renderer& renderer, Product product);

    /// Frees the frames.
    void forget();

    /// Fills the open ImGui window. Returns whether an animation is playing.
    bool draw(Scene& scene);

private:
    void drawSummary(const ExportPreview& preview);
    void drawPart(const ExportPreview& preview, std::size_t frame, const Rect& part, glm::vec2 low,
                  glm::vec2 high);
    void drawFrame(const ExportPreview& preview, glm::vec2 corner, glm::vec2 room);
    void drawPages(const ExportPreview& preview, glm::vec2 corner, glm::vec2 room);

    std::optional<std::pair<Scene, Product>> shown_;
    std::unique_ptr<ExportPreview> preview_;
    std::string problem_;
    bool asSheet_ = true;
    gl::TextureCache textures_;
};

}  // namespace arclight::editor
