// Draws a prepared SVG with resvg, on Windows, where librsvg would bring GLib, Cairo and Pango along.
#include <memory>

#include <resvg.h>

#include "gfx/base/error.hpp"
#include "gfx/image/picture_libraries.hpp"
#include "gfx/image/svg/view_box.hpp"

namespace arclight {
namespace {

using Options = std::unique_ptr<resvg_options, decltype(&resvg_options_destroy)>;
using Tree = std::unique_ptr<resvg_render_tree, decltype(&resvg_tree_destroy)>;

const resvg_options* optionsFor(std::string_view file) {
    static const Options kPlain(resvg_options_create(), resvg_options_destroy);
    if (file.find("text") == std::string_view::npos) return kPlain.get();

    // Listing the system's fonts is slow, so it waits for a file that may need them.
    static const Options kWithFonts = [] {
        Options options(resvg_options_create(), resvg_options_destroy);
        resvg_options_load_system_fonts(options.get());
        return options;
    }();
    return kWithFonts.get();
}

Tree treeOf(std::string_view file) {
    resvg_render_tree* tree = nullptr;
    switch (resvg_parse_tree_from_data(file.data(), file.size(), optionsFor(file), &tree)) {
        case RESVG_OK: return {tree, resvg_tree_destroy};
        case RESVG_ERROR_INVALID_SIZE: throw InputError(kSvgHasNoSize);
        case RESVG_ERROR_ELEMENTS_LIMIT_REACHED:
            throw InputError("the SVG has more than a million elements; save it as a PNG");
        default: throw InputError("the SVG cannot be read; save it as a PNG");
    }
}

glm::vec2 exactSizeOf(const Tree& tree) {
    const resvg_size size = resvg_get_image_size(tree.get());
    return {size.width, size.height};
}

}  // namespace

bool svg::libraryTransformsInViewBox() {
    return true;
}

glm::ivec2 svgSize(std::string_view file) {
    return glm::clamp(glm::round(exactSizeOf(treeOf(file))), 1.0F, 1e9F);
}

Image rasteriseSvg(std::string_view file, glm::ivec2 size) {
    const Tree tree = treeOf(file);
    const glm::vec2 scale = glm::vec2(size) / exactSizeOf(tree);
    const glm::uvec2 sides = size;
    Image image(size);
    resvg_render(tree.get(), {.a = scale.x, .d = scale.y}, sides.x, sides.y,
                 reinterpret_cast<char*>(image.pixels.data()));
    for (Rgba8& pixel : image.pixels) pixel = straightened(glm::uvec4(pixel));
    return image;
}

}  // namespace arclight
