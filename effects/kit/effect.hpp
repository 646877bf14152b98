#pragma once

#include <atomic>
#include <memory>
#include <span>

#include "effects/kit/clip.hpp"
#include "effects/kit/context.hpp"
#include "gfx/draw/bounds.hpp"
#include "gfx/draw/draw_needs.hpp"

namespace arclight {

class Assets;

/// One layer's effect, ready for any tick. It is the player's view of a Module, which explains each call.
class PreparedEffect {
public:
    virtual ~PreparedEffect() = default;

    /// For another player. It shares the costly parts.
    [[nodiscard]] virtual std::unique_ptr<PreparedEffect> clone() const = 0;

    virtual void events(const EvalContext& now, TickRange range, std::vector<Event>& out) = 0;
    virtual std::optional<Impact> locate(const Event& event, const EvalContext& now) = 0;
    virtual Fade fade(const EvalContext& now) = 0;
    /// With every number at its greatest.
    virtual Fade longestFade(const EvalContext& now) = 0;
    virtual Bounds bounds(const Event& event, const EvalContext& now) = 0;
    virtual void addNeeds(const EvalContext& now, DrawNeeds& out) = 0;
    virtual std::optional<Sound> sound(const EvalContext& now) = 0;
    [[nodiscard]] virtual bool awaiting() const = 0;
    virtual bool collect() = 0;
    virtual void draw(const EvalContext& now, DrawList& out) = 0;
};

/// What an effect is prepared from.
struct EffectSource {
    const Record& params;
    const EvalContext& context;
    Assets& assets;
    std::vector<std::string>& warnings;
    const std::atomic<bool>& abandoned;  ///< Once it is set, slow work may stop: the result is never used.
    bool hurried =
        false;  ///< It is for the editor, where a picture that is late is worse than one that is out of date.
};

struct EffectInfo {
    std::string name;
    std::string summary;
    bool lightning = false;  ///< It draws strikes, so the layer's blend and trail apply.
    /// Its events are batches of particles. Each is drawn by itself, with the values and transform of its
    /// birth.
    bool emitter = false;
    StrokeBlend blend = StrokeBlend::Add;  ///< A new layer's.
    double trail = 0;                      ///< A new layer's.
    bool readsOccluders = false;           ///< It is drawn after the layers that do not, and given theirs.
    bool holdsLayers = false;              ///< Other layers may name it as their parent.
    bool runsShader = false;   ///< Its first row names a shader, whose inputs are the layer's `values`.
    bool continuous = false;   ///< It is given the time between ticks, with or without `smooth_time`.
    bool slow = false;         ///< The editor prepares it on another thread.
    bool fillsCanvas = false;  ///< It is laid out for the whole canvas, and is no thing with a size.

    /// What it has begun dies by itself, so it outlives a stop and carries over a loop's seam.
    [[nodiscard]] bool hasEvents() const { return lightning || emitter; }
};

/// A kind of layer. Make one with defineEffect.
struct Effect {
    EffectInfo info;
    Schema schema;
    std::function<std::unique_ptr<PreparedEffect>(const EffectSource&)> prepare;

    [[nodiscard]] std::optional<std::size_t> rowWith(Role role) const {
        const auto found = std::ranges::find(schema, role, &ParamInfo::role);
        return found == schema.end() ? std::nullopt : std::optional<std::size_t>(found - schema.begin());
    }
};

using Registry = std::span<const Effect>;

}  // namespace arclight
