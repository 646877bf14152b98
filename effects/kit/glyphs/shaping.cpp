#include "effects/kit/glyphs/shaping.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>
#include <hb.h>
#include <raqm.h>

#include "effects/kit/glyphs/font.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

constexpr float kUnitsPerEm = kTexelsPerEm * 64;  // FreeType counts 64ths of a texel.

/// What spacing and revealing need to know of a character's script.
struct Script {
    bool cursive = false;  ///< Its letters join, so no room may come between them.
    bool rightToLeft = false;
};

/// Spaces, digits and marks take the script of the letter before them, or else of the line's first.
std::vector<Script> scriptsOf(std::span<const std::uint32_t> line) {
    // The cursive scripts of CSS Text Level 3.
    constexpr std::array kCursive{HB_SCRIPT_ARABIC,   HB_SCRIPT_SYRIAC,         HB_SCRIPT_NKO,
                                  HB_SCRIPT_MANDAIC,  HB_SCRIPT_MONGOLIAN,      HB_SCRIPT_ADLAM,
                                  HB_SCRIPT_PHAGS_PA, HB_SCRIPT_HANIFI_ROHINGYA};
    std::vector<Script> scripts;
    std::optional<Script> latest;
    for (const std::uint32_t character : line) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
        if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED) {
            const Script own{std::ranges::count(kCursive, script) > 0,
                             hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL};
            if (!std::exchange(latest, own)) std::ranges::fill(scripts, own);
        }
        scripts.push_back(latest.value_or(Script{}));
    }
    return scripts;
}

/// In visual order, left to right. `spaced` text has no optional ligatures, as those cannot be parted.
std::vector<raqm_glyph_t> shape(std::span<const std::uint32_t> line, std::span<const Script> scripts,
                                bool spaced, const Font& font) {
    if (line.empty()) return {};
    const Owned<raqm_t, raqm_destroy> shaper(raqm_create());
    const bool ready = raqm_set_text(shaper.get(), line.data(), line.size()) &&
                       raqm_set_freetype_face(shaper.get(), font.face());
    for (std::size_t start = 0, end = 0; spaced && start < line.size(); start = end) {
        while (end < line.size() && scripts[end].cursive == scripts[start].cursive) ++end;
        for (const char* feature : {"liga", "clig"}) {
            if (!scripts[start].cursive)
                raqm_add_font_feature(shaper.get(), fmt::format("-{}[{}:{}]", feature, start, end).c_str(),
                                      -1);
        }
    }
    if (!ready || !raqm_layout(shaper.get())) throw InputError("the text cannot be laid out in this font");
    std::size_t count = 0;
    const raqm_glyph_t* glyphs = raqm_get_glyphs(shaper.get(), &count);
    return {glyphs, glyphs + count};
}

/// Appends a line centred on x = 0, in reading order. Spacing goes between clusters, each a letter with its
/// marks.
void addLine(std::span<const std::uint32_t> line, float baseline, float letterSpacing, Font& font,
             std::vector<Glyph>& out, std::set<char32_t>& missing) {
    const std::vector<Script> scripts = scriptsOf(line);
    const std::vector<raqm_glyph_t> shaped = shape(line, scripts, letterSpacing != 0, font);
    std::set<std::uint32_t> advancing;  // Joiners and direction marks take no room, and get none.
    for (const raqm_glyph_t& placed : shaped) {
        if (placed.x_advance != 0) advancing.insert(placed.cluster);
    }

    std::multimap<std::uint32_t, Glyph> byCharacter;
    std::optional<std::uint32_t> before;
    float pen = 0;
    for (const raqm_glyph_t& placed : shaped) {
        const Script script = scripts[placed.cluster];
        if (advancing.contains(placed.cluster) && before != placed.cluster) {
            if (before && !(script.cursive && scripts[*before].cursive)) pen += letterSpacing;
            before = placed.cluster;
        }
        if (placed.index == 0) {
            missing.insert(line[placed.cluster]);
        } else if (Glyph glyph = font.glyph(placed.index, line[placed.cluster]); glyph.coverage) {
            glyph.corner +=
                glm::vec2(pen, baseline) + glm::vec2(placed.x_offset, -placed.y_offset) / kUnitsPerEm;
            glyph.rightToLeft = script.rightToLeft;
            glyph.cursive = script.cursive;
            byCharacter.emplace(placed.cluster, glyph);
        }
        pen += static_cast<float>(placed.x_advance) / kUnitsPerEm;
    }
    for (auto& [character, glyph] : byCharacter) {
        glyph.corner.x -= pen / 2;
        out.push_back(glyph);
    }
}

void centre(std::vector<Glyph>& glyphs) {
    glm::vec2 low(std::numeric_limits<float>::max());
    glm::vec2 high = -low;
    for (const Glyph& glyph : glyphs) {
        low = glm::min(low, glyph.corner);
        high = glm::max(high, glyph.corner + glyph.size);
    }
    for (Glyph& glyph : glyphs) glyph.corner -= (low + high) / 2.0f;
}

std::vector<std::vector<std::uint32_t>> linesOf(const std::string& text) try {
    std::vector<std::vector<std::uint32_t>> lines(1);
    // The standard library's one way from UTF-8 to code points that is not deprecated.
    for (const char32_t character : toPath(text).u32string()) {
        if (character == U'\n') {
            lines.emplace_back();
        } else if (character != U'\r') {
            lines.back().push_back(character == U'\t' ? U' ' : character);
        }
    }
    return lines;
} catch (const std::system_error&) {
    throw InputError("the text is not UTF-8");
}

}  // namespace

std::vector<Glyph> shapeText(const Typesetting& setting, const Assets& assets,
                             std::vector<std::string>& warnings) {
    const std::string name = setting.font.file.empty() ? "builtin:fonts/sans-bold.ttf" : setting.font.file;
    Font font(name, assets.bytes(name), setting.font.face, warnings);
    font.setWeight(setting.font.weight, warnings);
    const float lineHeight =
        static_cast<float>(font.face()->size->metrics.height) / kUnitsPerEm * setting.lineSpacing;
    std::vector<Glyph> glyphs;
    std::set<char32_t> missing;
    float baseline = 0;
    for (const auto& line : linesOf(setting.text)) {
        addLine(line, baseline, setting.letterSpacing, font, glyphs, missing);
        baseline += lineHeight;
    }
    centre(glyphs);

    std::vector<std::string> names;
    names.reserve(missing.size());
    for (const char32_t character : missing) names.push_back(describeCharacter(character));
    if (!names.empty())
        warnings.push_back(fmt::format("the font has no glyph for {}", fmt::join(names, ", ")));
    return glyphs;
}

}  // namespace arclight
