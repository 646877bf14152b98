#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

struct libdeflate_compressor;

namespace arclight {

/// Compresses to zlib's format, with libdeflate. Each thread needs its own.
class Deflater {
public:
    /// `level` runs from 1, the quickest, to 12, the smallest.
    explicit Deflater(int level);

    [[nodiscard]] std::string compress(std::span<const std::uint8_t> bytes);

private:
    std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor_;
};

}  // namespace arclight
