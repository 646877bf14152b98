#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

/// Whether a row of `record` makes a difference as things stand. `prefix` starts the record's track paths,
/// and `layer`, which may be null, is its owner. A condition on a value that is animated may come to hold,
/// and so counts as met.
bool applies(const ParamInfo& row, const Schema& schema, const Record& record, const Layer* layer = nullptr,
             const std::string& prefix = "");

/// Visits each of the effect's values that applies, and that is not a list.
void forEachApplying(
    const Layer& layer, const Record& params,
    const std::function<void(const std::string& path, const ParamInfo&, const Value&)>& visit);

}  // namespace arclight
