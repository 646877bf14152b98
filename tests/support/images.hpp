#pragma once

#include <string>

#include "gfx/base/image.hpp"

namespace arclight::test {

/// In 8-bit steps, over all four channels.
struct Difference {
    int most = 0;
    double mean = 0;
};

Difference differenceOf(const Image& a, const Image& b);

/// The summed difference, as a part of the first picture's sum.
double relativeDifference(const Image& truth, const Image& other);

/// Whether two drivers might have drawn them from one frame. Those differ at odd pixels on an edge, and by a
/// step or so overall, while a stroke that is moved, dimmed or missing changes whole patches.
bool resembles(const Image& a, const Image& b);

Image part(const Image& image, glm::ivec2 corner, glm::ivec2 size);

/// Averages squares of `factor` pixels.
Image shrunk(const Image& image, int factor);

/// Of red, green and blue together.
double sumOf(const HdrImage& image);
double sumOf(const Image& image);

/// Opaque, with every pixel unlike its neighbours.
Image noiseImage(glm::ivec2 size, std::uint64_t seed);

Image loadImage(const std::string& path);
void saveImage(const std::string& path, const Image& image);

}  // namespace arclight::test
