#include "effects/scene/shader/shader_file.hpp"

#include <fmt/format.h>

#include "effects/scene/shader/isf_header.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

/// With plain line ends and spaces, and no byte order mark.
Shader::Source readSource(const std::string& name, const Assets& assets) {
    const std::string bytes = assets.bytes(name, limits::kShaderBytes);
    if (bytes.size() > limits::kShaderBytes)
        throw AssetError(name, fmt::format("it passes the limit of {} MiB", limits::kShaderBytes >> 20U));
    if (bytes.find('\0') != std::string::npos)
        throw AssetError(name, "it is not text that was saved as UTF-8");

    Shader::Source source{name};
    for (std::size_t i = bytes.starts_with("\xef\xbb\xbf") ? 3 : 0; i < bytes.size(); ++i) {
        // Code that is copied from a web page is often indented with no-break spaces.
        if (bytes.compare(i, 2, "\xc2\xa0") == 0) {
            source.text += ' ';
            ++i;
        } else if (bytes[i] != '\r' || bytes[i + 1] != '\n') {
            source.text += bytes[i] == '\r' ? '\n' : bytes[i];
        }
    }
    return source;
}

}  // namespace

std::string ShaderFile::beside(std::string_view path) const {
    if (isOnDisk(name) && toPath(path).has_root_directory()) return std::string(path);
    return fmt::format("{}{}", name.substr(0, name.rfind('/') + 1), path);
}

std::string ShaderFile::vertexName() const {
    return toText(toPath(name).replace_extension(name.ends_with(".frag") ? ".vert" : ".vs"));
}

bool ShaderFile::sameAs(const ShaderFile& other) const {
    if (name != other.name || fault != other.fault) return false;
    return !program || (program->fragment.text == other.program->fragment.text &&
                        program->vertex.text == other.program->vertex.text);
}

ShaderFilePtr loadShader(const std::string& name, const Assets& assets) try {
    ShaderFile file{name};
    const auto program = std::make_shared<Shader>();
    program->fragment = readSource(name, assets);
    if (assets.has(file.vertexName())) program->vertex = readSource(file.vertexName(), assets);
    readIsfHeader(*program, file);
    file.program = program;
    return std::make_shared<ShaderFile>(std::move(file));
} catch (const InputError& error) {
    return std::make_shared<ShaderFile>(
        ShaderFile{.name = name, .fault = error.what(), .missing = !assets.has(name)});
}

const Schema& ShaderValues::schema() const {
    static const Schema kNone;
    return shader ? shader->schema : kNone;
}

bool ShaderValues::operator==(const ShaderValues& other) const {
    return record == other.record &&
           (shader == other.shader || (shader && other.shader && shader->sameAs(*other.shader)));
}

}  // namespace arclight
