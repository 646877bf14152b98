#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include <glm/vec2.hpp>

#include "gfx/base/blend.hpp"
#include "gfx/base/color.hpp"
#include "gfx/base/lanes.hpp"
#include "gfx/base/limits.hpp"
#include "gfx/base/pool.hpp"
#include "gfx/frame/figure.hpp"
#include "gfx/frame/lighting.hpp"
#include "gfx/frame/shader.hpp"
#include "gfx/frame/sky.hpp"
#include "gfx/frame/swath.hpp"

namespace arclight {

struct Transform;

/// Which buffer sprites are drawn on.
enum class DrawOn {
    Art,           ///< Pictures. They hide earlier light, and never bloom or get tone-mapped.
    Light,         ///< HDR light.
    Illumination,  ///< The layer's own light mask, black until drawn on.
    LitArt,        ///< Pictures, multiplied by the light mask.
    Sky,           ///< Marks where the list's sky shows, until later art hides it.
};

/// Draws a run of a list's sprites that share a buffer and a blend mode.
struct DrawSprites {
    DrawOn on = DrawOn::Art;
    Blend blend = Blend::Alpha;
    std::size_t first = 0;
    std::size_t count = 0;
    bool figures = false;
    bool particles = false;
    float padding = 1;  ///< The height of a particle's quad, divided by the height of the shape in its art.
    /// An index into the list's shader calls. That call paints the art of the command's only sprite.
    std::optional<std::size_t> shader;
};

/// Adds the light field to the layer's light mask.
struct AddFieldLight {};

/// Shows the light field in the air, wherever no occluder stands.
struct AddHaze {};

using DrawCommand = std::variant<DrawSprites, AddFieldLight, AddHaze>;

struct StrokePoint {
    glm::vec2 position{0};
    float width = 1;       ///< The width of the core.
    float brightness = 1;  ///< Multiplies the stroke's brightness.
};

inline StrokePoint between(const StrokePoint& a, const StrokePoint& b, float t) {
    return std::bit_cast<StrokePoint>(lerpedInLanes(a, b, t));
}

float lengthOf(std::span<const StrokePoint> points);

/// How far into a sky a stroke lies. It is already at its size on the canvas; this says what hides it.
struct Recession {
    float remoteness = 0;
    float crawl = 0;  ///< How far each point is drawn, along the line of sight, towards the cloud's base.

    bool operator==(const Recession&) const = default;
};

/// The colour, brightness and glow of one stroke.
struct StrokeLook {
    Color color{1};
    float brightness = 1;
    float thickness = 2;  ///< The core width that the halo is sized for.
    float glow = 1;       ///< Strength of the halo; 0 is a bare core.
    float glowSize = 1;
    bool additive = false;  ///< The stroke adds its light, whatever the layer's blend is.
    std::optional<Color> coreColor;
    /// Where the stroke starts and ends along its strike, from 0 to 1. Colour ramps use it.
    glm::vec2 along{0, 1};
    float outline = 0;  ///< The width of a toon stroke's outline, on each side.
    Color outlineColor{0};
    float softEdge = 0;  ///< Strength of a dim shoulder round a bright core, which keeps its edge smooth.
    float weight = 1;    ///< The factor that trails and opacity have already multiplied into `brightness`.
    using Depths = std::array<float, 5>;
    /// How far behind the canvas its strike lies, at even steps along it. Only a 3D mesh shows that.
    Depths depths{};
    Recession recession;

    [[nodiscard]] float depthAt(float alongStrike) const;
    /// Multiplies all its lengths.
    void scale(float factor);

    [[nodiscard]] float alongAt(float fraction) const { return along.x + (along.y - along.x) * fraction; }

    /// The look of a part of the stroke. `start` and `end` are fractions of the stroke.
    [[nodiscard]] StrokeLook part(float start, float end) const {
        StrokeLook look = *this;
        look.along = {alongAt(start), alongAt(end)};
        return look;
    }

    bool operator==(const StrokeLook&) const = default;
};

/// A stroke this dim leaves nothing in a half-float target that an 8-bit picture could show.
constexpr float kInvisibleStroke = 1.0f / (1U << 18U);

/// A glowing polyline.
struct Stroke {
    StrokeLook look;
    /// Numbers the strikes within a list. A trunk and its branches have the same number.
    std::uint32_t strike = 0;
    std::uint32_t id = 0;  ///< The strike's id, which stays the same from frame to frame.
    std::size_t first = 0;
    std::size_t count = 0;
};

/// A toon stroke is paint, and only its halo is light.
enum class StrokeKind { Ribbon, Sprites, Toon };

/// How all the strokes of a list are drawn.
struct Pen {
    StrokeKind kind = StrokeKind::Ribbon;
    const TextureData* middle = nullptr;  ///< Replaces the built-in art of sprite strokes.
    const TextureData* cap = nullptr;
    const TextureData* gradient = nullptr;  ///< Its first row multiplies the strokes' colours.
    bool remote = false;                    ///< Set if any stroke may have a Recession.

    [[nodiscard]] Color tintAt(float along) const;

