#pragma once

#include <array>
#include <map>
#include <memory>
#include <unordered_map>

#include "gfx/frame/frame.hpp"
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
    /// By the index of the shader's buffer.
    using Buffers = std::array<Lease, limits::kShaderPictures>;

    struct Entry {
        std::weak_ptr<const Shader> shader;
        glm::ivec2 size{0};
        Tick step = 0;
        int steps = 0;   ///< Before this one.
        Buffers before;  ///< Kept so that a step can be drawn again, and give the same picture.
        Buffers after;
        bool used = false;
    };

    /// Moves that call's buffers on to its step. Going back, or to another shader or size, empties them.
    Entry& advance(const ShaderCall& call, ShaderContent content, glm::ivec2 size);
    /// Drops those of shaders that have not run since the last call.
    void endFrame();
    void forget() { entries_.clear(); }

private:
    std::map<std::pair<std::uint64_t, ShaderContent>, Entry> entries_;
};

/// Runs users' shaders. Pictures go in and come out in Arclight's own form: top row first, and premultiplied.
class ShaderRunner {
public:
    struct Job {
        ShaderCall call;
        ShaderContent content;
        glm::ivec2 size;
        Transform toPixels;                    ///< For the inputs that are in pixels.
        const gl::Target* filtered = nullptr;  ///< It is only read, before anything is drawn.
        bool onBlack = false;                  ///< Display values are given as opaque.
        bool tiles = false;                    ///< Pictures repeat from left to right.
        glm::ivec2 margin{0};  ///< The part of `size` on each side that lies past the picture's edge.

        /// In pixels, how far the shader says that it reads.
        [[nodiscard]] double reach() const;
    };

    ShaderRunner(gl::Device& device, TargetPool& targets) : device_(device), targets_(targets) {}

    /// Throws InputError if it does not build.
    void build(const Shader& shader) { builtFrom(shader); }
    /// Throws InputError if the buffers that the frame's shaders declare could not all be had.
    static void requireMemory(const Frame& frame, glm::ivec2 size);
    /// Overwrites `result`.
    void run(Job job, ShaderHistory& history, gl::Target& result);
    /// Frees the programs of shaders that no longer exist.
    void collect();

private:
    struct Built {
        std::weak_ptr<const Shader> shader;
        gl::Program program;
        std::vector<std::string> names;  ///< Of the inputs, and then the buffers.
    };

    using Pictures = std::array<Lease, limits::kShaderInputs>;

    const Built& builtFrom(const Shader& shader);
    Pictures picturesFor(const Job& job);
    Lease runPasses(const Job& job, const Pictures& pictures, int frameIndex,
                    ShaderHistory::Buffers& buffers);

    gl::Device& device_;
    TargetPool& targets_;
    std::unordered_map<const Shader*, Built> built_;
    std::vector<gl::Uniform> uniforms_;  ///< Scratch.
};

}  // namespace arclight
