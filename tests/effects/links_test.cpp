// Inputs, links, wiggles and eases.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/geometric.hpp>

#include "app/host/desktop_host.hpp"
#include "effects/player/registry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// `a` and `b` are further members of two bolts that stay.
Scene twoBolts(const std::string& a, const std::string& b = R"("name": "")",
               const std::vector<Override>& changes = {}, const std::string& scene = "") {
    return sceneFrom(fmt::format(R"({{{2} "inputs": [{{"name": "power", "value": 0.5, "min": 0, "max": 1}},
        {{"name": "target", "value": [200, 100]}}, {{"name": "tint", "value": "#804020"}}], "layers": [
        {{"effect": "bolt", "id": "a", "params": {{"interval": 0, "life": 60, "fade_power": 0}}, {0}}},
        {{"effect": "bolt", "id": "b", "params": {{"interval": 0, "life": 60, "fade_power": 0}}, {1}}}]}})",
                                 a, b, scene),
                     changes);
}

bool near(glm::vec2 a, glm::vec2 b) {
    return glm::distance(a, b) < 0.05f;
}

TEST_CASE("each ease has its curve") {
    const auto midway = [](const char* ease, Tick tick = 30) {
        const std::string keys = fmt::format(
            R"("keys": {{"thickness": [{{"time": 0, "value": 1}}, {{"time": 1, "value": 9, "ease": {}}}]}})",
            ease);
        return polylinesAt(twoBolts(keys), tick).at(0).look.thickness;
    };
    CHECK(midway(R"("in")") == 2);
    CHECK(midway(R"("out")") == 8);
    CHECK(midway("[0.25, 0.1, 0.25, 1]") == Approx(1 + 8 * 0.8024).epsilon(1e-4));  // CSS's "ease".
    CHECK(midway("[0, 0, 1, 1]", 15) == Approx(3));
    CHECK(midway("[0.5, -9, 0.5, 1]", 15) == 0);  // It overshoots, as far as the limit.
    CHECK_THROWS_WITH(midway("[1.5, 0, 1, 1]"), mentions("ease.0"));
    CHECK_THROWS_WITH(midway("[0, 1]"), mentions("four numbers"));
}

TEST_CASE("a binding wins over a track, maps by its curve, adds its offset and is clamped") {
    const std::string bound = R"("keys": {"thickness": [{"time": 0, "value": 99}]}, "bind": {
        "thickness": {"input": "power", "curve": [{"at": 0, "value": 2}, {"at": 1, "value": 8}], "offset": 1},
        "glow": {"link": "layers.b.params.to.x"}, "color": {"input": "tint", "offset": [1, 0, -1]}})";
    const StrokeLook look = polylinesAt(twoBolts(bound), 0).at(0).look;
    CHECK((look.thickness == 6 && look.glow == 16 && look.color == Color(1, 64 / 255.0f, 0)));
    CHECK(polylinesAt(twoBolts(bound, R"("name": "")", {{"inputs.power", "1"}}), 0).at(0).look.thickness ==
          9);
    CHECK(polylinesAt(twoBolts(bound, R"("name": "")", {{"layers.a.params.glow", "2"}}), 0).at(0).look.glow ==
          2);
    CHECK(polylinesAt(twoBolts(bound, R"("name": "")", {{"layers.a.bind.thickness", "null"}}), 0)
              .at(0)
              .look.thickness == 99);
    CHECK(polylinesAt(twoBolts(bound, R"("name": "")", {{"layers.a.bind.glow.input", "power"}}), 0)
              .at(0)
              .look.glow == 0.5);
}

TEST_CASE("linked points and input points keep their place on the canvas") {
    Player player(twoBolts(
        R"("transform": {"rotation": 30, "scale": [2, 0.5]}, "bind": {"from": {"input": "target"}})",
        R"("transform": {"offset": [50, 9], "rotation": -100}, "bind": {"from": {"link": "layers.a.params.to"}})"));
    const Polyline a = polylinesAt(player, 0).at(0);
    CHECK(near(a.start(), {200, 100}));
    CHECK(near(polylinesAt(player, 0, 1).at(0).start(), a.end()));
}

TEST_CASE("a 3D point is unprojected at its own depth, and projected when it is linked to") {
    const char* preset = R"({"inputs": [{"name": "aim", "value": [900, 200]}], "layers": [
        {"effect": "arc", "id": "arc", "params": {"yaw": 40, "to": [500, 0, 90]}, "transform": {"rotation": 10}, "bind": {"to": {"input": "aim"}}},
        {"effect": "bolt", "bind": {"to": {"link": "layers.arc.params.from"}}}]})";
    const Polyline arc = polylinesAt(sceneFrom(preset), 3).at(0);
    const Polyline unbound = polylinesAt(sceneFrom(preset, {{"layers.arc.bind", "{}"}}), 3).at(0);
    CHECK(near(arc.end(), {900, 200}));
    CHECK(arc.points.back().width == Approx(unbound.points.back().width));
    CHECK(near(polylinesAt(sceneFrom(preset), 3, 1).at(0).end(), arc.start()));
}

