enable_language(RC)
target_compile_definitions(arclight_platform PUBLIC NOMINMAX WIN32_LEAN_AND_MEAN)
target_link_libraries(arclight_platform PRIVATE comdlg32)
configure_file(arclight.rc.in arclight.rc @ONLY)

# Gives a program the icon, and the manifest that makes its arguments and paths UTF-8.
function(arclight_add_resources target)
    target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/app/platform/windows/arclight.rc)
    if(MSVC)
        target_link_options(${target} PRIVATE /MANIFEST:NO /ENTRY:mainCRTStartup)
    endif()
endfunction()

add_executable(arclight_launcher launcher.cpp)
arclight_configure(arclight_launcher)
target_compile_definitions(arclight_launcher PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
set_target_properties(arclight_launcher PROPERTIES OUTPUT_NAME arclight SUFFIX .com PDB_NAME arclight_launcher)
install(TARGETS arclight_launcher)
