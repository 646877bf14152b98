#pragma once

#include <array>
#include <map>
#include <memory>
#include <unordered_map>

#include "gfx/frame/frame.hpp"
#include "gfx/frame/sprite.hpp"
#include "gfx/render/target_pool.hpp"

namespace arclight {

/// What a picture holds on its way into a user's shader, and out of it.
enum class ShaderContent {
    Display,      ///< Paint, as stored values with straight alpha.
    LinearPaint,  ///< Paint, as linear light that is premultiplied.
    Light,
};

/// The persistent buffers of one surface's shaders.
class ShaderHistory {
public:
    /// Indexed like Shader::buffers.
    using Buffers = std::array<Lease, limits::kShaderPictures>;

    /// The persistent buffers of one use of a shader.
    struct Entry {
        std::weak_ptr<const Shader> shader;
        glm::ivec2 size{0};
        Tick step = 0;
        int steps = 0;  ///< How many steps ran before the current one.
        /// The buffers as they were before the current step, so that drawing the step again gives the same
        /// picture.
        Buffers before;
        Buffers after;
        bool used = false;
    };

    /// Advances the call's buffers to its step. They are emptied if the step goes back, or if the shader or
    /// the size changes.
    Entry& advance(const ShaderCall& call, ShaderContent content, glm::ivec2 size);
    /// Drops the buffers of shaders that have not run since the last `endFrame`.
    void endFrame();
    void forget() { entries_.clear(); }

private:
    std::map<std::pair<std::uint64_t, ShaderContent>, Entry> entries_;
};

/// Runs users' shaders. Pictures go in and come out in Arclight's own form: top row first, and premultiplied.
class ShaderRunner {
public:
    /// One run of a shader, with the picture that it works on.
    struct Job {
        const ShaderCall& call;
        ShaderContent content;
        glm::ivec2 size;
        Transform toPixels;  ///< Maps the `inPixels` inputs to the shader's own pixels.
        /// The picture to filter, if any. It is read before anything is drawn, so it may also be the result.
        const gl::Target* filtered = nullptr;
        bool onBlack = false;  ///< A picture of display values is passed in as opaque.
        bool tiles = false;    ///< The filtered picture repeats horizontally.
        glm::ivec2 margin{0};  ///< The part of `size` on each side that lies past the picture's edge.

        /// The call's values, with their lengths and places in the shader's own pixels.
        [[nodiscard]] std::array<glm::vec4, limits::kShaderInputs> values() const;
        /// How far from each pixel the shader declares that it reads, in pixels.
        [[nodiscard]] double reach() const;
    };

    ShaderRunner(gl::Device& device, TargetPool& targets) : device_(device), targets_(targets) {}

    /// Throws InputError if the shader does not build.
    void build(const Shader& shader) { builtFrom(shader); }
    /// Throws InputError if the buffers of the frame's shaders would pass limits::kTargetBytes.
    static void requireMemory(const Frame& frame, glm::ivec2 size);
    /// Overwrites `result`.
    void run(const Job& job, ShaderHistory& history, gl::Target& result);
    /// Adds a generator's light straight to the target, where `sprite` would show its picture. `canvas` is
    /// the extent that fills the target. Returns false, and draws nothing, if the shader needs a picture of
    /// its own.
    bool addDirectly(const Job& job, const Sprite& sprite, float opacity, glm::vec2 canvas,
                     gl::Target& light);
    /// Frees the programs of shaders that no longer exist.
    void collect();

private:
    struct Built {
        std::weak_ptr<const Shader> shader;
        gl::Program program;
        std::vector<std::string> names;  ///< The GLSL names of the inputs, followed by those of the buffers.
        bool direct = false;             ///< See `addDirectly`.
    };

    using Pictures = std::array<Lease, limits::kShaderInputs>;

    const Built& builtFrom(const Shader& shader);
    Pictures picturesFor(const Job& job);
    void runPass(const Job& job, const gl::Pass& pass, const programs::Isf& standard,
                 const Pictures& pictures, const ShaderHistory::Buffers& buffers);
    Lease runPasses(const Job& job, const Pictures& pictures, int frameIndex,
                    ShaderHistory::Buffers& buffers);

    gl::Device& device_;
    TargetPool& targets_;
    std::unordered_map<const Shader*, Built> built_;
    std::vector<gl::Uniform> uniforms_;  ///< Scratch.
};

}  // namespace arclight
