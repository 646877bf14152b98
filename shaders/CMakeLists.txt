file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.glsl *.vert *.frag)
arclight_embed(shaders embeddedShaders ${files})

include(programs.cmake)
foreach(name BloomDown BloomUp CascadeSum Compose CopyExtended CopyLight CopyPaint FieldCells FieldShow FieldSmooth
        Finish HostCopy HostSize IsfCopy)
    string(REGEX REPLACE "(.)([A-Z])" "\\1_\\2" file ${name})
    string(TOLOWER ${file} file)
    arclight_program(${name} screen.vert ${file}.frag)
endforeach()
arclight_program(CascadeCones screen.vert cascade_cones.frag cascades.glsl)
arclight_program(CascadeRays screen.vert cascade_rays.frag cascades.glsl)
arclight_program(Haze screen.vert haze.frag noise.glsl)
arclight_program(Sky screen.vert sky.frag noise.glsl)
arclight_program(RibbonNodes screen.vert ribbon_nodes.frag ribbon.glsl)
arclight_program(Ribbon ribbon.vert ribbon.frag ribbon.glsl)
arclight_program(Black mesh.vert black.frag)
arclight_program(Dot mesh.vert dot.frag)
arclight_program(Figure mesh.vert figure.frag)
arclight_program(Sprite mesh.vert sprite.frag)
arclight_program(Isf isf.vert isf.frag isf.glsl)
file(CONFIGURE OUTPUT generated/shaders/programs.hpp @ONLY CONTENT [[
#pragma once
#include "gfx/gl/pass.hpp"
namespace arclight::programs {
@programs@
}
]])
target_include_directories(arclight_shaders SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/generated)
