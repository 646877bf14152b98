#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "gfx/base/image.hpp"
#include "gfx/image/primaries.hpp"

namespace arclight {

/// From a stored value to linear light, both from 0 to 1.
using ToneCurve = std::function<double(double)>;

double srgbCurve(double stored);
ToneCurve gammaCurve(double gamma);

// HDR's curves, for pictures and footage alike. Their light is 1 at the white of paper.
double lightOfPq(double stored);
/// From 0 to 1. A screen multiplies it by the gain.
double sceneLightOfHlg(double stored);
double hlgGain(double sceneLuminance);
/// Leaves shadows and middle tones alone, and eases the rest in beneath 1.
double toneMapped(double light);

/// By its code in H.273. Nothing if that is not known.
std::optional<Primaries> primariesOfCode(std::uint32_t code);

/// Whether they span any colours, and white is among those.
bool spansColors(const Primaries& primaries);

struct RgbSpace {
    explicit RgbSpace(const Primaries& corners = kSrgbPrimaries, const ToneCurve& curve = srgbCurve)
        : primaries(corners), curves{curve, curve, curve} {}

    Primaries primaries;
    std::array<ToneCurve, 3> curves;
};

/// From a PNG's cICP chunk. HDR's curves are tone-mapped. Throws InputError for a code that is not known.
RgbSpace spaceOfCicp(std::string_view codes);
/// Nothing unless the ICC profile is for grey, or is only curves and a matrix, as nearly all for RGB are.
std::optional<RgbSpace> spaceOfProfile(std::string_view profile);

/// Turns pixels to sRGB in place. Inks take all four channels, and leave the last one undefined.
using ColorConversion = std::function<void(std::span<Rgba16>)>;

ColorConversion conversionFrom(const RgbSpace& space);

/// Converts by Little CMS, so it is reached through PictureLibraries. Empty if the profile is damaged.
ColorConversion conversionFromProfile(std::string_view profile);

/// For inks that have no profile, as browsers show them.
void fromPlainInks(std::span<Rgba16> pixels);

/// Throws the InputError that tells a game's maker to pack the preset.
[[noreturn]] void refuseInLibrary(std::string_view what);

}  // namespace arclight
