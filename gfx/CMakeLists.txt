file(GLOB draw_sources CONFIGURE_DEPENDS base/*.cpp frame/*.cpp tessellate/*.cpp)
arclight_library(draw
    SOURCES ${draw_sources}
    PUBLIC $<IF:$<TARGET_EXISTS:glm::glm-header-only>,glm::glm-header-only,glm::glm>)
# Otherwise a sum of two vectors can be a call, in a function that is already large.
target_compile_definitions(arclight_draw PUBLIC $<$<CONFIG:Release>:GLM_FORCE_INLINE>)

find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

file(GLOB mesh_sources CONFIGURE_DEPENDS mesh/*.cpp)
arclight_library(mesh SOURCES ${mesh_sources} PUBLIC arclight_draw PRIVATE Threads::Threads)
target_include_directories(arclight_mesh SYSTEM PRIVATE ${STB_INCLUDE_DIR})

arclight_library(image
    SOURCES image/codec.cpp image/color_space.cpp image/display_hints.cpp image/metadata.cpp image/picture.cpp
            image/primaries.cpp
    PUBLIC arclight_draw)
target_include_directories(arclight_image SYSTEM PRIVATE ${STB_INCLUDE_DIR})

# Colour profiles of every kind, the formats of logos and quick exports need more libraries. A game's library leaves them out.
if(ARCLIGHT_APP)
    set(modules lcms2 libjpeg libtiff-4 libwebpdemux libwebp)
    if(ARCLIGHT_SVG)
        list(APPEND modules libxml-2.0 zlib)
        set(svg_reader image/svg/css.cpp image/svg/gaps.cpp image/svg/links.cpp image/svg/prepare.cpp
            image/svg/view_box.cpp image/svg/xml.cpp)
        if(WIN32)
            list(APPEND modules resvg)
            list(APPEND svg_reader image/svg/resvg.cpp)
        else()
            list(APPEND modules librsvg-2.0>=2.52 gio-2.0)
            list(APPEND svg_reader image/svg/librsvg.cpp)
        endif()
    endif()
    pkg_check_modules(extras REQUIRED IMPORTED_TARGET ${modules})
    find_library(TIFFXX_LIBRARY tiffxx REQUIRED)
    find_path(TINYEXR_INCLUDE_DIR tinyexr.h REQUIRED)
    find_library(TINYEXR_LIBRARY tinyexr REQUIRED)
    # As a static library it needs whichever of these it was built with.
    find_library(TINYEXR_DEFLATE NAMES miniz z zlib REQUIRED)
    arclight_library(image_extras
        SOURCES image/picture_libraries.cpp image/profiles.cpp image/inked_jpeg.cpp ${svg_reader} image/tiff.cpp image/webp.cpp
                image/exr.cpp
        PUBLIC arclight_image PRIVATE arclight_image_writers ${TIFFXX_LIBRARY} PkgConfig::extras ${TINYEXR_LIBRARY} ${TINYEXR_DEFLATE})
    target_include_directories(arclight_image_extras SYSTEM PRIVATE ${TINYEXR_INCLUDE_DIR})
    target_compile_definitions(arclight_image_extras PRIVATE ZLIB_CONST $<$<BOOL:${ARCLIGHT_SVG}>:ARCLIGHT_SVG>)

    pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
    arclight_library(image_writers
        SOURCES image/deflater.cpp image/exr_writer.cpp image/png_writer.cpp
        PUBLIC arclight_image PRIVATE PkgConfig::deflate)
endif()

find_program(GLAD_GENERATOR glad REQUIRED)
string(JOIN , extensions GL_KHR_debug
    GL_ARB_clip_control GL_ARB_draw_buffers_blend GL_ARB_robustness GL_ARB_transform_feedback2 GL_ARB_viewport_array
    GL_EXT_clip_control GL_EXT_color_buffer_float GL_EXT_color_buffer_half_float GL_EXT_float_blend
    GL_OES_draw_buffers_indexed GL_OES_texture_float_linear)
set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
    COMMAND ${GLAD_GENERATOR} --quiet --reproducible --merge --api gl:core=3.3,gles2=3.0 --extensions ${extensions}
            --out-path ${glad} c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${glad} -P ${CMAKE_CURRENT_SOURCE_DIR}/rename_glad.cmake
    DEPENDS rename_glad.cmake
    COMMENT "Generating the OpenGL loader" VERBATIM)
add_library(arclight_glad STATIC ${glad}/src/gl.c ${glad}/include/glad/gl.h)
target_include_directories(arclight_glad SYSTEM PUBLIC ${glad}/include)

file(GLOB_RECURSE gl_sources CONFIGURE_DEPENDS gl/*.cpp)
arclight_library(gl
    SOURCES ${gl_sources}
    PUBLIC arclight_mesh arclight_shaders
    PRIVATE arclight_glad)

file(GLOB_RECURSE render_sources CONFIGURE_DEPENDS render/*.cpp)
arclight_library(render SOURCES ${render_sources} PUBLIC arclight_gl)
