// The moments that an artist has named, as a game hears them.
#include <span>

#include <fmt/format.h>

#include "tests/api/game.hpp"
#include "tests/support/catch.hpp"

namespace arclight::test {
namespace {

using Heard = std::vector<std::string>;

/// Each as its name and its tick, such as "wind-up@12".
Heard markersOf(const InstancePtr& instance) {
    const arclight_cue* cues = nullptr;
    std::size_t count = 0;
    ok(arclight_cues(instance.get(), &cues, &count));
    Heard heard;
    for (const arclight_cue& cue : std::span(cues, count)) {
        const std::string name = arclight_cue_name(instance.get(), &cue);
        REQUIRE(name.empty() == (cue.kind != ARCLIGHT_MARKER));
        if (!name.empty()) heard.push_back(fmt::format("{}@{}", name, std::lround(cue.event.time * 60)));
    }
    return heard;
}

/// Listens now, and after each step.
Heard listenFor(const InstancePtr& instance, double seconds, int steps) {
    Heard all = markersOf(instance);
    for (int i = 0; i < steps; ++i) {
        ok(arclight_advance(instance.get(), seconds / steps));
        std::ranges::move(markersOf(instance), std::back_inserter(all));
    }
    return all;
}

/// They are out of order, and two share a tick.
const std::string kMarked =
    presetOf("bolt", R"("interval": 0, "life": 0.05)", "", R"("duration": 0.5, "markers": [
    {"time": 0.5, "name": "end"}, {"time": 0.21, "name": "b"}, {"time": 0, "name": "start"}, {"time": 0.2, "name": "a"},
    {"time": 0.7, "name": "late"}])");

TEST_CASE("markers are cued once each and in order, in every mode and at any frame rate") {
    const int steps = GENERATE(1, 7, 66, 159);
    const Heard first{"start@0", "a@12", "b@12", "end@30"};
    CHECK(listenFor(play(kMarked, ARCLIGHT_ONCE), 1.1, steps) == first);
    for (const int mode : {ARCLIGHT_ENDLESS, ARCLIGHT_MANUAL})
        CHECK(listenFor(play(kMarked, mode), 1.1, steps) ==
              Heard{"start@0", "a@12", "b@12", "end@30", "late@42"});
    CHECK(listenFor(play(kMarked, ARCLIGHT_LOOP), 1.1, steps) ==
          Heard{"start@0", "a@12", "b@12", "end@30", "start@30", "a@42", "b@42", "end@60", "start@60"});
}

TEST_CASE("a seek cues nothing that it passes, and a stop nothing that comes after") {
    const InstancePtr instance = play(kMarked, ARCLIGHT_LOOP);
    ok(arclight_seek(instance.get(), 0.3));
    CHECK(markersOf(instance).empty());
    ok(arclight_seek(instance.get(), 0.2));
    CHECK(listenFor(instance, 17 / 60.0, 17) == Heard{"a@12", "b@12"});
    ok(arclight_stop(instance.get()));
    CHECK(listenFor(instance, 2, 9) == Heard{"end@30"});
    ok(arclight_seek(instance.get(), 0));
    CHECK(markersOf(instance) == Heard{"start@0"});
    ok(arclight_stop(instance.get()));
    CHECK(listenFor(instance, 2, 9).empty());
}

TEST_CASE("an instance has not faded until its last marker has come") {
    const InstancePtr instance = play(kMarked, ARCLIGHT_ONCE);
    Heard heard;
    for (int tick = 0; tick < 99 && arclight_faded(instance.get()) == 0; ++tick)
        heard = listenFor(instance, 1 / 60.0, 1);
    CHECK(heard == Heard{"end@30"});
}

constexpr const char* kMarkedLayers =
    R"({"duration": 1, "export": {"pivot": [7, 9]}, "markers": [{"time": 0, "name": "go"}], "layers": [
    {"effect": "group", "id": "late", "start": 0.1},
    {"effect": "bolt", "id": "bolt", "parent": "late", "start": 0.1, "params": {"interval": 0.5, "to": [300, 200]},
     "markers": [{"time": 0.05, "name": "hum"}]},
    {"effect": "group", "on": {"layer": "bolt", "delay": 0.1}, "end": 0.4,
     "markers": [{"time": 0, "name": "hit"}, {"time": 0.4, "name": "gone"}, {"time": 0.5, "name": "never"}]},
    {"effect": "shape", "enabled": false, "markers": [{"time": 0, "name": "off"}]},
    {"effect": "shape", "guide": true, "markers": [{"time": 0, "name": "guide"}]}]})";

