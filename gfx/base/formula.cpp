#include "gfx/base/formula.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "gfx/base/decimal.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

/// It also bounds the parser's depth and the stack's height.
constexpr std::size_t kLongestFormula = 256;

struct FormulaFunction {
    std::string_view name;
    bool binary;
    double (*apply)(double, double);
};

constexpr auto kFormulaFunctions = std::to_array<FormulaFunction>({
    {"+", true, [](double a, double b) { return a + b; }},
    {"-", true, [](double a, double b) { return a - b; }},
    {"*", true, [](double a, double b) { return a * b; }},
    {"/", true, [](double a, double b) { return a / b; }},
    {"%", true, [](double a, double b) { return std::fmod(a, b); }},
    {"min", true, [](double a, double b) { return std::min(a, b); }},
    {"max", true, [](double a, double b) { return std::max(a, b); }},
    {"pow", true, [](double a, double b) { return std::pow(a, b); }},
    {"floor", false, [](double a, double) { return std::floor(a); }},
    {"ceil", false, [](double a, double) { return std::ceil(a); }},
    {"round", false, [](double a, double) { return std::round(a); }},
    {"abs", false, [](double a, double) { return std::abs(a); }},
    {"sqrt", false, [](double a, double) { return std::sqrt(a); }},
});

}  // namespace

class Formula::Parser {
public:
    Parser(std::string_view text, std::span<const std::string> inputs, std::vector<Step>& steps)
        : rest_(text), inputs_(inputs), steps_(steps) {
        sum();
        if (peek() != 0) fail("an operator");
    }

private:
    char peek() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
        return rest_.empty() ? '\0' : rest_.front();
    }

    /// Empty if the next character is none of them.
    std::string_view takeOneOf(std::string_view signs) {
        if (signs.find(peek()) == std::string_view::npos) return {};
        return std::exchange(rest_, rest_.substr(1)).substr(0, 1);
    }

    void expect(std::string_view sign) {
        if (takeOneOf(sign).empty()) fail(fmt::format("\"{}\"", sign));
    }

    std::string_view takeWord() {
        const auto ends = [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c != '.'; };
        const auto length = static_cast<std::size_t>(std::ranges::find_if(rest_, ends) - rest_.begin());
        return std::exchange(rest_, rest_.substr(length)).substr(0, length);
    }

    [[noreturn]] void fail(std::string_view wanted) const {
        throw InputError(rest_.empty() ? fmt::format("expected {} at its end", wanted)
                                       : fmt::format("expected {} at \"{}\"", wanted, rest_));
    }

    static const FormulaFunction& functionCalled(std::string_view name) {
        const auto found = std::ranges::find(kFormulaFunctions, name, &FormulaFunction::name);
        if (found != kFormulaFunctions.end()) return *found;
        throw InputError(
            fmt::format("\"{}\" is unknown; write $WIDTH, $HEIGHT, an input after a $, or min, max, pow, "
                        "floor, ceil, round, abs or sqrt",
                        name));
    }

    void apply(const FormulaFunction& function) {
        steps_.push_back({function.binary ? Step::Kind::Binary : Step::Kind::Unary, 0, function.apply});
    }

    void chain(std::string_view signs, void (Parser::*operand)()) {
        (this->*operand)();
        for (std::string_view sign = takeOneOf(signs); !sign.empty(); sign = takeOneOf(signs)) {
            (this->*operand)();
            apply(functionCalled(sign));
        }
    }

    void sum() { chain("+-", &Parser::product); }
    void product() { chain("*/%", &Parser::factor); }

    void factor() {
        if (const std::string_view sign = takeOneOf("+-"); !sign.empty()) {
            steps_.emplace_back();
            factor();
            apply(functionCalled(sign));
        } else if (!takeOneOf("(").empty()) {
            sum();
            expect(")");
        } else if (!takeOneOf("$").empty()) {
            variable(takeWord());
        } else {
            numberOrCall(takeWord());
        }
    }

    void variable(std::string_view name) {
        if (name == "WIDTH" || name == "HEIGHT")
            return steps_.push_back({Step::Kind::Side, name == "WIDTH" ? 0.0 : 1.0});
        const auto found = std::ranges::find(inputs_, name);
        if (found == inputs_.end())
            throw InputError(fmt::format("${} is not $WIDTH, $HEIGHT or an input", name));
        steps_.push_back({Step::Kind::Input, static_cast<double>(found - inputs_.begin())});
    }

    void numberOrCall(std::string_view word) {
        if (word.empty()) fail("a number");
        if (const std::optional<double> number = parseDecimal(word))
            return steps_.push_back({.number = *number});

        const FormulaFunction& function = functionCalled(word);
        expect("(");
        sum();
        if (function.binary) {
            expect(",");
            sum();
        }
        expect(")");
        apply(function);
    }

    std::string_view rest_;
    std::span<const std::string> inputs_;
    std::vector<Step>& steps_;
};

Formula::Formula(std::string_view text, std::span<const std::string> inputs) {
    if (text.size() > kLongestFormula)
        throw InputError(fmt::format("it passes the limit of {} characters", kLongestFormula));
    const Parser parser(text, inputs, steps_);
}

double Formula::evaluate(glm::ivec2 picture, std::span<const glm::vec4> inputs) const {
    std::array<double, kLongestFormula> stack{};
    std::size_t height = 0;
    for (const Step& step : steps_) {
        switch (step.kind) {
            case Step::Kind::Number: stack[height++] = step.number; break;
            case Step::Kind::Side: stack[height++] = picture[static_cast<int>(step.number)]; break;
            case Step::Kind::Input: stack[height++] = inputs[static_cast<std::size_t>(step.number)].x; break;
            case Step::Kind::Unary: stack[height - 1] = step.function(stack[height - 1], 0); break;
            case Step::Kind::Binary:
                --height;
                stack[height - 1] = step.function(stack[height - 1], stack[height]);
        }
    }
    return stack[0];
}

}  // namespace arclight
