#include <fmt/format.h>

#include "app/host/desktop_host.hpp"
#include "effects/kit/assets/assets.hpp"
#include "gfx/base/data_uri.hpp"
#include "gfx/image/codec.hpp"
#include "gfx/image/picture.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/tagged_pictures.hpp"

namespace arclight::test {
namespace {

constexpr Rgba8 kLime{0, 255, 0, 255};

std::string svgOf(std::string_view content, std::string_view attributes = R"(viewBox="0 0 8 8")") {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}>{}</svg>)",
        attributes, content);
}

std::string svgLinking(std::string_view link) {
    return svgOf(fmt::format(R"(<image width="8" height="8" xlink:href="{}"/>)", link));
}

std::string boxWith(std::string_view attributes) {
    return fmt::format(R"(<rect width="8" height="8" {}/>)", attributes);
}

struct SvgFolder : Folder {
    SvgFolder() {
        std::filesystem::create_directories(path / "art/my parts");
        saveImage(*this / "art/my parts/lime.png", Image({8, 8}, kLime));
    }

    [[nodiscard]] Image drawn(std::string_view svg) const {
        write("art/a.svg", svg);
        return std::get<Image>(Assets(desktopHost(), path).image("art/a.svg")->texels());
    }
};

TEST_CASE("a picture inside an SVG is drawn, whatever its type is called, as it would be alone", "[svg]") {
    const SvgFolder folder;
    REQUIRE(run({"ffmpeg", "-i", "art/my parts/lime.png", "-lossless", "1", "a.webp"}, folder).status == 0);
    const auto inside = [&](const std::string& type, const std::string& file) {
        const std::string uri = toDataUri(file);
        return folder.drawn(svgLinking("data:" + type + uri.substr(uri.find(';')))).at(4, 4);
    };
    const std::string png = folder.read("art/my parts/lime.png");
    CHECK(inside("img/png", png) == kLime);
    CHECK(inside("image/jpeg", png) == kLime);
    CHECK(inside("image/webp", folder.read("a.webp")) == kLime);
    CHECK(inside("image/svg+xml", svgOf(boxWith(R"x(fill="var(--c, lime)")x"))) == kLime);
    CHECK(inside("image/png", withPngChunk(encodePng(Image({8, 8}, {60, 160, 60, 255})), "gAMA",
                                           bigEndian({100000}, 4))) == Rgba8(133, 208, 133, 255));
    CHECK_THROWS_WITH(inside("image/png", png.substr(0, 50)), mentions("damaged"));
    std::string wrongChecksum = png;
    wrongChecksum[png.find("IEND") - 5] ^= 1;
    CHECK(inside("image/png", wrongChecksum) == kLime);
    // XML parsers stop at 10 MB in one attribute, unless they are told otherwise.
    CHECK(inside("image/png", withPngChunk(png, "juNk", std::string(8'000'000, 'a'))) == kLime);
}

TEST_CASE("an SVG's link is followed only to a picture in its folder or below", "[svg]") {
    const SvgFolder folder;
    folder.write("art/inner.svg", svgLinking("my parts/lime.png"));
    for (const char* link : {"my parts/lime.png", "./my%20parts/lime.png", "my parts\\lime.png", "inner.svg"})
        CHECK(folder.drawn(svgLinking(link)).at(4, 4) == kLime);

    saveImage(folder / "private.png", Image({8, 8}, kLime));
    folder.write("art/notes.png", "Some words");
    std::vector<std::pair<std::string, std::string>> refused{
        {"../private.png", "outside the SVG's folder"},
        {"my parts/../../private.png", "outside the SVG's folder"},
        {"notes.png", "it is not a PNG"},
        {"gone.png", "no such file"},
        {"my parts", "no such file"},
        {"a.svg", "nested"},
        {"https://example.invalid/a.png", "outside the SVG's folder"}};
    if (kNamesHoldAnything) {
        std::filesystem::create_symlink("../private.png", folder.path / "art/alias.png");
        refused.emplace_back("alias.png", "outside the SVG's folder");
    }
    for (const auto& [link, cause] : refused)
        CHECK_THROWS_WITH(folder.drawn(svgLinking(link)), mentions(link) && mentions(cause));

    // A sketch that was traced over, and then hidden.
    CHECK(folder
              .drawn(svgOf(R"(<g style="display:none"><image href="gone.png"/></g>)" +
                           boxWith(R"(fill="lime")")))
              .at(4, 4) == kLime);
    CHECK_THROWS_WITH(
        folder.drawn(R"(<!DOCTYPE svg [<!ENTITY a SYSTEM "notes.png">]>)" + svgOf("<text>&a;</text>")),
        mentions("entity"));
}

