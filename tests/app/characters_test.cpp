// Sprite sheets as an `image` plays them, and what follows their outlines.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/export/pack.hpp"
#include "app/host/desktop_host.hpp"
#include "effects/scene/preset/preset.hpp"
#include "gfx/tessellate/coverage.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"
#include "tests/support/meshes.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/scenes.hpp"

namespace arclight::test {
namespace {

/// Twelve frames of 16x16. Each has a 6x4 patch of noise at a place of its own, and every other one lies
/// turned in the sheet, hard against its neighbours.
struct PackedSheet {
    static constexpr int kCount = 12;

    Folder folder;

    PackedSheet() {
        Image sheet({6 * kCount, 6});
        for (int i = 0; i < kCount; ++i) {
            const Image patch = noiseImage({6, 4}, static_cast<std::uint64_t>(i));
            for (int j = 0; j < 24; ++j)
                sheet.at(glm::ivec2(6 * i, 0) +
                         (i % 2 == 0 ? glm::ivec2(j % 6, j / 6) : glm::ivec2(3 - j / 6, j % 6))) =
                    patch.at(j % 6, j / 6);
        }
        saveImage(folder / "hero.png", sheet);
    }

    static std::string entry(int i, const std::string& more = "") {
        return fmt::format(
            R"({{"frame": {{"x": {}, "y": 0, "w": 6, "h": 4}}, "rotated": {}, "trimmed": true, {}
            "spriteSourceSize": {{"x": {}, "y": {}, "w": 6, "h": 4}}, "sourceSize": {{"w": 16, "h": 16}}}})",
            6 * i, i % 2 == 1, more, i % 7, i);
    }

    [[nodiscard]] Scene scene(const std::string& json, const std::string& params = "") const {
        folder.write("hero.json", json);
        return openPreset(
                   folder.write("a.json", fmt::format(R"({{"canvas": [16, 16], "post": {{"dither": false}},
            "layers": [{{"effect": "image", "params": {{{} "file": "hero.json"}}}}]}})",
                                                      params)))
            .scene;
    }

    /// The frame that each of those ticks shows, texel for texel, or -1.
    static std::vector<int> framesAt(const Scene& scene, std::initializer_list<Tick> ticks,
                                     View view = View::Picture) {
        std::vector<int> frames;
        for (const Tick tick : ticks) {
            const Image picture = viewOf(scene, tick, view);
            int& found = frames.emplace_back(-1);
            for (int i = 0; i < kCount; ++i) {
                const Image patch = noiseImage({6, 4}, static_cast<std::uint64_t>(i));
                if (differenceOf(part(picture, {i % 7, i}, {6, 4}), patch).most <= 1 &&
                    sumOf(picture) < sumOf(patch) + 80)
                    found = i;
            }
        }
        return frames;
    }
};

/// Lists the frames as TexturePacker does, in the order of their names as text.
std::string texturePackerFrames(bool asArray) {
    std::vector<std::string> entries;
    for (const int i : {0, 1, 10, 11, 2, 3, 4, 5, 6, 7, 8, 9}) {
        const std::string name = fmt::format(R"("{}_{}.png")", i < 2 ? "idle" : "walk", i);
        entries.push_back(asArray ? PackedSheet::entry(i, "\"filename\": " + name + ",")
                                  : name + ": " + PackedSheet::entry(i));
    }
    return asArray ? fmt::format("[{}]", fmt::join(entries, ","))
                   : fmt::format("{{{}}}", fmt::join(entries, ","));
}

TEST_CASE("TexturePacker's sheets play by their frames' numbers, trimmed and turned") {
    const PackedSheet sheet;
    const std::string json =
        GENERATE(R"({"frames": )" + texturePackerFrames(false) + R"(, "meta": {"image": "hero.png"}})",
                 "\xef\xbb\xbf{\"frames\": " + texturePackerFrames(true) + "}",
                 R"({"textures": [{"image": "hero.png", "frames": )" + texturePackerFrames(true) + "}]}");
    for (const View view : {View::Picture, View::Mesh})
        CHECK(PackedSheet::framesAt(sheet.scene(json), {0, 4, 5, 10, 50, 59, 60}, view) ==
              std::vector{0, 0, 1, 2, 10, 11, 0});
    CHECK(PackedSheet::framesAt(sheet.scene(json, R"("animation": "walk", "frame_rate": 30,)"),
                                {0, 2, 19, 20}) == std::vector{2, 3, 11, 2});
    CHECK_THROWS_WITH(requireDrawable(Player(sheet.scene(json, R"("animation": "wlak",)"))),
                      mentions("did you mean \"walk\""));
}

