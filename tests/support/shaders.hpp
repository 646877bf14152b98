#pragma once

#include "effects/scene/preset/preset.hpp"
#include "gfx/base/image.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {

/// An ISF file. `header` is the members of its JSON, and `body` that of its main function.
std::string isf(std::string_view header, std::string_view body, std::string_view before = "");

/// A folder of shaders and pictures, and scenes of 16x8 that name them.
struct ShaderFolder : Folder {
    /// `scene` is more members of the preset, each with its comma.
    [[nodiscard]] Scene open(std::string_view layers, std::string_view scene = "",
                             const std::vector<Override>& changes = {}) const;
    /// One layer that draws `source`. The others are members of its `values`, and of the layer.
    [[nodiscard]] Scene generator(std::string_view source, std::string_view values = "",
                                  std::string_view layer = "") const;
};

/// Adds `step` to its red on every tick.
constexpr const char* kCountingShader = R"(/*{"INPUTS": [{"NAME": "step", "TYPE": "float", "DEFAULT": 1}],
    "PASSES": [{"TARGET": "sum", "PERSISTENT": true, "FLOAT": true}]}*/
    void main() { gl_FragColor = vec4(IMG_THIS_PIXEL(sum).r + step / 255.0, float(FRAMEINDEX) / 255.0, 0.0, 1.0); })";

constexpr const char* kInvertingShader = R"(/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}]}*/
    void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage); gl_FragColor.rgb = 1.0 - gl_FragColor.rgb; })";

}  // namespace arclight::test
