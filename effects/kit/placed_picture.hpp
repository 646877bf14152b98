#pragma once

#include "effects/kit/context.hpp"
#include "effects/kit/params/params.hpp"

namespace arclight {

/// Which part of a picture shows, and where. Lengths are in the picture's texels.
struct PictureCut {
    FlipbookCell cell;
    glm::vec2 whole{0};   ///< The size of the frame that the cell stands for, before any trimming.
    glm::vec2 centre{0};  ///< Where the cell's centre lies, from the centre of that frame.
};

/// The parameters that place an image or a video on the canvas.
struct PlacedPicture {
    glm::vec2 position = kDefaultCanvas / 2.0f;
    float scale = 1;
    Blend mode = Blend::Alpha;
    float darkness = 0;

    /// Set `still` for a picture that does not move. It is then snapped to whole pixels, which keeps it
    /// sharp.
    [[nodiscard]] Sprite spriteOf(const TextureData& art, const PictureCut& cut, bool still,
                                  const EvalContext& now) const;
    void draw(const Sprite& sprite, DrawList& out) const;
};

Params<PlacedPicture> placedPictureParams() noexcept;

/// The names of the blend modes, in the order of Blend's values.
std::vector<std::string> pictureModes();

}  // namespace arclight
