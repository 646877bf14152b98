install(TARGETS arclight)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN update.py EXCLUDE)

set(schema ${PROJECT_BINARY_DIR}/preset.schema.json)
add_custom_command(OUTPUT ${schema} COMMAND arclight schema > ${schema} DEPENDS arclight
    COMMENT "Writing the JSON Schema")
add_custom_target(arclight_schema ALL DEPENDS ${schema})
install(FILES ${schema} DESTINATION ${CMAKE_INSTALL_DATADIR}/arclight)

set(page ${PROJECT_BINARY_DIR}/web/page.html)
install(FILES ${page} DESTINATION ${CMAKE_INSTALL_DATADIR}/arclight/web OPTIONAL)
install(CODE "
    if(NOT EXISTS [[${page}]])
        message(NOTICE [[This install cannot export web pages. To add that, run ./run --package web, and install again.]])
    endif()")

if(WIN32)
    return()  # The script `windows` makes the zip.
endif()
install(FILES arclight.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES arclight.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES arclight.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Arclight authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${PROJECT_DESCRIPTION})
set(CPACK_PACKAGE_DESCRIPTION "An editor with live sliders and keyframes, an exporter of sprite sheets and video,
and a C library that plays the same presets inside a game.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)  # GLFW opens it at run time, where dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfreetype-dev, libharfbuzz-dev, libraqm-dev")  # To link the static library.
include(CPack)
