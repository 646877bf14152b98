if(APPLE)
    message(FATAL_ERROR "The tests need GL_KHR_debug, which macOS lacks.")
elseif(ARCLIGHT_HEADERS)
    add_library(Catch2::Catch2 INTERFACE IMPORTED)
else()
    find_package(Catch2 REQUIRED)
endif()
pkg_check_modules(tagging REQUIRED IMPORTED_TARGET lcms2 libjpeg zlib)

# Each folder is one program. The editor's needs Xvfb, and the ES one needs EGL.
set(folders gfx effects api app memory)
if(WIN32)
    list(APPEND folders windows)
    set(processes support/process_windows.cpp)
else()
    list(APPEND folders editor es posix)
    set(processes support/process_posix.cpp)
endif()

arclight_library(test_support
    SOURCES support/any_scene.cpp support/any_value.cpp support/channels.cpp support/exporting.cpp support/gl.cpp support/images.cpp
            support/main.cpp support/meshes.cpp support/programs.cpp support/scenes.cpp support/shaders.cpp
            support/tagged_pictures.cpp ${processes}
    PUBLIC arclight_assets arclight_editor arclight_export arclight_gl arclight_glad arclight_image arclight_platform fmt::fmt Catch2::Catch2
    PRIVATE PkgConfig::tagging)
if(CMAKE_CROSSCOMPILING)
    set(drive Z:)  # Where Wine shows our files.
endif()
target_compile_definitions(arclight_test_support PUBLIC
    ARCLIGHT_PROGRAM="${drive}$<TARGET_FILE:arclight>" ARCLIGHT_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}")
if(NOT MSVC)
    target_compile_options(arclight_test_support PUBLIC -O1)  # Compiling tests takes longer than running them.
endif()
add_dependencies(arclight_test_support arclight)
set_source_files_properties(support/main.cpp support/heap.cpp support/process_windows.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT ARCLIGHT_SVG)
    set(left_out "~[svg]")
endif()
foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(NOT ARCLIGHT_SVG)
        list(FILTER sources EXCLUDE REGEX "/svg_test.cpp$")
    endif()
    add_executable(test_${folder} ${sources})
    arclight_configure(test_${folder})
    target_link_libraries(test_${folder} PRIVATE arclight_test_support nlohmann_json::nlohmann_json)
    if(WIN32)
        arclight_add_resources(test_${folder})
    endif()

    # Each file's cases carry its name as a tag, and run as one test.
    list(FILTER sources INCLUDE REGEX "_test.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        add_test(NAME ${folder}/${stem} COMMAND test_${folder} --filenames-as-tags "[#${stem}]${left_out}")
        set_tests_properties(${folder}/${stem} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran" TIMEOUT 1200)
    endforeach()
endforeach()

# Mesa 22.3's llvmpipe can free a fence while a worker thread still signals it. This test draws enough to meet that.
set_tests_properties(memory/steady_test PROPERTIES ENVIRONMENT LP_NUM_THREADS=0)

target_sources(test_effects PRIVATE ../docs/examples/ring.cpp)
target_sources(test_memory PRIVATE support/heap.cpp)
target_link_libraries(test_app PRIVATE arclight_doctor)
target_include_directories(test_app SYSTEM PRIVATE ${TINYEXR_INCLUDE_DIR})

# A game that links only the core.
add_executable(core_game api/core_game.c)
target_link_libraries(core_game PRIVATE arclight::core)
target_compile_definitions(test_api PRIVATE ARCLIGHT_CORE_GAME="${drive}$<TARGET_FILE:core_game>")
target_link_libraries(test_api PRIVATE arclight::arclight)
add_dependencies(test_api core_game)

if(WIN32)
    return()
endif()

set_tests_properties(editor/any_action_test PROPERTIES TIMEOUT 7200)  # ARCLIGHT_ACTIONS may ask for thousands.
target_sources(test_es PRIVATE api/game.cpp api/host.cpp)
target_link_libraries(test_es PRIVATE arclight::arclight)
target_link_libraries(test_posix PRIVATE arclight_doctor)

# A game for each release, built against that release's header.
find_package(OpenGL REQUIRED COMPONENTS EGL OpenGL)
add_custom_target(released_games)
foreach(api api-1 api-2 api-3)
    add_executable(game_of_${api} released/${api}/game.c)
    target_link_libraries(game_of_${api} PRIVATE $<TARGET_LINKER_FILE:arclight_shared> OpenGL::EGL OpenGL::OpenGL)
    add_dependencies(game_of_${api} arclight_shared)
    add_dependencies(released_games game_of_${api})
    add_test(NAME released/${api} COMMAND game_of_${api})
endforeach()

# tests/wine/run runs this, on the zip for Windows.
add_executable(test_wine wine/package_test.cpp editor/editor_driver.cpp)
arclight_configure(test_wine)
target_link_libraries(test_wine PRIVATE arclight_test_support nlohmann_json::nlohmann_json)

add_executable(keep_release released/keep.cpp)
arclight_configure(keep_release)
target_link_libraries(keep_release PRIVATE arclight_test_support nlohmann_json::nlohmann_json)

# Only tests/fuzz/run links this. Compiling it here keeps it from going stale.
add_library(fuzz_target OBJECT fuzz/mutator.cpp fuzz/preset.cpp)
arclight_configure(fuzz_target)
target_link_libraries(fuzz_target PRIVATE arclight_player)

add_subdirectory(bench)

# tests/godot/run compares the add-on with this.
add_executable(godot_direct godot/direct.cpp)
arclight_configure(godot_direct)
target_link_libraries(godot_direct PRIVATE arclight_gl arclight_image arclight_platform fmt::fmt arclight::arclight)
