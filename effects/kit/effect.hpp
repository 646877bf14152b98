#pragma once

#include <atomic>
#include <memory>
#include <span>

#include "effects/kit/assets/clip.hpp"
#include "effects/kit/context.hpp"
#include "effects/kit/flock.hpp"
#include "gfx/base/bounds.hpp"
#include "gfx/frame/draw_needs.hpp"

// An effect as the player sees it. To write one, start from define_effect.hpp.

namespace arclight {

class Assets;

/// One layer's effect after `prepare`, ready to draw any tick. The player calls a Module through this
/// interface. See Module, in define_effect.hpp, for what each call does.
class PreparedEffect {
public:
    virtual ~PreparedEffect() = default;

    /// A copy for another player. It shares the costly parts with this one.
    [[nodiscard]] virtual std::unique_ptr<PreparedEffect> clone() const = 0;

    /// Becomes such a copy of `model`, which must be of the same effect, in the memory that it has.
    virtual void assign(const PreparedEffect& model) = 0;

    virtual void events(const EvalContext& now, TickRange range, std::vector<Event>& out) = 0;
    virtual std::optional<Impact> locate(const Event& event, const EvalContext& now) = 0;
    virtual Fade fade(const EvalContext& now) = 0;
    /// The fade with every parameter at its greatest.
    virtual Fade longestFade(const EvalContext& now) = 0;
    virtual Bounds bounds(const Event& event, const EvalContext& now) = 0;
    virtual void addNeeds(const EvalContext& now, DrawNeeds& out) = 0;
    virtual std::optional<Sound> sound(const EvalContext& now) = 0;
    [[nodiscard]] virtual bool awaiting() const = 0;
    virtual bool collect() = 0;
    virtual void draw(const EvalContext& now, DrawList& out) = 0;
    virtual void edges(const EvalContext& now, Edges& out) = 0;
    [[nodiscard]] virtual std::unique_ptr<Flock> newFlock() const = 0;
    virtual void addBatch(const Flash& batch, const EvalContext& birth, Flock& flock) = 0;
};

/// What an effect is prepared from.
struct EffectSource {
    const Record& params;
    const EvalContext& context;
    Assets& assets;
    std::vector<std::string>& warnings;
    const std::atomic<bool>& abandoned;  ///< Once it is set, slow work may stop: the result is never used.
    /// Set in the editor, where an out-of-date picture is better than waiting for the right one.
    bool hurried = false;
    bool followed = false;  ///< Set if another layer will ask for its edges.
};

/// The five kinds of effect. The player treats each differently: see effects/player/draw/layer_kinds.hpp.
namespace kinds {

/// An effect that draws a picture for each moment, and has no events.
struct Plain {
    /// It is drawn after the layers without this flag, and is given their occluders.
    bool readsOccluders = false;
    bool runsShader = false;   ///< Its first row names a shader, whose inputs are the layer's `values`.
    bool continuous = false;   ///< It is given the time between ticks, with or without `smooth_time`.
    bool fillsCanvas = false;  ///< It is laid out for the whole canvas, so it has no size of its own.
    bool hasEdges = false;     ///< Lightning and particles can follow its outline.
};

/// An effect whose events are strikes, which fade or enter a trail. The members are the default settings of a
/// new layer.
struct Lightning {
    StrokeBlend blend = StrokeBlend::Add;
    double trail = 0;
};

/// An effect whose events are batches of particles. Each batch joins a Flock, with the values and the
/// transform that the layer had at its birth.
struct Emitter {};

/// An effect that draws the way that its layer has come, from its own past values and the context's Motion.
/// It draws straight on the canvas, is given the time between ticks, and has edges.
struct Sweep {};

/// An effect that draws nothing. Other layers name its layer as their parent.
struct Group {};

}  // namespace kinds

/// An effect's name, its summary for users, and how the player must treat it.
struct EffectInfo {
    std::string name;
    std::string summary;
    std::variant<kinds::Plain, kinds::Lightning, kinds::Emitter, kinds::Sweep, kinds::Group> kind;
    bool slow = false;  ///< The editor prepares it on another thread.

    [[nodiscard]] bool isLightning() const { return std::holds_alternative<kinds::Lightning>(kind); }
    [[nodiscard]] bool isEmitter() const { return std::holds_alternative<kinds::Emitter>(kind); }
    [[nodiscard]] bool isGroup() const { return std::holds_alternative<kinds::Group>(kind); }
    [[nodiscard]] bool isSweep() const { return std::holds_alternative<kinds::Sweep>(kind); }
    [[nodiscard]] bool hasEvents() const { return isLightning() || isEmitter(); }
    /// What any other kind draws dies away by itself, so it outlives a stop and carries over a loop's seam.
    [[nodiscard]] bool isPlain() const { return std::holds_alternative<kinds::Plain>(kind); }
    [[nodiscard]] bool hasEdges() const { return isSweep() || plain().hasEdges; }
    /// Whether a row of that sort may name a layer of this effect.
    [[nodiscard]] bool suits(LayerChoice choice) const {
        switch (choice) {
            case LayerChoice::Lightning: return isLightning();
            case LayerChoice::Edges: return hasEdges();
            case LayerChoice::Lines: return isLightning() || hasEdges();
            case LayerChoice::Group: return isGroup();
            case LayerChoice::Any: break;
        }
        return true;
    }

    /// The effect's options for `EffectKind`, or the defaults if the effect is of another kind.
    template <class EffectKind>
    [[nodiscard]] EffectKind as() const {
        return std::holds_alternative<EffectKind>(kind) ? std::get<EffectKind>(kind) : EffectKind{};
    }
    [[nodiscard]] kinds::Plain plain() const { return as<kinds::Plain>(); }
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
