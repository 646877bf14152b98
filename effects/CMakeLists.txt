file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
arclight_library(core
    SOURCES ${core_sources}
    PUBLIC arclight_draw
    PRIVATE arclight_assets arclight_image nlohmann_json::nlohmann_json)

file(GLOB lightning_sources CONFIGURE_DEPENDS lightning/*.cpp)
arclight_library(lightning SOURCES ${lightning_sources} PUBLIC arclight_core)

pkg_check_modules(shaping REQUIRED IMPORTED_TARGET freetype2 harfbuzz raqm)
arclight_library(glyphs SOURCES glyphs/joins.cpp glyphs/typeset.cpp PUBLIC arclight_core PRIVATE PkgConfig::shaping)

# arclight_effect(NAME [lib...]) builds the folder NAME and registers the NAMEEffect() it defines.
macro(arclight_effect name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    arclight_library(effect_${name} SOURCES ${sources} PUBLIC arclight_core PRIVATE ${ARGN})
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
arclight_effect(image)

configure_file(runtime/registry.cpp.in registry.cpp @ONLY)
file(GLOB runtime_sources CONFIGURE_DEPENDS runtime/*.cpp)
arclight_library(runtime
    SOURCES ${runtime_sources} ${CMAKE_CURRENT_BINARY_DIR}/registry.cpp
    PUBLIC arclight_core
    PRIVATE ${effect_libraries} arclight_assets Threads::Threads)

add_subdirectory(api)
