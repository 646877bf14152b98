#include "effects/kit/params/ramp.hpp"

namespace arclight {

TextureDataPtr rampTexture(const Curve& gradient, const Curve& opacity) {
    constexpr int kWidth = 256;
    const Ramp<Color> colors(gradient);
    const Ramp<float> opacities(opacity);
    Image image({kWidth, 2});
    for (int x = 0; x < kWidth; ++x) {
        const float fraction = static_cast<float>(x) / (kWidth - 1);
        image.at(x, 0) = Rgba8(colors.at(fraction) * 255.0f + 0.5f, 255);
        image.at(x, 1) = Rgba8(Color(std::min(opacities.at(fraction), 1.0f)) * 255.0f + 0.5f, 255);
    }
    return TextureData::fromImage(std::move(image));
}

}  // namespace arclight
