#include "effects/scene/palette_file.hpp"

#include <charconv>

#include <fmt/format.h>

#include "effects/kit/json/names.hpp"
#include "gfx/frame/output_settings.hpp"

namespace arclight {
namespace {

/// The number, if the whole word is one from 0 to `most`.
std::optional<int> wholeNumberIn(std::string_view word, int base, int most) {
    int number = -1;
    const char* end = std::from_chars(word.data(), word.data() + word.size(), number, base).ptr;
    const bool valid = end == word.data() + word.size() && number >= 0 && number <= most;
    return valid ? std::optional(number) : std::nullopt;
}

/// A line of a .hex file has six digits, with or without a #.
std::optional<glm::ivec4> hexSwatch(std::span<const std::string> words) {
    const std::string_view digits = std::string_view(words[0]).substr(words[0].starts_with('#') ? 1 : 0);
    const std::optional<int> rgb = wholeNumberIn(digits, 16, 0xffffff);
    if (words.size() != 1 || digits.size() != 6 || !rgb) return std::nullopt;
    return glm::ivec4(*rgb / 65536, *rgb / 256 % 256, *rgb % 256, 255);
}

/// A line of a .gpl file has a number for each channel, and then any name.
std::optional<glm::ivec4> gimpSwatch(std::span<const std::string> words, std::size_t channels) {
    glm::ivec4 swatch(255);
    for (std::size_t i = 0; i < channels; ++i) {
        const std::optional<int> level = i < words.size() ? wholeNumberIn(words[i], 10, 255) : std::nullopt;
        if (!level) return std::nullopt;
        swatch[static_cast<int>(i)] = *level;
    }
    return swatch;
}

void addSwatch(glm::ivec4 swatch, std::vector<Color>& colors) {
    const Color color = Color(swatch) / 255.0f;
    if (swatch.a < 255 || std::ranges::find(colors, color) != colors.end()) return;
    if (colors.size() == kMostPaletteColors)
        throw InputError(fmt::format("the palette passes the limit of {} colours", kMostPaletteColors));
    colors.push_back(color);
}

void addTextPalette(std::string_view text, bool gimp, std::vector<Color>& colors) {
    if (text.find('\0') != std::string_view::npos) throw InputError("it is no UTF-8 text; save it as that");
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    std::size_t channels = 3;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const std::vector<std::string> words = split(line, " \t");
        if (words.empty()) continue;
        // Aseprite adds alpha to GIMP's format, and says so in a header.
        if (gimp && words[0] == "Channels:" && words.back() == "RGBA") channels = 4;
        const bool header = words[0] == "GIMP" || words[0].starts_with('#') || words[0].ends_with(':');
        if (gimp && header) continue;
        const std::optional<glm::ivec4> swatch = gimp ? gimpSwatch(words, channels) : hexSwatch(words);
        if (!swatch) {
            throw InputError(fmt::format("expected {}, but found {}",
                                         gimp ? "red, green and blue from 0 to 255" : "six hex digits",
                                         abridged(line)));
        }
        addSwatch(*swatch, colors);
    }
}

}  // namespace

bool namesTextPalette(std::string_view name) {
    return foldName(name).ends_with(".gpl") || foldName(name).ends_with(".hex");
}

void addPaletteColors(const std::string& name, Assets assets, std::vector<Color>& colors) try {
    if (name.empty()) return;
    if (namesTextPalette(name)) {
        constexpr std::size_t kMostBytes = std::size_t{1} << 20U;
        addTextPalette(assets.bytes(name, kMostBytes), foldName(name).ends_with(".gpl"), colors);
    } else {
        const TextureDataPtr art = assets.image(name);
        for (int i = 0; i < art->size().x * art->size().y; ++i)
            addSwatch(glm::round(art->texelAt({i % art->size().x, i / art->size().x}) * 255.0f), colors);
    }
    if (colors.empty()) throw InputError("it has no opaque colour to take");
} catch (const AssetError& error) {
    throw InputError(fmt::format("{}. A palette is a picture, or a .gpl or .hex file", error.what()));
} catch (const InputError& error) {
    throw AssetError(name, error.what());
}

}  // namespace arclight
