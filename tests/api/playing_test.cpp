// None of these has a GL context.
#include <cmath>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "effects/player/game/instance.hpp"
#include "effects/player/registry.hpp"
#include "gfx/image/codec.hpp"
#include "tests/api/game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

bool near(glm::vec2 a, glm::vec2 b) {
    return glm::distance(a, b) < 0.01f;
}

TEST_CASE("polylines are the player's, however time is cut up") {
    const std::string json = presetOf("branch", R"("interval": 0.2)", R"("trail": 0.1)");
    const InstancePtr instance = play(json);
    for (const double step : {0.0, 0.001, 0.499, 7.0, 0.25}) ok(arclight_advance(instance.get(), step));
    CHECK(arclight_time(instance.get()) == Approx(7.75));

    const std::vector<Polyline> expected = polylinesAt(sceneFrom(json), tickAt(7.75));
    const std::vector<Line> lines = linesOf(instance);
    REQUIRE(lines.size() == expected.size());
    REQUIRE(lines.size() > 10);
    for (std::size_t i = 0; i < lines.size(); ++i) CHECK(lines[i].at(1) == expected[i].points.at(1).position);

    ok(arclight_seek(instance.get(), 1));
    CHECK(linesOf(instance) != lines);
    ok(arclight_seek(instance.get(), 7.75));
    CHECK(linesOf(instance) == lines);
}

TEST_CASE("takes differ, a loop repeats, and an instance outlives its preset") {
    PresetPtr preset = load(presetOf("bolt", R"("interval": 0.3)", "", R"("duration": 1)"));
    const InstancePtr first = play(preset);
    const InstancePtr other = play(preset, ARCLIGHT_ENDLESS, 1);
    const InstancePtr looping = play(preset, ARCLIGHT_LOOP);
    preset.reset();
    CHECK(linesOf(first) != linesOf(other));

    const std::vector<Line> start = linesOf(looping);
    REQUIRE(!start.empty());
    ok(arclight_advance(looping.get(), 5));
    CHECK(linesOf(looping) == start);
}

TEST_CASE("a fired strike joins two points of the world, and is heard once") {
    const std::string effect = GENERATE("bolt", "branch", "smooth", "arc", "path", "discharge");
    CAPTURE(effect);
    const std::string params =
        effect == "discharge" ? R"("leader_time": 0, "strokes": 1, "variants": 1)" : "";
    const InstancePtr instance = play(presetOf(effect, params, R"("opacity": 0.5)"), ARCLIGHT_MANUAL);
    const arclight_transform placement{0, 2, -2, 0, 1000, 500};
    ok(arclight_place(instance.get(), &placement));
    ok(arclight_set_number(instance.get(), "layers.a.params.intensity", 3));
    ok(arclight_advance(instance.get(), 2));
    CHECK(eventsOf(instance).empty());
    CHECK(arclight_faded(instance.get()) != 0);

    ok(arclight_strike(instance.get(), 900, 600, 1200, 450));
    CHECK(arclight_faded(instance.get()) == 0);
    ok(arclight_advance(instance.get(), 0.05));
    const Line trunk = linesOf(instance).at(0);
    CHECK(near(trunk.front(), {900, 600}));
    CHECK(near(trunk.back(), {1200, 450}));

    const std::vector<arclight_event> events = eventsOf(instance);
    REQUIRE(events.size() == 1);
    CHECK(events[0].time == Approx(2 + secondsAt(1)));
    CHECK(near({events[0].from_x, events[0].from_y}, {900, 600}));
    CHECK(near({events[0].to_x, events[0].to_y}, {1200, 450}));
    CHECK(events[0].strength == Approx(1.5));
    CHECK(eventsOf(instance).empty());
}

TEST_CASE("every timed strike is heard, through one long step or many short ones") {
    const int steps = GENERATE(1, 1000);
    const InstancePtr instance = play(presetOf("bolt", R"("interval": 0.5)"));
    std::vector<double> times;
    for (int i = 0; i < steps; ++i) {
        ok(arclight_advance(instance.get(), 2.2 / steps));
        for (const arclight_event& event : eventsOf(instance)) times.push_back(event.time);
    }
    CHECK(times == std::vector{0.0, 0.5, 1.0, 1.5, 2.0});
}

TEST_CASE("a discharge is heard at its return stroke and restrikes, and not while its leader grows") {
    const InstancePtr instance =
        play(presetOf("discharge", R"("interval": 0, "leader_time": 0.5, "strokes": 8)"));
    ok(arclight_advance(instance.get(), 3));
    const std::vector<arclight_event> events = eventsOf(instance);
    REQUIRE(events.size() > 2);
    CHECK(events[0].time == 0.5);
    CHECK(events[1].strength < events[0].strength);
}

