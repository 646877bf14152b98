#include "effects/api/boundary.hpp"

#include <array>

#include <fmt/format.h>

namespace arclight::api {
namespace {

/// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 2048> lastFailure{};

arclight_status failed(arclight_status status, std::string_view message) {
    lastFailure[message.copy(lastFailure.data(), lastFailure.size() - 1)] = 0;
    return status;
}

}  // namespace

arclight_status currentFailure() noexcept {
    try {
        throw;
    } catch (const BadCall& error) {
        return failed(ARCLIGHT_BAD_CALL, error.what());
    } catch (const InputError& error) {
        return failed(ARCLIGHT_BAD_INPUT, error.what());
    } catch (const std::bad_alloc&) {
        return failed(ARCLIGHT_NO_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        return failed(ARCLIGHT_FAILED, error.what());
    } catch (...) {
        return failed(ARCLIGHT_FAILED, "the game's callback threw an exception");
    }
}

arclight_value valueForC(const Property& property, std::string& text) {
    const Kind kind = property.info.kind;
    arclight_value result{.type = isPoint(kind)         ? ARCLIGHT_POINT
                                  : isColor(kind)       ? ARCLIGHT_COLOR
                                  : kind > Kind::Choice ? ARCLIGHT_TEXT
                                                        : static_cast<int>(kind)};
    static_assert(static_cast<int>(Kind::Choice) == ARCLIGHT_CHOICE);
    text.clear();
    std::visit(
        [&]<class T>(const T& held) {
            if constexpr (std::is_arithmetic_v<T>) {
                result.numbers[result.count++] = static_cast<double>(held);
            } else if constexpr (std::is_same_v<T, std::string>) {
                text = held;
            } else if constexpr (requires { held.x; }) {
                for (int i = 0; i < T::length() && held.x != kUnset; ++i)
                    result.numbers[result.count++] = widen(held[i]);
            }
        },
        property.value);
    if (kind == Kind::Choice) text = property.info.choices[static_cast<std::size_t>(result.numbers[0])];
    if (property.axis)
        result = {ARCLIGHT_NUMBER, std::min(result.count, 1), {result.numbers[*property.axis]}};
    result.text = text.c_str();
    return result;
}

Transform checkedTransform(const arclight_transform* transform, const char* name) {
    constexpr float kMostScale = 1e4f;
    const auto [a, b, c, d, tx, ty] = *required(transform, name);
    const Transform checked{{a, b}, {c, d}, {tx, ty}};
    const auto moderate = [](const Transform& each) {
        return glm::length(each.x) <= kMostScale && glm::length(each.y) <= kMostScale;
    };
    if (moderate(checked) && moderate(checked.inverse()) && std::isfinite(tx + ty)) return checked;
    throw BadCall(fmt::format("{} must be finite, and neither shrink nor stretch more than {} times", name,
                              kMostScale));
}

float detailAt(float quality) {
    constexpr float kLeastDetail = 0.25f;
    if (quality >= 0 && quality <= 1) return std::lerp(kLeastDetail, 1.0f, quality);
    throw InputError("the quality's limits are 0 to 1");
}

float checkedGlare(float strength) {
    if (strength >= 0 && strength <= 100) return strength;
    throw InputError("the glare's limits are 0 to 100");
}

}  // namespace arclight::api

const char* arclight_error() {
    return arclight::api::lastFailure.data();
}

const char* arclight_version() {
    return ARCLIGHT_VERSION;
}
