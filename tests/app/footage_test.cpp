#include <array>
#include <sstream>

#include <fmt/format.h>
#include <glm/glm.hpp>

#include "app/export/sinks/soundtrack.hpp"
#include "app/footage/open_clip.hpp"
#include "app/host/desktop_host.hpp"
#include "effects/kit/assets/clip_reader.hpp"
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

Image frameOf(const Folder& folder, const std::string& name, const std::string& seconds = "0",
              glm::ivec2 canvas = {128, 16}) {
    folder.write("frame.json", fmt::format(R"({{"canvas": [{}, {}], "post": {{"dither": false}},
        "layers": [{{"effect": "footage", "params": {{"file": "{}"}}}}]}})",
                                           canvas.x, canvas.y, name));
    const Outcome outcome = arclight({"render", "frame.json", "--time", seconds, "-o", "frame.png"}, folder);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return loadImage(folder / "frame.png");
}

int distanceOf(Rgba8 found, glm::ivec3 wanted) {
    return differenceOf(Image({1, 1}, found), Image({1, 1}, Rgba8(wanted, 255))).most;
}

/// When each tone begins in a video's sound, in milliseconds, to the nearest 50.
std::vector<int> onsetsIn(const Folder& folder, const std::string& name) {
    ffmpeg(folder, {"-i", name, "-ac", "1", "-ar", "8000", "-f", "u8", "sound"});
    std::vector<int> onsets;
    int quiet = 400;
    for (int i = 0; const char sample : folder.read("sound")) {
        const bool loud = static_cast<unsigned char>(sample) > 170;
        if (loud && quiet >= 400) onsets.push_back((i + 200) / 400 * 50);
        quiet = loud ? 0 : quiet + 1;
        ++i;
    }
    return onsets;
}

TEST_CASE("no text, playlist or script is read as footage") {
    const auto [name, text] = GENERATE(table<std::string, std::string>(
        {{"note.txt", std::string(3000, 'a')},
         {"list.mp4", "ffconcat version 1.0\nfile private.ts\n"},
         {"list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nprivate.ts\n#EXT-X-ENDLIST\n"},
         {"bytes.y", std::string(std::size_t{176} * 144, 'a')},
         {"frame_1.dpx", "ffconcat version 1.0\nfile private.ts\n"}}));
    CAPTURE(name);
    const Exporter exporter = filming(name == "frame_1.dpx" ? "frame_%d.dpx" : name);
    filmNumbers(exporter.folder, "private.ts", "25", {"-f", "lavfi", "-i", "aevalsrc=0:d=1"}, 1);
    exporter.folder.write(name, text);
    const Outcome outcome =
        arclight({"render", "preset.json", "--duration", "0.1", "-o", "a.mp4"}, exporter.folder);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions(name));

    // The soundtrack's ffmpeg opens the file anew, when it may have changed.
    const Sound sound{.clip = {exporter.folder.path / name, 1, {{.soundLead = 0}}}, .plays = {{0, 1}}};
    const Command mixing =
        Command{"ffmpeg", "-i", "private.ts"} + soundtrack({&sound, 1}, 0, 1) + Command{"b.mkv"};
    CHECK(run(mixing, exporter.folder).status != 0);
}

