// What the reader and the writer of OpenEXR files share.
#pragma once

#include <array>
#include <bit>
#include <string>
#include <string_view>

namespace arclight {

static_assert(std::endian::native == std::endian::little, "Numbers are written as they lie in memory.");

/// The `software` attribute by which the reader knows our own files.
constexpr std::string_view kOwnExrSoftware = "Arclight";

template <class Number, class... More>
std::string storedNumbers(Number first, More... more) {
    const std::array numbers{first, more...};
    return {reinterpret_cast<const char*>(numbers.data()), sizeof numbers};
}

inline std::string exrAttribute(const std::string& name, const std::string& type, std::string_view value) {
    return name + '\0' + type + '\0' + storedNumbers(static_cast<int>(value.size())).append(value);
}

/// The attributes that a header must have and that hardly ever vary, as a file stores them.
inline std::string defaultExrAttributes() {
    constexpr char kTopRowFirst = 0;
    return exrAttribute("lineOrder", "lineOrder", storedNumbers(kTopRowFirst)) +
           exrAttribute("pixelAspectRatio", "float", storedNumbers(1.0f)) +
           exrAttribute("screenWindowCenter", "v2f", storedNumbers(0.0f, 0.0f)) +
           exrAttribute("screenWindowWidth", "float", storedNumbers(1.0f));
}

}  // namespace arclight