TEST_CASE("the scene's own keys and bindings drive its inputs and its post settings") {
    Player player(twoBolts(R"("bind": {"thickness": {"input": "power"}})", R"("name": "")", {},
                           R"("keys": {"inputs.power": [{"time": 0, "value": 0}, {"time": 1, "value": 1}]},
                              "bind": {"post.exposure": {"link": "layers.a.params.thickness", "offset": 1}},)"));
    CHECK(polylinesAt(player, 15).at(0).look.thickness == 0.25f);
    CHECK(player.frame().post.exposure == 1.25f);
}

TEST_CASE("a wiggle stays within its amount, moves smoothly, and comes back at a loop's seam") {
    Player player(twoBolts(R"("wiggle": {"to": {"amount": 20, "rate": 6.3}})"), {.loop = {0, 300}});
    float farthest = 0;
    glm::vec2 before = polylinesAt(player, 299).at(0).end();
    for (Tick tick = 300; tick < 600; ++tick) {
        const glm::vec2 end = polylinesAt(player, tick).at(0).end();
        farthest = std::max(farthest, glm::distance(end, {1180, 360}));
        CHECK(glm::distance(std::exchange(before, end), end) < 9);
    }
    CHECK((farthest > 14 && farthest < 20.01f));
}

TEST_CASE("an edit reaches the layers that are linked to it, and what they have planned") {
    const std::string linked =
        R"("bind": {"interval": {"link": "layers.b.params.glow"}, "to": {"input": "target"}})";
    Player player(twoBolts(linked));
    const Scene edited =
        twoBolts(linked, R"("keys": {"glow": [{"time": 0, "value": 3}, {"time": 30, "value": 0.5}]})",
                 {{"inputs.target.x", "7"}});
    player.setScene(edited);
    const auto lines = polylinesAt(player, 1500);
    CHECK(lines.size() == polylinesAt(edited, 1500).size());
    CHECK(lines.at(0).end() == glm::vec2(7, 100));
}

TEST_CASE("a discharge grows on a bound point as it would on keys") {
    const std::string track = R"([{"time": 0, "value": [200, 0]}, {"time": 1, "value": [900, 0]}])";
    const auto second = [&](const std::string& scene, const std::string& layer) {
        return polylinesAt(
                   sceneFrom(fmt::format(
                       R"({{"inputs": [{{"name": "p", "value": [0, 0]}}], {} "layers": [{{"effect": "discharge",
            "params": {{"cell": 30, "interval": 0.5, "leader_time": 0, "life": 0.1, "strokes": 1}}, {}}}]}})",
                       scene, layer)),
                   30)
            .at(0);
    };
    const Polyline bound =
        second(R"("keys": {"inputs.p": )" + track + "},", R"("bind": {"from": {"input": "p"}})");
    CHECK(bound.sameShapeAs(second("", R"("keys": {"from": )" + track + "}")));
    CHECK(near(bound.start(), {550, 0}));
}

TEST_CASE("a binding or input that cannot work is an error that says why") {
    for (const auto& [bind, message] : std::vector<std::pair<std::string, std::string>>{
             {R"("to": {"input": "targte"})", R"(did you mean "target")"},
             {R"("to": {"link": "layers.c.params.to"})", R"(no layer has the id "c")"},
             {R"("to": {"link": "layers.b.to"})", "layers.b.params.to"},
             {R"("to": {"input": "power"})", R"(map it with a "curve")"},
             {R"("sway": {"input": "tint"})", "is a colour"},
             {R"("sway": {"link": "layers.b.params.stroke"})", "no number"},
             {R"("sway": {"input": "target", "curve": [{"at": 0, "value": 1}]})", "a curve maps a number"},
             {R"("sway": {})", "either"},
             {R"("writhe": {"input": "power"})", "cannot be bound"},
             {R"("glow": {"link": "layers.b.params.glow"})",
              "layers.a.params.glow -> layers.b.params.glow"}}) {
        CHECK_THROWS_WITH(
            twoBolts(R"("bind": {)" + bind + "}", R"("bind": {"glow": {"link": "layers.0.params.glow"}})"),
            mentions(message));
    }
    CHECK_NOTHROW(twoBolts(R"("bind": {"to": {"link": "layers.b.params.from"}})",
                           R"("bind": {"to": {"link": "layers.a.params.from"}})"));

    const auto set = [](const Override& change) {
        return twoBolts(R"("name": "")", R"("name": "")", {change});
    };
    CHECK_THROWS_WITH(set({"inputs.power", "2"}), mentions("inputs.power: 2 is out of range"));
    CHECK_THROWS_WITH(set({"inputs.power", "[1, 2]"}), mentions("expected a number"));
    CHECK_THROWS_WITH(set({"inputs.pwoer", "1"}), mentions(R"(did you mean "power")"));
    CHECK_THROWS_WITH(set({"inputs.tint.name", "Power"}), mentions("earlier input"));
    CHECK_THROWS_WITH(set({"inputs.tint.name", "a.b"}), mentions("a name of letters"));
    std::vector<std::string> inputs;
    while (inputs.size() < 65)
        inputs.push_back(fmt::format(R"({{"name": "i{}", "value": 0}})", inputs.size()));
    CHECK_THROWS_WITH(set({"inputs", fmt::format("[{}]", fmt::join(inputs, ","))}),
                      mentions("the limit is 64"));

    std::vector<std::string> links;
    while (links.size() < 1001)
        links.push_back(fmt::format(R"("points.{}.position": {{"link": "layers.0.params.points.{}"}})",
                                    links.size(), links.size() + 1));
    CHECK_THROWS_WITH(
        oneLayer("path",
                 fmt::format(R"("points": [{}])", fmt::join(std::vector<std::string>(1002, "[0, 0]"), ",")),
                 fmt::format(R"("bind": {{{}}})", fmt::join(links, ","))),
        mentions("1000 links"));
}

