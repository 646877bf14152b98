#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/shaders.hpp"

namespace arclight::test {
namespace {

constexpr const char* kLitPicture = R"({"effect": "group", "id": "g"},
    {"effect": "image", "id": "art", "parent": "g", "params": {"file": "builtin:art/menu.png", "scale": 0.2}},
    {"effect": "bolt", "id": "bolt", "parent": "g", "trail": 0.1})";

Scene litPicture(const ShaderFolder& folder, const std::vector<Override>& changes = {}) {
    std::vector<Override> all{{"canvas", "320, 180"}};
    all.insert(all.end(), changes.begin(), changes.end());
    return folder.open(kLitPicture, "", all);
}

Override filterOn(const std::string& owner, const std::string& file, const std::string& values = "") {
    return {childPath(owner, "filters"),
            fmt::format(R"([{{"file": "{}", "values": {{{}}}}}])", file, values)};
}

TEST_CASE("a filter that changes nothing leaves the picture as it was") {
    const ShaderFolder folder;
    const char* input = R"("INPUTS": [{"NAME": "inputImage", "TYPE": "image"}])";
    const char* body = "gl_FragColor = IMG_THIS_PIXEL(inputImage);";
    folder.write("display.fs", isf(input, body));
    folder.write("linear.fs", isf(std::string(input) + R"(, "ARCLIGHT": {"LINEAR": true})", body));
    const Image plain = pictureOf(litPicture(folder), 20);
    for (const char* owner : {"", "layers.g", "layers.art", "layers.bolt"}) {
        CAPTURE(owner);
        CHECK(differenceOf(pictureOf(litPicture(folder, {filterOn(owner, "linear.fs")}), 20), plain).most <=
              1);
        // A bolt alone becomes paint, whose glow hides some of the picture.
        if (owner != std::string("layers.bolt"))
            CHECK(differenceOf(pictureOf(litPicture(folder, {filterOn(owner, "display.fs")}), 20), plain)
                      .most <= 1);
    }
}

TEST_CASE("filters run in order, on their own layer or group alone, and while it shows") {
    const ShaderFolder folder;
    folder.write("invert.fs", kInvertingShader);
    folder.write("halve.fs", isf(R"("INPUTS": [{"NAME": "startImage", "TYPE": "image"}])",
                                 "gl_FragColor = IMG_THIS_PIXEL(startImage) * vec4(0.5, 0.5, 0.5, 1.0);"));
    saveImage(folder / "grey.png", Image({4, 8}, Rgba8(55, 55, 55, 255)));
    const auto greys = [&](const std::vector<Override>& changes, Tick tick = 0) {
        const Image picture = pictureOf(folder.open(R"({"effect": "group", "id": "g"},
            {"effect": "image", "id": "a", "parent": "g", "params": {"file": "grey.png", "position": [2, 4]}},
            {"effect": "image", "id": "b", "params": {"file": "grey.png", "position": [10, 4]}},
            {"effect": "image", "id": "c", "parent": "g", "params": {"file": "grey.png", "position": [6, 4]}})",
                                                    "", changes),
                                        tick);
        return glm::ivec4(picture.at(2, 4).r, picture.at(6, 4).r, picture.at(10, 4).r, picture.at(14, 4).r);
    };
    CHECK(greys({filterOn("layers.a", "invert.fs")}) == glm::ivec4(200, 55, 55, 0));
    CHECK(greys({filterOn("layers.g", "invert.fs")}) == glm::ivec4(200, 200, 55, 0));
    CHECK(greys({filterOn("layers.g", "invert.fs"), filterOn("layers.c", "invert.fs")}) ==
          glm::ivec4(200, 55, 55, 0));
    CHECK(greys({filterOn("", "invert.fs")}) == glm::ivec4(200, 200, 200, 255));
    CHECK(greys({{"layers.a.filters", R"(["invert.fs", "halve.fs"])"}}).x == 100);
    CHECK(
        greys({{"layers.a.filters", R"(["invert.fs", "halve.fs"])"}, {"layers.a.filters.1.enabled", "false"}})
            .x == 200);
    folder.write("red.fs", isf("", "gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);"));
    CHECK(greys({filterOn("layers.b", "red.fs"), {"layers.b.end", "1"}}, 59).w == 255);
    CHECK(greys({filterOn("layers.b", "red.fs"), {"layers.b.end", "1"}}, 60).w == 0);
    CHECK_THROWS_WITH(greys({{"filters", R"(["a", "a", "a", "a", "a", "a", "a", "a", "a"])"}}),
                      mentions("the limit is 8"));
}

