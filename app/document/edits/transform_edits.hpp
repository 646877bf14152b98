#pragma once

#include "app/document/edits/value_ref.hpp"
#include "effects/player/survey.hpp"

// Moving, turning and scaling layers.
namespace arclight {

/// What a drag of the gizmo has done so far, on the canvas.
struct Gesture {
    glm::vec2 centre{0};  ///< It turns and scales about this.
    glm::vec2 shift{0};
    float degrees = 0;
    glm::vec2 scale{1};  ///< Along the layer's own axes.

    /// `axis` is the way that the first of those points.
    [[nodiscard]] Transform matrix(glm::vec2 axis) const;
};

/// Writes it to the layer's transform, as keys at `tick` where that has keys. A layer whose pivot has made no
/// difference so far gets the gesture's centre for one.
///
/// A layer that is drawn about one point is moved by that point. If that has keys, a turn or a scaling first
/// hands them to the transform's offset, so that the layer changes in place and keeps its path.
void applyGesture(Layer& layer, const LayerSpace& space, Tick tick, const Gesture& gesture);

/// A bound point stays with its input. So the point inputs that drive nothing but those layers go along.
void carryInputs(Scene& scene, const LayerIds& moved, const Transform& motion, Tick tick);

/// Where the gizmo stands in the layer's own coordinates: its pivot or, while that makes no difference, the
/// middle of its points.
glm::vec2 anchorOf(const Scene& scene, const Layer& layer, Tick tick);

/// From the layer's coordinates to the canvas, with no keys, bindings or triggers. "" is the canvas itself.
Transform restingTransform(const Scene& scene, std::string_view id);

/// For a layer that goes from one group to another, given as their transforms. It changes nothing if the
/// layer's transform is animated or triggered, or if it would need a skew.
void keepPlace(Layer& layer, const Transform& oldGroup, const Transform& newGroup);

/// The layer stays where it is.
void movePivot(Layer& layer, glm::vec2 pivot);
/// To the middle of its points, and of those of the layers in it.
void centrePivot(Scene& scene, const std::string& id);

/// The nearest of `targets` within `reach`, or else nothing.
std::optional<float> snapTo(float value, std::span<const float> targets, float reach);
/// The nearest multiple of `step` within `reach`, or else the value.
float snapToSteps(float value, float step, float reach);

}  // namespace arclight
