#pragma once

#include "gfx/gl/program.hpp"
#include "shaders/programs.hpp"

namespace arclight::gl {

/// Runs passes, and counts what they ask of the GPU. A pass sets all the state that it depends on, so the
/// order of passes matters only through what they draw.
///
///     device.run({target, Blend::Add}, programs::CopyPaint{.source = {&paint.texture()}, .opacity = 1});
///
/// For several draws on one target, call `begin` and then `draw` for each. Make no Target in between.
class Device {
public:
    Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    Stats stats;
    ProgramCache programs;
    TextureCache textures{&stats};

    /// `Shading` is one of the structs of shaders/programs.hpp.
    template <class Shading>
    void run(const Pass& pass, const Shading& shading, const Geometry& geometry = {}) {
        begin(pass);
        draw(shading, geometry);
    }

    void begin(const Pass& pass);

    template <class Shading>
    void draw(const Shading& shading, const Geometry& geometry) {
        draw(programs.find(shading.program()), shading.uniforms(), geometry);
    }
    /// Every draw with one program must list the same uniforms, in the same order.
    void draw(const Program& program, std::span<const Uniform> uniforms, const Geometry& geometry);

    /// Makes a target transparent black. It costs nothing if the target is blank already.
    void clear(Target& target);
    /// Makes all of a target black, and as opaque as `alpha`.
    void fillBlack(Target& target, float alpha);

    /// Turns off the last pass's scissor test, for whatever code draws next.
    static void end();

private:
    void fill(const Pass& pass, float alpha);
    void bind(const Input& input, int unit);

    Handle noVertices_ = makeVertexArray();
    Handle unfiltered_ = makeSampler();
    Texture unread_{{1, 1}, Format::Rgba8};  ///< Stands in for an empty Input.
    std::optional<unsigned> framebuffer_;    ///< The framebuffer of the last pass.
};

/// GL takes an offset into a buffer as a pointer.
inline const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace arclight::gl
