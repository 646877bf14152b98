#include "effects/kit/glyphs/font.hpp"

#include <algorithm>
#include <array>
#include <span>

#include FT_MULTIPLE_MASTERS_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <hb.h>

#include "effects/kit/glyphs/color_layers.hpp"
#include "gfx/base/files.hpp"
#include "gfx/base/rect.hpp"

namespace arclight {
namespace {

constexpr const char* kDamagedFont = "it is damaged, or cut short";

/// A rendered outline, and its place from the pen in texels.
struct InkedArea {
    Grid<std::uint8_t> ink;
    glm::ivec2 corner;
};

/// The shape that these make together. It is blank if they have no ink.
Glyph unionOf(std::span<const InkedArea> parts) {
    constexpr int kMargin = 4;  // Keeps mipmaps from smearing ink along the edges.
    if (parts.empty()) return {};
    Rect all{parts[0].corner, parts[0].corner};
    for (const auto& [ink, corner] : parts)
        all = {glm::min(all.min, corner), glm::max(all.max, corner + ink.size)};
    TextureData::Mask mask(all.size() + 2 * kMargin);
    for (const auto& [ink, corner] : parts) {
        for (int y = 0; y < ink.size.y; ++y) {
            for (int x = 0; x < ink.size.x; ++x) {
                // Added, so that two layers which meet at an edge leave no seam.
                float& texel = mask.at(corner - all.min + kMargin + glm::ivec2(x, y));
                texel = std::min(texel + static_cast<float>(ink.at(x, y)) / 255, 1.0f);
            }
        }
    }
    const glm::vec2 size = mask.size;
    return {TextureData::fromMask(std::move(mask)), glm::vec2(all.min - kMargin) / float{kTexelsPerEm},
            size / float{kTexelsPerEm}};
}

/// Appends nothing for a blank. Throws InputError.
void addInk(FT_Face face, const ColorLayer& layer, std::vector<InkedArea>& parts) {
    // No glyph of a real font comes near this, in FreeType's 64ths of a texel.
    constexpr FT_Pos kFarthest = FT_Pos{32} * kTexelsPerEm * 64;
    const double unit = static_cast<double>(face->size->metrics.x_scale) / 65536;
    FT_GlyphSlot slot = face->glyph;
    if (FT_Load_Glyph(face, layer.glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0)
        throw InputError(kDamagedFont);
    for (FT_Vector& point :
         std::span(slot->outline.points, static_cast<std::size_t>(slot->outline.n_points))) {
        const glm::dvec2 moved = glm::round(layer.transform * glm::dvec3(point.x, point.y, unit));
        if (!(std::abs(moved.x) + std::abs(moved.y) < kFarthest)) throw InputError(kDamagedFont);
        point = {static_cast<FT_Pos>(moved.x), static_cast<FT_Pos>(moved.y)};
    }
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0) throw InputError(kDamagedFont);

    Grid<std::uint8_t> ink(glm::ivec2(slot->bitmap.width, slot->bitmap.rows));
    for (int y = 0; y < ink.size.y; ++y) {
        for (int x = 0; x < ink.size.x; ++x) ink.at(x, y) = slot->bitmap.buffer[y * slot->bitmap.pitch + x];
    }
    if (std::ranges::any_of(ink.pixels, [](std::uint8_t texel) { return texel > 0; }))
        parts.push_back({std::move(ink), {slot->bitmap_left, -slot->bitmap_top}});
}

/// 0 if the font has no such table.
FT_ULong tableSize(FT_Face face, FT_ULong tag) {
    FT_ULong size = 0;
    return FT_Load_Sfnt_Table(face, tag, 0, nullptr, &size) == 0 ? size : 0;
}

bool holdsPictures(FT_Face face) {
    return tableSize(face, TTAG_sbix) > 0 || tableSize(face, TTAG_CBDT) > 0 ||
           tableSize(face, FT_MAKE_TAG('S', 'V', 'G', ' ')) > 0;
}

bool isMeantToShow(char32_t character) {
    const hb_unicode_general_category_t kind =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    return kind > HB_UNICODE_GENERAL_CATEGORY_FORMAT && kind < HB_UNICODE_GENERAL_CATEGORY_LINE_SEPARATOR &&
           kind != HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK;
}

}  // namespace

std::string describeCharacter(char32_t character) {
    return fmt::format("\"{}\" (U+{:04X})", toText(std::u32string(1, character)), std::uint32_t{character});
}

Font::Font(std::string name, std::string bytes, int face, std::vector<std::string>& warnings)
    : name_(std::move(name)), bytes_(std::move(bytes)) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    library_.reset(library);
    face_ = open(0);
    const auto count = static_cast<int>(face_->num_faces);
    if (face > 0 && count == 1) warnings.emplace_back("the font has only one face, as it is no collection");
    if (face >= count && count > 1)
        throw AssetError(name_, fmt::format("it has no face {}; {}", face, namesOfFaces(count)));
    if (face > 0 && count > 1) face_ = open(face);
    if (!FT_IS_SCALABLE(face_))
        throw AssetError(name_, "its glyphs are pictures, and not outlines; use a font that has those");
    if (FT_Set_Pixel_Sizes(face_.get(), 0, kTexelsPerEm) != 0) throw AssetError(name_, kDamagedFont);

