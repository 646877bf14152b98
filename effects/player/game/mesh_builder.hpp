#pragma once

#include <map>

#include "effects/player/game/instance.hpp"
#include "gfx/mesh/mesher.hpp"

namespace arclight {

/// Gathers the frames of any players into one mesh. Builders can work side by side on different threads.
class MeshBuilder {
public:
    Mesher mesher;
    float detail = 1;  ///< As Frame::detail.

    void clear();

    /// Adds the layers at the indexes `picks`, or all if that is empty. `post` replaces the preset's own.
    void add(Instance& instance, Footing footing, std::span<const std::size_t> picks = {},
             const std::optional<Post>& post = std::nullopt);
    /// A mesh has no trail buffers, so this puts the frame's trails into its lists.
    void add(FrameDraft& frame, const Footing& footing);

    /// Plays the scene through, and lays out all the art that it draws. The mesh stays as it is.
    void prepare(const Player& model);

    // What has been added since the last `clear`.
    std::size_t segments = 0;
    std::size_t sprites = 0;

private:
    /// By number of layers. A draft that is used for fewer layers would free the memory of the rest.
    std::map<std::size_t, FrameDraft> drafts_;
};

}  // namespace arclight