TEST_CASE("Aseprite's sheets play in the file's order, with their tags and durations") {
    const PackedSheet sheet;
    std::vector<std::string> entries;
    entries.reserve(4);
    for (int i = 0; i < 4; ++i)
        entries.push_back(
            fmt::format(R"("{}": {})", "zyxw"[i],
                        PackedSheet::entry(i, i == 1 ? R"("duration": 300,)" : R"("duration": 100,)")));
    const std::string json =
        fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "C:\\Users\\art\\hero.png", "frameTags": [
        {{"name": "back", "from": 1, "to": 3, "direction": "reverse"}}, {{"name": "sway", "from": 1, "to": 3, "direction": "pingpong"}},
        {{"name": "one", "from": 2, "to": 2, "direction": "pingpong"}}, {{"name": "far", "from": 2, "to": 7}}]}}}})",
                    fmt::join(entries, ","));
    CHECK(PackedSheet::framesAt(sheet.scene(json), {5, 6, 23, 24, 30, 36}) == std::vector{0, 1, 1, 2, 3, 0});
    CHECK(PackedSheet::framesAt(sheet.scene(json, R"("animation": "back",)"), {0, 6, 12, 30}) ==
          std::vector{3, 2, 1, 3});
    CHECK(PackedSheet::framesAt(sheet.scene(json, R"("animation": "sway",)"), {0, 18, 24, 30, 36}) ==
          std::vector{1, 2, 3, 2, 1});
    CHECK(PackedSheet::framesAt(sheet.scene(json, R"("animation": "one",)"), {0, 99}) == std::vector{2, 2});
    CHECK_THROWS_WITH(requireDrawable(Player(sheet.scene(json, R"("animation": "far",)"))),
                      mentions("but it has 4 frames"));
}

TEST_CASE("a broken sheet is refused with its cause") {
    const PackedSheet sheet;
    const auto [json, cause] = GENERATE(table<std::string, std::string>(
        {{"{\"frames\": [", "cut short"},
         {"[1, 2]", "no sprite sheet"},
         {R"({"frames": {"a": {"frame": {"w": 1, "h": 1}}, "a": {"frame": {"w": 2, "h": 2}}}})",
          "have one name"},
         {R"({"frames": {"a": 3}})", "has no \"frame\""},
         {R"({"frames": {"a": {"frame": {"x": 70, "y": 0, "w": 6, "h": 4}}}})", "lies outside"},
         {R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1e9, "h": 4}}}})", "pass the limit"},
         {R"({"frames": {"a": {"frame": {"w": 1, "h": 1}}}, "meta": {"image": "gone.png"}})", "gone.png"}}));
    CHECK_THROWS_WITH(requireDrawable(Player(sheet.scene(json))), mentions(cause));
}

TEST_CASE("a sheet's pictures are packed and protected with it") {
    const PackedSheet sheet;
    const Scene scene = sheet.scene(R"({"frames": )" + texturePackerFrames(false) + "}");
    CHECK(arclight({"render", "a.json", "-o", "hero.png"}, sheet.folder).status == 2);
    const std::string packed = writePreset(packForCore(scene).scene);
    std::filesystem::remove(sheet.folder.path / "hero.png");
    CHECK(PackedSheet::framesAt(readPreset(packed, desktopHost()).scene, {0, 55}) == std::vector{0, 11});
}

TEST_CASE("a sheet that Arclight has exported plays as it was exported") {
    const Folder folder;
    const std::string alpha = GENERATE("straight", "premultiplied");
    const Command common{"--size", "160x90", "--fps", "24", "--duration", "0.375"};
    REQUIRE(arclight(Command{"render", "toon-zap", "-o", "zap.png", "--sheet", "--trim", "--alpha", alpha} +
                         common,
                     folder)
                .status == 0);
    REQUIRE(arclight(Command{"render", "toon-zap", "-o", "then%d.png"} + common, folder).status == 0);
    folder.write(
        "a.json",
        R"({"canvas": [160, 90], "post": {"dither": false}, "layers": [{"effect": "image", "params": {"file": "zap.json"}}]})");
    REQUIRE(arclight(Command{"render", "a.json", "-o", "now%d.png"} + common, folder).status == 0);
    for (int i = 0; i < 9; ++i)
        CHECK(differenceOf(loadImage(folder / fmt::format("then{}.png", i)),
                           loadImage(folder / fmt::format("now{}.png", i)))
                  .mean < 0.2);
}

Scene knightWith(const std::string& layer, const std::vector<Override>& changes = {}) {
    return sceneFrom(fmt::format(R"({{"layers": [{{"effect": "image", "id": "k",
        "keys": {{"transform.offset": [{{"time": 0, "value": [0, 0]}}, {{"time": 1, "value": [60, 0]}}]}},
        "params": {{"file": "builtin:art/knight.png", "columns": 6, "rows": 4, "frame_rate": 24, "scale": 2}}}}, {}]}})",
                                 layer),
                     changes);
}

constexpr const char* kOnKnight =
    R"({"effect": "path", "id": "p", "params": {"route": "layer", "along": "k", "steady": true,
    "sway": 0, "sparks": 0, "strands": 1}})";

