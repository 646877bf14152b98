include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/arclight)
if(WIN32)
    # The static ones would suit one compiler, and name files that only the building machine has.
    list(FILTER libraries INCLUDE REGEX _shared$)
endif()
install(TARGETS ${libraries} EXPORT arclight)
install(FILES include/arclight.h TYPE INCLUDE)
install(DIRECTORY csharp shaders DESTINATION ${CMAKE_INSTALL_DATADIR}/arclight)
install(EXPORT arclight NAMESPACE arclight:: FILE arclight-targets.cmake DESTINATION ${package_folder})
# Every release keeps the API of those before it.
write_basic_package_version_file(arclight-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES arclight-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/arclight-config-version.cmake
    DESTINATION ${package_folder})

file(RELATIVE_PATH up_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
list(JOIN cxx_runtime " -l" cxx_runtime_flags)
foreach(name IN LISTS library_names)
    set(private_flags "-pthread -l${cxx_runtime_flags}")
    if(name STREQUAL arclight)
        string(PREPEND private_flags "-lfreetype -lharfbuzz -lraqm ")
    endif()
    configure_file(arclight.pc.in ${name}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

# What is compiled in comes from the system's packages, and so do the texts of its licences.
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/docs/third-party.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
foreach(package fonts-dejavu-core fonts-inter fonts-material-design-icons-iconfont
        libcli11-dev libfmt-dev libglm-dev libimgui-dev libstb-dev nlohmann-json3-dev python3-glad)
    install(FILES /usr/share/doc/${package}/copyright OPTIONAL
        DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package})
endforeach()
