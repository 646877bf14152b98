#include "tests/app/footage.hpp"

namespace arclight::test {
namespace {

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

}  // namespace
}  // namespace arclight::test
