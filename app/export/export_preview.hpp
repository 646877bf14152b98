#pragma once

#include "app/export/destination.hpp"
#include "app/export/frame_renderer.hpp"
#include "app/export/outline_meter.hpp"
#include "app/export/sheet/atlas.hpp"

namespace arclight {

/// What an export would write, rendered a frame at a time and kept in memory. If the export has several
/// seeds, only the first is previewed.
class ExportPreview {
public:
    static constexpr std::int64_t kMostFrames = 300;

    /// Throws InputError as ExportJob does, and so may `step`.
    /// `share` scales the memory that it may take, for when several are shown together.
    ExportPreview(const Scene& scene, const Destination& destination, double share = 1);

    /// Renders up to one frame. Returns false once the preview is complete.
    bool step(Renderer& renderer);
    [[nodiscard]] bool whole() const { return whole_; }

    [[nodiscard]] const ExportSettings& settings() const { return scene_.exporting; }
    [[nodiscard]] const FrameClock& clock() const { return clock_; }
    [[nodiscard]] const Notices& notices() const { return notices_; }

    /// The frames so far. They are opaque, with a checkerboard behind any transparency. Each shows all of
    /// `crop()`, and is shrunk if the export is long or large.
    [[nodiscard]] const std::vector<TextureDataPtr>& frames() const { return frames_; }
    [[nodiscard]] glm::ivec2 crop() const { return crop_.size(); }
    /// The part of `crop()` that the export writes. With `fit`, this is all of the crop until the preview is
    /// complete.
    [[nodiscard]] const Rect& area() const { return area_; }

    /// Whether a game would show the frames' outline. One of the notices then says so.
    [[nodiscard]] bool showsOutline() const { return outline_.notice().has_value(); }
    /// Where a point of the canvas lies in `area()`, in pixels.
    [[nodiscard]] Transform fromCanvas() const;

    // A sprite sheet's cells and page sizes. Both are empty until the preview is complete.
    [[nodiscard]] const std::vector<Atlas::Cell>& cells() const { return cells_; }
    [[nodiscard]] const std::vector<glm::ivec2>& pages() const { return pages_; }

private:
    void take(const Image& drawn);
    void finish();

    Notices notices_;
    Scene scene_;
    Destination destination_;
    FrameClock clock_;
    OutputSettings settings_;
    Player player_;
    FrameRenderer renderer_;
    Rect crop_;
    Rect area_;
    OutlineMeter outline_;
    double share_;
    bool begun_ = false;
    bool whole_ = false;
    std::vector<TextureDataPtr> frames_;
    std::vector<Rect> contents_;
    std::vector<Atlas::Cell> cells_;
    std::vector<glm::ivec2> pages_;
};

}  // namespace arclight
