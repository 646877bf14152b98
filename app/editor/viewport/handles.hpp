#pragma once

#include "app/editor/state/scene_editor.hpp"
#include "effects/kit/camera.hpp"

// The points that can be dragged on the picture.
namespace arclight::editor {

/// Where the canvas lies on the screen.
struct Placement {
    glm::vec2 corner{0};
    float scale = 1;

    [[nodiscard]] glm::vec2 onScreen(glm::vec2 point) const { return corner + point * scale; }
    [[nodiscard]] glm::vec2 onCanvas(glm::vec2 point) const { return (point - corner) / scale; }
    [[nodiscard]] Transform toScreen() const { return {{scale, 0}, {0, scale}, corner}; }
};

/// A handle on the picture that edits one point value when it is dragged.
struct PointHandle {
    ValueRef value;
    glm::vec2 position;  ///< On the canvas.
    Transform toCanvas;
    float precision = 1;           ///< The value is rounded to multiples of 1 / precision.
    std::optional<Camera> camera;  ///< The camera that projects a 3D point. Unset for a 2D point.
    glm::vec3 inSpace{0};

    /// The value that would put the handle at `place` on the canvas.
    [[nodiscard]] Value valueAt(glm::vec2 place) const;
};

/// The handles, at the playhead, of a layer's points that apply and are not bound. If `layer` is "", returns
/// the scene's handles: its point inputs and its filters' points.
std::vector<PointHandle> handlesOf(Scene& scene, Preview& preview, const std::string& layer);

/// Where a point value lies on the canvas. Returns nothing if the value is not a position, or is normalised.
std::optional<glm::vec2> placeOnCanvas(Scene& scene, Preview& preview, const ValueRef& value);

/// Draws the handles, with a motion path for each one that has keys. `lit` is the value to highlight, or
/// null.
void drawHandles(Scene& scene, std::span<const PointHandle> handles, const ValueRef* lit,
                 const Placement& placement);

/// Draws the path that a track's point follows, with a mark at each key. `onCanvas` converts the track's
/// values to canvas positions.
void drawMotionPath(const Track& track, const std::function<glm::vec2(const Value&)>& onCanvas,
                    const Placement& placement);

/// Pulls a dragged point into line with the canvas's middle and edges, and with other points.
class Snapper {
public:
    Snapper() = default;
    /// Collects the points to snap to. It leaves out the `moving` layers, and any point at `from`, where the
    /// drag began.
    Snapper(Scene& scene, Preview& preview, const LayerIds& moving, glm::vec2 from);

    /// Returns the snapped point. Only the axes that are true in `axes` may change.
    glm::vec2 snap(Preview& preview, glm::vec2 point, const Placement& placement,
                   glm::bvec2 axes = {true, true});
    /// Draws the lines that the last call to `snap` snapped to.
    void drawGuides(const Placement& placement) const;

private:
    std::array<std::vector<float>, 2> targets_;
    std::array<std::optional<float>, 2> guides_;
};

}  // namespace arclight::editor
