#include <fmt/format.h>

#include "effects/kit/reel.hpp"
#include "effects/player/presets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"
#include "tests/support/gl.hpp"
#include "tests/support/images.hpp"

namespace arclight::test {
namespace {

/// Frame N shows its number in binary, as eight black or white bars.
constexpr const char* kNumberedFrames =
    "color=s=128x16:r={}:d={},format=gray,geq='255*mod(floor(N/pow(2,floor(X/16))),2)'";

void ffmpeg(const Folder& folder, const Command& arguments) {
    const Outcome outcome = run(Command{"ffmpeg", "-v", "error", "-y"} + arguments, folder);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
}

void filmNumbers(const Folder& folder, const std::string& name, const std::string& rate,
                 const Command& flags = {}, int seconds = 4) {
    ffmpeg(folder, Command{"-f", "lavfi", "-i", fmt::format(kNumberedFrames, rate, seconds)} + flags +
                       Command{"file:" + name});
}

int numberIn(const Image& picture) {
    int number = 0;
    for (int bit = 0; bit < 8; ++bit) number += picture.at(16 * bit + 8, 8).g > 128 ? 1 << bit : 0;
    return number;
}

Exporter filming(const std::string& name, const std::string& params = "", const std::string& layer = "") {
    return Exporter(
        fmt::format(R"({{"effect": "footage", {} "params": {{{} "file": "{}"}}}})", layer, params, name),
        R"("canvas": [128, 16],)");
}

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
        arclight({"render", "preset.json", "-o", "100%%_%03d.png", "--duration", "0.05"}, sequence.folder)
            .err,
        mentions("overwrite its own source"));

    for (const char* name : {"-i.mp4", "take%d.mp4", "http:a.mp4"}) {
        const Exporter exporter = filming(name);
        filmNumbers(exporter.folder, name, "25");
        REQUIRE(arclight({"render", "preset.json", "--time", "1", "-o", "a.png"}, exporter.folder).status ==
                0);
        CHECK(numberIn(loadImage(exporter.folder / "a.png")) == 25);
    }
}

TEST_CASE("a clip's rotation, colour range and alpha are honoured") {
    const Folder folder;
    const auto firstFrame = [&](const std::string& name) {
        return std::get<Image>(openClip(folder.path, name, 25)->read(0)->texels());
    };
    Image picture({32, 16}, Rgba8(200, 40, 90, 255));
    for (int y = 0; y < 16; ++y) std::fill_n(&picture.at(0, y), 16, Rgba8(20, 20, 20, 102));
    saveImage(folder / "a.png", picture);
    const auto near = [](glm::ivec4 found, glm::ivec4 wanted) {
        return glm::all(glm::lessThanEqual(glm::abs(found - wanted), glm::ivec4(3)));
    };

    for (const std::string range : {"tv", "pc"}) {
        ffmpeg(folder,
               {"-i", "a.png", "-vf", "scale=out_color_matrix=bt709:out_range=" + range, "-colorspace",
                "bt709", "-color_range", range, "-pix_fmt", "yuv444p", "-crf", "1", "a.mp4"});
        CHECK(near(firstFrame("a.mp4").at(24, 8), {200, 40, 90, 255}));
        CHECK(near(firstFrame("a.mp4").at(4, 8), {20, 20, 20, 255}));
    }

    // The track's matrix is what a phone sets, here to a quarter turn clockwise.
    std::string file = folder.read("a.mp4");
    file.replace(file.find("tkhd") + 44, 20, std::string("\0\0\0\0\0\1\0\0\0\0\0\0\xff\xff\0\0\0\0\0\0", 20));
    folder.write("turned.mp4", file);
    const Image turned = firstFrame("turned.mp4");
    REQUIRE(turned.size == glm::ivec2(16, 32));
    CHECK(near(turned.at(8, 24), {200, 40, 90, 255}));

    ffmpeg(folder, {"-i", "a.png", "-pix_fmt", "yuva420p", "a.webm", "-c:v", "prores_ks", "-profile:v",
                    "4444", "a.mov"});
    for (const char* name : {"a.webm", "a.mov"}) CHECK(near(firstFrame(name).at(4, 8), {8, 8, 8, 102}));
}

