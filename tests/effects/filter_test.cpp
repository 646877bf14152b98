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
    Frame frame = rig.player.frame();
    frame.filters[0].tick = 77;
    Rig::renderer().render(frame, rig.surface);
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

}  // namespace
}  // namespace arclight::test
