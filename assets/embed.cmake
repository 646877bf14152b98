# Compiles files into the program, so that it runs from any folder.

# As a script: writes the bytes of INPUT to OUTPUT, as a function called SYMBOL.
if(CMAKE_SCRIPT_MODE_FILE)
    if(INPUT MATCHES "\\.(glsl|vert|frag|fs)$")
        # Comments, indents and spaces are a third of a shader. Lines keep their numbers, for the compiler's messages.
        file(READ "${INPUT}" text)
        string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
        string(REGEX REPLACE "\n +" "\n" text "${text}")
        if(NOT INPUT MATCHES "\\.fs$")  # Those have prose in their headers.
            string(REGEX REPLACE " ?([,=*/<>?:{]) ?" "\\1" text "${text}")
            string(REGEX REPLACE " ([-+]) ([^-+])" "\\1\\2" text "${text}")
        endif()
        string(HEX "${text}" hex)
    else()
        file(READ "${INPUT}" hex HEX)
    endif()
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    file(WRITE "${OUTPUT}"
        "#include <string_view>\nstatic const unsigned char kBytes[] = {${bytes}};\n"
        "std::string_view ${SYMBOL}() { return {reinterpret_cast<const char*>(kBytes), sizeof kBytes}; }\n")
    return()
endif()

# arclight_embed(NAME FUNCTION file...) makes the library arclight_NAME, which defines one of the
# functions of assets/embedded.hpp. A file is known by its path below the calling folder, and one
# written as name=path by that name.
function(arclight_embed library function)
    set(sources "")
    set(declarations "")
    set(rows "")
    foreach(name IN LISTS ARGN)
        set(path "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
        if(name MATCHES "^([^=]+)=(.+)$")
            set(name "${CMAKE_MATCH_1}")
            set(path "${CMAKE_MATCH_2}")
        endif()
        string(MAKE_C_IDENTIFIER "arclight_${library}_${name}" symbol)
        set(source "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.cpp")
        add_custom_command(OUTPUT "${source}"
            COMMAND ${CMAKE_COMMAND} "-DINPUT=${path}" "-DOUTPUT=${source}" -DSYMBOL=${symbol}
                    -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS "${path}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            COMMENT "Embedding ${name}" VERBATIM)
        list(APPEND sources "${source}")
        string(APPEND declarations "std::string_view ${symbol}();\n")
        string(APPEND rows "        {\"${name}\", ${symbol}()},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${library}_index.cpp @ONLY CONTENT [[
#include "assets/embedded.hpp"
@declarations@
std::span<const arclight::EmbeddedFile> arclight::@function@() {
    static const EmbeddedFile kFiles[] = {
@rows@    };
    return kFiles;
}
]])
    arclight_library(${library} SOURCES ${sources} "${CMAKE_CURRENT_BINARY_DIR}/${library}_index.cpp")
    set_target_properties(arclight_${library} PROPERTIES UNITY_BUILD OFF)
endfunction()
