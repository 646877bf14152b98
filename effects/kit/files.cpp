#include "effects/kit/files.hpp"

namespace arclight {

std::filesystem::path toPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toText(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

}  // namespace arclight