TEST_CASE("no link to a file is left for the library that draws an SVG", "[svg]") {
    const std::string svg =
        svgOf(R"(<g display="none"><image href="../a.png"/></g><image href="#/../../b.png"/>)"
              R"(<filter id="f"><feImage href="#/../../c.png"/><feImage href="#box"/></filter>)"
              R"(<rect id="box" width="8" height="8"/>)");
    CHECK_THAT(prepareSvg(svg, {}).portable, !mentions(".png") && mentions("#box"));
}

TEST_CASE("a gzipped SVG is drawn, and one that is cut short is refused", "[svg]") {
    const std::string zipped = fromDataUri(
        "data:;base64,H4sIAAAAAAACAx3MSQqAMAxA0auEHMAE3RRpu/"
        "AqWttAHdBgPL7D7i8e359Xhnup6xmwqO49kZk11jXbkallZnoFwiXJhu0OyMDgwGH0RxoVTCYtAR1CSZKL/"
        "jlLrQGrLAkp+m8QHwKmEBBoAAAA");
    CHECK(SvgFolder().drawn(zipped).at(4, 4) == kLime);
    CHECK_THROWS_WITH(SvgFolder().drawn(zipped.substr(0, zipped.size() / 2)), mentions("cut short"));
}

TEST_CASE("an SVG's linked picture is packed with it, and no export replaces it", "[svg]") {
    const SvgFolder folder;
    folder.write("art/a.svg", svgLinking("my parts/lime.png"));
    folder.write(
        "a.json",
        R"({"canvas": [8, 8], "layers": [{"effect": "image", "params": {"file": "art/a.svg", "position": [4, 4]}}]})");
    CHECK_THAT(arclight({"render", "a.json", "-o", "art/my parts/lime.png"}, folder).err,
               mentions("its own source"));
    REQUIRE(arclight({"pack", "a.json", "-o", "b.json"}, folder).status == 0);
    std::filesystem::remove_all(folder.path / "art");
    const Scene packed = openPreset(folder / "b.json").scene;
    CHECK(pictureOf(packed).at(4, 4) == kLime);
    CHECK(decodeImage(*packed.files.begin()->second.bytes).at(4, 4) == kLime);
}

TEST_CASE("an SVG that was packed with its faults still opens, and is mended by packing it again", "[svg]") {
    const SvgFolder folder;
    const auto packedWith = [](const std::string& svg) {
        return withOwnChunk(encodePng(Image({8, 8}, {9, 9, 9, 255})), '\0' + svg);
    };
    CHECK(folder.drawn(packedWith(svgLinking("my parts/lime.png"))).at(4, 4) == Rgba8(9, 9, 9, 255));

    folder.write("a.png", packedWith(svgOf(boxWith(R"x(fill="var(--c, lime)")x"))));
    folder.write("a.json",
                 R"({"canvas": [8, 8], "layers": [{"effect": "image", "params": {"file": "a.png"}}]})");
    REQUIRE(arclight({"pack", "a.json", "-o", "b.json"}, folder).status == 0);
    CHECK(decodeImage(*openPreset(folder / "b.json").scene.files.begin()->second.bytes).at(4, 4) == kLime);
}

