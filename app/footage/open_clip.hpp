#pragma once

#include "effects/kit/assets/clip.hpp"

namespace arclight {

/// Opens a video, or a numbered sequence of pictures that plays at `sequenceRate` frames a second.
std::unique_ptr<Clip> openClip(const std::filesystem::path& folder, const std::string& name,
                               double sequenceRate);

}  // namespace arclight
