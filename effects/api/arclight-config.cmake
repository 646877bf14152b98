# Gives arclight::arclight and arclight::core, which are shared, and arclight::static and arclight::core_static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/arclight-targets.cmake)
