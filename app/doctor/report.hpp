#pragma once

#include <vector>

#include "app/doctor/driver.hpp"
#include "app/doctor/trial.hpp"

namespace arclight::doctor {

/// All that the doctor has found.
struct Report {
    std::string version;  ///< Arclight's own.
    std::string system;
    Driver driver;
    std::vector<Finding> findings;

    [[nodiscard]] bool healthy() const;

    /// Plain tables, to paste into a bug report.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string json() const;
};

}  // namespace arclight::doctor
