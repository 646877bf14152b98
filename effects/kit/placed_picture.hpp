#pragma once

#include "effects/kit/context.hpp"
#include "effects/kit/params/params.hpp"

namespace arclight {

/// The parameters that place an image or a video on the canvas.
struct PlacedPicture {
    glm::vec2 position = kDefaultCanvas / 2.0f;
    float scale = 1;
    Blend mode = Blend::Alpha;
    float darkness = 0;

    /// Set `still` for a picture that does not move. It is then snapped to whole pixels, which keeps it
    /// sharp.
    void draw(const TextureData& art, bool still, const EvalContext& now, DrawList& out) const;
};

Params<PlacedPicture> placedPictureParams() noexcept;

/// The names of the blend modes, in the order of Blend's values.
std::vector<std::string> pictureModes();

}  // namespace arclight
