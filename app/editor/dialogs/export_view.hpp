#pragma once

#include "app/editor/viewport/pivot_handle.hpp"
#include "app/export/export_preview.hpp"
#include "app/export/products.hpp"
#include "gfx/render/renderer.hpp"

namespace arclight::editor {

/// Shows what an export would write: its frames or its sheet, its size, its pivot, and its warnings with
/// their cures. Skins are shown side by side.
class ExportView {
public:
    /// What to show.
    struct Subject {
        Scene scene;
        Product product = Product::Sheet;
        bool skins = false;
        std::optional<Deliverable> output;  ///< If there is none, the export block is shown.

        bool operator==(const Subject&) const = default;
    };

    /// Renders a little more of the preview, starting again after an edit. Returns whether work remains.
    bool update(Subject subject, Renderer& renderer);

    /// Frees the frames.
    void forget();

    /// Fills the open ImGui window. Returns whether an animation is playing.
    bool draw(std::optional<glm::vec2>& pivot, const std::function<void(const Cure&)>& applyCure);

private:
    /// The preview of one skin, or of the plain preset.
    struct Tile {
        std::string skin;
        std::unique_ptr<ExportPreview> preview;
    };

    void restart(const Subject& subject);
    void drawSummary(const ExportPreview& preview) const;
    void drawNotices(const std::function<void(const Cure&)>& applyCure) const;
    void drawPart(const ExportPreview& preview, std::size_t frame, const Rect& part, glm::vec2 low,
                  glm::vec2 high);
    /// Returns the transform from the canvas to the screen.
    Transform drawFrame(const ExportPreview& preview, glm::vec2 corner, glm::vec2 room);
    void drawPages(const ExportPreview& preview, glm::vec2 corner, glm::vec2 room,
                   const std::optional<glm::vec2>& pivot);

    std::optional<Subject> shown_;
    std::vector<Tile> tiles_;
    std::string problem_;
    bool asSheet_ = true;
    PivotHandle pivot_;
    gl::TextureCache textures_;
};

}  // namespace arclight::editor
