#pragma once

#include <vector>

#include "gfx/image/byte_reader.hpp"

namespace arclight {

struct JpegSegment {
    enum Marker : std::uint32_t {
        HuffmanTables = 0xc4,
        Conditioning = 0xcc,
        FirstRestart = 0xd0,
        End = 0xd9,
        Scan = 0xda,
        Jfif = 0xe0,
        Exif = 0xe1,
        Icc = 0xe2,
        Adobe = 0xee
    };

    std::uint32_t marker = 0;
    ByteReader data;
};

/// The segments that a decoder would meet, before the marker `until` or the end of the picture. Padding and
/// coded pixels are skipped.
inline std::vector<JpegSegment> jpegSegmentsOf(const ByteReader& file,
                                               JpegSegment::Marker until = JpegSegment::End) {
    std::vector<JpegSegment> segments;
    for (std::size_t place = file.bytes.find('\xff'); place != std::string_view::npos;
         place = file.bytes.find('\xff', place + 1)) {
        const std::uint32_t marker = file.number(place + 1, 1);
        const std::uint32_t length = file.number(place + 2, 2);
        if (marker == until || marker == JpegSegment::End) break;
        const bool hasNoData = marker == 0 || marker == 0xff ||
                               (marker >= JpegSegment::FirstRestart && marker < JpegSegment::End);
        if (hasNoData || length < 2) continue;
        segments.push_back({marker, {file.part(place + 4, length - 2)}});
        place += 1 + length;
    }
    return segments;
}

}  // namespace arclight
