#pragma once

#include <string>
#include <string_view>

// Adds to picture files the records that cameras and paint programs write.

namespace arclight::test {

/// A TIFF block that holds one orientation tag.
std::string exifWith(int orientation);
/// An ICC profile of Display P3's primaries, or of sRGB's.
std::string iccProfile(bool wide);

/// The chunk goes before the pixels, or `last`.
std::string withPngChunk(std::string png, std::string_view name, std::string_view data, bool last = false);
std::string withPngProfile(std::string png, const std::string& profile);
/// `number` is the n of APPn.
std::string withJpegMarker(std::string jpeg, int number, std::string_view data);

}  // namespace arclight::test
