#include "effects/modules/lens/ghosts.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "gfx/base/error.hpp"

namespace arclight {
namespace {

constexpr glm::dvec3 kWavelengths{615, 550, 465};

/// Takes a ray's height and slope to a later place.
using RayMatrix = glm::dmat2;

/// A lens at one wavelength.
class Optics {
public:
    Optics(std::span<const LensSurface> lens, double wavelength) : lens_(lens), wavelength_(wavelength) {}

    /// Tables seldom give a glass's dispersion, so all have that of an Abbe number of 45.
    [[nodiscard]] double indexAfter(std::size_t i) const {
        constexpr double kAbbe = 45;
        const auto term = [](double wavelength) { return 1 / (wavelength * wavelength); };
        const double shift = (term(wavelength_) - term(kWavelengths.g)) / (term(486) - term(656));
        return lens_[i].index + (lens_[i].index - 1.0) / kAbbe * shift;
    }
    [[nodiscard]] double indexBefore(std::size_t i) const { return i > 0 ? indexAfter(i - 1) : 1; }

    /// From just before surface `first` to just before `end`, which may be past the last.
    [[nodiscard]] RayMatrix forward(std::size_t first, std::size_t end) const {
        RayMatrix matrix(1);
        for (std::size_t i = first; i < end; ++i)
            matrix = gapAfter(i) * refraction(curvature(i), indexBefore(i), indexAfter(i)) * matrix;
        return matrix;
    }

    /// From just before `back`, off it and off `front`, and to there again. On the way back each surface
    /// bends the other way.
    [[nodiscard]] RayMatrix roundTrip(std::size_t front, std::size_t back) const {
        RayMatrix matrix = reflection(curvature(back));
        for (std::size_t i = back - 1; i > front; --i)
            matrix = refraction(-curvature(i), indexAfter(i), indexBefore(i)) * gapAfter(i) * matrix;
        return forward(front + 1, back) * gapAfter(front) * reflection(-curvature(front)) * gapAfter(front) *
               matrix;
    }

    /// Head on. A coating is a quarter wave thick, and has the ideal index.
    [[nodiscard]] double reflectance(std::size_t i) const {
        const auto [thin, dense] = std::minmax({indexBefore(i), indexAfter(i)});
        const auto amplitude = [](double a, double b) { return (a - b) / (a + b); };
        if (lens_[i].coating <= 0 || thin > 1) return std::pow(amplitude(thin, dense), 2);
        const double film = std::sqrt(dense);
        const double outer = amplitude(1, film);
        const double inner = amplitude(film, dense);
        const double beat = 2 * outer * inner * std::cos(std::numbers::pi * lens_[i].coating / wavelength_);
        return (outer * outer + inner * inner + beat) / (1 + outer * outer * inner * inner + beat);
    }

    static RayMatrix gap(double length) { return {1, 0, length, 1}; }

private:
    [[nodiscard]] double curvature(std::size_t i) const {
        return lens_[i].radius != 0 ? 1.0 / lens_[i].radius : 0;
    }
    [[nodiscard]] RayMatrix gapAfter(std::size_t i) const {
        return gap(i + 1 < lens_.size() ? lens_[i].thickness : 0);
    }
    static RayMatrix refraction(double curvature, double from, double to) {
        return {1, curvature * (from - to) / to, 0, from / to};
    }
    static RayMatrix reflection(double curvature) { return {1, 2 * curvature, 0, 1}; }

    std::span<const LensSurface> lens_;
    double wavelength_;
};

bool reflects(std::span<const LensSurface> lens, std::size_t i) {
    return lens[i].index != (i > 0 ? lens[i - 1].index : 1);
}

std::size_t irisOf(std::span<const LensSurface> lens) {
    for (std::size_t i = 0; i < lens.size(); ++i) {
        if (lens[i].radius == 0 && lens[i].index == 1 && !reflects(lens, i)) return i;
    }
    throw InputError(
        "the lens has no iris: give it a surface of radius 0 and index 1, with air before it too");
}

}  // namespace

std::vector<Ghost> ghostsOf(std::span<const LensSurface> lens) {
    const std::size_t iris = irisOf(lens);
    const Optics green(lens, kWavelengths.g);
    const RayMatrix whole = green.forward(0, lens.size());
    const double focalLength = -1 / whole[0][1];
    const double backFocus = whole[0][0] * focalLength;
    const bool focuses = focalLength > 0 && backFocus > 0 && focalLength < 1e6;
    if (!focuses) throw InputError("the lens brings no light to a focus behind it");
    const double irisRadius = std::abs(green.forward(0, iris)[0][0]) * focalLength / 2;

    std::vector<Ghost> ghosts;
    for (std::size_t back = 1; back < lens.size(); ++back) {
        for (std::size_t front = back > iris ? iris : 0; front < back; ++front) {
            if (!reflects(lens, front) || !reflects(lens, back)) continue;
            Ghost ghost{front, back};
            for (int channel = 0; channel < 3; ++channel) {
                const Optics optics(lens, kWavelengths[channel]);
                const RayMatrix bounced = optics.roundTrip(front, back) * optics.forward(0, back);
                const RayMatrix toIris =
                    back < iris ? optics.forward(back, iris) * bounced : optics.forward(0, iris);
                const RayMatrix toSensor =
                    Optics::gap(backFocus) * optics.forward(back, lens.size()) * bounced;
                // The ray through the iris's centre enters at this height, for each radian.
                const double entry = -toIris[1][0] / toIris[0][0];
                ghost.offset[channel] =
                    static_cast<float>((toSensor[0][0] * entry + toSensor[1][0]) / focalLength);
                ghost.radius[channel] =
                    static_cast<float>(toSensor[0][0] / toIris[0][0] * irisRadius / focalLength);
                ghost.power[channel] =
                    static_cast<float>(optics.reflectance(front) * optics.reflectance(back) *
                                       std::pow(2 * irisRadius / focalLength / toIris[0][0], 2));
                ghost.pupil = static_cast<float>(std::abs(entry) / focalLength);
            }
            // One whose light comes to a point on the iris has no image of it.
            if (glm::all(glm::lessThan(glm::abs(ghost.radius) + glm::abs(ghost.offset) + ghost.power,
                                       glm::vec3(1e4f))))
                ghosts.push_back(ghost);
        }
    }
    return ghosts;
}

}  // namespace arclight
