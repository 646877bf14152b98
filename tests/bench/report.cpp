#include "tests/bench/report.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "gfx/image/codec.hpp"

namespace arclight::bench {
namespace {

std::string textOf(const Figure& figure) {
    return fmt::format("{} {:.{}f} {}", figure.name, figure.value,
                       figure.value < 1     ? 3
                       : figure.value < 100 ? 1
                                            : 0,
                       figure.unit);
}

}  // namespace

Report::Report(std::filesystem::path folder, std::string renderer)
    : folder_(std::move(folder)), renderer_(std::move(renderer)) {
    std::filesystem::create_directories(folder_);
    fmt::print("Renderer: {}\n\n| Load | Medians | Ratio | Target |\n|---|---|---|---|\n", renderer_);
}

void Report::compare(const std::string& load, const Figure& top, const Figure& bottom, Bound bound,
                     double target) {
    const Row& row = rows_.emplace_back(Row{load, {top, bottom}, bound, target});
    fmt::print("| {} | {} / {} | {:.2f} | {} {}{} |\n", load, textOf(top), textOf(bottom), row.ratio(),
               bound == Bound::AtLeast ? "≥" : "≤", target, row.met() ? "" : ", **missed**");
}

void Report::note(const std::string& load, const Figure& top, const Figure& bottom) {
    const Row& row = rows_.emplace_back(Row{load, {top, bottom}});
    fmt::print("| {} | {} / {} | {:.2f} | |\n", load, textOf(top), textOf(bottom), row.ratio());
}

std::ptrdiff_t Report::missCount() const {
    return std::ranges::count(rows_, false, &Row::met);
}

void Report::note(const std::string& load, const Figure& figure) {
    rows_.push_back({load, {figure}});
    fmt::print("| {} | {} | | |\n", load, textOf(figure));
}

void Report::savePicture(const std::string& name, const Image& picture) const {
    std::ofstream(folder_ / (name + ".png"), std::ios::binary) << encodePng(picture);
}

void Report::saveJson() const {
    nlohmann::ordered_json json{{"renderer", renderer_}};
    for (const Row& row : rows_) {
        nlohmann::ordered_json& entry = json["results"].emplace_back();
        entry["load"] = row.load;
        for (const Figure& figure : row.figures)
            entry["medians"].push_back(
                {{"name", figure.name}, {"value", figure.value}, {"unit", figure.unit}});
        if (row.figures.size() < 2) continue;
        entry["ratio"] = row.ratio();
        if (!row.target) continue;
        entry[row.bound == Bound::AtLeast ? "at_least" : "at_most"] = *row.target;
        entry["met"] = row.met();
    }
    std::ofstream(folder_ / "results.json") << json.dump(2) << '\n';
}

}  // namespace arclight::bench
