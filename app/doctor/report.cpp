#include "app/doctor/report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace arclight::doctor {
namespace {

using Json = nlohmann::ordered_json;

std::string driverTable(const Driver& driver) {
    std::string text = fmt::format("Renderer: {}\nVendor:   {}\nOpenGL:   {}\nGLSL:     {}\n\n",
                                   driver.renderer, driver.vendor, driver.version, driver.glsl);
    for (const auto& [name, value] : driver.limits) text += fmt::format("{:<36}{:>8}\n", name, value);
    for (const auto& [name, offered] : driver.extensions)
        text += fmt::format("{:<36}{:>8}\n", name, offered ? "yes" : "no");
    return text;
}

std::string pictureTable(std::span<const Finding> findings) {
    constexpr std::string_view kRow = "{:<16}{:<8}{:>10}{:>10}  {}\n";
    std::string text = fmt::format(kRow, "Picture", "Result", "Most off", "Mean off", "Covers");
    for (const Finding& finding : findings) {
        const std::optional<Mismatch>& mismatch = finding.mismatch;
        text += fmt::format(kRow, finding.trial.preset, finding.right() ? "right" : "WRONG",
                            mismatch ? std::to_string(mismatch->most) : "-",
                            mismatch ? fmt::format("{:.2f}", mismatch->mean) : "-", finding.trial.covers);
        if (!finding.failure.empty()) text += fmt::format("    {}\n", finding.failure);
    }
    return text + fmt::format("A picture may be off by {} at most and {} on average, out of 255.\n",
                              kTolerance.most, kTolerance.mean);
}

std::string timeTable(std::span<const Finding> findings) {
    const auto widthOf = [](std::string_view stage) { return std::max<std::size_t>(stage.size(), 7) + 2; };
    std::string text = fmt::format("{:<16}{:<9}{:>9}", "Milliseconds", "Size", "Frame");
    for (const char* stage : gl::kStageNames) text += fmt::format("{:>{}}", stage, widthOf(stage));
    for (const Finding& finding : findings) {
        if (!finding.timing) continue;
        const Timing& timing = *finding.timing;
        text += fmt::format("\n{:<16}{:<9}{:>9.2f}", finding.trial.preset,
                            fmt::format("{}x{}", timing.size.x, timing.size.y), timing.frame);
        for (std::size_t i = 0; i < timing.stages.size(); ++i)
            text += fmt::format("{:>{}.2f}", timing.stages[i], widthOf(gl::kStageNames[i]));
    }
    return text + '\n';
}

Json jsonOf(const Finding& finding) {
    Json json{{"preset", finding.trial.preset}, {"covers", finding.trial.covers}, {"right", finding.right()}};
    if (!finding.failure.empty()) json["failure"] = finding.failure;
    if (finding.mismatch)
        json["mismatch"] = {{"most", finding.mismatch->most}, {"mean", finding.mismatch->mean}};
    if (!finding.timing) return json;
    const Timing& timing = *finding.timing;
    json["timing"] = {
        {"size", {timing.size.x, timing.size.y}}, {"frames", timing.frames}, {"frame_ms", timing.frame}};
    for (std::size_t i = 0; i < timing.stages.size(); ++i)
        json["timing"]["stage_ms"][gl::kStageNames[i]] = timing.stages[i];
    return json;
}

}  // namespace

bool Report::healthy() const {
    return std::ranges::all_of(findings, &Finding::right);
}

std::string Report::text() const {
    const auto wrong = std::ranges::count(findings, false, &Finding::right);
    return fmt::format(
        "Arclight {} on {}\n{}\n{}\n{}\n{}\n", version, system, driverTable(driver), pictureTable(findings),
        timeTable(findings),
        healthy() ? fmt::format("All {} pictures are right.", findings.size())
                  : fmt::format("WRONG: {} of {} pictures. Please paste all of this into a bug report.",
                                wrong, findings.size()));
}

std::string Report::json() const {
    Json json{{"version", version},
              {"system", system},
              {"healthy", healthy()},
              {"driver",
               {{"renderer", driver.renderer},
                {"vendor", driver.vendor},
                {"version", driver.version},
                {"glsl", driver.glsl},
                {"limits", driver.limits},
                {"extensions", driver.extensions}}},
              {"tolerance", {{"most", kTolerance.most}, {"mean", kTolerance.mean}}}};
    for (const Finding& finding : findings) json["pictures"].push_back(jsonOf(finding));
    // A driver's names and logs need not be UTF-8.
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace arclight::doctor
