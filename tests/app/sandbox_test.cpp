// What the editor's first minute rests on, with no window.
#include <fmt/format.h>

#include "app/document/document.hpp"
#include "app/document/edits/layer_edits.hpp"
#include "app/document/edits/variant_edits.hpp"
#include "app/document/library.hpp"
#include "app/document/line_changes.hpp"
#include "app/document/lit_moment.hpp"
#include "app/host/desktop_host.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/row_rules.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/channels.hpp"

namespace arclight::test {
namespace {

Scene withOtherChannel(Scene scene) {
    Layer& layer = scene.layers.at(0);
    const std::size_t row = findRow(layer.effect->schema, "channel").value_or(0);
    switchVariant(layer, row, 1 - std::get<std::int64_t>(layer.params.values[row]), scene.inputs);
    return scene;
}

void checkAlike(const Scene& a, const Scene& b, Tick tick) {
    const ChannelMeasures before = measureBolts(a, tick);
    const ChannelMeasures after = measureBolts(b, tick);
    CHECK(after.offset == Approx(before.offset).epsilon(0.3));
    CHECK(after.turn == Approx(before.turn).epsilon(0.35));
}

TEST_CASE("switching a layer's channel keeps its offset and its turning") {
    const char* params = GENERATE(
        R"("sway": 60)", R"("sway": 120, "jaggedness": 0.008, "spacing": 3)",
        R"("sway": 26, "jaggedness": 0.035, "spacing": 6)", R"("sway": 16, "jaggedness": 0.05, "spacing": 2)",
        R"("channel": "natural", "sway": 30)", R"("channel": "natural", "jaggedness": 0.6)");
    CAPTURE(params);
    const Scene scene = oneLayer("bolt", fmt::format("{}, {}", kLevelChord, params));
    checkAlike(scene, withOtherChannel(scene), 0);
    checkAlike(scene, withOtherChannel(withOtherChannel(scene)), 0);
}

TEST_CASE("switching a layer's channel converts its keys, its wiggles and its inputs") {
    const char* animation = GENERATE(
        R"("keys": {"sway": [{"time": 0, "value": 30}, {"time": 1, "value": 110}]})",
        R"("keys": {"jaggedness": [{"time": 0, "value": 0.004}, {"time": 1, "value": 0.02, "ease": "out"}]})",
        R"("bind": {"jaggedness": {"input": "rough"}})", R"("wiggle": {"jaggedness": {"amount": 0.003}})");
    CAPTURE(animation);
    const Scene scene = sceneFrom(fmt::format(
        R"({{"inputs": [{{"name": "rough", "value": 0.02, "min": 0, "max": 0.04}}],
            "layers": [{{"effect": "bolt", "params": {{{}, "steady": true}}, {}}}]}})",
        kLevelChord, animation));
    const Scene switched = sceneFrom(writePreset(withOtherChannel(scene)));
    for (const Tick tick : {0, 30, 60}) checkAlike(scene, switched, tick);
    for (const Wiggle& wiggle : switched.layers[0].wiggles) CHECK(wiggle.amount == Approx(0.12).epsilon(0.4));
}

TEST_CASE("a lit moment is found for each layer of a spell, and one that is lit is kept") {
    const Scene scene = openBuiltInPreset("thunder-strike").scene;
    Player player(scene);
    const TickRange range{0, tickAt(scene.settings.duration)};
    for (const Layer& layer : scene.layers) {
        CAPTURE(layer.id);
        double most = 0;
        for (Tick tick = range.first; tick <= range.last; ++tick) {
            player.seek(tick);
            most = std::max(most, litness(player, layer.id));
        }
        REQUIRE(most > 0);
        CHECK(seekLitMoment(player, layer.id, range) > most / 3);
        const Tick found = player.tick();
        seekLitMoment(player, layer.id, range);
        CHECK(player.tick() == found);
    }
}

