#pragma once

#include "gfx/gl/pass_queue.hpp"
#include "gfx/gl/program.hpp"
#include "gfx/gl/stream.hpp"
#include "shaders/programs.hpp"

namespace arclight::gl {

/// Runs passes, and counts what they ask of the GPU. A pass sets all the state that it depends on, so the
/// order of passes matters only through what they draw.
///
///     device.run({target, Blend::Add}, programs::CopyPaint{.source = {&paint.texture()}, .opacity = 1});
///
/// A pass runs at once, except within `recorded`.
class Device {
public:
    Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    Stats stats;
    ProgramCache programs;
    TextureCache textures{&stats};

    /// Calls `work`, and runs its passes together when it ends. So all their geometry is uploaded once,
    /// before any of it is drawn; new programs compile side by side; and a PassQueue groups the passes by
    /// target. Whatever they draw on or read must live until then, or until a `flush`. `timer` may be null.
    template <class Work>
    bool recorded(PassTimer* timer, Work work) {
        stream_.texels.clear();
        recording_ = true;
        timer_ = timer;
        bool result = false;
        try {
            result = work();
        } catch (...) {
            // Trails and other caches already count on what has been recorded.
            endRecording();
            throw;
        }
        endRecording();
        return result;
    }
    /// Runs the passes that have been recorded so far.
    void flush();
    /// Charges that stage with the passes that have been recorded since the last call.
    void finished(Stage stage) { queue_.finished(stage); }

    /// Where to append up to `count` texels of geometry. They can be drawn until the next call.
    Texels& streamFor(std::size_t count);
    /// What a vertex shader reads them from.
    [[nodiscard]] Input stream() const { return stream_.input(); }

    /// `Shading` is one of the structs of shaders/programs.hpp.
    template <class Shading>
    void run(const Pass& pass, const Shading& shading, const Geometry& geometry = {}) {
        run(pass, programs.find(shading.program()), shading.uniforms(), geometry);
    }
    /// Every pass with one program must list the same uniforms, in the same order.
    void run(const Pass& pass, const Program& program, std::span<const Uniform> uniforms,
             const Geometry& geometry);

    /// Makes a target transparent black. It costs nothing if the target is blank already.
    void clear(Target& target);
    /// Makes all of a target black, and as opaque as `alpha`.
    void fillBlack(Target& target, float alpha);
    /// Binds a target for the caller's own GL calls. They come before any passes that have been recorded.
    void bindAhead(Target& target);

    /// Turns off the last pass's scissor test, for whatever code draws next.
    static void end();

private:
    void endRecording();
    void add(const Command& command, std::span<const Uniform> uniforms = {});
    /// Sets the state in which `command` differs from the one before it, which may be null.
    void begin(const Command& command, const Command* before);
    void draw(const Command& command);
    void bind(const Input& input, int unit);
    void countChangeTo(unsigned framebuffer);

    PassQueue queue_;
    Stream stream_;
    bool recording_ = false;
    bool streamChanged_ = false;
    PassTimer* timer_ = nullptr;
    Handle noVertices_ = makeVertexArray();
    Handle unfiltered_ = makeSampler();
    Texture unread_{{1, 1}, Format::Rgba8};  ///< Stands in for an empty Input.
    std::optional<unsigned> framebuffer_;    ///< The framebuffer of the last pass.
};

}  // namespace arclight::gl