TEST_CASE("a video export keeps the footage's sound in step") {
    const std::string output = GENERATE("out.mp4", "out.webm", "out.mov");
    const std::string clip = output == "out.mp4" ? "a.ts" : output == "out.webm" ? "a.mp4" : "a.mkv";
    CAPTURE(output);
    const Exporter exporter = filming(clip, R"("offset": 0.25,)", R"("start": 0.75,)");
    filmNumbers(exporter.folder, clip, "25",
                {"-f", "lavfi", "-i", "aevalsrc='gte(t,1)*sin(2*PI*1000*t)':d=4", "-pix_fmt", "yuv420p"});
    exporter.render(output, {"--time", "0.5", "--duration", "2", "--fps", "25"}, "128x16");

    // The tone starts with the clip's frame 25, which is 1 s into the export.
    ffmpeg(exporter.folder,
           {"-i", output, "-ac", "1", "-ar", "8000", "-f", "u8", "sound", "-start_number", "0", "%d.png"});
    const std::string sound = exporter.folder.read("sound");
    const auto onset =
        std::ranges::find_if(sound, [](unsigned char level) { return level > 170; }) - sound.begin();
    CHECK(static_cast<double>(onset) / 8000 == Approx(1).margin(1.0 / 60));
    CHECK(static_cast<double>(sound.size()) / 8000 == Approx(2).margin(0.05));
    const std::vector<Image> frames = exporter.takeFrames();
    REQUIRE(frames.size() == 50);
    CHECK(numberIn(frames[25]) == 25);
}

TEST_CASE("a missing ffmpeg, a cut-off clip and a file that is no video each get a clear error") {
    const std::string name = GENERATE("a.mp4", "a.mkv");
    const Exporter exporter = filming(name);
    const auto complaint = [&](const Environment& environment = {}) {
        const Outcome outcome =
            arclight({"render", "preset.json", "-o", "a.png"}, exporter.folder, environment);
        CHECK(outcome.status == 2);
        return outcome.err;
    };
    CHECK_THAT(complaint(), mentions("there is no such file"));
    filmNumbers(exporter.folder, name, "25", {"-movflags", "+faststart"});
    CHECK_THAT(complaint({{"PATH", "/nowhere"}}), mentions("footage needs the ffprobe program"));
    const std::string whole = exporter.folder.read(name);
    for (const std::string& bad : {whole.substr(0, whole.size() * 4 / 5), std::string("not a video")}) {
        exporter.folder.write(name, bad);
        CHECK_THAT(complaint(), mentions("it is damaged, cut short, or no video"));
    }
}

TEST_CASE("memory does not grow with a clip's length") {
    const Folder folder;
    ffmpeg(folder, {"-f", "lavfi", "-i", "testsrc=s=640x360:r=25:d=12", "-preset", "ultrafast", "a.mp4"});
    const std::unique_ptr<Clip> clip = openClip(folder.path, "a.mp4", 25);
    Reel reel(openClip(folder.path, "a.mp4", 25));
    std::weak_ptr<const TextureData> last;
    for (int frame = 0; frame < 300; ++frame) {
        const TextureDataPtr shown = reel.frameAt((frame + 0.5) / 25, false);
        REQUIRE(std::exchange(last, shown).expired());
    }

    // In a hurry it gives the frame that it has, and later the right one.
    const TextureDataPtr wanted = clip->read(10);
    CHECK(eventually([&] { return reel.frameAt(0.41, true)->texels() == wanted->texels(); }));
    CHECK(!reel.waiting());
}

}  // namespace
}  // namespace arclight::test
