#include "app/footage/video_colors.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/gtc/color_space.hpp>

#include "gfx/base/error.hpp"
#include "gfx/image/color_space.hpp"

namespace arclight {
namespace {

using Transfer = double (*)(double);

constexpr std::size_t kRootSteps = 8191;

/// As a television shows BT.709 and its kin. Players send such values to a screen unchanged, and so do we.
double lightOfVideo(double code) {
    return std::pow(code, 2.4);
}

template <class Value>
const Value& meaningOf(const std::map<std::string_view, Value>& known, std::string_view tag) {
    if (const auto found = known.find(tag); found != known.end()) return found->second;
    throw InputError(
        fmt::format("its colours are tagged {}, which is not supported; export it as BT.709", tag));
}

Transfer transferNamed(std::string_view tag) {
    static const std::map<std::string_view, Transfer> kTransfers{
        {"unknown", lightOfVideo},
        {"reserved", lightOfVideo},
        {"bt709", lightOfVideo},
        {"smpte170m", lightOfVideo},
        {"smpte240m", lightOfVideo},
        {"bt1361e", lightOfVideo},
        {"iec61966-2-4", lightOfVideo},
        {"bt2020-10", lightOfVideo},
        {"bt2020-12", lightOfVideo},
        {"iec61966-2-1", srgbCurve},
        {"smpte2084", lightOfPq},
        {"arib-std-b67", sceneLightOfHlg},
        {"bt470m", [](double code) { return std::pow(code, 2.2); }},
        {"bt470bg", [](double code) { return std::pow(code, 2.8); }},
        {"linear", [](double code) { return code; }},
        {"log100", [](double code) { return std::pow(10.0, (code - 1) * 2); }},
        {"log316", [](double code) { return std::pow(10.0, (code - 1) * 2.5); }},
        {"smpte428", [](double code) { return std::pow(code, 2.6) * 52.37 / 48; }}};
    return meaningOf(kTransfers, tag);
}

Primaries primariesNamed(std::string_view tag) {
    static const std::map<std::string_view, std::uint32_t> kCodes{
        {"bt470m", 4},    {"bt470bg", 5},  {"smpte170m", 6}, {"smpte240m", 7},
        {"film", 8},      {"bt2020", 9},   {"smpte428", 10}, {"smpte431", 11},
        {"smpte432", 12}, {"ebu3213", 22}, {"jedec-p22", 22}};
    return primariesOfCode(meaningOf(kCodes, tag)).value_or(kSrgbPrimaries);
}

std::size_t rootStepOf(float light) {
    return static_cast<std::size_t>(std::sqrt(std::clamp(light, 0.0f, 1.0f)) * kRootSteps);
}

glm::vec3 toneMappedInHue(glm::vec3 light) {
    const float peak = std::max({light.r, light.g, light.b});
    return peak > 0 ? light * (static_cast<float>(toneMapped(peak)) / peak) : light;
}

}  // namespace

std::optional<VideoColors> VideoColors::of(std::string_view primaries, std::string_view transfer, int white) {
    const Transfer lightOf = transferNamed(transfer);
    const bool usual = primaries == "bt709" || primaries == "unknown" || primaries == "reserved";
    if (usual && (lightOf == lightOfVideo || lightOf == srgbCurve)) return std::nullopt;

    VideoColors colors;
    colors.hdr_ = lightOf == lightOfPq || lightOf == sceneLightOfHlg;
    if (!usual) colors.toSrgb_ = matrixToSrgb(primariesNamed(primaries));
    for (int code = 0; code <= 65535; ++code)
        colors.lightOf_.push_back(static_cast<float>(lightOf(1.0 * std::min(code, white) / white)));
    for (std::size_t step = 0; step <= kRootSteps; ++step) {
        const float light = std::pow((static_cast<float>(step) + 0.5f) / kRootSteps, 2.0f);
        if (lightOf == sceneLightOfHlg) colors.hlgGainOf_.push_back(static_cast<float>(hlgGain(light)));
        // HDR becomes the ordinary video of the same scene, so that the two match when they are cut together.
        const float code = colors.hdr_ || lightOf == lightOfVideo
                               ? std::pow(light, 1 / 2.4f)
                               : glm::convertLinearToSRGB(glm::vec3(light)).r;
        colors.codeOf_.push_back(static_cast<std::uint8_t>(std::lround(code * 255)));
    }
    return colors;
}

Image VideoColors::shown(const DeepImage& stored) const {
    const glm::vec3 luminance(0.2627f, 0.678f, 0.0593f);
    Image image(stored.size);
    std::ranges::transform(stored.pixels, image.pixels.begin(), [&](Rgba16 pixel) {
        glm::vec3 light(lightOf_[pixel.r], lightOf_[pixel.g], lightOf_[pixel.b]);
        if (!hlgGainOf_.empty()) light *= hlgGainOf_[rootStepOf(glm::dot(light, luminance))];
        light = toSrgb_ * light;
        if (hdr_) light = toneMappedInHue(light);
        return Rgba8(codeOf_[rootStepOf(light.r)], codeOf_[rootStepOf(light.g)], codeOf_[rootStepOf(light.b)],
                     (pixel.a + 128) / 257);
    });
    return image;
}

}  // namespace arclight
