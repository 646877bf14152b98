#include "tests/support/shaders.hpp"

#include <fmt/format.h>

#include "app/host/desktop_host.hpp"

namespace arclight::test {

std::string isf(std::string_view header, std::string_view body, std::string_view before) {
    return fmt::format("/*{{{}}}*/\n{}\nvoid main() {{ {} }}\n", header, before, body);
}

Scene ShaderFolder::open(std::string_view layers, std::string_view scene,
                         const std::vector<Override>& changes) const {
    return openPreset(
               write("a.json",
                     fmt::format(R"({{"canvas": [16, 8], "post": {{"dither": false}}, {} "layers": [{}]}})",
                                 scene, layers)),
               changes)
        .scene;
}

Scene ShaderFolder::generator(std::string_view source, std::string_view values,
                              std::string_view layer) const {
    write("a.fs", source);
    return open(fmt::format(
        R"({{"effect": "shader", "id": "a", "params": {{"file": "a.fs", "values": {{{}}}}}{}{}}})", values,
        layer.empty() ? "" : ", ", layer));
}

}  // namespace arclight::test
