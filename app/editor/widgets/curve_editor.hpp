#pragma once

#include "effects/kit/params/curve.hpp"
#include "effects/kit/params/schema.hpp"

// One editor for tracks, ramps, gradients and bindings' curves.
namespace arclight::editor {

/// The visible range of a curve's graph, and the limits on its keys.
struct CurveRules {
    Range shown{0, 1};    ///< The range from the graph's left edge to its right.
    Range domain{0, 1};   ///< Where keys may be.
    double steps = 1000;  ///< Keys land on whole multiples of 1 / steps.
    std::size_t leastKeys = 0;
    std::size_t mostKeys = kMostRampKeys;
};

/// A graph with keys and Bézier handles to drag or, for colours, a bar with stops. `row` describes the keys'
/// values. Returns the index of the selected key.
std::optional<std::size_t> editCurveGraph(const ParamInfo& row, Curve& curve, const CurveRules& rules,
                                          glm::vec2 size);

/// Draws editCurveGraph across the window, with the selected key's controls beneath it.
void editCurve(const ParamInfo& row, Curve& curve, const CurveRules& rules);

/// Shows a ramp or a gradient as wide as ImGui's next item. A click opens its editor.
void editRamp(const ParamInfo& param, Curve& curve);

}  // namespace arclight::editor
