# The native part of the add-on for Godot. The script `build` beside this file configures it.
cmake_minimum_required(VERSION 3.21)
project(arclight_godot LANGUAGES C CXX)
set(GODOT_HEADERS "" CACHE PATH "The folder with the gdextension_interface.h that Godot has written")

string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")  # As in Arclight's own build.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(ARCLIGHT_CORE_ONLY ON)
add_subdirectory(../../.. arclight)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(arclight_godot MODULE ${sources})
arclight_configure(arclight_godot)
set_target_properties(arclight_godot PROPERTIES PREFIX lib CXX_STANDARD 20 CXX_VISIBILITY_PRESET hidden)
target_include_directories(arclight_godot PRIVATE ${arclight_SOURCE_DIR})
target_include_directories(arclight_godot SYSTEM PRIVATE ${GODOT_HEADERS} ${ARCLIGHT_HEADERS})
target_link_libraries(arclight_godot PRIVATE arclight::core_static)
target_link_options(arclight_godot PRIVATE LINKER:--gc-sections)
install(TARGETS arclight_godot DESTINATION bin)
if(WIN32)
    target_compile_definitions(arclight_godot PRIVATE ARCLIGHT_BUILDING)
else()
    target_link_options(arclight_godot PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map)
endif()
