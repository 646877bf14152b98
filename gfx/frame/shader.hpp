#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gfx/base/formula.hpp"
#include "gfx/base/limits.hpp"
#include "gfx/base/tick.hpp"
#include "gfx/base/transform.hpp"
#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// A user's program in the Interactive Shader Format, as its header describes it. The renderer keeps what it
/// builds from one for as long as that lives.
struct Shader : std::enable_shared_from_this<Shader> {
    struct Source {
        std::string name;  ///< Of its file, for messages.
        std::string text;
    };

    struct Input {
        enum class Type { Float, Long, Bool, Point, Color, Image, Waveform, Spectrum };

        std::string name;
        Type type = Type::Float;
        bool inPixels = false;  ///< A length or place on the canvas, which the shader gets in its own pixels.
        bool straight = false;  ///< An image that is not premultiplied.

        [[nodiscard]] bool isPicture() const { return type >= Type::Image; }
    };

    /// What passes draw on, and read by its name.
    struct Buffer {
        std::string name;
        bool persistent = false;  ///< It keeps its picture from one tick to the next.
        bool floats = false;
        std::optional<Formula> width;
        std::optional<Formula> height;
    };

    Source fragment;
    Source vertex;              ///< Empty for the plain one.
    std::vector<Input> inputs;  ///< Imported pictures are images too.
    std::vector<Buffer> buffers;
    std::vector<std::optional<std::size_t>> passes;  ///< The buffer that each draws on. The last is shown.
    std::optional<std::size_t> filtered;  ///< The input that takes the picture, when it runs as a filter.
    bool linear = false;                  ///< It works on linear light, and not on display values.
    /// How far from a pixel it reads, as a filter. It is then given that much past the picture's edges.
    std::optional<Formula> reach;

    [[nodiscard]] bool hasHistory() const { return std::ranges::any_of(buffers, &Buffer::persistent); }
};

/// One run of a shader: all that it is given, besides the picture that a filter works on.
struct ShaderCall {
    const Shader* shader = nullptr;
    // By input.
    std::array<glm::vec4, limits::kShaderInputs> values{};
    std::array<const TextureData*, limits::kShaderInputs> images{};

    std::uint64_t id = 0;  ///< Whose persistent buffers it uses.
    Tick step = 0;         ///< Those move on when this does.
    Tick tick = 0;         ///< Since its layer's keys began.
    float fraction = 0;    ///< Of the way to the next.
    Tick loop = 0;         ///< The length of the loop that it is in, if any.
    glm::vec2 canvas{1};   ///< Its own scene's.
    Transform toCanvas;    ///< For the inputs of a filter that are in pixels.
};

}  // namespace arclight
