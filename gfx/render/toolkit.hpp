#pragma once

#include "gfx/render/fill_budget.hpp"
#include "gfx/render/shader_runner.hpp"
#include "gfx/render/stroke_painter.hpp"

namespace arclight {

/// What every pass draws with. A renderer has one.
struct Toolkit {
    gl::Stats stats;
    gl::Batcher batcher{stats};
    gl::ScreenPass screen{stats};
    TargetPool targets;
    StrokePainter painter{batcher, screen, targets, stats};
    ShaderRunner shaders{screen, batcher.textures(), targets};
    FillBudget fill;
    LayerFrame shifted;               ///< Scratch, for a layer that is drawn on planes with a margin.
    std::uint64_t shaderVersion = 0;  ///< A result that was kept is out of date once this changes.
};

}  // namespace arclight
