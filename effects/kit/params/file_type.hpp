#pragma once

namespace arclight {

/// What a file parameter names.
enum class FileType {
    Image,
    DataImage,  ///< Numbers and not colours, as in a normal map: they are never converted or premultiplied.
    Font,
    Shader,
    Clip,     ///< A video, or numbered pictures.
    Sheet,    ///< A picture, or the JSON of a sprite sheet.
    Palette,  ///< A picture, or a list of colours in text.
};

constexpr bool isPicture(FileType type) {
    return type == FileType::Image || type == FileType::DataImage || type == FileType::Sheet;
}

}  // namespace arclight
