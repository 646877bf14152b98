#pragma once

#include "gfx/mesh/sprite_mesh.hpp"
#include "gfx/tessellate/line_sprites.hpp"
#include "gfx/tessellate/ribbon.hpp"
#include "gfx/tessellate/toon.hpp"

namespace arclight {

/// Adds strokes to a mesh. gfx/tessellate decides their shapes, just as for our own renderer, and this only
/// widens them as its vertex shaders do.
class StrokeMesher {
public:
    /// A mesh has only one blend, so strokes always add up. `blend` picks the shapes that suit that best.
    void add(const DrawList& list, StrokeBlend blend, MeshArtCache& arts, const MeshSetting& setting);

private:
    void addRibbons(const Pen& pen, const StrokeLook& look, std::span<const StrokePoint> points,
                    const MeshSetting& setting);
    void addSprites(const Pen& pen, const StrokeLook& look, std::span<const StrokePoint> points, bool capped,
                    MeshArtCache& arts, const MeshSetting& setting);
    void addToon(const DrawList& list, const MeshSetting& setting);

    Ribbons ribbons_;
    LineSprites lineSprites_;
    ToonStrokes toon_;
    std::vector<Sprite> sprites_;
    Texels toonNodes_;
};

}  // namespace arclight
