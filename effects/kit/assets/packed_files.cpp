#include "effects/kit/assets/packed_files.hpp"

#include <fmt/format.h>

#include "effects/kit/random.hpp"

namespace arclight {

std::string packedFolderFor(std::string_view contents) {
    return fmt::format("{}{:012x}/", kPackedPrefix, hashOf(contents) >> 16U);
}

}  // namespace arclight
