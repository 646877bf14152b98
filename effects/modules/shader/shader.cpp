#include "effects/kit/define_effect.hpp"
#include "effects/kit/placed_picture.hpp"

namespace arclight {
namespace {

/// The player reads the file, and resolves its inputs, as it does a filter's.
struct ShaderParams {
    std::string file;
    Blend mode = Blend::Alpha;
};

struct Stateless {};

void drawShader(const ShaderParams& p, Stateless& /*prepared*/, const EvalContext& now, DrawList& out) {
    if (now.shader == nullptr) return;
    const bool light = now.shader->shader->linear;
    out.add(light ? DrawOn::Light : DrawOn::Art, light ? Blend::Add : p.mode,
            {.position = now.layer.canvas / 2.0f, .size = now.layer.canvas}, *now.shader);
}

}  // namespace

Effect shaderEffect() {
    return defineEffect(
        {.name = "shader",
         .summary = "Your own shader, in the Interactive Shader Format",
         .kind = kinds::Plain{.runsShader = true, .fillsCanvas = true}},
        group(
            "Shader",
            file("file", &ShaderParams::file, FileType::Shader, "An ISF file, whose inputs go under values"),
            choice("mode", &ShaderParams::mode, pictureModes(),
                   "How it combines with the pictures beneath; a linear shader is always light")),
        Module<ShaderParams, Stateless>{[](const Setup<ShaderParams>&) { return Stateless{}; }, drawShader});
}

}  // namespace arclight
