#include "effects/kit/files.hpp"

#include <algorithm>

namespace arclight {

std::filesystem::path toPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toText(const std::filesystem::path& path) {
    // MinGW's generic_u8string() would drop a slash from //server/share.
    std::u8string text = path.u8string();
    std::ranges::replace(text, static_cast<char8_t>(std::filesystem::path::preferred_separator), u8'/');
    return {text.begin(), text.end()};
}

std::filesystem::path fileIn(const std::filesystem::path& folder, std::string_view name) {
    // MinGW would put the folder's drive in front of //server/share.
    return name.starts_with("//") ? toPath(name) : folder / toPath(name);
}

}  // namespace arclight
