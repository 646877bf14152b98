cmake_minimum_required(VERSION 3.21)
project(game C)

find_package(arclight 0.2 REQUIRED)
find_package(glfw3 REQUIRED)
find_package(OpenGL REQUIRED)
add_executable(game main.c)
target_link_libraries(game PRIVATE arclight::arclight glfw OpenGL::GL)
