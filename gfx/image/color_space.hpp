#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "gfx/base/image.hpp"
#include "gfx/image/primaries.hpp"

// Tone curves and colour spaces, and conversions from them to sRGB.
namespace arclight {

/// From a stored value to linear light, both from 0 to 1.
using ToneCurve = std::function<double(double)>;

double srgbCurve(double stored);
ToneCurve gammaCurve(double gamma);

// The HDR transfer functions, for both pictures and footage. Display light is 1 at paper white.
double lightOfPq(double stored);
/// HLG's scene light, from 0 to 1. Multiply it by `hlgGain` to get display light.
double sceneLightOfHlg(double stored);
double hlgGain(double sceneLuminance);
/// Leaves light up to 0.5 unchanged, and compresses brighter light smoothly to stay below 1.
double toneMapped(double light);

/// The primaries that an H.273 code stands for. Nothing if the code is unknown.
std::optional<Primaries> primariesOfCode(std::uint32_t code);

/// Whether the primaries form a triangle that has the white point inside it.
bool spansColors(const Primaries& primaries);

/// An RGB colour space: its primaries, and a tone curve for each channel.
struct RgbSpace {
    explicit RgbSpace(const Primaries& corners = kSrgbPrimaries, const ToneCurve& curve = srgbCurve)
        : primaries(corners), curves{curve, curve, curve} {}

    Primaries primaries;
    std::array<ToneCurve, 3> curves;
};

/// From a PNG's cICP chunk. HDR's curves are tone-mapped. Throws InputError for a code that is not known.
RgbSpace spaceOfCicp(std::string_view codes);
/// Reads an ICC profile that is for grey, or has only curves and a matrix, as nearly all RGB profiles do.
/// Returns nothing for any other profile.
std::optional<RgbSpace> spaceOfProfile(std::string_view profile);

/// Converts pixels to sRGB in place. CMYK input uses all four channels, and the last is undefined afterwards.
using ColorConversion = std::function<void(std::span<Rgba16>)>;

ColorConversion conversionFrom(const RgbSpace& space);

/// Uses Little CMS, so call it through PictureLibraries. The result is empty if the profile is damaged.
ColorConversion conversionFromProfile(std::string_view profile);

/// Converts CMYK that has no profile, in the way that browsers do.
void fromPlainInks(std::span<Rgba16> pixels);

/// Throws the InputError that tells a game's maker to pack the preset.
[[noreturn]] void refuseInLibrary(std::string_view what);

}  // namespace arclight
