#pragma once

#include "effects/player/player.hpp"
#include "gfx/mesh/mesher.hpp"

namespace arclight {

/// What one layer asks of a game in an average frame of the scene's duration.
struct LayerCost {
    double segments = 0;
    double sprites = 0;
    double fill = 0;     ///< How many times over it covers the canvas.
    double showing = 0;  ///< The part of the time for which it draws anything.
    bool shader = false;
    bool filters = false;
    bool apart = false;  ///< It is masked or isolated.
    bool lightField = false;
    MeshGaps gaps;  ///< What a mesh leaves out of it.

    /// An estimate of its CPU time, in units of one segment's. It is counted and not timed, so it is the same
    /// on every machine.
    [[nodiscard]] double work() const;
    /// Such as "340 segments, 12 sprites, fills 0.4 canvases, a shader".
    [[nodiscard]] std::string summary() const;
    /// Such as "its shader; its filters". Empty if a mesh has all of it.
    [[nodiscard]] std::string gapsSummary() const;
};

/// Finds what each layer of a scene costs in a game, by playing moments from all through its duration.
class CostSurvey {
public:
    /// It shares what `model` has prepared, and leaves it as it is.
    explicit CostSurvey(const Player& model);

    /// Plays one more moment. Returns false if there are no more. Throws InputError if that passes a limit.
    bool step();

    /// By layer, for the moments played so far.
    [[nodiscard]] LayerCost costOf(std::size_t layer) const;
    /// The layer's part of the whole scene's work, from 0 to 1.
    [[nodiscard]] double shareOf(std::size_t layer) const;
    [[nodiscard]] const Scene& scene() const { return player_.graph().scene; }

private:
    Player player_;
    Tick length_;
    Tick moments_;
    Tick played_ = 0;
    std::vector<LayerCost> sums_;
    DrawList births_;
};

}  // namespace arclight
