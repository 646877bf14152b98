// Draws a prepared SVG with librsvg, on every system but Windows.
#include <memory>

#include <fmt/format.h>
#include <librsvg/rsvg.h>

#include "gfx/base/error.hpp"
#include "gfx/image/picture_libraries.hpp"
#include "gfx/image/svg/view_box.hpp"

namespace arclight {
namespace {

using SvgHandle = std::unique_ptr<RsvgHandle, void (*)(gpointer)>;

[[noreturn]] void failWith(GError* error) {
    const std::unique_ptr<GError, void (*)(GError*)> owned(error, g_error_free);
    throw InputError(fmt::format("the SVG cannot be read: {}; save it as a PNG",
                                 error != nullptr ? g_strchomp(error->message) : "librsvg gives no reason"));
}

/// It has no base address, so it can read no other file. A prepared SVG has no entities, so its size needs no
/// limit.
SvgHandle openSvg(std::string_view file) {
    const std::unique_ptr<GInputStream, void (*)(gpointer)> stream(
        g_memory_input_stream_new_from_data(file.data(), std::ssize(file), nullptr), g_object_unref);
    GError* error = nullptr;
    SvgHandle svg(
        rsvg_handle_new_from_stream_sync(stream.get(), nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error),
        g_object_unref);
    if (!svg) failWith(error);
    rsvg_handle_set_dpi(svg.get(), 96);
    return svg;
}

glm::dvec2 exactSizeOf(const SvgHandle& svg) {
    glm::dvec2 size(0);
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg.get(), &size.x, &size.y) == FALSE) {
        gboolean boxed = FALSE;
        RsvgRectangle box{};
        rsvg_handle_get_intrinsic_dimensions(svg.get(), nullptr, nullptr, nullptr, nullptr, &boxed, &box);
        size = {box.width, box.height};
    }
    if (size.x > 0 && size.y > 0) return size;
    throw InputError(kSvgHasNoSize);
}

}  // namespace

bool svg::libraryTransformsInViewBox() {
    return false;
}

glm::ivec2 svgSize(std::string_view file) {
    return glm::clamp(glm::round(exactSizeOf(openSvg(file))), 1.0, 1e9);
}

Image rasteriseSvg(std::string_view file, glm::ivec2 size) {
    const SvgHandle svg = openSvg(file);
    const glm::dvec2 own = exactSizeOf(svg);
    Grid<std::uint32_t> argb(size);
    const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(argb.pixels.data()),
                                            CAIRO_FORMAT_ARGB32, size.x, size.y, 4 * size.x),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen(cairo_create(surface.get()), cairo_destroy);
    cairo_scale(pen.get(), size.x / own.x, size.y / own.y);
    const RsvgRectangle viewport{0, 0, own.x, own.y};
    if (GError* error = nullptr;
        rsvg_handle_render_document(svg.get(), pen.get(), &viewport, &error) == FALSE)
        failWith(error);
    cairo_surface_flush(surface.get());

    Image image(size);
    for (std::size_t i = 0; const std::uint32_t pixel : argb.pixels)
        image.pixels[i++] = straightened(glm::uvec4(pixel >> 16U, pixel >> 8U, pixel, pixel >> 24U) & 255U);
    return image;
}

}  // namespace arclight
