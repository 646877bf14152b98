#include "gfx/image/color_space.hpp"

#include <cmath>

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

#include "gfx/base/error.hpp"
#include "gfx/image/byte_reader.hpp"

namespace arclight {
namespace {

/// In nits, from BT.2408.
constexpr double kPaperWhite = 203;

double pqCurve(double stored) {
    return toneMapped(lightOfPq(stored));
}

double hlgCurve(double stored) {
    const double scene = sceneLightOfHlg(stored);
    return toneMapped(scene * hlgGain(scene));
}

// The codes are H.273's, in which 2 is "unspecified".
ToneCurve curveOfCode(std::uint32_t code) {
    switch (code) {
        // Video's own curves are shown as stored, as they are in footage.
        case 1:
        case 2:
        case 6:
        case 13:
        case 14:
        case 15: return srgbCurve;
        case 4: return gammaCurve(2.2);
        case 5: return gammaCurve(2.8);
        case 8: return gammaCurve(1);
        case 16: return pqCurve;
        case 17: return gammaCurve(2.6);
        case 18: return hlgCurve;
        default: return {};
    }
}

/// Empty if the profile has none.
ByteReader profileTag(const ByteReader& profile, std::string_view name) {
    constexpr std::uint64_t kTable = 132;
    constexpr std::uint64_t kEntry = 12;
    const std::uint64_t end =
        std::min<std::uint64_t>(kTable + kEntry * profile.number(kTable - 4), profile.bytes.size());
    for (std::uint64_t entry = kTable; entry < end; entry += kEntry) {
        if (profile.part(entry, 4) == name)
            return {profile.part(profile.number(entry + 4), profile.number(entry + 8))};
    }
    return {};
}

double fixedPointAt(const ByteReader& tag, std::uint64_t place) {
    return static_cast<std::int32_t>(tag.number(place)) / 65536.0;
}

/// ICC's five kinds of formula are all y = (ax + b)^g + e from d up, and y = cx + f below that.
ToneCurve formulaCurve(const ByteReader& tag) {
    const std::uint32_t kind = tag.number(8, 2);
    if (kind > 4) return {};
    const auto term = [&](std::uint64_t index) { return fixedPointAt(tag, 12 + 4 * index); };
    if (kind == 0) return gammaCurve(term(0));
    const double lift = kind == 2 ? term(3) : kind == 4 ? term(5) : 0;
    return [g = term(0), a = term(1), b = term(2), c = term(3), d = kind < 3 ? 0 : term(4), lift,
            f = kind == 4 ? term(6) : 0](double x) {
        return x >= d ? std::pow(std::max(a * x + b, 0.0), g) + lift : c * x + f;
    };
}

ToneCurve curveOfTag(const ByteReader& tag) {
    if (tag.part(0, 4) == "para") return formulaCurve(tag);
    const std::uint64_t count = tag.number(8);
    if (tag.part(0, 4) != "curv" || tag.bytes.size() < 12 + 2 * count) return {};
    if (count < 2) return gammaCurve(count == 0 ? 1 : tag.number(12, 2) / 256.0);
    return [table = std::string(tag.part(12, 2 * count)), count](double stored) {
        const double place = stored * static_cast<double>(count - 1);
        const auto below = static_cast<std::uint64_t>(place);
        return glm::mix<double>(ByteReader{table}.number(2 * below, 2),
                                ByteReader{table}.number(2 * below + 2, 2), glm::fract(place)) /
               65535;
    };
}

/// A curve in straight pieces, which are quicker to work out than a power.
class CurveTable {
public:
    explicit CurveTable(const ToneCurve& curve) {
        for (int i = 0; i <= kPieces; ++i) values_.push_back(curve(1.0 * i / kPieces));
        values_.push_back(values_.back());
    }

    double operator()(double value) const {
        const double place = withinRange(value) * kPieces;
        const auto below = static_cast<std::size_t>(place);
        return withinRange(glm::mix(values_[below], values_[below + 1], glm::fract(place)));
    }

private:
    static constexpr int kPieces = 4096;

    /// A damaged profile can give a NaN, which becomes 0.
    static double withinRange(double value) { return value > 0 ? std::min(value, 1.0) : 0; }

