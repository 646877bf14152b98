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

/// The layer's list as the footing stretches it. `room` is used only if it does.
const DrawList& stretchedBy(const Footing& footing, const LayerFrame& layer, DrawList& room) {
    if (footing.stretch == Transform{}) return layer.list;
    room.clear();
    room.append(layer.list, footing.stretch, 1);
    if (footing.widening != 1) room.moveStrokes(0, {}, footing.widening);
    return room;
}

}  // namespace

void MeshGaps::add(const LayerFrame& layer) {
    if (!layer.seen && !layer.masks) return;
    filters |= !layer.filters.empty();
    mask |= layer.mask && !layer.mask->flat;
    isolation |= layer.isolated && layer.laterOpacity > 0 && layer.laterOpacity < 1;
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
    const MeshSetting setting{.mesh = &mesh_,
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
        maskDepth_ = 0;
        addLayers(frame, frame.layers, footing, setting);
        if (glare > 0) glare_.finish(footing.plane, visible.area, setting.lightColor({}).a, mesh_);
    } catch (...) {
        mesh_.rewindTo(start);
        throw;
    }
}

void Mesher::addLayers(const Frame& frame, std::span<const LayerFrame> layers, const Footing& footing,
                       MeshSetting setting, const LayerFrame* owner) {
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const LayerFrame& layer = layers[i];
        if (layer.mask && layer.mask->flat && &layer != owner) {
            addMasked(frame, layers.subspan(i, layer.children + 1), *layer.mask, footing, setting);
            i += layer.children;
        } else if (layer.seen && layer.opacity > 0) {
            setting.opacity = layer.opacity;
            addLayer(stretchedBy(footing, layer, stretched_), layer.blend, setting);
        }
    }
}

void Mesher::addMasked(const Frame& frame, std::span<const LayerFrame> family, const LayerMask& mask,
                       const Footing& footing, const MeshSetting& setting) {
    Masking& masking = maskDepth_ < maskings_.size() ? maskings_[maskDepth_] : maskings_.emplace_back();
    const std::size_t unmaskedGlare = glare_.sampleCount();
    masking.whole.clear();
    MeshSetting inner = setting;
    inner.mesh = &masking.whole;
    ++maskDepth_;
    addLayers(frame, family, footing, inner, &family.front());
    --maskDepth_;
    if (masking.whole.indices().empty()) return;
    masking.whole.finish();

    masking.field.begin(mask, setting);
    std::size_t lists = 0;
    forEachInMask(frame.layers, mask, [&](const LayerFrame& layer) {
        if (lists == stretchedMask_.size()) stretchedMask_.emplace_back();
        const DrawList& list = stretchedBy(footing, layer, stretchedMask_[lists++]);
        inner.opacity = std::min(layer.opacity / (mask.sharedOpacity > 0 ? mask.sharedOpacity : 1), 1.0f);
        for (const DrawCommand& command : list.commands()) {
            const auto* draw = std::get_if<DrawSprites>(&command);
            const std::optional<SpriteMedium> medium = draw != nullptr ? mediumOf(*draw) : std::nullopt;
            if (medium) masking.field.add(list, *draw, *medium, inner);
        }
    });
    cutter_.cut(masking.whole, masking.field, setting);
    glare_.weighFrom(unmaskedGlare, [&](glm::vec2 point) { return masking.field.at(point).value; });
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
    meshSwaths(list, swaths_, arts_, setting);
    strokes_.add(list, blend, arts_, setting);
}

const Mesh& Mesher::finish() {
    mesh_.finish();
    return mesh_;
}

void Mesher::prepare(const Frame& frame) {
    Mesh unseen;
    for (const LayerFrame& layer : frame.layers) addLayer(layer.list, layer.blend, {.mesh = &unseen});
}

}  // namespace arclight
