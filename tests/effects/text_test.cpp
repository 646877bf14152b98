#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/host/desktop_host.hpp"
#include "assets/embedded.hpp"
#include "effects/modules/text/ink.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

std::vector<Glyph> glyphsOf(const std::string& text) {
    std::vector<std::string> warnings;
    std::vector<Glyph> glyphs =
        typeset({text, {"builtin:fonts/sans-bold.ttf"}}, Assets(desktopHost()), warnings);
    CHECK(warnings.empty());
    return glyphs;
}

double meanLength(const std::vector<Polyline>& bolts) {
    double total = 0;
    for (const Polyline& bolt : bolts) total += glm::distance(bolt.start(), bolt.end());
    return total / static_cast<double>(bolts.size());
}

/// The leftmost and rightmost places where a bolt starts.
glm::vec2 reachOf(const std::vector<Polyline>& bolts) {
    const auto [left, right] =
        std::ranges::minmax(bolts, {}, [](const Polyline& bolt) { return bolt.start().x; });
    return {left.start().x, right.start().x};
}

TEST_CASE("at the defaults the light lies on the letters") {
    const HdrImage sparks = Rig(oneLayer("text")).show(120).light();
    const HdrImage letters = Rig(oneLayer("text", R"("fill": 1, "chance": 0)")).show(0).light();
    double onLetters = 0;
    double inked = 0;
    double lit = 0;
    for (std::size_t i = 0; i < sparks.pixels.size(); ++i) {
        if (letters.pixels[i].r < 0.5f) continue;
        onLetters += 3 * sparks.pixels[i].r;
        ++inked;
        if (sparks.pixels[i].r > 0.1f) ++lit;
    }
    CHECK(onLetters / sumOf(sparks) > 0.75);
    CHECK(lit / inked > 0.9);
}

TEST_CASE("points fire at the stated chance and distances, and fewer candidates give longer bolts") {
    const auto bolts = polylinesAt(oneLayer("text"), 99);
    for (const Polyline& bolt : bolts) {
        const float length = glm::distance(bolt.start(), bolt.end());
        REQUIRE((length > 10 && length < 200));
    }
    const auto points = static_cast<double>(sampleInk(glyphsOf("Lightning"), 7.0f / 180, Random(1)).size());
    CHECK(static_cast<double>(bolts.size()) == Approx(points / 50 * 100).epsilon(0.08));
    CHECK(meanLength(polylinesAt(oneLayer("text", R"("candidates": 5)"), 99)) > 2 * meanLength(bolts));
}

TEST_CASE("a longer half-life adds no work per tick") {
    const auto workOver = [](const char* trail) {
        Rig rig(oneLayer("text", "", trail), {160, 90});
        rig.show(30);
        gl::Stats total;
        for (Tick tick = 31; tick < 60; ++tick) {
            rig.show(tick);
            total.segments += Rig::stats().segments;
            total.drawCalls += Rig::stats().drawCalls + Rig::stats().screenPasses;
        }
        return total;
    };
    const gl::Stats brief = workOver(R"("trail": 0.1)");
    const gl::Stats lasting = workOver(R"("trail": 5)");
    CHECK(brief.segments > 0);
    CHECK(lasting.segments == brief.segments);
    CHECK(lasting.drawCalls <= brief.drawCalls);
}

TEST_CASE("two overlapping bolts sum above 1 in a trail, and stay white longer than one") {
    const auto ticksOfWhite = [](int bolts) {
        Rig rig(oneLayer("bolt",
                         R"("sway": 0, "thickness": 40, "color": "#fff", "intensity": 1.2, "interval": 0)",
                         R"("trail": 0.283)", {{"post.color", "classic"}, {"post.bloom", "0"}}),
                {320, 180});
        for (int i = 0; i < bolts; ++i) {
            rig.player.seek(600);
            rig.player.click({1180, 360});
        }
        CHECK(rig.show(601).light().at(160, 90).r == Approx(1.2 * bolts).epsilon(0.05));
        Tick age = 0;
        while (rig.show(601 + age).picture().at(160, 90).r == 255) ++age;
        return age;
    };
    CHECK(ticksOfWhite(2) - ticksOfWhite(1) == Approx(17).margin(1));
}

TEST_CASE("text is shaped and ordered") {
    CHECK(glyphsOf("Çà Ж").size() == 3);
    CHECK(glyphsOf("").empty());
    CHECK(glyphsOf("e\u0301").size() == 1);

    const auto arabic = glyphsOf("ببب");
    REQUIRE(arabic.size() == 3);
    CHECK((arabic[0].corner.x > arabic[1].corner.x && arabic[1].corner.x > arabic[2].corner.x));
    CHECK(arabic[0].size != arabic[2].size);  // The first and last forms of one letter.
    CHECK(arabic[1].corner.x + arabic[1].size.x > arabic[0].corner.x);

    const auto lines = glyphsOf("H\r\nHHH");
    REQUIRE(lines.size() == 4);
    CHECK(lines[0].corner.x == Approx(lines[2].corner.x));
    CHECK(lines[0].corner.y + lines[0].size.y < lines[1].corner.y);
}

