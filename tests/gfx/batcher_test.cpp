#include <glm/common.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

Frame emptyFrame(glm::vec2 canvas) {
    Frame frame{.canvas = canvas, .post = {.color = ColorMode::Classic, .bloom = 0}};
    frame.layers.resize(1);
    return frame;
}

Sprite square(glm::vec2 position, Color color, float opacity = 1) {
    return {.position = position, .size = {2, 2}, .color = color, .opacity = opacity};
}

TEST_CASE("each blend mode computes its formula") {
    const Color under(0.1f, 0.5f, 0.9f);
    const Color over(0.8f, 0.6f, 0.2f);
    const Color half = over * 0.5f;
    const auto [blend, expected] = GENERATE_COPY(table<Blend, Color>({
        {Blend::Opaque, half},
        {Blend::Alpha, half + under * 0.5f},
        {Blend::Add, under + half},
        {Blend::Max, glm::max(under, half)},
        {Blend::Multiply, under * (half + 0.5f)},
        {Blend::Subtract, glm::max(under - half, 0.0f)},
        {Blend::Screen, 1.0f - (1.0f - under) * (1.0f - half)},
    }));
    CAPTURE(blend);
    requireGl();
    gl::Device device;
    gl::Batcher batcher(device);
    gl::Target target({2, 2});
    for (const auto& [sprite, mode] :
         {std::pair(square({1, 1}, under), Blend::Opaque), {square({1, 1}, over, 0.5f), blend}}) {
        batcher.draw({&sprite, 1}, target, {.canvas = {2, 2}, .blend = mode});
    }
    const glm::vec4 pixel = readHdr(target).at(0, 0);
    for (int channel = 0; channel < 3; ++channel)
        CHECK(pixel[channel] == Approx(expected[channel]).margin(0.003));
    CHECK(pixel.a == Approx(blend == Blend::Opaque ? 0.5 : 1).margin(0.003));
}

TEST_CASE("the last of very many sprites is drawn") {
    const int count = GENERATE(16'385, 70'000);
    Frame frame = emptyFrame({8, 2});
    for (int i = 1; i < count; ++i)
        frame.layers[0].list.add(DrawOn::Light, Blend::Add, square({1, 1}, {1, 0, 0}));
    frame.layers[0].list.add(DrawOn::Light, Blend::Add, square({7, 1}, {0, 1, 0}));
    CHECK(lightOf(frame).at(7, 1).g == 1);
    CHECK(Rig::stats().drawCalls == 1);
}

TEST_CASE("sprites are sorted by texture only where order cannot matter") {
    const TextureDataPtr red = TextureData::fromImage(Image({1, 1}, {255, 0, 0, 255}));
    const TextureDataPtr blue = TextureData::fromImage(Image({1, 1}, {0, 0, 255, 255}));
    const Blend blend = GENERATE(Blend::Add, Blend::Alpha);
    Frame frame = emptyFrame({2, 2});
    for (const TextureDataPtr& art : {red, blue, red}) {
        frame.layers[0].list.add(DrawOn::Light, blend,
                                 {.art = art.get(), .position = {1, 1}, .size = {2, 2}});
    }
    CHECK(Color(lightOf(frame).at(0, 0)) == (blend == Blend::Add ? Color(2, 0, 1) : Color(1, 0, 0)));
    CHECK(Rig::stats().drawCalls == (blend == Blend::Add ? 2 : 3));
}

TEST_CASE("a lone picture fills only the pixels round its content, and loses none of it") {
    Image image({97, 61});
    for (int y = 40; y < 44; ++y) std::fill_n(&image.at(60, y), 9, Rgba8(255));
    const TextureDataPtr art = TextureData::fromImage(image);
    REQUIRE(art->content() == Rect{{60, 40}, {69, 44}});

    const float scale = GENERATE(3.0f, 1.0f, 0.7f, 0.5f, 0.24f, 0.125f);
    const float turn = GENERATE(0.0f, 2.0f);
    const Sprite sprite{.art = art.get(),
                        .position = {200.3f, 199.6f},
                        .size = glm::vec2(97, GENERATE(61, -61)) * scale,
                        .axis = heading(turn),
                        .skew = turn / 4};
    requireGl();
    Toolkit tools;
    gl::Target alone({400, 400});
    gl::Target whole({400, 400});
    tools.batcher.draw({&sprite, 1}, alone, {.canvas = {400, 400}});
    // A second sprite, which adds nothing, keeps the first from being drawn as a lone one.
    std::array two{sprite, sprite};
    two[1].opacity = 0;
    tools.batcher.draw(two, whole, {.canvas = {400, 400}});

    CHECK(readHdr(alone).pixels == readHdr(whole).pixels);
    CHECK(sumOf(readHdr(alone)) > 0);
    if (scale >= 1) CHECK(alone.drawn().size().x < whole.drawn().size().x / 2);
}

