#pragma once

namespace arclight {

/// What a file parameter names.
enum class FileType {
    Image,
    DataImage,  ///< Numbers and not colours, as in a normal map: they are never converted or premultiplied.
    Font,
};

}  // namespace arclight
