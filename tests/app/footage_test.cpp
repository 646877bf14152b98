#include "tests/app/footage.hpp"

namespace arclight::test {
namespace {

TEST_CASE("footage shows the right frame at every time, played or sought") {
    const auto [name, frames, seconds] = GENERATE(table<std::string, int, int>({{"a.mp4", 24000, 1001},
                                                                                {"a.mkv", 24000, 1001},
                                                                                {"a.mov", 25, 1},
                                                                                {"a.ts", 25, 1},
                                                                                {"a.webm", 60, 1},
                                                                                {"a.avi", 60, 1}}));
    CAPTURE(name);
    const Exporter exporter = filming(name);
    const std::string rate = fmt::format("{}/{}", frames, seconds);
    filmNumbers(exporter.folder, name, rate, {"-g", "24", "-bf", "2", "-pix_fmt", "yuv420p"});

    const std::vector<Image> own = exporter.sequence({"--fps", rate, "--duration", "3"}, "128x16");
    CHECK(own.size() > 70);
    for (std::size_t i = 0; i < own.size(); ++i) REQUIRE(numberIn(own[i]) == static_cast<int>(i));

    Rig rig(openPreset(exporter.folder / "preset.json").scene);
    for (Tick tick = 0; tick < 200; ++tick)
        REQUIRE(numberIn(rig.show(tick).picture()) == tick * frames / (Tick{60} * seconds));
    for (const Tick tick : {175, 121, 120, 61, 59, 230, 3})
        REQUIRE(numberIn(rig.show(tick).picture()) == tick * frames / (Tick{60} * seconds));
    CHECK(numberIn(rig.show(1000).picture()) == (4 * frames - 1) / seconds);
}

TEST_CASE("footage follows its layer's start, its offset and an uneven frame rate, and can repeat") {
    const Exporter exporter = filming("a.mkv", R"("offset": 0.5, "repeat": true,)", R"("start": 1,)");
    filmNumbers(exporter.folder, "a.mkv", "20",
                {"-vf", "select='lt(n,20)+not(mod(n,5))+eq(n,39)'", "-fps_mode", "passthrough"}, 2);
    Rig rig(openPreset(exporter.folder / "preset.json").scene);
    for (const auto& [tick, number] :
         {std::pair(60, 10), {89, 19}, {104, 20}, {105, 25}, {149, 39}, {153, 1}})
        CHECK(numberIn(rig.show(tick).picture()) == number);
}

TEST_CASE("numbered pictures play at their rate, and a name with a percent sign or a dash is a plain file") {
    const Exporter sequence = filming("100%%_%03d.png", R"("sequence_fps": 10,)");
    filmNumbers(sequence.folder, "100%%_%03d.png", "10", {"-start_number", "7"}, 1);
    std::filesystem::remove(sequence.folder.path / "100%_010.png");
    Rig rig(openPreset(sequence.folder / "preset.json").scene);
    for (const auto& [tick, number] : {std::pair(0, 0), {6, 1}, {18, 2}, {24, 4}, {600, 9}})
        CHECK(numberIn(rig.show(tick).picture()) == number);
    CHECK_THAT(rig.player.warnings().at(0).message, mentions("1 of the sequence's frames are missing"));
    CHECK_THAT(
        arclight({"render", "preset.json", "-o", "100%_%03d.png", "--duration", "0.05"}, sequence.folder).err,
        mentions("add a frame to its own source"));

    for (const char* name : {"-i.mp4", "take%d.mp4", "http:a.mp4"}) {
        const Exporter exporter = filming(name);
        filmNumbers(exporter.folder, name, "25");
        REQUIRE(arclight({"render", "preset.json", "--time", "1", "-o", "a.png"}, exporter.folder).status ==
                0);
        CHECK(numberIn(loadImage(exporter.folder / "a.png")) == 25);
    }
}

TEST_CASE("an animation's last frame lasts as long as it says") {
    const std::string name = GENERATE("a.gif", "a.apng");
    const Exporter exporter = filming(name, R"("repeat": true,)");
    filmNumbers(exporter.folder, name, "10",
                {"-frames:v", "3", "-final_delay", name == "a.gif" ? "50" : "0.5"});
    std::string numbers;
    for (const Image& frame : exporter.sequence({"--fps", "10", "--duration", "0.9"}, "128x16"))
        numbers += std::to_string(numberIn(frame));
    CHECK(numbers == "012222201");
}

TEST_CASE("memory does not grow with a clip's length") {
    const Folder folder;
    ffmpeg(folder, {"-f", "lavfi", "-i", "testsrc=s=640x360:r=25:d=12", "-preset", "ultrafast", "a.mp4"});
    const std::unique_ptr<Clip> clip = openClip(folder.path, "a.mp4", 25);
    ClipReader reader(openClip(folder.path, "a.mp4", 25));
    std::weak_ptr<const TextureData> last;
    for (int frame = 0; frame < 300; ++frame) {
        const TextureDataPtr shown = reader.frameAt((frame + 0.5) / 25, false);
        REQUIRE(std::exchange(last, shown).expired());
    }

    // In a hurry it gives the frame that it has, and later the right one.
    const TextureDataPtr wanted = clip->read(10);
    CHECK(eventually([&] { return reader.frameAt(0.41, true)->texels() == wanted->texels(); }));
    CHECK(!reader.waiting());
}

}  // namespace
}  // namespace arclight::test
