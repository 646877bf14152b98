#include "tests/support/tagged_pictures.hpp"

#include <array>
#include <cstdint>

#include <lcms2.h>
#include <zlib.h>

namespace arclight::test {
namespace {

std::string bigEndian(std::size_t number, int bytes) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(number >> (8 * bytes));
    return text;
}

}  // namespace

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

    cmsUInt32Number size = 4096;
    std::string bytes(size, '\0');
    cmsSaveProfileToMem(wide ? p3 : srgb, bytes.data(), &size);
    cmsCloseProfile(p3);
    cmsCloseProfile(srgb);
    return bytes.substr(0, size);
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
