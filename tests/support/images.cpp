#include "tests/support/images.hpp"

#include <stdexcept>

#include "app/platform/staging.hpp"
#include "effects/kit/random.hpp"
#include "gfx/base/files.hpp"
#include "gfx/base/limits.hpp"
#include "gfx/image/codec.hpp"

namespace arclight::test {
namespace {

template <class Pixel>
double sumOfChannels(const Grid<Pixel>& image) {
    double sum = 0;
    for (const Pixel& pixel : image.pixels) sum += static_cast<double>(pixel.r + pixel.g + pixel.b);
    return sum;
}

}  // namespace

Difference differenceOf(const Image& a, const Image& b) {
    if (a.size != b.size) throw std::logic_error("the pictures differ in size");
    Difference difference;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        for (int channel = 0; channel < 4; ++channel) {
            const int error = std::abs(a.pixels[i][channel] - b.pixels[i][channel]);
            difference.most = std::max(difference.most, error);
            difference.mean += error / (4 * static_cast<double>(a.pixels.size()));
        }
    }
    return difference;
}

double relativeDifference(const Image& truth, const Image& other) {
    return differenceOf(truth, other).mean * 4 * static_cast<double>(truth.pixels.size()) / sumOf(truth);
}

bool resembles(const Image& a, const Image& b) {
    const Difference pixels = differenceOf(a, b);
    return pixels.most <= 40 && pixels.mean <= 0.5 && differenceOf(shrunk(a, 4), shrunk(b, 4)).most <= 6;
}

Image part(const Image& image, glm::ivec2 corner, glm::ivec2 size) {
    Image cut(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) cut.at(x, y) = image.at(corner + glm::ivec2(x, y));
    }
    return cut;
}

Image shrunk(const Image& image, int factor) {
    Image small(image.size / factor);
    for (int y = 0; y < small.size.y; ++y) {
        for (int x = 0; x < small.size.x; ++x) {
            glm::ivec4 sum(factor * factor / 2);
            for (int i = 0; i < factor * factor; ++i)
                sum += glm::ivec4(image.at(x * factor + i % factor, y * factor + i / factor));
            small.at(x, y) = sum / (factor * factor);
        }
    }
    return small;
}

double sumOf(const HdrImage& image) {
    return sumOfChannels(image);
}

double sumOf(const Image& image) {
    return sumOfChannels(image);
}

Image noiseImage(glm::ivec2 size, std::uint64_t seed) {
    Random random(seed);
    Image image(size);
    for (Rgba8& pixel : image.pixels)
        pixel = Rgba8{random.index(256), random.index(256), random.index(256), 255};
    return image;
}

Image loadImage(const std::string& path) {
    return decodeImage(readFile(toPath(path), limits::kAssetBytes));
}

void saveImage(const std::string& path, const Image& image) {
    saveFile(toPath(path), encodePng(image));
}

}  // namespace arclight::test
