# Against an installed Arclight:  cmake -S docs/examples -B /tmp/examples && cmake --build /tmp/examples
cmake_minimum_required(VERSION 3.21)
project(arclight_examples C)

find_package(arclight REQUIRED)
find_package(OpenGL REQUIRED)
find_package(SDL2 REQUIRED)

foreach(example first chain turret)
    add_executable(${example} ${example}.c)
    target_link_libraries(${example} PRIVATE OpenGL::GL SDL2::SDL2main SDL2::SDL2)
endforeach()
target_link_libraries(first PRIVATE arclight::arclight)  # It opens a built-in preset.
target_link_libraries(chain PRIVATE arclight::core)
target_link_libraries(turret PRIVATE arclight::core)
