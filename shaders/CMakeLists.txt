file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.glsl *.vert *.frag)
arclight_embed(shaders embeddedShaders ${files})

include(programs.cmake)
arclight_program(Black geometry/quad.vert geometry/black.frag geometry/stream.glsl)
arclight_program(Dot geometry/quad.vert geometry/dot.frag geometry/stream.glsl geometry/cover.glsl)
arclight_program(Figure geometry/quad.vert geometry/figure.frag geometry/stream.glsl geometry/cover.glsl)
arclight_program(Sprite geometry/quad.vert geometry/sprite.frag geometry/stream.glsl)
arclight_program(Ribbon geometry/ribbon.vert geometry/ribbon.frag geometry/stream.glsl geometry/cover.glsl)
arclight_program(Swath geometry/swath.vert geometry/swath.frag geometry/stream.glsl geometry/cover.glsl)
arclight_program(Toon geometry/toon.vert geometry/toon.frag geometry/stream.glsl)

arclight_program(BloomDown screen.vert post/bloom_down.frag post/bloom.glsl)
arclight_program(BloomUp screen.vert post/bloom_up.frag post/bloom.glsl)
arclight_program(Compose screen.vert post/compose.frag)
arclight_program(CopyExtended screen.vert post/copy_extended.frag)
arclight_program(CopyLight screen.vert post/copy_light.frag)
arclight_program(CopyMasked screen.vert post/copy_masked.frag)
arclight_program(CopyPaint screen.vert post/copy_paint.frag)
arclight_program(Finish screen.vert post/finish.frag)
arclight_program(GameCopy screen.vert post/game_copy.frag)
arclight_program(GameSize screen.vert post/game_size.frag)
arclight_program(Haze screen.vert post/haze.frag noise.glsl)
arclight_program(PixelArt screen.vert post/pixel_art.frag)
arclight_program(CascadeCones screen.vert lighting/cascade_cones.frag lighting/cascades.glsl)
arclight_program(CascadeRays screen.vert lighting/cascade_rays.frag lighting/cascades.glsl)
arclight_program(CascadeSum screen.vert lighting/cascade_sum.frag)
arclight_program(FieldCells screen.vert lighting/field_cells.frag)
arclight_program(FieldShow screen.vert lighting/field_show.frag)
arclight_program(FieldSmooth screen.vert lighting/field_smooth.frag)
arclight_program(Sky screen.vert lighting/sky.frag noise.glsl)
arclight_program(IsfCopy screen.vert isf/isf_copy.frag)
arclight_program(Isf isf/isf.vert isf/isf.frag isf/isf.glsl)
file(CONFIGURE OUTPUT generated/shaders/programs.hpp @ONLY CONTENT [[
#pragma once
#include "gfx/gl/pass.hpp"
namespace arclight::programs {
@programs@
}
]])
target_include_directories(arclight_shaders SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/generated)
