# Writes programs.hpp, which has a struct for each program. Its members are the uniforms that the GLSL declares,
# and its `with` has a switch for each macro that the GLSL tests. So a wrong name or type does not compile.

set(cpp_float float)
set(cpp_int int)
set(cpp_bool bool)
set(cpp_vec2 glm::vec2)
set(cpp_vec3 glm::vec3)
set(cpp_vec4 glm::vec4)
set(cpp_sampler2D gl::Input)
set(cpp_usampler2D gl::Input)

# arclight_program(NAME VERTEX FRAGMENT [SHARED...]) appends to `programs`. The SHARED files are placed ahead of both shaders.
function(arclight_program name vertex fragment)
    foreach(file IN ITEMS ${ARGN} ${vertex} ${fragment})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
        file(READ ${file} text)
        string(APPEND glsl "\n${text}")
    endforeach()

    string(REGEX MATCHALL "\nuniform [A-Za-z0-9]+ [A-Za-z_]+" uniforms "${glsl}")
    list(REMOVE_DUPLICATES uniforms)
    list(LENGTH uniforms count)
    foreach(uniform IN LISTS uniforms)
        string(REGEX MATCH "([^ ]+) ([^ ]+)$" _ "${uniform}")
        string(APPEND members "    ${cpp_${CMAKE_MATCH_1}} ${CMAKE_MATCH_2}{};\n")
        string(APPEND values "{\"${CMAKE_MATCH_2}\", ${CMAKE_MATCH_2}}, ")
    endforeach()

    string(REGEX MATCHALL "(#ifn?def |defined\\()[A-Z]+[\n)]" macros "${glsl}")
    list(TRANSFORM macros REPLACE "^[^A-Z]+([A-Z]+).$" "\\1")
    list(REMOVE_DUPLICATES macros)
    foreach(macro IN LISTS macros)
        string(TOLOWER ${macro} switch)
        string(APPEND switches " bool ${switch} = false;")
        string(APPEND defines "with.${switch} ? \"${macro}\" : \"\", ")
    endforeach()

    list(JOIN ARGN "\", \"" shared)
    set(programs "${programs}
struct ${name} {
    struct {${switches} } with{};
${members}
    gl::ProgramSource program() const { return {\"${vertex}\", \"${fragment}\", {${defines}}, {\"${shared}\"}}; }
    std::array<gl::Uniform, ${count}> uniforms() const { return {{${values}}}; }
};
" PARENT_SCOPE)
endfunction()
