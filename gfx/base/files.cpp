#include "gfx/base/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include <fmt/format.h>

#include "gfx/base/error.hpp"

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

std::string readFile(const std::filesystem::path& path, std::size_t mostBytes) {
    constexpr std::size_t kChunk = std::size_t{1} << 16U;
    const auto refuse = [&] {
        throw InputError(fmt::format("it passes the limit of {} MiB", mostBytes >> 20U));
    };
    std::error_code unsized;
    if (const std::uintmax_t size = std::filesystem::file_size(path, unsized); !unsized && size > mostBytes)
        refuse();
    std::ifstream stream(path, std::ios::binary);
    std::string bytes;
    // In chunks, because a pipe has no size to ask for.
    while (stream && bytes.size() <= mostBytes) {
        const std::size_t held = bytes.size();
        bytes.resize(held + kChunk);
        stream.read(&bytes[held], kChunk);
        bytes.resize(held + static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > mostBytes) refuse();
    if (!stream.eof()) throw InputError(std::generic_category().message(errno));
    return bytes;
}

}  // namespace arclight
