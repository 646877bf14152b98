#include "effects/modules/lens/prescription.hpp"

#include <array>

namespace arclight {
namespace {

// The shapes and glasses are those of expired patents, as W. J. Smith's "Modern Lens Design" (1992) tabulates
// them. The patents give no coatings, so those are our own.

/// US 2,673,491, at 50 mm.
constexpr auto kTronnier = std::to_array<LensSurface>({{29.475f, 3.76f, 1.67f, 460},
                                                       {84.83f, 0.12f, 1, 620},
                                                       {19.275f, 4.025f, 1.67f, 470},
                                                       {40.77f, 3.275f, 1.699f, 0},
                                                       {12.75f, 5.705f, 1, 610},
                                                       {0, 4.5f, 1, 0},
                                                       {-14.495f, 1.18f, 1.603f, 550},
                                                       {40.77f, 6.065f, 1.658f, 0},
                                                       {-20.385f, 0.19f, 1, 460},
                                                       {437.065f, 3.22f, 1.717f, 630},
                                                       {-39.73f, 0, 1, 500}});

/// US 2,601,805, at 100 mm.
constexpr auto kLowenthal = std::to_array<LensSurface>({{85.5f, 11.6f, 1.744f, 470},
                                                        {408.33f, 1.5f, 1, 480},
                                                        {40.35f, 17, 1.62f, 600},
                                                        {156.05f, 3.5f, 1.621f, 0},
                                                        {25.05f, 13.7f, 1, 460},
                                                        {0, 8.3f, 1, 0},
                                                        {-36.8f, 3.5f, 1.689f, 480},
                                                        {55, 23, 1.744f, 0},
                                                        {-51.5f, 1, 1, 450},
                                                        {123.5f, 17, 1.744f, 520},
                                                        {-204.96f, 0, 1, 470}});

/// US 2,771,006, at 100 mm.
constexpr auto kWerfel = std::to_array<LensSurface>({{93.32f, 11.32f, 1.717f, 620},
                                                     {358.29f, 0.4f, 1, 600},
                                                     {46.32f, 20, 1.643f, 640},
                                                     {0, 2, 1.589f, 0},
                                                     {28.68f, 14, 1, 560},
                                                     {0, 10, 1, 0},
                                                     {-41.32f, 6, 1.762f, 620},
                                                     {60.8f, 22, 1.744f, 0},
                                                     {-55, 13, 1, 630},
                                                     {90.2f, 16, 1.717f, 540},
                                                     {-212.58f, 0, 1, 610}});

}  // namespace

std::span<const LensSurface> prescriptionOf(LensDesign design) {
    switch (design) {
        case LensDesign::Tronnier: return kTronnier;
        case LensDesign::Lowenthal: return kLowenthal;
        case LensDesign::Werfel: return kWerfel;
        case LensDesign::Custom: break;
    }
    return {};
}

}  // namespace arclight
