#include "gfx/mesh/stroke_mesh.hpp"

#include "gfx/tessellate/coverage.hpp"

namespace arclight {
namespace {

/// As kRim in shaders/geometry/cover.glsl.
constexpr float kRibbonRim = 0.92f;
/// The integral of a ribbon's profile across its strip, in radii.
constexpr float kRibbonLight = 0.914f;

/// Takes the nodes up to the strip's first sharp turn, where a node stands twice. A strip would fold there,
/// so each piece ends instead, and the fades of the two ends add up to one line.
Ribbons::Strip takePiece(Ribbons::Strip& strip) {
    const auto turn = std::adjacent_find(strip.nodes.begin() + 1, strip.nodes.end() - 1);
    Ribbons::Strip piece = strip;
    piece.nodes = {strip.nodes.begin(), turn + 1};
    strip.nodes = {turn + 1, strip.nodes.end()};
    return piece;
}

/// Widens one strip of a ribbon into two vertices for each node, by the rule of shaders/geometry/ribbon.vert.
class StripWidener {
public:
    StripWidener(const Ribbons::Strip& strip, float filterRadius)
        : strip_(strip), filterRadius_(filterRadius) {}

    std::span<MeshVertex> widen(const MeshSetting& setting) const {
        const std::size_t count = strip_.size();
        const std::span vertices = setting.mesh->addGrid(count, 2);
        const Plane plane = setting.plane;
        const glm::vec4 color = setting.lightColor(strip_.light);
        const glm::vec2 perEndRadius(1 / sizeAt(0).radius, 1 / sizeAt(count - 1).radius);
        const glm::vec2 parts(strip_.partAt(0), strip_.partAt(count - 1));

        glm::vec2 leg = directionOf(strip_.positionAt(1) - strip_.positionAt(0));
        std::array<glm::vec2, 2> edges{};
        for (std::size_t i = 0; i < count; ++i) {
            const glm::vec2 arriving = leg;
            if (i + 1 < count) leg = directionOf(strip_.positionAt(i + 1) - strip_.positionAt(i), arriving);
            const auto [radius, gain] = sizeAt(i);
            // A mitre is kept as short as a right angle's.
            const glm::vec2 sum = arriving + leg;
            const float squared = glm::dot(sum, sum);
            const glm::vec2 aside = squared >= 2 ? perpendicular(sum) * (2 * kRibbonRim * radius / squared)
                                                 : perpendicular(directionOf(sum, perpendicular(arriving))) *
                                                       (std::numbers::sqrt2_v<float> * kRibbonRim * radius);
            // The ends stand one radius beyond the line's, where its light has run out.
            const float beyond = i == 0 ? -radius : i + 1 == count ? radius : 0;
            const glm::vec2 centre = strip_.positionAt(i) + leg * beyond;
            const glm::vec2 toEnds =
                (glm::vec2(strip_.partAt(i) - parts.x, parts.y - strip_.partAt(i)) * strip_.length +
                 glm::vec2(beyond, -beyond)) *
                perEndRadius;
            for (std::size_t side = 0; side < 2; ++side) {
                // Inside a turn an edge may run backwards, and fold the strip. Our own renderer takes
                // the fold's light away again, which not every target can do. Here the edge waits instead.
                const glm::vec2 edge = side == 0 ? centre - aside : centre + aside;
                edges[side] = i == 0 || glm::dot(edge - edges[side], arriving) > 0 ? edge : edges[side];
                vertices[2 * i + side] = {plane.of(edges[side]),
                                          MeshVertex::kRibbon,
                                          {side == 0 ? -kRibbonRim : kRibbonRim, toEnds, strip_.halo ? 1 : 0},
                                          {glm::vec3(color) * gain, color.a}};
            }
        }
        return vertices;
    }

    void addTo(Glare& glare, std::span<const MeshVertex> vertices) const {
        for (std::size_t i = 1; i < strip_.size(); ++i) {
            const float area = (strip_.partAt(i) - strip_.partAt(i - 1)) * strip_.length * sizeAt(i).radius;
            glare.add(
                (strip_.positionAt(i - 1) + strip_.positionAt(i)) / 2.0f,
                glm::vec3(vertices[2 * i].color + vertices[2 * i - 2].color) * (kRibbonLight * area / 2));
        }
    }

private:
    struct Size {
        float radius;
        float gain;
    };

    /// A thinner core gives less light: its halo is both narrower and dimmer.
    [[nodiscard]] Size sizeAt(std::size_t node) const {
        const float share = strip_.halo ? std::sqrt(strip_.widthAt(node)) : strip_.widthAt(node);
        const float bare = share * strip_.radius;
        const float radius = std::sqrt(bare * bare + filterRadius_ * filterRadius_);
        return {radius,
                strip_.brightnessAt(node) * (strip_.halo ? std::min(share, 1.0f) : 1) * bare / radius};
    }

