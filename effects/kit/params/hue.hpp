#pragma once

#include "effects/kit/params/schema.hpp"

// Turns the hue of parameters' values, by an angle in degrees.

namespace arclight {

/// Turns a colour, or each colour of a gradient. A value of any other kind stays as it is.
void turnHue(Value& value, Kind kind, float degrees);

/// The record with all its colours turned, those in lists too.
Record withHueTurned(const Schema& schema, Record record, float degrees);

}  // namespace arclight
