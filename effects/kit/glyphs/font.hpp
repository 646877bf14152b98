#pragma once

#include <map>
#include <memory>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "effects/kit/glyphs/typeset.hpp"

namespace arclight {

/// A unique_ptr to a C library's object, which is freed by calling `destroy`.
template <class Object, auto destroy>
using Owned = std::unique_ptr<Object, std::integral_constant<decltype(destroy), destroy>>;

/// One face of a font file, at one weight, rasterised at kTexelsPerEm. Failures are AssetErrors.
class Font {
public:
    Font(std::string name, std::string bytes, int face, std::vector<std::string>& warnings);

    /// 0 is the regular weight. Adds a warning if the font lacks the weight.
    void setWeight(int weight, std::vector<std::string>& warnings);

    [[nodiscard]] FT_Face face() const { return face_.get(); }

    /// The glyph with that index, placed for a pen at the origin. A blank glyph has no coverage. `character`
    /// is the character that it stands for, which error messages name.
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

/// The character as messages show it: in quotes, followed by its code point.
std::string describeCharacter(char32_t character);

}  // namespace arclight
