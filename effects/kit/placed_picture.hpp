#pragma once

#include "effects/kit/context.hpp"
#include "effects/kit/params/params.hpp"

namespace arclight {

/// How a still or a moving picture lies on the canvas.
struct PlacedPicture {
    glm::vec2 position = kDefaultCanvas / 2.0f;
    float scale = 1;
    Blend mode = Blend::Alpha;
    float darkness = 0;

    /// A picture that is `still` is put on whole pixels.
    void draw(const TextureData& art, bool still, const EvalContext& now, DrawList& out) const;
};

Params<PlacedPicture> placedPictureParams() noexcept;

/// In the order of Blend's values.
std::vector<std::string> pictureModes();

}  // namespace arclight
