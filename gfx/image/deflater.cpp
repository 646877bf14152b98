#include "gfx/image/deflater.hpp"

#include <new>

#include <libdeflate.h>

namespace arclight {

Deflater::Deflater(int level) : compressor_(libdeflate_alloc_compressor(level), libdeflate_free_compressor) {
    if (!compressor_) throw std::bad_alloc();
}

std::string Deflater::compress(std::span<const std::uint8_t> bytes) {
    // The room for the worst case is left unwritten, so only the part that gets used takes memory.
    const std::size_t room = libdeflate_zlib_compress_bound(compressor_.get(), bytes.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(room);
    return {packed.get(),
            libdeflate_zlib_compress(compressor_.get(), bytes.data(), bytes.size(), packed.get(), room)};
}

}  // namespace arclight