TEST_CASE("an SVG's variables, and other styles that librsvg passes over, are drawn as in a browser",
          "[svg]") {
    const std::string svg = GENERATE(
        svgOf(boxWith(R"x(fill="var(--c, lime)")x")),
        svgOf(boxWith(R"x(style="fill: var(--a, var(--b, rgb(0, 255, 0)))")x")),
        svgOf("<style>/* } */ :root { --a: lime; --b: var(--a) } .a { fill: var(--b, red) }</style>" +
              boxWith(R"(class="a")")),
        svgOf(R"(<g style="--c: lime">)" + boxWith(R"x(fill="var(--c)")x") + "</g>",
              R"(viewBox="0 0 8 8" style="--c: red")"),
        svgOf(R"(<g fill="lime">)" + boxWith(R"x(fill="var(--unset)")x") + "</g>"),
        svgOf("<style>@media screen { rect { fill: lime } } @media (prefers-color-scheme: dark) { rect { "
              "fill: red } }</style>" +
              boxWith("")),
        svgOf("<style>rect, a:hover { FILL: lime } rect:hover { transform: scale3d(2, 2, 2) }</style>" +
              boxWith("")),
        svgOf(boxWith(R"x(fill="lime" style="fill: lime; fill: color(display-p3 0.46 0.99 0.3)")x")),
        svgOf(boxWith(R"(fill="lime" style="transform-origin: center")")),
        svgOf("", R"(viewBox="-20 -20 8 8" style="background-color: lime")"),
        svgOf(
            R"(<symbol id="s" viewBox="0 0 1 1" width="16" height="16"><rect width=".4" height=".4" fill="lime"/></symbol><use href="#s"/>)"),
        svgOf(R"(<metadata><sfw xmlns="ns_sfw;"/></metadata>)" + boxWith(R"(fill="lime")")),
        svgOf(
            R"(<linearGradient id="g" x1="" gradientTransform="none"><stop offset="" stop-color="lime"/></linearGradient>)" +
            boxWith(R"x(fill="url(#g)")x")),
        svgOf(R"(<rect width=".32em" height="8" fill="lime"/>)"),
        svgOf(R"(<rect x="4" width="4" height="8" fill="lime"/>)",
              R"x(viewBox="0 0 8 8" width="12" height="12" transform="matrix(-1, 0, 0, 1, 0, 0)")x"),
        svgOf(
            R"(<rect x="16" y="20" width="2" height="2" fill="lime"/>)",
            R"x(viewBox="10 20 8 4" width="16" height="16" preserveAspectRatio="xMinYMin" transform="translate(2 2) scale(-1 1)")x"),
        svgOf("<style>rect { fill: lime; fill: color(display-p3 0.46 0.99 0.3) }</style>" + boxWith("")),
        R"(<!DOCTYPE svg [<!ENTITY c "lime">]>)" + svgOf(boxWith(R"(fill="&c;")")));
    CAPTURE(svg);
    CHECK(SvgFolder().drawn(svg).at(4, 4) == kLime);
    const std::string packed = convertForLibrary(svg, false, 0, pictureLibraries(), {});
    CHECK(SvgFolder().drawn(packed).at(4, 4) == kLime);
}

TEST_CASE("an SVG's text keeps its spaces when a style says so", "[svg]") {
    const auto drawnWith = [](std::string_view attribute) {
        const std::string text =
            fmt::format(R"(<text y="20" font-family="DejaVu Sans" {}>a      b</text>)", attribute);
        return SvgFolder().drawn(svgOf(text, R"(viewBox="0 0 80 30")")).pixels;
    };
    CHECK(drawnWith(R"(style="white-space: pre")") == drawnWith(R"(xml:space="preserve")"));
    CHECK(drawnWith(R"(style="white-space: pre")") != drawnWith(""));
}

TEST_CASE("what an SVG holds and cannot be drawn is named, with what to do", "[svg]") {
    const auto [content, feature] = GENERATE(table<std::string, std::string>({
        {boxWith(R"x(fill="oklch(0.6 0.2 140)")x"), "oklch()"},
        {R"x(<rect width="calc(100% - 2px)" height="8"/>)x", "calc()"},
        {R"(<rect width="2rem" height="8"/>)", "rem"},
        {boxWith(R"x(transform="rotate(45)" transform-origin="4 4")x"), "transform-origin"},
        {boxWith(R"x(style="clip-path: circle(30%)")x"), "circle()"},
        {boxWith(R"(stroke="red" vector-effect="non-scaling-stroke")"), "vector-effect"},
        {"<style>.a { --c: red } rect { fill: var(--c) }</style>" + boxWith(""), "--c"},
        {R"x(<defs><path id="p" fill="var(--c)"/></defs><use href="#p" style="--c: red"/>)x", "--c"},
        {"<style>:root { --a: var(--a) } rect { fill: var(--a) }</style>" + boxWith(""), "--a"},
        {"<style>@import url(theme.css);</style>", "@import"},
        {"<style>@font-face { font-family: a; src: url(a.woff) }</style><text>a</text>", "@font-face"},
        {"<style>:is(rect) { fill: red }</style>", ":is"},
        {R"(<text><textPath href="#p">a</textPath></text>)", "textPath"},
        {R"(<text x="1 3 5">abc</text>)", "letter"},
        {R"(<text dominant-baseline="middle">a</text>)", "dominant-baseline"},
        {"<flowRoot><flowPara>a</flowPara></flowRoot>", "flowRoot"},
        {R"(<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">a</p></foreignObject>)", "foreignObject"},
        {R"(<use href="icons.svg#a"/>)", "icons.svg"},
    }));
    CHECK_THROWS_WITH(SvgFolder().drawn(svgOf(content)), mentions(feature) && mentions("as a PNG"));
}

TEST_CASE("an SVG or a picture in it that gives one side has the other from its shape", "[svg]") {
    const SvgFolder folder;
    for (const auto& [sides, size] : {std::pair(R"(width="200")", glm::ivec2(200, 100)),
                                      {R"(height="1in")", {192, 96}},
                                      {R"(width="100%" height="20px")", {40, 20}},
                                      {R"(width="100%" height="100%")", {100, 50}}})
        CHECK(folder.drawn(svgOf("", std::string(sides) + R"( viewBox="0,0,100,50")")).size == size);
    CHECK(folder.drawn(svgOf(R"(<image width="16" href="my parts/lime.png"/>)", R"(viewBox="0 0 16 16")"))
              .at(14, 14) == kLime);
}

}  // namespace
}  // namespace arclight::test
