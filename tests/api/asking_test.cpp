// What a game can ask of a preset and its instances, and reloading.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "tests/api/game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {
namespace {

constexpr const char* kSpell =
    R"({"inputs": [{"name": "power", "value": 0.5, "min": 0, "max": 1}, {"name": "aim", "value": [900, 100]}],
    "layers": [
    {"effect": "group", "id": "gun"},
    {"effect": "bolt", "id": "a", "name": "Beam", "parent": "gun", "params": {"interval": 0, "life": 60},
     "bind": {"to": {"input": "aim"}}, "keys": {"sway": [{"time": 0, "value": 0}, {"time": 2, "value": 100}]}},
    {"effect": "bolt", "id": "b", "params": {"interval": 0}},
    {"effect": "shape", "id": "ring", "on": {"layer": "a", "delay": 0.1}}]})";

std::vector<double> numbersAt(const InstancePtr& instance, const char* path) {
    arclight_value value;
    ok(arclight_get(instance.get(), path, &value));
    return {value.numbers, value.numbers + value.count};
}

std::vector<arclight_cue> cuesAfter(const InstancePtr& instance, double seconds) {
    const arclight_cue* cues = nullptr;
    std::size_t count = 0;
    ok(arclight_advance(instance.get(), seconds));
    ok(arclight_cues(instance.get(), &cues, &count));
    return {cues, cues + count};
}

TEST_CASE("a preset lists its inputs and layers") {
    const PresetPtr preset = load(kSpell);
    const arclight_input* inputs = nullptr;
    const arclight_layer* layers = nullptr;
    std::size_t count = 0;
    ok(arclight_preset_inputs(preset.get(), &inputs, &count));
    REQUIRE(count == 2);
    CHECK(
        (inputs[0].value.type == ARCLIGHT_NUMBER && inputs[0].value.numbers[0] == 0.5 && inputs[0].max == 1));
    CHECK((inputs[1].path == std::string("inputs.aim") && inputs[1].value.type == ARCLIGHT_POINT &&
           inputs[1].value.numbers[1] == 100));
    ok(arclight_preset_layers(preset.get(), &layers, &count));
    REQUIRE(count == 4);
    CHECK((layers[1].name == std::string("Beam") && layers[1].parent == 0 && layers[1].trigger == -1));
    CHECK((layers[3].effect == std::string("shape") && layers[3].trigger == 1));
}

TEST_CASE("a value is read as it is now, set by handle, and given back") {
    const PresetPtr preset = load(kSpell);
    const InstancePtr spell = play(preset);
    arclight_handle* sway = nullptr;
    CHECK(arclight_handle_create(preset.get(), "layers.a.params.swey", &sway) == ARCLIGHT_BAD_INPUT);
    CHECK_THAT(arclight_error(), mentions("sway"));
    ok(arclight_handle_create(preset.get(), "layers.a.params.sway", &sway));
    ok(arclight_advance(spell.get(), 1));
    CHECK(numbersAt(spell, "layers.a.params.sway") == std::vector{50.0});
    CHECK(numbersAt(spell, "layers.a.params.to.y") == std::vector{100.0});

    const std::array numbers{7.0, -1.0, std::nan("")};
    ok(arclight_set_by_handle(spell.get(), sway, numbers.data(), 1));
    for (const auto& [first, count] : {std::pair(0U, 2U), {1, 1}, {2, 1}})
        CHECK(arclight_set_by_handle(spell.get(), sway, &numbers.at(first), count) == ARCLIGHT_BAD_INPUT);
    CHECK(numbersAt(spell, "layers.a.params.sway") == std::vector{7.0});
    ok(arclight_unset(spell.get(), "layers.a.params.sway"));
    ok(arclight_advance(spell.get(), 0.5));
    CHECK(numbersAt(spell, "layers.a.params.sway") == std::vector{75.0});
    arclight_handle_destroy(sway);

    arclight_value stroke;
    ok(arclight_set(spell.get(), "layers.a.params.stroke", "toon"));
    ok(arclight_get(spell.get(), "layers.1.params.stroke", &stroke));
    CHECK((stroke.type == ARCLIGHT_CHOICE && stroke.text == std::string("toon")));
    ok(arclight_unset(spell.get(), "layers.1.params.stroke"));
    CHECK((numbersAt(spell, "layers.a.params.stroke") == std::vector{0.0} &&
           arclight_time(spell.get()) == 1.5));
}