TEST_CASE("25,000 line sprites take two draw calls") {
    Rig rig(oneLayer("bolt", R"("stroke": "sprites", "interval": 0.0167)"), {320, 180});
    CHECK(sumOf(rig.show(60).light()) > 0);
    CHECK(Rig::stats().sprites > 25'000);
    CHECK(Rig::stats().drawCalls == 2);
}

TEST_CASE("ribbons upload at most 40 bytes a segment, in one draw call") {
    Rig rig(oneLayer("bolt", R"("from": [340, 360], "to": [940, 360], "interval": 0.01)"));
    CHECK(sumOf(rig.show(60).light()) > 0);
    CHECK(Rig::stats().segments > 8000);
    CHECK(Rig::stats().bytesUploaded <= 40 * Rig::stats().segments);
    CHECK(Rig::stats().drawCalls == 1);
}

TEST_CASE("a stroke of very many points is one even line") {
    const StrokeBlend blend = GENERATE(StrokeBlend::Add, StrokeBlend::Max);
    Frame frame = emptyFrame({400, 8});
    frame.layers[0].blend = blend;
    const auto points = frame.layers[0].list.addStroke({.glow = 0}, 100'000);
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = {{static_cast<float>(i) * 0.004f, 4}, 2};
    const HdrImage light = lightOf(frame);
    for (int x = 5; x < 395; ++x) REQUIRE(light.at(x, 4).r == Approx(light.at(50, 4).r).epsilon(0.02));
    CHECK(light.at(50, 4).r > 0.1f);
}

TEST_CASE("a classic line has an 8 px core, a soft glow and round caps") {
    const HdrImage light = Rig(oneLayer("bolt", R"("stroke": "sprites", "from": [200, 360], "to": [1000, 360],
        "sway": 0, "spacing": 1024, "thickness": 8, "color": "#fff")",
                                        "", {{"post.color", "classic"}}))
                               .show(0)
                               .light();
    const int x = 210;
    CHECK(light.at(x, 363).r == Approx(1).margin(0.01));
    CHECK(light.at(x, 364).r == Approx(0.5).margin(0.02));
    CHECK(light.at(x, 376).r == Approx(0.2).margin(0.01));
    CHECK(light.at(x, 392).r == Approx(0.13).margin(0.01));
    CHECK(light.at(x, 424).r == 0);
    CHECK(light.at(200 - 17, 360).r == Approx(0.2).margin(0.01));
    CHECK(light.at(1000 + 16, 360).r == Approx(0.2).margin(0.01));
}

/// The light of a line that turns by `degrees` at the centre.
HdrImage corner(float degrees, float glow, StrokeBlend blend) {
    Frame frame = emptyFrame({400, 400});
    frame.layers[0].blend = blend;
    const auto points = frame.layers[0].list.addStroke({.thickness = 6, .glow = glow}, 3);
    const float turn = degrees * 3.14159265f / 180;
    points[0] = {{30, 200}, 6};
    points[1] = {{200, 200}, 6};
    points[2] = {glm::vec2(200) + 170.0f * glm::vec2(std::cos(turn), std::sin(turn)), 6};
    return lightOf(frame);
}

TEST_CASE("a ribbon has no bead, gap or spike at a sharp turn") {
    const float degrees = GENERATE(30.0f, 60.0f, 90.0f, 120.0f, 150.0f);
    const StrokeBlend blend = GENERATE(StrokeBlend::Add, StrokeBlend::Max);
    CAPTURE(degrees, blend);
    const HdrImage light = corner(degrees, 0, blend);
    const float straight = light.at(100, 200).r;
    REQUIRE(straight > 0.5f);

    float brightest = 0;
    float farOutside = 0;
    for (int y = 170; y < 230; ++y) {
        for (int x = 170; x < 230; ++x) {
            brightest = std::max(brightest, light.at(x, y).r);
            if (y < 192 || (x > 209 && y < 200)) farOutside = std::max(farOutside, light.at(x, y).r);
        }
    }
    // Past a right angle the two legs overlap, and added light sums there as it does at any crossing.
    CHECK(brightest < straight * (blend == StrokeBlend::Add && degrees > 90 ? 2 : 1.1f));
    CHECK(farOutside < 0.01f);
    for (int x = 180; x < 200; ++x) CHECK(light.at(x, 200).r > straight * 0.8f);
}

TEST_CASE("a ribbon's halo falls steadily to nothing") {
    const HdrImage light = corner(0, 1, StrokeBlend::Add);
    for (int y = 201; y < 260; ++y) CHECK(light.at(200, y).r <= light.at(200, y - 1).r);
    CHECK(light.at(200, 225).r > 0.02f);
    CHECK(light.at(200, 246).r < 0.002f);
}

}  // namespace
}  // namespace arclight::test
