#pragma once

#include "effects/scene/scene.hpp"

// Decides which rows have any effect, given the other values of their layer. See ParamInfo::when.

namespace arclight {

/// Whether a row of `record` has any effect with the present values. `prefix` is the start of the record's
/// track paths. `layer` owns the record, and may be null. A condition on an animated value counts as met,
/// since it may hold at some time.
bool applies(const ParamInfo& row, const Schema& schema, const Record& record, const Layer* layer = nullptr,
             const std::string& prefix = "");

/// Visits each of the effect's values that applies. For a list, it visits the fields of each item.
void forEachApplying(
    const Layer& layer, const Record& params,
    const std::function<void(const std::string& path, const ParamInfo&, const Value&)>& visit);

}  // namespace arclight
