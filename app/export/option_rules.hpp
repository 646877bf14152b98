#pragma once

#include "app/export/destination.hpp"
#include "app/export/notice.hpp"
#include "app/export/products.hpp"

// Decides which rows of the export block each product uses. The editor hides unused rows, and the command
// line refuses their flags. A saved value that the format cannot use gets a notice.
namespace arclight {

Product productOf(const Destination& destination, const ExportSettings& settings);

bool isStill(Product product);

/// Why the row would make no difference to that export. Empty if it would.
std::string_view whyUnused(const ParamInfo& row, Product product, const ExportSettings& settings);

/// Resets each row that the product's format cannot use to its default. Returns notices of what changed.
Notices dropUnusable(ExportSettings& settings, Product product);

/// Throws InputError if the settings ask both to loop and to play once.
void refuseTwoEndings(const ExportSettings& settings);

}  // namespace arclight
