#pragma once

#include <string_view>

#include "gfx/base/image.hpp"

// A picture's signature is a small copy of it, in which each pixel is the mean of a patch. Drivers differ at
// odd pixels on an edge, which a patch evens out, while a fault changes whole patches.
namespace arclight::doctor {

Image signatureOf(const Image& picture);

/// The signature that is compiled in for a trial's preset. It is empty if there is none.
Image expectedSignature(std::string_view preset);

/// How far two signatures are apart, in steps of 1/255, over all four channels.
struct Mismatch {
    int most = 0;
    double mean = 0;

    [[nodiscard]] bool tolerable() const;
};

constexpr Mismatch kTolerance{.most = 10, .mean = 1};

/// Signatures of different sizes are as far apart as any can be.
Mismatch mismatchOf(const Image& a, const Image& b);

}  // namespace arclight::doctor