    bool operator==(const Pen&) const = default;
};

/// Throws the InputError for passing limits::kParticles.
[[noreturn]] void refuseParticles();

/// What one layer draws: plain data, with no GL in it. Reuse one to keep its memory.
class DrawList {
public:
    Pen pen;
    /// A bend that is shorter than this will not be seen, so whoever adds a ribbon may leave it out. The
    /// light must stay the same.
    float finest = 0;
    std::optional<Lighting> lighting;  ///< Set by a layer that the light field lights.
    std::optional<Sky> sky;
    std::vector<Source> sources;
    /// Sprites that are not shown. Their alpha blocks the light field, and dims flares.
    std::vector<Sprite> occluders;

    /// `finest`, or 0 if the pen needs every point, as sprites and paint do.
    [[nodiscard]] float finestForPen() const { return pen.kind == StrokeKind::Ribbon ? finest : 0; }

    /// Empties the list. Making more than `segmentBudget` segments afterwards throws InputError.
    void clear(std::size_t segmentBudget = limits::kSegmentsPerTick);

    /// Drops all but the occluders.
    void keepOccluders();

    void add(DrawOn on, Blend blend, const Sprite& sprite);

    void add(DrawOn on, Blend blend, Sprite sprite, const Figure& figure);

    void add(DrawOn on, Blend blend, const Sprite& sprite, const ShaderCall& call);
    /// Keeps art alive until the list is cleared. Use it if the effect does not own the art itself.
    void keep(TextureDataPtr art) { kept_.push_back(std::move(art)); }
    /// Adds `count` particles, which count against the budget, for the caller to fill in. The span is valid
    /// until more sprites are added. Remove any that go unused with `dropSprites`.
    std::span<Sprite> addParticles(DrawOn on, Blend blend, std::size_t count, float padding = 1);
    void dropSprites(std::size_t count);

    /// Adds a swath of at least two rows. Its `first` and `count` are filled in.
    void add(Swath swath, std::span<const SwathRow> rows);

    void add(AddFieldLight command) { commands_.emplace_back(command); }
    void add(AddHaze command) { commands_.emplace_back(command); }

    /// Groups the strokes that follow into a new strike.
    void beginStrike(std::uint32_t id = 0) {
        ++strike_;
        id_ = id;
    }

    /// Returns the new stroke's points for the caller to fill in; valid until the next call.
    std::span<StrokePoint> addStroke(const StrokeLook& look, std::size_t pointCount);

    /// Trims the newest stroke to its first `pointCount` points, or removes it if that is fewer than two.
    void shortenLastStroke(std::size_t pointCount);

    /// Removes the strokes from index `first` on.
    void dropStrokes(std::size_t first);

    StrokeLook& editLook(std::size_t stroke) { return strokes_[stroke].look; }
    std::span<StrokePoint> editPoints(const Stroke& stroke) {
        return points_.items().subspan(stroke.first, stroke.count);
    }

    /// Scales the brightness of the strokes from index `first` on.
    void weighStrokes(std::size_t first, float weight);

    /// Maps the points of the strokes from index `first` on, and multiplies their widths by `widening`.
    void moveStrokes(std::size_t first, const Transform& transform, float widening);

    /// Adds all that `other` draws, transformed and at `opacity`. Also takes its pen, lighting and sky.
    void append(const DrawList& other, const Transform& transform, float opacity);

    /// Adds some of another list's strokes just as they are, and takes on its pen.
    void copyStrokes(const DrawList& other, std::span<const Stroke> strokes);

    /// The commands run in order, and the swaths and then the strokes are drawn after them.
    [[nodiscard]] std::span<const DrawCommand> commands() const { return commands_; }
    [[nodiscard]] std::span<const Sprite> sprites() const { return sprites_.items(); }
    [[nodiscard]] std::span<const Sprite> sprites(const DrawSprites& command) const {
        return sprites().subspan(command.first, command.count);
    }
    /// All the list's figures, for Sprite::figure to index. Empty if the command draws plain sprites.
    [[nodiscard]] std::span<const Figure> figures(const DrawSprites& command) const {
        return command.figures ? figures_ : std::span<const Figure>();
    }
    [[nodiscard]] std::span<const ShaderCall> shaders() const { return shaders_; }
    [[nodiscard]] std::span<const Swath> swaths() const { return swaths_; }
    [[nodiscard]] std::span<const SwathRow> rows(const Swath& swath) const {
        return rows_.items().subspan(swath.first, swath.count);
    }
    [[nodiscard]] std::span<const Stroke> strokes() const { return strokes_; }
    [[nodiscard]] std::span<const StrokePoint> points(const Stroke& stroke) const {
        return points_.items().subspan(stroke.first, stroke.count);
    }
    /// The segments that have been made, trimmed away or not, with what its particles count for.
    [[nodiscard]] std::size_t segmentsMade() const { return segmentsMade_; }

private:
    void spendOnSegments(std::size_t count);
    std::span<Sprite> extendCommand(const DrawSprites& like, std::size_t count);

    std::vector<DrawCommand> commands_;
    Pool<Sprite> sprites_;
    std::vector<Figure> figures_;
    std::vector<ShaderCall> shaders_;
    std::vector<TextureDataPtr> kept_;
    std::vector<Swath> swaths_;
    Pool<SwathRow> rows_;
    std::vector<Stroke> strokes_;
    Pool<StrokePoint> points_;
    std::uint32_t strike_ = 0;
    std::uint32_t id_ = 0;
    std::size_t segmentsMade_ = 0;
    std::size_t particles_ = 0;
    std::size_t segmentBudget_ = limits::kSegmentsPerTick;
};

}  // namespace arclight
