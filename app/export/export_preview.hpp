#pragma once

#include "app/export/destination.hpp"
#include "app/export/frame_renderer.hpp"
#include "app/export/sheet/atlas.hpp"

namespace arclight {

/// What an export would write, made a frame at a time and kept in memory. Of several seeds it takes the
/// first.
class ExportPreview {
public:
    static constexpr std::int64_t kMostFrames = 300;

    /// Throws InputError as ExportJob does, and so may `step`.
    ExportPreview(const Scene& scene, const Destination& destination);

    /// Returns false once it is whole.
    bool step(Renderer& renderer);
    [[nodiscard]] bool whole() const { return whole_; }

    [[nodiscard]] const FrameClock& clock() const { return clock_; }
    [[nodiscard]] const std::vector<std::string>& notices() const { return notices_; }

    /// Opaque, with a checker where the export has alpha. Each shows all of `crop()`, and those of a long or
    /// large export are shrunk.
    [[nodiscard]] const std::vector<TextureDataPtr>& frames() const { return frames_; }
    [[nodiscard]] glm::ivec2 crop() const { return crop_.size(); }
    /// The part of that which is written. Until it is whole, a fitted export gives all of it.
    [[nodiscard]] const Rect& area() const { return area_; }

    /// The most that any frame shows at its edges, of 255; 0 if that does not matter.
    [[nodiscard]] int cutOff() const { return cutOff_; }

    // A sheet's, once it is whole.
    [[nodiscard]] const std::vector<Atlas::Cell>& cells() const { return cells_; }
    [[nodiscard]] const std::vector<glm::ivec2>& pages() const { return pages_; }

private:
    void take(const Image& drawn);
    void finish();

    std::vector<std::string> notices_;
    Scene scene_;
    bool animated_;
    FrameClock clock_;
    OutputSettings settings_;
    Player player_;
    FrameRenderer renderer_;
    Rect crop_;
    Rect area_;
    int cutOff_ = 0;
    bool begun_ = false;
    bool whole_ = false;
    std::vector<TextureDataPtr> frames_;
    std::vector<Rect> contents_;
    std::vector<Atlas::Cell> cells_;
    std::vector<glm::ivec2> pages_;
};

}  // namespace arclight