TEST_CASE("a filter's values take keys and bindings, and its places follow a trigger") {
    Player player(sceneFrom(R"({"inputs": [{"name": "power", "value": 7}],
        "filters": ["builtin:filters/blur.fs"], "bind": {"filters.0.values.radius": {"input": "power"}},
        "layers": [{"effect": "bolt", "id": "a", "start": 1, "params": {"to": [100, 200], "interval": 0}},
            {"effect": "group", "on": {"layer": "a"}, "end": 1, "filters": ["builtin:filters/shock-wave.fs"],
             "keys": {"filters.0.values.radius": [{"time": 0, "value": 0}, {"time": 1, "value": 600}]}}]})"));
    CHECK(player.frame().filters.at(0).values[1].x == 7);
    CHECK(player.frame().layers[1].filters.empty());
    player.seek(90);
    const ShaderCall call = player.frame().layers[1].filters.at(0);
    CHECK(call.values[2].x == 300);
    CHECK(glm::distance(call.toCanvas.of(call.values[1]), {100, 200}) < 0.01f);
}

TEST_CASE("each built-in filter changes the picture alike at any size, rests at 0, and closes a loop") {
    const ShaderFolder folder;
    const auto [name, strength, resting] = GENERATE(
        table<std::string, std::string, std::string>({{"blur", "", "radius"},
                                                      {"camera-shake", "", "amount"},
                                                      {"chromatic-fringe", R"("amount": 20)", "amount"},
                                                      {"color-ramp", "", "amount"},
                                                      {"heat-haze", R"("amount": 8)", "amount"},
                                                      {"outline", "", "width"},
                                                      {"shock-wave", R"("radius": 50)", "amount"}}));
    CAPTURE(name);
    const std::string file = fmt::format("builtin:filters/{}.fs", name);
    const Scene scene = litPicture(folder, {filterOn("", file, strength)});
    CHECK(Player(scene).warnings().empty());
    const Image plain = pictureOf(litPicture(folder), 20);
    const Image filtered = pictureOf(scene, 20);
    const double change = differenceOf(filtered, plain).mean;
    CHECK(change > 1);
    CHECK(differenceOf(shrunk(pictureOf(scene, 20, {640, 360}), 2), filtered).mean < change / 2);
    CHECK(differenceOf(
              pictureOf(litPicture(folder, {filterOn("", file, fmt::format(R"("{}": 0)", resting))}), 20),
              plain)
              .most <= 1);

    // Its own clock runs on past the seam here, and must arrive where it began.
    Rig rig(scene);
    rig.player.setScene(scene, {.loop = {0, 77}});
    const Image first = rig.show(0).picture();
    Frame frame = rig.player.frame().withTrails({});
    frame.filters[0].tick = 77;
    REQUIRE(Rig::renderer().render(frame, rig.surface));
    CHECK(differenceOf(rig.picture(), first).most <= 2);
}

TEST_CASE("a blur keeps the light that it spreads") {
    const auto lightWith = [](int radius) {
        const Scene scene = oneLayer(
            "shape", R"("radius": 30)",
            fmt::format(R"("filters": [{{"file": "builtin:filters/blur.fs", "values": {{"radius": {}}}}}])",
                        radius));
        return sumOf(Rig(scene, {640, 360}).show(0).light());
    };
    for (const int radius : {5, 40, 150}) CHECK(lightWith(radius) == Approx(lightWith(0)).epsilon(0.03));
}

TEST_CASE("a dimmed picture is lit by lightning that casts light") {
    const auto greyWith = [](const char* casts) {
        const ShaderFolder folder;
        saveImage(folder / "grey.png", Image({320, 180}, Rgba8(200, 200, 200, 255)));
        const Scene scene = folder.open(
            R"({"effect": "image", "params": {"file": "grey.png", "darkness": 0.9}}, {"effect": "bolt", "params": {"sway": 0}})",
            "", {{"canvas", "320, 180"}, {"post.bloom", "0"}, {"layers.1.casts_light", casts}});
        return int{pictureOf(scene).at(160, 20).b};
    };
    CHECK(greyWith("false") == 20);
    CHECK(greyWith("true") > 60);
}

constexpr const char* kFlatPost = R"("post": {"bloom": 0, "dither": false})";

