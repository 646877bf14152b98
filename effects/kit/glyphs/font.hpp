#pragma once

#include <map>
#include <memory>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "effects/kit/glyphs/typeset.hpp"

namespace arclight {

template <class Object, auto destroy>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(destroy), destroy>>;

/// One face of a font's file, at one weight and at kTexelsPerEm. Failures are AssetErrors.
class Font {
public:
    Font(std::string name, std::string bytes, int face, std::vector<std::string>& warnings);

    /// 0 is regular. Says so in `warnings` if the font lacks that weight.
    void setWeight(int weight, std::vector<std::string>& warnings);

    [[nodiscard]] FT_Face face() const { return face_.get(); }

    /// Placed for a pen at the origin. A blank has no coverage. `character` names it in a complaint.
    const Glyph& glyph(unsigned index, char32_t character);

private:
    using Face = Owned<FT_FaceRec, FT_Done_Face>;

    [[nodiscard]] Face open(int index) const;
    [[nodiscard]] std::string namesOfFaces(int count) const;
    [[nodiscard]] Glyph draw(unsigned index, char32_t character) const;

    std::string name_;
    std::string bytes_;
    Owned<FT_LibraryRec_, FT_Done_FreeType> library_;
    Face face_;
    std::string colorTable_;
    std::map<unsigned, Glyph> glyphs_;
};

/// As a message names it: in quotes, and by its number.
std::string describeCharacter(char32_t character);

}  // namespace arclight