TEST_CASE("after a stop every effect fades out, and a seek starts it again") {
    const auto [effect, params] =
        GENERATE(table<std::string, std::string>({{"bolt", ""},
                                                  {"text", R"("fill": 1, "size": 40)"},
                                                  {"moving", ""},
                                                  {"path", R"("steady": true)"},
                                                  {"flare", ""},
                                                  {"discharge", R"("variants": 1, "leader_time": 0.1)"}}));
    CAPTURE(effect);
    const InstancePtr instance = play(presetOf(effect, params));
    ok(arclight_advance(instance.get(), 0.05));
    CHECK(arclight_faded(instance.get()) == 0);
    ok(arclight_stop(instance.get()));
    ok(arclight_advance(instance.get(), 0.1));
    CHECK(arclight_faded(instance.get()) == 0);
    ok(arclight_advance(instance.get(), 3.5));
    CHECK(arclight_faded(instance.get()) != 0);
    CHECK(arclight_strike(instance.get(), 0, 0, 9, 9) == ARCLIGHT_BAD_INPUT);
    ok(arclight_seek(instance.get(), 0));
    CHECK(arclight_faded(instance.get()) == 0);
}

TEST_CASE("played once, a preset strikes for its duration and then fades") {
    const InstancePtr instance =
        play(presetOf("bolt", R"("interval": 0.5)", "", R"("duration": 1)"), ARCLIGHT_ONCE);
    ok(arclight_advance(instance.get(), 1));
    CHECK(arclight_faded(instance.get()) == 0);
    ok(arclight_advance(instance.get(), 0.2));
    CHECK(arclight_faded(instance.get()) != 0);
    CHECK(eventsOf(instance).size() == 2);
}

TEST_CASE("a moved end drags living bolts along, and leaves a trail where it was") {
    const bool trailed = GENERATE(false, true);
    const InstancePtr instance =
        play(presetOf("bolt", R"("interval": 0.25, "to": [10, 20])", trailed ? R"("trail": 1)" : ""));
    ok(arclight_advance(instance.get(), 0.25));
    ok(arclight_set_point(instance.get(), "layers.0.params.to", 30, 40));
    ok(arclight_set(instance.get(), "layers.a.params.stroke", "sprites"));  // An edit keeps what was set.
    const std::vector<Line> lines = linesOf(instance);
    CHECK(lines.at(0).back() == (trailed ? glm::vec2(10, 20) : glm::vec2(30, 40)));
    CHECK(lines.at(1).back() == glm::vec2(30, 40));

    ok(arclight_seek(instance.get(), 0));
    CHECK(linesOf(instance).at(0).back() == glm::vec2(30, 40));
}

TEST_CASE("an edit to a list lets go of values that were set in it") {
    const InstancePtr instance = play(presetOf("path"));
    ok(arclight_set_point(instance.get(), "layers.0.params.points.3", 30, 40));
    CHECK(near(linesOf(instance).at(0).back(), {30, 40}));
    ok(arclight_set(instance.get(), "layers.0.params.points", "[[0, 0], [99, 9]]"));
    CHECK(near(linesOf(instance).at(0).back(), {99, 9}));
}

TEST_CASE("a strike in a trail stays where it was heard") {
    const InstancePtr instance = play(presetOf("bolt", R"("to": [10, 20])", R"("trail": 1)"));
    REQUIRE(eventsOf(instance).size() == 1);
    ok(arclight_set_point(instance.get(), "layers.0.params.to", 30, 40));
    ok(arclight_advance(instance.get(), 1));
    CHECK(linesOf(instance).at(0).back() == glm::vec2(10, 20));
    CHECK(linesOf(instance).at(1).back() == glm::vec2(30, 40));
}

