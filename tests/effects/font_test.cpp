#include <map>

#include <fmt/format.h>

#include "app/export/pack.hpp"
#include "effects/scene/preset/preset.hpp"
#include "gfx/base/data_uri.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/tagged_pictures.hpp"

namespace arclight::test {
namespace {

using FontTables = std::map<std::string, std::string>;

std::string shorts(const std::vector<int>& numbers) {
    return bigEndian(numbers, 2);
}

/// Its em is 1000. "I" is glyph 1, a bar of that width or else a blank. Glyphs 2 and 3 are bars of 100, at 0
/// and 300.
FontTables barFont(int width) {
    const auto bar = [](int left, int wide) {
        return shorts({1, left, 0, left + wide, 500, 3, 0, 0x101, 0x101, left, 0, wide, 0, 0, 500, 0, -500});
    };
    const std::string first = width > 0 ? bar(0, width) : "";
    const int end = static_cast<int>(first.size()) / 2;
    return {{"head", shorts({1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, 1000}) + std::string(16, '\0') +
                         shorts({0, 0, 1000, 500, 0, 8, 2, 0, 0})},
            {"hhea", shorts({1, 0, 800, -200, 0, 1000, 0, 0, 1000, 1, 0, 0, 0, 0, 0, 0, 0, 4})},
            {"maxp", shorts({1, 0, 4, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0})},
            {"hmtx", shorts({200, 0, 200, 0, 200, 0, 200, 300})},
            {"cmap", shorts({0, 1, 3, 1, 0, 12, 6, 12, 0, 'I', 1, 1})},
            {"name", shorts({0, 1, 18, 3, 1, 0x409, 1, 6, 0, 'B', 'a', 'r'})},
            {"loca", shorts({0, 0, end, end + 17, end + 34})},
            {"glyf", first + bar(0, 100) + bar(300, 100)}};
}

/// Its weight runs from 100, the default, to 900. The bar is always half as wide as that, and its advance
/// grows with it.
FontTables variableBarFont() {
    FontTables font = barFont(50);
    font["fvar"] = shorts({1, 0, 16, 2, 1, 20, 0, 8}) + "wght" + shorts({100, 0, 100, 0, 900, 0, 0, 1});
    font["gvar"] = shorts({1, 0, 1, 0, 0, 30, 4, 0, 0, 30, 0, 0, 15, 15, 15}) +
                   shorts({1, 10, 19, 0xa000, 0x4000}) + bigEndian({0, 0x47}, 1) +
                   shorts({0, 0, 400, 400, 0, 400, 0, 0}) + bigEndian({0x87, 0}, 1);
    return font;
}

/// `place` is where it will start in its file.
std::string fontFile(const FontTables& tables, std::size_t place = 0) {
    std::string directory = shorts({1, 0, static_cast<int>(tables.size()), 0, 0, 0});
    std::string data;
    for (const auto& [tag, table] : tables) {
        const std::size_t start = place + 12 + 16 * tables.size() + data.size();
        directory += tag + bigEndian({0, static_cast<int>(start), static_cast<int>(table.size())}, 4);
        data += table + std::string(-table.size() % 4, '\0');
    }
    return directory + data;
}

std::string fontCollection(const FontTables& first, const FontTables& second) {
    const std::string start = fontFile(first, 20);
    return "ttcf" + bigEndian({0x10000, 2, 20, static_cast<int>(20 + start.size())}, 4) + start +
           fontFile(second, 20 + start.size());
}

/// At a size at which a pixel is 5 units.
Scene textIn(const std::string& font, const std::string& params = "", const std::string& effect = "text") {
    const char* own = effect == "text" ? R"("fill": 1, "chance": 0, "glow": 0, "letter_spacing": 0)"
                                       : R"("route": "text", "sway": 0)";
    return oneLayer(
        effect,
        fmt::format(R"({} "font": "{}", "size": 200, "position": [160, 90], {} {})", params, toDataUri(font),
                    params.find("\"text\"") == std::string::npos ? R"("text": "I",)" : "", own),
        "", {{"canvas", "320, 180"}});
}

/// In the font's units: how much of the middle row is lit, and from where to where.
glm::ivec2 inkAndSpanOf(const Scene& scene) {
    requireDrawable(Player(scene));
    const HdrImage light = Rig(scene).show(0).light();
    std::vector<int> lit;
    for (int x = 0; x < light.size.x; ++x) {
        if (light.at(x, 90).g > 0.2f) lit.push_back(x);
    }
    return lit.empty() ? glm::ivec2(0) : 5 * glm::ivec2(lit.size(), lit.back() + 1 - lit.front());
}

TEST_CASE("a variable font is regular, or of the weight that is chosen, and is spaced for that") {
    const std::string font = fontFile(variableBarFont());
    CHECK(inkAndSpanOf(textIn(font)).x == Approx(200).margin(10));
    CHECK(inkAndSpanOf(textIn(font, R"("weight": 700,)")).x == Approx(350).margin(10));
    CHECK(inkAndSpanOf(textIn(font, R"("weight": 900, "text": "II",)")).y == Approx(600 + 450).margin(10));

    Bounds outline;
    const Polyline route = polylinesAt(textIn(font, R"("weight": 900,)", "path"), 60).at(0);
    for (const StrokePoint& point : route.points) outline.add(point.position);
    CHECK(5 * (outline.high.x - outline.low.x) == Approx(450).margin(15));

    CHECK(Player(textIn(font, R"("weight": 700,)")).warnings().empty());
    CHECK_THAT(Player(textIn(font, R"("weight": 1000,)")).warnings().at(0).message, mentions("100 to 900"));
    CHECK_THAT(Player(textIn(fontFile(barFont(50)), R"("weight": 700,)")).warnings().at(0).message,
               mentions("one weight"));
}

TEST_CASE("a collection's face is chosen, and baked text follows it and the weight") {
    const std::string fonts = fontCollection(barFont(100), variableBarFont());
    CHECK(inkAndSpanOf(textIn(fonts)).x == Approx(100).margin(10));
    const Scene chosen = textIn(fonts, R"("face": 1, "weight": 800,)");
    CHECK(inkAndSpanOf(chosen).x == Approx(400).margin(10));
    CHECK_THROWS_WITH(inkAndSpanOf(textIn(fonts, R"("face": 2,)")),
                      mentions("no face 2") && mentions("1 is Bar"));
    CHECK_THAT(Player(textIn(fontFile(barFont(50)), R"("face": 1,)")).warnings().at(0).message,
               mentions("one face"));

    const std::string baked = writePreset(packForCore(chosen).scene);
    CHECK(inkAndSpanOf(sceneFrom(baked)) == inkAndSpanOf(chosen));
    for (const char* key : {"layers.0.params.weight", "layers.0.params.face"})
        CHECK_THROWS_WITH(inkAndSpanOf(sceneFrom(baked, {{key, "0"}})), mentions("baked for another"));
}

TEST_CASE("a colour font's glyph is the shape of its layers") {
    FontTables font = barFont(0);
    font["CPAL"] = shorts({0, 1, 1, 1, 0, 14, 0, 0x00ff, 0x00ff});
    font["COLR"] = shorts({0, 1, 0, 14, 0, 20, 2, 1, 0, 2, 2, 0, 3, 0});
    glm::ivec2 ink = inkAndSpanOf(textIn(fontFile(font)));
    CHECK((ink.x == Approx(200).margin(20) && ink.y == Approx(400).margin(10)));

    // Version 1 has a graph of paints. This one has two layers: glyph 2, and glyph 3 moved by 200.
    const auto filled = [](int glyph) { return shorts({0xa00, 6, glyph}) + '\2' + shorts({0, 0x4000}); };
    font["COLR"] = shorts({1, 0, 0, 0, 0, 0, 0, 0, 34, 0, 50, 0, 0, 0, 0, 0, 0}) +
                   shorts({0, 1, 1, 0, 10, 0x102, 0, 0}) + shorts({0, 2, 0, 12, 0, 23}) + filled(2) +
                   shorts({0xe00, 8, 200, 0}) + filled(3) + std::string(16, '\0');
    ink = inkAndSpanOf(textIn(fontFile(font)));
    CHECK((ink.x == Approx(200).margin(20) && ink.y == Approx(600).margin(10)));
}

TEST_CASE("a glyph that cannot be drawn is an error, and only a damaged font is called damaged") {
    FontTables font = barFont(0);
    font["SVG "] = shorts({0, 0, 10, 0, 0, 1, 1, 1, 0, 14, 0, 6}) + "<svg/>";
    CHECK_THROWS_WITH(inkAndSpanOf(textIn(fontFile(font))),
                      mentions("\"I\"") && mentions("picture") && !mentions("damaged"));
    CHECK_THROWS_WITH(inkAndSpanOf(textIn("Some words, and more than a font's first bytes")),
                      mentions("not a TrueType") && !mentions("damaged"));

    font = barFont(100);
    font["glyf"].replace(0, 2, shorts({900}));
    CHECK_THROWS_WITH(inkAndSpanOf(textIn(fontFile(font))), mentions("damaged"));
}

}  // namespace
}  // namespace arclight::test
