#include "gfx/gl/isf_glsl.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <vector>

#include <fmt/format.h>

namespace arclight::gl {
namespace {

using Renames = std::map<std::string, std::string, std::less<>>;

/// Names that were free in GLSL 1.20.
constexpr std::string_view kTakenWords =
    " active acosh asinh atanh buffer case centroid coherent common cosh determinant filter flat fma half "
    "input"
    " inverse isinf isnan layout modf noperspective output partition patch precise resource round roundEven"
    " sample shared sinh smooth tanh texture textureSize transpose trunc uint ";
constexpr std::string_view kTypeWords =
    " void bool int float vec2 vec3 vec4 ivec2 ivec3 ivec4 bvec2 bvec3 bvec4 mat2 mat3 mat4 sampler2D ";

bool isListed(std::string_view words, std::string_view word) {
    return words.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

/// Words, single characters and whole comments. Together they are the text.
std::vector<std::string_view> tokensOf(std::string_view text) {
    const auto endsWord = [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; };
    std::vector<std::string_view> tokens;
    while (!text.empty()) {
        auto length = static_cast<std::size_t>(std::ranges::find_if(text, endsWord) - text.begin());
        if (text.starts_with("//")) length = text.find('\n');
        if (text.starts_with("/*")) length = std::min(text.find("*/", 2), text.size()) + 2;
        if (text.starts_with("#version") || text.starts_with("#extension")) length = text.find('\n');
        tokens.push_back(text.substr(0, std::max<std::size_t>(length, 1)));
        text.remove_prefix(tokens.back().size());
    }
    return tokens;
}

/// Comments go, as some drivers choke on what is in them; and so do lines that must come first in a file.
bool isDropped(std::string_view token) {
    return token.size() > 1 && (token.front() == '/' || token.front() == '#');
}

std::string translated(std::string_view text, Renames renames) {
    const std::vector<std::string_view> tokens = tokensOf(text);
    std::string_view previous;
    for (const std::string_view token : tokens) {
        if (isDropped(token) || std::isspace(static_cast<unsigned char>(token.front())) != 0) continue;
        if (isListed(kTypeWords, previous)) renames.emplace(token, glslName(token));
        previous = token;
    }

    std::string result;
    for (const std::string_view token : tokens) {
        if (isDropped(token)) {
            result.append(static_cast<std::size_t>(std::ranges::count(token, '\n')), '\n') += ' ';
        } else {
            const auto renamed = renames.find(token);
            result += renamed != renames.end() ? std::string_view(renamed->second) : token;
        }
    }
    return result;
}

std::string wrapped(const Shader& shader, std::string_view text, Renames renames) {
    renames.insert({{"main", "isf_main"},
                    {"texture2D", "IMG_NORM_PIXEL"},
                    {"texture2DLod", "IMG_NORM_PIXEL"},
                    {"texture2DRect", "IMG_PIXEL"},
                    {"sampler2DRect", "sampler2D"},
                    {"vv_FragNormCoord", "isf_FragNormCoord"},
                    {"vv_vertShaderInit", "isf_vertShaderInit"}});
    std::string declarations;
    const auto declare = [&](std::string_view type, const std::string& name) {
        const std::string& own = renames[name] = glslName(name);
        declarations += fmt::format("uniform {} {};\n", type, own);
        if (type != "sampler2D") return;
        // The format's first hosts declared these, and some files came to rely on them.
        renames['_' + name + "_imgSize"] = fmt::format("IMG_SIZE({})", own);
        renames['_' + name + "_imgRect"] = fmt::format("vec4(0.0, 0.0, IMG_SIZE({}))", own);
        renames['_' + name + "_flip"] = "false";
    };
    constexpr std::array kTypes{"float", "int",       "bool",      "vec2",
                                "vec4",  "sampler2D", "sampler2D", "sampler2D"};
    for (const Shader::Input& input : shader.inputs)
        declare(kTypes[static_cast<std::size_t>(input.type)], input.name);
    for (const Shader::Buffer& buffer : shader.buffers) declare("sampler2D", buffer.name);
    return fmt::format("{}#line 1\n{}\n", declarations, translated(text, std::move(renames)));
}

}  // namespace

std::string glslName(std::string_view name) {
    // WebGL alone refuses these, and any name with two underscores in a row.
    const bool taken =
        isListed(kTakenWords, name) || name.starts_with("webgl_") || name.starts_with("_webgl_");
    std::string own = fmt::format("{}{}", taken ? "isf_" : "", name);
    for (std::size_t pair = own.find("__"); pair != std::string::npos; pair = own.find("__"))
        own.insert(pair + 1, "isf");
    return own;
}

std::string vertexGlsl(const Shader& shader) {
    constexpr std::string_view kPlain = "void main() {}";
    return wrapped(shader, shader.vertex.text.empty() ? kPlain : shader.vertex.text,
                   {{"varying", "out"},
                    {"ftransform", "isf_corner"},
                    {"gl_Vertex", "isf_corner()"},
                    {"gl_ModelViewProjectionMatrix", "mat4(1.0)"}});
}

std::string fragmentGlsl(const Shader& shader) {
    return wrapped(shader, shader.fragment.text,
                   {{"varying", "in"},
                    {"gl_FragCoord", "isf_fragCoord()"},
                    {"gl_FragColor", "isf_FragData[0]"},
                    {"gl_FragData", "isf_FragData"}});
}

}  // namespace arclight::gl
