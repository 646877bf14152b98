#include "tests/app/footage.hpp"

namespace arclight::test {
namespace {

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

}  // namespace
}  // namespace arclight::test
