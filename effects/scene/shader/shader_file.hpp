#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "effects/kit/assets/assets.hpp"
#include "effects/kit/params/schema.hpp"
#include "gfx/frame/shader.hpp"

namespace arclight {

/// An ISF file as a preset knows it: a program for the renderer, and a parameter for each input.
struct ShaderFile {
    /// A picture that the header's IMPORTED block loads into an input.
    struct Import {
        std::size_t input = 0;
        std::string path;  ///< Relative to the shader's folder.
    };

    std::string name;
    std::shared_ptr<const Shader> program;  ///< Null if the file is missing, or its header is wrong.
    std::string fault;                      ///< Why `program` is null.
    bool missing = false;
    /// A row for each of the program's first inputs. The remaining inputs are audio and imported pictures.
    Schema schema;
    std::vector<Import> imports;
    std::vector<std::string> warnings;

    /// Turns a path that is relative to this shader's folder into a name that Assets can load.
    [[nodiscard]] std::string beside(std::string_view path) const;
    /// The name of its vertex shader's file, which need not exist.
    [[nodiscard]] std::string vertexName() const;
    /// Whether both have the same name and the same source text.
    [[nodiscard]] bool sameAs(const ShaderFile& other) const;
};

using ShaderFilePtr = std::shared_ptr<const ShaderFile>;
/// Shaders that have been read, by name.
using ShaderCache = std::map<std::string, ShaderFilePtr>;

/// Loads a shader. A bad file sets `fault` and does not throw, so that its preset can still be opened and
/// mended.
ShaderFilePtr loadShader(const std::string& name, const Assets& assets);

/// The shader of a layer or a filter, and the values that the preset gives its inputs.
struct ShaderValues {
    ShaderFilePtr shader;  ///< Null while no file is named.
    /// The values as the user wrote them. The header may change at any time, so they are clamped to its
    /// limits only when they are drawn. Values that match no input are kept among the unknown keys.
    Record record;
    /// The inputs that the preset explicitly sets to the header's default. Saving writes these, but leaves
    /// out every other input that is at its default.
    std::vector<std::string> pinned;

    [[nodiscard]] const Schema& schema() const;
    bool operator==(const ShaderValues& other) const;
};

}  // namespace arclight
