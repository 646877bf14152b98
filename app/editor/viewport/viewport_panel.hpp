#pragma once

#include "app/document/preview_quality.hpp"
#include "app/editor/state/document_files.hpp"
#include "app/editor/viewport/sketch_tool.hpp"
#include "app/editor/viewport/viewport_tools.hpp"
#include "app/export/history_replay.hpp"
#include "effects/display/display.hpp"

namespace arclight::editor {

/// The live picture, with its tools above and its view options below.
class Viewport {
public:
    Viewport(Document& document, Preview& preview, Selection& selection, SceneEditor& edits,
             DocumentFiles& files, Actions& actions, Renderer& renderer)
        : document_(document),
          preview_(preview),
          selection_(selection),
          edits_(edits),
          files_(files),
          actions_(actions),
          renderer_(renderer) {}

    bool showsHandles = true;

    /// Fills the open ImGui window.
    void draw();

    /// Turns the handles off until the user clicks the picture, or opens another preset.
    void hideHandlesForNow();

    /// `zoom` is in screen pixels per canvas pixel. std::nullopt fits the canvas to the panel.
    void zoomTo(std::optional<float> zoom);

    void togglePassTimes();
    [[nodiscard]] bool showsPassTimes() const { return timer_.has_value(); }

    /// The cost of drawing the picture, not counting the editor's interface.
    [[nodiscard]] const gl::Stats& stats() const { return stats_; }

    /// Whether the picture shows an earlier tick, because a shader's persistent buffers are still being
    /// filled.
    [[nodiscard]] bool catchingUp() const { return catchingUp_; }
    /// Why the picture cannot be drawn. Empty if it can.
    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    enum class Backdrop { Black, Checker, Picture };

    void drawTools();
    void drawOptions();
    Placement navigate(glm::vec2 canvas, glm::vec2 corner, glm::vec2 room);
    void render(float pixelScale);
    void drawBackdrop(glm::vec2 low, glm::vec2 high);

    Document& document_;
    Preview& preview_;
    Selection& selection_;
    SceneEditor& edits_;
    DocumentFiles& files_;
    Actions& actions_;
    Renderer& renderer_;
    bool hiddenForNow_ = false;
    /// The `documentsOpened` of the last document that was a sample. Saving does not change that number.
    int sampled_ = 0;
    ViewportTools tools_{document_, preview_, selection_, edits_};
    SketchTool sketch_{document_.scene, preview_, selection_};
    PreviewQuality quality_;
    View view_ = View::Picture;
    Backdrop backdrop_ = Backdrop::Black;
    TextureDataPtr checker_;
    TextureDataPtr backdropArt_;
    gl::TextureCache backdrops_;

    std::optional<float> zoom_;
    float shownZoom_ = 1;
    glm::vec2 pan_{0};

    Display display_;
    OutputSettings exportFinish_;
    HistoryReplay history_;
    bool catchingUp_ = false;
    bool drew_ = false;
    /// The preview revision that `exportFinish_` and `problem_` belong to.
    std::optional<std::uint64_t> revision_;
    /// The tick and view that `display_` holds, at that revision.
    std::optional<std::pair<Tick, View>> shown_;
    std::string problem_;
    gl::Stats stats_;
    std::optional<gl::PassTimer> timer_;
};

}  // namespace arclight::editor