TEST_CASE("opacity comes after filters") {
    const char* disc =
        R"("effect": "shape", "params": {"mode": "paint", "shape": "disc", "radius": 16, "color": "white"})";
    const char* outline =
        R"("filters": [{"file": "builtin:filters/outline.fs", "values": {"width": 8, "color": "red"}}])";
    const std::string layers = GENERATE(
        "{{{0}, {1}, \"opacity\": 0.3}}",
        R"({{"effect": "group", "id": "g", "opacity": 0.3, {1}}}, {{{0}, "parent": "g"}})",
        R"({{"effect": "group", "id": "g", "opacity": 0.6, "filters": [{{"file": "builtin:filters/blur.fs", "values": {{"radius": 0}}}}]}},
           {{{0}, {1}, "opacity": 0.5, "parent": "g"}})",
        R"({{"effect": "bolt", "id": "b", "params": {{"to": [64, 32], "intensity": 0}}}}, {{{0}, {1}, "opacity": 0.3, "on": {{"layer": "b"}}}})");
    CAPTURE(layers);
    const Image picture =
        pictureOf(sceneFrom(fmt::format(R"({{"canvas": [128, 64], {}, "layers": [{}]}})", kFlatPost,
                                        fmt::format(fmt::runtime(layers), disc, outline))));
    CHECK(differenceOf(part(picture, {64, 32}, {1, 1}), Image({1, 1}, Rgba8(77, 77, 77, 255))).most <= 1);
    CHECK(differenceOf(part(picture, {84, 32}, {1, 1}), Image({1, 1}, Rgba8(77, 0, 0, 255))).most <= 1);
}

TEST_CASE("a built-in filter sees as far past the edge as it reaches") {
    const auto [name, values] =
        GENERATE(table<std::string, std::string>({{"outline", R"("width": 16)"},
                                                  {"blur", R"("radius": 14)"},
                                                  {"camera-shake", R"("amount": 30, "roll": 0)"},
                                                  {"heat-haze", R"("amount": 20)"},
                                                  {"shock-wave", R"("radius": 40, "amount": 30)"}}));
    const std::string owner = GENERATE("", "layers.g");
    CAPTURE(name, owner);
    // The same scene in the middle of a larger canvas has no edge there.
    const auto pictureWith = [&, &name = name, &values = values](int margin) {
        const std::string scene = fmt::format(
            R"({{"canvas": [{1}, {2}], {0}, "layers": [{{"effect": "group", "id": "g"}},
            {{"effect": "group", "id": "moved", "parent": "g", "transform": {{"offset": [{3}, {3}]}}}},
            {{"effect": "shape", "parent": "moved", "params": {{"mode": "paint", "shape": "disc", "radius": 16, "position": [-18, 32]}}}},
            {{"effect": "bolt", "parent": "moved", "trail": 0.2, "params": {{"from": [10, -5], "to": [150, 70], "sway": 20}}}}]}})",
            kFlatPost, 128 + 2 * margin, 64 + 2 * margin, margin);
        return part(
            pictureOf(sceneFrom(scene, {filterOn(owner, "builtin:filters/" + name + ".fs", values)}), 3),
            glm::ivec2(margin), {128, 64});
    };
    CHECK(differenceOf(pictureWith(0), pictureWith(64)).most <= 3);
}

TEST_CASE("a backdrop's edge is repeated, so that a shake brings no gap into view") {
    const ShaderFolder folder;
    saveImage(folder / "wall.png", Image({16, 8}, Rgba8(90, 90, 90, 255)));
    const Scene scene = folder.open(
        R"({"effect": "image", "params": {"file": "wall.png"}}, {"effect": "shape", "params": {"radius": 900}})",
        "", {filterOn("", "builtin:filters/camera-shake.fs", R"("amount": 6)")});
    CHECK(pictureOf(scene, 3) == Image({16, 8}, Rgba8(90, 90, 90, 255)));
}

TEST_CASE("the reach of filters in a row adds up") {
    const char* outline = R"({"file": "builtin:filters/outline.fs", "values": {"width": 30}})";
    const Scene scene =
        sceneFrom(fmt::format(R"({{"canvas": [64, 32], "layers": [{{"effect": "shape", "filters": [{0}, {0}],
        "params": {{"mode": "paint", "shape": "disc", "radius": 5, "position": [-50, 16]}}}}]}})",
                              outline));
    CHECK(pictureOf(scene).at(12, 16).r == 255);
    CHECK(pictureOf(scene).at(18, 16).r == 0);
}

}  // namespace
}  // namespace arclight::test
