#pragma once

#include "gfx/frame/texture_data.hpp"

// The pictures of the built-in particles. Each is painted once, when it is first needed.
namespace arclight {

/// The columns, and the rows, of those pictures that are a grid of variations.
constexpr int kVariationColumns = 4;
/// Without empty rows beside it, a thin streak's mipmap is bright up to the quad's edge, which then aliases.
constexpr int kStreakPadding = 2;

/// A flame's flipbook holds several lives, one after the other, in reading order. Its tip is on the right.
constexpr glm::ivec2 kFlameGrid{8, 9};
constexpr int kFlameFrames = 24;
constexpr glm::ivec2 kFlameCell{112, 64};

const TextureDataPtr& streakPicture();
const TextureDataPtr& puffPictures();
const TextureDataPtr& arcPictures();
const TextureDataPtr& flamePictures();
const TextureDataPtr& shardPictures();
/// Puffs of dense smoke that are lit from the right. `relief`, from 0 to 1, is how deep their shade is.
TextureDataPtr billowPictures(float relief);

}  // namespace arclight
