#pragma once

#include <string>
#include <vector>

#include "effects/kit/context.hpp"
#include "effects/kit/params/params.hpp"
#include "gfx/base/bounds.hpp"

namespace arclight {

/// Where and how many particles are born, and how they set off.
struct Emitter {
    enum class Form { Point, Line, Circle, Box, Strokes };

    Form form = Form::Point;
    glm::vec2 position = kDefaultCanvas / 2.0f;
    glm::vec2 to{900, 360};
    float radius = 60;
    bool hollow = false;
    glm::vec2 extent{200, 100};
    std::string along;

    int count = 60;
    double rate = 0;
    float life = 0.9f;
    float lifeJitter = 0.6f;

    float speed = 520;
    float speedJitter = 0.7f;
    float direction = -90;
    float spread = 360;
    bool outward = false;

    /// The box around every place where a particle can be born.
    [[nodiscard]] Bounds bounds(const EvalContext& birth) const;
};

Params<Emitter> emitterParams() noexcept;

/// Picks the birthplaces for one batch of particles. Reuse one to keep its memory.
class Birthplaces {
public:
    struct Place {
        glm::vec2 position;
        glm::vec2 heading;  ///< The launch direction, before `spread` is applied.
    };

    /// Starts a batch. Returns false if there is nowhere to be born, as when the named layer shows no
    /// strokes. A batch that comes from a click uses the click's position instead of the emitter's.
    bool begin(const Emitter& emitter, const Event& batch, const EvalContext& birth);

    /// Picks a place from two random numbers between 0 and 1.
    [[nodiscard]] Place at(float u, float v) const {
        return emitter_->form == Emitter::Form::Point ? origin_ : scattered(u, v);
    }

private:
    struct Leg {
        glm::vec2 from;
        glm::vec2 to;
        float until;    ///< The running total of length times brightness, up to the end of this leg.
        float outside;  ///< On an outline, 1 or -1 for the side of the leg's normal that is outside.
                        ///< Otherwise 0.
    };

    [[nodiscard]] Place scattered(float u, float v) const;

    const Emitter* emitter_ = nullptr;
    Place origin_{};
    std::vector<Leg> legs_;
};

}  // namespace arclight
