file(GLOB shaders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS filters/*.fs shaders/*.fs)
arclight_embed(core_assets embeddedAssets ${shaders})
if(ARCLIGHT_CORE_ONLY)
    add_library(arclight_assets ALIAS arclight_core_assets)
    return()
endif()

# Fonts come from the system's packages at build time; none is kept in the repository.
set(font_folders /usr/share/fonts /usr/local/share/fonts /Library/Fonts ~/Library/Fonts C:/Windows/Fonts)
set(font_suffixes truetype/dejavu dejavu dejavu-sans-fonts TTF fonts)
find_file(ARCLIGHT_UI_FONT DejaVuSans.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)
find_file(ARCLIGHT_TEXT_FONT DejaVuSans-Bold.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)

file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS art/*.png presets/*.json)
arclight_embed(assets embeddedAssets ${files} ${shaders}
    fonts/sans.ttf=${ARCLIGHT_UI_FONT} fonts/sans-bold.ttf=${ARCLIGHT_TEXT_FONT})

if(NOT ARCLIGHT_APP)
    return()
endif()
set(font_suffixes opentype/inter inter rsms-inter-fonts truetype/material-design-icons-iconfont material-icons-fonts TTF OTF fonts)
find_file(ARCLIGHT_EDITOR_FONT NAMES Inter-Regular.otf Inter-Regular.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)
find_file(ARCLIGHT_HEADING_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)
find_file(ARCLIGHT_ICON_FONT MaterialIcons-Regular.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)
arclight_embed(editor_files embeddedEditorFiles starters.json
    text=${ARCLIGHT_EDITOR_FONT} headings=${ARCLIGHT_HEADING_FONT} icons=${ARCLIGHT_ICON_FONT})