TEST_CASE("flipping shows the scene before its last change, and an edit there loses neither") {
    Document document = Document::openBuiltIn("sandbox");
    const auto seedAfter = [&](void (Document::*step)()) {
        (document.*step)();
        return document.scene.settings.seed;
    };
    document.scene.settings.seed = 2;
    document.commit();
    document.scene.settings.seed = 3;
    CHECK((seedAfter(&Document::flip) == 2 && document.flipped()));
    CHECK((seedAfter(&Document::flip) == 3 && !document.flipped()));
    document.flip();
    document.scene.settings.seed = 4;
    for (const std::uint32_t seed : {2U, 3U, 1U}) CHECK(seedAfter(&Document::undo) == seed);
}

TEST_CASE("trying another sample can be undone, and unsaved work stays unsaved") {
    Document document = Document::openBuiltIn("sandbox");
    for (const Sample& sample : kSamples) document.switchTo(sample.preset);
    CHECK_FALSE(document.modified());
    document.scene.settings.seed = 99;
    document.switchTo("branch");
    CHECK(document.modified());
    document.undo();
    CHECK(document.scene.settings.seed == 99);

    document.switchTo("text");
    document.switchTo(kSamples.back().preset);
    CHECK((document.scene.settings.seed == 99 && document.modified()));
}

TEST_CASE("a ready-made layer shrinks to the view by its own values, and its lightning is natural") {
    for (const Layer& starter : starters().layers) {
        if (!isStarter(starter) || starter.effect->info.plain().fillsCanvas) continue;
        CAPTURE(starter.id);
        const auto boundsOn = [&](glm::ivec2 canvas) {
            Scene scene{.settings = {.canvas = canvas}, .host = {desktopHost()}};
            addStarter(scene, starter, Bounds::everywhere());
            for (Layer& added : scene.layers) {
                added.settings.visible = true;
                if (const auto row = findRow(added.effect->schema, "channel"))
                    CHECK(added.params.values[*row] == Value(std::int64_t{1}));
            }
            if (scene.layers.size() == 1) CHECK(scene.layers[0].transform.scale == glm::vec2(1));
            Player player(scene);
            player.seek(8);
            Bounds drawn;
            for (const LayerFrame& layer : player.geometry().layers) {
                const DrawList& list = layer.list;
                for (const Stroke& stroke : list.strokes()) {
                    for (const StrokePoint& point : list.points(stroke)) drawn.add(point.position);
                }
                for (const Sprite& sprite : list.sprites()) {
                    for (const float side : {-0.5f, 0.5f}) drawn.add(sprite.position + side * sprite.size);
                }
                for (const Swath& swath : list.swaths()) {
                    for (const SwathRow& row : list.rows(swath)) drawn.add(row.to);
                }
            }
            return glm::distance(drawn.low, drawn.high);
        };
        CHECK(boundsOn({400, 240}) == Approx(boundsOn({800, 480}) / 2).epsilon(0.25));
    }
}

TEST_CASE(
    "each default lies on its slider, and each position of a slider gives a value that leads back to it") {
    const auto check = [](const ParamInfo& row) {
        if (row.kind != Kind::Number) return;
        CAPTURE(row.key, row.help);
        CHECK(limited(row.slider, row.defaultValue) == row.defaultValue);
        for (int step = 0; step <= 20; ++step) {
            const double value = sliderValue(row, step / 20.0);
            CHECK(sliderPosition(row, value) == Approx(step / 20.0).margin(0.02));
            CHECK(fmt::to_string(value).size() <= 7);
        }
    };
    for (const Effect& effect : registeredEffects()) {
        for (const ParamInfo& row : effect.schema) {
            check(row);
            std::ranges::for_each(row.variants, check);
        }
    }
}

TEST_CASE("only the lines that have changed are marked") {
    using Lines = std::vector<std::string>;
    CHECK(compareLines(Lines{"a,", "b,", "c,", "d"}, Lines{"A,", "b,", "C,", "d,", "e"}).changed ==
          std::vector<std::size_t>{0, 2, 4});
    const LineChanges removal = compareLines(Lines{"a,", "b,", "c"}, Lines{"a,", "c"});
    CHECK((removal.any && removal.changed.empty() && removal.first == 1));
    CHECK_FALSE(compareLines(Lines{"a"}, Lines{"a"}).any);
}

}  // namespace
}  // namespace arclight::test