TEST_CASE("giving back an interval leaves the past alone") {
    const InstancePtr bolt = play(presetOf("bolt", R"("interval": 1)"));
    ok(arclight_set_number(bolt.get(), "layers.0.params.interval", 0.25));
    CHECK(cuesAfter(bolt, 0.99).size() == 4);
    const std::vector<Line> before = linesOf(bolt);
    ok(arclight_unset(bolt.get(), "layers.0.params.interval"));
    CHECK(linesOf(bolt) == before);
    CHECK(cuesAfter(bolt, 2.9).size() == 3);
}

TEST_CASE("instances play on through a reload, and through one that fails") {
    const Folder folder;
    const PresetPtr preset = load(folder.write("a.json", kSpell));
    const InstancePtr spell = play(preset, GENERATE(int{ARCLIGHT_ENDLESS}, int{ARCLIGHT_LOOP}));
    arclight_handle* aim = nullptr;
    ok(arclight_handle_create(preset.get(), "inputs.aim", &aim));
    ok(arclight_set_by_handle(spell.get(), aim, std::array{10.0, 20.0}.data(), 2));
    ok(arclight_set(spell.get(), "layers.a.params.stroke", "sprites"));
    ok(arclight_set(spell.get(), "layers.b.params.stroke", "sprites"));
    CHECK_FALSE(cuesAfter(spell, 0.5).empty());

    const std::vector<Line> before = linesOf(spell);
    folder.write("a.json", "{ half saved");
    CHECK(arclight_preset_reload(preset.get(), nullptr, 0) == ARCLIGHT_BAD_INPUT);
    CHECK(linesOf(spell) == before);

    folder.write("a.json", R"({"inputs": [{"name": "aim", "value": [5, 5]}], "layers": [
        {"effect": "bolt", "id": "a", "params": {"interval": 0, "life": 1.5, "from": [300, 300]}, "bind": {"to": {"input": "aim"}}}]})");
    ok(arclight_preset_reload(preset.get(), nullptr, 0));
    const Line line = linesOf(spell).at(0);
    CHECK((line.front() == glm::vec2(300, 300) && line.back() == glm::vec2(10, 20) &&
           arclight_time(spell.get()) == 0.5));
    CHECK(numbersAt(spell, "layers.a.params.stroke") == std::vector{1.0});
    CHECK(cuesAfter(spell, 0.1).empty());
    ok(arclight_set_by_handle(spell.get(), aim, std::array{30.0, 40.0}.data(), 2));
    CHECK(linesOf(spell).at(0).back() == glm::vec2(30, 40));
    CHECK(linesOf(play(preset)).at(0).back() == glm::vec2(5, 5));
    arclight_handle_destroy(aim);
}

TEST_CASE("cues tell strikes, restrikes, hops and plays apart") {
    const auto kindsOf = [](const std::vector<arclight_cue>& cues) {
        std::string kinds;
        for (const arclight_cue& cue : cues) kinds += "SRHP"[cue.kind];
        return kinds;
    };
    const std::vector<arclight_cue> spell = cuesAfter(play(kSpell), 0.2);
    REQUIRE(kindsOf(spell) == "SSP");
    CHECK((spell[2].event.layer == 3 && spell[2].event.to_x == 900 && spell[2].event.time == Approx(0.1)));
    CHECK(kindsOf(cuesAfter(play(presetOf("path", R"("route": "chain", "interval": 0)")), 1)) == "HHH");

    const InstancePtr flash = play(presetOf("branch", R"("interval": 3, "strokes": 9, "life": 2)"));
    const std::vector<arclight_cue> cues = cuesAfter(flash, 3.01);
    REQUIRE((kindsOf(cues).starts_with("SR") && kindsOf(cues).ends_with("RS")));
    const arclight_polyline* lines = nullptr;
    std::size_t count = 0;
    ok(arclight_polylines(flash.get(), &lines, &count));
    CHECK((cues[1].id == cues[0].id && cues.back().id != cues[0].id &&
           lines[count - 1].strike == cues.back().id));
}

