#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <glm/mat3x3.hpp>

#include "gfx/base/image.hpp"

namespace arclight {

/// Brings a video's own red, green and blue to the screen's, by its primaries and transfer, and tone-maps
/// HDR.
///
/// ffmpeg's filter for this, zscale, is missing from many of its builds, conda-forge's among them.
class VideoColors {
public:
    /// Takes the tags as ffprobe names them, and the stored value of full brightness. Nothing if the colours
    /// show as they are stored. Throws InputError for a tag that it does not know.
    static std::optional<VideoColors> of(std::string_view primaries, std::string_view transfer, int white);

    [[nodiscard]] Image shown(const DeepImage& stored) const;

private:
    VideoColors() = default;

    std::vector<float> lightOf_;  ///< For each stored value. White paper is 1.
    glm::mat3 toSrgb_{1};
    bool hdr_ = false;
    // These go by the square root of light, which spends their steps as the eye does.
    std::vector<float> hlgGainOf_;  ///< Empty for any other transfer.
    std::vector<std::uint8_t> codeOf_;
};

}  // namespace arclight
