#pragma once

#include <atomic>
#include <memory>
#include <span>

#include "effects/kit/context.hpp"
#include "effects/kit/keyframes.hpp"
#include "gfx/draw/draw_list.hpp"

namespace arclight {

class Assets;

/// One layer's effect, prepared and ready to draw any tick.
class PreparedEffect {
public:
    virtual ~PreparedEffect() = default;
    virtual void emit(const EvalContext& now, DrawList& out) = 0;
};

/// What an emitter is made from. It keeps only `params` and `tracks`, by copy.
struct EffectSource {
    const Record& params;
    const std::vector<Track>& tracks;
    const LayerContext& stage;
    Assets& assets;
    std::vector<std::string>& warnings;
    const std::atomic<bool>& abandoned;  ///< Once set, the emitter will never be used.
};

struct EffectInfo {
    std::string name;
    std::string summary;
    bool lightning = false;                ///< It draws strikes, so the layer's blend and trail apply.
    StrokeBlend blend = StrokeBlend::Add;  ///< A new layer's.
    double trail = 0;                      ///< A new layer's.
    bool follows = false;                  ///< It is emitted after the other layers, and may ask about them.
    bool slow = false;                     ///< The editor prepares it on another thread.
};

/// How an effect's 3D points lie on the canvas, so that an editor can offer handles and orbiting.
struct Space {
    /// Nothing for a point behind the camera.
    std::function<std::optional<glm::vec2>(glm::vec3 point)> project;

    /// The point moved to lie under `position`, at its own depth.
    std::function<glm::vec3(glm::vec3 point, glm::vec2 position)> move;

    std::string yawKey;
    std::string pitchKey;
};

/// A kind of layer. Make one with defineEffect.
struct Effect {
    EffectInfo info;
    Schema schema;
    std::function<std::unique_ptr<PreparedEffect>(const EffectSource&)> prepare;
    std::function<Space(const Record& params, glm::vec2 canvas)> space;  ///< Only for effects in 3D.
};

using Registry = std::span<const Effect>;

}  // namespace arclight
