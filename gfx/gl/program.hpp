#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include <glm/vec2.hpp>

#include "gfx/draw/shader.hpp"
#include "gfx/gl/handle.hpp"

namespace arclight::gl {

class Texture;

/// Names files in shaders/, and the macros to define for them. The text must outlive its program.
struct ProgramSource {
    std::string_view vertex;
    std::string_view fragment;
    std::array<std::string_view, 5> defines{};  ///< Empty ones are skipped.
    std::string_view shared;                    ///< Placed ahead of both.

    auto operator<=>(const ProgramSource&) const = default;
};

/// The text of shader files, by name. Those it lacks are taken from the compiled-in ones.
using ShaderFiles = std::map<std::string, std::string, std::less<>>;

/// Setters act on the program in use, and pass over a uniform that its variant compiled out.
class Program {
public:
    /// Throws with the driver's log if the source does not build.
    Program(const ProgramSource& source, const ShaderFiles& files);

    /// Throws InputError, with the file and line, if the user's shader does not build.
    explicit Program(const Shader& shader);

    void use() const;
    void set(const char* uniform, int value) const;
    void set(const char* uniform, glm::vec3 value) const;
    void set(const char* uniform, glm::vec4 value) const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, glm::vec2 value) const;
    void set(const char* uniform, const Texture& texture, int unit) const;

private:
    /// Returns the driver's complaint, if it has one.
    std::string link(const Handle& vertex, const Handle& fragment);
    [[nodiscard]] int locationOf(std::string_view uniform) const;

    Handle handle_;
    /// Asking the driver on every use would make one that runs on its own thread wait for it.
    std::map<std::string, int, std::less<>> locations_;
};

/// Builds each variant when it is first needed.
class ProgramCache {
public:
    const Program& use(const ProgramSource& source);

    /// The same programs, built from other files. Throws if any does not build.
    [[nodiscard]] ProgramCache rebuiltFrom(const ShaderFiles& files) const;

private:
    ShaderFiles files_;
    std::map<ProgramSource, Program> programs_;
};

}  // namespace arclight::gl
