// A renderer's own settings, and the frames that a game may hand it.
#include <glad/gl.h>

#include <fmt/format.h>

#include "tests/api/host.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

constexpr const char* kLevelLayer =
    R"("lighting": "radiance", "lights": [], "sky": "", "background": "", "foreground": "", "overlay": "")";
constexpr arclight_transform kPlainCamera{1, 0, 0, 1, 0, 0};

HdrImage fieldOf(Host& host, const std::vector<arclight_instance*>& instances,
                 arclight_transform camera = kPlainCamera) {
    unsigned texture = 0;
    ok(arclight_light_field(host.renderer(), instances.data(), instances.size(), &camera,
                            ARCLIGHT_TOP_ROW_FIRST, &texture));
    HdrImage field(host.frame().size());
    glBindTexture(GL_TEXTURE_2D, texture);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, field.pixels.data());
    return field;
}

TEST_CASE("with a renderer's post, the order and the size of instances do not decide the look") {
    const PresetPtr hazy = load(presetOf("bolt", "", "", R"("post": {"bloom": 2, "outer_glow": 1})"));
    const InstancePtr a = play(hazy);
    const InstancePtr b = play(presetOf("branch", "", "", R"("post": {"bloom": 0, "exposure": 0.5})"));
    const arclight_transform half{0.5f, 0, 0, 0.5f, 0, 0};
    ok(arclight_place(b.get(), &half));
    Host host;
    const Image first = host.draw({a.get(), b.get()}, &kPlainCamera).picture();
    const auto reversed = [&] {
        return differenceOf(host.show().draw({b.get(), a.get()}, &kPlainCamera).picture(), first).most;
    };
    CHECK(reversed() > 50);

    arclight_post post;
    ok(arclight_preset_post(hazy.get(), &post));
    ok(arclight_renderer_set_post(host.renderer(), &post));
    post.inner_glow.reach = std::nanf("");
    CHECK(arclight_renderer_set_post(host.renderer(), &post) == ARCLIGHT_BAD_INPUT);
    CHECK(reversed() <= 1);
    ok(arclight_renderer_set_post(host.renderer(), nullptr));
    CHECK(reversed() > 50);
}

TEST_CASE("on request it stays inside the game's scissor") {
    const InstancePtr bolt = play(presetOf("bolt"));
    const Image frame = noiseImage({320, 180}, 1);
    Host host;
    Image expected = frame;
    const Image whole = host.show(frame).draw({bolt.get()}).picture();
    for (int i = 0; i < 100 * 80; ++i)
        expected.at(50 + i % 100, 40 + i / 100) = whole.at(50 + i % 100, 40 + i / 100);
    host.show(frame);
    glScissor(50, 60, 100, 80);
    CHECK(differenceOf(host.draw({bolt.get()}, nullptr, ARCLIGHT_SCISSOR).picture(), expected).most == 0);
}

TEST_CASE("a transparent target gets the alpha of an export, and keeps its own") {
    const std::string scene =
        GENERATE("", R"("post": {"color": "classic"})", R"("filters": ["builtin:filters/blur.fs"])");
    const Folder folder;
    const InstancePtr bolt = play(folder.write("a.json", presetOf("bolt", "", "", scene)));
    REQUIRE(arclight({"render", "a.json", "--alpha", "premultiplied", "-o", "a.png"}, folder).status == 0);
    const Image exported = loadImage(folder / "a.png");
    Host host;
    const Image drawn =
        host.show(Image({320, 180})).draw({bolt.get()}, nullptr, ARCLIGHT_TRANSPARENT).picture();
    int most = 0;
    for (std::size_t i = 0; i < drawn.pixels.size(); ++i)
        most = std::max(most, std::abs(drawn.pixels[i].a - exported.pixels[i].a));
    CHECK((most <= 2 && differenceOf(drawn, exported).most <= 2));

    const Image veil({320, 180}, {0, 40, 0, 128});
    const Rgba8 corner =
        host.show(veil).draw({bolt.get()}, nullptr, ARCLIGHT_TRANSPARENT).picture().at(20, 20);
    CHECK((corner.a == 128 && corner.g >= 40 && corner.g < 60));
}

