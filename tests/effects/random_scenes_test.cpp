// What must hold for any scene, tried on seeded random ones.
#include <map>

#include <glm/geometric.hpp>

#include "app/host/desktop_host.hpp"
#include "tests/support/any_scene.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

constexpr std::uint32_t kScenes = 150;
constexpr Loop kRandomScenesLoop{12, 54};

Scene sceneNumber(std::uint32_t seed) {
    Random random(seed);
    return anyScene(random);
}

/// Every number that the frame draws with. Those that are no lengths are in levels of 255.
std::vector<float> numbersIn(const Frame& frame) {
    std::vector<float> numbers;
    for (const LayerFrame& layer : frame.layers) {
        if (layer.mask)
            numbers.insert(numbers.end(), {255 * layer.mask->sharedOpacity, 255 * layer.laterOpacity});
        for (const Swath& swath : layer.list.swaths()) {
            for (const SwathRow& row : layer.list.rows(swath))
                numbers.insert(numbers.end(), {row.from.x, row.from.y, row.to.x, row.to.y, 255 * row.along,
                                               255 * row.grain, 255 * row.opacity});
        }
        for (const Stroke& stroke : layer.list.strokes()) {
            numbers.push_back(255 * stroke.look.brightness * layer.opacity);
            for (const StrokePoint& point : layer.list.points(stroke))
                numbers.insert(numbers.end(), {point.position.x, point.position.y, point.width});
        }
        for (const Sprite& sprite : layer.list.sprites()) {
            numbers.insert(numbers.end(),
                           {sprite.position.x, sprite.position.y, sprite.size.x, 255 * sprite.skew,
                            255 * sprite.brightness * sprite.opacity * layer.opacity});
        }
    }
    return numbers;
}

std::vector<float> numbersAt(Player& player, Tick tick) {
    player.seek(tick);
    return numbersIn(player.geometry());
}

TEST_CASE("a scene at a time scale of 2 is the same scene at twice the time") {
    std::size_t compared = 0;
    for (std::uint32_t seed = 0; seed < kScenes; ++seed) {
        Scene scene = sceneNumber(seed);
        // A clock that falls between ticks starts on a real tick, and those are twice as far apart at 2.
        for (Layer& layer : scene.layers)
            layer.settings.timeScale = std::round(layer.settings.timeScale * 0.6 + 0.3);
        Player plain(scene);
        scene.settings.timeScale = 2;
        scene.settings.duration /= 2;
        Player fast(scene);
        for (const Tick tick : {3, 11, 20, 37, 58}) {
            CAPTURE(seed, tick);
            fast.seek(tick / 2, tick % 2 == 0 ? 0 : 0.5f);
            plain.seek(tick);
            // Its frames are two ticks apart, and show what has flashed in both.
            const std::vector<float> wanted = numbersIn(plain.frame(2));
            const std::vector<float> drawn = numbersIn(fast.frame());
            REQUIRE(drawn.size() == wanted.size());
            REQUIRE(
                std::ranges::equal(drawn, wanted, [](float a, float b) { return std::abs(a - b) < 0.5f; }));
            compared += wanted.size();
        }
    }
    CHECK(compared > 100'000);
}

TEST_CASE("seeking equals playing, a loop closes, and saving changes nothing") {
    std::size_t drawn = 0;
    for (std::uint32_t seed = 0; seed < kScenes; ++seed) {
        CAPTURE(seed);
        const Scene scene = sceneNumber(seed);
        const Scene reread = readPreset(writePreset(scene), desktopHost()).scene;
        REQUIRE((reread == scene));

        const Playback playback{.loop = seed % 2 == 0 ? Loop{} : kRandomScenesLoop};
        Player playing(scene, playback);
        requireDrawable(playing);
        std::vector<std::vector<float>> frames;
        frames.reserve(140);
        for (Tick tick = 0; tick < 140; ++tick) frames.push_back(numbersAt(playing, tick));

        Player seeking(reread, playback);
        for (const std::size_t tick : {131U, 17U, 64U, 65U, 2U, 100U}) {
            CAPTURE(tick);
            REQUIRE((numbersAt(seeking, static_cast<Tick>(tick)) == frames[tick]));
            drawn += frames[tick].empty() ? 0 : 1;
        }
        for (std::size_t tick = 0; playback.loop && tick + kRandomScenesLoop.length < frames.size(); ++tick) {
            CAPTURE(tick);
            REQUIRE((frames[tick] == frames[tick + kRandomScenesLoop.length]));
        }
    }
    CHECK(drawn > std::size_t{kScenes} * 4);
}

TEST_CASE("a trail's buffer shows the same after playing as after a seek") {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        Rig playing(sceneNumber(seed), {64, 36});
        for (Tick tick = 0; tick <= 47; ++tick) playing.show(tick);
        CHECK(differenceOf(playing.picture(), pictureOf(sceneNumber(seed), 47, {64, 36})).most <= 2);
    }
}

using StrikeKey = std::pair<std::size_t, std::uint32_t>;

/// The trunk of each strike that a layer which reports them draws.
std::map<StrikeKey, std::span<const StrokePoint>> trunksIn(const Frame& frame, const Scene& scene) {
    std::map<StrikeKey, std::span<const StrokePoint>> trunks;
    for (const LayerFrame& layer : frame.layers) {
        if (scene.layers[layer.index].effect->info.name == "text") continue;
        for (const Stroke& stroke : layer.list.strokes())
            trunks.try_emplace({layer.index, stroke.id}, layer.list.points(stroke));
    }
    return trunks;
}

TEST_CASE("the strikes that are drawn are exactly the events that are reported") {
    std::size_t triggered = 0;
    for (std::uint32_t seed = 0; seed < kScenes; ++seed) {
        Scene scene = sceneNumber(seed);
        // On any other clock a strike falls between two ticks, and is reported on the first.
        for (Layer& layer : scene.layers) layer.settings.timeScale = 1;
        // Steady lightning along an edge has no strikes to report.
        std::erase_if(scene.layers, [](const Layer& layer) {
            return layer.effect->info.name == "path" && !layer.id.starts_with('n');
        });
        Player player(scene);
        std::set<StrikeKey> reported;
        for (Tick tick = 0; tick < 140; ++tick) {
            CAPTURE(seed, tick);
            player.seek(tick);
            std::vector<StrikeEvent> strikes;
            player.addStrikes({tick, tick}, strikes);
            const auto trunks = trunksIn(player.geometry(), scene);
            for (const StrikeEvent& strike : strikes) {
                CAPTURE(strike.layer);
                const auto trunk = trunks.find({strike.layer, strike.id});
                REQUIRE(trunk != trunks.end());
                const bool restrike = !reported.insert(trunk->first).second;
                REQUIRE((!restrike || scene.layers[strike.layer].effect->info.name == "discharge"));
                if (!restrike) REQUIRE(glm::distance(trunk->second.back().position, strike.impact.to) < 0.5f);
                triggered += player.graph().tree.nodes[strike.layer].root ? 1 : 0;
            }
            REQUIRE(std::ranges::all_of(trunks,
                                        [&](const auto& trunk) { return reported.contains(trunk.first); }));
        }
    }
    CHECK(triggered > 1000);
}

}  // namespace
}  // namespace arclight::test
