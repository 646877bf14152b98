#include "gfx/gl/program.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "gfx/base/error.hpp"
#include "gfx/gl/context.hpp"
#include "gfx/gl/isf_glsl.hpp"

namespace arclight::gl {
namespace {

std::string_view shaderFile(std::string_view name, const ShaderFiles& files) {
    if (const auto found = files.find(name); found != files.end()) return found->second;
    const auto text = findEmbedded(embeddedShaders(), name);
    if (!text) throw std::logic_error(fmt::format("there is no shader called {}", name));
    return *text;
}

/// Empty if it has succeeded.
std::string complaintAbout(unsigned id, GLenum status, PFNGLGETSHADERIVPROC query,
                           PFNGLGETSHADERINFOLOGPROC readLog) {
    GLint succeeded = 0;
    query(id, status, &succeeded);
    if (succeeded != 0) return {};
    std::array<char, 4096> log{};
    readLog(id, log.size(), nullptr, log.data());
    return log.front() != 0 ? log.data() : "the driver gives no reason";
}

Handle compile(GLenum stage, std::string_view body) {
    const std::string text =
        fmt::format("{}{}",
                    features().desktop() ? "#version 330 core\n"
                                         : "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                                           "precision highp sampler2D;\nprecision highp usampler2D;\n",
                    body);
    Handle shader(glCreateShader(stage), [](unsigned id) { glDeleteShader(id); });
    const char* characters = text.c_str();
    glShaderSource(shader.id(), 1, &characters, nullptr);
    glCompileShader(shader.id());
    return shader;
}

std::string compileLogOf(const Handle& shader) {
    return complaintAbout(shader.id(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
}

std::string linkLogOf(const Handle& program) {
    return complaintAbout(program.id(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
}

void requireBuilt(std::string_view name, const std::string& complaint) {
    if (!complaint.empty())
        throw std::runtime_error(fmt::format("shaders/{} does not build: {}", name, complaint));
}

Handle compileOwn(GLenum stage, std::string_view name, const ProgramSource& source,
                  const ShaderFiles& files) {
    std::string text;
    for (const std::string_view define : source.defines) {
        if (!define.empty()) text += fmt::format("#define {}\n", define);
    }
    text += shaderFile("common.glsl", files);
    for (const std::string_view shared : source.shared) {
        if (!shared.empty()) text += shaderFile(shared, files);
    }
    text += fmt::format("\n#line 1\n{}", shaderFile(name, files));

    return compile(stage, text);
}

/// The first error of a driver's log, as "file:line: cause". Mesa starts one with "0:12(5):", NVIDIA with
/// "0(12) :" and the rest with "ERROR: 0:12:".
std::string located(std::string_view log, std::string_view file) {
    const std::size_t error = std::min(log.find("error"), log.find("ERROR"));
    if (error != std::string_view::npos) log.remove_prefix(log.rfind('\n', error) + 1);
    log = log.substr(0, log.find('\n'));
    if (log.starts_with("ERROR: ")) log.remove_prefix(log.find(' ') + 1);
    if (!log.starts_with("0:") && !log.starts_with("0(")) return fmt::format("{}: {}", file, log);

    const std::size_t end = std::min(log.find_first_not_of("0123456789", 2), log.size());
    return fmt::format("{}:{}{}", file, log.substr(2, end - 2),
                       log.substr(std::min(log.find(':', end), log.size())));
}

Handle compileUsers(GLenum stage, std::string_view wrapper, const std::string& glsl, std::string_view file) {
    Handle shader =
        compile(stage, fmt::format("{}{}{}", shaderFile("isf/isf.glsl", {}), shaderFile(wrapper, {}), glsl));
    if (const std::string complaint = compileLogOf(shader); !complaint.empty())
        throw InputError(located(complaint, file));
    return shader;
}

/// GL keeps a deleted program for as long as it is in use. The next code to save and restore the current
/// program, a game's or ours, would then restore one that has gone.
void deleteProgram(unsigned id) {
    GLint current = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &current);
    if (static_cast<unsigned>(current) == id) glUseProgram(0);
    glDeleteProgram(id);
}

Handle makeProgram() {
    return {glCreateProgram(), deleteProgram};
}

}  // namespace

Program::Program(const ProgramSource& source, const ShaderFiles& files) : handle_(makeProgram()) {
    pending_.push_back({source.vertex, compileOwn(GL_VERTEX_SHADER, source.vertex, source, files)});
    pending_.push_back({source.fragment, compileOwn(GL_FRAGMENT_SHADER, source.fragment, source, files)});
    link(pending_.front().shader, pending_.back().shader);
}

void Program::wait() const {
    if (pending_.empty()) return;
    if (const std::string complaint = linkLogOf(handle_); !complaint.empty()) {
        for (const auto& [file, shader] : pending_) requireBuilt(file, compileLogOf(shader));
        requireBuilt(pending_.back().file, complaint);
    }
    pending_.clear();
}

Program::Program(const Shader& shader) : handle_(makeProgram()) {
    const std::string& file = shader.fragment.name;
    const Handle fragment = compileUsers(GL_FRAGMENT_SHADER, "isf/isf.frag", fragmentGlsl(shader), file);
    const Handle vertex = compileUsers(GL_VERTEX_SHADER, "isf/isf.vert", vertexGlsl(shader),
                                       shader.vertex.text.empty() ? file : shader.vertex.name);
    link(vertex, fragment);
    const std::string complaint = linkLogOf(handle_);
    if (complaint.find("isf_main") != std::string::npos) throw InputError(file + ": it has no void main()");
    if (!complaint.empty()) throw InputError(located(complaint, file));
}

void Program::link(const Handle& vertex, const Handle& fragment) {
    glAttachShader(handle_.id(), vertex.id());
    glAttachShader(handle_.id(), fragment.id());
    glLinkProgram(handle_.id());
}

std::span<const int> Program::use(std::span<const Uniform> uniforms) const {
    wait();
    glUseProgram(handle_.id());
    for (const Uniform& uniform : uniforms.subspan(locations_.size()))
        locations_.push_back(glGetUniformLocation(handle_.id(), uniform.name));
    return locations_;
}

const Program& ProgramCache::find(const ProgramSource& source) {
    return programs_->try_emplace(source, source, files_).first->second;
}

void ProgramCache::rebuildFrom(const ShaderFiles& files) {
    Programs rebuilt;
    for (const auto& [source, old] : *programs_) rebuilt.try_emplace(source, source, files);
    for (const auto& [source, program] : rebuilt) program.wait();
    programs_ = std::make_shared<Programs>(std::move(rebuilt));
    files_ = files;
    ++version_;
}

}  // namespace arclight::gl
