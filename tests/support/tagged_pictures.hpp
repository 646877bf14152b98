#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/base/image.hpp"

// Adds to picture files the records that cameras and paint programs write.

namespace arclight::test {

/// Each number takes `bytes`, highest first.
std::string bigEndian(const std::vector<int>& numbers, int bytes);

/// A TIFF file of these tags, whose pixels are in these strips, or in tiles if the tags give those a size.
std::string tiffOf(std::map<int, std::vector<int>> tags, const std::vector<std::string>& blocks);

/// A TIFF block that holds one orientation tag.
std::string exifWith(int orientation);
/// An ICC profile of Display P3's primaries, or of sRGB's.
std::string iccProfile(bool wide);
/// A TIFF block with a camera's mark for Adobe RGB, and that value in its ColorSpace tag.
std::string adobeRgbExif(int colorSpace = 0xffff);
/// An ICC profile of greys that are linear.
std::string linearGreyProfile();

constexpr Rgba8 kPrintedCyan{20, 160, 230, 255};
/// An ICC profile that is a table, for inks or for RGB. Its first channel alone gives kPrintedCyan.
std::string tableProfile(bool inks);
/// A CMYK JPEG of 8x8 that is all cyan. Adobe's programs invert the inks, and add a marker.
std::string cyanJpeg(bool adobe, bool ycck = false);

/// The chunk goes before the pixels, or `last`.
std::string withPngChunk(std::string png, std::string_view name, std::string_view data, bool last = false);
std::string withPngProfile(std::string png, const std::string& profile);
/// `number` is the n of APPn.
std::string withJpegMarker(std::string jpeg, int number, std::string_view data);

}  // namespace arclight::test
