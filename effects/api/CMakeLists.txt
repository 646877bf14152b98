arclight_library(api SOURCES boundary.cpp drawing.cpp loading.cpp meshing.cpp playing.cpp PRIVATE arclight_player arclight_render)
target_include_directories(arclight_api PUBLIC include)
target_compile_definitions(arclight_api PRIVATE ARCLIGHT_BUILDING ARCLIGHT_VERSION="${PROJECT_VERSION}")

# A library is the objects of all its parts in one file, so that a game links one thing and sees one header.
function(arclight_objects result)
    set(parts api draw gl glad glyphs image json kit lightning mesh player render scene shaders ${ARGN})
    list(TRANSFORM parts PREPEND arclight_)
    list(APPEND parts ${effect_libraries})
    list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
    set(${result} ${parts} PARENT_SCOPE)
endfunction()

if(EMSCRIPTEN)
    arclight_objects(core_objects core_assets)
    add_subdirectory(web)
    return()
endif()

# A game in C is linked without C++'s runtime unless it is asked for.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_runtime INCLUDE REGEX "c\\+\\+$|^m$")
list(REMOVE_DUPLICATES cxx_runtime)

# Templates give many functions with the same code. A linker that keeps one of each saves 6% of the library.
include(CheckLinkerFlag)
set(folding -fuse-ld=gold -Wl,--icf=safe)
check_linker_flag(CXX "${folding}" ARCLIGHT_LINKER_FOLDS)

# arclight_runtime(FILE SHARED_NAME STATIC_NAME OBJECTS [lib...]) makes libFILE as both arclight:: names.
macro(arclight_runtime file shared static objects)
    add_library(${file}_shared SHARED ${${objects}})
    add_library(${file}_static STATIC ${${objects}})
    add_library(arclight::${shared} ALIAS ${file}_shared)
    add_library(arclight::${static} ALIAS ${file}_static)
    list(APPEND libraries ${file}_shared ${file}_static)
    list(APPEND library_names ${file})
    set_target_properties(${file}_shared ${file}_static PROPERTIES
        OUTPUT_NAME ${file} LINKER_LANGUAGE CXX
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    set_target_properties(${file}_shared PROPERTIES EXPORT_NAME ${shared} VERSION ${PROJECT_VERSION} SOVERSION 0)
    set_target_properties(${file}_static PROPERTIES EXPORT_NAME ${static})
    target_link_libraries(${file}_shared PRIVATE ${ARGN} Threads::Threads)
    target_link_libraries(${file}_static PRIVATE ${ARGN} Threads::Threads ${cxx_runtime})
    if(WIN32)
        # The same names from every compiler. The DLL has a .lib too.
        set_target_properties(${file}_shared PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib)
        set_target_properties(${file}_static PROPERTIES OUTPUT_NAME ${file}_static)
    elseif(APPLE)
        target_link_options(${file}_shared PRIVATE LINKER:-exported_symbol,_arclight_*,-dead_strip)
    else()
        # Hidden visibility leaves the standard library's templates exported.
        target_link_options(${file}_shared PRIVATE
            LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map,--gc-sections
            $<$<AND:$<CONFIG:Release>,$<BOOL:${ARCLIGHT_LINKER_FOLDS}>>:${folding}>)
    endif()
endmacro()

arclight_library(core_host SOURCES core_host.cpp PRIVATE arclight_player)
arclight_objects(core_objects core_assets core_host)
arclight_runtime(arclight-core core core_static core_objects)
if(NOT ARCLIGHT_CORE_ONLY)
    arclight_library(full_host SOURCES full_host.cpp PRIVATE arclight_player)
    arclight_objects(all_objects assets full_host shaping)
    arclight_runtime(arclight arclight static all_objects ${shaping_LINK_LIBRARIES})
endif()

foreach(library IN LISTS libraries)
    target_include_directories(${library} INTERFACE
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    # A game that builds us as a part of itself needs only the one that it links.
    if(NOT ARCLIGHT_INSTALL)
        set_target_properties(${library} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endforeach()

if(ARCLIGHT_INSTALL)
    include(install.cmake)
endif()