    const Ribbons::Strip& strip_;
    float filterRadius_;
};

void addStrip(const Ribbons::Strip& strip, const Pen& pen, const StrokeLook& look, float filterRadius,
              const MeshSetting& setting) {
    const StripWidener widener(strip, filterRadius);
    const std::span vertices = widener.widen(setting);
    const bool deep = setting.plane.depthScale != 0 && look.depths != StrokeLook::Depths{};
    for (std::size_t i = 0; (deep || pen.gradient != nullptr) && i < vertices.size(); ++i) {
        const float along = std::lerp(strip.along.x, strip.along.y, strip.partAt(i / 2));
        vertices[i].color *= glm::vec4(asLight(pen.tintAt(along), setting.mode), 1);
        if (deep) vertices[i].position = setting.plane.deepened(vertices[i].position, look.depthAt(along));
    }
    if (setting.glare != nullptr) widener.addTo(*setting.glare, vertices);
}

}  // namespace

void StrokeMesher::add(const DrawList& list, StrokeBlend blend, MeshArtCache& arts,
                       const MeshSetting& setting) {
    const Pen& pen = list.pen;
    for (const Stroke& stroke : list.strokes()) {
        const std::span points = list.points(stroke);
        const bool adds = blend == StrokeBlend::Add || stroke.look.additive;
        if (stroke.look.brightness < kInvisibleStroke) continue;
        // Where the brightest should win, the built-in art's caps would add up to a string of beads.
        if (pen.kind == StrokeKind::Sprites && (adds || pen.middle != nullptr || pen.cap != nullptr)) {
            addSprites(pen, stroke.look, points, adds, arts, setting);
        } else {
            Ribbons::forEachPart(stroke.look, points,
                                 [&](const StrokeLook& look, std::span<const StrokePoint> part) {
                                     addRibbons(pen, look, part, setting);
                                 });
        }
    }
    if (pen.kind == StrokeKind::Toon) addToon(list, setting);
}

void StrokeMesher::addRibbons(const Pen& pen, const StrokeLook& look, std::span<const StrokePoint> points,
                              const MeshSetting& setting) {
    const RibbonOptions options{.tinting = {setting.mode, setting.opacity},
                                .pixelSize = setting.pixel,
                                .withCore = pen.kind != StrokeKind::Toon,
                                .detail = setting.detail};
    const auto [box, widest] = extentOf(points);
    if (!setting.view.touches(box.glowing(ribbonReach(look, widest) + 1.5f * options.filterRadius()))) return;
    ribbons_.clear();
    ribbons_.append(look, points, options);

    for (std::size_t index = 0; index < ribbons_.strips().size(); ++index) {
        for (Ribbons::Strip rest = ribbons_.stripAt(index); rest.size() > 1;)
            addStrip(takePiece(rest), pen, look, options.filterRadius(), setting);
    }
}

void StrokeMesher::addSprites(const Pen& pen, const StrokeLook& look, std::span<const StrokePoint> points,
                              bool capped, MeshArtCache& arts, const MeshSetting& setting) {
    sprites_.clear();
    lineSprites_.append(pen, look, points, sprites_);
    // Each segment is a middle and two caps. All the middles go first, so that a user's two pictures do not
    // take turns, with a range for each.
    const std::size_t count = sprites_.size();
    sprites_.reserve(2 * count);
    for (std::size_t i = 0; i < count; i += 3) sprites_.push_back(sprites_[i]);
    for (std::size_t i = 0; i < count; ++i) {
        if (i % 3 != 0 && (capped || i == 1 || i + 1 == count)) sprites_.push_back(sprites_[i]);
    }
    meshSprites(std::span(sprites_).subspan(count), SpriteMedium::Light, glm::vec2(0), arts, setting);
}

void StrokeMesher::addToon(const DrawList& list, const MeshSetting& setting) {
    using Coat = ToonStrokes::Coat;
    for (const Coat coat : {Coat::Outline, Coat::Fill, Coat::Core}) {
        for (const Stroke& stroke : list.strokes()) {
            toonNodes_.clear();
            const Bounds bounds = toon_.append(list, stroke, coat, setting.pixel, toonNodes_);
            if (toonNodes_.size() == 0 || !setting.view.touches(bounds)) continue;

            // As in shaders/geometry/toon.vert, the body has a fringe of one pixel on each side.
            const std::size_t count = toonNodes_.size() / 2;
            MeshVertex* out = setting.mesh->addGrid(count, 4).data();
            for (std::size_t i = 0; i < count; ++i) {
                const ToonStrokes::Corner corner = ToonStrokes::cornerAt(toonNodes_, i);
                const float depth = stroke.look.depthAt(
                    stroke.look.alongAt(static_cast<float>(i) / static_cast<float>(count - 1)));
                const auto add = [&](float aside, glm::vec4 color) {
                    const glm::vec3 position = setting.plane.of(corner.position + corner.mitre * aside);
                    *out++ = {depth != 0 ? setting.plane.deepened(position, depth) : position,
                              MeshVertex::kPlain, glm::vec4(0), color};
                };
                add(-corner.radius - setting.pixel, glm::vec4(0));
                add(-corner.radius, corner.paint * setting.opacity);
                add(corner.radius, corner.paint * setting.opacity);
                add(corner.radius + setting.pixel, glm::vec4(0));
            }
        }
    }
}

}  // namespace arclight
