# Windows has sources of its own, and every other system takes the POSIX ones.
if(WIN32)
    set(system_sources
        windows/console.cpp windows/dialogs.cpp windows/files.cpp windows/subprocess.cpp windows/win32.cpp windows/window_system.cpp)
else()
    set(system_sources posix/subprocess.cpp posix/system.cpp)
endif()
arclight_library(platform
    SOURCES ffmpeg_command.cpp interrupts.cpp staging.cpp ${system_sources}
    PRIVATE arclight_scene arclight_gl Threads::Threads)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(OpenGL REQUIRED COMPONENTS EGL)
    target_sources(arclight_platform PRIVATE egl_context.cpp)
    target_link_libraries(arclight_platform PRIVATE OpenGL::EGL)
else()
    target_sources(arclight_platform PRIVATE hidden_window_context.cpp)
    target_link_libraries(arclight_platform PRIVATE glfw)
endif()

if(WIN32)
    add_subdirectory(windows)
endif()
