#include "app/footage/video_look.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/kit/params/value.hpp"
#include "gfx/base/error.hpp"
#include "gfx/image/codec.hpp"

namespace arclight {
namespace {

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

/// 0 if none of the stream's side data has it.
double sideValueOf(const nlohmann::json& stream, const char* key) {
    for (const nlohmann::json& data : stream.value("side_data_list", nlohmann::json::array())) {
        if (data.contains(key)) return data[key].get<double>();
    }
    return 0;
}

std::string deinterlacingOf(const std::string& codec, const std::string& fields) {
    // These mark each frame, and may mix both kinds. Others leave it to their container.
    if (codec == "mpeg2video" ||
        (isAmong(codec, {"h264", "dvvideo", "mpeg4", "vc1"}) && fields != "progressive"))
        return "bwdif=mode=send_frame:deint=interlaced,";
    if (!isAmong(fields, {"tt", "tb", "bb", "bt"})) return "";
    return fmt::format("bwdif=mode=send_frame:parity={}ff,", fields.front());
}

void readColorTags(const nlohmann::json& stream, VideoLook& look) {
    const std::string matrix = stream.value("color_space", "unknown");
    if (!isAmong(matrix, {"unknown", "reserved", "gbr", "bt709", "bt470bg", "smpte170m", "smpte240m", "fcc",
                          "bt2020nc"}))
        throw InputError(
            fmt::format("its colours are coded as {}, which is not supported; export it as BT.709", matrix));
    if (sideValueOf(stream, "dv_profile") == 5)
        throw InputError("its colours need Dolby Vision's own decoder; export it as HDR10, HLG or BT.709");

    // Whatever their pixels hold, DPX files commonly say that they are linear.
    const std::string transfer =
        stream.value("codec_name", "") == "dpx" ? "unknown" : stream.value("color_transfer", "unknown");
    std::string primaries = stream.value("color_primaries", "unknown");
    // What is untagged is guessed as players do. ffmpeg would take it all for BT.601.
    if (primaries == "unknown" && (matrix == "bt2020nc" || isAmong(transfer, {"smpte2084", "arib-std-b67"})))
        primaries = "bt2020";
    if (isAmong(matrix, {"unknown", "reserved"})) {
        const bool large = stream.value("width", 0) >= 1280 || stream.value("height", 0) > 576;
        look.matrix = primaries == "bt2020" ? "bt2020" : large ? "bt709" : "bt601";
    }
    // From the usual range of YUV, ffmpeg's 16-bit white is its 8-bit white shifted up.
    const bool shifted =
        stream.value("pix_fmt", "").starts_with("yuv") && stream.value("color_range", "") != "pc";
    look.colors = VideoColors::of(primaries, transfer, shifted ? 255 * 256 : 65535);
}

}  // namespace

double ratioIn(const nlohmann::json& object, const char* key) {
    std::string text = object.value(key, "");
    std::ranges::replace(text, ':', '/');
    return parseNumber(text).value_or(0);
}

VideoLook lookOf(const nlohmann::json& stream) {
    const std::string codec = stream.value("codec_name", "");
    if (stream.value("width", 0) <= 0 || stream.value("pix_fmt", "").empty())
        throw InputError(fmt::format("this ffmpeg cannot decode its video, which is {}",
                                     codec.empty() ? "of no known kind" : codec));

    VideoLook look{.deinterlacing = deinterlacingOf(codec, stream.value("field_order", "unknown"))};
    glm::dvec2 size(
        stream.value("width", 0) - sideValueOf(stream, "crop_left") - sideValueOf(stream, "crop_right"),
        stream.value("height", 0) - sideValueOf(stream, "crop_top") - sideValueOf(stream, "crop_bottom"));
    if (const double aspect = ratioIn(stream, "sample_aspect_ratio"); aspect > 0) size.x *= aspect;
    if (std::abs(std::lround(sideValueOf(stream, "rotation"))) % 180 == 90) {
        std::swap(size.x, size.y);
        // By then its fields have become columns.
        if (!look.deinterlacing.empty())
            look.deinterlacing = "transpose," + look.deinterlacing + "transpose,";
    }
    look.size = glm::clamp(glm::round(size), 1.0, 1e9);
    requireModestSize(look.size);
    readColorTags(stream, look);

    // ffmpeg's own decoders for VP8 and VP9 drop the alpha.
    const nlohmann::json tags = stream.value("tags", nlohmann::json::object());
    if (tags.value("alpha_mode", tags.value("ALPHA_MODE", "")) == "1" && isAmong(codec, {"vp8", "vp9"}))
        look.decoderFlags = {"-c:v", codec == "vp9" ? "libvpx-vp9" : "libvpx"};
    // A frame that was patched up is marked so only on one thread. H.264's decoder marks them all, and if it
    // were told to explode, it would also stop at the malformed notes that some cameras write.
    look.strictFlags = {"-threads", "1"};
    if (codec != "h264") look.strictFlags = look.strictFlags + Arguments{"-err_detect", "explode"};
    return look;
}

}  // namespace arclight
