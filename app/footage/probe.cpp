#include "app/footage/probe.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/kit/value.hpp"
#include "gfx/draw/error.hpp"
#include "gfx/image/codec.hpp"

namespace arclight {
namespace {

using nlohmann::json;

/// Any complaint is an error, since frames that are lost would put the rest at wrong times.
std::string askProbe(const std::filesystem::path& file, const Arguments& question) {
    const std::unique_ptr<Subprocess> probe = startReading("ffprobe", question + asInput(file));
    std::string answer;
    std::array<char, 1U << 14U> chunk{};
    while (const std::size_t count = probe->read(chunk.data(), chunk.size()))
        answer.append(chunk.data(), count);
    if (probe->finish() && probe->messages().empty()) return answer;
    throw InputError(fmt::format("it is damaged, cut short, or no video ({})", complaintOf(*probe)));
}

/// Of text such as "24000/1001" or "4:3". 0 if there is none.
double ratioIn(const json& object, const char* key) {
    std::string text = object.value(key, "");
    std::ranges::replace(text, ':', '/');
    return parseNumber(text).value_or(0);
}

void readPicture(const json& stream, VideoIndex& index) {
    glm::dvec2 size(stream.value("width", 0), stream.value("height", 0));
    // Players take untagged video for BT.709 from this height on, and ffmpeg never does.
    if (stream.value("color_space", "unknown") == "unknown" && size.y >= 720) index.matrix = "bt709";
    if (const double aspect = ratioIn(stream, "sample_aspect_ratio"); aspect > 0) size.x *= aspect;
    for (const json& data : stream.value("side_data_list", json::array())) {
        if (std::abs(std::lround(data.value("rotation", 0.0))) % 180 == 90) std::swap(size.x, size.y);
    }
    index.size = glm::clamp(glm::round(size), 1.0, 1e9);
    requireModestSize(index.size);

    // ffmpeg's own decoders for VP8 and VP9 drop the alpha.
    const std::string codec = stream.value("codec_name", "");
    const json tags = stream.value("tags", json::object());
    if (tags.value("alpha_mode", tags.value("ALPHA_MODE", "")) == "1" && (codec == "vp8" || codec == "vp9"))
        index.decoderFlags = {"-c:v", codec == "vp9" ? "libvpx-vp9" : "libvpx"};
    if (codec == "exr") index.decoderFlags = {"-apply_trc", "iec61966_2_1"};

    const std::string transfer = stream.value("color_transfer", "");
    if (transfer == "smpte2084" || transfer == "arib-std-b67")
        index.info.warnings.emplace_back(
            "the clip is HDR, which is not converted, so it will look flat; export it as SDR");
}

void readStamps(VideoIndex& index) {
    std::istringstream lines(
        askProbe(index.info.file, {"-select_streams", std::to_string(index.stream), "-show_entries",
                                   "packet=pts,flags", "-of", "csv=p=0"}));
    bool stamped = true;
    for (std::string line; std::getline(lines >> std::ws, line);) {
        std::int64_t stamp = 0;
        stamped &= std::from_chars(line.data(), line.data() + line.size(), stamp).ec == std::errc();
        const std::string_view flags = std::string_view(line).substr(line.find(',') + 1, 2);
        if (flags.starts_with('K')) index.keyStamps.push_back(stamp);
        // An edit list discards some, and none can be decoded before the first key frame.
        if (!flags.ends_with('D') && !index.keyStamps.empty() &&
            (!stamped || stamp >= index.keyStamps.front()))
            index.stamps.push_back(stamp);
    }
    index.count = index.stamps.size();
    if (index.count == 0) throw InputError("it has no frame that can be shown");
    std::ranges::sort(index.stamps);
    std::ranges::sort(index.keyStamps);
    if (!stamped) index.stamps = index.keyStamps = {};
}

}  // namespace

std::unique_ptr<Subprocess> startReading(const std::string& program, const Arguments& arguments) try {
    return std::make_unique<Subprocess>(Arguments{program, "-v", "error"} + arguments,
                                        Subprocess::Pipe::FromOutput);
} catch (const std::system_error& error) {
    throw InputError("footage needs " + missingProgram(program, error));
}

std::string complaintOf(Subprocess& process) {
    const std::string log = process.messages();
    // A line may start with the name and address of the part of ffmpeg that wrote it.
    const std::size_t start = log.starts_with('[') ? log.find("] ") + 2 : 0;
    return log.substr(start, log.find('\n') - start);
}

VideoIndex probeVideo(const std::filesystem::path& file) {
    const json answer = json::parse(
        askProbe(file, {"-show_streams", "-show_format", "-of", "json=string_validation=replace"}));
    const json& streams = answer.at("streams");
    const auto video = std::ranges::find_if(streams, [](const json& stream) {
        return stream.value("codec_type", "") == "video" &&
               stream.at("disposition").value("attached_pic", 0) == 0;
    });
    if (video == streams.end()) throw InputError("it holds no video");

    VideoIndex index{.info = {file},
                     .stream = video->at("index").get<int>(),
                     .timeBase = ratioIn(*video, "time_base"),
                     .rate = ratioIn(*video, "r_frame_rate")};
    if (index.rate <= 0) index.rate = 25;
    const std::string container = answer.at("format").value("format_name", "");
    index.seekMargin = container.starts_with("mov") || container.starts_with("matroska") ? 0 : 2;
    readPicture(*video, index);
    readStamps(index);

    const auto secondsOf = [&](std::size_t frame) {
        return static_cast<double>(index.stamps[frame] - index.stamps[0]) * index.timeBase;
    };
    const double rounding = std::min(index.timeBase, 0.25 / index.rate) * 1.001;
    for (std::size_t i = 0; i < index.stamps.size(); ++i)
        index.steady &= std::abs(secondsOf(i) - static_cast<double>(i) / index.rate) <= rounding;
    index.info.duration = index.steady ? static_cast<double>(index.count) / index.rate
                                       : secondsOf(index.count - 1) + 1 / index.rate;

    if (std::ranges::any_of(streams,
                            [](const json& stream) { return stream.value("codec_type", "") == "audio"; })) {
        index.info.soundLead = index.stamps.empty() ? ratioIn(*video, "start_time")
                                                    : static_cast<double>(index.stamps[0]) * index.timeBase;
    }
    return index;
}

}  // namespace arclight
