#pragma once

#include "app/export/destination.hpp"
#include "app/export/products.hpp"

// Which rows of the export block each product makes use of. The editor hides the others, the command line
// refuses their flags, and a saved value that the format cannot use gets a notice.
namespace arclight {

Product productOf(const Destination& destination, const ExportSettings& settings);

bool isStill(Product product);

/// Why the row would make no difference to that export. Empty if it would.
std::string_view whyUnused(const ParamInfo& row, Product product, const ExportSettings& settings);

/// Puts back the default of each row that the product's format cannot use. Returns notices of what that
/// changed.
std::vector<std::string> dropUnusable(ExportSettings& settings, Product product);

/// Throws InputError if it is both to loop and to play once.
void refuseTwoEndings(const ExportSettings& settings);

}  // namespace arclight
