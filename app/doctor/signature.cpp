#include "app/doctor/signature.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "gfx/image/codec.hpp"

namespace arclight::doctor {

Image signatureOf(const Image& picture) {
    constexpr int kSide = 5;
    constexpr int kPixels = kSide * kSide;
    Image signature(picture.size / kSide);
    for (int y = 0; y < signature.size.y; ++y) {
        for (int x = 0; x < signature.size.x; ++x) {
            glm::ivec4 sum(0);
            for (int i = 0; i < kPixels; ++i)
                sum += glm::ivec4(picture.at(x * kSide + i % kSide, y * kSide + i / kSide));
            signature.at(x, y) = (sum + kPixels / 2) / kPixels;
        }
    }
    return signature;
}

Image expectedSignature(std::string_view preset) {
    const auto file = findEmbedded(embeddedSignatures(), fmt::format("doctor/expected/{}.png", preset));
    return file ? decodeImage(*file) : Image();
}

bool Mismatch::tolerable() const {
    return most <= kTolerance.most && mean <= kTolerance.mean;
}

Mismatch mismatchOf(const Image& a, const Image& b) {
    if (a.size != b.size) return {255, 255};
    Mismatch mismatch;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const glm::ivec4 error = glm::abs(glm::ivec4(a.pixels[i]) - glm::ivec4(b.pixels[i]));
        mismatch.most = std::max({mismatch.most, error.r, error.g, error.b, error.a});
        mismatch.mean += (error.r + error.g + error.b + error.a) / (4 * static_cast<double>(a.pixels.size()));
    }
    return mismatch;
}

}  // namespace arclight::doctor
