# The core as WebAssembly. The script `build` in this folder configures it.
file(STRINGS ../include/arclight.h declarations REGEX "^ARCLIGHT_API")
string(REGEX MATCHALL "arclight_[a-z0-9_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "(.+)\\(" "_\\1")
# A page has no files to open, and no texture names to give.
list(REMOVE_ITEM functions _arclight_preset_open _arclight_set_texture _arclight_light_field)
# Nor does the TypeScript call these, so the linker may drop them.
list(FILTER functions EXCLUDE REGEX "handle|_polylines$|_events$|_set_number$|_set_point$|_version$|_renderer_create$")
list(JOIN functions , exports)

# Emscripten's own table would bring in all of WebGL, of which we call a third. This lists the functions that
# OpenGL ES has and gfx names. WebGL maps no buffers, and only exports need that.
file(READ ${EMSCRIPTEN_SYSROOT}/include/GLES3/gl3.h gl_header)
file(GLOB_RECURSE gl_sources ${PROJECT_SOURCE_DIR}/gfx/*/*.?pp)
set(gl_names "")
foreach(source IN LISTS gl_sources)
    file(READ ${source} text)
    string(REGEX MATCHALL "gl[A-Z][A-Za-z0-9_]+" names "${text}")
    list(APPEND gl_names ${names})
endforeach()
list(REMOVE_DUPLICATES gl_names)
list(REMOVE_ITEM gl_names glMapBufferRange glUnmapBuffer)
set(gl_rows "")
foreach(name IN LISTS gl_names)
    if(gl_header MATCHES " ${name} \\(")
        string(APPEND gl_rows "ARCLIGHT_GL(${name})\n")
    endif()
endforeach()
file(CONFIGURE OUTPUT gl_functions.inc CONTENT "${gl_rows}")

add_executable(arclight_web controls.cpp finishing.cpp glue.cpp loader.cpp ${core_objects})
arclight_configure(arclight_web)
target_include_directories(arclight_web PRIVATE ../include ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(arclight_web PRIVATE arclight_glad arclight_shaders glm::glm nlohmann_json::nlohmann_json)
set_source_files_properties(loader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # glad renames GL's functions.
set_target_properties(arclight_web PROPERTIES OUTPUT_NAME arclight SUFFIX .mjs)
target_link_options(arclight_web PRIVATE --no-entry -Wno-version-check --emit-symbol-map LINKER:--Map=arclight.map
    -sEXPORTED_FUNCTIONS=_malloc,_free,${exports}
    -sEXPORTED_RUNTIME_METHODS=GL,HEAPU8,UTF8ToString
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web -sFILESYSTEM=0
    LINKER:-mllvm=-enable-merge-functions
    LINKER:--wrap=arclight_gladLoadGLUserPtr,--wrap=arclight_gladLoadGLES2UserPtr
    LINKER:--wrap=strtod,--wrap=strerror_r,--wrap=vfprintf,--wrap=_ZN3fmt2v96detail12is_printableEj
    # gzip packs similar functions better than Binaryen merges them. The limit on inlining keeps Binaryen from
    # undoing [[gnu::noinline]], which the particles' pictures need in WebKit.
    -sBINARYEN_EXTRA_PASSES=--traps-never-happen,--gufa,-Oz,--skip-pass=merge-similar-functions,--one-caller-inline-max-function-size=100
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0)
