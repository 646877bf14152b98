#include "tests/support/tagged_pictures.hpp"

#include <array>
#include <cstdint>
#include <cstdio>

#include <jpeglib.h>
#include <lcms2.h>
#include <zlib.h>

namespace arclight::test {
namespace {

std::string bigEndian(std::size_t number, int bytes) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(number >> (8 * bytes));
    return text;
}

/// Closes it too.
std::string bytesOfProfile(cmsHPROFILE profile) {
    cmsUInt32Number size = 4096;
    std::string bytes(size, '\0');
    cmsSaveProfileToMem(profile, bytes.data(), &size);
    cmsCloseProfile(profile);
    return bytes.substr(0, size);
}

}  // namespace

std::string bigEndian(const std::vector<int>& numbers, int bytes) {
    std::string text;
    for (const int number : numbers) text += bigEndian(static_cast<std::size_t>(number), bytes);
    return text;
}

std::string tiffOf(std::map<int, std::vector<int>> tags, const std::vector<std::string>& blocks) {
    constexpr int kProfile = 34675;
    const bool tiled = tags.contains(322);
    std::string data;
    const auto store = [&](const std::string& bytes) {
        data += bytes;
        return static_cast<int>(8 + data.size() - bytes.size());
    };
    for (const std::string& block : blocks) {
        tags[tiled ? 324 : 273].push_back(store(block));
        tags[tiled ? 325 : 279].push_back(static_cast<int>(block.size()));
    }
    std::string directory = bigEndian(tags.size(), 2);
    for (const auto& [tag, values] : tags) {
        const std::string bytes = bigEndian(values, tag == kProfile ? 1 : 4);
        directory += bigEndian({tag, tag == kProfile ? 7 : 4}, 2) + bigEndian(values.size(), 4) +
                     (bytes.size() > 4 ? bigEndian(std::vector{store(bytes)}, 4) : bytes);
    }
    return "MM" + bigEndian(42, 2) + bigEndian(8 + data.size(), 4) + data + directory + bigEndian(0, 4);
}

std::string exifWith(int orientation) {
    const std::string entry = bigEndian(0x112, 2) + bigEndian(3, 2) + bigEndian(1, 4) +
                              bigEndian(static_cast<std::size_t>(orientation), 2) + bigEndian(0, 2);
    return "MM" + bigEndian(42, 2) + bigEndian(8, 4) + bigEndian(1, 2) + entry + bigEndian(0, 4);
}

std::string iccProfile(bool wide) {
    const cmsCIExyY white{0.3127, 0.329, 1};
    const cmsCIExyYTRIPLE primaries{{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}};
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    auto* curve = static_cast<cmsToneCurve*>(cmsReadTag(srgb, cmsSigRedTRCTag));
    const std::array curves{curve, curve, curve};
    cmsHPROFILE p3 = cmsCreateRGBProfile(&white, &primaries, curves.data());

    cmsCloseProfile(wide ? srgb : p3);
    return bytesOfProfile(wide ? p3 : srgb);
}

std::string adobeRgbExif(int colorSpace) {
    // Three directories, at 8, 26 and 56. Each points to the next.
    return "MM" + bigEndian({42, 0, 8, 1, 0x8769, 4, 0, 1, 0, 26, 0, 0}, 2) +
           bigEndian({2, 0xa001, 3, 0, 1, colorSpace, 0, 0xa005, 4, 0, 1, 0, 56, 0, 0}, 2) +
           bigEndian({1, 1, 2, 0, 4}, 2) + "R03" + std::string(5, '\0');
}

std::string linearGreyProfile() {
    cmsToneCurve* curve = cmsBuildGamma(nullptr, 1);
    cmsHPROFILE profile = cmsCreateGrayProfile(cmsD50_xyY(), curve);
    cmsFreeToneCurve(curve);
    return bytesOfProfile(profile);
}

std::string tableProfile(bool inks) {
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHPROFILE lab = cmsCreateLab4Profile(nullptr);
    cmsHTRANSFORM toLab =
        cmsCreateTransform(srgb, TYPE_RGBA_8, lab, TYPE_Lab_16, INTENT_RELATIVE_COLORIMETRIC, 0);
    const unsigned channels = inks ? 4 : 3;
    Image corners({1 << channels, 1}, {0, 0, 0, 255});
    (inks ? corners.pixels.front() : corners.pixels.back()) = Rgba8(255);
    corners.pixels[corners.pixels.size() / 2] = kPrintedCyan;
    std::vector<cmsUInt16Number> table(3 * corners.pixels.size());
    cmsDoTransform(toLab, corners.pixels.data(), table.data(), 1U << channels);
    cmsDeleteTransform(toLab);
    cmsCloseProfile(srgb);
    cmsCloseProfile(lab);

    cmsPipeline* steps = cmsPipelineAlloc(nullptr, channels, 3);
    for (cmsStage* step : {cmsStageAllocToneCurves(nullptr, channels, nullptr),
                           cmsStageAllocCLut16bit(nullptr, 2, channels, 3, table.data()),
                           cmsStageAllocToneCurves(nullptr, 3, nullptr)})
        cmsPipelineInsertStage(steps, cmsAT_END, step);
    cmsHPROFILE profile = cmsCreateProfilePlaceholder(nullptr);
    cmsSetProfileVersion(profile, 4.3);
    cmsSetDeviceClass(profile, cmsSigInputClass);
    cmsSetColorSpace(profile, inks ? cmsSigCmykData : cmsSigRgbData);
    cmsSetPCS(profile, cmsSigLabData);
    cmsWriteTag(profile, cmsSigAToB0Tag, steps);
    cmsPipelineFree(steps);
    return bytesOfProfile(profile);
}

std::string cyanJpeg(bool adobe, bool ycck) {
    jpeg_error_mgr errors{};
    jpeg_compress_struct jpeg{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    std::array<unsigned char, 4096> file{};
    unsigned char* start = file.data();
    unsigned long size = file.size();
    jpeg_mem_dest(&jpeg, &start, &size);
    jpeg.image_width = jpeg.image_height = 8;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, ycck ? JCS_YCCK : JCS_CMYK);
    jpeg_set_quality(&jpeg, 100, TRUE);
    jpeg.write_Adobe_marker = adobe ? TRUE : FALSE;
    jpeg_start_compress(&jpeg, TRUE);
    Image inks({8, 1}, adobe ? Rgba8(0, 255, 255, 255) : Rgba8(255, 0, 0, 0));
    JSAMPROW row = &inks.pixels.front().x;
    for (int y = 0; y < 8; ++y) jpeg_write_scanlines(&jpeg, &row, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return {start, start + size};
}

std::string withPngChunk(std::string png, std::string_view name, std::string_view data, bool last) {
    constexpr std::size_t kAfterHeader = 33;
    constexpr std::size_t kEndChunk = 12;
    const std::string body = std::string(name).append(data);
    const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
    return png.insert(last ? png.size() - kEndChunk : kAfterHeader,
                      bigEndian(data.size(), 4) + body + bigEndian(sum, 4));
}

std::string withPngProfile(std::string png, const std::string& profile) {
    uLongf size = compressBound(static_cast<uLong>(profile.size()));
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(profile.data()),
             static_cast<uLong>(profile.size()));
    return withPngChunk(std::move(png), "iCCP", std::string("own\0\0", 5) + packed.substr(0, size));
}

std::string withJpegMarker(std::string jpeg, int number, std::string_view data) {
    return jpeg.insert(2, bigEndian(0xffe0U + static_cast<unsigned>(number), 2) +
                              bigEndian(data.size() + 2, 2).append(data));
}

}  // namespace arclight::test
