#pragma once

#include <map>
#include <memory>
#include <string>

#include "gfx/frame/shader.hpp"
#include "gfx/gl/pass.hpp"

namespace arclight::gl {

/// The text of shader files, by name. A file that is not here is taken from the compiled-in shaders.
using ShaderFiles = std::map<std::string, std::string, std::less<>>;

/// A vertex shader and a fragment shader, linked.
class Program {
public:
    /// Only starts the build, so that the driver can work on several programs at once. See `wait`.
    Program(const ProgramSource& source, const ShaderFiles& files);

    /// Throws InputError, with the file and line, if the user's shader does not build.
    explicit Program(const Shader& shader);

    /// Waits for the build, and throws with the driver's log if it has failed. `use` calls it too.
    void wait() const;
    /// Makes the program current, and returns the location of each uniform. A location is negative if this
    /// variant has compiled the uniform out.
    std::span<const int> use(std::span<const Uniform> uniforms) const;

private:
    /// A shader of ours that nobody has waited for yet.
    struct Pending {
        std::string_view file;
        Handle shader;
    };

    void link(const Handle& vertex, const Handle& fragment);

    Handle handle_;
    mutable std::vector<Pending> pending_;
    /// Cached, because each look-up would stall on a driver that runs on its own thread.
    mutable std::vector<int> locations_;
};

/// Holds Arclight's own programs, and builds each variant when it is first needed. Copies share their
/// programs.
class ProgramCache {
public:
    const Program& find(const ProgramSource& source);

    /// Builds the same programs from other files. Throws, and keeps the old ones, if any does not build.
    void rebuildFrom(const ShaderFiles& files);
    /// Changes with each rebuild, so that a pass can tell that a cached picture is out of date.
    [[nodiscard]] std::uint64_t version() const { return version_; }

private:
    std::uint64_t version_ = 0;
    ShaderFiles files_;
    using Programs = std::map<ProgramSource, Program>;
    std::shared_ptr<Programs> programs_ = std::make_shared<Programs>();
};

}  // namespace arclight::gl
