#include "gfx/image/metadata.hpp"

#include <cmath>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>

#include <jpeglib.h>
#include <png.h>

// Both libraries report errors by longjmp, so no object with a destructor lives in a function that it leaves.

namespace arclight {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kExifMark = "Exif\0\0"sv;

std::string_view asText(const unsigned char* bytes, std::size_t count) {
    return {reinterpret_cast<const char*>(bytes), count};
}

void readPngBytes(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (count > rest.size()) png_error(png, "cut short");
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), count));
}

int takePngChunk(png_structp png, png_unknown_chunkp chunk) {
    Metadata& found = *static_cast<Metadata*>(png_get_user_chunk_ptr(png));
    const std::string_view name = asText(chunk->name, 4);
    const std::string_view data = asText(chunk->data, chunk->size);
    if (name == "eXIf") found.exif = withExifMark(data);
    if (name == "acTL") found.animated = !data.starts_with("\0\0\0\1"sv);
    if (name == "cICP" && !data.starts_with("\x01\x0d")) found.otherColorSpace = "cICP chunk";
    return 1;
}

void readPngColor(png_structp png, png_infop info, Metadata& found) {
    png_charp name = nullptr;
    png_bytep profile = nullptr;
    png_uint_32 size = 0;
    if (int method = 0; png_get_iCCP(png, info, &name, &method, &profile, &size) != 0)
        found.profile = asText(profile, size);
    if (png_get_valid(png, info, PNG_INFO_sRGB) != 0) return;

    if (double gamma = 0; png_get_gAMA(png, info, &gamma) != 0 && std::abs(gamma * 2.2 - 1) > 0.05)
        found.otherColorSpace = "gAMA chunk";
    double unused = 0;
    double redX = 0;
    double greenX = 0;
    if (png_get_cHRM(png, info, &unused, &unused, &redX, &unused, &greenX, &unused, &unused, &unused) != 0 &&
        std::abs(redX - 0.64) + std::abs(greenX - 0.3) > 0.02)
        found.otherColorSpace = "cHRM chunk";
}

void readPng(png_structp png, png_infop info, Metadata& found) {
    if (setjmp(png_jmpbuf(png)) != 0) return;
    png_set_read_user_chunk_fn(png, &found, takePngChunk);
    // Taking the pixels as an unknown chunk skips decoding them. Exif may come after them.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER,
                                reinterpret_cast<png_const_bytep>("IDAT\0eXIf\0acTL\0cICP"), 4);
    png_set_chunk_malloc_max(png, 1U << 28U);
    png_read_info(png, info);
    readPngColor(png, info, found);
    if (const float aspect = png_get_pixel_aspect_ratio(png, info); aspect > 0) found.pixelAspect = aspect;
    png_read_end(png, info);
}

void readJpeg(jpeg_decompress_struct& jpeg, std::string_view file, Metadata& found) {
    std::jmp_buf escape;
    jpeg.client_data = &escape;
    jpeg.err->error_exit = [](j_common_ptr failed) {
        std::longjmp(*static_cast<std::jmp_buf*>(failed->client_data), 1);
    };
    jpeg.err->output_message = [](j_common_ptr) {};
    if (setjmp(escape) != 0) return;

    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(file.data()),
                 static_cast<unsigned long>(file.size()));
    for (const int marker : {JPEG_APP0 + 1, JPEG_APP0 + 2}) jpeg_save_markers(&jpeg, marker, 0xffff);
    jpeg_read_header(&jpeg, TRUE);

    for (jpeg_saved_marker_ptr marker = jpeg.marker_list; marker != nullptr; marker = marker->next) {
        const std::string_view data = asText(marker->data, marker->data_length);
        if (found.exif.empty() && data.starts_with(kExifMark)) found.exif = data;
    }
    if (jpeg.X_density > 0 && jpeg.Y_density > 0) found.pixelAspect = 1.0 * jpeg.Y_density / jpeg.X_density;
    JOCTET* profile = nullptr;
    if (unsigned size = 0; jpeg_read_icc_profile(&jpeg, &profile, &size) != FALSE)
        found.profile = asText(profile, size);
    std::free(profile);
}

}  // namespace

std::string withExifMark(std::string_view chunk) {
    return std::string(chunk.starts_with(kExifMark) ? "" : kExifMark).append(chunk);
}

Metadata readPngMetadata(std::string_view file) {
    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp failed, png_const_charp) { png_longjmp(failed, 1); },
        [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &file, readPngBytes);
    Metadata found;
    if (info != nullptr) readPng(png, info, found);
    png_destroy_read_struct(&png, &info, nullptr);
    return found;
}

Metadata readJpegMetadata(std::string_view file) {
    jpeg_error_mgr errors{};
    jpeg_decompress_struct jpeg{};
    jpeg.err = jpeg_std_error(&errors);
    Metadata found;
    readJpeg(jpeg, file, found);
    jpeg_destroy_decompress(&jpeg);
    return found;
}

}  // namespace arclight
