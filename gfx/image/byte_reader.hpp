#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace arclight {

/// Reads a file whose offsets cannot be trusted. A read past the end gives an empty view, or 0.
struct ByteReader {
    std::string_view bytes;
    bool lowestFirst = false;  ///< Numbers are little-endian.

    [[nodiscard]] std::string_view part(std::uint64_t place, std::uint64_t count = UINT64_MAX) const {
        if (place >= bytes.size()) return {};
        return bytes.substr(static_cast<std::size_t>(place),
                            static_cast<std::size_t>(std::min<std::uint64_t>(count, bytes.size())));
    }

    /// An unsigned number of up to four bytes.
    [[nodiscard]] std::uint32_t number(std::uint64_t place, std::size_t width = 4) const {
        const std::string_view digits = part(place, width);
        std::uint32_t value = 0;
        for (std::size_t i = 0; digits.size() == width && i < width; ++i)
            value = value << 8U | static_cast<unsigned char>(digits[lowestFirst ? width - 1 - i : i]);
        return value;
    }
};

}  // namespace arclight
