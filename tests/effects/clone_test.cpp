// A snapshot of an instance plays on exactly as its original.
#include "app/host/desktop_host.hpp"
#include "effects/player/game/instance.hpp"
#include "tests/support/any_scene.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

void noteFrame(const Frame& frame, std::vector<double>& seen) {
    for (const LayerFrame& layer : frame.layers) {
        for (const Stroke& stroke : layer.list.strokes()) {
            seen.insert(seen.end(), {stroke.look.brightness * layer.opacity, static_cast<double>(stroke.id)});
            for (const StrokePoint& point : layer.list.points(stroke))
                seen.insert(seen.end(), {point.position.x, point.position.y, point.width});
        }
        for (const Sprite& sprite : layer.list.sprites()) {
            seen.insert(seen.end(), {sprite.position.x, sprite.position.y, sprite.size.x, sprite.axis.x,
                                     sprite.brightness * sprite.opacity * layer.opacity});
        }
    }
}

/// Does one thing that a game might.
void meddle(Instance& instance, Random& random) try {
    const auto point = [&] {
        const float x = 400 * random.signedUnit();
        return instance.placement().of({x, 400 * random.signedUnit()});
    };
    const float roll = random.unit();
    if (roll < 0.3f) {
        instance.set("inputs.power", Numbers{{random.unit()}, 1});
    } else if (roll < 0.4f) {
        instance.set("inputs.target", Numbers{{300 * random.unit(), 200}, 2});
    } else if (roll < 0.44f) {
        instance.unset("inputs.power");
    } else if (roll < 0.6f) {
        const glm::vec2 from = point();
        instance.strike(from, point());
    } else if (roll < 0.965f) {
        const glm::vec2 axis = heading(0.3f * random.signedUnit());
        instance.place(
            {axis, perpendicular(axis), instance.placement().origin + glm::vec2(40 * random.unit(), 9)});
    } else if (roll < 0.975f) {
        instance.set("layers.0.variation", Numbers{{static_cast<double>(random.index(9))}, 1});
    } else if (roll < 0.99f) {
        instance.seek(random.unit());
    } else {
        instance.stop();
    }
} catch (const InputError&) {
    return;  // A strike after a stop is refused, and changes nothing.
}

/// Plays one frame of a game, and returns every number that the game could learn in it.
std::vector<double> playGameFrame(Instance& instance, Random random) {
    std::vector<double> seen;
    instance.followReloads();
    for (std::size_t i = random.index(4); i > 0; --i) meddle(instance, random);
    instance.advance(std::array{0.0, 1 / 144.0, 1 / 60.0, 1 / 60.0, 0.05, 0.21}[random.index(6)]);
    for (std::size_t i = random.index(2); i > 0; --i) meddle(instance, random);
    if (random.unit() < 0.7f) {
        for (const StrikeEvent& cue : instance.takeStrikes(true)) {
            seen.insert(seen.end(), {static_cast<double>(cue.tick), static_cast<double>(cue.layer),
                                     static_cast<double>(cue.id), cue.impact.from.x, cue.impact.to.y,
                                     cue.impact.strength});
        }
    }
    if (random.unit() < 0.3f) {
        const Bounds bounds = instance.bounds();
        seen.insert(seen.end(), {bounds.low.x, bounds.low.y, bounds.high.x, bounds.high.y});
    }
    if (random.unit() < 0.3f) noteFrame(instance.geometry(), seen);
    if (FrameDraft draft; random.unit() < 0.6f) noteFrame(instance.frameInto(draft), seen);
    seen.insert(seen.end(), {instance.seconds(), instance.faded() ? 1.0 : 0.0});
    return seen;
}

TEST_CASE("a clone plays on exactly as its original, and neither affects the other") {
    constexpr std::uint32_t kGames = 120;
    std::size_t numbers = 0;
    for (std::uint32_t seed = 0; seed < kGames; ++seed) {
        Random random(seed);
        Scene scene = anyScene(random);
        auto prototype = std::make_shared<Prototype>(scene);
        const auto mode = static_cast<PlayMode>(seed % 4);
        // The control is never cloned. The other is replaced by its own clone, as in a rollback.
        Instance control(prototype, mode, seed);
        auto rolled = std::make_unique<Instance>(prototype, mode, seed);
        for (int frame = 0; frame < 50; ++frame) {
            CAPTURE(seed, frame);
            if (frame == 30 && seed % 3 == 0) {
                ++scene.settings.seed;
                prototype = prototype->successor = std::make_shared<Prototype>(scene);
            }
            if (random.unit() < 0.3f) {
                auto clone = std::make_unique<Instance>(*rolled);
                // The original goes another way. Its memory is then used for a later clone.
                for (int i = 0; i < 3; ++i)
                    playGameFrame(*rolled, random.fork("mispredicted").fork(frame + i));
                rolled = std::move(clone);
            } else if (random.unit() < 0.2f) {
                Instance clone(*rolled);
                playGameFrame(clone, random.fork("aside").fork(frame));
            }
            const std::vector<double> expected = playGameFrame(control, random.fork(frame));
            REQUIRE((playGameFrame(*rolled, random.fork(frame)) == expected));
            numbers += expected.size();
        }
    }
    CHECK(numbers > std::size_t{kGames} * 5000);
}

TEST_CASE("a clone of each spell plays on as its original") {
    for (const char* name : {"thunder-strike", "fire-wheel", "chain-hit", "shield", "charge-orb"}) {
        Instance original(std::make_shared<Prototype>(openBuiltInPreset(name).scene), PlayMode::Loop, 3);
        std::unique_ptr<Instance> clone;
        for (int frame = 0; frame < 60; ++frame) {
            CAPTURE(name, frame);
            if (frame == 33) clone = std::make_unique<Instance>(original);
            const std::vector<double> expected = playGameFrame(original, Random(7).fork(frame));
            if (clone) REQUIRE((playGameFrame(*clone, Random(7).fork(frame)) == expected));
        }
    }
}

}  // namespace
}  // namespace arclight::test
