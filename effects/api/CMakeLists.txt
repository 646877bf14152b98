arclight_library(api SOURCES boundary.cpp drawing.cpp playing.cpp PRIVATE arclight_player arclight_render)
target_include_directories(arclight_api PUBLIC include)
target_compile_definitions(arclight_api PRIVATE ARCLIGHT_BUILDING ARCLIGHT_VERSION="${PROJECT_VERSION}")

# libarclight is the objects of all its parts in one file, so that a game links one thing and sees one header.
set(objects "")
foreach(part api assets clips_bare draw gl glad glyphs image image_extras_bare kit lightning player render scene shaders)
    list(APPEND objects $<TARGET_OBJECTS:arclight_${part}>)
endforeach()
foreach(part IN LISTS effect_libraries)
    list(APPEND objects $<TARGET_OBJECTS:${part}>)
endforeach()

add_library(arclight_shared SHARED ${objects})
add_library(arclight_static STATIC ${objects})
add_library(arclight::arclight ALIAS arclight_shared)
add_library(arclight::static ALIAS arclight_static)
set_target_properties(arclight_shared PROPERTIES EXPORT_NAME arclight VERSION ${PROJECT_VERSION} SOVERSION 0)
set_target_properties(arclight_static PROPERTIES EXPORT_NAME static)

foreach(library arclight_shared arclight_static)
    # A game that builds us as a part of itself needs only the one that it links.
    if(NOT ARCLIGHT_INSTALL)
        set_target_properties(${library} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    set_target_properties(${library} PROPERTIES
        OUTPUT_NAME arclight LINKER_LANGUAGE CXX
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_include_directories(${library} INTERFACE
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(${library} PRIVATE ${shaping_LINK_LIBRARIES} Threads::Threads)
endforeach()
# A game in C is linked without C++'s runtime unless it is asked for.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "c\\+\\+$|^m$")
list(REMOVE_DUPLICATES cxx_runtime)
target_link_libraries(arclight_shared PRIVATE fmt::fmt)
target_link_libraries(arclight_static PRIVATE $<BUILD_INTERFACE:fmt::fmt> $<INSTALL_INTERFACE:fmt> ${cxx_runtime})

if(WIN32)
    set_target_properties(arclight_static PROPERTIES OUTPUT_NAME arclight_static)  # The DLL has an arclight.lib.
elseif(APPLE)
    target_link_options(arclight_shared PRIVATE LINKER:-exported_symbol,_arclight_*)
else()
    # Hidden visibility leaves the standard library's templates exported.
    target_link_options(arclight_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

if(ARCLIGHT_INSTALL)
    include(install.cmake)
endif()