TEST_CASE("a clip's primaries and transfer are converted, and HDR is tone-mapped") {
    using Encode = double (*)(double);
    const Encode pq = [](double light) {
        const double power = std::pow(light * 203 / 10000, 2610.0 / 16384);
        return std::pow((3424.0 / 4096 + 2413.0 / 128 * power) / (1 + 2392.0 / 128 * power), 2523.0 / 32);
    };
    const Encode hlg = [](double light) {
        return light <= 1.0 / 12 ? std::sqrt(3 * light)
                                 : 0.17883277 * std::log(12 * light - 0.28466892) + 0.55991073;
    };
    const Encode video = [](double light) { return std::pow(light, 1 / 2.4); };
    const std::string transfer = GENERATE("bt709", "smpte2084", "arib-std-b67");
    CAPTURE(transfer);

    // A green, and then paper white and what is twice and four times as bright, as BT.2020's red, green and
    // blue.
    const glm::dmat3 wide(0.6274, 0.0691, 0.0164, 0.3293, 0.9195, 0.088, 0.0433, 0.0114, 0.8956);
    const std::array patches{wide * glm::pow(glm::dvec3(40, 180, 60) / 255.0, glm::dvec3(2.4)), glm::dvec3(1),
                             glm::dvec3(2), glm::dvec3(4)};
    std::array<std::string, 3> planes;
    for (std::size_t i = 0; i < std::size_t{128} * 16; ++i) {
        glm::dvec3 light = patches[i % 128 / 32];
        const glm::dvec3 luma(0.2627, 0.678, 0.0593);
        if (transfer == "arib-std-b67") light *= 0.203 * std::pow(glm::dot(light, luma) * 0.203, -0.2 / 1.2);
        const Encode encode = transfer == "bt709" ? video : transfer == "smpte2084" ? pq : hlg;
        const glm::dvec3 code = glm::min(glm::dvec3(encode(light.r), encode(light.g), encode(light.b)), 1.0);
        const double y = glm::dot(code, luma);
        const std::array levels{64 + 876 * y, 512 + 896 * (code.b - y) / 1.8814,
                                512 + 896 * (code.r - y) / 1.4746};
        for (std::size_t plane = 0; plane < 3; ++plane) {
            const long level = std::lround(levels[plane]);
            planes[plane] += {static_cast<char>(level % 256), static_cast<char>(level / 256)};
        }
    }
    const Folder folder;
    folder.write("raw", planes[0] + planes[1] + planes[2]);
    ffmpeg(folder,
           {"-f", "rawvideo", "-pixel_format", "yuv444p10le", "-video_size", "128x16", "-i", "raw", "-vf",
            "setparams=range=tv:colorspace=bt2020nc:color_primaries=bt2020:color_trc=" + transfer, "-c:v",
            "ffv1", "a.mkv"});
    const Image shown = frameOf(folder, "a.mkv");
    CHECK(distanceOf(shown.at(16, 8), {40, 180, 60}) <= 3);
    if (transfer == "bt709") {
        CHECK(shown.at(48, 8) == Rgba8(255));
    } else {
        CHECK(shown.at(48, 8).g > 220);
        CHECK((shown.at(48, 8).g + 5 < shown.at(80, 8).g && shown.at(80, 8).g < shown.at(112, 8).g));
    }
}

TEST_CASE("untagged video is BT.709 from 1280 wide or over 576 high") {
    const auto [size, matrix] = GENERATE(table<std::string, std::string>(
        {{"1280:536", "bt709"}, {"320:578", "bt709"}, {"1024:576", "bt601"}}));
    CAPTURE(size);
    const Folder folder;
    saveImage(folder / "a.png", Image({16, 16}, Rgba8(40, 180, 60, 255)));
    ffmpeg(folder, {"-i", "a.png", "-vf",
                    fmt::format("scale={}:out_color_matrix={},format=yuv420p,setparams=colorspace=unknown",
                                size, matrix),
                    "-f", "yuv4mpegpipe", "a.y4m"});
    CHECK(distanceOf(frameOf(folder, "a.y4m").at(64, 8), {40, 180, 60}) <= 3);
}

TEST_CASE("an exported video reads back as footage with its colours") {
    const std::string name = GENERATE("a.mp4", "a.webm", "a.mov");
    CAPTURE(name);
    const Exporter exporter(R"({"effect": "image", "params": {"file": "a.png", "scale": 100}})");
    saveImage(exporter.folder / "a.png", Image({16, 16}, Rgba8(20, 180, 60, 255)));
    exporter.render(name, {"--duration", "0.1"});
    CHECK(distanceOf(frameOf(exporter.folder, name).at(64, 8), {20, 180, 60}) <= 2);
}

TEST_CASE("interlaced video shows its first field, with no combing") {
    const auto [name, flags] = GENERATE(
        table<std::string, Command>({{"a.mp4", {"-flags", "+ilme+ildct", "-crf", "4"}},
                                     {"a.mpg", {"-flags", "+ilme+ildct", "-c:v", "mpeg2video", "-q:v", "1"}},
                                     {"a.mkv", {"-c:v", "ffv1"}}}));
    const bool top = GENERATE(true, false);
    CAPTURE(name, top);
    const Folder folder;
    // A bar moves 16 px from each field to the next.
    const std::string fields = fmt::format(
        "color=s=256x32:r=25:d=0.2,format=yuv420p,geq='16+219*eq(floor(X/"
        "16),2*N+mod(Y+{},2))':128:128",
        top ? 0 : 1);
    ffmpeg(folder, Command{"-f", "lavfi", "-i", fields, "-vf", top ? "setfield=tff" : "setfield=bff",
                           "-field_order", top ? "tt" : "bb"} +
                       flags + Command{name});
    const Image shown = frameOf(folder, name, "0.08", {256, 32});
    for (const int y : {14, 15, 16, 17}) CHECK((shown.at(72, y).g > 200 && shown.at(88, y).g < 50));
}

