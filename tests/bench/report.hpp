#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gfx/base/image.hpp"

namespace arclight::bench {

struct Figure {
    std::string name;
    double value = 0;
    std::string unit = "ms";
};

enum class Bound { AtLeast, AtMost };

/// Prints results as they come, as rows of a Markdown table, and keeps them and the pictures in a folder.
class Report {
public:
    Report(std::filesystem::path folder, std::string renderer);

    /// The ratio is `top` over `bottom`.
    void compare(const std::string& load, const Figure& top, const Figure& bottom, Bound bound,
                 double target);
    /// A ratio with no target, as it says more about the machine than about Arclight.
    void note(const std::string& load, const Figure& top, const Figure& bottom);
    /// A figure with no target.
    void note(const std::string& load, const Figure& figure);

    void savePicture(const std::string& name, const Image& picture) const;
    void saveJson() const;
    [[nodiscard]] std::ptrdiff_t missCount() const;
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

private:
    struct Row {
        std::string load;
        std::vector<Figure> figures;
        Bound bound = Bound::AtLeast;
        std::optional<double> target;

        [[nodiscard]] double ratio() const { return figures[0].value / figures[1].value; }
        [[nodiscard]] bool met() const {
            return !target || (bound == Bound::AtLeast ? ratio() >= *target : ratio() <= *target);
        }
    };

    std::filesystem::path folder_;
    std::string renderer_;
    std::vector<Row> rows_;
};

// The groups of benchmarks.
void raceCrowds(Report& report);
void racePeers(Report& report);
void raceParticles(Report& report);
void raceGeneration(Report& report);
void raceFrames(Report& report);
void raceScaling(Report& report);
void raceGameStates(Report& report);
void raceSceneModel(Report& report);
void raceDeliveries(Report& report);
void measureCpuCost(Report& report);

}  // namespace arclight::bench