TEST_CASE("four inputs drive all of the electro-cannon") {
    const std::vector<Override> aimed{
        {"inputs.from", "100,600"}, {"inputs.to", "700,200"}, {"inputs.color", "red"}};
    Player player(openBuiltInPreset("electro-cannon", aimed).scene);
    for (const std::size_t beam : {0U, 1U}) {
        for (const Polyline& line : polylinesAt(player, 5, beam))
            CHECK(
                (near(line.start(), {100, 600}) && near(line.end(), {700, 200}) && line.look.color.g < 0.1f));
    }
    CHECK(near(polylinesAt(player, 5, 2).at(0).start(), {700, 200}));
    CHECK(near(layerIn(player.frame(), 3).list.sprites()[0].position, {100, 600}));
    CHECK(near(layerIn(player.frame(), 4).list.sprites()[0].position, {700, 200}));

    const auto sizesAt = [](const char* power) {
        Player powered(openBuiltInPreset("electro-cannon", {{{"inputs.power", power}}}).scene);
        powered.seek(5);
        std::vector<float> sizes;
        for (const LayerFrame& layer : powered.frame().layers) {
            float& size = sizes.emplace_back();
            for (const Stroke& stroke : layer.list.strokes()) size += stroke.look.thickness;
            for (const Sprite& sprite : layer.list.sprites()) size += sprite.size.x;
        }
        return sizes;
    };
    CHECK(std::ranges::equal(sizesAt("0.2"), sizesAt("0.9"), std::less()));
}

void breakCondition(Layer& layer, const Condition& condition) {
    forEachValue(layer, [&](const std::string& path, const ParamInfo& row, Value& value) {
        if (path != condition.key) return;
        if (condition.negated) value = condition.values[0];
        if (!condition.negated && row.kind == Kind::Number) value = 0.1;
        if (!condition.negated && row.kind == Kind::Switch) value = false;
        for (std::size_t i = 0; i < row.choices.size(); ++i) {
            if (std::ranges::count(condition.values, Value(row.choices[i])) == 0)
                value = static_cast<std::int64_t>(i);
        }
    });
}

TEST_CASE("a number or point changes no stroke while its `when` does not hold") {
    std::size_t tried = 0;
    for (const Effect& effect : registeredEffects()) {
        for (std::size_t row = 0; row < effect.schema.size() && effect.info.isLightning(); ++row) {
            const ParamInfo& param = effect.schema[row];
            if (param.when.empty() || (param.kind != Kind::Number && param.kind != Kind::Point2)) continue;
            CAPTURE(effect.info.name, param.key);
            Scene scene = oneLayer(effect.info.name, effect.info.slow ? R"("cell": 40, "variants": 1)" : "");
            breakCondition(scene.layers[0], param.when[0]);
            const auto before = polylinesAt(scene, 14);
            scene.layers[0].params.values[row] =
                param.kind == Kind::Number ? Value(param.slider.max) : Value(glm::vec2(5));
            CHECK(
                std::ranges::equal(before, polylinesAt(scene, 14), [](const Polyline& a, const Polyline& b) {
                    return a.sameShapeAs(b) && a.look.brightness == b.look.brightness &&
                           a.look.color == b.look.color;
                }));
            ++tried;
        }
    }
    CHECK(tried > 40);
}

}  // namespace
}  // namespace arclight::test
