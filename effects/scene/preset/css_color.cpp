#include "effects/scene/preset/css_color.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include "effects/kit/json/names.hpp"
#include "effects/kit/params/value.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

/// The named colours of the W3C's CSS Color Module Level 4.
constexpr std::string_view kNamedColors =
    " "
    "aliceblue=f0f8ff antiquewhite=faebd7 aqua=00ffff aquamarine=7fffd4 azure=f0ffff beige=f5f5dc "
    "bisque=ffe4c4 black=000000 blanchedalmond=ffebcd blue=0000ff blueviolet=8a2be2 brown=a52a2a "
    "burlywood=deb887 cadetblue=5f9ea0 chartreuse=7fff00 chocolate=d2691e coral=ff7f50 "
    "cornflowerblue=6495ed cornsilk=fff8dc crimson=dc143c cyan=00ffff darkblue=00008b darkcyan=008b8b "
    "darkgoldenrod=b8860b darkgray=a9a9a9 darkgreen=006400 darkgrey=a9a9a9 darkkhaki=bdb76b "
    "darkmagenta=8b008b darkolivegreen=556b2f darkorange=ff8c00 darkorchid=9932cc darkred=8b0000 "
    "darksalmon=e9967a darkseagreen=8fbc8f darkslateblue=483d8b darkslategray=2f4f4f darkslategrey=2f4f4f "
    "darkturquoise=00ced1 darkviolet=9400d3 deeppink=ff1493 deepskyblue=00bfff dimgray=696969 "
    "dimgrey=696969 dodgerblue=1e90ff firebrick=b22222 floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff "
    "gainsboro=dcdcdc ghostwhite=f8f8ff gold=ffd700 goldenrod=daa520 gray=808080 green=008000 "
    "greenyellow=adff2f grey=808080 honeydew=f0fff0 hotpink=ff69b4 indianred=cd5c5c indigo=4b0082 "
    "ivory=fffff0 khaki=f0e68c lavender=e6e6fa lavenderblush=fff0f5 lawngreen=7cfc00 lemonchiffon=fffacd "
    "lightblue=add8e6 lightcoral=f08080 lightcyan=e0ffff lightgoldenrodyellow=fafad2 lightgray=d3d3d3 "
    "lightgreen=90ee90 lightgrey=d3d3d3 lightpink=ffb6c1 lightsalmon=ffa07a lightseagreen=20b2aa "
    "lightskyblue=87cefa lightslategray=778899 lightslategrey=778899 lightsteelblue=b0c4de "
    "lightyellow=ffffe0 lime=00ff00 limegreen=32cd32 linen=faf0e6 magenta=ff00ff maroon=800000 "
    "mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid=ba55d3 mediumpurple=9370db "
    "mediumseagreen=3cb371 mediumslateblue=7b68ee mediumspringgreen=00fa9a mediumturquoise=48d1cc "
    "mediumvioletred=c71585 midnightblue=191970 mintcream=f5fffa mistyrose=ffe4e1 moccasin=ffe4b5 "
    "navajowhite=ffdead navy=000080 oldlace=fdf5e6 olive=808000 olivedrab=6b8e23 orange=ffa500 "
    "orangered=ff4500 orchid=da70d6 palegoldenrod=eee8aa palegreen=98fb98 paleturquoise=afeeee "
    "palevioletred=db7093 papayawhip=ffefd5 peachpuff=ffdab9 peru=cd853f pink=ffc0cb plum=dda0dd "
    "powderblue=b0e0e6 purple=800080 rebeccapurple=663399 red=ff0000 rosybrown=bc8f8f royalblue=4169e1 "
    "saddlebrown=8b4513 salmon=fa8072 seagreen=2e8b57 seashell=fff5ee sienna=a0522d silver=c0c0c0 "
    "skyblue=87ceeb slateblue=6a5acd slategray=708090 slategrey=708090 snow=fffafa springgreen=00ff7f "
    "steelblue=4682b4 tan=d2b48c teal=008080 thistle=d8bfd8 tomato=ff6347 turquoise=40e0d0 violet=ee82ee "
    "wheat=f5deb3 white=ffffff whitesmoke=f5f5f5 yellow=ffff00 yellowgreen=9acd32 ";

std::optional<glm::vec4> parseHex(std::string digits) {
    const bool marked = digits.starts_with('#');
    if (marked) digits.erase(0, 1);
    if (digits.size() == 3 || (marked && digits.size() == 4)) {
        for (std::size_t i = digits.size(); i-- > 0;) digits.insert(i, 1, digits[i]);
    }
    if (digits.size() == 6) {
        digits += "ff";
    } else if (!marked) {
        return std::nullopt;
    }
    unsigned rgba = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, rgba, 16).ptr != end) return std::nullopt;
    return glm::vec4(rgba >> 24U, (rgba >> 16U) & 255U, (rgba >> 8U) & 255U, rgba & 255U) / 255.0f;
}

Color fromHsl(float turns, float saturation, float lightness) {
    const glm::vec3 twelfths = glm::mod(glm::vec3(0, 8, 4) + turns * 12, 12.0f);
    const glm::vec3 wave = glm::clamp(glm::min(twelfths - 3.0f, 9.0f - twelfths), -1.0f, 1.0f);
    return lightness - saturation * std::min(lightness, 1 - lightness) * wave;
}

std::optional<glm::vec4> parseFunction(std::string_view text) {
    const std::size_t open = text.find('(');
    const std::string name = foldName(text.substr(0, open));
    const bool hsl = name == "hsl" || name == "hsla";
    if (open == std::string_view::npos || !(hsl || name == "rgb" || name == "rgba")) return std::nullopt;
    const std::vector<std::string> pieces = split(text.substr(open + 1), ", /)");
    if (pieces.size() != 3 && pieces.size() != 4) return std::nullopt;

    const glm::vec4 whole = hsl ? glm::vec4(360, 100, 100, 1) : glm::vec4(255, 255, 255, 1);
    glm::vec4 parts(1);
    for (int i = 0; std::string_view piece : pieces) {
        const bool hue = hsl && i == 0;
        const bool percent = piece.ends_with('%');
        piece.remove_suffix(percent ? 1 : hue && piece.ends_with("deg") ? 3 : 0);
        const std::optional<double> number = parseNumber(piece);
        if (!number) return std::nullopt;
        const float part = static_cast<float>(std::clamp(*number, -1e6, 1e6)) / (percent ? 100 : whole[i]);
        parts[i++] = hue ? part : std::clamp(part, 0.0f, 1.0f);
    }
    return hsl ? glm::vec4(glm::clamp(fromHsl(parts.x, parts.y, parts.z), 0.0f, 1.0f), parts.a) : parts;
}

}  // namespace

std::optional<glm::vec4> parseCssColor(std::string_view text) {
    std::string word = foldName(text);
    if (const std::size_t named = kNamedColors.find(' ' + word + '='); named != std::string_view::npos)
        word = kNamedColors.substr(named + word.size() + 2, 6);

    const std::optional<glm::vec4> color = parseHex(word);
    return color ? color : parseFunction(text);
}

}  // namespace arclight
