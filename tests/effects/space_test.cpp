// Where particles and a trail's strikes stay once they have been born.
#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "effects/player/game/instance.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// Dots that stay where they are born, at the canvas's origin. Ten are born on each tick.
constexpr const char* kExhaust =
    R"("position": [0, 0], "count": 0, "rate": 600, "life": 0.5, "life_jitter": 0,
    "speed": 0, "gravity": [0, 0], "particle": "dot", "size": 8, "size_jitter": 0)";

std::shared_ptr<Prototype> missileIn(const char* space, const std::vector<Override>& changes = {}) {
    return std::make_shared<Prototype>(
        oneLayer("particles", kExhaust, fmt::format(R"("space": "{}")", space), changes));
}

/// In the world, oldest first.
std::vector<glm::dvec2> dotsOf(Instance& instance, const VisibleArea* visible = nullptr) {
    FrameDraft frame;
    std::vector<glm::dvec2> dots;
    for (const Sprite& sprite : instance.frameInto(frame, visible).layers[0].list.sprites())
        dots.push_back(glm::dvec2(instance.placement().origin) +
                       glm::dvec2(instance.placement().ofOffset(sprite.position)));
    return dots;
}

/// Flies along x at 3000 px/s, and draws after each `steps` steps.
struct MissileRun {
    double step = 1 / 60.0;
    int steps = 1;
    bool placesFirst = false;
    double start = 0;

    [[nodiscard]] Transform at(double seconds) const {
        return {.origin = {static_cast<float>(start + 3000 * seconds), 50}};
    }
    void fly(Instance& instance, double until) const {
        while (instance.seconds() < until) {
            for (int i = 0; i < steps; ++i) {
                if (placesFirst) instance.place(at(instance.seconds() + step));
                instance.advance(step);
                std::ignore = instance.faded();
                if (!placesFirst) instance.place(at(instance.seconds()));
            }
            dotsOf(instance);
        }
    }
};

TEST_CASE("a missile leaves its sparks evenly along its way, at any frame rate and however far it is") {
    const MissileRun run{GENERATE(1 / 144.0, 1 / 60.0, 0.047), GENERATE(1, 3), GENERATE(false, true),
                         GENERATE(0.0, 2e6)};
    CAPTURE(run.step, run.steps, run.placesFirst, run.start);
    Instance missile(missileIn("world"), PlayMode::Endless, 0);
    run.fly(missile, 3);
    const std::vector<glm::dvec2> dots = dotsOf(missile);
    REQUIRE(dots.size() >= 299);
    const double slack = run.start > 0 ? 0.3 : 0.02;  // A float has eighths of a pixel out there.
    for (std::size_t i = 1; i < dots.size(); ++i) {
        REQUIRE(std::abs(dots[i].x - dots[i - 1].x - 5) < slack);
        REQUIRE(dots[i].y == 50);
    }
    CHECK(std::abs(dots.back().x - run.at(secondsAt(tickAt(missile.seconds()))).origin.x) < 1);

    // They are worked out again after an edit, and must be where they were.
    missile.set("layers.0.name", std::string("Exhaust"));
    CHECK(dotsOf(missile) == dots);
}

TEST_CASE("on the canvas or the layer, sparks go along with the instance") {
    Instance missile(missileIn(GENERATE("canvas", "layer")), PlayMode::Endless, 0);
    MissileRun().fly(missile, 1);
    const std::vector<glm::dvec2> dots = dotsOf(missile);
    CHECK((dots.size() > 200 && dots.front() == glm::dvec2(missile.placement().origin)));
}

TEST_CASE("no sparks lie on the way to an instance's first place, or its first after a seek") {
    Instance missile(missileIn("world"), PlayMode::Loop, 0);
    for (const float x : {5000.0f, -900.0f}) {
        missile.advance(0.1);
        missile.place({.origin = {x, 0}});
        const std::vector<glm::dvec2> dots = dotsOf(missile);
        CHECK(dots.size() > 200);
        CHECK(std::ranges::all_of(dots, [&](glm::dvec2 dot) { return dot.x == x; }));
        MissileRun().fly(missile, 1);
        missile.seek(0.7);
    }
}

TEST_CASE("sparks that are left in the world stay put when the instance turns, scales or flips") {
    Instance missile(missileIn("world", {{"layers.0.params.life", "9"}}), PlayMode::Endless, 0);
    MissileRun().fly(missile, 0.2);
    const std::vector<glm::dvec2> before = dotsOf(missile);
    for (const Transform& turn :
         {Transform{{0, 2}, {-2, 0}}, Transform{{-1, 0}, {0, 1}}, Transform{{-1, 0}, {0, -1}}, Transform{}}) {
        missile.advance(secondsAt(2));
        missile.place(turn);
        const std::vector<glm::dvec2> after = dotsOf(missile);
        for (std::size_t i = 0; i < before.size(); ++i) REQUIRE(glm::distance(after[i], before[i]) < 0.01);
        REQUIRE(isFinite(missile.geometry()));
        for (const Sprite& sprite : missile.geometry().layers[0].list.sprites())
            REQUIRE(std::abs(sprite.size.x) * turn.scale() > 5);
    }
}

