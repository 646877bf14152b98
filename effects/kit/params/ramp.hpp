#pragma once

#include <algorithm>
#include <array>

#include <glm/common.hpp>

#include "effects/kit/params/curve.hpp"
#include "gfx/base/color.hpp"
#include "gfx/base/lanes.hpp"
#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// A ramp or gradient parameter as a lookup table, which is quick enough to read for every point or particle.
/// `T` is float, Color, or a vec4 of both.
template <class T>
class Ramp {
public:
    static constexpr std::size_t kSteps = 256;

    explicit Ramp(const Curve& curve) {
        for (std::size_t i = 0; i < table_.size(); ++i) {
            if (curve.empty()) {
                table_[i] = T(1);
            } else if constexpr (const Value value = sample(curve, static_cast<double>(i) / kSteps);
                                 std::is_same_v<T, float>) {
                table_[i] = std::max(static_cast<float>(std::get<double>(value)), 0.0f);
            } else {
                table_[i] = glm::clamp(std::get<Color>(value), 0.0f, 1.0f);
            }
        }
    }

    Ramp(const Ramp<Color>& color, const Ramp<float>& opacity) {
        for (std::size_t i = 0; i < table_.size(); ++i) table_[i] = T(color.table_[i], opacity.table_[i]);
    }

    /// `fraction` is from 0 to 1.
    [[nodiscard]] T at(float fraction) const {
        const float place = fraction * kSteps;
        const auto step = static_cast<int>(place);
        const T* const entry = table_.data() + step;
        const float part = place - static_cast<float>(step);
        if constexpr (std::is_same_v<T, glm::vec4>) {
            const Lanes lanes = lerpedInLanes(entry[0], entry[1], part);
            return {lowPair(lanes), highPair(lanes)};
        }
        return entry[0] + (entry[1] - entry[0]) * part;
    }

    [[nodiscard]] T greatest() const { return std::ranges::max(table_); }

private:
    template <class Other>
    friend class Ramp;

    std::array<T, kSteps + 2> table_;
};

/// Bakes a gradient into a texture: colours in the first row, and opacities as greys in the second.
TextureDataPtr rampTexture(const Curve& gradient, const Curve& opacity = {});

}  // namespace arclight
