#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <glm/glm.hpp>

namespace arclight {

/// The width or height of a shader's buffer, as in "floor($WIDTH / 4.0)".
class Formula {
public:
    /// `inputs` are the names that it may use, besides $WIDTH and $HEIGHT. Throws InputError.
    Formula(std::string_view text, std::span<const std::string> inputs);

    /// `inputs` are in the order of their names. Only the first component of each is read.
    [[nodiscard]] double evaluate(glm::ivec2 picture, std::span<const glm::vec4> inputs) const;

private:
    class Parser;

    /// One step of a stack machine.
    struct Step {
        enum class Kind { Number, Side, Input, Unary, Binary } kind = Kind::Number;
        double number = 0;  ///< Or the index of the side or the input.
        double (*function)(double, double) = nullptr;
    };

    std::vector<Step> steps_;
};

}  // namespace arclight
