#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>

#include "gfx/base/error.hpp"
#include "gfx/image/picture_libraries.hpp"

namespace arclight {
namespace {

/// libjpeg reports errors by longjmp, so no object with a destructor lives here.
bool readInks(jpeg_decompress_struct& jpeg, std::string_view file, Image& inks) {
    std::jmp_buf escape;
    jpeg.client_data = &escape;
    jpeg.err->error_exit = [](j_common_ptr failed) {
        std::longjmp(*static_cast<std::jmp_buf*>(failed->client_data), 1);
    };
    jpeg.err->output_message = [](j_common_ptr) {};
    if (setjmp(escape) != 0) return false;

    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(file.data()),
                 static_cast<unsigned long>(file.size()));
    jpeg_read_header(&jpeg, TRUE);
    if (glm::ivec2(jpeg.image_width, jpeg.image_height) != inks.size) return false;
    // From here on, its warnings are all of pixels that it has had to make up.
    jpeg.err->num_warnings = 0;
    jpeg.out_color_space = JCS_CMYK;
    jpeg_start_decompress(&jpeg);
    for (int y = 0; y < inks.size.y; ++y) {
        JSAMPROW row = &inks.at(0, y).x;
        jpeg_read_scanlines(&jpeg, &row, 1);
    }
    if (jpeg.saw_Adobe_marker != FALSE) {
        for (Rgba8& pixel : inks.pixels) pixel = Rgba8(255) - pixel;
    }
    return jpeg.err->num_warnings == 0;
}

}  // namespace

Image decodeJpegInks(std::string_view file, glm::ivec2 size) {
    Image inks(size);
    jpeg_error_mgr errors{};
    jpeg_decompress_struct jpeg{};
    jpeg.err = jpeg_std_error(&errors);
    const bool whole = readInks(jpeg, file, inks);
    jpeg_destroy_decompress(&jpeg);
    if (!whole) throw InputError("the JPEG file is damaged, or cut short");
    return inks;
}

}  // namespace arclight