TEST_CASE("recordings that were joined play one after the other, with their sound") {
    const std::string name = GENERATE("a.ts", "a.mpg");
    CAPTURE(name);
    const Exporter exporter = filming(name);
    std::string joined;
    for (const int second : {0, 1, 2}) {
        const Command picture{"-vf",      fmt::format("trim={}:{},setpts=PTS-STARTPTS", second, second + 1),
                              "-pix_fmt", "yuv420p",
                              "-bf",      "2"};
        const Command tone{"-f", "lavfi", "-i", "aevalsrc='between(t,0.5,0.7)*sin(2*PI*1000*t)':d=1"};
        const Command later{"-output_ts_offset", second == 2 ? "500" : "0"};
        filmNumbers(exporter.folder, name, "25", (second == 1 ? Command{} : tone) + picture + later);
        joined += exporter.folder.read(name);
    }
    exporter.folder.write(name, joined);
    const std::vector<Image> frames = exporter.sequence({"--fps", "25", "--duration", "3"}, "128x16");
    for (int i = 0; i < 75; ++i) REQUIRE(numberIn(frames.at(static_cast<std::size_t>(i))) == i);
    CHECK(numberIn(frameOf(exporter.folder, name, "1.55")) == 38);

    exporter.render("out.mov", {"--duration", "3", "--fps", "5"}, "128x16");
    CHECK(onsetsIn(exporter.folder, "out.mov") == std::vector{500, 2500});
}

