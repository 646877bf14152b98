#pragma once

#include <atomic>
#include <memory>
#include <span>

#include "effects/kit/assets/clip.hpp"
#include "effects/kit/context.hpp"
#include "gfx/base/bounds.hpp"
#include "gfx/frame/draw_needs.hpp"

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

/// The player treats an effect in one of four ways. effects/player has a class for each.
namespace kinds {

/// It draws a picture of each moment, and has no events.
struct Plain {
    bool readsOccluders = false;  ///< It is drawn after the layers that do not, and is given their occluders.
    bool runsShader = false;      ///< Its first row names a shader, whose inputs are the layer's `values`.
    bool continuous = false;      ///< It is given the time between ticks, with or without `smooth_time`.
    bool fillsCanvas = false;     ///< It is laid out for the whole canvas, so it has no size of its own.
};

/// Its events are strikes, which fade or enter a trail. The members are the settings that a new layer gets.
struct Lightning {
    StrokeBlend blend = StrokeBlend::Add;
    double trail = 0;
};

/// Its events are batches of particles. Each batch is drawn with the values and the transform of its birth.
struct Emitter {};

/// It draws nothing. Other layers name it as their parent.
struct Group {};

}  // namespace kinds

struct EffectInfo {
    std::string name;
    std::string summary;
    std::variant<kinds::Plain, kinds::Lightning, kinds::Emitter, kinds::Group> kind;
    bool slow = false;  ///< The editor prepares it on another thread.

    [[nodiscard]] bool isLightning() const { return std::holds_alternative<kinds::Lightning>(kind); }
    [[nodiscard]] bool isEmitter() const { return std::holds_alternative<kinds::Emitter>(kind); }
    [[nodiscard]] bool isGroup() const { return std::holds_alternative<kinds::Group>(kind); }
    /// What it has begun dies by itself, so that outlives a stop and carries over the seam of a loop.
    [[nodiscard]] bool hasEvents() const { return isLightning() || isEmitter(); }

    /// Its options as that kind. An effect of another kind gives the defaults.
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