TEST_CASE("a layer's markers count from its start, in each play") {
    const int steps = GENERATE(1, 90);
    // The second play goes on after the end, and over a loop's seam.
    CHECK(listenFor(play(kMarkedLayers, ARCLIGHT_ONCE), 1.5, steps) ==
          Heard{"go@0", "hum@15", "hit@18", "gone@42", "hit@48", "gone@72"});
    CHECK(listenFor(play(kMarkedLayers, ARCLIGHT_LOOP), 1.5, steps) ==
          Heard{"go@0", "gone@12", "hum@15", "hit@18", "gone@42", "hit@48", "go@60", "gone@72", "hum@75",
                "hit@78"});

    const InstancePtr manual = play(kMarkedLayers, ARCLIGHT_MANUAL);
    CHECK(listenFor(manual, 1, steps) == Heard{"go@0"});
    ok(arclight_strike_at(manual.get(), 50, 60));
    ok(arclight_stop(manual.get()));
    CHECK(listenFor(manual, 1, steps) == Heard{"hit@67", "gone@91"});
    const PresetPtr preset = load(kMarkedLayers);
    arclight_info info{};
    ok(arclight_preset_info(preset.get(), &info));
    CHECK_THAT(info.warnings, mentions("\"never\" comes after the layer's end"));
}

TEST_CASE("a marker is at its pivot in the world, and is no event") {
    const InstancePtr instance = play(kMarkedLayers);
    const arclight_transform placement{2, 0, 0, 2, 1000, 0};
    ok(arclight_place(instance.get(), &placement));
    ok(arclight_advance(instance.get(), 0.3));
    const arclight_cue* cues = nullptr;
    std::size_t count = 0;
    ok(arclight_cues(instance.get(), &cues, &count));
    const arclight_event& go = cues[0].event;
    const arclight_event& hit = cues[count - 1].event;
    CHECK((go.layer == -1 && go.from_x == 1014 && go.to_y == 18 && go.strength == 1));
    CHECK((hit.layer == 2 && hit.to_x == 1600 && hit.from_y == 400));

    arclight_cue stale = cues[count - 1];
    stale.id = 3;
    CHECK(std::string(arclight_cue_name(instance.get(), &stale)).empty());
    CHECK(std::string(arclight_cue_name(nullptr, cues)).empty());
    CHECK(std::string(arclight_cue_name(instance.get(), nullptr)).empty());

    ok(arclight_seek(instance.get(), 0));
    ok(arclight_advance(instance.get(), 0.3));
    CHECK(eventsOf(instance).size() == 1);
}

TEST_CASE("a game can change markers, and a reload cues none again") {
    const PresetPtr preset = load(kMarked);
    const InstancePtr instance = play(preset);
    ok(arclight_set(instance.get(), "markers.1.name", "whoosh"));
    ok(arclight_set_number(instance.get(), "markers.2.time", 0.3));
    CHECK(listenFor(instance, 0.25, 3) == Heard{"start@0", "whoosh@12"});
    ok(arclight_preset_reload(preset.get(), kMarked.data(), kMarked.size()));
    CHECK(listenFor(instance, 0.1, 3) == Heard{"b@18"});

    for (const auto& [path, value] : {std::pair("markers.0.name", ""),
                                      {"markers.0.time", "-1"},
                                      {"markers.9.time", "1"},
                                      {"markers.0.nmae", "a"},
                                      {"markers", R"([{"name": "a"}])"}}) {
        CAPTURE(path);
        CHECK(arclight_set(instance.get(), path, value) == ARCLIGHT_BAD_INPUT);
        CHECK_THAT(arclight_error(), mentions("markers"));
    }
}

TEST_CASE("a clone has what its original has yet to report, and outlives it and its preset") {
    InstancePtr original = play(kMarked);
    CHECK(markersOf(original) == Heard{"start@0"});
    ok(arclight_strike_at(original.get(), 50, 60));
    ok(arclight_advance(original.get(), 0.03));
    arclight_instance* made = nullptr;
    ok(arclight_instance_clone(original.get(), &made));
    const InstancePtr clone(made, arclight_instance_destroy);
    const std::vector<Line> lines = linesOf(original);
    original.reset();
    CHECK((lines.size() == 2 && linesOf(clone) == lines));
    CHECK(eventsOf(clone).size() == 1);
    CHECK(listenFor(clone, 0.2, 1) == Heard{"a@12", "b@12"});

    CHECK(arclight_instance_clone(nullptr, &made) == ARCLIGHT_BAD_CALL);
    CHECK(made == nullptr);
    CHECK(arclight_instance_clone(clone.get(), nullptr) == ARCLIGHT_BAD_CALL);
}

}  // namespace
}  // namespace arclight::test
