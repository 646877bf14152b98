# Fonts come from the system's packages at build time; none is kept in the repository.
set(font_folders /usr/share/fonts /usr/local/share/fonts /Library/Fonts ~/Library/Fonts C:/Windows/Fonts)
set(font_suffixes truetype/dejavu dejavu dejavu-sans-fonts TTF fonts)
find_file(ARCLIGHT_UI_FONT DejaVuSans.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)
find_file(ARCLIGHT_TEXT_FONT DejaVuSans-Bold.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)

file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS art/*.png filters/*.fs presets/*.json shaders/*.fs)
arclight_embed(assets embeddedAssets ${files}
    fonts/sans.ttf=${ARCLIGHT_UI_FONT} fonts/sans-bold.ttf=${ARCLIGHT_TEXT_FONT})
