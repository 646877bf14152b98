#pragma once

#include "effects/scene/comments.hpp"
#include "effects/scene/preset/write_value.hpp"

namespace arclight {

/// A preset's text: indented, with each point, colour or keyframe on one line. Each comment stands by the
/// value that it stood by, or above the parent if that value has gone.
std::string printJson(const OrderedJson& json, const Comments& comments);

}  // namespace arclight
