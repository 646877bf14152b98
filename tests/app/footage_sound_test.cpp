#include "tests/app/footage.hpp"

namespace arclight::test {
namespace {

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

TEST_CASE("a triggered clip is heard at each play") {
    const Exporter exporter(R"({"effect": "bolt", "id": "b", "params": {"interval": 0.5}},
        {"effect": "footage", "on": {"layer": "b", "delay": 0.1}, "end": 0.8, "params": {"file": "a.mkv", "offset": 0.1}})");
    filmNumbers(exporter.folder, "a.mkv", "25",
                {"-f", "lavfi", "-i", "aevalsrc='(between(t,0.3,0.4)+gt(t,0.95))*sin(2*PI*1000*t)':d=2",
                 "-c:a", "pcm_s16le"},
                2);
    // The first play has begun before the export does, and each ends before the clip's second tone.
    exporter.render("a.mp4", {"--time", "0.2", "--duration", "1.5", "--fps", "2"});
    CHECK(onsetsIn(exporter.folder, "a.mp4") == std::vector{100, 600, 1100});

    const Outcome tooMany =
        arclight({"render", "preset.json", "--duration", "300", "-o", "a.mp4"}, exporter.folder);
    CHECK_THAT(tooMany.err, mentions("heard 600 times"));
}

}  // namespace
}  // namespace arclight::test