TEST_CASE("one layer or group is fired by its id") {
    const InstancePtr spell = play(kSpell, ARCLIGHT_MANUAL);
    for (const auto& [id, layer] : {std::pair("b", 2), {"gun", 1}}) {
        ok(arclight_strike_layer(spell.get(), id, 1, 2, 3, 400));
        const std::vector<arclight_cue> cues = cuesAfter(spell, 0.05);
        CHECK((cues.size() == 1 && cues.at(0).event.layer == layer && cues[0].event.to_y == 400));
    }
    for (const char* id : {"ring", "none"})
        CHECK(arclight_strike_layer(spell.get(), id, 0, 0, 1, 1) == ARCLIGHT_BAD_INPUT);

    ok(arclight_seek(spell.get(), 0));
    ok(arclight_strike_at(spell.get(), 50, 60));
    const arclight_event struck = cuesAfter(spell, 0).at(0).event;
    CHECK((struck.to_x == 50 && struck.from_x == Approx(numbersAt(spell, "layers.a.params.from").at(0))));
}

TEST_CASE("a strike lands at once, also before its layer starts and after it ends") {
    const auto [preset, mode, seconds] = GENERATE(table<std::string, int, double>(
        {{"thunder-strike", ARCLIGHT_MANUAL, 0},
         {"thunder-strike", ARCLIGHT_LOOP, 3.3},
         {presetOf("bolt", "", R"("end": 0.5)"), ARCLIGHT_MANUAL, 2},
         {presetOf("discharge", R"("cell": 12, "leader_time": 0)", R"("start": 1, "trail": 0.1)"),
          ARCLIGHT_ENDLESS, 0.5},
         {R"({"layers": [{"effect": "bolt", "params": {"steady": true}}, {"effect": "group", "id": "g", "start": 1},
                         {"effect": "bolt", "parent": "g"}]})",
          ARCLIGHT_MANUAL, 0.5}}));
    CAPTURE(preset, mode, seconds);
    const InstancePtr spell = play(preset, mode);
    ok(arclight_seek(spell.get(), seconds));
    for (const float x : {150.0f, 250.0f}) ok(arclight_strike(spell.get(), 20, 30, x, 160));
    std::vector<float> hits;
    for (const arclight_cue& cue : cuesAfter(spell, 0)) {
        if (cue.kind == ARCLIGHT_STRIKE) hits.push_back(std::round(cue.event.to_x));
    }
    CHECK(hits == std::vector{150.0f, 250.0f});
    ok(arclight_advance(spell.get(), 0.05));
    CHECK(std::ranges::any_of(linesOf(spell),
                              [](const Line& line) { return glm::distance(line.front(), {20, 30}) < 1; }));
    CHECK(arclight_faded(spell.get()) == 0);
}

TEST_CASE("a strike that some lightning answers leaves the layers of other times alone") {
    const InstancePtr spell = play(
        R"({"layers": [{"effect": "bolt", "end": 1}, {"effect": "bolt", "start": 1}]})", ARCLIGHT_MANUAL);
    for (const int layer : {0, 1}) {
        ok(arclight_strike(spell.get(), 0, 0, 100, 100));
        const std::vector<arclight_cue> cues = cuesAfter(spell, 1.5);
        REQUIRE(cues.size() == 1);
        CHECK(cues[0].event.layer == layer);
    }
}

TEST_CASE("only drawing or hearing a tick closes it") {
    const InstancePtr spell = play(presetOf("bolt"), ARCLIGHT_MANUAL);
    arclight_box box;
    ok(arclight_advance(spell.get(), 0.5));
    ok(arclight_bounds(spell.get(), &box));
    CHECK(arclight_faded(spell.get()) == 1);
    numbersAt(spell, "layers.0.params.sway");
    ok(arclight_strike(spell.get(), 0, 0, 100, 100));
    CHECK(cuesAfter(spell, 0).size() == 1);
}

}  // namespace
}  // namespace arclight::test
