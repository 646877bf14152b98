file(GLOB kit_sources CONFIGURE_DEPENDS kit/*.cpp kit/assets/*.cpp kit/params/*.cpp kit/time/*.cpp)
arclight_library(kit SOURCES ${kit_sources} PUBLIC arclight_draw PRIVATE arclight_image Threads::Threads)

file(GLOB json_sources CONFIGURE_DEPENDS kit/json/*.cpp)
arclight_library(json SOURCES ${json_sources} PUBLIC arclight_kit PRIVATE nlohmann_json::nlohmann_json)

file(GLOB lightning_sources CONFIGURE_DEPENDS kit/lightning/*.cpp)
arclight_library(lightning SOURCES ${lightning_sources} PUBLIC arclight_kit)

# Shaping text needs three more libraries. The core leaves it out, and reads only text that has been baked.
arclight_library(glyphs SOURCES kit/glyphs/joins.cpp kit/glyphs/typeset.cpp PUBLIC arclight_kit PRIVATE arclight_image)
if(NOT ARCLIGHT_CORE_ONLY)
    pkg_check_modules(shaping REQUIRED IMPORTED_TARGET freetype2 harfbuzz raqm)
    arclight_library(shaping SOURCES kit/glyphs/color_layers.cpp kit/glyphs/font.cpp kit/glyphs/shaping.cpp
        PUBLIC arclight_kit PRIVATE PkgConfig::shaping)
endif()

file(GLOB_RECURSE scene_sources CONFIGURE_DEPENDS scene/*.cpp)
arclight_library(scene SOURCES ${scene_sources} PUBLIC arclight_json PRIVATE arclight_image nlohmann_json::nlohmann_json)

# arclight_effect(NAME [lib...]) builds modules/NAME and registers the NAMEEffect() it defines.
macro(arclight_effect name)
    file(GLOB sources CONFIGURE_DEPENDS modules/${name}/*.cpp)
    arclight_library(effect_${name} SOURCES ${sources} PUBLIC arclight_kit PRIVATE ${ARGN})
    list(APPEND effect_libraries arclight_effect_${name})
    string(APPEND effect_declarations "Effect ${name}Effect();\n")
    string(APPEND effect_calls "${name}Effect(), ")
endmacro()

# The registry.
arclight_effect(bolt arclight_lightning)
arclight_effect(branch arclight_lightning)
arclight_effect(text arclight_lightning arclight_glyphs)
arclight_effect(moving arclight_lightning)
arclight_effect(smooth arclight_lightning)
arclight_effect(arc arclight_lightning)
arclight_effect(discharge arclight_lightning)
arclight_effect(path arclight_lightning arclight_glyphs)
arclight_effect(flare)
arclight_effect(lantern)
arclight_effect(image arclight_json)
arclight_effect(group)
arclight_effect(particles)
arclight_effect(shape)
arclight_effect(shader)
arclight_effect(footage)
arclight_effect(sky)
arclight_effect(lens)
arclight_effect(ribbon)
arclight_favour_size(json scene glyphs effect_group effect_footage effect_image effect_shader effect_sky effect_lens)

configure_file(player/registry.cpp.in registry.cpp @ONLY)
file(GLOB_RECURSE player_sources CONFIGURE_DEPENDS player/*.cpp)
arclight_library(player
    SOURCES ${player_sources} ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp
    PUBLIC arclight_mesh arclight_scene
    PRIVATE ${effect_libraries} Threads::Threads)

add_subdirectory(api)