TEST_CASE("an edit starts from the values that were set live, and replaces them") {
    const InstancePtr bolt = play(presetOf("bolt", R"("to": [10, 20])"));
    ok(arclight_set_point(bolt.get(), "layers.0.params.to", 30, 40));
    ok(arclight_set(bolt.get(), "layers.0.params.to.0", "10"));
    CHECK(linesOf(bolt).at(0).back() == glm::vec2(10, 40));
    ok(arclight_set_point(bolt.get(), "layers.0.params.to", 50, 60));
    ok(arclight_set(bolt.get(), "layers.a.id", "b"));
    CHECK(linesOf(bolt).at(0).back() == glm::vec2(50, 60));

    const InstancePtr path = play(presetOf("path", R"("points": [[0, 0], [99, 9]])"));
    ok(arclight_set_point(path.get(), "layers.0.params.points.1", 30, 40));
    CHECK(arclight_set(path.get(), "layers.0.params.points", "[[]]") == ARCLIGHT_BAD_INPUT);
    CHECK(near(linesOf(path).at(0).back(), {30, 40}));
    ok(arclight_set(path.get(), "layers.0.params.points", "[[0, 0], [99, 9]]"));
    CHECK(near(linesOf(path).at(0).back(), {99, 9}));
}

TEST_CASE("a trail has faded when its last strike has, and a short flash once it could be drawn") {
    const InstancePtr trailed = play(presetOf("bolt", "", R"("trail": 0.1)"), ARCLIGHT_MANUAL);
    ok(arclight_strike(trailed.get(), 0, 0, 99, 9));
    for (int tick = 0; tick < 80; ++tick) {
        CHECK((arclight_faded(trailed.get()) != 0) == linesOf(trailed).empty());
        ok(arclight_advance(trailed.get(), secondsAt(1)));
    }
    CHECK(arclight_faded(trailed.get()) != 0);
    ok(arclight_seek(trailed.get(), 0));
    CHECK(arclight_faded(trailed.get()) != 0);

    const InstancePtr flash = play(presetOf("bolt", R"("life": 0.02)"), ARCLIGHT_MANUAL);
    ok(arclight_strike(flash.get(), 0, 0, 99, 9));
    ok(arclight_advance(flash.get(), 0.05));
    CHECK(arclight_faded(flash.get()) == 0);
    ok(arclight_advance(flash.get(), 0.05));
    CHECK(arclight_faded(flash.get()) != 0);
}

TEST_CASE("a steady path is never heard") {
    const InstancePtr instance = play(presetOf("path", R"("steady": true)"));
    ok(arclight_advance(instance.get(), 1));
    CHECK(!linesOf(instance).empty());
    CHECK(eventsOf(instance).empty());
}

/// Enough of a frame to tell it from another.
std::vector<float> fingerprintOf(const Frame& frame) {
    const DrawList& list = frame.layers.at(0).list;
    std::vector<float> numbers;
    for (const Sprite& sprite : list.sprites())
        numbers.insert(numbers.end(), {sprite.position.x, sprite.size.x, sprite.brightness});
    for (const Stroke& stroke : list.strokes()) {
        for (const StrokePoint& point : list.points(stroke))
            numbers.insert(numbers.end(),
                           {point.position.x, point.width, point.brightness * stroke.look.brightness});
    }
    return numbers;
}

TEST_CASE("any number or point that a game sets gives what a preset with that value does") {
    for (const Effect& effect : registeredEffects()) {
        const std::string json =
            presetOf(effect.info.name, effect.info.name == "discharge" ? R"("cell": 12, "variants": 1)" : "");
        const auto prototype = std::make_shared<Prototype>(sceneFrom(json));
        for (const ParamInfo& param : effect.schema) {
            // A text's sparks are laid out for the preset's size, and a new one only scales them.
            if ((param.kind != Kind::Number && param.kind != Kind::Point2) ||
                (effect.info.name == "text" && param.key == "size"))
                continue;
            const Override change{
                "layers.a.params." + param.key,
                param.kind == Kind::Point2
                    ? "70, 50"
                    : fmt::format("{}", std::lerp(param.slider.min, param.slider.max, 0.3))};
            CAPTURE(effect.info.name, change.path, change.value);
            Instance instance(prototype, PlayMode::Endless, 0);
            instance.set(change.path, change.value);
            instance.advance(0.25);
            Player edited(sceneFrom(json, {change}));
            edited.seek(tickAt(0.25));
            const bool same = fingerprintOf(instance.geometry()) == fingerprintOf(edited.geometry());
            CHECK(same);
        }
    }
    const auto isEdit = [](const Scene& scene, const Override& change) {
        Instance instance(std::make_shared<Prototype>(scene), PlayMode::Endless, 0);
        instance.set(change.path, change.value);
        return instance.scene() != scene;
    };
    CHECK(!isEdit(oneLayer("bolt"), {"layers.0.params.to", "1, 2"}));
    CHECK(isEdit(oneLayer("discharge", R"("cell": 40)"), {"layers.0.params.eta", "1"}));
}

