if(NOT ARCLIGHT_HEADERS)
    find_package(CLI11 REQUIRED)
endif()
find_package(glfw3 3.3 REQUIRED)

# Debian describes Dear ImGui to pkg-config; conda-forge and vcpkg to CMake.
find_package(imgui CONFIG QUIET)
if(NOT TARGET imgui::imgui)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
    add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()
find_path(IMGUI_BACKEND_DIR imgui_impl_glfw.h PATH_SUFFIXES imgui/backends imgui REQUIRED)

add_subdirectory(platform)

file(GLOB footage_sources CONFIGURE_DEPENDS footage/*.cpp)
arclight_library(footage SOURCES ${footage_sources} PRIVATE arclight_image_extras arclight_kit arclight_platform nlohmann_json::nlohmann_json)

arclight_library(host SOURCES host/desktop_host.cpp
    PUBLIC arclight_assets arclight_footage arclight_image_extras arclight_player PRIVATE arclight_shaping)

file(GLOB saving_sources CONFIGURE_DEPENDS saving/*.cpp)
arclight_library(saving SOURCES ${saving_sources} PUBLIC arclight_host arclight_platform)

file(GLOB_RECURSE export_sources CONFIGURE_DEPENDS export/*.cpp)
arclight_library(export
    SOURCES ${export_sources}
    PUBLIC arclight_render arclight_saving
    PRIVATE arclight_glyphs arclight_image_writers nlohmann_json::nlohmann_json Threads::Threads)

file(GLOB signatures RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS doctor/expected/*.png)
arclight_embed(signatures embeddedSignatures ${signatures})
file(GLOB doctor_sources CONFIGURE_DEPENDS doctor/*.cpp)
arclight_library(doctor
    SOURCES ${doctor_sources}
    PUBLIC arclight_host arclight_render
    PRIVATE arclight_glad arclight_signatures nlohmann_json::nlohmann_json)

file(GLOB_RECURSE document_sources CONFIGURE_DEPENDS document/*.cpp)
arclight_library(document
    SOURCES ${document_sources}
    PUBLIC arclight_saving
    PRIVATE arclight_editor_files nlohmann_json::nlohmann_json)

file(GLOB_RECURSE editor_sources CONFIGURE_DEPENDS editor/*.cpp)
arclight_library(editor
    SOURCES ${editor_sources}
    PUBLIC arclight_document
    PRIVATE arclight_assets arclight_editor_files arclight_export arclight_glad imgui::imgui glfw ${CMAKE_DL_LIBS})
target_include_directories(arclight_editor SYSTEM PRIVATE ${IMGUI_BACKEND_DIR})
target_compile_definitions(arclight_editor PRIVATE
    GLFW_INCLUDE_NONE)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(arclight ${cli_sources})
arclight_configure(arclight)
target_compile_definitions(arclight PRIVATE
    ARCLIGHT_VERSION="${PROJECT_VERSION}" ARCLIGHT_SYSTEM="${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR}")
target_link_libraries(arclight PRIVATE
    arclight_doctor arclight_editor arclight_export arclight_image CLI11::CLI11 fmt::fmt
    nlohmann_json::nlohmann_json)
if(WIN32)
    # With no console of its own, a double click opens only the editor.
    set_target_properties(arclight PROPERTIES WIN32_EXECUTABLE ON PDB_NAME arclight_editor)
    arclight_add_resources(arclight)
    add_dependencies(arclight arclight_launcher)
endif()

add_subdirectory(package)
