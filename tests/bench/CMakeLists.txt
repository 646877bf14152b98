find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources} ../support/heap.cpp)
arclight_configure(bench)
set_source_files_properties(../support/heap.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(bench PRIVATE ARCLIGHT_LOVE_PEER="${CMAKE_CURRENT_SOURCE_DIR}/peers/love"
                                         ARCLIGHT_PEER_DIR="${PROJECT_BINARY_DIR}" ARCLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench PRIVATE
    arclight_effect_discharge arclight_gl arclight_glad arclight_image arclight_lightning arclight_platform
    arclight_host arclight_render fmt::fmt nlohmann_json::nlohmann_json arclight::arclight OpenGL::EGL)

add_executable(crowd crowd/gl_counts.cpp crowd/main.cpp crowd/mesh_workers.cpp)
arclight_configure(crowd)
target_link_libraries(crowd PRIVATE arclight_gl arclight_glad arclight_image arclight_platform fmt::fmt CLI11::CLI11 arclight::arclight)

# tests/bench/run installs these.
foreach(peer_and_module sdl=sdl2 sfml=sfml-graphics)
    string(REPLACE = ";" peer_and_module ${peer_and_module})
    list(POP_FRONT peer_and_module peer module)
    pkg_check_modules(peer_${peer} QUIET IMPORTED_TARGET ${module} gl)
    if(peer_${peer}_FOUND)
        add_executable(peer_${peer} peers/${peer}.cpp)
        arclight_configure(peer_${peer})
        target_link_libraries(peer_${peer} PRIVATE PkgConfig::peer_${peer} arclight_scene arclight_image)
    endif()
endforeach()