Sprite knightAt(Tick tick, const Player& player) {
    Player own(player, 0);
    own.seek(tick);
    return own.geometry().layers[0].list.sprites().front();
}

/// Whether the figure has both solid and clear texels within 3 px.
bool isOnOutline(const Sprite& figure, glm::vec2 point) {
    glm::vec2 range(1, 0);
    for (int i = 0; i < 49; ++i) {
        const float cover = coverageAt(figure, point + glm::vec2(glm::ivec2(i % 7, i / 7) - 3));
        range = {std::min(range.x, cover), std::max(range.y, cover)};
    }
    return range.x < 0.5f && range.y >= 0.5f;
}

TEST_CASE("a grid plays in reading order, and closes a loop") {
    Player player(knightWith(kOnKnight, {{"layers.k.params.frames", "20"}}));
    const auto cellAt = [&](Tick tick) {
        const FlipbookCell cell = knightAt(tick, player).cell;
        return 6 * cell.row + cell.column;
    };
    CHECK(std::vector{cellAt(0), cellAt(2), cellAt(17), cellAt(49), cellAt(50)} ==
          std::vector{0, 1, 7, 19, 0});
    player.setScene(Scene(player.graph().scene), {.loop = {0, 60}});
    CHECK(std::vector{cellAt(50), cellAt(59), cellAt(60)} == std::vector{16, 19, 0});
}

TEST_CASE("a path lies on each frame's outline, keeps its phase, and needs no visible figure") {
    Player player(knightWith(kOnKnight));
    Player hidden(knightWith(kOnKnight, {{"layers.k.visible", "false"}}));
    Player travelling(
        knightWith(kOnKnight, {{"layers.p.params.travel", "300"}, {"layers.p.params.draw_end", "0.02"}}));
    std::vector<float> strides;
    std::optional<glm::vec2> head;
    std::optional<glm::vec2> start;
    for (Tick tick = 0; tick < 62; ++tick) {
        CAPTURE(tick);
        const Polyline line = polylinesAt(player, tick, 1).at(0);
        const Sprite figure = knightAt(tick, player);
        REQUIRE(std::ranges::all_of(
            line.points, [&](const StrokePoint& point) { return isOnOutline(figure, point.position); }));
        REQUIRE(line.sameShapeAs(polylinesAt(hidden, tick, 1).at(0)));
        if (const auto before = std::exchange(start, line.start()))
            CHECK(glm::distance(*before, line.start()) < 30);
        const glm::vec2 now = polylinesAt(travelling, tick + 6000, 1).at(0).end();
        if (const auto before = std::exchange(head, now)) strides.push_back(glm::distance(*before, now));
    }
    std::ranges::sort(strides);
    CHECK(strides[strides.size() / 2] < 10);
}

TEST_CASE("a path that passes behind a figure is dark only where that covers it") {
    const auto hiddenShare = [](const char* behind) {
        Player player(
            knightWith(kOnKnight, {{"layers.p.params.sway", "40"}, {"layers.p.params.behind", behind}}));
        const Sprite figure = knightAt(9, player);
        glm::vec2 darkAndCovered(0);
        const Polyline line = polylinesAt(player, 9, 1).at(0);
        for (const StrokePoint& point : line.points) {
            const float cover = coverageAt(figure, point.position);
            if (cover == 0) CHECK(point.brightness > 0);
            if (cover == 1) darkAndCovered += glm::vec2(point.brightness == 0 ? 1 : 0, 1);
        }
        return darkAndCovered.x / darkAndCovered.y;
    };
    CHECK(hiddenShare("0") == 0);
    CHECK(hiddenShare("0.5") == Approx(0.5).margin(0.3));
    CHECK(hiddenShare("1") == 1);
}

TEST_CASE("particles are born on a figure's outline, and head outwards also if it is mirrored") {
    const char* scale = GENERATE("1,1", "-1,1");
    Player player(knightWith(
        R"({"effect": "particles", "start": 0.5, "params": {"emitter": "strokes", "along": "k", "count": 200,
        "outward": true, "spread": 0, "speed": 300, "speed_jitter": 0, "drag": 0, "gravity": [0, 0]}})",
        {{"layers.k.transform.scale", scale}}));
    const Sprite figure = knightAt(30, player);
    player.seek(30);
    for (const Sprite& spark : player.geometry().layers[1].list.sprites())
        CHECK(isOnOutline(figure, spark.position));
    player.seek(31);
    const std::span sparks = player.geometry().layers[1].list.sprites();
    REQUIRE(sparks.size() == 200);
    CHECK(std::ranges::count_if(
              sparks, [&](const Sprite& spark) { return coverageAt(figure, spark.position) > 0.5f; }) < 20);
}

TEST_CASE("a path cannot follow a picture that it triggers") {
    CHECK_THROWS_WITH(knightWith(kOnKnight, {{"layers.k.on.layer", "p"}}), mentions("a loop of"));
}

}  // namespace
}  // namespace arclight::test
