#pragma once

#include <map>
#include <string>
#include <string_view>

#include "gfx/frame/shader.hpp"
#include "gfx/gl/pass.hpp"

namespace arclight::gl {

/// The text of shader files, by name. Those it lacks are taken from the compiled-in ones.
using ShaderFiles = std::map<std::string, std::string, std::less<>>;

/// A vertex shader and a fragment shader, linked.
class Program {
public:
    /// Throws with the driver's log if the source does not build.
    Program(const ProgramSource& source, const ShaderFiles& files);

    /// Throws InputError, with the file and line, if the user's shader does not build.
    explicit Program(const Shader& shader);

    /// Makes it the program in use, and returns where those uniforms are. The location is negative for one
    /// that this variant has compiled out.
    std::span<const int> use(std::span<const Uniform> uniforms) const;

private:
    /// Returns the driver's complaint, if it has one.
    std::string link(const Handle& vertex, const Handle& fragment);

    Handle handle_;
    /// Asking the driver on every use would make one that runs on its own thread wait for it.
    mutable std::vector<int> locations_;
};

/// Builds each variant when it is first needed.
class ProgramCache {
public:
    const Program& find(const ProgramSource& source);

    /// Builds the same programs from other files. Throws, and keeps the old ones, if any does not build.
    void rebuildFrom(const ShaderFiles& files);
    /// Changes with each rebuild, which puts any picture that was kept out of date.
    [[nodiscard]] std::uint64_t version() const { return version_; }

private:
    std::uint64_t version_ = 0;
    ShaderFiles files_;
    std::map<ProgramSource, Program> programs_;
};

}  // namespace arclight::gl
