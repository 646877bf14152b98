#include "gfx/image/primaries.hpp"

#include <memory>

#include <lcms2.h>

#include "gfx/draw/error.hpp"

namespace arclight {

glm::mat3 matrixToSrgb(const Primaries& given) {
    using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
    const std::unique_ptr<cmsToneCurve, decltype(&cmsFreeToneCurve)> linear(cmsBuildGamma(nullptr, 1),
                                                                            cmsFreeToneCurve);
    const auto profileOf = [&](const Primaries& points) {
        const auto at = [&](std::size_t i) { return cmsCIExyY{points[i].x, points[i].y, 1}; };
        const cmsCIExyYTRIPLE primaries{at(0), at(1), at(2)};
        const cmsCIExyY white = at(3);
        const std::array curves{linear.get(), linear.get(), linear.get()};
        return Profile(cmsCreateRGBProfile(&white, &primaries, curves.data()), cmsCloseProfile);
    };
    const Profile from = profileOf(given);
    const Profile to = profileOf(kSrgbPrimaries);
    const std::unique_ptr<void, decltype(&cmsDeleteTransform)> transform(
        from ? cmsCreateTransform(from.get(), TYPE_RGB_FLT, to.get(), TYPE_RGB_FLT,
                                  INTENT_RELATIVE_COLORIMETRIC, 0)
             : nullptr,
        cmsDeleteTransform);
    if (!transform) throw InputError("its colour primaries are damaged");
    glm::mat3 matrix(1);
    cmsDoTransform(transform.get(), &matrix, &matrix, 3);
    return matrix;
}

}  // namespace arclight