TEST_CASE(
    "with a margin, what is outside the viewport blooms and shines into it, and nothing is drawn there") {
    const InstancePtr level = play(presetOf("lantern", std::string(kLevelLayer) + R"(, "haze": 0)"));
    const InstancePtr bolt =
        play(presetOf("bolt", R"("from": [-70, 0], "to": [-70, 90], "sway": 0, "glow": 0, "intensity": 20)",
                      R"("casts_light": true)"));
    Host host;
    const std::vector instances{bolt.get(), level.get()};
    const auto lightAtEdge = [&] {
        return std::pair(host.show().draw(instances, &kPlainCamera).picture().at(2, 45).b,
                         fieldOf(host, instances).at(2, 45).b);
    };
    const auto [bloom, field] = lightAtEdge();
    ok(arclight_renderer_set_margin(host.renderer(), 100));
    const auto [widerBloom, widerField] = lightAtEdge();
    CHECK((bloom == 0 && widerBloom > 10 && widerField > 10 * field + 0.05f));
    Host larger({520, 380});
    const HdrImage whole = fieldOf(larger, instances, {1, 0, 0, 1, 100, 100});
    CHECK(fieldOf(host.show(), instances).at(30, 170).b == Approx(whole.at(130, 270).b).epsilon(0.002));

    host.show();
    glViewport(100, 0, 220, 180);
    const Image inset = host.draw(instances, &kPlainCamera).picture();
    CHECK((inset.at(99, 45).b == 0 && std::abs(inset.at(102, 45).b - widerBloom) <= 3));
}

TEST_CASE("the manual's recipe lights a level as a lantern layer would, with haze and light once") {
    const InstancePtr bolt = play(presetOf("bolt", R"("intensity": 3)", R"("casts_light": true)"));
    const InstancePtr level =
        play(presetOf("lantern", std::string(kLevelLayer) + R"(, "darkness": 0.75, "haze": 0.5)"));
    const std::vector instances{level.get(), bolt.get()};
    Host host;
    Image lit({320, 180}, {90, 120, 60, 255});
    const gl::Texture art(lit.size, gl::Format::Rgba8);
    upload(art, lit);
    const HdrImage field = fieldOf(host.show(), instances);
    for (std::size_t i = 0; i < lit.pixels.size(); ++i)
        lit.pixels[i] = Rgba8(
            glm::min(glm::round(glm::vec3(lit.pixels[i]) * (0.25f + glm::vec3(field.pixels[i]))), 255.0f),
            255);
    const Image byRecipe = host.show(lit).draw(instances).picture();

    ok(arclight_set_texture(host.renderer(), level.get(), "layers.0.params.foreground", art.id(), 0));
    CHECK(differenceOf(host.show().draw(instances).picture(), byRecipe).mean < 1);
}

TEST_CASE("bounds hold all that is drawn, and not much more") {
    const std::string effect = GENERATE("bolt", "particles", "shape");
    const InstancePtr instance =
        play(presetOf(effect, "", R"("transform": {"scale": [0.3, 0.3]})", R"("post": {"bloom": 0})"));
    const arclight_transform moved{1, 0, 0, 1, 30, -10};
    ok(arclight_place(instance.get(), &moved));
    ok(arclight_advance(instance.get(), 0.2));
    arclight_box box;
    ok(arclight_bounds(instance.get(), &box));
    const Image picture = Host().draw({instance.get()}, &kPlainCamera).picture();
    Rect lit;
    for (int i = 0; i < 320 * 180; ++i) {
        if (picture.pixels[static_cast<std::size_t>(i)] != Rgba8(0, 0, 0, 255))
            lit = lit.unitedWith({{i % 320, i / 320}, {i % 320 + 1, i / 320 + 1}});
    }
    const Rect given = Rect::around({box.left - 1, box.top - 1}, {box.right + 1, box.bottom + 1});
    CHECK((!lit.empty() && lit.within(given) == lit && given.size().x < lit.size().x + 30));
}

TEST_CASE("an abandoned renderer deletes nothing, and a new one draws the same") {
    const InstancePtr bolt = play(presetOf("bolt", "", R"("trail": 0.2)"));
    Host host;
    const auto textures = [] {
        int count = 0;
        for (GLuint name = 1; name < 10000; ++name) count += glIsTexture(name);
        return count;
    };
    arclight_renderer* lost = nullptr;
    arclight_instance* const drawn = bolt.get();
    ok(arclight_renderer_create(loadGl, &lost));
    ok(arclight_draw(lost, &drawn, 1, nullptr, 0));
    const Image before = host.picture();
    const int made = textures();
    arclight_renderer_abandon(lost);
    CHECK(textures() == made);
    CHECK(differenceOf(host.show().draw({drawn}).picture(), before).most == 0);
}

}  // namespace
}  // namespace arclight::test
