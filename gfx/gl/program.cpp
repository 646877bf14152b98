#include "gfx/gl/program.hpp"

#include <glad/gl.h>

#include <stdexcept>
#include <string>

#include <fmt/core.h>

#include "assets/embedded.hpp"
#include "gfx/gl/context.hpp"
#include "gfx/gl/texture.hpp"

namespace arclight::gl {
namespace {

std::string_view shaderFile(std::string_view name, const ShaderFiles& files) {
    if (const auto found = files.find(name); found != files.end()) return found->second;
    const auto text = findEmbedded(embeddedShaders(), name);
    if (!text) throw std::logic_error(fmt::format("there is no shader called {}", name));
    return *text;
}

void requireSuccess(unsigned id, GLenum status, PFNGLGETSHADERIVPROC query, PFNGLGETSHADERINFOLOGPROC readLog,
                    std::string_view name) {
    GLint succeeded = 0;
    query(id, status, &succeeded);
    if (succeeded != 0) return;
    std::array<char, 4096> log{};
    readLog(id, log.size(), nullptr, log.data());
    throw std::runtime_error(fmt::format("shaders/{} does not build: {}", name, log.data()));
}

Handle compile(GLenum stage, std::string_view name, const ProgramSource& source, const ShaderFiles& files) {
    std::string text = features().desktop()
                           ? "#version 330 core\n"
                           : "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                             "precision highp sampler2D;\nprecision highp usampler2D;\n";
    for (const std::string_view define : source.defines) {
        if (!define.empty()) text += fmt::format("#define {}\n", define);
    }
    text += shaderFile("common.glsl", files);
    if (stage == GL_FRAGMENT_SHADER && !source.shared.empty()) text += shaderFile(source.shared, files);
    text += fmt::format("\n#line 1\n{}", shaderFile(name, files));

    Handle shader(glCreateShader(stage), [](unsigned id) { glDeleteShader(id); });
    const char* characters = text.c_str();
    glShaderSource(shader.id(), 1, &characters, nullptr);
    glCompileShader(shader.id());
    requireSuccess(shader.id(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, name);
    return shader;
}

}  // namespace

Program::Program(const ProgramSource& source, const ShaderFiles& files)
    : handle_(glCreateProgram(), [](unsigned id) { glDeleteProgram(id); }) {
    const Handle vertex = compile(GL_VERTEX_SHADER, source.vertex, source, files);
    const Handle fragment = compile(GL_FRAGMENT_SHADER, source.fragment, source, files);
    glAttachShader(handle_.id(), vertex.id());
    glAttachShader(handle_.id(), fragment.id());
    glLinkProgram(handle_.id());
    requireSuccess(handle_.id(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, source.fragment);

    GLint count = 0;
    glGetProgramiv(handle_.id(), GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; ++i) {
        std::array<char, 64> name{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(handle_.id(), static_cast<GLuint>(i), name.size(), nullptr, &size, &type,
                           name.data());
        locations_.emplace(name.data(), glGetUniformLocation(handle_.id(), name.data()));
    }
}

int Program::locationOf(std::string_view uniform) const {
    const auto found = locations_.find(uniform);
    return found != locations_.end() ? found->second : -1;
}

void Program::use() const {
    glUseProgram(handle_.id());
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(locationOf(uniform), value);
}

void Program::set(const char* uniform, glm::vec2 value) const {
    glUniform2f(locationOf(uniform), value.x, value.y);
}

void Program::set(const char* uniform, const Texture& texture, int unit) const {
    texture.bind(unit);
    glUniform1i(locationOf(uniform), unit);
}

const Program& ProgramCache::use(const ProgramSource& source) {
    const Program& program = programs_.try_emplace(source, source, files_).first->second;
    program.use();
    return program;
}

ProgramCache ProgramCache::rebuiltFrom(const ShaderFiles& files) const {
    ProgramCache rebuilt;
    rebuilt.files_ = files;
    for (const auto& [source, old] : programs_) rebuilt.programs_.try_emplace(source, source, files);
    return rebuilt;
}

}  // namespace arclight::gl
