#include <numeric>

#include <fmt/format.h>
#include <glm/vec3.hpp>
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/exporting.hpp"

namespace arclight::test {
namespace {

/// Flashes with gaps between them, so that anything left over from a frame shows.
constexpr const char* kBlinking =
    R"({"effect": "branch", "params": {"thickness": 14, "color": "#40ff80", "interval": 0.3, "life": 0.2}})";

nlohmann::json probe(const Exporter& out, const std::string& name) {
    return nlohmann::json::parse(
        run({"ffprobe", "-of", "json", "-show_streams", "-show_format", "-show_packets", out.folder / name},
            out.folder)
            .out);
}

std::vector<Image> decode(const Exporter& out, const std::string& name) {
    const Command decoder = name.ends_with(".webm") ? Command{"-c:v", "libvpx-vp9"} : Command{};
    REQUIRE(run(Command{"ffmpeg"} + decoder +
                    Command{"-i", out.folder / name, "-fps_mode", "passthrough", "-pix_fmt", "rgba",
                            "-sws_flags", "accurate_rnd+full_chroma_int", "-start_number", "0", "%d.png"},
                out.folder)
                .status == 0);
    return out.takeFrames();
}

/// An empty pixel's colour means nothing.
Image multiplied(Image image) {
    for (Rgba8& pixel : image.pixels) pixel = Rgba8(glm::ivec3(pixel) * int{pixel.a} / 255, pixel.a);
    return image;
}

TEST_CASE("ffmpeg decodes each video with the right frames, duration, colours and alpha") {
    const auto [name, codec, alpha, tolerance] =
        GENERATE(table<std::string, std::string, std::string, double>(
            {{"-a.mp4", "h264", "opaque", 2},
             {kNamesHoldAnything ? "a:b.webm" : "a;b.webm", "vp9", "straight", 2},
             {"100% a.mov", "prores", "straight", 0.5}}));
    CAPTURE(name);
    const Exporter out(kBlinking);
    const Command flags{"--alpha", alpha, "--fps", "24000/1001", "--duration", "1"};
    out.render(name, flags);

    const nlohmann::json report = probe(out, name);
    const nlohmann::json& stream = report["streams"][0];
    CHECK(stream["codec_name"] == codec);
    CHECK(stream["r_frame_rate"] == "24000/1001");
    for (const char* tag : {"color_space", "color_primaries"}) CHECK(stream.value(tag, "") == "bt709");
    CHECK(stream.value("color_transfer", "") == "iec61966-2-1");
    CHECK(std::stod(report["format"]["duration"].get<std::string>()) == Approx(1.001).margin(0.005));

    const auto frames = out.sequence(flags);
    const auto decoded = decode(out, name);
    REQUIRE(decoded.size() == 24);
    for (std::size_t i = 0; i < 24; ++i)
        CHECK(differenceOf(multiplied(decoded[i]), multiplied(frames.at(i))).mean < tolerance);
}

TEST_CASE("a GIF keeps its length with no delay under 2 cs, and nothing of the frame before") {
    const int fps = GENERATE(24, 30, 50, 60);
    const std::string alpha = GENERATE("opaque", "straight");
    CAPTURE(fps, alpha);
    const Exporter out(kBlinking);
    const Command flags{"--alpha", alpha, "--duration", "1"};
    const std::string notices = out.render("a.gif", flags + Command{"--fps", std::to_string(fps)});
    CHECK((notices.find("50 fps") != std::string::npos) == (fps > 50));

    // Read from each graphic control block, as ffmpeg mends short delays when it decodes.
    const std::string bytes = out.folder.read("a.gif");
    std::vector<int> delays;
    for (std::size_t at = 0; (at = bytes.find("\x21\xF9\x04", at + 1)) != std::string::npos;) {
        // Compressed pixels may hold the same three bytes. A real block ends in 0, and a picture's comma
        // follows.
        if (bytes.at(at + 7) == 0 && bytes.at(at + 8) == ',') delays.push_back(bytes[at + 4]);
    }
    REQUIRE(std::ssize(delays) == std::min(fps, 50));
    CHECK(std::ranges::min(delays) >= 2);
    CHECK(std::accumulate(delays.begin(), delays.end(), 0) == Approx(100).margin(2));

    const auto frames = out.sequence(flags + Command{"--fps", std::to_string(delays.size()),
                                                     alpha == "opaque" ? "--no-hard-edges" : "--hard-edges"});
    const auto decoded = decode(out, "a.gif");
    REQUIRE(decoded.size() == frames.size());
    for (std::size_t i = 0; i < frames.size(); ++i)
        CHECK(differenceOf(multiplied(decoded[i]), multiplied(frames[i])).most < 40);
}

TEST_CASE("a solid frame of a GIF does not show through the next") {
    const Exporter out(
        R"({"effect": "image", "end": 0.2, "params": {"file": "builtin:art/sky.png"}}, {"effect": "bolt"})");
    out.render("a.gif", {"--alpha", "straight", "--fps", "10", "--duration", "0.4"});
    const auto decoded = decode(out, "a.gif");
    CHECK(std::ranges::all_of(decoded.at(1).pixels, [](Rgba8 pixel) { return pixel.a == 255; }));
    CHECK(decoded.at(2).at(5, 5).a == 0);
}

TEST_CASE("an MP4 of odd size is padded, and says so") {
    const Exporter out(kBlinking);
    CHECK_THAT(out.render("a.mp4", {"--duration", "0.1"}, "853x481"), mentions("padded to 854x482"));
    CHECK(decode(out, "a.mp4").at(2).size == glm::ivec2(854, 482));
}

TEST_CASE("without ffmpeg videos say how to get it, and the rest works") {
    const Exporter out(kBlinking);
    const Environment withoutFfmpeg{{"PATH", out.folder / ""}};
    const Outcome video = arclight({"render", "preset.json", "-o", "a.gif"}, out.folder, withoutFfmpeg);
    CHECK(video.status == 1);
    CHECK_THAT(video.err, mentions("install ffmpeg"));
    CHECK(out.folder.names().size() == 1);
    CHECK(arclight({"render", "preset.json", "--size", "16x9", "--sheet", "-o", "a.png"}, out.folder,
                   withoutFfmpeg)
              .status == 0);
}

TEST_CASE("600 frames of video take no more than a tenth more memory than 60") {
    const Exporter out(kBlinking);
    const auto peakFor = [&](const char* seconds) {
        // AddressSanitizer would hold on to what has been freed.
        const Outcome outcome =
            arclight({"render", "preset.json", "--size", "480x270", "--duration", seconds, "-o", "a.mp4"},
                     out.folder, {{"ASAN_OPTIONS", "quarantine_size_mb=0"}});
        REQUIRE(outcome.status == 0);
        REQUIRE(outcome.peakKilobytes > 0);
        return static_cast<double>(outcome.peakKilobytes);
    };
    peakFor("0.1");  // Fills the driver's shader cache, as compiling has a peak of its own.
    CHECK(peakFor("20") < 1.1 * peakFor("2"));
}

TEST_CASE("what is still in the frames is still in a GIF") {
    const Exporter out(R"({"effect": "image", "params": {"file": "builtin:art/sky.png"}},
        {"effect": "bolt", "params": {"from": [40, 40], "to": [240, 80], "interval": 0.3, "life": 0.15, "color": "#f0f"}})",
                       R"("duration": 0.6, "post": {"bloom": 0},)");
    out.render("a.gif", {});
    const auto frames = out.sequence({});
    const auto decoded = decode(out, "a.gif");
    REQUIRE(decoded.size() == frames.size());
    std::size_t moved = 0;
    std::size_t flickered = 0;
    for (std::size_t frame = 1; frame < frames.size(); ++frame) {
        for (std::size_t i = 0; i < frames[0].pixels.size(); ++i) {
            const bool still = frames[frame].pixels[i] == frames[0].pixels[i];
            if (decoded[frame].pixels[i] != decoded[0].pixels[i]) ++(still ? flickered : moved);
        }
    }
    CHECK(moved > 100);
    CHECK(flickered == 0);
}

TEST_CASE("a GIF repeats unless it is told not to") {
    const Exporter out(kBlinking, R"("duration": 0.1,)");
    const auto repeats = [&](const Command& flags) {
        out.render("a.gif", flags);
        return out.folder.read("a.gif").find("NETSCAPE2.0") != std::string::npos;
    };
    CHECK(repeats({}));
    CHECK(repeats({"--loop"}));
    CHECK(!repeats({"--no-loop"}));
    CHECK(repeats({"--no-loop", "--repeat"}));
}

TEST_CASE("premultiplied alpha in a video gets a warning") {
    const Exporter out(kBlinking, R"("duration": 0.1,)");
    for (const char* name : {"a.webm", "a.mov"}) {
        CHECK_THAT(out.render(name, {"--alpha", "premultiplied"}), mentions("straight"));
        CHECK(
            out.render(name, {"--alpha", "straight", "--edge-fade", "180", "--edge-shape", "round"}).empty());
    }
}

}  // namespace
}  // namespace arclight::test
