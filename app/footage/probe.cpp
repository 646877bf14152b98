#include "app/footage/probe.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "gfx/base/error.hpp"

namespace arclight {
namespace {

using nlohmann::json;

/// Each takes two runs of ffprobe, and is an input of the soundtrack.
constexpr std::size_t kMostRecordings = 32;

/// A frame, or one of its fields, as it lies in the file. Its times are in steps of the stream's time base.
struct Packet {
    std::optional<std::int64_t> shown;
    std::optional<std::int64_t> decoded;
    std::optional<std::int64_t> duration;
    std::optional<std::int64_t> byte;
    bool key = false;
    bool discarded = false;  ///< By an edit list.
};

/// ffprobe's account of a file, or of a part of one.
struct Account {
    json stream;
    std::string container;
    bool hasSound = false;
    std::vector<Packet> packets;
};

/// Such a format has no header, so it can be cut and joined at any byte.
bool isStream(std::string_view container) {
    return container == "mpegts" || container == "mpeg" || container == "mpegvideo" || container == "h264" ||
           container == "hevc";
}

/// A complaint of the container's reader is an error, since frames that are lost would cut the clip short. A
/// decoder's is about single frames, which may never be shown. A stream has no structure to break.
std::string askProbe(const Arguments& question, const std::string& container) {
    const std::unique_ptr<Subprocess> probe = startReading("ffprobe", question);
    std::string answer = outputOf(*probe);
    const bool finished = probe->finish();
    const std::string log = probe->messages();
    const auto says = [&](const std::string& words) { return log.find(words) != std::string::npos; };
    if (finished &&
        (container.empty() || isStream(container) || !(says('[' + container + " @") || says("[in#"))))
        return answer;
    if (says("not on whitelist"))
        throw InputError(
            "it is no video or picture; a text, a playlist or a script is never read as footage");
    throw InputError(fmt::format("it is damaged, cut short, or no video ({})", complaintOf(*probe)));
}

std::vector<Packet> packetsIn(const std::string& table) {
    std::vector<Packet> packets;
    std::istringstream lines(table);
    for (std::string line; std::getline(lines >> std::ws, line);) {
        if (std::ranges::count(line, ',') < 4) continue;
        Packet& packet = packets.emplace_back();
        std::string_view rest = line;
        for (std::optional<std::int64_t>* field :
             {&packet.shown, &packet.decoded, &packet.duration, &packet.byte}) {
            if (std::int64_t number = 0;
                std::from_chars(rest.data(), rest.data() + rest.size(), number).ec == std::errc())
                *field = number;
            rest.remove_prefix(rest.find(',') + 1);
        }
        packet.key = rest.starts_with('K');
        packet.discarded = rest.substr(0, 2).ends_with('D');
    }
    return packets;
}

Account accountOf(const Arguments& input) {
    const json answer = json::parse(askProbe(
        Arguments{"-show_streams", "-show_format", "-of", "json=string_validation=replace"} + input, ""));
    const json& streams = answer.at("streams");
    const auto video = std::ranges::find_if(streams, [](const json& stream) {
        return stream.value("codec_type", "") == "video" &&
               stream.at("disposition").value("attached_pic", 0) == 0;
    });
    if (video == streams.end()) throw InputError("it holds no video");
    const std::string container = answer.at("format").value("format_name", "");
    const auto isSound = [](const json& stream) {
        return stream.value("codec_type", "") == "audio" && stream.value("channels", 0) > 0;
    };
    const Arguments listing{
        "-select_streams", "V:0", "-show_entries", "packet=pts,dts,duration,pos,flags", "-of", "csv=p=0"};
    return {*video, container, std::ranges::any_of(streams, isSound),
            packetsIn(askProbe(listing + input, container))};
}

/// Where each recording in a stream begins to be shown, and where it ends.
std::vector<Clip::Recording> recordingsIn(const Account& account) {
    // Past these, ffmpeg too takes the clock to have been reset.
    constexpr double kJitter = 0.1;
    constexpr double kLongestPause = 10;
    const double timeBase = ratioIn(account.stream, "time_base");
    std::vector<Clip::Recording> recordings;
    std::optional<double> clock;
    std::uint64_t byte = 0;
    bool begun = false;
    for (const Packet& packet : account.packets) {
        if (packet.byte) byte = static_cast<std::uint64_t>(*packet.byte);
        if (packet.decoded) {
            const double time = static_cast<double>(*packet.decoded) * timeBase;
            const double step = time - clock.value_or(time);
            if (begun && (step < -kJitter || step > kLongestPause) && byte > recordings.back().firstByte) {
                recordings.back().endByte = byte;
                begun = false;
            }
            clock = time;
        }
        if (packet.key && !std::exchange(begun, true))
            recordings.push_back({.firstByte = &packet == account.packets.data() ? 0 : byte});
    }
    return recordings;
}

/// For a format that does not stamp every frame: how long its packets last in all.
double lengthOfUnstamped(std::span<const Packet> packets, double timeBase, double rate) {
    std::optional<double> start;
    double clock = 0;
    for (const Packet& packet : packets) {
        if (packet.decoded) {
            const double time = static_cast<double>(*packet.decoded) * timeBase;
            if (!start) start = time - clock;
            clock = time - *start;
        }
        const std::int64_t steps = packet.duration.value_or(0);
        clock += steps > 0 ? static_cast<double>(steps) * timeBase : 1 / rate;
    }
    return clock;
}

void readTimes(const Account& account, VideoIndex& index) {
    const double timeBase = ratioIn(account.stream, "time_base");
    double rate = ratioIn(account.stream, "r_frame_rate");
    if (rate <= 0 || rate > 1000) rate = ratioIn(account.stream, "avg_frame_rate");
    if (rate <= 0) rate = 25;
    const auto secondsOf = [&](std::optional<std::int64_t> steps) {
        return static_cast<double>(steps.value_or(0)) * timeBase;
    };

    // Nothing can be decoded before the first key frame.
    const std::span packets(std::ranges::find_if(account.packets, &Packet::key), account.packets.end());
    std::vector<double>& times = index.times;
    for (const Packet& packet : packets) {
        if (!packet.discarded && packet.shown >= packets.front().shown)
            times.push_back(secondsOf(packet.shown));
    }
    if (times.empty()) throw InputError("it has no frame that can be shown");
    std::ranges::sort(times);

    const double origin = times.front();
    if (packets.front().shown) index.origin = origin;
    double last = secondsOf(packets.back().duration);
    bool steady = true;
    const double rounding = std::min(timeBase, 0.25 / rate) * 1.001;
    if (std::ranges::all_of(packets, [](const Packet& packet) { return packet.shown.has_value(); })) {
        for (std::size_t i = 0; i < times.size(); ++i) {
            times[i] -= origin;
            steady &= std::abs(times[i] - static_cast<double>(i) / rate) <= rounding;
        }
    } else {
        // A wild stamp must not ask for memory without end.
        const double most = 1000.0 * static_cast<double>(packets.size());
        times.resize(static_cast<std::size_t>(
            std::clamp(std::round(lengthOfUnstamped(packets, timeBase, rate) * rate), 1.0, most)));
        last = 0;
    }
    for (std::size_t i = 0; steady && i < times.size(); ++i) times[i] = static_cast<double>(i) / rate;
    index.recording.duration = times.back() + (last > 1 / rate + rounding ? last : 1 / rate);

    for (const Packet& packet : packets) {
        if (!packet.key || !packet.shown || !index.origin) continue;
        index.keyFrames.push_back({secondsOf(packet.shown) - origin});
        if (isStream(account.container) && packet.byte)
            index.keyFrames.back().byte =
                index.recording.firstByte + static_cast<std::uint64_t>(*packet.byte);
    }
    std::ranges::sort(index.keyFrames, {}, &VideoIndex::KeyFrame::time);
}

VideoIndex indexOf(const std::filesystem::path& file, const Clip::Recording& recording,
                   const Account& account) {
    const bool seeksExactly =
        account.container.starts_with("mov") || account.container.starts_with("matroska");
    VideoIndex index{file, recording, account.container, lookOf(account.stream), seeksExactly ? 0.0 : 2.0};
    readTimes(account, index);
    if (account.hasSound)
        index.recording.soundLead = index.origin.value_or(ratioIn(account.stream, "start_time"));
    return index;
}

}  // namespace

std::vector<VideoIndex> probeVideo(const std::filesystem::path& file) {
    const Account whole = accountOf(asInput(file));
    const std::vector<Clip::Recording> recordings =
        isStream(whole.container) ? recordingsIn(whole) : std::vector<Clip::Recording>();
    if (recordings.size() > kMostRecordings) {
        throw InputError(
            fmt::format("it is {} recordings that were joined, and the limit is {}; make them one with "
                        "`ffmpeg -i CLIP -c copy NEW.mkv`",
                        recordings.size(), kMostRecordings));
    }
    if (recordings.empty()) return {indexOf(file, {}, whole)};

    // Each is read as a file of its own, as it may differ from the others in anything.
    std::vector<VideoIndex> indexes;
    for (const Clip::Recording& recording : recordings) {
        const bool all = recording.firstByte == 0 && recording.endByte == 0;
        indexes.push_back(
            all ? indexOf(file, recording, whole)
                : indexOf(file, recording, accountOf(asInput(file, recording.firstByte, recording.endByte))));
    }
    return indexes;
}

}  // namespace arclight
