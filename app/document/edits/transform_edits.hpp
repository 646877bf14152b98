#pragma once

#include "app/document/edits/value_ref.hpp"
#include "effects/player/survey.hpp"

// Moving, turning and scaling layers.
namespace arclight {

/// What a drag of the gizmo has done so far, on the canvas.
struct Gesture {
    glm::vec2 centre{0};  ///< The centre of turning and scaling.
    glm::vec2 shift{0};
    float degrees = 0;
    glm::vec2 scale{1};  ///< Along the layer's own axes.

    /// The gesture as a transform of the canvas. `axis` is the direction of the layer's own x axis.
    [[nodiscard]] Transform matrix(glm::vec2 axis) const;
};

/// Applies the gesture to the layer's transform, setting a key at `tick` for each value that has keys. If the
/// layer's pivot has had no effect so far, a turn or a scaling moves the pivot to the gesture's centre.
///
/// A layer that is drawn about a single point is moved by changing that point. If the point has keys, a turn
/// or a scaling first transfers them to the transform's offset, so that the layer changes in place and keeps
/// its path.
void applyGesture(Layer& layer, const LayerSpace& space, Tick tick, const Gesture& gesture);

/// Applies `motion` to each point input that drives only the `moved` layers. A point that is bound to an
/// input would otherwise stay behind when its layer moves.
void carryInputs(Scene& scene, const LayerIds& moved, const Transform& motion, Tick tick);

/// Where the gizmo stands, in the layer's own coordinates. A layer with a single keyed point uses that point.
/// Any other uses its pivot, or the middle of its points while the pivot has no effect.
glm::vec2 anchorOf(const Scene& scene, const Layer& layer, Tick tick);

/// The transform from the layer's coordinates to the canvas, ignoring keys, bindings and triggers. The id ""
/// gives the identity.
Transform restingTransform(const Scene& scene, std::string_view id);

/// Adjusts a layer's transform so that the layer stays in place when it moves from one group to another. Does
/// nothing if the transform is animated, if the layer is triggered, or if staying in place would need a skew.
void keepPlace(Layer& layer, const Transform& oldGroup, const Transform& newGroup);

/// Sets the pivot, and adjusts the offset so that the layer stays in place. An offset with keys is left
/// alone.
void movePivot(Layer& layer, glm::vec2 pivot);
/// Moves the pivot to the middle of the layer's points, including the points of any layers inside it.
void centrePivot(Scene& scene, const std::string& id);

/// The nearest of `targets` within `reach`, or else nothing.
std::optional<float> snapTo(float value, std::span<const float> targets, float reach);
/// The nearest multiple of `step` within `reach`, or else the value.
float snapToSteps(float value, float step, float reach);

}  // namespace arclight
