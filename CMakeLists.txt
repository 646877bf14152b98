cmake_minimum_required(VERSION 3.21)
project(arclight VERSION 0.3.0 DESCRIPTION "Real-time lightning, lens flare and 2D light" LANGUAGES C CXX)

option(ARCLIGHT_APP "Build the editor and the command line, and not the library alone" ${PROJECT_IS_TOP_LEVEL})
option(ARCLIGHT_INSTALL "Have the library installed" ${PROJECT_IS_TOP_LEVEL})
option(ARCLIGHT_CORE_ONLY "Build arclight::core alone, which needs no fonts and no text shaping" OFF)
option(ARCLIGHT_SVG "Let the editor and the command line read SVG, which needs librsvg, or resvg on Windows" ON)
option(ARCLIGHT_TESTS "Build the tests and benchmarks" OFF)
option(ARCLIGHT_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(ARCLIGHT_FUZZ "Build the libFuzzer target, with those sanitizers; needs Clang" OFF)
option(ARCLIGHT_WERROR "Treat warnings as errors" OFF)
set(ARCLIGHT_HEADERS "" CACHE PATH "For a cross build: one folder with the headers of CLI11, fmt, glm, nlohmann/json and stb")
option(ARCLIGHT_UNITY "Compile a target's files in batches, which makes a clean build and lint much faster" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")  # Builds much sooner.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
include(GNUInstallDirs)

if(ARCLIGHT_SANITIZE OR ARCLIGHT_FUZZ)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -O1 -g1
                        -fno-omit-frame-pointer -UNDEBUG -D_GLIBCXX_ASSERTIONS)
    # The tests' games are in C, but the library that they link needs the sanitizers' runtime for C++.
    add_link_options(-fsanitize=address,undefined $<$<LINK_LANG_AND_ID:C,Clang>:--driver-mode=g++>)
endif()
if(ARCLIGHT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)  # Far too slow in pixel loops.
endif()

if(ARCLIGHT_HEADERS)
    foreach(library CLI11::CLI11 fmt::fmt fmt::fmt-header-only glm::glm nlohmann_json::nlohmann_json)
        add_library(${library} INTERFACE IMPORTED)
        target_include_directories(${library} INTERFACE ${ARCLIGHT_HEADERS})
        target_compile_definitions(${library} INTERFACE FMT_HEADER_ONLY)
    endforeach()
    set(STB_INCLUDE_DIR ${ARCLIGHT_HEADERS}/stb)
else()
    find_package(fmt REQUIRED)
    find_package(glm REQUIRED)
    find_package(nlohmann_json 3.11 REQUIRED)
endif()
find_package(Threads REQUIRED)
if(NOT ARCLIGHT_CORE_ONLY)
    find_package(PkgConfig REQUIRED)
endif()

# Gives a target of ours its include root and warnings.
function(arclight_configure target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ARCLIGHT_UNITY} UNITY_BUILD_BATCH_SIZE 8)
    if(MSVC)
        target_compile_options(${target} PRIVATE
            /W4 /utf-8 /bigobj /permissive- /Zc:__cplusplus /Zc:preprocessor $<$<BOOL:${ARCLIGHT_WERROR}>:/WX>)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS NOMINMAX)
    else()
        # Descriptor structs are meant to be filled in part. Fused multiply-adds would make a
        # seed's geometry depend on the processor.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wconversion -Wno-missing-field-initializers -ffp-contract=off
            -ffunction-sections -fdata-sections $<$<NOT:$<CONFIG:MinSizeRel>>:-fopenmp-simd> -fno-trapping-math -fno-math-errno
            $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-pass-failed>  # Sanitizers keep loops from vectorising.
            $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>  # Inside libstdc++ 12's stable_sort.
            $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>  # GCC 12 raises it falsely inside std::string.
            $<$<BOOL:${ARCLIGHT_WERROR}>:-Werror>)
    endif()
endfunction()

# For code that runs only while a preset loads, or a few times in a frame.
function(arclight_favour_size)
    foreach(name IN LISTS ARGN)
        target_compile_options(arclight_${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Os>)
    endforeach()
endfunction()

# arclight_library(NAME SOURCES file... [PUBLIC lib...] [PRIVATE lib...]) makes arclight_NAME.
function(arclight_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(arclight_${name} STATIC ${ARG_SOURCES})
    arclight_configure(arclight_${name})
    target_link_libraries(arclight_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE} ${fmt_library})
endfunction()

set(fmt_library fmt::fmt-header-only)  # So that a game need not ship it.
include(assets/embed.cmake)
add_subdirectory(shaders)
add_subdirectory(assets)
add_subdirectory(gfx)
add_subdirectory(effects)
set(fmt_library fmt::fmt)  # It compiles sooner.
if(ARCLIGHT_APP)
    add_subdirectory(app)
endif()

if(ARCLIGHT_FUZZ)
    add_executable(fuzz_preset tests/fuzz/mutator.cpp tests/fuzz/preset.cpp tests/support/any_scene.cpp tests/support/any_value.cpp)
    arclight_configure(fuzz_preset)
    target_link_libraries(fuzz_preset PRIVATE arclight_gl arclight_host fmt::fmt -fsanitize=fuzzer)
endif()

if(ARCLIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
