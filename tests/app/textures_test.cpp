// Exports that drop into a game: faded edges, tiles, grids, pivots and effects that play once.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/export/pixels.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"

namespace arclight::test {
namespace {

constexpr const char* kWideBolt =
    R"({"effect": "bolt", "params": {"from": [-99, 0], "to": [1400, 720], "thickness": 9, "interval": 0.4}})";

int mostOnBorder(const Image& picture) {
    int most = 0;
    for (int y = 0; y < picture.size.y; ++y) {
        const bool edge = y == 0 || y == picture.size.y - 1;
        for (int x = 0; x < picture.size.x; x += edge ? 1 : picture.size.x - 1)
            most = std::max<int>(most, picture.at(x, y).a);
    }
    return most;
}

TEST_CASE("thunder-strike plays once into a sheet with clear borders and an empty last frame") {
    const Folder folder;
    const Outcome outcome =
        arclight({"render", "thunder-strike", "-o", "a.png", "--sheet", "--play-once", "--edge-fade", "128",
                  "--edge-shape", "round", "--alpha", "straight", "--size", "200x200", "--fps", "15"},
                 folder);
    CHECK_THAT(outcome.err, !mentions("warning"));
    const auto json = nlohmann::json::parse(folder.read("a.json"));
    CHECK(json["meta"]["loop"] == false);
    const Image page = loadImage(folder / "a.png");
    std::vector<bool> empty;
    for (const auto& key : json["animations"]["a"]) {
        const auto& box = json["frames"][key.get<std::string>()]["frame"];
        const Image frame = part(page, {box["x"], box["y"]}, {200, 200});
        CHECK(mostOnBorder(frame) == 0);
        empty.push_back(contentOf(frame, AlphaMode::Straight).empty());
    }
    REQUIRE(empty.size() > 20);
    CHECK((empty.back() && !empty[empty.size() - 3]));
}

TEST_CASE("playing once runs past the duration, or stops short of it") {
    const Exporter exporter(kWideBolt);
    // The last strike is at 0.8 s, and glows for 0.56 s.
    CHECK(exporter.sequence({"--play-once", "--duration", "1", "--fps", "10"}, "16x9").size() == 15);
    CHECK(exporter
              .sequence(
                  {"--play-once", "--duration", "9", "--fps", "10", "--set", "layers.0.params.interval=0"},
                  "16x9")
              .size() == 7);
    CHECK_THAT(arclight({"render", "bolt", "-o", "a.gif", "--play-once", "--loop"}, exporter.folder).err,
               mentions("both loop and play once"));
}

TEST_CASE("light that is cut off gets a warning, and a fade clears the edges of any crop") {
    const Exporter exporter(kWideBolt);
    CHECK_THAT(exporter.render("a.png", {"--alpha", "straight"}), mentions("cut off"));
    CHECK(exporter.render("a.png", {}).empty());
    for (const Command& flags : {Command{},
                                 {"--crop", "601x333", "--crop-at", "205,103"},
                                 {"--pixel-size", "3"},
                                 {"--supersample", "2"}}) {
        CAPTURE(flags);
        const Image plain = exporter.still(flags + Command{"--alpha", "premultiplied"});
        CHECK(exporter.render("a.png", flags + Command{"--alpha", "premultiplied", "--edge-fade", "64"})
                  .empty());
        const Image faded = loadImage(exporter.folder / "a.png");
        CHECK((mostOnBorder(plain) > 200 && mostOnBorder(faded) == 0));
        CHECK(part(plain, {12, 12}, plain.size - 24) == part(faded, {12, 12}, plain.size - 24));
    }
}

/// The mean difference between a column and the one before it, round the seam.
double stepInto(const Image& picture, int x) {
    const auto column = [&](int at) {
        return part(picture, {(at + picture.size.x) % picture.size.x, 0}, {1, picture.size.y});
    };
    return differenceOf(column(x - 1), column(x)).mean;
}

TEST_CASE("beam's seam is no larger a step than those between its other columns") {
    const Exporter exporter("");
    REQUIRE(arclight({"render", "beam", "--tile", "x", "--fps", "6", "--size", "333x125", "-o", "%d.png"},
                     exporter.folder)
                .status == 0);
    const std::vector<Image> frames = exporter.takeFrames();
    REQUIRE(frames.size() == 6);
    for (const Image& frame : frames) {
        double most = 0;
        for (int x = 1; x < frame.size.x; ++x) most = std::max(most, stepInto(frame, x));
        CHECK(stepInto(frame, 0) <= most);
    }
}

TEST_CASE("in a tile, glow, bloom and trails come back in at the other side") {
    const auto tileWith = [](int x, const char* tile) {
        return Exporter(
                   fmt::format(
                       R"({{"effect": "bolt", "trail": 0.1, "params": {{"from": [{0}, 200], "to": [{0}, 500], "thickness": 9}}}})",
                       x),
                   R"("post": {"bloom": 2, "dither": false},)")
            .still({"--tile", tile, "--time", "0.1"});
    };
    const Image left = part(tileWith(680, "x"), {0, 0}, {80, 90});
    CHECK(differenceOf(part(tileWith(40, "x"), {80, 0}, {80, 90}), left).most <= 2);
    CHECK(differenceOf(part(tileWith(40, "none"), {80, 0}, {80, 90}), left).most > 60);
}

TEST_CASE("columns makes one even grid in reading order") {
    const Exporter exporter(kWideBolt, R"("duration": 0.7, "export": {"fps": 10, "page_size": 64},)");
    const std::vector<Image> frames = exporter.sequence({}, "32x18");
    exporter.render("a.png", {"--columns", "3"}, "32x18");
    const Image page = loadImage(exporter.folder / "a.png");
    REQUIRE(page.size == glm::ivec2(96, 54));
    for (int i = 0; i < 7; ++i)
        CHECK(part(page, {i % 3 * 32, i / 3 * 18}, {32, 18}) == frames.at(static_cast<std::size_t>(i)));
    CHECK(nlohmann::json::parse(exporter.folder.read("a.json"))["meta"]["rows"] == 3);

    for (const auto& [flags, cause] : {std::pair(Command{"--columns", "3", "--trim"}, "trim would break"),
                                       {{"--columns", "99"}, "the limit is 16384"}}) {
        const Outcome outcome = arclight(Command{"render", "bolt", "-o", "b.png"} + flags, exporter.folder);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, mentions(cause));
    }
}

TEST_CASE("a pivot is written in parts of the frame, after its crop") {
    const Exporter exporter(kWideBolt, R"("duration": 0.03,)");
    const auto frameWith = [&](const Command& flags) {
        exporter.render("a.png", Command{"--sheet", "--trim"} + flags);
        return nlohmann::json::parse(exporter.folder.read("a.json"))["frames"].front();
    };
    CHECK_FALSE(frameWith({}).contains("pivot"));
    CHECK(frameWith({"--pivot", "0,0"})["anchor"] == nlohmann::json{{"x", 0}, {"y", 0}});
    CHECK(frameWith({"--pivot", "400,560", "--crop", "320x400", "--crop-at", "320,160"})["pivot"] ==
          nlohmann::json{{"x", 0.25}, {"y", 1}});
}

}  // namespace
}  // namespace arclight::test
