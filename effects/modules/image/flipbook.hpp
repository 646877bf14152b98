#pragma once

#include "effects/kit/json/sheet_file.hpp"
#include "effects/kit/placed_picture.hpp"

namespace arclight {

/// The frames that an `image` plays, as cells of one picture. A plain picture is a flipbook of one frame.
struct Flipbook {
    struct Frame {
        PictureCut cut;
        double until = 0;  ///< When it ends, as a part of the whole.
    };

    /// The first `count` cells of a grid, in reading order, or all of them if that is 0.
    static Flipbook ofGrid(TextureDataPtr art, glm::ivec2 grid, int count);
    /// Copies a sheet's frames, upright, into a grid of their own. So they are drawn as any flipbook is, and
    /// no neighbour bleeds into them. `name` is the sheet's. Throws AssetError.
    static Flipbook ofSheet(const std::string& name, const std::string& animation, Assets& assets);

    /// Ignores the sheet's own durations.
    void setRate(double framesPerSecond);
    /// The index of the frame that shows on a tick. Like a key, a frame acts on the tick that it begins in.
    [[nodiscard]] std::size_t frameAt(Tick tick, const LayerContext& layer) const;

    TextureDataPtr art;
    std::vector<Frame> frames;
    double seconds = 0;  ///< How long they last together. 0 until that is known.
};

}  // namespace arclight
