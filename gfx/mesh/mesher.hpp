#pragma once

#include "gfx/mesh/figure_mesh.hpp"
#include "gfx/mesh/mask_cutter.hpp"
#include "gfx/mesh/stance.hpp"
#include "gfx/mesh/stroke_mesh.hpp"
#include "gfx/mesh/swath_mesh.hpp"

namespace arclight {

/// What a layer has that only our own renderer can draw.
struct MeshGaps {
    bool shader = false;
    bool filters = false;  ///< The layer is in the mesh, unfiltered.
    bool mask = false;     ///< The layer is in the mesh, unmasked.
    bool isolation = false;
    bool sky = false;
    bool lighting = false;  ///< Its pictures are in the mesh, with only their ambient light.
    bool blend = false;     ///< A picture that multiplies, subtracts or takes the brightest.

    void add(const LayerFrame& layer);
};

/// Turns frames into one Mesh, with no GL. Use one for each thread.
///
///     mesher.clear();
///     for (...) mesher.add(frame, footing);
///     const Mesh& mesh = mesher.finish();
class Mesher {
public:
    /// Multiplies each frame's bloom and glows, as Glare stands in for them. At 0 there is none.
    float glare = 0;

    void clear();
    /// A trail's strikes must be in its layer's list. If this throws, the mesh stays as it was.
    void add(const Frame& frame, const Footing& footing);
    const Mesh& finish();

    /// Lays out the frame's art, so that no later frame stalls for it. The mesh stays as it is.
    void prepare(const Frame& frame);

private:
    /// What one masked layer needs while it is added. A masked layer inside it takes another.
    struct Masking {
        Mesh whole;
        MaskField field;
    };

    /// Adds those of the frame's layers. The caller sees to the mask of `owner`.
    void addLayers(const Frame& frame, std::span<const LayerFrame> layers, const Footing& footing,
                   MeshSetting setting, const LayerFrame* owner = nullptr);
    void addMasked(const Frame& frame, std::span<const LayerFrame> family, const LayerMask& mask,
                   const Footing& footing, const MeshSetting& setting);
    void addLayer(const DrawList& list, StrokeBlend blend, MeshSetting setting);

    Mesh mesh_;
    MeshArtCache arts_;
    StrokeMesher strokes_;
    FigureMesher figures_;
    SwathGrid swaths_;
    Glare glare_;
    std::deque<Masking> maskings_;
    std::size_t maskDepth_ = 0;
    MaskCutter cutter_;
    DrawList stretched_;
    std::deque<DrawList> stretchedMask_;
};

}  // namespace arclight
