find_package(Catch2 REQUIRED)
pkg_check_modules(tagging REQUIRED IMPORTED_TARGET lcms2 zlib)

arclight_library(test_support
    SOURCES support/any_scene.cpp support/any_value.cpp support/gl.cpp support/images.cpp support/main.cpp support/programs.cpp
            support/scenes.cpp support/shaders.cpp support/tagged_pictures.cpp
    PUBLIC arclight_assets arclight_editor arclight_export arclight_gl arclight_glad arclight_image arclight_platform fmt::fmt Catch2::Catch2
    PRIVATE PkgConfig::tagging)
target_compile_definitions(arclight_test_support PUBLIC
    ARCLIGHT_PROGRAM="$<TARGET_FILE:arclight>" ARCLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(arclight_test_support PUBLIC -O1)  # Compiling tests takes longer than running them.
add_dependencies(arclight_test_support arclight)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# One program for each folder.
foreach(folder gfx effects api app es memory)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test_${folder} ${sources})
    arclight_configure(test_${folder})
    target_link_libraries(test_${folder} PRIVATE arclight_test_support nlohmann_json::nlohmann_json)
endforeach()

target_sources(test_effects PRIVATE ../docs/examples/ring.cpp)
find_package(OpenGL REQUIRED COMPONENTS EGL OpenGL)
target_link_libraries(test_api PRIVATE arclight::arclight OpenGL::EGL)
target_sources(test_es PRIVATE api/game.cpp api/host.cpp)
target_link_libraries(test_es PRIVATE arclight::arclight OpenGL::EGL)
target_sources(test_memory PRIVATE support/heap.cpp)
set_source_files_properties(support/heap.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(test_app SYSTEM PRIVATE ${TINYEXR_INCLUDE_DIR})

# Each file's cases carry its name as a tag, and run as one test.
file(GLOB tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*_test.cpp)
foreach(test IN LISTS tests)
    cmake_path(GET test PARENT_PATH folder)
    cmake_path(GET test STEM stem)
    add_test(NAME ${folder}/${stem} COMMAND test_${folder} --filenames-as-tags "[#${stem}]")
    set_tests_properties(${folder}/${stem} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran" TIMEOUT 1200)
endforeach()
set_tests_properties(app/any_action_test PROPERTIES TIMEOUT 7200)  # ARCLIGHT_ACTIONS may ask for thousands.

# A game that was built against the first release's header, and one that links only the core.
add_executable(first_release_game released/api-1/game.c)
target_link_libraries(first_release_game PRIVATE $<TARGET_LINKER_FILE:arclight_shared> OpenGL::EGL OpenGL::OpenGL)
add_dependencies(first_release_game arclight_shared)
add_test(NAME released/api-1 COMMAND first_release_game)
add_executable(core_game api/core_game.c)
target_link_libraries(core_game PRIVATE arclight::core)
target_compile_definitions(test_api PRIVATE
    ARCLIGHT_CORE_GAME="$<TARGET_FILE:core_game>")
add_dependencies(test_api core_game)

# Only tests/fuzz/run links this. Compiling it here keeps it from going stale.
add_library(fuzz_target OBJECT fuzz/mutator.cpp fuzz/preset.cpp)
arclight_configure(fuzz_target)
target_link_libraries(fuzz_target PRIVATE arclight_player)

add_subdirectory(bench)
