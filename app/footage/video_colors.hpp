#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <glm/mat3x3.hpp>

#include "gfx/base/image.hpp"

namespace arclight {

/// Converts a video's RGB to the screen's, using the video's primaries and transfer function, and tone-maps
/// HDR.
///
/// ffmpeg's filter for this, zscale, is missing from many of its builds, conda-forge's among them.
class VideoColors {
public:
    /// The tags are spelt as ffprobe spells them, and `white` is the stored value of full brightness. Returns
    /// nothing if the colours need no conversion. Throws InputError for an unknown tag.
    static std::optional<VideoColors> of(std::string_view primaries, std::string_view transfer, int white);

    [[nodiscard]] Image shown(const DeepImage& stored) const;

private:
    VideoColors() = default;

    std::vector<float> lightOf_;  ///< The linear light of each stored value. Paper white is 1.
    glm::mat3 toSrgb_{1};
    bool hdr_ = false;
    // These two tables are indexed by the square root of linear light, which spaces their entries about
    // evenly to the eye.
    std::vector<float> hlgGainOf_;  ///< Empty unless the transfer function is HLG.
    std::vector<std::uint8_t> codeOf_;
};

}  // namespace arclight
