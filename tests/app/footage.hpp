#pragma once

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

// What the tests of footage share.
namespace arclight::test {

/// Frame N shows its number in binary, as eight black or white bars.
constexpr const char* kNumberedFrames =
    "color=s=128x16:r={}:d={},format=gray,geq='255*mod(floor(N/pow(2,floor(X/16))),2)'";

inline void ffmpeg(const Folder& folder, const Command& arguments) {
    const Outcome outcome = run(Command{"ffmpeg", "-v", "error", "-y"} + arguments, folder);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
}

inline void filmNumbers(const Folder& folder, const std::string& name, const std::string& rate,
                        const Command& flags = {}, int seconds = 4) {
    ffmpeg(folder, Command{"-f", "lavfi", "-i", fmt::format(kNumberedFrames, rate, seconds)} + flags +
                       Command{"file:" + name});
}

inline int numberIn(const Image& picture) {
    int number = 0;
    for (int bit = 0; bit < 8; ++bit) number += picture.at(16 * bit + 8, 8).g > 128 ? 1 << bit : 0;
    return number;
}

inline Exporter filming(const std::string& name, const std::string& params = "",
                        const std::string& layer = "") {
    return Exporter(
        fmt::format(R"({{"effect": "footage", {} "params": {{{} "file": "{}"}}}})", layer, params, name),
        R"("canvas": [128, 16],)");
}

inline Image frameOf(const Folder& folder, const std::string& name, const std::string& seconds = "0",
                     glm::ivec2 canvas = {128, 16}) {
    folder.write("frame.json", fmt::format(R"({{"canvas": [{}, {}], "post": {{"dither": false}},
        "layers": [{{"effect": "footage", "params": {{"file": "{}"}}}}]}})",
                                           canvas.x, canvas.y, name));
    const Outcome outcome = arclight({"render", "frame.json", "--time", seconds, "-o", "frame.png"}, folder);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return loadImage(folder / "frame.png");
}

inline int distanceOf(Rgba8 found, glm::ivec3 wanted) {
    return differenceOf(Image({1, 1}, found), Image({1, 1}, Rgba8(wanted, 255))).most;
}

/// When each tone begins in a video's sound, in milliseconds, to the nearest 50.
inline std::vector<int> onsetsIn(const Folder& folder, const std::string& name) {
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

}  // namespace arclight::test
