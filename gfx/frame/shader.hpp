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

/// A user's shader in the Interactive Shader Format (ISF), as its header describes it. The renderer keeps the
/// compiled program for as long as this object lives.
struct Shader : std::enable_shared_from_this<Shader> {
    struct Source {
        std::string name;  ///< The file's name, for messages.
        std::string text;
    };

    struct Input {
        enum class Type { Float, Long, Bool, Point, Color, Image, Waveform, Spectrum };

        std::string name;
        Type type = Type::Float;
        /// The value is a length or point on the canvas, and is converted to the shader's own pixels.
        bool inPixels = false;
        bool straight = false;  ///< The image already has straight alpha, so it is passed in unconverted.

        [[nodiscard]] bool isPicture() const { return type >= Type::Image; }
    };

    /// An intermediate picture, which passes draw on and read by name.
    struct Buffer {
        std::string name;
        bool persistent = false;  ///< It keeps its picture from one tick to the next.
        bool floats = false;
        std::optional<Formula> width;
        std::optional<Formula> height;
    };

    Source fragment;
    Source vertex;              ///< Empty if the default vertex shader is used.
    std::vector<Input> inputs;  ///< Includes the header's imported pictures, as Image inputs.
    std::vector<Buffer> buffers;
    /// The index of the buffer that each pass draws on, if any. The last pass's result is shown.
    std::vector<std::optional<std::size_t>> passes;
    /// The index of the input that receives the picture, when the shader runs as a filter.
    std::optional<std::size_t> filtered;
    bool linear = false;  ///< The shader works on linear light instead of display values.
    /// How far from each pixel the shader reads, as a filter. The picture that it gets has a margin this
    /// wide.
    std::optional<Formula> reach;

    [[nodiscard]] bool hasHistory() const { return std::ranges::any_of(buffers, &Buffer::persistent); }
};

/// The arguments for one run of a shader, apart from the picture that a filter works on.
struct ShaderCall {
    const Shader* shader = nullptr;
    // Both arrays are indexed like Shader::inputs.
    std::array<glm::vec4, limits::kShaderInputs> values{};
    std::array<const TextureData*, limits::kShaderInputs> images{};

    std::uint64_t id = 0;  ///< Identifies the set of persistent buffers that this call uses.
    Tick step = 0;         ///< The persistent buffers advance when this value increases.
    Tick tick = 0;         ///< The shader's time, counted from where its layer's keyframes start.
    float fraction = 0;    ///< How far the time is towards the next tick, from 0 to 1.
    Tick loop = 0;         ///< The length of the loop that the call plays in, or 0.
    glm::vec2 canvas{1};   ///< The canvas size of the scene that the call comes from.
    Transform toCanvas;    ///< Maps a filter's `inPixels` inputs to the canvas.
};

}  // namespace arclight