TEST_CASE("a missing glyph is named, and empty text draws nothing") {
    const Player player(oneLayer("text", R"("text": "a雷")"));
    REQUIRE(player.warnings().size() == 1);
    CHECK_THAT(player.warnings()[0].message, mentions("雷") && mentions("U+96F7"));
    CHECK(polylinesAt(oneLayer("text", R"("text": "")"), 30).empty());
}

TEST_CASE("reveal goes in reading order") {
    CHECK(reachOf(polylinesAt(oneLayer("text", R"("reveal": 0.4)"), 30)).y < 640);
    CHECK(reachOf(polylinesAt(oneLayer("text", R"("reveal": 0.3, "text": "שלום עולם")"), 30)).x > 640);
    CHECK(polylinesAt(oneLayer("text", R"("reveal": 0)"), 30).empty());
}

TEST_CASE("the wave travels, and the hue turns once in ten seconds") {
    const Scene wave = oneLayer("text", R"("wave": 1, "life": 0.01, "chance": 0.1)", R"("trail": 0)");
    const auto meanX = [&](Tick tick) {
        const auto bolts = polylinesAt(wave, tick);
        double sum = 0;
        for (const Polyline& bolt : bolts) sum += bolt.start().x;
        return sum / static_cast<double>(bolts.size());
    };
    CHECK(meanX(40) < 520);
    CHECK(meanX(80) > 760);

    const Scene hue = oneLayer("text", R"("hue_cycle": true, "life": 0.01)", R"("trail": 0)");
    const auto colorAt = [&](Tick tick) { return polylinesAt(hue, tick).at(0).look.color; };
    CHECK(glm::distance(colorAt(0), colorAt(300)) > 0.8f);
    CHECK(glm::distance(colorAt(0), colorAt(600)) < 0.001f);
}

TEST_CASE("a font file is used, and a missing or damaged one is named") {
    const Folder folder;
    const std::string_view regular = findEmbedded(embeddedAssets(), "fonts/sans.ttf").value_or("");
    const auto withFont = [](const std::string& path) {
        return oneLayer("text", "", "", {{"layers.0.params.font", path}});
    };
    CHECK(polylinesAt(withFont(folder.write("a.ttf", regular)), 30).size() <
          polylinesAt(withFont(""), 30).size() * 3 / 4);

    for (const std::string& path : {folder / "none.otf", folder.write("cut.ttf", regular.substr(0, 100))}) {
        const auto faults = Player(withFont(path)).faults();
        REQUIRE(faults.size() == 1);
        CHECK_THAT(faults[0].note().text(), mentions("layers.0.params.font") && mentions(path));
    }
}

std::vector<Glyph> spacedGlyphs(const std::string& text, float spacing) {
    std::vector<std::string> warnings;
    return typeset({text, {}, spacing}, Assets(desktopHost()), warnings);
}

TEST_CASE("spacing goes evenly between clusters, in any direction, and never into a join") {
    // How much further each glyph lies from the one before it, in spacings.
    const auto [text, gaps] = GENERATE(table<std::string, std::vector<int>>({{"fifty", {1, 1, 1, 1}},
                                                                             {"aq\u0307b", {1, 0, 1}},
                                                                             {"a\u200cb", {1}},
                                                                             {"שלום", {1, 1, 1}},
                                                                             {"برق", {0, 0}},
                                                                             {"אבa", {1, 1}},
                                                                             {"aبب", {1, 0}}}));
    CAPTURE(text);
    const std::vector<Glyph> wide = spacedGlyphs(text, 2);
    const std::vector<Glyph> wider = spacedGlyphs(text, 3);
    REQUIRE(wide.size() == gaps.size() + 1);
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        const auto gapIn = [&](const std::vector<Glyph>& glyphs) {
            return glyphs[i + 1].corner.x - glyphs[i].corner.x;
        };
        CHECK(std::abs(gapIn(wider) - gapIn(wide)) == Approx(gaps[i]).margin(1e-4));
    }
    CHECK(spacedGlyphs("fi", 0).size() == 1);
    CHECK(spacedGlyphs("لا", 1).size() == 1);  // Arabic cannot do without this one.
}

TEST_CASE("joined letters have one outline, and an even fill") {
    const auto outlines = [](const std::string& text) {
        return polylinesAt(
                   oneLayer("path", R"("route": "text", "sparks": 0, "strands": 1, "text": ")" + text + '"'),
                   0)
            .size();
    };
    CHECK(outlines("ببببب") == 1 + 5);  // The word, and its dots.
    CHECK(outlines("lit") == 4);

    const auto brightest = [](const std::string& text) {
        const HdrImage light =
            Rig(oneLayer("text", R"("fill": 1, "chance": 0, "size": 250, "text": ")" + text + '"'))
                .show(0)
                .light();
        return std::ranges::max(light.pixels, {}, [](glm::vec4 pixel) { return pixel.g; }).g;
    };
    CHECK(brightest("ببببب") == Approx(brightest("l")).epsilon(0.02));
}

}  // namespace
}  // namespace arclight::test
