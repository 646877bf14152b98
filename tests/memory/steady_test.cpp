// A program of its own, because counting replaces operator new.
#include <glad/gl.h>

#include "app/host/desktop_host.hpp"
#include "effects/player/game/frame_merger.hpp"
#include "effects/player/game/instance.hpp"
#include "effects/player/game/mesh_builder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/heap.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

std::size_t glObjectsMade = 0;

/// Has the GL function that `Slot` points to count its calls.
template <auto& Slot, class Result, class... Arguments>
void countCalls(Result (*original)(Arguments...)) {
    static const auto kOriginal = original;
    Slot = [](Arguments... arguments) {
        ++glObjectsMade;
        return kOriginal(arguments...);
    };
}

template <auto&... Slots>
void countCallsOf() {
    (countCalls<Slots>(Slots), ...);
}

void countGlObjects() {
    requireGl();
    countCallsOf<glGenBuffers, glGenFramebuffers, glGenQueries, glGenTextures, glGenVertexArrays,
                 glTexImage2D, glCreateProgram, glCreateShader>();
}

void play(Rig& rig, Tick ticks) {
    for (Tick i = 0; i < ticks; ++i) rig.show(rig.player.tick() + 1);
}

TEST_CASE("a steady frame of any preset allocates nothing and makes no GL object") {
    const std::string name = GENERATE(from_range(builtInPresetNames()));
    CAPTURE(name);
    countGlObjects();
    const std::size_t atFirst = glObjectsMade;
    const Scene scene = openBuiltInPreset(name).scene;
    Rig rig(scene, {48, 27});

    // Lists grow to fit their largest strike. In a loop none is larger than those of the first round.
    constexpr Tick kRound = 60;
    rig.player.setScene(scene, {.loop = {0, kRound}});
    play(rig, 2 * kRound);
    const std::size_t objects = glObjectsMade;
    const std::size_t before = heapUse().allocations;
    play(rig, kRound);
    const std::size_t allocations = heapUse().allocations - before;
    CHECK(allocations == 0);
    CHECK(glObjectsMade == objects);
    CHECK((before > 0 && objects > atFirst));  // Both counters do count.
}

TEST_CASE("a steady crowd under a camera that zooms reuses the memory of the instances that it replaces") {
    const std::string name =
        GENERATE("thunder-strike", "electro-cannon", "chain-hit", "charge-orb", "fire-wheel", "shield",
                 "toon-zap", "sword-slash", "aura", "homing-spark", "fireball");
    CAPTURE(name);
    const auto prototype = std::make_shared<Prototype>(openBuiltInPreset(name).scene);
    std::array<std::optional<Instance>, 3> crowd;
    FrameMerger merger;
    const auto playRound = [&] {
        for (std::optional<Instance>& instance : crowd) instance.emplace(prototype, PlayMode::Once, 1);
        for (int frame = 0; frame < 150; ++frame) {
            const VisibleArea view{
                Transform::scaling(0.1f + 0.0002f * static_cast<float>(frame)), {{0, 0}, {640, 360}}, 1};
            merger.begin({640, 360}, 1);
            for (std::optional<Instance>& instance : crowd) {
                if (!instance) continue;
                instance->takeStrikes();
                std::ignore = instance->faded();
                merger.add({&instance->frameInto(merger.draftFor(nullptr), &view), view.fromCanvas, nullptr,
                            true, 1});
                instance->advance(secondsAt(1));
            }
            merger.finish();
        }
    };
    playRound();
    playRound();
    const std::size_t before = heapUse().allocations;
    playRound();
    // Each instance has one list of its own, for its strikes.
    CHECK(heapUse().allocations - before == crowd.size());
}

TEST_CASE("a steady mesh of all the spells allocates nothing") {
    std::deque<Instance> crowd;
    for (const char* name :
         {"thunder-strike", "electro-cannon", "fire-wheel", "shield", "toon-zap", "welding-sparks"})
        crowd.emplace_back(std::make_shared<Prototype>(openBuiltInPreset(name).scene), PlayMode::Loop, 1);
    MeshBuilder builder;
    builder.mesher.glare = 1;
    std::size_t vertices = 0;
    const auto playRounds = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            builder.clear();
            for (Instance& instance : crowd) {
                builder.add(instance, footingIn2d(Transform::scaling(0.25f), {}, {640, 360}));
                instance.advance(secondsAt(1));
            }
            vertices += builder.mesher.finish().vertices().size();
        }
    };
    playRounds(480);
    const std::size_t before = heapUse().allocations;
    playRounds(240);
    CHECK(heapUse().allocations == before);
    CHECK(vertices > 1'000'000);
}

TEST_CASE("a missile with markers, latches and sparks in the world allocates nothing, even for a rollback") {
    const auto prototype =
        std::make_shared<Prototype>(sceneFrom(R"({"duration": 0.5, "inputs": [{"name": "power", "value": 2}],
        "markers": [{"time": 0.1, "name": "puff"}], "layers": [
        {"effect": "particles", "space": "world", "params": {"count": 0, "rate": 300, "life": 0.3}},
        {"effect": "bolt", "space": "world", "trail": 0.02, "params": {"interval": 0.1},
         "bind": {"thickness": {"input": "power", "latch": true}}}]})"));
    std::array<std::optional<Instance>, 2> states;
    states[0].emplace(prototype, PlayMode::Loop, 0);
    std::size_t current = 0;
    FrameDraft frame;
    const auto allocationsIn = [&](int frames, bool rollingBack) {
        const std::size_t before = heapUse().allocations;
        for (int i = 0; i < frames; ++i) {
            if (rollingBack) states[1 - current].emplace(states[current].value());
            if (rollingBack) current = 1 - current;
            Instance& missile = states[current].value();
            missile.advance(secondsAt(1));
            missile.place({.origin = {static_cast<float>(missile.seconds() * 900), 0}});
            if (!rollingBack) missile.takeStrikes(true);
            missile.frameInto(frame);
        }
        return heapUse().allocations - before;
    };
    allocationsIn(240, false);
    CHECK(allocationsIn(240, false) == 0);
    allocationsIn(240, true);
    CHECK(allocationsIn(240, true) == 0);
}

TEST_CASE("memory is flat over 100,000 ticks of strikes, clicks and pointer moves") {
    countGlObjects();
    Rig rig(openBuiltInPreset("bolt", {{{"layers.0.trail", "0.1"}, {"post.bloom", "0"}}}).scene, {16, 9});
    const auto playWithInput = [&](Tick ticks) {
        for (Tick i = 0; i < ticks; ++i) {
            rig.player.movePointer(glm::vec2(i % 1000, 0));
            if (i % 2 == 0) rig.player.click({110, 360});
            rig.player.advance(secondsAt(1));
            if (i % 8 == 0) rig.show(rig.player.tick());
        }
    };
    playWithInput(2 * InputLog::kCapacity);
    const std::size_t objects = glObjectsMade;
    const std::ptrdiff_t bytes = heapUse().liveBytes;
    playWithInput(100'000);
    const std::ptrdiff_t growth = heapUse().liveBytes - bytes;
    CHECK(growth < 65'536);
    CHECK(glObjectsMade == objects);
}

}  // namespace
}  // namespace arclight::test