TEST_CASE("what has been left in view is drawn after the instance has gone out of it") {
    const std::string effect = GENERATE("particles", "bolt");
    const std::vector<Override> longLife{{"layers.0.params.life", "2"}};
    const auto prototype = effect == "bolt"
                               ? std::make_shared<Prototype>(oneLayer("bolt", R"("interval": 0.05)",
                                                                      R"("space": "world", "trail": 0.1)"))
                               : missileIn("world", longLife);
    Instance missile(prototype, PlayMode::Loop, 0);
    const auto drawnIn = [&](const Bounds& area) {
        const VisibleArea visible{missile.placement(), area};
        FrameDraft frame;
        // A preset's reach is worked out a little at a time.
        for (int i = 0; i < 400; ++i) REQUIRE(!missile.skipsFrame(visible));
        const DrawList& list = missile.frameInto(frame, &visible).layers[0].list;
        return list.sprites().size() + list.strokes().size();
    };
    MissileRun().fly(missile, 0.3);
    missile.advance(secondsAt(1));
    missile.place({.origin = {90'000, 0}});
    CHECK(drawnIn({{0, 0}, {1000, 700}}) > 0);
    CHECK(drawnIn({{0, 9000}, {1000, 9700}}) == 0);
}

TEST_CASE("a trail's strikes stay in their space") {
    const auto endOfFirst = [](const char* space) {
        const Scene scene = oneLayer("bolt", R"("interval": 0, "to": [500, 300])",
                                     fmt::format(R"("space": "{}", "trail": 0.2,
            "keys": {{"transform.offset": [{{"time": 0, "value": [0, 0]}}, {{"time": 0.5, "value": [0, 70]}}]}})",
                                                 space));
        Instance instance(std::make_shared<Prototype>(scene), PlayMode::Endless, 0);
        instance.geometry();
        instance.advance(0.5);
        instance.place({.origin = {1000, 0}});
        const DrawList& list = instance.geometry().layers[0].list;
        return glm::round(instance.placement().of(list.points(list.strokes().front()).back().position));
    };
    CHECK(endOfFirst("canvas") == glm::vec2(1500, 300));
    CHECK(endOfFirst("layer") == glm::vec2(1500, 370));
    CHECK(endOfFirst("world") == glm::vec2(500, 300));
}

TEST_CASE("a strike into the world lands where it was aimed, though the instance moves on") {
    const Scene scene = oneLayer("bolt", "", R"("space": "world", "trail": 0.2)");
    Instance instance(std::make_shared<Prototype>(scene), PlayMode::Manual, 0);
    const MissileRun run{.placesFirst = GENERATE(false, true)};
    run.fly(instance, 0.2);
    instance.strike(glm::vec2(0, 0), {700, 200});
    run.fly(instance, 0.4);
    const DrawList& list = instance.geometry().layers[0].list;
    CHECK(glm::distance(instance.placement().of(list.points(list.strokes().front()).back().position),
                        {700, 200}) < 0.01f);
    CHECK(glm::distance(instance.takeStrikes().front().impact.to, {700, 200}) < 0.01f);
}

TEST_CASE("a burst in a group that pops in from nothing is seen in the layer's space") {
    constexpr const char* kPop = R"({"layers": [{"effect": "group", "id": "g",
        "keys": {"transform.scale": [{"time": 0, "value": [0, 0]}, {"time": 0.1, "value": [1, 1]}]}},
        {"effect": "particles", "parent": "g", "params": {"count": 20, "life_jitter": 0}}]})";
    Player lost(sceneFrom(kPop));
    REQUIRE(lost.warnings().size() == 1);
    CHECK_THAT(lost.warnings()[0].message, mentions("set its space to"));

    Player popping(sceneFrom(kPop, {{"layers.1.space", "layer"}}));
    Player whole(sceneFrom(kPop, {{"layers.g.keys.transform.scale", "[]"}}));
    CHECK(popping.warnings().empty());
    CHECK(layerIn(popping.frame(), 1).list.sprites().empty());
    const glm::vec2 centre = kDefaultCanvas / 2.0f;
    for (const auto& [tick, scale] : {std::pair(3, 0.5f), {12, 1.0f}}) {
        popping.seek(tick);
        whole.seek(tick);
        const std::span sprites = layerIn(popping.frame(), 1).list.sprites();
        const std::span expected = layerIn(whole.frame(), 1).list.sprites();
        REQUIRE(sprites.size() == 20);
        for (std::size_t i = 0; i < sprites.size(); ++i)
            CHECK(glm::distance(sprites[i].position - centre, (expected[i].position - centre) * scale) <
                  0.01f);
    }
}

TEST_CASE("a space that can do nothing warns, and an unknown one is refused") {
    CHECK(Player(oneLayer("bolt", "", R"("space": "world")")).warnings().size() == 1);
    CHECK(Player(oneLayer("bolt", "", R"("space": "world", "trail": 0.1)")).warnings().empty());
    CHECK_THROWS_WITH(oneLayer("particles", "", R"("space": "local")"), mentions("canvas"));
}

}  // namespace
}  // namespace arclight::test