TEST_CASE("a stream whose start is cut off plays from its first key frame") {
    const std::string name = GENERATE("a.ts", "a.mpg", "a.h264");
    CAPTURE(name);
    const Exporter exporter = filming(name);
    filmNumbers(exporter.folder, name, "25",
                {"-vf", "pad=128:64,geq='if(lt(Y,16),p(X,Y),random(0)*255)'", "-pix_fmt", "yuv420p", "-g",
                 "25", "-bf", "2", "-c:v", name == "a.mpg" ? "mpeg2video" : "libx264", "-sc_threshold",
                 name == "a.mpg" ? "1000000000" : "0", "-flags", "+cgop", "-qmin", "10", "-qmax", "10"},
                5);
    const std::string whole = exporter.folder.read(name);
    exporter.folder.write(name, whole.substr(whole.size() / 10));
    for (const auto& [seconds, number] : {std::pair("0", 25), {"0.41", 35}, {"3.41", 110}})
        CHECK(numberIn(frameOf(exporter.folder, name, seconds, {128, 64})) == number);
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

TEST_CASE("a damaged frame is an error that names it, and the frames around it still show") {
    const auto [name, codec] = GENERATE(
        table<std::string, std::string>({{"a.mp4", "libx264"}, {"a.ts", "libx264"}, {"a.mov", "mpeg4"}}));
    CAPTURE(name);
    const Exporter exporter = filming(name);
    const Folder& folder = exporter.folder;
    filmNumbers(
        folder, name, "25",
        {"-vf", "pad=128:64,geq='if(lt(Y,16),p(X,Y),255*mod(X*X*Y*0.0137,1))'", "-pix_fmt", "yuv420p", "-c:v",
         codec, "-sc_threshold", codec == "mpeg4" ? "1000000000" : "0", "-g", "25", "-bf", "0"});
    std::istringstream places(
        run({"ffprobe", "-v", "0", "-show_entries", "packet=pos", "-of", "default=nw=1:nk=1", name}, folder)
            .out);
    std::size_t place = 0;
    for (int frame = 0; frame <= 25; ++frame) places >> place;
    std::string bytes = folder.read(name);
    // It lies within one of a transport stream's packets of 188 bytes.
    folder.write(name, bytes.replace(place + std::size_t{3} * 188 + 20, 160, 160, '\xff'));

    // MPEG-4 may turn to fields at any frame, so it passes the deinterlacer, which needs the frame after.
    const int first = codec == "mpeg4" ? 24 : 25;
    for (const auto& [seconds, frame] : {std::pair("1.5", 37), {"0.8", first}}) {
        const Outcome outcome =
            arclight({"render", "preset.json", "--time", seconds, "--fps", "25", "-o", "%d.png"}, folder);
        CHECK(outcome.status == 2);
        CHECK_THAT(outcome.err, mentions(fmt::format("frame {} is damaged", frame)));
    }
    CHECK(numberIn(frameOf(folder, name, "0.9", {128, 64})) == 22);
    CHECK(numberIn(frameOf(folder, name, "2.5", {128, 64})) == 62);
}

TEST_CASE("a seek into an open group of pictures is no damage") {
    const std::string name = GENERATE("a.mp4", "a.mkv", "a.ts");
    CAPTURE(name);
    const Folder folder;
    filmNumbers(
        folder, name, "25",
        {"-pix_fmt", "yuv420p", "-x264-params", "open-gop=1:keyint=14:bframes=3:b-adapt=0:scenecut=0"}, 5);
    const std::unique_ptr<Clip> clip = openClip(folder.path, name, 25);
    for (const std::size_t frame : {112U, 111U, 84U, 69U, 70U, 29U})
        CHECK(numberIn(std::get<Image>(clip->read(frame)->texels())) == static_cast<int>(frame));
}

TEST_CASE("a stream that describes itself only at its start can be sought in") {
    const Folder folder;
    filmNumbers(folder, "a.ts", "25",
                {"-pix_fmt", "yuv420p", "-c:v", "libx264", "-g", "20", "-sc_threshold", "0"}, 5);
    // Each later sequence parameter set becomes a malformed note, of which ffmpeg complains.
    std::string bytes = folder.read("a.ts");
    const std::string parameters("\0\0\1\x67", 4);
    for (std::size_t at = bytes.find(parameters); (at = bytes.find(parameters, at + 1)) != std::string::npos;)
        bytes[at + 3] = 6;
    folder.write("a.ts", bytes);
    const std::unique_ptr<Clip> clip = openClip(folder.path, "a.ts", 25);
    for (const std::size_t frame : {110U, 65U})
        CHECK(numberIn(std::get<Image>(clip->read(frame)->texels())) == static_cast<int>(frame));
}

TEST_CASE("frames that a file has no picture for hold the one before") {
    const Exporter exporter = filming("a.avi");
    filmNumbers(
        exporter.folder, "a.avi", "10",
        {"-vf", "select='not(between(n,2,4))'", "-fps_mode", "passthrough", "-c:v", "libx264", "-bf", "0"},
        1);
    std::string numbers;
    for (const Image& frame : exporter.sequence({"--fps", "10", "--duration", "1"}, "128x16"))
        numbers += std::to_string(numberIn(frame));
    CHECK(numbers == "0111156789");
    CHECK(numberIn(frameOf(exporter.folder, "a.avi", "0.45")) == 1);
}

TEST_CASE("a crop in the container does not stretch the picture") {
    const Folder folder;
    filmNumbers(folder, "a.mkv", "25", {"-c:v", "ffv1", "-metadata:s:v", "stereo_mode=mono"}, 1);
    // That setting's element becomes PixelCropRight, of 64.
    std::string bytes = folder.read("a.mkv");
    folder.write("a.mkv", bytes.replace(bytes.find("\x53\xb8\x81"), 4, "\x54\xdd\x81\x40"));
    const bool told = run({"ffprobe", "-v", "0", "-show_streams", "a.mkv"}, folder).out.find("crop_right") !=
                      std::string::npos;
    // Before version 7.1, ffmpeg passes over a crop.
    const Image picture = std::get<Image>(openClip(folder.path, "a.mkv", 25)->read(1)->texels());
    CHECK(picture.size == glm::ivec2(told ? 64 : 128, 16));
    CHECK((picture.at(14, 8).g > 200 && picture.at(17, 8).g < 50));
}

TEST_CASE("EXR and DPX frames play, and a single picture shows as in an image layer") {
    const Exporter exporter(R"({"effect": "image", "params": {"file": "a.png", "scale": 100}})");
    const Folder& folder = exporter.folder;
    saveImage(folder / "a.png", Image({16, 16}, Rgba8(20, 180, 60, 255)));
    exporter.render("own_%d.exr", {"--duration", "0.1"});
    ffmpeg(folder, {"-i", "a.png", "-pix_fmt", "rgb24", "1.DPX", "a.tga"});
    // A block that would grow is stored plain, so this is also a valid file in PXR24, which tinyexr lacks.
    exporter.render("line.exr", {}, "16x1");
    ffmpeg(folder, {"-i", "line.exr", "-vf", "crop=1:1", "-c:v", "exr", "-compression", "none", "plain.exr"});
    std::string bytes = folder.read("plain.exr");
    bytes[bytes.find("compression") + 28] = 5;
    folder.write("pxr_1.exr", bytes);

    for (const char* name : {"own_%d.exr", "own_1.exr", "%d.DPX", "a.tga", "a.png", "pxr_%d.exr"}) {
        CAPTURE(name);
        const TextureDataPtr art = [&] {
            const std::unique_ptr<Clip> clip = openClip(folder.path, name, 25);
            return clip->read(clip->frameAt(0));
        }();
        CHECK(distanceOf(glm::round(art->texelAt({0, 0}) * 255.0f), {20, 180, 60}) <= 1);
    }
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