    FT_ULong size = tableSize(face_.get(), TTAG_COLR);
    colorTable_.resize(size);
    FT_Load_Sfnt_Table(face_.get(), TTAG_COLR, 0, reinterpret_cast<FT_Byte*>(colorTable_.data()), &size);
}

Font::Face Font::open(int index) const {
    using namespace std::string_view_literals;
    FT_Face face = nullptr;
    const FT_Error error = FT_New_Memory_Face(library_.get(), reinterpret_cast<const FT_Byte*>(bytes_.data()),
                                              static_cast<FT_Long>(bytes_.size()), index, &face);
    if (error == 0) return Face(face);
    if (error == FT_Err_Unimplemented_Feature)
        throw AssetError(name_,
                         "this build of Arclight does not read its format; save it as a .ttf or an .otf");
    const bool isFont =
        std::ranges::count(std::array{"\0\1\0\0"sv, "OTTO"sv, "true"sv, "ttcf"sv, "wOFF"sv, "wOF2"sv},
                           bytes_.substr(0, 4)) > 0;
    throw AssetError(name_, isFont ? kDamagedFont : "it is not a TrueType or OpenType font");
}

std::string Font::namesOfFaces(int count) const {
    constexpr int kMostNamed = 64;
    std::vector<std::string> names;
    for (int i = 0; i < std::min(count, kMostNamed); ++i) {
        const Face face = open(i);
        names.push_back(
            fmt::format("{} is {}", i, face->family_name != nullptr ? face->family_name : "nameless"));
        if (face->style_name != nullptr) names.back() += fmt::format(" {}", face->style_name);
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

void Font::setWeight(int weight, std::vector<std::string>& warnings) {
    constexpr FT_Fixed kOne = 65536;
    constexpr FT_Fixed kRegular = 400 * kOne;
    FT_MM_Var* found = nullptr;
    FT_Get_MM_Var(face(), &found);
    const auto release = [&](FT_MM_Var* done) { FT_Done_MM_Var(library_.get(), done); };
    const std::unique_ptr<FT_MM_Var, decltype(release)> variations(found, release);
    const std::span axes = variations ? std::span(found->axis, found->num_axis) : std::span<FT_Var_Axis>();
    const auto axis = std::ranges::find(axes, FT_MAKE_TAG('w', 'g', 'h', 't'), &FT_Var_Axis::tag);
    if (axis == axes.end()) {
        if (weight != 0)
            warnings.emplace_back(
                "the font has only one weight; for another, choose its file or a variable font");
        return;
    }

    const FT_Fixed wanted = weight != 0 ? weight * kOne : kRegular;
    const FT_Fixed nearest = std::max(std::min(wanted, axis->maximum), axis->minimum);
    // A font with no 400 is all bold, or counts weights in its own way.
    if (nearest != wanted && weight == 0) return;
    if (nearest != wanted)
        warnings.push_back(fmt::format("the font's weight runs only from {} to {}", axis->minimum / kOne,
                                       axis->maximum / kOne));
    std::vector<FT_Fixed> design;
    for (const FT_Var_Axis& each : axes) design.push_back(&each == &*axis ? nearest : each.def);
    if (FT_Set_Var_Design_Coordinates(face(), static_cast<FT_UInt>(design.size()), design.data()) != 0)
        throw AssetError(name_, kDamagedFont);
}

const Glyph& Font::glyph(unsigned index, char32_t character) try {
    const auto known = glyphs_.find(index);
    return known != glyphs_.end() ? known->second : glyphs_[index] = draw(index, character);
} catch (const InputError& error) {
    throw AssetError(name_,
                     fmt::format("at its glyph for {}, {}", describeCharacter(character), error.what()));
}

Glyph Font::draw(unsigned index, char32_t character) const {
    constexpr std::size_t kMostTexels = std::size_t{1} << 28U;
    // A colour font's plain outline, where it has one, is drawn for one colour, and shows more than its
    // layers' shape.
    std::vector<InkedArea> parts;
    addInk(face(), {index}, parts);
    std::size_t texels = 0;
    for (const ColorLayer& layer :
         parts.empty() ? colorLayersOf(colorTable_, index) : std::vector<ColorLayer>()) {
        addInk(face(), layer, parts);
        texels += parts.empty() ? 0 : parts.back().ink.pixels.size();
        if (texels > kMostTexels) throw InputError(kDamagedFont);
    }
    if (parts.empty() && isMeantToShow(character) && holdsPictures(face()))
        throw InputError("it has a picture, and no outline; use a font that has outlines");
    return unionOf(parts);
}

}  // namespace arclight
