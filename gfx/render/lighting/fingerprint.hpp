#pragma once

#include <array>
#include <bit>

#include "gfx/frame/draw_list.hpp"
#include "gfx/gl/texture.hpp"

namespace arclight {

/// A hash of a pass's inputs. If it has not changed, the pass can reuse its last result.
class Fingerprint {
public:
    template <class... Values>
    void add(const Values&... values) {
        (mix(values), ...);
    }

    void addSprite(const Sprite& sprite, gl::TextureCache& textures) {
        add(textures.textureFor(sprite.art).version(), sprite.position, sprite.size, sprite.axis,
            sprite.color, sprite.brightness, sprite.opacity, sprite.skew,
            std::bit_cast<std::uint32_t>(sprite.cell));
    }

    void addFigure(const Figure& figure) {
        for (const float value : std::bit_cast<std::array<float, sizeof(Figure) / sizeof(float)>>(figure))
            add(value);
    }

    void addStrokes(const DrawList& list) {
        for (const Stroke& stroke : list.strokes()) {
            const StrokeLook& look = stroke.look;
            add(look.color, look.brightness, look.thickness, look.glow, look.glowSize, look.additive,
                look.coreColor.value_or(look.color), look.along, look.softEdge, look.weight, stroke.count);
            for (const StrokePoint& point : list.points(stroke))
                add(point.position, point.width, point.brightness);
        }
    }

    bool operator==(const Fingerprint&) const = default;

private:
    template <class Value>
    void mix(const Value& value) {
        if constexpr (std::is_same_v<Value, float>) {
            mix(std::bit_cast<std::uint32_t>(value));
        } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            hash_ = (std::rotl(hash_, 29) ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15 + 1;
        } else {
            for (int i = 0; i < Value::length(); ++i) mix(value[i]);
        }
    }

    std::uint64_t hash_ = 0;
};

}  // namespace arclight
