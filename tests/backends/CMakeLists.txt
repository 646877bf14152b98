# Builds the examples for Vulkan, and their tests, against the library in the folder LIBRARY.
cmake_minimum_required(VERSION 3.21)
project(arclight_backend_tests C)

set(root ${PROJECT_SOURCE_DIR}/../..)
add_library(arclight::arclight SHARED IMPORTED)
set_target_properties(arclight::arclight PROPERTIES
    IMPORTED_LOCATION ${LIBRARY}/libarclight.so INTERFACE_INCLUDE_DIRECTORIES ${root}/effects/api/include)
set(ARCLIGHT_SHADERS ${root}/effects/api/shaders)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/vulkan)
add_compile_options(-Wall -Wextra -Werror)
add_subdirectory(${root}/docs/examples/vulkan vulkan)

add_executable(open_courtyard ${root}/docs/examples/vulkan/courtyard.c)
target_compile_definitions(open_courtyard PRIVATE NO_WALL)
target_link_libraries(open_courtyard PRIVATE backend)

find_package(OpenGL REQUIRED)
add_executable(compare compare.c)
target_link_libraries(compare PRIVATE backend OpenGL::GL)
