#include <memory>

#include <lcms2.h>

#include "gfx/image/color_space.hpp"

namespace arclight {

ColorConversion conversionFromProfile(std::string_view profile) {
    using LcmsProfile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
    const LcmsProfile own(cmsOpenProfileFromMem(profile.data(), static_cast<cmsUInt32Number>(profile.size())),
                          cmsCloseProfile);
    if (!own) return {};
    const LcmsProfile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    const cmsColorSpaceSignature kind = cmsGetColorSpace(own.get());
    const bool inks = kind == cmsSigCmykData;
    // Grey is read from red, with the other three channels passed over.
    const cmsUInt32Number layout = inks                     ? TYPE_CMYK_16
                                   : kind == cmsSigGrayData ? TYPE_GRAY_16 | EXTRA_SH(3)
                                                            : TYPE_RGBA_16;
    // No ink is as dark as a screen's black, so paint programs stretch it to that.
    cmsHTRANSFORM made = cmsCreateTransform(
        own.get(), layout, srgb.get(), TYPE_RGBA_16, INTENT_RELATIVE_COLORIMETRIC,
        inks ? cmsFLAGS_BLACKPOINTCOMPENSATION | cmsFLAGS_HIGHRESPRECALC : cmsFLAGS_NOOPTIMIZE);
    if (made == nullptr) return {};
    return [transform = std::shared_ptr<void>(made, cmsDeleteTransform)](std::span<Rgba16> pixels) {
        cmsDoTransform(transform.get(), pixels.data(), pixels.data(),
                       static_cast<cmsUInt32Number>(pixels.size()));
    };
}

}  // namespace arclight
