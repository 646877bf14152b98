#include "effects/kit/glyphs/typeset.hpp"

#include <bit>
#include <map>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "effects/kit/random.hpp"
#include "gfx/base/rect.hpp"
#include "gfx/image/codec.hpp"

// A baked font's chunk is 32-bit words, lowest byte first: a hash of how the text was set, and then for
// each glyph its place in the picture, its corner as two floats, and its marks.
namespace arclight {
namespace {

constexpr std::size_t kWordsPerGlyph = 7;

std::uint32_t fingerprintOf(const Typesetting& setting) {
    std::string all = fmt::format("{} {} {}", setting.letterSpacing, setting.lineSpacing, setting.text);
    // The defaults add nothing, as the text that release 0.2.0 baked must still match.
    if (setting.font.weight != 0 || setting.font.face != 0)
        all = fmt::format("weight {} face {} {}", setting.font.weight, setting.font.face, all);
    return static_cast<std::uint32_t>(hashOf(all));
}

TextureDataPtr maskFrom(const Image& atlas, const Rect& area) {
    TextureData::Mask mask(area.size());
    for (int y = 0; y < mask.size.y; ++y) {
        for (int x = 0; x < mask.size.x; ++x)
            mask.at(x, y) = static_cast<float>(atlas.at(area.min.x + x, area.min.y + y).a) / 255;
    }
    return TextureData::fromMask(std::move(mask));
}

std::vector<Glyph> bakedGlyphs(const Typesetting& setting, const std::string& file) {
    // No text of 4,096 bytes comes near these.
    constexpr std::size_t kMostGlyphs = 16384;
    constexpr float kFarthest = 1e5f;
    const std::string_view chunk = ownChunkOf(file);
    std::vector<std::uint32_t> words(chunk.size() / 4);
    for (std::size_t i = 0; i < 4 * words.size(); ++i)
        words[i / 4] |= std::uint32_t{static_cast<unsigned char>(chunk[i])} << (8 * (i % 4));
    if (words.size() % kWordsPerGlyph != 1 || words.size() > kMostGlyphs * kWordsPerGlyph)
        throw InputError("it is damaged");
    if (words[0] != fingerprintOf(setting))
        throw InputError(
            "it was baked for another text, weight, face or spacing; change the original preset, and pack it "
            "again");

    const Image atlas = decodeImage(file);
    std::int64_t texelsLeft = std::ssize(atlas.pixels);
    std::map<std::array<std::uint32_t, 4>, TextureDataPtr> masks;
    std::vector<Glyph> glyphs;
    for (std::span word = std::span(words).subspan(1); !word.empty(); word = word.subspan(kWordsPerGlyph)) {
        const Rect area{glm::ivec2(word[0], word[1]), glm::ivec2(word[2], word[3])};
        const glm::vec2 corner(std::bit_cast<float>(word[4]), std::bit_cast<float>(word[5]));
        if (area.empty() || area.within({{0, 0}, atlas.size}) != area || !(glm::length(corner) < kFarthest))
            throw InputError("it is damaged");
        TextureDataPtr& mask = masks[{word[0], word[1], word[2], word[3]}];
        if (!mask) {
            texelsLeft -= std::int64_t{area.size().x} * area.size().y;
            if (texelsLeft < 0) throw InputError("it is damaged");
            mask = maskFrom(atlas, area);
        }
        glyphs.push_back({mask, corner, glm::vec2(area.size()) / float{kTexelsPerEm}, (word[6] & 1U) != 0,
                          (word[6] & 2U) != 0});
    }
    return glyphs;
}

}  // namespace

std::vector<Glyph> typeset(const Typesetting& setting, const Assets& assets,
                           std::vector<std::string>& warnings) {
    std::vector<Glyph> glyphs;
    if (setting.font.file.ends_with(kBakedFontEnding)) {
        const std::string file = assets.bytes(setting.font.file);
        try {
            glyphs = bakedGlyphs(setting, file);
        } catch (const InputError& error) {
            throw AssetError(setting.font.file, error.what());
        }
    } else if (assets.host().shapeText == nullptr) {
        throw InputError("the core library sets no text; `arclight pack --core` bakes it");
    } else {
        glyphs = assets.host().shapeText(setting, assets, warnings);
    }
    if (assets.onTypeset) assets.onTypeset(setting, glyphs);
    return glyphs;
}

std::string bakeGlyphs(const Typesetting& setting, const std::vector<Glyph>& glyphs) {
    constexpr int kRowLength = 8192;
    std::map<const TextureData*, Rect> areas;
    std::vector<std::uint32_t> words{fingerprintOf(setting)};
    glm::ivec2 cursor(0);
    glm::ivec2 used(1);
    for (const Glyph& glyph : glyphs) {
        const auto [entry, isNew] = areas.try_emplace(glyph.coverage.get());
        if (isNew) {
            if (cursor.x + glyph.coverage->size().x > kRowLength) cursor = {0, used.y};
            entry->second = {cursor, cursor + glyph.coverage->size()};
            used = glm::max(used, entry->second.max);
            cursor.x = entry->second.max.x;
        }
        const glm::uvec4 area(entry->second.min, entry->second.max);
        words.insert(words.end(),
                     {area.x, area.y, area.z, area.w, std::bit_cast<std::uint32_t>(glyph.corner.x),
                      std::bit_cast<std::uint32_t>(glyph.corner.y),
                      (glyph.rightToLeft ? 1U : 0U) | (glyph.cursive ? 2U : 0U)});
    }
    requireModestSize(used);

    Image atlas(used);
    for (const auto& [coverage, area] : areas) {
        const auto& mask = std::get<TextureData::Mask>(coverage->texels());
        for (int y = 0; y < mask.size.y; ++y) {
            for (int x = 0; x < mask.size.x; ++x)
                atlas.at(area.min.x + x, area.min.y + y).a =
                    static_cast<std::uint8_t>(std::lround(mask.at(x, y) * 255));
        }
    }
    std::string chunk;
    for (std::size_t i = 0; i < 4 * words.size(); ++i)
        chunk += static_cast<char>(words[i / 4] >> (8 * (i % 4)));
    return withOwnChunk(encodePng(atlas), chunk);
}

}  // namespace arclight
