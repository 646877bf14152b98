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
};

struct PointHandle {
    ValueRef value;
    glm::vec2 position;  ///< On the canvas.
    Transform toCanvas;
    float precision = 1;           ///< It is set to whole multiples of 1 / this.
    std::optional<Camera> camera;  ///< A point in space is seen through it.
    glm::vec3 inSpace{0};

    /// The value that puts it at that place on the canvas.
    [[nodiscard]] Value valueAt(glm::vec2 place) const;
};

/// Of that layer's points that apply and are not bound, at the playhead. With "", those of the scene: its
/// inputs and its filters'.
std::vector<PointHandle> handlesOf(Scene& scene, Preview& preview, const std::string& layer);

/// Nothing for a value that is no place.
std::optional<glm::vec2> placeOnCanvas(Scene& scene, Preview& preview, const ValueRef& value);

/// Draws them, each with the path that its keys take it along. `lit` may be null.
void drawHandles(Scene& scene, std::span<const PointHandle> handles, const ValueRef* lit,
                 const Placement& placement);

/// The line that a track's point follows, with a dot at each key. `onCanvas` places its values.
void drawMotionPath(const Track& track, const std::function<glm::vec2(const Value&)>& onCanvas,
                    const Placement& placement);

/// Pulls a dragged point into line with the canvas's middle and edges, and with other points.
class Snapper {
public:
    Snapper() = default;
    /// With the points of every layer but those that are `moving`, and no point at `from`.
    Snapper(Scene& scene, Preview& preview, const LayerIds& moving, glm::vec2 from);

    /// `axes` has a 1 for each that may change.
    glm::vec2 snap(Preview& preview, glm::vec2 point, const Placement& placement,
                   glm::bvec2 axes = {true, true});
    /// The lines that it last snapped to.
    void drawGuides(const Placement& placement) const;

private:
    std::array<std::vector<float>, 2> targets_;
    std::array<std::optional<float>, 2> guides_;
};

}  // namespace arclight::editor
