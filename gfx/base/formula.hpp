#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <glm/glm.hpp>

namespace arclight {

/// An arithmetic expression from a shader's header, such as "floor($WIDTH / 4.0)". It gives the width or
/// height of a buffer, or how far a filter reads.
class Formula {
public:
    /// `inputs` are the names that the formula may use, besides $WIDTH and $HEIGHT. Throws InputError.
    Formula(std::string_view text, std::span<const std::string> inputs);

    /// `inputs` are in the order of the names given to the constructor. Only the x of each is read.
    [[nodiscard]] double evaluate(glm::ivec2 picture, std::span<const glm::vec4> inputs) const;

private:
    class Parser;

    /// One step of a stack machine.
    struct Step {
        enum class Kind { Number, Side, Input, Unary, Binary } kind = Kind::Number;
        double number = 0;  ///< The constant for a Number step, or the index for a Side or an Input.
        double (*function)(double, double) = nullptr;
    };

    std::vector<Step> steps_;
};

}  // namespace arclight
