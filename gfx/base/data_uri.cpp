#include "gfx/base/data_uri.hpp"

#include <array>
#include <charconv>

#include <fmt/format.h>

#include "gfx/base/error.hpp"

namespace arclight {
namespace {

constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string_view mediaTypeOf(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return "image/png";
    if (bytes.starts_with("\xff\xd8")) return "image/jpeg";
    return "application/octet-stream";
}

std::string fromBase64(std::string_view text) {
    std::array<int, 256> values{};
    values.fill(-1);
    for (int value = 0; const char digit : kBase64) values[static_cast<unsigned char>(digit)] = value++;

    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    unsigned bits = 0;
    unsigned count = 0;
    for (const char digit : text) {
        const int value = values[static_cast<unsigned char>(digit)];
        if (value < 0 && std::string_view("= \t\r\n").find(digit) != std::string_view::npos) continue;
        if (value < 0) throw InputError("its data URI is damaged: it holds a character that is not base64");
        bits = bits << 6U | static_cast<unsigned>(value);
        count += 6;
        if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

}  // namespace

std::string unescaped(std::string_view text) {
    std::string bytes;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned byte = 0;
        const char* digits = text.data() + i + 1;
        const bool escape = text[i] == '%' && i + 2 < text.size() &&
                            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        bytes += escape ? static_cast<char>(byte) : text[i];
        i += escape ? 2 : 0;
    }
    return bytes;
}

std::string toDataUri(std::string_view bytes) {
    std::string digits;
    digits.reserve(bytes.size() / 3 * 4 + 4);
    unsigned bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6;) digits += kBase64[bits >> (count -= 6) & 63U];
    }
    if (count > 0) digits += kBase64[bits << (6 - count) & 63U];
    digits.append((4 - digits.size() % 4) % 4, '=');
    return fmt::format("data:{};base64,{}", mediaTypeOf(bytes), digits);
}

std::string fromDataUri(std::string_view uri) {
    const std::size_t comma = uri.find(',');
    if (!uri.starts_with("data:") || comma == std::string_view::npos)
        throw InputError("expected a data URI, such as \"data:image/png;base64,iVBOR...\"");
    const std::string_view data = uri.substr(comma + 1);
    if (!uri.substr(0, comma).ends_with("base64")) return unescaped(data);
    return data.find('%') == std::string_view::npos ? fromBase64(data) : fromBase64(unescaped(data));
}

}  // namespace arclight