    std::vector<double> values_;
};

}  // namespace

double srgbCurve(double stored) {
    return stored <= 0.04045 ? stored / 12.92 : std::pow((stored + 0.055) / 1.055, 2.4);
}

ToneCurve gammaCurve(double gamma) {
    return [gamma](double stored) { return std::pow(stored, gamma); };
}

std::optional<Primaries> primariesOfCode(std::uint32_t code) {
    const glm::vec2 d65 = kSrgbPrimaries[3];
    switch (code) {
        case 1:
        case 2: return kSrgbPrimaries;
        case 4: return Primaries{{{0.67f, 0.33f}, {0.21f, 0.71f}, {0.14f, 0.08f}, {0.31f, 0.316f}}};
        case 5: return Primaries{{{0.64f, 0.33f}, {0.29f, 0.6f}, {0.15f, 0.06f}, d65}};
        case 6:
        case 7: return Primaries{{{0.63f, 0.34f}, {0.31f, 0.595f}, {0.155f, 0.07f}, d65}};
        case 8: return Primaries{{{0.681f, 0.319f}, {0.243f, 0.692f}, {0.145f, 0.049f}, {0.31f, 0.316f}}};
        case 9: return Primaries{{{0.708f, 0.292f}, {0.17f, 0.797f}, {0.131f, 0.046f}, d65}};
        case 10: return Primaries{{{1, 0}, {0, 1}, {0, 0}, {1 / 3.0f, 1 / 3.0f}}};
        case 11: return Primaries{{{0.68f, 0.32f}, {0.265f, 0.69f}, {0.15f, 0.06f}, {0.314f, 0.351f}}};
        case 12: return Primaries{{{0.68f, 0.32f}, {0.265f, 0.69f}, {0.15f, 0.06f}, d65}};
        case 22: return Primaries{{{0.63f, 0.34f}, {0.295f, 0.605f}, {0.155f, 0.077f}, d65}};
        default: return std::nullopt;
    }
}

// The constants of these three are BT.2100's.
double lightOfPq(double stored) {
    const double root = std::pow(stored, 1 / 78.84375);
    return 10000 / kPaperWhite *
           std::pow(std::max(root - 0.8359375, 0.0) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125);
}

double sceneLightOfHlg(double stored) {
    return stored <= 0.5 ? stored * stored / 3
                         : (std::exp((stored - 0.55991073) / 0.17883277) + 0.28466892) / 12;
}

double hlgGain(double sceneLuminance) {
    return 1000 / kPaperWhite * std::pow(sceneLuminance, 0.2);
}

double toneMapped(double light) {
    constexpr double kKnee = 0.5;
    return light <= kKnee ? light : 1 - (1 - kKnee) * (1 - kKnee) / (light + 1 - 2 * kKnee);
}

bool spansColors(const Primaries& primaries) {
    const glm::dvec2 white = primaries[3];
    const auto turn = [&](glm::dvec2 a, glm::dvec2 b) {
        return (a.x - white.x) * (b.y - white.y) - (a.y - white.y) * (b.x - white.x);
    };
    const glm::dvec3 turns(turn(primaries[0], primaries[1]), turn(primaries[1], primaries[2]),
                           turn(primaries[2], primaries[0]));
    return white.y > 0.01 && turns.x * turns.y > 1e-9 && turns.y * turns.z > 1e-9;
}

RgbSpace spaceOfCicp(std::string_view codes) {
    const ByteReader chunk{codes};
    const std::optional<Primaries> primaries = primariesOfCode(chunk.number(0, 1));
    const ToneCurve curve = curveOfCode(chunk.number(1, 1));
    if (!primaries || !curve)
        throw InputError(
            fmt::format("its cICP chunk names colours that are not supported (primaries {}, transfer {}); "
                        "save it in sRGB",
                        chunk.number(0, 1), chunk.number(1, 1)));
    if (chunk.number(3, 1) != 0) return RgbSpace(*primaries, curve);
    // Video's narrow range runs from 16 to 235.
    return RgbSpace(*primaries, [curve](double stored) {
        return curve(glm::clamp((stored * 255 - 16) / 219, 0.0, 1.0));
    });
}

std::optional<RgbSpace> spaceOfProfile(std::string_view profile) {
    const ByteReader file{profile};
    // A table comes before the matrix, where there are both.
    for (const char* table : {"A2B0", "A2B1", "D2B1"}) {
        if (!profileTag(file, table).bytes.empty()) return std::nullopt;
    }
    if (file.part(20, 4) != "XYZ ") return std::nullopt;
    if (file.part(16, 4) == "GRAY") {
        const ToneCurve curve = curveOfTag(profileTag(file, "kTRC"));
        return curve ? std::optional(RgbSpace(kSrgbPrimaries, curve)) : std::nullopt;
    }

    RgbSpace space;
    std::array<glm::dvec3, 3> xyz{};
    for (std::size_t i = 0; const std::string channel : {"r", "g", "b"}) {
        const ByteReader corner = profileTag(file, channel + "XYZ");
        xyz[i] = {fixedPointAt(corner, 8), fixedPointAt(corner, 12), fixedPointAt(corner, 16)};
        space.curves[i] = curveOfTag(profileTag(file, channel + "TRC"));
        if (!space.curves[i++]) return std::nullopt;
    }
    const auto xy = [](glm::dvec3 color) {
        return glm::vec2(color / std::max(color.x + color.y + color.z, 1e-6));
    };
    space.primaries = {xy(xyz[0]), xy(xyz[1]), xy(xyz[2]), xy(xyz[0] + xyz[1] + xyz[2])};
    return spansColors(space.primaries) ? std::optional(space) : std::nullopt;
}

ColorConversion conversionFrom(const RgbSpace& space) {
    const CurveTable encode([](double light) { return glm::convertLinearToSRGB(glm::dvec3(light)).r; });
    const std::array decode{CurveTable(space.curves[0]), CurveTable(space.curves[1]),
                            CurveTable(space.curves[2])};
    return [matrix = glm::dmat3(matrixToSrgb(space.primaries)), decode, encode](std::span<Rgba16> pixels) {
        for (Rgba16& pixel : pixels) {
            const glm::dvec3 stored = glm::dvec3(pixel) / 65535.0;
            const glm::dvec3 light =
                matrix * glm::dvec3(decode[0](stored.r), decode[1](stored.g), decode[2](stored.b));
            pixel = Rgba16(glm::dvec3(encode(light.r), encode(light.g), encode(light.b)) * 65535.0 + 0.5,
                           pixel.a);
        }
    };
}

void fromPlainInks(std::span<Rgba16> pixels) {
    for (Rgba16& pixel : pixels) {
        const glm::uvec4 paper = 65535U - glm::uvec4(pixel);
        pixel = paper * paper.w / 65535U;
    }
}

void refuseInLibrary(std::string_view what) {
    throw InputError(fmt::format(
        "the library for games reads no {}; run `arclight pack PRESET -o FILE.json`, and load that file",
        what));
}

}  // namespace arclight
