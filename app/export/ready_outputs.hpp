#pragma once

#include "app/export/products.hpp"

// Makes entries of a preset's `outputs` that need no setting up, and names them. `stem` is the preset's name.
namespace arclight {

/// Adds an output of that product. Its times and pixel art are the export block's. A second sheet is half the
/// size of the first. Throws InputError at the limit.
void addReadyOutput(Scene& scene, Product product, const std::string& stem);

/// Adds an output with the export block's own settings.
void addOutputAsExported(Scene& scene, Product product, const std::string& stem);

/// The output's product, or a sheet if its name has no known ending.
Product productOf(const Deliverable& output);

/// Call after an edit. The outputs whose names were made here get those that suit them now, such as one with
/// a new size in it. A name that the user has typed stays.
void followNames(const Scene& before, Scene& scene, const std::string& stem);

/// Gives the output at that index another product, and its name that product's ending.
void changeProduct(Scene& scene, std::size_t index, Product product, const std::string& stem);

}  // namespace arclight
