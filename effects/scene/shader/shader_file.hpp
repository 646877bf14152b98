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
    /// A picture that the header gives to an input.
    struct Import {
        std::size_t input = 0;
        std::string path;  ///< From the shader's folder.
    };

    std::string name;
    std::shared_ptr<const Shader> program;  ///< Null if the file is missing, or its header is wrong.
    std::string fault;                      ///< Why it is null.
    bool missing = false;
    Schema schema;  ///< For the program's first inputs. The others are sound and imported pictures.
    std::vector<Import> imports;
    std::vector<std::string> warnings;

    /// The name of a file whose path starts from this one's folder.
    [[nodiscard]] std::string beside(std::string_view path) const;
    /// Where its vertex shader is, if it has one.
    [[nodiscard]] std::string vertexName() const;
    /// Whether both came from the same text, under one name.
    [[nodiscard]] bool sameAs(const ShaderFile& other) const;
};

using ShaderFilePtr = std::shared_ptr<const ShaderFile>;
/// Shaders that have been read, by name.
using ShaderCache = std::map<std::string, ShaderFilePtr>;

/// It throws nothing for a bad file, so that its preset can still be opened and mended.
ShaderFilePtr loadShader(const std::string& name, const Assets& assets);

/// What a layer or a filter gives its shader.
struct ShaderValues {
    ShaderFilePtr shader;  ///< Null while no file is named.
    /// As the user wrote them. The header may change at any time, so they are brought within its limits only
    /// as they are drawn, and those that it has no use for wait among the unknown keys.
    Record record;
    /// The inputs that the preset sets to the header's own default. Saving leaves out any other default.
    std::vector<std::string> pinned;

    [[nodiscard]] const Schema& schema() const;
    bool operator==(const ShaderValues& other) const;
};

}  // namespace arclight