TEST_CASE("files come from beside the preset, or from the game's callback") {
    const Folder folder;
    saveImage(folder / "logo.png", Image({16, 16}, Rgba8(255)));
    const std::string json = presetOf("path", R"("route": "image", "image": "logo.png", "swya": 1)");
    const std::vector<Line> expected = linesOf(play(folder.write("a.json", json)));
    REQUIRE(!expected.empty());

    std::string png = folder.read("logo.png");
    const arclight_file_reader reader = [](void* user, const char* name, const void** bytes,
                                           std::size_t* size) {
        *bytes = static_cast<std::string*>(user)->data();
        *size = static_cast<std::string*>(user)->size();
        return std::string_view(name) == "logo.png" ? 1 : 0;
    };
    arclight_preset* made = nullptr;
    ok(arclight_preset_parse(json.data(), json.size(), reader, &png, &made));
    const PresetPtr preset(made, arclight_preset_destroy);
    arclight_info info{};
    ok(arclight_preset_info(made, &info));
    CHECK((info.width == 320 && info.height == 180 && info.duration == 2));
    CHECK_THAT(info.warnings, mentions("swya"));

    const InstancePtr instance = play(preset);
    CHECK(arclight_set(instance.get(), "layers.0.params.image", "other.png") == ARCLIGHT_BAD_INPUT);
    CHECK_THAT(arclight_error(), mentions("other.png"));
    CHECK(linesOf(instance) == expected);

    const arclight_file_reader throwing = [](void*, const char*, const void**, std::size_t*) -> int {
        throw 1;
    };
    CHECK(arclight_preset_parse(json.data(), json.size(), throwing, nullptr, &made) == ARCLIGHT_FAILED);
    CHECK(made == nullptr);
}

TEST_CASE("a bad call gives a code and a message, and changes nothing") {
    const auto fails = [](arclight_status status, arclight_status expected, const std::string& words) {
        CHECK(status == expected);
        CHECK_THAT(arclight_error(), mentions(words));
    };
    const PresetPtr preset = load(presetOf("bolt"));
    const InstancePtr instance = play(preset);
    const std::vector<Line> before = linesOf(instance);
    arclight_instance* bolt = instance.get();
    arclight_preset* noPreset = nullptr;
    arclight_instance* noInstance = nullptr;
    const arclight_transform flat{1, 1, 1, 1, 0, 0};

    fails(arclight_preset_open("bolts", nullptr, nullptr, &noPreset), ARCLIGHT_BAD_INPUT, "did you mean");
    fails(arclight_preset_parse("{\n]", 3, nullptr, nullptr, &noPreset), ARCLIGHT_BAD_INPUT, "line 2");
    fails(arclight_preset_open(nullptr, nullptr, nullptr, &noPreset), ARCLIGHT_BAD_CALL, "source is NULL");
    fails(arclight_instance_create(preset.get(), 9, 0, &noInstance), ARCLIGHT_BAD_CALL, "no mode 9");
    fails(arclight_advance(nullptr, 1), ARCLIGHT_BAD_CALL, "instance is NULL");
    fails(arclight_place(bolt, &flat), ARCLIGHT_BAD_CALL, "placement");
    fails(arclight_set(bolt, "layers.0.params.swya", "1"), ARCLIGHT_BAD_INPUT, "sway");
    fails(arclight_set(bolt, "layers.7.params.sway", "1"), ARCLIGHT_BAD_INPUT, "no item");
    fails(arclight_set(bolt, "%s{}\xff", "%n"), ARCLIGHT_BAD_INPUT, "%s{}");
    fails(arclight_set_number(bolt, "layers.0.params.sway", -1), ARCLIGHT_BAD_INPUT, "out of range");
    fails(arclight_draw(nullptr, &bolt, 1, nullptr, 0), ARCLIGHT_BAD_CALL, "renderer is NULL");
    for (const float bad : {NAN, INFINITY, -1e30f}) {
        fails(arclight_advance(bolt, bad), ARCLIGHT_BAD_INPUT, "out of range");
        fails(arclight_seek(bolt, bad), ARCLIGHT_BAD_INPUT, "out of range");
        fails(arclight_set_point(bolt, "layers.0.params.to", bad, 0), ARCLIGHT_BAD_INPUT,
              "layers.0.params.to");
        fails(arclight_strike(bolt, 0, 0, bad, 0), ARCLIGHT_BAD_INPUT, "place it nearer");
    }
    CHECK(linesOf(instance) == before);
}

}  // namespace
}  // namespace arclight::test
