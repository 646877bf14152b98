#pragma once

#include "gfx/render/copies.hpp"
#include "gfx/render/fill_budget.hpp"
#include "gfx/render/isf/shader_runner.hpp"
#include "gfx/render/stroke_painter.hpp"
#include "gfx/render/swath_painter.hpp"

namespace arclight {

/// What every pass draws with. A renderer has one.
struct Toolkit {
    gl::Device device;
    gl::Batcher batcher{device};
    TargetPool targets{device};
    StrokePainter painter{device, batcher, targets};
    SwathPainter swaths{device};
    ShaderRunner shaders{device, targets};
    FillBudget fill;
    LayerFrame shifted;  ///< Scratch, for a layer that is drawn moved or with other weights.
};

}  // namespace arclight
