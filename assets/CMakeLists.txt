file(GLOB shaders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS filters/*.fs shaders/*.fs)
arclight_embed(core_assets embeddedCoreAssets ${shaders})
if(ARCLIGHT_CORE_ONLY)
    return()
endif()

# Fonts come from the system's packages at build time; none is kept in the repository.
function(arclight_find_font variable)
    find_file(${variable} NAMES ${ARGN} REQUIRED NO_CMAKE_FIND_ROOT_PATH
        PATHS ENV ARCLIGHT_FONTS /usr/share/fonts /usr/local/share/fonts /Library/Fonts ~/Library/Fonts C:/Windows/Fonts
        PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts opentype/inter inter rsms-inter-fonts
                      truetype/material-design-icons-iconfont material-icons-fonts TTF OTF fonts)
endfunction()
arclight_find_font(ARCLIGHT_UI_FONT DejaVuSans.ttf)
arclight_find_font(ARCLIGHT_TEXT_FONT DejaVuSans-Bold.ttf)

file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS art/*.png presets/*.json)
arclight_embed(assets embeddedAssets ${files} ${shaders}
    fonts/sans.ttf=${ARCLIGHT_UI_FONT} fonts/sans-bold.ttf=${ARCLIGHT_TEXT_FONT})

if(NOT ARCLIGHT_APP)
    return()
endif()
arclight_find_font(ARCLIGHT_EDITOR_FONT Inter-Regular.otf Inter-Regular.ttf)
arclight_find_font(ARCLIGHT_HEADING_FONT Inter-SemiBold.otf Inter-SemiBold.ttf)
arclight_find_font(ARCLIGHT_ICON_FONT MaterialIcons-Regular.ttf)
arclight_embed(editor_files embeddedEditorFiles starters.json
    text=${ARCLIGHT_EDITOR_FONT} headings=${ARCLIGHT_HEADING_FONT} icons=${ARCLIGHT_ICON_FONT})
