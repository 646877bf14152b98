#include "gfx/mesh/mesher.hpp"

#include "gfx/tessellate/coverage.hpp"
#include "gfx/tessellate/quads.hpp"

namespace arclight {
namespace {

/// Nothing if a mesh cannot hold the command's sprites.
std::optional<SpriteMedium> mediumOf(const DrawSprites& draw) {
    if (draw.shader) return std::nullopt;
    if (draw.on == DrawOn::Light) return SpriteMedium::Light;
    if (draw.on != DrawOn::Art && draw.on != DrawOn::LitArt) return std::nullopt;
    if (draw.blend == Blend::Alpha || draw.blend == Blend::Opaque) return SpriteMedium::Paint;
    if (draw.blend == Blend::Add || draw.blend == Blend::Screen) return SpriteMedium::AddedPaint;
    return std::nullopt;
}

}  // namespace

void MeshGaps::add(const LayerFrame& layer) {
    filters |= !layer.filters.empty();
    for (const DrawCommand& command : layer.list.commands()) {
        const auto* draw = std::get_if<DrawSprites>(&command);
        if (draw == nullptr) continue;
        lighting |= draw->on == DrawOn::LitArt;
        if (mediumOf(*draw) || draw->on == DrawOn::Illumination) continue;
        (draw->shader ? shader : draw->on == DrawOn::Sky ? sky : blend) = true;
    }
}

void Mesher::clear() {
    mesh_.clear();
    arts_.collect();
}

void Mesher::add(const Frame& frame, const Footing& footing) {
    const VisibleArea& visible = footing.visible;
    MeshSetting setting{.mesh = mesh_,
                        .plane = footing.plane,
                        .view = visible.area,
                        .pixel = visible.pixel,
                        .detail = visible.detail,
                        .mode = frame.post.color,
                        .exposure = frame.post.exposure,
                        .glare = glare > 0 ? &glare_ : nullptr};
    if (glare > 0) glare_.begin(frame.post, glare, visible.pixel, frame.canvas);
    const Mesh::Mark start = mesh_.mark();
    try {
        for (const LayerFrame& layer : frame.layers) {
            if (layer.opacity <= 0) continue;
            setting.opacity = layer.opacity;
            const bool stretched = footing.stretch != Transform{};
            if (stretched) {
                stretched_.clear();
                stretched_.append(layer.list, footing.stretch, 1);
                if (footing.widening != 1) stretched_.moveStrokes(0, {}, footing.widening);
            }
            addLayer(stretched ? stretched_ : layer.list, layer.blend, setting);
        }
        if (glare > 0) glare_.finish(footing.plane, visible.area, setting.lightColor({}).a, mesh_);
    } catch (...) {
        mesh_.rewindTo(start);
        throw;
    }
}

void Mesher::addLayer(const DrawList& list, StrokeBlend blend, MeshSetting setting) {
    Color ambient(1);
    for (const DrawCommand& command : list.commands()) {
        const auto* draw = std::get_if<DrawSprites>(&command);
        if (draw == nullptr) continue;
        // A light mask starts as one plain fill, which is the ambient light.
        if (draw->on == DrawOn::Illumination && draw->blend == Blend::Opaque) {
            const Sprite& fill = list.sprites(*draw).front();
            ambient = fill.color * fill.brightness;
        }
        const std::optional<SpriteMedium> medium = mediumOf(*draw);
        if (!medium) continue;
        setting.illumination = draw->on == DrawOn::LitArt ? ambient : Color(1);
        if (!draw->figures) {
            meshSprites(list.sprites(*draw), *medium,
                        draw->particles ? leastParticle(*draw, setting.pixel) : glm::vec2(0), arts_, setting);
            continue;
        }
        for (const Sprite& sprite : list.sprites(*draw)) {
            if (setting.view.touches(boundsOf(sprite)))
                figures_.add(sprite, list.figures(*draw)[sprite.figure], *medium, setting);
        }
    }
    strokes_.add(list, blend, arts_, setting);
}

const Mesh& Mesher::finish() {
    mesh_.finish();
    return mesh_;
}

void Mesher::prepare(const Frame& frame) {
    Mesh unseen;
    for (const LayerFrame& layer : frame.layers) addLayer(layer.list, layer.blend, {.mesh = unseen});
}

}  // namespace arclight
